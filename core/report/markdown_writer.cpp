#include "core/report/document_writers.h"

#include "core/formats/common/inline_markup.h"

namespace shallot {

namespace {

QString escapedMarkdown(const QString& text)
{
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isLetter() || text[at] == u' ')
            escaped += text[at];
        else if (text[at] == u'\n')
            escaped += u"<br>"_s;
        else
            escaped += text[at] == u'<' ? u"\\<"_s : escapedAt(text, at, Markup::MarkdownCell);
    }
    return escaped;
}

QString inlineMarkdown(const doc::Text& text)
{
    QString markdown;
    for (const doc::Run& run : text.runs) {
        if (run.text.isEmpty())
            continue;
        QString words = run.isVerbatim ? run.text : escapedMarkdown(run.text);
        if (run.isStruck)
            words = u"~~"_s + words + u"~~"_s;
        markdown += run.isBold ? u"**"_s + words + u"**"_s : words;
    }
    return markdown;
}

QString listingMarkdown(const doc::Block& block, const QString& indent)
{
    QString content;
    for (const doc::Text& line : block.lines) {
        for (const doc::Run& run : line.runs)
            content += run.text;
        content += u'\n';
    }
    QString fence = u"````"_s;
    while (content.contains(fence))
        fence += u'`';
    QStringList lines = QString(fence + u'\n' + content + fence).split(u'\n');
    for (QString& line : lines)
        line.prepend(line.isEmpty() ? QString() : indent);
    return lines.join(u'\n');
}

// Markdown has no table without a header, so the first row serves as one.
QString tableMarkdown(const doc::Block& block)
{
    QStringList lines;
    for (const doc::Row& row : block.rows) {
        QString& line = lines.emplace_back(u"|"_s);
        for (const doc::Cell& cell : row.cells)
            line += u' ' + inlineMarkdown(cell.text) + u" |"_s;
    }
    QString rule = u"|"_s;
    for (const int width : block.widths)
        rule += width < 0 ? u"--:|"_s : u"---|"_s;
    if (!lines.isEmpty())
        lines.insert(1, rule);
    return lines.join(u'\n');
}

QString blockMarkdown(const doc::Block& block)
{
    const QString indent(qsizetype{2} * block.level, u' ');
    QStringList lines;
    for (const doc::Text& line : block.lines)
        lines << inlineMarkdown(line);
    switch (block.kind) {
    case doc::Block::Kind::Heading:
        return QString(block.level, u'#') + u' ' + lines.join(u' ');
    case doc::Block::Kind::Item:
        return indent + u"- "_s + lines.join(u"\n  "_s + indent);
    case doc::Block::Kind::Quote:
        // Two spaces keep a quoted line from running into the next.
        return u"> "_s + lines.join(u"  \n> ");
    case doc::Block::Kind::Listing:
        return listingMarkdown(block, indent);
    case doc::Block::Kind::Table:
        return tableMarkdown(block);
    case doc::Block::Kind::Paragraph:
        break;
    }
    return lines.join(u'\n');
}

} // namespace

QString markdownOf(const ReportDocument& document)
{
    QString markdown;
    bool wasInList = false;
    for (const doc::Block& block : document) {
        const bool isInList =
            block.kind == doc::Block::Kind::Item || (block.kind == doc::Block::Kind::Listing && block.level > 0);
        if (!markdown.isEmpty() && !(wasInList && isInList))
            markdown += u'\n';
        markdown += blockMarkdown(block) + (block.code.isEmpty() ? QString() : u" (`%1`)"_s.arg(block.code)) + u'\n';
        wasInList = isInList;
    }
    return markdown;
}

} // namespace shallot
