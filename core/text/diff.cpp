#include "core/text/diff.h"

#include <algorithm>
#include <vector>

namespace shallot {

namespace {

// Beyond this the table costs more than a finer answer is worth.
constexpr qsizetype largestDiffTable = 4'000'000;

bool isInWord(QChar c)
{
    return c.isLetterOrNumber() || c.isSurrogate() || c == u'_';
}

QList<Span> wordsAndSigns(QStringView text, Span range)
{
    QList<Span> words;
    for (qsizetype i = range.begin; i < range.end; ++i) {
        if (i > range.begin && isInWord(text[i]) && isInWord(text[i - 1]))
            words.last().end = i + 1;
        else
            words.append({i, i + 1});
    }
    return words;
}

// A lone space between two changes reads better as part of one change.
void appendJoining(TextEdits& edits, const TextEdit& edit, QStringView before)
{
    if (!edits.isEmpty()) {
        const QStringView between = Span{edits.last().span.end, edit.span.begin}.of(before);
        if (between.isEmpty() || between == u" ") {
            edits.last().span.end = edit.span.end;
            edits.last().replacement += between.toString() + edit.replacement;
            return;
        }
    }
    edits.append(edit);
}

} // namespace

TextEdit difference(QStringView before, QStringView after)
{
    qsizetype start = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    if (start > 0 && before[start - 1].isHighSurrogate())
        --start;
    qsizetype shared = std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first
                       - before.rbegin();
    if (shared > 0 && before[before.size() - shared].isLowSurrogate())
        --shared;
    return {{start, before.size() - shared}, Span{start, after.size() - shared}.of(after).toString()};
}

TextEdits wordDifference(QStringView before, QStringView after)
{
    if (before == after)
        return {};
    Span changed = difference(before, after).span;
    while (changed.begin > 0 && isInWord(before[changed.begin - 1]))
        --changed.begin;
    while (changed.end < before.size() && isInWord(before[changed.end]))
        ++changed.end;
    const Span replacement{changed.begin, changed.end + after.size() - before.size()};
    const QList<Span> old = wordsAndSigns(before, changed);
    const QList<Span> fresh = wordsAndSigns(after, replacement);
    if (old.size() * fresh.size() > largestDiffTable)
        return {{changed, replacement.of(after).toString()}};

    // The longest common subsequence of what remains, weighted so that words count for more than spaces.
    std::vector<qsizetype> table((old.size() + 1) * (fresh.size() + 1));
    const auto common = [&](qsizetype i, qsizetype j) -> qsizetype& { return table[i * (fresh.size() + 1) + j]; };
    const auto same = [&](qsizetype i, qsizetype j) { return old[i].of(before) == fresh[j].of(after); };
    for (qsizetype i = old.size() - 1; i >= 0; --i) {
        for (qsizetype j = fresh.size() - 1; j >= 0; --j) {
            common(i, j) =
                same(i, j) ? common(i + 1, j + 1) + old[i].length() : std::max(common(i + 1, j), common(i, j + 1));
        }
    }
    TextEdits edits;
    for (qsizetype i = 0, j = 0; i < old.size() || j < fresh.size();) {
        if (i < old.size() && j < fresh.size() && same(i, j)) {
            ++i;
            ++j;
        } else if (j == fresh.size() || (i < old.size() && common(i + 1, j) >= common(i, j + 1))) {
            appendJoining(edits, TextEdit::remove(old[i++]), before);
        } else {
            const qsizetype at = i < old.size() ? old[i].begin : changed.end;
            appendJoining(edits, TextEdit::insert(at, fresh[j++].of(after).toString()), before);
        }
    }
    return edits;
}

} // namespace shallot
