#include "models/shown/shown_markup.h"

#include "core/formats/asciidoc/asciidoc_page.h"
#include "core/formats/common/inline_markup.h"
#include "core/formats/common/styling.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/format.h"
#include "core/formats/markdown/markdown_outliner.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using ElementKind = Element::Kind;

// For the formats that have no outliner: paragraphs, underlined titles and bullets. Directives stay as they are typed.
QList<Element> elementsByLines(const QString& source, Markup markup)
{
    static const QRegularExpression rule(uR"(^([=~^"#*+'`-])\1{2,}$)"_s);
    const QList<Line> lines = splitLines(source, rstTabWidth);
    const auto isRule = [&](const Line& line) { return line.of(source).toString().contains(rule); };
    const auto endsBlock = [&](const Line& line) {
        return line.isBlank() || isRule(line) || bulletLengthIn(line.of(source)) > 0;
    };
    QString underlines;
    QList<Element> elements;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), endsBlock);
        if (first->isBlank() || isRule(*first)) {
            ++first;
            continue;
        }
        QList<Line> block(first, end);
        const qsizetype bullet = bulletLengthIn(first->of(source));
        Element element{bullet > 0 ? ElementKind::Entry : ElementKind::Paragraph,
                        bullet > 0 ? 1 + (first->column / 2) : 0,
                        {},
                        {first->span.begin, block.last().span.end}};
        block.first().span.begin += bullet;
        element.cells << readInline(source, block, markup);
        if (end != lines.end() && isRule(*end) && block.size() == 1) {
            if (!underlines.contains(end->of(source).front()))
                underlines += end->of(source).front();
            element.kind = ElementKind::Heading;
            element.level = static_cast<int>(underlines.indexOf(end->of(source).front())) + 1;
        } else if (markup == Markup::Rst
                   && QStringList{u".. "_s, u"+--"_s, u"==="_s}.contains(first->of(source).left(3))) {
            element.kind = ElementKind::Other;
        }
        elements << element;
        first = end;
    }
    return elements;
}

ShownText shownTextOf(const MappedText& words, QStringView source, bool isAsciiDoc)
{
    ShownText shown{.text = words.text(), .source = words.sourceSpan(), .mapping = words};
    for (const MappedText::Mark& mark : words.marks()) {
        const QStringView open = mark.open.of(source);
        const bool isEmphasis = open.startsWith(u'*') || open.startsWith(u'_');
        const bool isBold = isEmphasis && (isAsciiDoc ? open.startsWith(u'*') : open.size() > 1);
        const bool isItalic = isEmphasis && (isAsciiDoc ? !isBold : open.size() != 2);
        shown.runs.append({mark.plain,
                           {.isBold = isBold,
                            .isItalic = mark.isLiteral || isItalic,
                            .link = stylingOf(open) == Styling::Link ? u"#"_s : QString()}});
    }
    return shown;
}

class ShownMarkup : public ShownDocument {
public:
    explicit ShownMarkup(const Document& document)
        : m_source(document.source().text()), m_isAsciiDoc(document.format->prose() == Markup::AsciiDoc)
    {
        const auto prose = document.format->prose();
        if (prose == Markup::Markdown || prose == Markup::Mdx)
            m_elements = markdownElementsOf(m_source, *prose);
        else if (prose == Markup::AsciiDoc)
            m_elements = AsciiDocPage(m_source).elements(m_source);
        else if (prose)
            m_elements = elementsByLines(m_source, *prose);
        for (const Item& item : document.items) {
            if (item.part == 0 && (item.hasNeedType() || !prose))
                m_cards << item;
        }
        auto card = m_cards.cbegin();
        for (qsizetype index = 0; index <= m_elements.size(); ++index) {
            const Span span =
                index < m_elements.size() ? m_elements[index].source : Span{m_source.size(), m_source.size() + 1};
            for (; card != m_cards.cend() && card->source.begin < span.end; ++card)
                m_bands.append({card->source.begin, -1, card - m_cards.cbegin()});
            if (index < m_elements.size() && (card == m_cards.cbegin() || span.begin > (card - 1)->source.end))
                m_bands.append({span.begin, index});
        }
    }

