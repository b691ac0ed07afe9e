#include "core/pdf/html_parts.h"

#include "core/base/literals.h"
#include "core/text/diff.h"

namespace shallot::pdf {

QString plain(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString tag(QStringView name, const QString& content, const QString& attributes)
{
    return u"<%1 %2>%3</%1>"_s.arg(name, attributes, content);
}

QString styled(const QString& style, const QString& text)
{
    return tag(u"span", plain(text), u"class='%1'"_s.arg(style));
}

QString paragraphs(const QStringList& texts, const QString& style)
{
    QString html;
    for (const QString& text : texts)
        html += tag(u"p", plain(text), u"class='%1'"_s.arg(style));
    return html;
}

QString table(const QString& rows, int spaceAbove)
{
    return tag(u"table", rows,
               u"width='100%' cellspacing='0' cellpadding='3' style='margin-top:%1px'"_s.arg(spaceAbove));
}

QString row(const QStringList& cells, const QList<int>& widths, const QString& style)
{
    QString html;
    for (qsizetype i = 0; i < cells.size(); ++i)
        html += tag(u"td", cells[i],
                    u"class='%1' align='%2' width='%3%'"_s.arg(style, widths[i] < 0 ? u"right"_s : u"left"_s,
                                                               QString::number(std::abs(widths[i]))));
    return tag(u"tr", html);
}

QString bar(const QList<std::pair<qsizetype, const char*>>& parts, qsizetype whole)
{
    QString cells;
    qsizetype left = 100;
    for (const auto& [count, colour] : parts) {
        const qsizetype width =
            count == 0 ? 0 : std::min(left, std::max<qsizetype>(1, (count * 100 + whole / 2) / whole));
        left -= width;
        if (width > 0)
            cells +=
                tag(u"td", u"&nbsp;"_s,
                    u"class='small' bgcolor='%1' width='%2%'"_s.arg(QLatin1String(colour), QString::number(width)));
    }
    return tag(
        u"table",
        tag(u"tr", cells + (left > 0 ? tag(u"td", u"&nbsp;"_s, u"class='small' width='%1%'"_s.arg(left)) : QString())),
        u"width='100%' cellspacing='0' cellpadding='0'"_s);
}

QString marked(const QString& before, const QString& after)
{
    QString html;
    qsizetype done = 0;
    for (const TextEdit& edit : wordDifference(before, after)) {
        html += plain(before.sliced(done, edit.span.begin - done))
                + tag(u"s", styled(u"removed"_s, edit.span.of(before).toString()))
                + tag(u"u", styled(u"added"_s, edit.replacement));
        done = edit.span.end;
    }
    return html + plain(before.sliced(done));
}

QString styleSheet()
{
    return uR"(
        .title { font-size: 28pt; font-weight: bold; color: #6b2d5c; margin-top: 16px; }
        h2 { font-size: 13pt; color: #6b2d5c; margin-top: 12px; margin-bottom: 4px; }
        h3 { font-size: 10.5pt; margin-top: 12px; margin-bottom: 4px; }
        p { margin-top: 2px; margin-bottom: 4px; }
        .lead { font-size: 16pt; }
        .statement { font-size: 9.5pt; }
        .small { font-size: 7.5pt; }
        .quiet, .quote { color: #5f5f66; }
        .head { background-color: #f1eaf0; }
        .ruled { border-top: 1px solid #d9d4d8; }
        .blocker, .fail, .failed { color: #b3261e; font-weight: bold; }
        .major, .needs_work, .conditional { color: #9a5200; font-weight: bold; }
        .minor, .note { color: #44546a; font-weight: bold; }
        .not_checked { color: #6f6f76; font-weight: bold; }
        .pass, .passed { color: #1b6e3c; font-weight: bold; }
        .removed { color: #b3261e; }
        .added { color: #1b6e3c; }
    )"_s;
}

} // namespace shallot::pdf
