#include "core/report/document_writers.h"

namespace shallot {

namespace {

QString runHtml(const doc::Run& run, const HtmlLook& look)
{

    QString style;
    if (const QString& ink = look.inks.at(static_cast<std::size_t>(run.tone)); !ink.isEmpty())
        style += u"color:%1;"_s.arg(ink);
    if (run.size != doc::Size::Normal)
        style += u"font-size:%1pt;"_s.arg(pointSizes.at(static_cast<std::size_t>(run.size)));
    if (run.isMarked)
        style += u"background-color:%1;"_s.arg(look.marker);
    QString html = run.text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
    if (!style.isEmpty())
        html = u"<span style='%1'>%2</span>"_s.arg(style, html);
    for (const auto& [isOn, tag] : {std::pair{run.isBold, u"b"}, {run.isUnderlined, u"u"}, {run.isStruck, u"s"}}) {
        if (isOn)
            html = u"<%1>%2</%1>"_s.arg(QStringView(tag), html);
    }
    return html;
}

QString barHtml(const doc::Bar& bar, const HtmlLook& look)
{
    QString cells;
    const auto addCell = [&](qsizetype width, const QString& attributes) {
        if (width > 0)
            cells +=
                u"<td width='%1%' %2 style='font-size:7.5pt'>&nbsp;</td>"_s.arg(QString::number(width), attributes);
    };
    qsizetype left = 100;
    for (const auto& [count, tone] : bar.parts) {
        const qsizetype width =
            count == 0 ? 0 : std::min(left, std::max<qsizetype>(1, (count * 100 + bar.whole / 2) / bar.whole));
        addCell(width, u"bgcolor='%1'"_s.arg(look.fills.at(static_cast<std::size_t>(tone))));
        left -= width;
    }
    addCell(left, {});
    return u"<table width='100%' cellspacing='0' cellpadding='0'><tr>"_s + cells + u"</tr></table>"_s;
}

QString cellHtml(const doc::Cell& cell, const HtmlLook& look)
{
    if (cell.picture)
        return u"<img width='%1' height='%2' src='data:image/png;base64,%3'>"_s.arg(
            QString::number(cell.picture->size.width()), QString::number(cell.picture->size.height()),
            QString::fromLatin1(cell.picture->png.toBase64()));
    return cell.bar ? barHtml(*cell.bar, look) : htmlOf(cell.text, look);
}

QString tableHtml(const doc::Block& table, const HtmlLook& look)
{
    QString html = u"<table width='100%' cellspacing='0' cellpadding='%1' style='margin-top:%2px'>"_s.arg(
        QString::number(table.padding), QString::number(table.spaceAbove));
    for (const doc::Row& row : table.rows) {
        const std::array styles{u"border-top:1px solid "_s + look.rule, u"background-color:"_s + look.shadeOf(row),
                                QString()};
        html += u"<tr>"_s;
        for (qsizetype i = 0; i < row.cells.size(); ++i) {
            const int width = table.widths.value(i);
            const bool hasGutter = width > 0 && i + 1 < std::min(row.cells.size(), table.firstCentred);
            const QString side = width < 0 ? u"right"_s : u"left"_s;
            html += u"<td align='%1' width='%2%' style='%3'>%4</td>"_s.arg(
                i >= table.firstCentred ? u"center"_s : side, QString::number(std::abs(width)),
                (hasGutter ? u"padding-right:9px; "_s : QString()) + styles.at(static_cast<std::size_t>(row.look)),
                cellHtml(row.cells[i], look));
        }
        html += u"</tr>"_s;
    }
    return html + u"</table>"_s;
}

QString blockHtml(const doc::Block& block, const HtmlLook& look)
{
    constexpr int smallestHeading = 4;
    QString text = htmlOf(doc::joined(block.lines, u"\n"_s), look);
    if (look.hasLinks && !block.link.isEmpty())
        text = u"<a href=\"%1\">%2</a>"_s.arg(block.link.toHtmlEscaped(), text);
    const auto styled = [&](const QString& style) { return u"<p style='%1'>%2</p>"_s.arg(style, text); };
    switch (block.kind) {
    case doc::Block::Kind::Heading:
        return block.level < smallestHeading ? u"<h%1>%2</h%1>"_s.arg(QString::number(block.level), text)
                                             : styled(u"margin:10px 0 2px 0; font-weight:bold"_s);
    case doc::Block::Kind::Item:
        if (block.level > 0)
            return styled(u"margin:0 0 0 %1px"_s.arg(10 + 12 * block.level));
        text.prepend((block.sign.isEmpty() ? u"•"_s : htmlOf(block.sign, look)) + u' ');
        return styled(u"margin:1px 0 0 16px; text-indent:-10px"_s);
    case doc::Block::Kind::Quote:
        return styled(u"white-space:pre-wrap; "_s
                      + (block.isShaded ? u"margin:0 0 4px 0; background:"_s + look.shade : u"margin:0 0 0 16px"_s));
    case doc::Block::Kind::Listing:
        return styled(u"white-space:pre-wrap; margin:0 0 5px 0"_s);
    case doc::Block::Kind::Table:
        return tableHtml(block, look);
    case doc::Block::Kind::Paragraph:
        break;
    }
    return styled(u"margin:%1px 0 4px 0"_s.arg(4 + block.spaceAbove));
}

} // namespace

QString htmlOf(const doc::Text& text, const HtmlLook& look)
{
    QString html;
    for (const doc::Run& run : text.runs)
        html += run.text.isEmpty() ? QString() : runHtml(run, look);
    return html;
}

QString htmlOf(const ReportDocument& document, const HtmlLook& look)
{
    QString html;
    for (const doc::Block& block : document)
        html += blockHtml(block, look);
    return html;
}

} // namespace shallot
