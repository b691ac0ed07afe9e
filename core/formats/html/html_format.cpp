#include "core/formats/html/html_format.h"

#include "core/formats/html/html_tree.h"
#include "core/formats/packaged/numerals.h"
#include "core/formats/packaged/packaged_outliner.h"
#include "core/formats/packaged/xhtml_looks.h"
#include "core/formats/packaged/xml_text.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Controls, menus and tables of contents, by their tags and by the names that Confluence, Sphinx and others give them.
bool isFurniture(XmlNode node)
{
    static const QRegularExpression furniture(
        uR"((?i)(?:^|\s)(?:toc|toc-macro|MsoToc\d|breadcrumbs?(?:-section)?|page-metadata|headerlink|sphinxsidebar|navbar)(?:\s|$))"_s);
    return isNamed(node, {"head", "title", "script", "style", "nav", "template", "noscript", "select", "button", "svg",
                          "textarea"})
           || !rawAttributeOf(node, "hidden").empty() || attributeOf(node, "role") == u"navigation"
           || (attributeOf(node, "id") + u' ' + attributeOf(node, "class")).contains(furniture);
}

bool isHtmlBlock(XmlNode node)
{
    return isNamed(node, {"p",       "div",        "li",       "dt",      "dd",      "dl",     "ul",     "ol",
                          "pre",     "hr",         "section",  "article", "main",    "header", "footer", "aside",
                          "center",  "blockquote", "figure",   "details", "summary", "form",   "body",   "figcaption",
                          "caption", "address",    "fieldset", "tr",      "td",      "th"});
}

int htmlHeadingLevelOf(XmlNode node)
{
    const std::string_view name = localNameOf(node);
    return name.size() == 2 && name[0] == 'h' && name[1] >= '1' && name[1] <= '6' ? name[1] - '0' : 0;
}

QList<XmlNode> htmlCellsOf(XmlNode row)
{
    QList<XmlNode> cells;
    for (const XmlNode node : row.children()) {
        if (isNamed(node, {"td", "th"}))
            cells << node;
        else if (!isNamed(node, "table"))
            cells += htmlCellsOf(node);
    }
    return cells;
}

// Old pages put their menu and their whole text into the cells of one table.
bool onlyLaysOut(XmlNode table)
{
    constexpr qsizetype mostCells = 9;
    const QList<XmlNode> cells = htmlCellsOf(table);
    const auto holdsDocument = [](XmlNode cell) {
        qsizetype parts = 0;
        cell.find_node(
            [&](XmlNode node) { return (parts += int{htmlHeadingLevelOf(node) > 0 || isNamed(node, "tr")}) > 3; });
        return parts > 3 && !cell.find_node([](XmlNode node) { return htmlHeadingLevelOf(node) > 0; }).empty();
    };
    return attributeOf(table, "role") == u"presentation" || cells.size() < 2
           || (cells.size() <= mostCells && std::ranges::any_of(cells, holdsDocument));
}

class HtmlReader {
public:
    HtmlReader(const Xml& page, const Lexicon& lexicon) : m_page(page), m_lexicon(lexicon), m_text(freshText())
    {
        readChildren(page.root(), {});
        endParagraph();
    }

    ContentBuilder builder;
    QByteArrayList images; // those that the page holds itself

private:
    struct HtmlList {
        QString format; // empty for bullets
        int number = 0;
    };

    XmlText freshText() const { return XmlText(m_page, XmlText::Dialect::Html); }

    void endParagraph()
    {
        XmlText text = std::exchange(m_text, freshText());
        text.finish();
        Paragraph paragraph{.text = text.text(),
                            .heading = m_heading,
                            .refusal = "write.html",
                            .line = std::exchange(m_firstLine, 0),
                            .runs = text.runs()};
        paragraph.boldEnd = boldEndOf(paragraph.text, paragraph.runs);
        if (!paragraph.text.isEmpty() && !m_label.isEmpty()) {
            paragraph.label = std::exchange(m_label, {});
            paragraph.listDepth = m_heading > 0 ? 0 : std::max(1, static_cast<int>(m_lists.size()));
        }
        if (!paragraph.runs.isEmpty())
            builder.add(paragraph);
        for (const Inset& inset : std::exchange(m_insets, {}))
            builder.addInset(inset);
    }

    void readChildren(XmlNode parent, const RunLook& look)
    {
        for (const XmlNode node : parent.children()) {
            if (node.type() == pugi::node_element) {
                m_line = node.attribute("line").as_int();
                if (!isFurniture(node))
                    readElement(node, xhtmlLookInside(node, look));
                continue;
            }
            m_text.beginRun({.look = look});
            m_text.addText(node);
            m_firstLine = m_firstLine == 0 && !m_text.text().isEmpty() ? m_line : m_firstLine;
        }
    }

    void readElement(XmlNode node, const RunLook& look)
    {
        if (isNamed(node, "br")) {
            // Two in a row stand for the end of a paragraph.
            if (m_text.text().endsWith(u'\n'))
                endParagraph();
            m_text.beginRun({.look = look});
            m_text.addSign(u'\n', node);
        } else if (isNamed(node, {"img", "iframe", "object", "embed"})) {
            addInset(node);
        } else if (isHtmlBlock(node) || isNamed(node, "table") || htmlHeadingLevelOf(node) > 0) {
            endParagraph();
            readBlock(node, look);
        } else {
            readChildren(node, look);
        }
    }

