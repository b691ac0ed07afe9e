#include "core/rewrite/slots.h"

#include "core/base/message.h"

namespace shallot {

QList<Span> slotsIn(QStringView text)
{
    QList<Span> found;
    for (qsizetype open = text.indexOf(u'⟨'); open >= 0; open = text.indexOf(u'⟨', open + 1)) {
        // Half a slot is still one: the reviewer typed over the rest.
        const qsizetype close = text.first(lineEndAt(text, open)).indexOf(u'⟩', open);
        found.append({open, std::max(open, close) + 1});
    }
    return found;
}

QString unfilledSlot(QStringView before, QStringView after)
{
    for (const Span slot : slotsIn(after)) {
        if (after.count(slot.of(after)) > before.count(slot.of(after)))
            return slot.of(after).toString();
    }
    return after.count(u'⟩') > before.count(u'⟩') ? u"⟩"_s : QString();
}

TextEdits slotInPlaceOf(const Sentence& sentence, TokenRange words, MessageId message)
{
    return {{sentence.spanOf(words), say(message, sentence.language)}};
}

TextEdits slotAfter(const Sentence& sentence, TokenRange words, MessageId message)
{
    return {TextEdit::insert(sentence.spanOf(words).end, u' ' + say(message, sentence.language))};
}

TextEdits deadlineSlot(const Sentence& sentence, MessageId message)
{
    const Action& action = sentence.actions.first();
    if (sentence.isKorean())
        return {TextEdit::insert(sentence[action.range.first].span.begin, say(message, sentence.language) + u' ')};
    qsizetype end = action.range.end;
    for (const Condition& condition : sentence.conditions) {
        if (condition.range.first > action.verb)
            end = std::min(end, condition.range.first);
    }
    end -= sentence[end - 1].is(u",") ? 1 : 0;
    return slotAfter(sentence, {action.verb, std::max(end, action.verb + 1)}, message);
}

} // namespace shallot
