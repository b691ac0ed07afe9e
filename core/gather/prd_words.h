#pragma once

#include "core/language/lexicon.h"

namespace shallot {

// What single texts of a PRD say, by resources/lexicons/prd.yaml. Each gives an empty text where it finds nothing.

QString prdSectionOf(const QString& title, const Lexicon& lexicon);
QString prdColumnOf(const QString& header, const Lexicon& lexicon);
QString qualityIn(const QString& text, const Lexicon& lexicon);
QString constraintTypeIn(const QString& text, const Lexicon& lexicon);
// The whole text names it: "Must have", "P1 (High)".
QString priorityNamed(const QString& text, const Lexicon& lexicon);
// From a tag such as "(P0)" or "Priority: High", which is taken out of the text.
QString takePriority(QString& text, const Lexicon& lexicon);
// The id that leads the text, which is taken out of it.
QString takeId(QString& text);
// Where the user story starts in the text; -1 if there is none.
qsizetype userStoryAt(const QString& text);
bool isBinding(const QString& text);

} // namespace shallot