    void readBlock(XmlNode node, const RunLook& look)
    {
        if (isNamed(node, "table") && !onlyLaysOut(node)) {
            readTable(node, look);
            return;
        }
        // Code says nothing, but a text that was only wrapped in the tag may.
        if (isNamed(node, "pre") && obligationSignOf({textOf(node), {}}, m_lexicon) != ObligationSign::Clear)
            return;
        const bool isList = isNamed(node, {"ul", "ol"});
        if (isList)
            m_lists << listOf(node);
        if (isNamed(node, "li"))
            m_label = labelOf(node);
        const int outerHeading = std::exchange(m_heading, std::max(m_heading, htmlHeadingLevelOf(node)));
        readChildren(node, look);
        endParagraph();
        m_heading = outerHeading;
        if (isNamed(node, "li"))
            m_label.clear();
        if (isList)
            m_lists.removeLast();
    }

    static HtmlList listOf(XmlNode node)
    {
        constexpr int highestStart = 1'000'000;
        static const QHash<QString, QString> formats{{u"a"_s, u"lowerLetter"_s},
                                                     {u"A"_s, u"upperLetter"_s},
                                                     {u"i"_s, u"lowerRoman"_s},
                                                     {u"I"_s, u"upperRoman"_s}};
        return {isNamed(node, "ol") ? formats.value(attributeOf(node, "type"), u"decimal"_s) : QString(),
                std::clamp(node.attribute("start").as_int(1), 0, highestStart) - 1};
    }

    QString labelOf(XmlNode entry)
    {
        constexpr int highestNumber = 10'000'000;
        if (m_lists.isEmpty() || m_lists.last().format.isEmpty())
            return u"•"_s;
        HtmlList& list = m_lists.last();
        list.number = std::clamp(entry.attribute("value").as_int(list.number + 1), 0, highestNumber);
        return numeralOf(list.number, list.format) + u'.';
    }

    void addInset(XmlNode node)
    {
        const QString source = attributeOf(node, "src");
        const bool isInline = source.startsWith(u"data:");
        Inset inset{.text = isInline ? attributeOf(node, "alt") : source, .at = m_text.text().size()};
        if (!isNamed(node, "img")) {
            inset = {ContentKind::EmbeddedPart, inset.text, true};
        } else if (isInline) {
            images << QByteArray::fromBase64(source.section(u',', 1).toLatin1());
            inset.picture = QString::number(images.size());
        }
        m_insets << inset;
    }

    void readTable(XmlNode table, const RunLook& look)
    {
        constexpr int widest = 256;
        constexpr int tallest = 10000;
        m_label.clear();
        const QList<HtmlList> lists = std::exchange(m_lists, {});
        for (const XmlNode caption : childrenOf(table, "caption"))
            readBlock(caption, look);
        builder.beginTable();
        QHash<int, int> coveredUntil; // by column
        int number = 0;
        for (const XmlNode row : descendantsOf(table, "tr")) {
            builder.beginRow(++number);
            int column = 0;
            for (const XmlNode cell : isFurniture(row) ? QList<XmlNode>() : htmlCellsOf(row)) {
                while (coveredUntil.value(column) > number)
                    ++column;
                const GridCell place{column, std::clamp(cell.attribute("colspan").as_int(), 1, widest),
                                     std::clamp(cell.attribute("rowspan").as_int(), 1, tallest)};
                if (column >= widest)
                    break;
                while (column < place.column + place.columnSpan)
                    coveredUntil.insert(column++, number + place.rowSpan);
                builder.beginCell(place);
                builder.fillCell(colourOf(attributeOf(cell, "bgcolor")));
                RunLook inCell = xhtmlLookInside(cell, xhtmlLookInside(row, look));
                inCell.isBold = inCell.isBold || isNamed(cell, "th");
                m_line = cell.attribute("line").as_int();
                readBlock(cell, inCell);
            }
        }
        builder.endTable();
        m_lists = lists;
    }

    const Xml& m_page;
    const Lexicon& m_lexicon;
    XmlText m_text;
    QList<Inset> m_insets;
    QList<HtmlList> m_lists;
    QString m_label; // for the first paragraph of the open list entry
    int m_heading = 0;
    int m_line = 0;
    int m_firstLine = 0;
};

} // namespace

Result<Unpacked> HtmlFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    const auto decoded = decode(bytes);
    const auto page = decoded.and_then([](const Decoded& html) { return htmlTreeOf(html.text); });
    if (!page)
        return failureOf(page);
    HtmlReader reader(**page, lexicon);
    return reader.builder.finish().map([&](Content content) {
        return Unpacked{.content = std::move(content),
                        .encoding = decoded->encoding.name(),
                        .hasParagraphs = true,
                        .readPicture = [images = reader.images](const QString& number) {
                            return images.value(number.toInt() - 1);
                        }};
    });
}

const Outliner* HtmlFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
