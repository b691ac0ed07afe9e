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

} // namespace shallot
