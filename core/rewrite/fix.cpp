#include "core/rewrite/fix.h"

#include "core/base/message.h"
#include "core/text/diff.h"

namespace shallot {

Fix Fix::trading(QStringView words) const
{
    Fix fix = *this;
    fix.tradedWords += u' ' + words.toString();
    return fix;
}

Fix Fix::changing(Aspects aspects) const
{
    Fix fix = *this;
    fix.changes |= aspects;
    return fix;
}

Fix Fix::asking(MeaningChange change) const
{
    Fix fix = *this;
    fix.declareAlso({.safety = change == MeaningChange::None ? safety : Safety::Review, .meaningChange = change});
    return fix;
}

void Fix::declareAlso(const Fix& other)
{
    safety = std::min(safety, other.safety);
    tradedWords += other.tradedWords;
    changes |= other.changes;
    meaningChange = changesMeaning() ? meaningChange : other.meaningChange;
}

QString Fix::title(Language language) const
{
    return changesMeaning() ? say("fix.changesMeaning", language) : sayName<safetyNames>("fix.", safety, language);
}

QList<Passage> Fix::partsOf(const Passage& statement) const
{
    QList<Passage> parts;
    for (const TextEdits& ofPart : QList<TextEdits>{edits} + newParts) {
        Passage& part = parts.emplace_back(Passage{applied(statement.text, ofPart), {}});
        for (const Span literal : statement.literals) {
            const Span moved = movedPlaceOf(literal, statement.text, ofPart, part.text)
                                   .value_or(Span{shifted(literal.begin, ofPart, Side::After),
                                                  shifted(literal.end, ofPart, Side::Before)});
            if (!moved.isEmpty())
                part.literals.append(moved);
        }
    }
    return parts;
}

Fix Fix::leadingTo(const QString& statement, const QStringList& parts)
{
    Fix fix{.edits = wordDifference(statement, parts.value(0))};
    for (const QString& part : parts.mid(1))
        fix.newParts.append(wordDifference(statement, part));
    return fix;
}

QStringList textsOf(const QList<Passage>& parts)
{
    QStringList texts;
    for (const Passage& part : parts)
        texts.append(part.text);
    return texts;
}

} // namespace shallot
