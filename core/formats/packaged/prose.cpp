#include "core/formats/packaged/prose.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/markdown/house_styles.h"
#include "core/formats/markdown/ids.h"
#include "core/formats/prose/subject.h"
#include "core/formats/prose/typed_lists.h"
#include "core/formats/prose/wording.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// 0 for a paragraph.
int headingLevelIn(int styleLevel, bool isBold, const MappedText& words, const Lexicon& lexicon)
{
    constexpr qsizetype longestBoldHeading = 80;
    const QString& text = words.text();
    if (isCaption(text))
        return 0;
    // An author may put a whole requirement into a heading style, for the sake of its number.
    if (styleLevel > 0)
        return closesAsSentence(text)
                       && (hasObligation(words, lexicon) || (wordCountOf(text) > 4 && tellsBehaviour(text)))
                   ? 0
                   : styleLevel;
    const bool isSentence = text.endsWith(u'.') || (closesAsSentence(text) && wordCountOf(text) > 2);
    return isBold && text.size() < longestBoldHeading && !isSentence && !hasObligation(words, lexicon)
               ? typedHeadingLevel
               : 0;
}

// Authors break a line where they mean a new paragraph: before a list mark or a number, and after a title.
QList<QList<Line>> partsOf(QStringView source, Span paragraph)
{
    QList<QList<Line>> parts;
    bool followsTitle = false;
    for (qsizetype at = paragraph.begin; at < paragraph.end;) {
        const qsizetype end = lineEndAt(source.first(paragraph.end), at);
        const Span line = trimmed({at, end}, source);
        at = end + 1;
        if (line.isEmpty())
            continue;
        const QString text = line.of(source).toString();
        const bool isNumbered = leadingNumberOf(text).contains(u'.');
        if (parts.isEmpty() || isNumbered || (followsTitle && !text.front().isLower()) || typedMarkLength(text) > 0)
            parts.emplace_back();
        parts.last().append({line});
        followsTitle = isNumbered && at < paragraph.end && readsAsTitle(text);
    }
    return parts;
}

void addBlocks(QList<Block>& blocks, const Rendered& rendered, qsizetype index, TypedNesting& nesting,
               const Lexicon& lexicon)
{
    const Paragraph& paragraph = rendered.content.paragraphs[index];
    const GridText& gridText = rendered.texts[index];
    const qsizetype labelBegin = gridText.source.begin - paragraph.label.size() - 1;
    const QList<QList<Line>> parts = partsOf(rendered.source, gridText.source);
    for (const QList<Line>& lines : parts) {
        const bool isFirst = &lines == &parts.first();
        Block block{.lines = lines, .source = {lines.first().span.begin, lines.last().span.end}};
        const QStringView text = block.source.of(rendered.source);
        const bool isBold = paragraph.boldEnd > 0
                            && gridText.source.begin + paragraph.boldEnd >= block.source.end - int{text.endsWith(u':')};
        block.level = headingLevelIn(
            isFirst ? paragraph.heading : 0, isBold,
            parts.size() == 1 ? gridText.text : readInline(rendered.source, lines, Markup::Plain), lexicon);
        block.kind = block.level > 0 ? Block::Kind::Heading : Block::Kind::Paragraph;
        if (isFirst && namesParagraph(paragraph.label)) {
            block.source.begin = labelBegin;
        } else if (block.level > 0) {
            block.bullet = paragraph.label.isEmpty() || !isFirst ? std::nullopt : std::optional(labelBegin);
        } else if (const qsizetype typed = typedMarkLength(text); typed > 0 || (isFirst && gridText.bullet)) {
            block.bullet = typed > 0 ? block.source.begin : gridText.bullet;
            block.listDepth = nesting.depthOf(typed > 0 ? text.first(typed) : QStringView(paragraph.label),
                                              std::max(paragraph.listDepth, 1));
            block.source.begin += typed;
            block.entryEnd = block.source.end;
        }
        if (block.listDepth == 0)
            nesting.leave();
        block.lines.first().span.begin = block.source.begin;
        blocks << block;
    }
}

} // namespace

bool namesParagraph(const QString& label)
{
    static const QRegularExpression name(uR"(^\[?([A-Za-z][\w.-]*\d|\d+(\.\d+)+)\]?[.:]?$)"_s);
    return name.match(label).hasMatch();
}

QList<Item> requirementsInProse(Document& document, const Rendered& rendered, const Settings& settings)
{
    QList<Block> blocks;
    TypedNesting nesting;
    for (qsizetype i = 0; i < rendered.texts.size(); ++i) {
        const GridText& gridText = rendered.texts[i];
        if (!rendered.content.paragraphs[i].isInTable) {
            addBlocks(blocks, rendered, i, nesting, settings.lexicon());
        } else if (!blocks.isEmpty() && blocks.last().isReadTable) {
            blocks.last().source.end = gridText.source.end;
        } else {
            blocks.append({.kind = Block::Kind::Other, .source = gridText.source, .isReadTable = true});
        }
    }
    return findRequirements(document, blocks, Markup::Plain, settings);
}

} // namespace shallot
