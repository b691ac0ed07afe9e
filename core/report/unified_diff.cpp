#include "core/report/unified_diff.h"

#include "core/text/diff.h"

#include <QList>

namespace shallot {

namespace {

constexpr qsizetype contextLines = 3;

QList<QStringView> linesWithEnds(QStringView text)
{
    QList<QStringView> lines;
    for (qsizetype at = 0; at < text.size(); at += lines.last().size())
        lines.append(text.sliced(at, std::min(lineEndAt(text, at) + 1, text.size()) - at));
    return lines;
}

// A change runs on over blank lines, so that paragraphs that change together are shown as one block.
QList<ChangedRun> lineChanges(const QList<QStringView>& before, const QList<QStringView>& after)
{
    const QList<ChangedRun> runs = changedRuns(before, after);
    QList<ChangedRun> changes;
    for (qsizetype i = 0; i < runs.size(); ++i) {
        ChangedRun run = runs[i];
        const qsizetype next = i + 1 < runs.size() ? runs[i + 1].before.begin : before.size();
        for (; run.before.end < next && before[run.before.end].trimmed().isEmpty(); ++run.before.end)
            ++run.after.end;
        if (!changes.isEmpty() && changes.last().before.end == run.before.begin) {
            run.before.begin = changes.last().before.begin;
            run.after.begin = changes.takeLast().after.begin;
        }
        changes.append(run);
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
    const QList<ChangedRun> changes = lineChanges(old, fresh);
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
        for (const ChangedRun& change : changes.sliced(first, last - first + 1)) {
            text += prefixed(u' ', old, {done, change.before.begin}) + prefixed(u'-', old, change.before)
                    + prefixed(u'+', fresh, change.after);
            done = change.before.end;
        }
        text += prefixed(u' ', old, {done, from.end});
    }
    return text;
}

} // namespace shallot
