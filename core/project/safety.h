#pragma once

#include "core/project/project.h"

namespace shallot {

enum class Asil : quint8 { QM, A, B, C, D };
inline constexpr EnumNames<Asil, 5> asilNames{{"QM", "A", "B", "C", "D"}};

// The attributes that ISO 26262 gives a safety requirement, whatever a project calls them.
enum class SafetyAttribute : quint8 {
    Integrity,
    Decomposition,
    SafeState,
    ToleranceTime,
    DetectionTime,
    ReactionTime,
    Allocation,
    Verification,
    Operation,
};

// A field, or else a line of the body such as "FTTI: 100 ms". Nothing if it holds only a dash or the like.
std::optional<Field> safetyField(const Item& item, SafetyAttribute attribute, const Lexicon& lexicon);
// Whether the item has a place for the attribute, filled in or not.
bool hasPlaceFor(const Item& item, SafetyAttribute attribute, const Lexicon& lexicon);
// "name: value" for each, in a fixed order.
QStringList safetyAttributesOf(const Item& item, const Lexicon& lexicon);

struct Integrity {
    Field field;
    Asil level = Asil::QM;
    Asil origin = Asil::QM; // "B(D)" is B, by decomposition of D
    bool isDecomposed = false;

    bool isSafetyRelated() const { return origin != Asil::QM; }
    // "ASIL B(D)" or "QM".
    QString title() const;
};

// From an attribute, or from a tag such as "[ASIL B]". Nothing if the item has no ASIL that can be read.
std::optional<Integrity> integrityOf(const Item& item, const Lexicon& lexicon);
bool isSafetyRelated(const Item& item, const Lexicon& lexicon);
// Some item has an ASIL above QM.
bool hasSafetyAttributes(const Project& project);

// Of a field such as "FTTI: 100 ms" or "FTTI (ms): 100". Nothing if it gives no single time.
std::optional<double> secondsIn(const Field& field);

} // namespace shallot
