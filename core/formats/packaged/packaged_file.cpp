#include "core/formats/packaged/packaged_file.h"

#include "core/formats/packaged/packaged_format.h"
#include "core/text/diff.h"

#include <QDateTime>

namespace shallot {

namespace {

// A paragraph that was emptied is gone from the file's next reading, and white space may be collapsed.
QString withoutSpaces(QString text)
{
    text.removeIf([](QChar c) { return c.isSpace(); });
    return text;
}

QString wordsOf(const Content& content, const QList<ParagraphChange>& changes)
{
    QStringList texts;
    for (const Paragraph& paragraph : content.paragraphs)
        texts << paragraph.shown();
    for (const ParagraphChange& change : changes)
        texts[change.index] =
            Paragraph{.text = applied(content.paragraphs[change.index].text, change.edits), .markers = change.markers}
                .shown();
    return withoutSpaces(texts.join(QString()));
}

} // namespace

Result<QList<ParagraphChange>> PackagedFile::changesIn(const QString& text) const
{
    const auto spans = content().align(text);
    if (!spans)
        return failure(Message{"write.onlyText"});
    QList<ParagraphChange> changes;
    for (qsizetype i = 0; i < spans->size(); ++i) {
        const Paragraph& old = content().paragraphs[i];
        const Span now = spans->at(i);
        if (now.of(text) == old.shown())
            continue;
        const Span own = holdsMarkers() ? withoutMarkers(now, text) : now;
        const ParagraphChange change{i, wordDifference(old.text, own.of(text)),
                                     Span{own.end, now.end}.of(text).toString().split(u"\n# "_s, Qt::SkipEmptyParts)};
        if (old.refusal && (!change.edits.isEmpty() || !holdsMarkers()))
            return failure(Message{old.refusal, {old.place}});
        changes.append(change);
    }
    return changes;
}

Result<void> PackagedFile::allows(const QString& text) const
{
    return changesIn(text).map([](const QList<ParagraphChange>&) {});
}

Result<QByteArray> PackagedFile::bytesFor(const QString& text, const QString& author) const
{
    const auto changes = changesIn(text);
    if (!changes || changes->isEmpty())
        return changes.map([this](const QList<ParagraphChange>&) { return m_bytes; });
    auto bytes = m_unpacked.write(*changes, author);
    if (!bytes)
        return bytes;
    const auto again = m_format.unpack(*bytes);
    if (!again || wordsOf(again->content, {}) != wordsOf(content(), *changes))
        return failure(Message{"decide.wouldNotReadBack"});
    return bytes;
}

QByteArray xmlTimeNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toLatin1();
}

} // namespace shallot
