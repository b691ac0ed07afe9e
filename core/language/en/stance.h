#pragma once

#include "core/language/analysis.h"

// What an English sentence is for, whatever its modal suggests.
namespace shallot::en {

enum class Stance : quint8 {
    Demands,
    MayDemand, // it reads as well as an explanation or a plan
    Tells,     // it defines, reports a fault, wishes or frees from a duty
};

// `system` is the project's name for what is being built, or empty.
Stance stanceOf(const Analysis& analysis, const Sentence& sentence, const Lexicon& lexicon, QStringView system);

// A whole sentence with shall, must, should or will, about something other than its writer.
bool isFirmDemand(const Sentence& sentence);

// One with shall or must.
bool isBindingDemand(const Sentence& sentence);

// A paragraph of several sentences, in which no single word carries the whole demand.
bool isProse(const Analysis& analysis);

// The word stands in a reason that the sentence gives, and not in what it asks for.
bool isInReason(const Sentence& sentence, qsizetype at);

// In "Develop a module to log faults", the "log" that the system must do. Nothing if the order is of another kind.
std::optional<qsizetype> deedOfWorkOrder(const Sentence& sentence);

} // namespace shallot::en
