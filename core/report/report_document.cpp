#include "core/report/report_document.h"

#include "core/text/diff.h"

namespace shallot::doc {

namespace {

template<class Value>
Text withEachRun(Text text, Value Run::*property, Value value)
{
    for (Run& run : text.runs)
        run.*property = value;
    return text;
}

} // namespace

bool Text::isEmpty() const
{
    return std::ranges::all_of(runs, &QString::isEmpty, &Run::text);
}

Text& Text::operator+=(const Text& more)
{
    runs += more.runs;
    return *this;
}

Text operator+(Text text, const Text& more)
{
    text += more;
    return text;
}

Text joined(const QList<Text>& texts, const QString& separator)
{
    Text all = texts.value(0);
    for (const Text& text : texts.mid(1))
        all += separator + text;
    return all;
}

Text bold(Text text)
{
    return withEachRun(std::move(text), &Run::isBold, true);
}

Text underlined(Text text)
{
    return withEachRun(std::move(text), &Run::isUnderlined, true);
}

Text marked(Text text)
{
    return withEachRun(std::move(text), &Run::isMarked, true);
}

Text stressed(Tone tone, Text text)
{
    return bold(toned(tone, std::move(text)));
}

Text toned(Tone tone, Text text)
{
    return withEachRun(std::move(text), &Run::tone, tone);
}

Text quiet(Text text)
{
    return toned(Tone::Quiet, std::move(text));
}

Text sized(Size size, Text text)
{
    return withEachRun(std::move(text), &Run::size, size);
}

Text verbatim(const QString& words)
{
    return withEachRun(words, &Run::isVerbatim, true);
}

Text withChangesMarked(const QString& before, const QString& after)
{
    Text text;
    qsizetype done = 0;
    for (const auto& [span, replacement] : wordDifference(before, after)) {
        text += before.sliced(done, span.begin - done)
                + withEachRun(toned(Tone::Bad, span.of(before).toString()), &Run::isStruck, true)
                + underlined(toned(Tone::Good, replacement));
        done = span.end;
    }
    return text + before.sliced(done);
}

Tone toneOf(Severity severity)
{
    if (severity == Severity::Blocker)
        return Tone::Bad;
    return severity == Severity::Major ? Tone::Warning : Tone::Mild;
}

Tone toneOf(Grade grade)
{
    switch (grade) {
    case Grade::Fail:
        return Tone::Bad;
    case Grade::NeedsWork:
        return Tone::Warning;
    case Grade::Pass:
        return Tone::Good;
    case Grade::NotChecked:
        break;
    }
    return Tone::Quiet;
}

Block heading(int level, Text text)
{
    return {Block::Kind::Heading, {std::move(text)}, level};
}

Block paragraph(Text text)
{
    return {Block::Kind::Paragraph, {std::move(text)}};
}

Block item(Text text, int level)
{
    return {Block::Kind::Item, {std::move(text)}, level};
}

Block table(QList<int> widths, QList<Row> rows, int spaceAbove)
{
    return {.kind = Block::Kind::Table, .widths = std::move(widths), .rows = std::move(rows), .spaceAbove = spaceAbove};
}

Row headerRow(const QList<Text>& titles)
{
    Row row{.look = Row::Look::Shaded};
    for (const Text& title : titles)
        row.cells << bold(title);
    return row;
}

QList<Block> paragraphs(const QStringList& texts, Tone tone)
{
    QList<Block> blocks;
    for (const QString& text : texts)
        blocks << paragraph(toned(tone, text));
    return blocks;
}

QList<Block> items(const QStringList& texts, int level)
{
    QList<Block> blocks;
    for (const QString& text : texts)
        blocks << item(text, level);
    return blocks;
}

} // namespace shallot::doc
