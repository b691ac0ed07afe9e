#include "core/formats/markdown/outline.h"

#include "core/base/parallel.h"
#include "core/formats/common/inline_markup.h"
#include "core/formats/common/marker.h"
#include "core/formats/prose/own_series.h"
#include "core/formats/prose/section_tree.h"
#include "core/formats/prose/typed_headings.h"
#include "core/language/obligation.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// **ID: [** statement **]**
const QRegularExpression& bracketOpener()
{
    static const QRegularExpression pattern(uR"(\*\*\s*([A-Za-z][\w.-]*\d)\s*:?\s*\[\s*\*\*\s*)"_s);
    return pattern;
}

class PieceCutter {
public:
    PieceCutter(QStringView source, Markup markup, bool everyLine, const Lexicon& lexicon)
        : m_lexicon(lexicon), m_source(source), m_markup(markup), m_everyLine(everyLine)
    {
    }

    QList<Piece> cut(const Block& paragraph) const
    {
        QList<Piece> pieces;
        QList<Line> lines;
        for (const Line& line : cutAtBrackets(paragraph.lines)) {
            if (!lines.isEmpty() && startsPiece(line, lines.last()))
                pieces.append(pieceOf(paragraph, std::exchange(lines, {})));
            lines.append(line);
        }
        pieces.append(pieceOf(paragraph, lines));
        return pieces;
    }

private:
    QList<Line> cutAtBrackets(const QList<Line>& lines) const
    {
        QList<Line> cut;
        for (Line line : lines) {
            const qsizetype start = line.span.begin;
            const QString text = line.of(m_source).contains(u'[') ? line.of(m_source).toString() : QString();
            for (const auto& match : bracketOpener().globalMatch(text)) {
                if (match.capturedStart() > 0) {
                    cut.append({trimmed({line.span.begin, start + match.capturedStart()}, m_source)});
                    line.span.begin = start + match.capturedStart();
                }
            }
            cut.append(line);
        }
        return cut;
    }

    bool startsPiece(const Line& line, const Line& previous) const
    {
        static const QRegularExpression label(
            uR"(^(\*\*[^*]{1,60}(:\s*\[?\s*\*\*|\[\*\*|\*\*\s*:)|(Needs|Covers|Depends|Rationale|Status|Tags|Description|Statement|Priority|Title|U?ID):))"_s);
        static const QRegularExpression loneId(uR"(^`[\w.-]+~[\pL\w.~-]+`$)"_s);
        const QStringView before = previous.of(m_source);
        if (label.match(line.of(m_source).toString()).hasMatch() || loneId.match(before.toString()).hasMatch())
            return true;
        const MappedText text = readInline(m_source, line.span, m_markup);
        const auto lead = leadOf(text, false);
        const bool endsSentence = CharSet(u".!?다함것").contains(before.back());
        if (lead && lead->shape == IdShape::Lettered && (endsSentence || text.text().first(lead->rest).contains(u':')))
            return true;
        if (lead && lead->shape == IdShape::Number && lead->id.contains(u'.')
            && (endsSentence || previous.span.length() < 50))
            return true;
        if (m_everyLine)
            return endsSentence || !line.of(m_source).front().isLower();
        return m_markup == Markup::Plain && endsSentence && hasObligation(text, m_lexicon);
    }

    Piece pieceOf(const Block& block, QList<Line> lines) const
    {
        static const QRegularExpression bracketCloser(uR"(\s*(\*\*\s*)?\]\s*\*\*)"_s);
        Piece piece{.block = &block, .source = {lines.first().span.begin, lines.last().span.end}};
        const QStringView source = piece.source.of(m_source);
        const auto opener = source.contains(u'[') ? bracketOpener().match(lines.first().of(m_source).toString())
                                                  : QRegularExpressionMatch();
        if (!opener.hasMatch() || opener.capturedStart() > 0) {
            piece.text = readInline(m_source, lines, m_markup);
            piece.lead = leadOf(piece.text, false);
            return piece;
        }
        lines.first().span.begin += opener.capturedEnd();
        if (const auto closer = bracketCloser.match(source.toString(), opener.capturedEnd()); closer.hasMatch()) {
            piece.closer = {piece.source.begin + closer.capturedStart(), piece.source.begin + closer.capturedEnd()};
            while (lines.size() > 1 && lines.last().span.begin >= piece.closer.begin)
                lines.removeLast();
            lines.last().span.end = piece.closer.begin;
        }
        piece.text = readInline(m_source, withoutOuterBlanks(lines), m_markup);
        piece.lead = Lead{opener.captured(1), IdShape::Lettered, 0};
        return piece;
    }

    const Lexicon& m_lexicon;
    QStringView m_source;
    Markup m_markup;
    bool m_everyLine;
};

