#pragma once

#include "core/language/lexicon.h"

namespace shallot {

// What a column's header or a card's label says of its value.
enum class LabelRole : quint8 {
    None,
    RequirementId,
    Id,
    RowNumber,
    Links,
    History,
    Note,
    Attribute,
    Statement,
    Requirement, // the statement in one table, and the title in the next
    Definition,
    Title,
};

LabelRole roleOfLabel(const QString& text, const Lexicon& lexicon);
inline bool namesAnId(LabelRole role)
{
    return role >= LabelRole::RequirementId && role <= LabelRole::RowNumber;
}
inline bool namesWording(LabelRole role)
{
    return role >= LabelRole::Statement;
}

// In lower case, without spaces and punctuation.
QString squeezedLabel(const QString& text);

// The id that a cell holds; empty if it holds something else.
QString idInCell(const QString& text);
// Also where a remark in brackets, or a further line, follows the id.
QString idOrLeadingIdIn(const QString& text);
bool isLetteredId(const QString& id);
// SFR-000 and FR-XXX show how ids are made.
bool isIdPattern(const QString& id);
// Of test cases, use cases, risks and the like.
bool isOfOtherSeries(const QString& id, const Lexicon& lexicon);

bool mentionsRequirements(const QString& text);

} // namespace shallot
