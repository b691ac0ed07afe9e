#include "core/formats/markdown/markdown_outliner.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/frs/new_entries.h"
#include "core/formats/markdown/outline.h"
#include "core/kinds/frs/frs.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using ElementKind = Element::Kind;

qsizetype boldStartOf(const MappedText& text)
{
    const auto bold = std::ranges::find_if(text.marks(), [](const MappedText::Mark& mark) {
        return mark.plain.begin == 0 && mark.open.length() == 2 && mark.close.length() == 2 && !mark.isLiteral;
    });
    return bold == text.marks().end() ? 0 : bold->plain.end;
}

void addRows(QList<Element>& elements, QStringView source, const Block& table, Markup markup)
{
    for (qsizetype row = 0; row < table.lines.size(); ++row) {
        // The delimiter row counts to the header.
        if (row == 1) {
            elements.last().source.end = table.lines[row].span.end;
            continue;
        }
        Element& element = elements.emplace_back(
            Element{.kind = row == 0 ? ElementKind::HeaderRow : ElementKind::Row, .source = table.lines[row].span});
        for (const Span cell : cellsOf(source, element.source))
            element.cells.append(readInline(source, cell, cellMarkupOf(markup)));
    }
}

void addPiece(QList<Element>& elements, QStringView source, const Piece& piece, Markup markup)
{
    const Block& block = *piece.block;
    if (block.kind == Block::Kind::Table) {
        addRows(elements, source, block, markup);
    } else if (const auto bullet = piece.bullet(); bullet && piece.isParagraph()) {
        elements.append(
            {ElementKind::Entry, block.listDepth, {piece.text}, {*bullet, block.entryEnd}, boldStartOf(piece.text)});
    } else if (piece.isParagraph()) {
        // A further paragraph of a list entry is nested in it.
        elements.append({block.listDepth > 0 ? ElementKind::Entry : ElementKind::Paragraph,
                         block.listDepth > 0 ? block.listDepth + 1 : 0,
                         {piece.text},
                         piece.source,
                         boldStartOf(piece.text)});
    } else if (std::ranges::any_of(piece.source.of(source), [](QChar c) { return c.isLetterOrNumber(); })) {
        elements.append({.kind = ElementKind::Other, .source = piece.source});
    }
}

// The rule that stands before the heading, with the blank line after it; empty if there is none.
QString ruleBefore(const QString& source, const Element* heading)
{
    return heading && QStringView(source).first(heading->source.begin).trimmed().endsWith(u"\n\n---") ? u"---\n\n"_s
                                                                                                      : QString();
}

TextEdit sectionInsertion(const QString& source, const Element* before, const QString& section, const QString& rule)
{
    if (before)
        return TextEdit::insert(lineStartAt(source, before->source.begin), section + u"\n\n"_s + rule);
    return TextEdit::insert(trimmed({0, source.size()}, source).end, u"\n\n"_s + rule + section);
}

QString rowWith(const FrsSection& section, const Element& header, QString text)
{
    return u"| "_s + cellsOfNewRow(section, header, text.replace(u'|', u"\\|"_s)).join(u" | ") + u" |"_s;
}

// Outside code, the reviewer's words must not turn into markup, a mention or a reference.
QString escapedOutsideCode(const QString& text)
{
    static const QRegularExpression sign(uR"([*_<@#\\])"_s);
    QStringList parts = text.split(u'`');
    for (qsizetype i = 0; i < parts.size(); i += 2) {
        QString escaped;
        for (const QChar c : std::as_const(parts[i]))
            escaped += sign.match(c).hasMatch() ? u'\\' + QString(c) : QString(c);
        parts[i] = escaped;
    }
    return parts.join(u'`');
}

} // namespace

QList<Element> markdownElementsOf(QStringView source, Markup markup)
{
    static const Settings plain;
    const QList<Block> blocks = blocksAfterFrontMatter(source, markup);
    QList<Element> elements;
    for (const Section& section : outlineOf(source, blocks, markup, plain)) {
        if (const Piece& heading = section.heading; heading.block)
            elements.append({ElementKind::Heading, heading.block->level, {heading.text}, heading.source});
        for (const Piece& piece : section.pieces)
            addPiece(elements, source, piece, markup);
    }
    return elements;
}

QList<Element> MarkdownOutliner::elementsOf(const Document& document) const
{
    return markdownElementsOf(document.source().text(), Markup::Markdown);
}

