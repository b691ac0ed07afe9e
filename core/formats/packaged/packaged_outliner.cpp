#include "core/formats/packaged/packaged_outliner.h"

#include "core/formats/common/typed_text.h"
#include "core/formats/frs/new_entries.h"
#include "core/formats/packaged/new_paragraphs.h"
#include "core/formats/packaged/prose.h"

#include <QRegularExpression>

namespace shallot {

namespace {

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

    TextEdits addSection(const Document& document, const Element* before, const Element* model, const QString& title,
                         const QString& text) const override
    {
        static const QRegularExpression number(uR"(^\d+\. )"_s);
        const qsizetype end =
            before ? document.placeAt(before->source.begin).begin - 1 : document.source().text().size();
        if (!model || end < 0)
            return {};
        const QString name =
            paragraphAt(document, model->source.begin).label.isEmpty() ? title : QString(title).remove(number);
        const QString heading =
            model->kind == Element::Kind::Heading ? line::ofHeading(model->level, name) : line::ofBoldTitle(name);
        return linesAt(document, end, heading + asParagraphs(text));
    }

    TextEdits addParagraph(const Document& document, const Element& after, const QString& label,
                           const QString& text) const override
    {
        return linesAt(document, after.source.end, asParagraphs(label.isEmpty() ? text : label + u":\n"_s + text));
    }

    TextEdits replaceEntry(const Document& document, const Element& entry, const QString& text) const override
    {
        if (!takesLinesAt(document, entry.source.begin))
            return {};
        const bool isRow = entry.kind == Element::Kind::Row;
        if (!isRow && !text.isEmpty())
            return {{{entry.cells.first().sourceSpan().begin, entry.source.end}, text}};
        const Rendered rendered(document);
        TextEdits edits;
        for (qsizetype i = rendered.paragraphAt(entry.source.begin); i <= rendered.paragraphAt(entry.source.end); ++i)
            edits.append({rendered.spans[i], edits.isEmpty() ? text : QString()});
        return edits;
    }

    TextEdits addEntry(const Document& document, const FrsSection& section, const QString& text) const override
    {
        const QString entry = QString(text).remove(u'`');
        const Element& last = section.elements.back();
        const bool isNone =
            &last != &section.heading() && last.kind != Element::Kind::HeaderRow && saysNone(last.text());
        if (const auto header = std::ranges::find(section.body(), Element::Kind::HeaderRow, &Element::kind);
            header != section.body().end() && (last.kind == Element::Kind::Row || &last == &*header)) {
            const QString row = line::ofRow(cellsOfNewRow(section, *header, entry));
            TextEdits edits = isNone ? replaceEntry(document, last, {}) : linesAt(document, last.source.end, row);
            if (isNone && !edits.isEmpty())
                edits.last().replacement = row;
            return edits;
        }
        if (isNone)
            return replaceEntry(document, last, entry);
        if (last.kind != Element::Kind::Entry || last.level != 1)
            return linesAt(document, last.source.end, line::ofParagraph(entry));
        const QStringView typed = last.source.of(document.source().text());
        return linesAt(document, last.source.end,
                       line::ofEntry(bulletLengthIn(typed) > 0 ? nextListMark(typed) + entry : entry));
    }

    TextEdits clearSection(const Document& document, const FrsSection& section, const QString& text) const override
    {
        TextEdits edits;
        for (const Element& element : section.body()) {
            if (element.kind != Element::Kind::HeaderRow)
                edits += replaceEntry(document, element, edits.isEmpty() ? text : QString());
        }
        return edits;
    }

private:
    static const Paragraph& paragraphAt(const Document& document, qsizetype offset)
    {
        return packageOf(document.source()).content().paragraphs[paragraphPlacedAt(document, offset)];
    }

    static bool takesLinesAt(const Document& document, qsizetype offset)
    {
        const Paragraph& paragraph = paragraphAt(document, offset);
        return packageOf(document.source()).unpacked().hasParagraphs && !paragraph.refusal && !paragraph.copyRefusal;
    }

    static TextEdits linesAt(const Document& document, qsizetype offset, const QString& lines)
    {
        return takesLinesAt(document, offset) ? TextEdits{TextEdit::insert(placedTextAt(document, offset).end, lines)}
                                              : TextEdits();
    }

    static QString asParagraphs(QString text)
    {
        QString lines;
        for (const QString& paragraph : text.remove(u'`').remove(u"**"_s).split(u'\n', Qt::SkipEmptyParts))
            lines += line::ofParagraph(paragraph);
        return lines;
    }

    static Element elementOf(const Rendered& rendered, qsizetype index)
    {
        const Paragraph& paragraph = rendered.content.paragraphs[index];
        const GridText& gridText = rendered.texts[index];
        const qsizetype size = gridText.text.text().size();
        // A bold "1. Purpose" is a section's name, and no list entry.
        const bool isNamed =
            paragraph.heading > 0 || paragraph.boldEnd == paragraph.text.size() || namesParagraph(paragraph.label);
        const qsizetype typed = isNamed ? 0 : bulletLengthIn(gridText.text.text());
        MappedText text;
        if (isNamed && paragraph.label.size() > 1)
            text.appendSource(rendered.source,
                              {gridText.source.begin - paragraph.label.size() - 1, gridText.source.begin});
        const qsizetype boldEnd =
            paragraph.boldEnd > typed ? text.text().size() + std::min(paragraph.boldEnd, size) - typed : 0;
        text.append(gridText.text.sliced({typed, size}));
        if (paragraph.heading > 0)
            return {Element::Kind::Heading, paragraph.heading, {text}, gridText.source};
        const int depth = isNamed && paragraph.label.size() != 1 ? 0 : std::max(paragraph.listDepth, int{typed > 0});
        return {depth > 0 ? Element::Kind::Entry : Element::Kind::Paragraph, depth, {text}, gridText.source, boldEnd};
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

const Outliner* packagedOutliner()
{
    static const PackagedOutliner outliner;
    return &outliner;
}

} // namespace shallot
