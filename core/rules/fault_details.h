#pragma once

#include <QString>

#include <variant>

// What other code needs to know about a fault, beyond its rule and its words. A variant's name and a message's
// arguments are only for wording it.
namespace shallot {

struct Misspelling {
    enum class Kind : quint8 { Letters, SplitWord, JoinedWords };

    Kind kind = Kind::Letters;
    QString correction;
};

// A contract's party may do something, so the sentence is not to become an obligation.
struct GrantedRight {};

struct MissingDetail {
    QString topic;
};

// The project mostly calls the thing by another name.
struct Renaming {
    QString from;
    QString to;

    bool operator==(const Renaming&) const = default;
};

struct StaleMarker {
    QString findingId;
};

// Links lead to ids with a prefix that no document defines.
struct UnknownPrefix {
    bool isUnexplained = false; // neither the configuration nor another id says whose it is
};

// So many needs lack the same thing that the project seems to do without it.
struct ProjectConvention {};

enum class HabitKind : quint8 {
    Recurring,
    Named,
    Kept,
    OwnWord,
    Mixed,
    SecondWord,
    BindingWord,
    StatingWord,
    WeakWord
};

// One finding stands for all the cases of a habit.
struct HabitSummary {
    HabitKind kind = HabitKind::Recurring;
    QString name;
    QString filePattern; // as shallot.yaml names the file or the folder
};

// An FRS has a section in the wrong place.
struct MisplacedSection {};

// An FRS lacks a section, or the entries that it needs.
struct LackingSection {
    QString key;
};

// Another scenario could clear it, so it says nothing about one that stands alone.
struct NeedsSiblings {};

// Two requirements, or a family, that a person should compare.
struct AlikePair {
    double merit = 0; // the higher, the likelier a duplicate or a contradiction
};

using FaultDetail =
    std::variant<Misspelling, GrantedRight, MissingDetail, Renaming, StaleMarker, UnknownPrefix, ProjectConvention,
                 HabitSummary, MisplacedSection, LackingSection, NeedsSiblings, AlikePair>;

} // namespace shallot
