#include "core/formats/common/typed_text.h"

#include "core/formats/common/inline_markup.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Code, tables and directives within a value. Their lines are no sentences, and a fix must not touch or flow them.
class LiteralBlocks {
public:
    LiteralBlocks(QStringView source, Markup markup) : m_source(source), m_markup(markup) {}

    // Asked of each paragraph in turn.
    bool takes(Span paragraph)
    {
        const QStringView text = paragraph.of(m_source);
        if (m_markup == Markup::Markdown) {
            const qsizetype fences = text.count(u"```");
            const bool wasFenced = std::exchange(m_isFenced, m_isFenced != (fences % 2 == 1));
            return wasFenced || text.startsWith(u"```") || text.startsWith(u'|');
        }
        const qsizetype column = paragraph.begin - lineStartAt(m_source, paragraph.begin);
        if (m_markup != Markup::Rst || (m_blockColumn >= 0 && column > m_blockColumn))
            return m_markup == Markup::Rst;
        const bool isDirective = text.startsWith(u".. ");
        m_blockColumn = isDirective || text.endsWith(u"::") ? column : -1;
        return isDirective || text.startsWith(u"+-") || text.startsWith(u"==");
    }

private:
    QStringView m_source;
    Markup m_markup;
    bool m_isFenced = false;
    qsizetype m_blockColumn = -1; // of the paragraph whose block may go on
};

} // namespace

qsizetype bulletLengthIn(QStringView text)
{
    static const QRegularExpression mark(
        uR"(^(?:[•○◦■□●⚪❍❏◯◎◇◆▪▶▷►‣∙∘‧·－①-⑳\x{E000}-\x{F8FF}]\s*|(?:[-–*ㅇo]|\(?(?:\d{1,2}|[ivx]{2,4}|[a-z가나다라마바사아자차카타파하])[.)])\s+)(?=\S))"_s);
    return mark.match(text.left(12).toString()).capturedLength();
}

MappedText readValueLines(QStringView source, Span value, Markup markup)
{
    MappedText text;
    QList<Line> lines;
    qsizetype done = value.begin;
    LiteralBlocks blocks(source, markup);
    const auto endParagraph = [&] {
        if (lines.isEmpty())
            return;
        const QList<Line> paragraphLines = std::exchange(lines, {});
        const Span span{paragraphLines.first().span.begin, paragraphLines.last().span.end};
        const bool isLiteral = blocks.takes(span);
        MappedText paragraph = readInline(source, paragraphLines, isLiteral ? Markup::Plain : markup);
        if (isLiteral)
            paragraph.addMark({{0, paragraph.text().size()}, {span.begin, span.begin}, {span.end, span.end}, true});
        const bool isBareBullet = paragraph.text().size() == bulletLengthIn(span.of(source)) - 1;
        if (paragraph.isEmpty() || (isBareBullet && holdsStruckText(span.of(source), markup)))
            return;
        if (!text.isEmpty())
            text.append(u"\n", {done, span.begin}, MappedText::RunKind::Break);
        text.append(paragraph);
        done = span.end;
    };
    for (qsizetype at = value.begin; at < value.end;) {
        const qsizetype end = lineEndAt(source.first(value.end), at);
        const Span line = trimmed({at, end}, source);
        if (line.isEmpty() || bulletLengthIn(line.of(source)) > 0)
            endParagraph();
        if (!line.isEmpty())
            lines.append({line});
        at = end + 1;
    }
    endParagraph();
    return text;
}

} // namespace shallot
