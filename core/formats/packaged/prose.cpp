#include "core/formats/packaged/prose.h"

#include "core/formats/common/lines.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/markdown/house_styles.h"
#include "core/formats/markdown/ids.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// "BRK-01" and "3.2.1" name their paragraph; "1." and "a)" only count.
bool namesParagraph(const QString& label)
{
    static const QRegularExpression name(uR"(^\[?([A-Za-z][\w.-]*\d|\d+(\.\d+)+)\]?[.:]?$)"_s);
    return name.match(label).hasMatch();
}

Block blockOf(const Rendered& rendered, qsizetype index)
{
    constexpr qsizetype longestBoldHeading = 80;
    constexpr int belowAllHeadings = 10;
    const Paragraph& paragraph = rendered.content.paragraphs[index];
    const GridText& own = rendered.texts[index];
    const QString& text = own.text.text();
    Block block{.source = trimmed(own.source, rendered.source), .level = paragraph.heading};
    const bool isBoldLine = paragraph.boldEnd == paragraph.text.size() && text.size() < longestBoldHeading
                            && !text.endsWith(u'.') && !hasObligation(own.text);
    if (block.level == 0 && isBoldLine)
        block.level = belowAllHeadings;
    // An author may put a whole requirement into a heading style, for the sake of its number.
    if (block.level > 0 && !(text.endsWith(u'.') && hasObligation(own.text)))
        block.kind = Block::Kind::Heading;
    if (namesParagraph(paragraph.label)) {
        block.source.begin = own.source.begin - paragraph.label.size() - 1;
    } else if (block.kind == Block::Kind::Paragraph) {
        const qsizetype typed = bulletLengthIn(block.source.of(rendered.source));
        block.bullet = typed > 0 ? block.source.begin : own.bullet;
        block.listDepth = std::max(paragraph.listDepth, int{typed > 0});
        block.source.begin += typed;
        block.entryEnd = block.source.end;
    }
    for (qsizetype at = block.source.begin; at < block.source.end;) {
        const qsizetype end = lineEndAt(QStringView(rendered.source).first(block.source.end), at);
        if (const Span line = trimmed({at, end}, rendered.source); !line.isEmpty())
            block.lines.append({line});
        at = end + 1;
    }
    return block;
}

class PackagedOutliner : public Outliner {
public:
    QList<Element> elementsOf(const Document& document) const override
    {
        const Rendered rendered(document);
        QList<Element> elements;
        for (qsizetype i = 0; i < rendered.texts.size(); ++i) {
            if (!rendered.content.paragraphs[i].isInTable)
                elements.append(elementOf(rendered, i));
        }
        for (const Grid& table : rendered.content.tables) {
            for (const GridRow& row : table.rows)
                elements.append(elementOf(rendered, row, &row == &table.rows.first()));
        }
        std::sort(elements.begin(), elements.end(),
                  [](const Element& a, const Element& b) { return a.source.begin < b.source.begin; });
        return elements;
    }

    QString headerOf(const Document& /*document*/) const override { return {}; }

private:
    static Element elementOf(const Rendered& rendered, qsizetype index)
    {
        const Paragraph& paragraph = rendered.content.paragraphs[index];
        const GridText& own = rendered.texts[index];
        const qsizetype size = own.text.text().size();
        // A bold "1. Purpose" is a section's name, and no list entry.
        const bool isNamed =
            paragraph.heading > 0 || paragraph.boldEnd == paragraph.text.size() || namesParagraph(paragraph.label);
        const qsizetype typed = isNamed ? 0 : bulletLengthIn(own.text.text());
        MappedText text;
        if (isNamed && paragraph.label.size() > 1)
            text.appendSource(rendered.source, {own.source.begin - paragraph.label.size() - 1, own.source.begin});
        const qsizetype boldEnd =
            paragraph.boldEnd > typed ? text.text().size() + std::min(paragraph.boldEnd, size) - typed : 0;
        text.append(own.text.sliced({typed, size}));
        if (paragraph.heading > 0)
            return {Element::Kind::Heading, paragraph.heading, {text}, own.source};
        const int depth = isNamed && paragraph.label.size() != 1 ? 0 : std::max(paragraph.listDepth, int{typed > 0});
        return {depth > 0 ? Element::Kind::Entry : Element::Kind::Paragraph, depth, {text}, own.source, boldEnd};
    }

    static Element elementOf(const Rendered& rendered, const GridRow& row, bool isHeader)
    {
        Element element{.kind = isHeader ? Element::Kind::HeaderRow : Element::Kind::Row,
                        .source = {rendered.texts[row.cells.first().texts.begin].source.begin,
                                   rendered.texts[row.cells.last().texts.end - 1].source.end}};
        for (const GridCell& cell : row.cells) {
            element.cells.resize(std::max<qsizetype>(element.cells.size(), cell.column + 1));
            for (const GridText& text : rendered.texts.mid(cell.texts.begin, cell.texts.length())) {
                element.cells[cell.column].appendSpace({text.source.begin, text.source.begin},
                                                       MappedText::RunKind::Break);
                element.cells[cell.column].append(text.text);
            }
        }
        return element;
    }
};

} // namespace

QList<Item> requirementsInProse(const Rendered& rendered, const Settings& settings)
{
    QList<Block> blocks;
    for (qsizetype i = 0; i < rendered.texts.size(); ++i) {
        if (!rendered.content.paragraphs[i].isInTable && !rendered.texts[i].text.isEmpty())
            blocks.append(blockOf(rendered, i));
    }
    return findRequirements(rendered.source, blocks, Markup::Plain, settings);
}

const Outliner* packagedOutliner()
{
    static const PackagedOutliner outliner;
    return &outliner;
}

} // namespace shallot
