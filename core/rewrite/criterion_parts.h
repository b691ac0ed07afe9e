#pragma once

#include "core/language/analysis.h"

// The When and Then of a requirement that has no condition to make them of.
namespace shallot {

struct CriterionParts {
    QString trigger;
    QString outcome;
};

// "Users can export a report", "the app shall let a user …", "As a clerk, I want to …": what the person does.
std::optional<QString> deedOfPerson(const Sentence& sentence, const Lexicon& lexicon);
// An entry of a Korean feature list, such as "무결성 검사: FFprobe로 파일 검증". The value is left as a slot.
std::optional<CriterionParts> partsOfOutline(const QString& entry, const Lexicon& lexicon);

} // namespace shallot