// A rule between sections belongs to neither.
bool isRuleBlock(const Block& block, QStringView source)
{
    return block.kind == Block::Kind::Other && block.source.of(source).count(u'-') == block.source.length();
}

QList<Piece> piecesOf(QStringView source, const QList<Block>& blocks, Markup markup, bool everyLine,
                      const Lexicon& lexicon)
{
    const PieceCutter cutter(source, markup, everyLine, lexicon);
    std::vector<QList<Piece>> cut(blocks.size());
    parallelForRuns(blocks.size(), 512, [&](qsizetype first, qsizetype end) {
        for (qsizetype i = first; i < end; ++i) {
            const Block& block = blocks[i];
            if (block.kind == Block::Kind::Paragraph && !block.lines.isEmpty()) {
                cut[i] = cutter.cut(block);
                continue;
            }
            Piece& piece = cut[i].emplace_back(Piece{&block, block.source});
            if (block.kind == Block::Kind::Heading) {
                piece.text = readInline(source, block.lines, markup);
                piece.lead = leadOf(piece.text, true);
                piece.headingLevel = block.level;
            }
        }
    });
    QList<Piece> pieces;
    pieces.reserve(blocks.size());
    for (QList<Piece>& ofBlock : cut)
        pieces += std::exchange(ofBlock, {});
    return pieces;
}

} // namespace

bool Piece::hasId() const
{
    if (!lead || lead->shape != IdShape::Number)
        return lead.has_value();
    // A year or a date opens a line of history.
    return lead->id.contains(u'.') ? lead->id.indexOf(u'.') < 4
                                   : lead->id.size() == 3 && lead->rest < text.text().size();
}

bool Piece::isWhollyMarked() const
{
    return std::ranges::any_of(text.marks(), [this](const MappedText::Mark& mark) {
        return !mark.isLiteral && mark.plain.begin == 0 && mark.plain.end + 1 >= text.text().size()
               && mark.open.length() == mark.close.length();
    });
}

QList<Section> outlineOf(QStringView source, const QList<Block>& blocks, Markup markup, const Settings& settings,
                         HeadingsRead headings)
{
    QList<Piece> pieces = piecesOf(source, blocks, markup, settings.config.everyLine, settings.lexicon());
    if (headings == HeadingsRead::TypedToo)
        findOwnSeries(pieces, settings.lexicon());
    if (headings == HeadingsRead::TypedToo && !settings.config.everyLine)
        findTypedHeadings(pieces, source, markup, settings.lexicon());
    QList<Section> sections{Section{}};
    for (Piece& piece : pieces) {
        const Block& block = *piece.block;
        const qsizetype end = piece.source.end;
        if (piece.isHeading())
            sections.append({.heading = std::move(piece)});
        else if (block.kind != Block::Kind::Comment)
            sections.last().pieces.append(std::move(piece));
        else if (block.source.of(source).contains(requirementComment) && !sections.last().pieces.isEmpty())
            sections.last().pieces.last().isMarked = true;
        if (!isRuleBlock(block, source))
            sections.last().end = end;
    }
    arrangeSections(sections, source, settings.lexicon());
    return sections;
}

MarkerSlot slotBelow(QStringView source, const Block& block, Markup markup)
{
    if (!block.takesComment)
        return {};
    if (markup == Markup::Rst)
        return {CommentStyle::Rst, MarkerSlot::Placement::BelowBlank, block.source.end,
                continuationAt(source, block.source.begin)};
    if (markup == Markup::AsciiDoc)
        return {CommentStyle::Slashes, MarkerSlot::Placement::Below, block.source.end};
    // Some renderers end a table only at a blank line; in a list one would spread the entries out.
    const bool needsBlank = block.kind == Block::Kind::Table && block.listDepth + block.quoteDepth == 0;
    const CommentStyle style = markup == Markup::Mdx ? CommentStyle::Jsx : CommentStyle::Html;
    return {markup == Markup::Plain ? CommentStyle::None : style,
            needsBlank ? MarkerSlot::Placement::BelowBlank : MarkerSlot::Placement::Below, block.source.end,
            block.listDepth + block.quoteDepth > 0 ? continuationAt(source, block.source.begin) : QString()};
}

std::optional<TextEdit> requirementMarkAt(QStringView source, const QList<Block>& blocks, Markup markup,
                                          qsizetype offset)
{
    for (const Block& block : blocks) {
        if (block.kind == Block::Kind::Paragraph && block.source.begin <= offset && offset <= block.source.end
            && block.takesComment)
            return commentInsertion(source, slotBelow(source, block, markup), requirementComment.toString());
    }
    return std::nullopt;
}

QString firstHeadingOf(QStringView source, const QList<Block>& blocks, Markup markup)
{
    const auto heading = std::ranges::find(blocks, Block::Kind::Heading, &Block::kind);
    return heading == blocks.end() ? QString() : readInline(source, heading->lines, markup).text();
}

} // namespace shallot
