#pragma once

#include "core/formats/self_check/table_use.h"

#include <functional>

// Shallot checks its own reading, in the same way for every format.
namespace shallot {

struct Settings;

// Completes what the reader has named as unread, and adds what it has lost and what it should not have taken.
void checkReading(Document& document, const Passages& passages, const Settings& settings);

// What every part of the check goes by.
struct Survey {
    const Passages& passages;
    const Lexicon& lexicon;
    QList<Expectation> sections; // by passage
    QList<TableUse> tables;

    // A table's own name counts before its section's.
    Expectation expectationAt(qsizetype passage) const
    {
        const qsizetype table = passages[passage].table;
        return table < 0 || tables[table].named == Expectation::Neutral ? sections[passage] : tables[table].named;
    }
};

// Ids, or the rows and cards of tables, say of most of its requirements that they are such.
bool isFirmlyRead(const Document& document, const Survey& survey);

// Passages that look like requirements and are in no item. `isNamed`: the user has opened the file by its name.
QList<Unread> lostPassagesIn(const Document& document, const Survey& survey, bool isNamed,
                             const std::function<bool(Span)>& isAccountedFor);
// Ids that a series of the document lacks, and that its text has.
QList<Unread> idGapsIn(const Document& document, const Lexicon& lexicon);
// Requirements that are probably none, or several.
QList<Unread> doubtsIn(const Document& document, const Survey& survey);

// A doubtful sign is reported only if there are enough of them to put the count out by more than a twentieth.
inline bool swaysCount(qsizetype signs, qsizetype requirements)
{
    return signs > 1 && signs * 20 > requirements;
}

} // namespace shallot
