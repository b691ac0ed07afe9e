#include "core/text/text_edit.h"

#include <algorithm>

namespace shallot {

TextEdits sorted(TextEdits edits)
{
    std::stable_sort(edits.begin(), edits.end(), [](const TextEdit& a, const TextEdit& b) {
        return std::tie(a.span.begin, a.span.end) < std::tie(b.span.begin, b.span.end);
    });
    return edits;
}

QString applied(QStringView text, const TextEdits& edits)
{
    QString result;
    result.reserve(text.size());
    qsizetype done = 0;
    for (const TextEdit& edit : sorted(edits)) {
        if (edit.span.begin > done)
            result += Span{done, edit.span.begin}.of(text);
        result += edit.replacement;
        done = std::max(done, edit.span.end);
    }
    return result.append(text.sliced(done));
}

bool collide(const TextEdits& some, const TextEdits& others)
{
    for (const TextEdit& one : some) {
        for (const TextEdit& other : others) {
            if (one.span.overlaps(other.span) || one.span.begin == other.span.begin)
                return true;
        }
    }
    return false;
}

qsizetype shifted(qsizetype offset, const TextEdits& edits, Side side)
{
    qsizetype result = offset;
    for (const auto& [span, replacement] : edits) {
        const bool atInsertion = span.isEmpty() && span.begin == offset;
        if (atInsertion || (span.begin < offset && offset < span.end))
            result += span.begin - offset + (side == Side::After ? replacement.size() : 0);
        else if (span.end <= offset)
            result += replacement.size() - span.length();
    }
    return result;
}

std::optional<Span> movedPlaceOf(Span span, QStringView before, const TextEdits& edits, QStringView after)
{
    const auto occurrences = [words = span.of(before)](QStringView text) {
        QList<Span> found;
        for (qsizetype at = text.indexOf(words, 0, Qt::CaseInsensitive); at >= 0;
             at = text.indexOf(words, at + words.size(), Qt::CaseInsensitive)) {
            const auto continuesWord = [text](qsizetype outer, qsizetype inner) {
                return outer >= 0 && outer < text.size() && text[outer].isLetterOrNumber()
                       && text[outer].script() == text[inner].script();
            };
            if (!continuesWord(at - 1, at) && !continuesWord(at + words.size(), at + words.size() - 1))
                found.append({at, at + words.size()});
        }
        return found;
    };
    const auto isTouched = [&edits](Span old) {
        return std::ranges::any_of(edits, [old](const TextEdit& edit) { return edit.span.overlaps(old); });
    };
    if (span.isEmpty() || !isTouched(span))
        return std::nullopt;
    // The same words may stand several times: those that the edits touched pair up, in order, with the new ones.
    QList<Span> arrivals = occurrences(after);
    qsizetype earlier = 0;
    for (const Span old : occurrences(before)) {
        if (!isTouched(old))
            arrivals.removeOne(Span{shifted(old.begin, edits, Side::After), shifted(old.end, edits, Side::Before)});
        else if (old.begin < span.begin)
            ++earlier;
    }
    return earlier < arrivals.size() ? std::optional(arrivals[earlier]) : std::nullopt;
}

} // namespace shallot
