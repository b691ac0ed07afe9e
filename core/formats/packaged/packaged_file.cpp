#include "core/formats/packaged/packaged_file.h"

#include "core/formats/packaged/packaged_format.h"

#include <QDateTime>

namespace shallot {

namespace {

// Every character with its formatting. A paragraph that was emptied is gone from the file's next reading, and white
// space may be collapsed, so neither counts.
QList<std::pair<RunLook, QString>> formattedWordsOf(const Content& content, const QList<ParagraphChange>& changes)
{
    QList<std::pair<RunLook, QString>> words;
    const auto add = [&](const RunLook& look, QString text) {
        text.removeIf([](QChar c) { return c.isSpace(); });
        if (!words.isEmpty() && words.last().first == look)
            words.last().second += text;
        else if (!text.isEmpty())
            words.append({look, text});
    };
    auto change = changes.begin();
    for (qsizetype i = 0; i < content.paragraphs.size(); ++i) {
        Paragraph paragraph = content.paragraphs[i];
        if (change != changes.end() && change->index == i) {
            paragraph = {
                .text = applied(paragraph.text, change->edits), .markers = change->markers, .runs = change->runs};
            ++change;
        }
        if (paragraph.runs.isEmpty())
            add({}, paragraph.text);
        for (const TextRun& run : std::as_const(paragraph.runs))
            add(run.look, run.span.of(paragraph.text).toString());
        add({}, paragraph.markers.join(u'#'));
    }
    return words;
}

} // namespace

std::optional<QList<Span>> PackagedFile::spansIn(const SourceText& text) const
{
    return content().spansIn(text.text(), text.growth());
}

Result<SourceText> PackagedFile::reopened(const QByteArray& bytes) const
{
    return m_format.open(bytes, *m_lexicon);
}

BlockGrowth PackagedFile::growthAfter(const SourceText& text, const TextEdits& edits) const
{
    const QList<Span> spans = spansIn(text).value_or(QList<Span>());
    BlockGrowth growth = text.growth();
    bool isWithinBlocks = true;
    for (const auto& [span, replacement] : edits) {
        const auto holder = std::ranges::lower_bound(spans, span.end, {}, &Span::end);
        isWithinBlocks = isWithinBlocks && holder != spans.end() && holder->contains(span);
        growth[holder - spans.begin()] += replacement.size() - replacement.count(u"\r\n") - span.length();
    }
    if (isWithinBlocks)
        return growth;
    // Stored hunks and unsaved text come as one edit over several blocks.
    QList<QStringView> known;
    for (const Span span : spans)
        known << span.of(text.text());
    const auto aligned = content().align(applied(text.text(), edits), known);
    if (!aligned)
        return text.growth();
    growth.clear();
    for (qsizetype i = 0; i < aligned->size(); ++i) {
        if (const qsizetype more = aligned->at(i).length() - content().paragraphs[i].shown().size(); more != 0)
            growth.insert(i, more);
    }
    return growth;
}

Result<QList<ParagraphChange>> PackagedFile::changesIn(const SourceText& source) const
{
    const QString& text = source.text();
    const auto spans = spansIn(source);
    if (!spans)
        return failure(Message{"write.onlyText"});
    QList<ParagraphChange> changes;
    for (qsizetype i = 0; i < spans->size(); ++i) {
        const Paragraph& old = content().paragraphs[i];
        const Span now = spans->at(i);
        if (now.of(text) == old.shown())
            continue;
        const Span wording = holdsMarkers() ? withoutMarkers(now, text) : now;
        auto change = changeOf(content(), i, wording.of(text).toString());
        if (!change)
            return failureOf(change);
        change->markers = Span{wording.end, now.end}.of(text).toString().split(u"\n# "_s, Qt::SkipEmptyParts);
        if (old.markerRefusal && change->markers != old.markers)
            return failure(Message{old.markerRefusal, {old.place}});
        changes.append(*change);
    }
    return keepsFormatting(content(), changes).map([&] { return changes; });
}

Result<void> PackagedFile::allows(const SourceText& text) const
{
    return changesIn(text).map([](const QList<ParagraphChange>&) {});
}

Result<QByteArray> PackagedFile::bytesFor(const SourceText& text, const QString& author) const
{
    constexpr qsizetype mostKept = 3;
    QMutexLocker lock(&m_mutex);
    for (const Written& known : std::as_const(m_latest)) {
        if (known.author == author && known.growth == text.growth() && known.text == text.text())
            return known.bytes;
    }
    lock.unlock();
    auto bytes = writeAndReadBack(text, author);
    lock.relock();
    if (bytes && !bytes->isSharedWith(m_bytes))
        m_latest = QList<Written>{{text.text(), text.growth(), author, *bytes}} + m_latest.mid(0, mostKept - 1);
    return bytes;
}

Result<QByteArray> PackagedFile::writeAndReadBack(const SourceText& text, const QString& author) const
{
    const auto changes = changesIn(text);
    if (!changes || changes->isEmpty())
        return changes.map([this](const QList<ParagraphChange>&) { return m_bytes; });
    auto bytes = m_unpacked.write(*changes, author);
    if (!bytes)
        return bytes;
    const auto again = m_format.unpack(*bytes, *m_lexicon);
    if (!again || again->content.notLive != content().notLive
        || formattedWordsOf(again->content, {}) != formattedWordsOf(content(), *changes))
        return failure(Message{"decide.wouldNotReadBack"});
    return bytes;
}

QByteArray ChangeClock::timeOf(qsizetype paragraph, const QString& change)
{
    const QMutexLocker lock(&m_mutex);
    QByteArray& time = m_times[{paragraph, change}];
    if (time.isEmpty())
        time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toLatin1();
    return time;
}

} // namespace shallot
