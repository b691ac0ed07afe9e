#include "core/formats/markdown/outline.h"

#include "core/base/parallel.h"
#include "core/formats/common/inline_markup.h"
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
    PieceCutter(QStringView source, Markup markup, bool everyLine)
        : m_source(source), m_markup(markup), m_everyLine(everyLine)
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
            uR"(^(\*\*[^*]{1,60}(:\s*\[?\s*\*\*|\[\*\*|\*\*\s*:)|(Needs|Covers|Depends|Rationale|Status|Tags):))"_s);
        static const QRegularExpression loneId(uR"(^`[\w.-]+~[\w.~-]+`$)"_s);
        const QStringView before = previous.of(m_source);
        if (label.match(line.of(m_source).toString()).hasMatch() || loneId.match(before.toString()).hasMatch())
            return true;
        const MappedText text = readInline(m_source, line.span, m_markup);
        const auto lead = leadOf(text, false);
        const bool endsSentence = CharSet(u".!?다함것").contains(before.back());
        if (lead && lead->shape == IdShape::Lettered && (endsSentence || text.text().first(lead->rest).contains(u':')))
            return true;
        if (m_everyLine)
            return endsSentence || !line.of(m_source).front().isLower();
        return m_markup == Markup::Plain && endsSentence && hasObligation(text);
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

    QStringView m_source;
    Markup m_markup;
    bool m_everyLine;
};

void classify(Section& section, const Section* parent, bool opensDocument, const Lexicon& lexicon)
{
    static const WordList asides{"aside-headings"};
    static const WordList requirementWords{"requirement-words"};
    const QString& title = section.heading.text.text();
    const bool namesRequirements = lexicon.mentions(requirementWords, title);
    // A long heading names a feature, such as "Export of the change history".
    const bool namesAside = title.count(u' ') < 4 && lexicon.mentions(asides, title) && !opensDocument;
    const bool isTrace = title.contains(u"tracea", Qt::CaseInsensitive) || title.contains(u"추적");
    section.isAside = namesAside ? !namesRequirements || isTrace : parent && parent->isAside && !namesRequirements;
    section.isAboutRequirements = namesRequirements || (parent && parent->isAboutRequirements);
    section.isInRequirementsChapter =
        namesRequirements || (parent && parent->isInRequirementsChapter && parent->heading.block->level > 1);
}

} // namespace

QList<Section> outlineOf(QStringView source, const QList<Block>& blocks, Markup markup, const Settings& settings)
{
    const PieceCutter cutter(source, markup, settings.config.everyLine);
    std::vector<QList<Piece>> pieces(blocks.size());
    parallelForRuns(blocks.size(), 512, [&](qsizetype first, qsizetype end) {
        for (qsizetype i = first; i < end; ++i) {
            if (blocks[i].kind == Block::Kind::Paragraph)
                pieces[i] = cutter.cut(blocks[i]);
        }
    });
    QList<Section> sections{Section{}};
    QList<qsizetype> open;
    for (const Block& block : blocks) {
        if (block.kind == Block::Kind::Heading) {
            while (!open.isEmpty() && sections[open.last()].heading.block->level >= block.level)
                open.removeLast();
            Section section{.heading = {&block, block.source, readInline(source, block.lines, markup)}};
            classify(section, open.isEmpty() ? nullptr : &sections[open.last()], &block == &blocks.first(),
                     settings.lexicon());
            open.append(sections.size());
            sections.append(section);
        } else if (block.kind == Block::Kind::Paragraph) {
            sections.last().pieces += std::exchange(pieces[&block - blocks.constData()], {});
        } else if (block.kind != Block::Kind::Comment) {
            sections.last().pieces.append({&block, block.source});
        } else if (block.source.of(source).contains(requirementComment) && !sections.last().pieces.isEmpty()) {
            sections.last().pieces.last().isMarked = true;
        }
        // A rule between sections belongs to neither.
        if (block.kind != Block::Kind::Other || block.source.of(source).count(u'-') != block.source.length()) {
            for (const qsizetype index : std::as_const(open))
                sections[index].end = block.source.end;
        }
    }
    return sections;
}

MarkerSlot slotBelow(QStringView source, const Block& block, Markup markup)
{
    // Some renderers end a table only at a blank line; in a list one would spread the entries out.
    const bool needsBlank = block.kind == Block::Kind::Table && block.listDepth + block.quoteDepth == 0;
    return {markup == Markup::Plain ? CommentStyle::None : CommentStyle::Html,
            needsBlank ? MarkerSlot::Placement::BelowBlank : MarkerSlot::Placement::Below, block.source.end,
            block.listDepth + block.quoteDepth > 0 ? continuationAt(source, block.source.begin) : QString()};
}

} // namespace shallot
