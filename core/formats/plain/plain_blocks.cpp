#include "core/formats/plain/plain_blocks.h"

#include "core/formats/markdown/ids.h"
#include "core/formats/prose/subject.h"
#include "core/formats/prose/typed_lists.h"
#include "core/formats/prose/wording.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isPageFooter(QStringView line)
{
    static const QRegularExpression footer(uR"(\[Page [\divx]+\]$)"_s);
    return line.endsWith(u']') && line.right(16).toString().contains(footer);
}

// A sentence that a footer and the next header cut in two is whole again.
QList<Line> withoutPageBreaks(const QList<Line>& lines, QStringView source)
{
    QList<Line> kept;
    kept.reserve(lines.size());
    const auto afterBlanks = [&](qsizetype at) {
        while (at < lines.size() && lines[at].of(source).trimmed().isEmpty())
            ++at;
        return at;
    };
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (!isPageFooter(lines[at].of(source))) {
            kept << lines[at];
            continue;
        }
        const Line gap{{lines[at].span.begin, lines[at].span.begin}};
        at = afterBlanks(at + 1);
        // The parts of a running head stand far apart.
        if (at < lines.size() && lines[at].of(source).contains(u"   "))
            at = afterBlanks(at + 1);
        while (!kept.isEmpty() && kept.last().isBlank())
            kept.removeLast();
        const bool goesOn = at < lines.size() && !kept.isEmpty() && lines[at].column > 0 && kept.last().column > 0
                            && !QStringView(u".:!?").contains(kept.last().of(source).back());
        if (!goesOn)
            kept << gap;
        --at;
    }
    return kept;
}

// The column at which the author wraps lines; 0 if each line is a paragraph.
qsizetype wrappingColumnOf(const QList<Line>& lines, QStringView source)
{
    constexpr qsizetype narrowest = 55;
    QList<qsizetype> wrapped;
    qsizetype whole = 0;
    for (qsizetype at = 0; at + 1 < lines.size(); ++at) {
        const QStringView text = lines[at].of(source);
        const qsizetype width = lines[at].column + text.size();
        if (width >= narrowest && !lines[at + 1].isBlank()
            && (lines[at + 1].of(source).front().isLower() || breaksOff(text)))
            wrapped << width;
        else
            whole += int{width >= narrowest};
    }
    std::ranges::sort(wrapped);
    return wrapped.size() * 4 > whole ? wrapped[wrapped.size() / 2] : 0;
}

// Notes with neither marks nor full stops, whose structure is all in their indentation.
bool isIndentedOutline(const QList<Line>& lines, QStringView source)
{
    qsizetype all = 0;
    qsizetype indented = 0;
    qsizetype punctuated = 0;
    for (const Line& line : lines) {
        all += int{!line.isBlank()};
        indented += int{!line.isBlank() && line.column > 0 && line.of(source).front().isLetter()};
        punctuated += int{line.of(source).endsWith(u'.') || breaksOff(line.of(source))};
    }
    return all > 8 && indented * 2 > all && punctuated * 8 < all;
}

class PlainCutter {
public:
    PlainCutter(QStringView source, const QList<Line>& lines)
        : m_source(source), m_wrappingColumn(wrappingColumnOf(lines, source)),
          m_isOutline(isIndentedOutline(lines, source))
    {
    }

    void add(const Block& block)
    {
        if (block.kind != Block::Kind::Paragraph) {
            m_nesting.leave();
            addOther(block);
            return;
        }
        for (const Line& line : block.lines) {
            const bool isFirst = &line == &block.lines.first();
            if (isFirst || m_isOutline || startsAnew(line, m_blocks.last()))
                open(block, line, isFirst);
            else
                m_blocks.last().lines << line;
            m_blocks.last().source.end = line.span.end;
            m_blocks.last().entryEnd = std::max(m_blocks.last().entryEnd, line.span.end);
        }
    }

    QList<Block> blocks() const { return m_blocks; }

private:
    // A rule may close a section as well as underline a title, and only the last line above it can be one.
    void addOther(Block block)
    {
        if (block.kind != Block::Kind::Heading || block.lines.isEmpty()) {
            m_blocks << block;
            return;
        }
        const QString last = block.lines.last().of(m_source).toString();
        const bool isTitle =
            m_source[block.source.begin] == u'#' || readsAsTitle(last.sliced(leadingNumberOf(last).size()));
        Block above = block;
        above.kind = Block::Kind::Paragraph;
        above.lines.resize(block.lines.size() - int{isTitle});
        add(above);
        block.lines = {block.lines.last()};
        block.source.begin = above.lines.isEmpty() ? block.source.begin : block.lines.first().span.begin;
        if (isTitle)
            m_blocks << block;
    }

    bool startsAnew(const Line& line, const Block& open) const
    {
        const Line& previous = open.lines.last();
        const QStringView text = line.of(m_source);
        const QStringView before = previous.of(m_source);
        const qsizetype width = previous.column + before.size() + text.left(text.indexOf(u' ')).size();
        const bool isFull = m_wrappingColumn > 0 && width >= m_wrappingColumn - 4;
        if (typedMarkLength(text) > 0 && (!text.startsWith(u"다.") || closesAsSentence(before.toString()) || !isFull))
            return true;
        if (text.front().isLower() || text.front() == u'(' || breaksOff(before))
            return false;
        const bool hangs = open.bullet && line.column > previous.column - int{open.lines.size() > 1} - 1;
        return (!isFull && !hangs)
               || (leadingNumberOf(text.toString()).contains(u'.') && (closesAsSentence(before.toString()) || !isFull));
    }

    void open(const Block& from, Line line, bool isFirst)
    {
        Block block{.quoteDepth = from.quoteDepth, .runsOn = !isFirst};
        block.bullet = isFirst ? from.bullet : std::nullopt;
        block.entryEnd = block.bullet ? from.entryEnd : 0;
        if (const qsizetype mark = block.bullet ? 0 : typedMarkLength(line.of(m_source)); mark > 0) {
            block.bullet = line.span.begin;
            line = advanced(line, mark, m_source, markdownTabWidth);
        } else if (m_isOutline && line.column > 0 && !block.bullet) {
            block.bullet = line.span.begin;
        }
        if (block.bullet) {
            const Span mark{*block.bullet, line.span.begin};
            block.listDepth = m_nesting.depthOf(mark.of(m_source), line.column - static_cast<int>(mark.length()));
            m_entryColumn = line.column;
            m_depth = block.listDepth;
        } else if (m_depth > 0 && line.column >= m_entryColumn) {
            block.listDepth = m_depth;
        } else {
            m_nesting.leave();
            m_depth = 0;
        }
        block.lines = {line};
        block.source = line.span;
        m_blocks << block;
    }

    QStringView m_source;
    qsizetype m_wrappingColumn;
    bool m_isOutline;
    QList<Block> m_blocks;
    TypedNesting m_nesting;
    int m_entryColumn = 0;
    int m_depth = 0;
};

} // namespace

QList<Block> plainBlocksOf(QStringView source)
{
    const QList<Line> lines = withoutPageBreaks(splitLines(source, markdownTabWidth), source);
    PlainCutter cutter(source, lines);
    for (const Block& block : readBlocks(source, lines, 0, Markup::Plain))
        cutter.add(block);
    return cutter.blocks();
}

bool crossesPageBreak(QStringView text)
{
    return text.contains(u"[Page ") && std::ranges::any_of(text.split(u'\n'), isPageFooter);
}

} // namespace shallot
