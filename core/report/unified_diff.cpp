#include "core/report/unified_diff.h"

#include "core/text/span.h"

#include <QList>

namespace shallot {

namespace {

constexpr qsizetype contextLines = 3;
// How far ahead the two texts are searched for lines that agree again.
constexpr qsizetype furthestResync = 400;

struct LineChange {
    Span before;
    Span after;
};

QList<QStringView> linesWithEnds(QStringView text)
{
    QList<QStringView> lines;
    for (qsizetype at = 0; at < text.size(); at += lines.last().size())
        lines.append(text.sliced(at, std::min(lineEndAt(text, at) + 1, text.size()) - at));
    return lines;
}

// Fixes are small and scattered, so after a difference the nearest lines that agree are the right ones.
QList<LineChange> lineChanges(const QList<QStringView>& before, const QList<QStringView>& after)
{
    QList<LineChange> changes;
    for (qsizetype i = 0, j = 0; i < before.size() || j < after.size(); ++i, ++j) {
        const auto agree = [&](qsizetype a, qsizetype b) {
            return a < before.size() && b < after.size() && before[a] == after[b];
        };
        if (agree(i, j))
            continue;
        LineChange change{{i, before.size()}, {j, after.size()}};
        for (qsizetype distance = 1, found = 0; distance < furthestResync && found == 0; ++distance) {
            for (qsizetype skipped = 0; skipped <= distance && found == 0; ++skipped) {
                if (agree(i + skipped, j + distance - skipped) && !before[i + skipped].trimmed().isEmpty()) {
                    change = {{i, i + skipped}, {j, j + distance - skipped}};
                    found = 1;
                }
            }
        }
        changes.append(change);
        i = change.before.end;
        j = change.after.end;
    }
    return changes;
}

QString prefixed(QChar sign, const QList<QStringView>& lines, Span range)
{
    QString text;
    for (qsizetype i = range.begin; i < range.end; ++i)
        text +=
            sign + lines[i].toString() + (lines[i].endsWith(u'\n') ? QString() : u"\n\\ No newline at end of file\n"_s);
    return text;
}

} // namespace

QString unifiedDiff(const QString& file, const QString& before, const QString& after)
{
    const QList<QStringView> old = linesWithEnds(before);
    const QList<QStringView> fresh = linesWithEnds(after);
    const QList<LineChange> changes = lineChanges(old, fresh);
    QString text = changes.isEmpty() ? QString() : u"--- a/%1\n+++ b/%1\n"_s.arg(file);
    for (qsizetype first = 0, last = 0; first < changes.size(); first = ++last) {
        while (last + 1 < changes.size()
               && changes[last + 1].before.begin - changes[last].before.end <= 2 * contextLines)
            ++last;
        const qsizetype lead = std::min(contextLines, changes[first].before.begin);
        const qsizetype tail = std::min(contextLines, old.size() - changes[last].before.end);
        const Span from{changes[first].before.begin - lead, changes[last].before.end + tail};
        const Span to{changes[first].after.begin - lead, changes[last].after.end + tail};
        text += u"@@ -%1,%2 +%3,%4 @@\n"_s.arg(from.begin + 1).arg(from.length()).arg(to.begin + 1).arg(to.length());
        qsizetype done = from.begin;
        for (const LineChange& change : changes.sliced(first, last - first + 1)) {
            text += prefixed(u' ', old, {done, change.before.begin}) + prefixed(u'-', old, change.before)
                    + prefixed(u'+', fresh, change.after);
            done = change.before.end;
        }
        text += prefixed(u' ', old, {done, from.end});
    }
    return text;
}

} // namespace shallot