QString MarkdownOutliner::headerOf(const Document& document) const
{
    // As lines, since a paragraph would run its labelled lines together.
    static const QRegularExpression firstSection(uR"((?m)^(#{2,6} |\W*1\. ))"_s);
    const QString& source = document.source().text();
    return source.left(source.indexOf(firstSection)).remove(u'*').normalized(QString::NormalizationForm_C);
}

TextEdits MarkdownOutliner::addSection(const Document& document, const Element* before, const Element* model,
                                       const QString& title, const QString& text) const
{
    const QString& source = document.source().text();
    const QString heading = model && model->kind != ElementKind::Heading
                                ? u"**%1**"_s.arg(title)
                                : QString(model ? model->level : 2, u'#') + u' ' + title;
    const QString section = heading + u"\n\n"_s + escapedOutsideCode(text);
    return {sectionInsertion(source, before, document.source().inOwnForm(section),
                             ruleBefore(source, before ? before : model))};
}

TextEdits MarkdownOutliner::moveSection(const Document& document, const FrsSection& section,
                                        const Element* before) const
{
    const QString& source = document.source().text();
    const QList<FrsSection>& all = frsOf(document)->sections;
    const qsizetype index = &section - all.constData();
    const qsizetype begin = lineStartAt(source, section.heading().source.begin);
    const bool isLast = index + 1 == all.size();
    const Element* next = isLast ? nullptr : &all[index + 1].heading();
    const qsizetype end = isLast ? trimmed({0, source.size()}, source).end : lineStartAt(source, next->source.begin);
    // Up to the next heading, so that a comment at its end goes along.
    QString text = trimmed({begin, end}, source).of(source).toString();
    if (!ruleBefore(source, next).isEmpty())
        text = text.chopped(3).trimmed();
    const qsizetype gap = isLast ? ruleBefore(source, &section.heading()).size() : 0;
    const Span removed{isLast ? trimmed({0, std::max<qsizetype>(0, begin - gap)}, source).end : begin, end};
    return {TextEdit::remove(removed),
            sectionInsertion(source, before, text, ruleBefore(source, before ? before : &section.heading()))};
}

TextEdits MarkdownOutliner::addParagraph(const Document& document, const Element& after, const QString& label,
                                         const QString& text) const
{
    const QString paragraph =
        label.isEmpty() ? text : u"**%1:**"_s.arg(label) + (text.isEmpty() ? QString() : u"\n- "_s + text);
    return {TextEdit::insert(lineEndAt(document.source().text(), after.source.end),
                             u"\n\n"_s + document.source().inOwnForm(paragraph))};
}

TextEdits MarkdownOutliner::replaceEntry(const Document& document, const Element& entry, const QString& text) const
{
    const QString& source = document.source().text();
    if (entry.kind != ElementKind::Entry && entry.kind != ElementKind::Row)
        return {};
    if (text.isEmpty() || entry.kind == ElementKind::Row)
        return {TextEdit::remove({lineStartAt(source, entry.source.begin) - 1, lineEndAt(source, entry.source.end)})};
    return {{{entry.cells.first().sourceSpan().begin, entry.source.end}, document.source().inOwnForm(text)}};
}

TextEdits MarkdownOutliner::addEntry(const Document& document, const FrsSection& section, const QString& text) const
{
    const QString& source = document.source().text();
    const QString entry = document.source().inOwnForm(escapedOutsideCode(text));
    const Element* last = nullptr;
    const Element* header = nullptr;
    for (const Element& element : section.body()) {
        header = element.kind == ElementKind::HeaderRow ? &element : header;
        if (element.kind == ElementKind::HeaderRow || element.kind == ElementKind::Row
            || (element.kind == ElementKind::Entry && element.level == 1)
            || (saysNone(element.text()) && element.level == 0))
            last = &element;
    }
    if (!last)
        return {TextEdit::insert(lineEndAt(source, section.elements.back().source.end), u"\n\n- "_s + entry)};
    const bool isRow = header && (last->kind == ElementKind::Row || last == header);
    const QString line = isRow ? rowWith(section, *header, entry) : nextListMark(last->source.of(source)) + entry;
    if (last->kind != ElementKind::HeaderRow && saysNone(last->text()))
        return {{last->source, line}};
    return {TextEdit::insert(lineEndAt(source, last->source.end),
                             u'\n' + continuationAt(source, last->source.begin) + line)};
}

} // namespace shallot