    qsizetype bandCount() const override { return m_bands.size(); }
    qsizetype startOf(qsizetype band) const override { return m_bands[band].start; }

    ShownBlocks blocksOf(qsizetype band) const override
    {
        return {m_bands[band].element < 0 ? cardOf(m_cards[m_bands[band].card]) : blockOf(m_bands[band].element)};
    }

private:
    struct Band {
        qsizetype start = 0;
        qsizetype element = -1;
        qsizetype card = -1;
    };

    ShownBlock cardOf(const Item& item) const
    {
        const QString name = (item.id + u"  "_s + item.title).trimmed();
        ShownBlocks blocks{ShownBlock::of({.text = name, .runs = {{{0, name.size()}, {.isBold = true}}}})};
        for (const Segment& segment : item.segments)
            blocks.push_back(ShownBlock::of(shownTextOf(segment.text, m_source, m_isAsciiDoc)));
        QStringList fields;
        for (const Field& field : item.fields) {
            if (field.value != item.id && !field.value.isEmpty())
                fields << field.name + u": "_s + field.value.simplified();
        }
        if (!fields.isEmpty())
            blocks.push_back(ShownBlock::of({.text = fields.join(u"  ·  "), .tone = ShownText::Tone::Quiet}));
        return ShownBlock::framing(blocks);
    }

    ShownBlock rowOf(qsizetype index) const
    {
        constexpr Colour headerFill = 0xFFE4E1E5;
        constexpr qsizetype sample = 30;
        qsizetype header = index;
        while (header > 0 && m_elements[header].kind == ElementKind::Row)
            --header;
        QList<int> widths(m_elements[header].cells.size(), 40);
        for (qsizetype row = header;
             row < header + sample && (row == header || m_elements.value(row).kind == ElementKind::Row); ++row) {
            for (qsizetype column = 0; column < widths.size(); ++column)
                widths[column] = std::max(widths[column], static_cast<int>(std::min<qsizetype>(
                                                              300, 16 + (6 * m_elements[row].cell(column).size()))));
        }
        ShownBlock table{.kind = ShownBlock::Kind::Table,
                         .widths = widths,
                         .rows = 1,
                         .continues = m_elements.value(index + 1).kind == ElementKind::Row};
        for (int column = 0; column < widths.size(); ++column)
            table.cells.push_back(
                {{column, 0, 1, 1},
                 index == header ? headerFill : 0,
                 {ShownBlock::of(shownTextOf(m_elements[index].cells.value(column), m_source, m_isAsciiDoc))}});
        return table;
    }

    ShownBlock blockOf(qsizetype index) const
    {
        const Element& element = m_elements[index];
        const QStringView typed = element.source.of(m_source);
        if (element.kind == ElementKind::HeaderRow || element.kind == ElementKind::Row)
            return rowOf(index);
        if (element.kind == ElementKind::Other)
            return ShownBlock::of({.text = typed.toString(), .tone = ShownText::Tone::Code, .source = element.source});
        ShownText text = shownTextOf(element.cells.value(0), m_source, m_isAsciiDoc);
        (element.kind == ElementKind::Heading ? text.heading : text.listDepth) = element.level;
        const QStringView mark =
            typed.first(m_isAsciiDoc ? asciiDocMarkLength(typed) : bulletLengthIn(typed)).trimmed();
        if (element.kind == ElementKind::Entry && !mark.isEmpty())
            text.label = mark.count(mark.front()) == mark.size() ? u"•"_s : mark.toString();
        return ShownBlock::of(text);
    }

    QString m_source;
    bool m_isAsciiDoc;
    QList<Element> m_elements;
    QList<Item> m_cards;
    QList<Band> m_bands;
};

} // namespace

std::unique_ptr<ShownDocument> shownMarkupOf(const Document& document)
{
    return std::make_unique<ShownMarkup>(document);
}

} // namespace shallot
