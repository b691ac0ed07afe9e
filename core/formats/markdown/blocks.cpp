#include "core/formats/markdown/blocks.h"

#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using BlockKind = Block::Kind;

qsizetype leadingRun(QStringView text)
{
    return std::ranges::find_if(text, [&](QChar c) { return c != text.front(); }) - text.begin();
}

bool consistsOf(QStringView text, QStringView allowed)
{
    return std::ranges::all_of(text, [allowed](QChar c) { return allowed.contains(c); });
}

bool isRule(QStringView text)
{
    const std::array<QChar, 3> allowed{text.front(), u' ', u'\t'};
    return CharSet(u"-*_").contains(text.front()) && consistsOf(text, allowed) && text.count(text.front()) >= 3;
}

qsizetype bulletMarkLength(QStringView text)
{
    qsizetype length = 0;
    while (length < std::min<qsizetype>(text.size(), 9) && text[length].isDigit())
        ++length;
    const QStringView marks = length == 0 ? QStringView(u"-*+") : QStringView(u".)");
    if (length == text.size() || !marks.contains(text[length]))
        return 0;
    return ++length == text.size() || text[length].isSpace() ? length : 0;
}

// What ends the HTML block that the text opens: a string, or a blank line if that is empty.
std::optional<QString> htmlCloser(QStringView text)
{
    static const QRegularExpression raw(uR"((?i)^<(pre|script|style)\b)"_s);
    static const QRegularExpression block(
        uR"((?i)^</?(details|div|dl|figure|h[1-6]|ol|p|section|summary|table|tbody|td|th|tr|ul)(\s[^>]*>|>\s*(<|$)))"_s);
    if (!text.startsWith(u'<'))
        return std::nullopt;
    if (text.startsWith(u"<!--"))
        return u"-->"_s;
    if (const auto match = raw.match(text.toString()); match.hasMatch())
        return u"</"_s + match.captured(1);
    return block.match(text.toString()).hasMatch() ? std::optional(QString()) : std::nullopt;
}

// The same for what MDX adds and shows no words of: imports, comments, lines of tags, and the colons round a note.
std::optional<QString> jsxCloser(QStringView text, bool mayImport)
{
    static const QRegularExpression tags(
        uR"re(^(?:(?:</?[A-Z][\w.]*(?:[^<>{}"]|"[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})*>|</?>)\s*)+$)re"_s);
    static const QRegularExpression openTag(uR"(^<[A-Z][\w.]*(?:\s[^<>]*)?$)"_s);
    if (mayImport && (text.startsWith(u"import ") || text.startsWith(u"export ")))
        return QString();
    if (text.startsWith(u"{/*") && (text.endsWith(u"*/}") || !text.contains(u"*/")))
        return u"*/"_s;
    if (text.startsWith(u":::"))
        return u":::"_s;
    const QString line = text.startsWith(u'<') ? text.toString() : QString();
    return line.contains(tags) || line.contains(openTag) ? std::optional(u">"_s) : std::nullopt;
}

// CommonMark's line-by-line method: match the open containers, open new ones, then add to a leaf.
class BlockReader {
public:
    BlockReader(QStringView source, int margin, Markup markup)
        : m_source(source), m_base(margin), m_isPlain(markup == Markup::Plain), m_isMdx(markup == Markup::Mdx)
    {
    }

    QList<Block> read(Lines lines)
    {
        for (const Line& line : lines) {
            m_line = line;
            if (!m_isPlain && text().startsWith(u'<') && !isOpen(BlockKind::Fence))
                m_isInDetails = (m_isInDetails || text().contains(u"<details")) && !text().contains(u"</details");
            m_margin = m_base;
            readLine();
            for (const Container& container : std::as_const(m_containers)) {
                if (!line.isBlank() && container.firstBlock >= 0)
                    m_blocks[container.firstBlock].entryEnd = line.span.end;
            }
        }
        return std::move(m_blocks);
    }

private:
    struct Container {
        bool isQuote = false;
        int width = 0; // of a list entry's indentation
        qsizetype mark = 0;
        qsizetype firstBlock = -1;
        bool isAdmonition = false;
    };

    QStringView text() const { return m_line.of(m_source); }
    bool isIndented() const { return !m_isPlain && !m_isMdx && m_line.column - m_margin >= 4; }
    bool isOpen(BlockKind kind) const { return m_isOpen && m_blocks.last().kind == kind; }

    void readLine()
    {
        if (!m_line.isBlank() && m_line.column < m_foldedMargin)
            m_foldedMargin = 0;
        m_margin = std::max(m_margin, m_foldedMargin);
        qsizetype matched = 0;
        while (matched < m_containers.size() && continues(m_containers[matched]))
            ++matched;
        const bool allMatched = matched == m_containers.size();
        if (matched == 0 && opensIndentedList()) {
            m_foldedMargin = m_line.column;
            close(0);
        }
        m_margin = matched == 0 && m_foldedMargin > 0 ? m_foldedMargin : m_margin;
        if (allMatched && (continueFence() || continueHtml() || continueParagraphAsOther()))
            return;
        if (m_line.isBlank()) {
            close(matched);
            return;
        }
        const bool isLazy = isOpen(BlockKind::Paragraph) && (isIndented() || !startsBlock(allMatched));
        if (isLazy || (allMatched && isOpen(BlockKind::Table) && !isIndented() && !startsBlock(false))) {
            extend();
            return;
        }
        close(matched);
        openContainers();
        if (!m_line.isBlank())
            openLeaf();
    }

    // Inside <details> authors indent as in HTML, and mean no code by it.
    bool opensIndentedList() const
    {
        return m_isInDetails && m_foldedMargin == 0 && !m_line.isBlank() && isIndented() && !isOpen(BlockKind::Fence)
               && bulletMarkLength(text()) > 0;
    }

    // MkDocs: !!! requirement "FAN-1", with the text indented under it.
    bool openAdmonition()
    {
        static const QRegularExpression opener(
            uR"re(^(?:!!!|\?\?\?\+?) +(?:((?i)req(?:uirement)?|spec|요구사항)|[\w-]+)(?: [\w ]*"(.*)")?$)re"_s);
        static const QRegularExpression id(uR"(^\[?[A-Z][A-Z_-]*[-_]\d)"_s);
        if (m_isPlain || !CharSet(u"!?").contains(text().front()))
            return false;
        const auto match = opener.match(text().toString());
        if (match.capturedLength(1) == 0 && !match.captured(2).contains(id))
            return false;
        Block& heading = open(BlockKind::Heading, m_line);
        const int title = match.capturedLength(2) > 0 ? 2 : 1;
        heading.lines.first().span = {m_line.span.begin + match.capturedStart(title),
                                      m_line.span.begin + match.capturedEnd(title)};
        heading.level = typedHeadingLevel - 1;
        heading.isDeclared = match.capturedLength(1) > 0;
        m_containers.append({.isQuote = true, .width = markdownTabWidth, .isAdmonition = true});
        return true;
    }

    bool takeQuoteMark()
    {
        if (m_line.isBlank() || isIndented() || text().front() != u'>')
            return false;
        m_margin = m_line.column + (text().size() > 1 && text()[1].isSpace() ? 2 : 1);
        m_line = advanced(m_line, 1, m_source, markdownTabWidth);
        return true;
    }

    bool continues(const Container& container)
    {
        if (container.isQuote && !container.isAdmonition)
            return takeQuoteMark();
        if (!m_line.isBlank() && m_line.column < m_margin + container.width)
            return false;
        m_margin += container.width;
        return true;
    }

    bool startsBlock(bool interruptsParagraph) const
    {
        const QStringView line = text();
        const qsizetype mark = bulletMarkLength(line);
        const bool mayStartList = !interruptsParagraph || m_isPlain
                                  || (mark < line.size() && (mark == 1 || (mark == 2 && line.front() == u'1')));
        return line.front() == u'>' || (mark > 0 && mayStartList) || headingLevel() > 0 || isRule(line)
               || (!m_isPlain && (fenceLength(line) > 0 || htmlCloser(line) || line.startsWith(u"% shallot:")))
               || (m_isMdx && jsxCloser(line, false));
    }

    int headingLevel() const
    {
        const qsizetype run = text().front() == u'#' ? leadingRun(text()) : 0;
        return run <= 6 && (run == text().size() || text()[run].isSpace()) ? static_cast<int>(run) : 0;
    }

    void close(qsizetype containers)
    {
        m_containers.resize(containers);
        m_isOpen = false;
        m_htmlCloser.reset();
    }

    void extend()
    {
        m_blocks.last().lines.append(m_line);
        m_blocks.last().source.end = m_line.isBlank() ? m_blocks.last().source.end : m_line.span.end;
    }

    bool continueFence()
    {
        if (!isOpen(BlockKind::Fence))
            return false;
        const QStringView opener = m_blocks.last().opener.of(m_source);
        if (!m_line.isBlank() && !isIndented() && text().size() >= leadingRun(opener)
            && consistsOf(text(), opener.first(1))) {
            m_blocks.last().closer = m_line;
            m_blocks.last().source.end = m_line.span.end;
            m_isOpen = false;
        } else {
            extend();
        }
        return true;
    }

    bool continueHtml()
    {
        if (!m_htmlCloser)
            return false;
        extend();
        if (m_htmlCloser->isEmpty() ? m_line.isBlank() : text().contains(*m_htmlCloser))
            close(m_containers.size());
        return true;
    }

    // An underline makes a heading of the open paragraph, and a delimiter row a table of its last line.
    bool continueParagraphAsOther()
    {
        if (!isOpen(BlockKind::Paragraph) || m_line.isBlank() || isIndented())
            return false;
        Block& paragraph = m_blocks.last();
        if (consistsOf(text(), u"=") || consistsOf(text(), u"-")) {
            paragraph.kind = BlockKind::Heading;
            paragraph.level = text().front() == u'=' ? 1 : 2;
            paragraph.source.end = m_line.span.end;
            m_isOpen = false;
            return true;
        }
        const Line header = paragraph.lines.last();
        if (!text().contains(u'|') || !text().contains(u'-') || !consistsOf(text(), u"|-: \t")
            || cellsOf(m_source, header.span).size() != cellsOf(m_source, m_line.span).size())
            return false;
        if (paragraph.lines.size() > 1) {
            paragraph.lines.removeLast();
            paragraph.source.end = paragraph.lines.last().span.end;
            open(BlockKind::Table, header);
        }
        m_blocks.last().kind = BlockKind::Table;
        extend();
        return true;
    }

    void openContainers()
    {
        while (!m_line.isBlank() && !isIndented() && m_containers.size() < deepestNesting) {
            const qsizetype mark = isRule(text()) ? 0 : bulletMarkLength(text());
            if (takeQuoteMark()) {
                m_containers.append(Container{.isQuote = true});
            } else if (mark > 0) {
                const Line content = advanced(m_line, mark, m_source, markdownTabWidth);
                const int afterMark = m_line.column + static_cast<int>(mark) + 1;
                const int column = content.isBlank() || content.column > afterMark + 3 ? afterMark : content.column;
                m_containers.append(Container{.width = column - m_margin, .mark = m_line.span.begin});
                m_margin = column;
                m_line = content;
            } else {
                return;
            }
        }
    }

    Block& open(BlockKind kind, const Line& line)
    {
        Block block{.kind = kind, .lines = {line}, .source = line.span, .takesComment = m_foldedMargin == 0};
        block.quoteDepth = int{!m_namedCloser.isEmpty()};
        for (const Container& container : std::as_const(m_containers))
            ++(container.isQuote ? block.quoteDepth : block.listDepth);
        for (Container& container : m_containers) {
            if (!container.isQuote && container.firstBlock < 0) {
                container.firstBlock = m_blocks.size();
                block.bullet = container.mark;
            }
        }
        m_blocks.append(std::move(block));
        return m_blocks.last();
    }

    // <Requirement id="FAN-1"> names what it holds, as a heading would.
    void openJsx(const QString& closer)
    {
        static const QRegularExpression named(
            uR"(^<(?:(Req|Spec)|[A-Z])[^<>]*\bid=["'](?(1)|(?=[A-Z][A-Z_-]*[-_]\d))([\w.-]+))"_s);
        const auto match = named.match(text().toString());
        const bool holdsWords = match.hasMatch() && !text().endsWith(u"/>");
        Block& block = open(holdsWords ? BlockKind::Heading : BlockKind::Comment, m_line);
        if (holdsWords) {
            block.lines.first().span = {m_line.span.begin + match.capturedStart(2),
                                        m_line.span.begin + match.capturedEnd(2)};
            block.level = typedHeadingLevel - 1;
            block.isDeclared = match.capturedLength(1) > 0;
            block.takesComment = false;
            m_namedCloser = u"</"_s + text().sliced(1, text().indexOf(u' ') - 1).toString();
        } else if (!m_namedCloser.isEmpty() && text().startsWith(m_namedCloser)) {
            m_namedCloser.clear();
        }
        if (closer.isEmpty() || !text().contains(closer)) {
            if (holdsWords)
                open(BlockKind::Comment, {{m_line.span.end, m_line.span.end}});
            m_htmlCloser = closer;
        }
    }

    void openLeaf()
    {
        const QStringView line = text();
        if (!isIndented() && openAdmonition())
            return;
        if (isIndented() || isRule(line)) {
            open(BlockKind::Other, m_line);
        } else if (const int level = headingLevel(); level > 0) {
            Block& heading = open(BlockKind::Heading, m_line);
            heading.level = level;
            Span title = advanced(m_line, level, m_source, markdownTabWidth).span;
            const qsizetype lastSpace = title.of(m_source).lastIndexOf(u' ');
            if (lastSpace > 0 && consistsOf(title.of(m_source).sliced(lastSpace + 1), u"#"))
                title = trimmed({title.begin, title.begin + lastSpace}, m_source);
            heading.lines.first().span = title;
        } else if (!m_isPlain && fenceLength(line) > 0) {
            Block& fence = open(BlockKind::Fence, m_line);
            fence.opener = fence.lines.takeFirst();
            m_isOpen = true;
        } else if (const auto end = m_isMdx ? jsxCloser(line, m_line.column == 0) : std::nullopt) {
            openJsx(*end);
        } else if (const auto closer = m_isPlain ? std::nullopt : htmlCloser(line)) {
            open(line.startsWith(u"<!--") ? BlockKind::Comment : BlockKind::Other, m_line);
            if (closer->isEmpty() || !line.contains(*closer))
                m_htmlCloser = closer;
        } else if (!m_isPlain && !m_isMdx && line.front() == u'%') {
            open(BlockKind::Comment, m_line);
        } else {
            open(BlockKind::Paragraph, m_line);
            m_isOpen = true;
        }
    }

    QStringView m_source;
    int m_base;
    bool m_isPlain;
    bool m_isMdx;
    QList<Block> m_blocks;
    QList<Container> m_containers;
    bool m_isOpen = false; // the last block takes further lines
    std::optional<QString> m_htmlCloser;
    QString m_namedCloser; // of the open component that is a requirement
    Line m_line;
    int m_margin = 0;
    bool m_isInDetails = false;
    int m_foldedMargin = 0; // of the list that is indented there
};

} // namespace

qsizetype fenceLength(QStringView text)
{
    if (text.isEmpty() || !CharSet(u"`~:").contains(text.front()))
        return 0;
    const qsizetype run = leadingRun(text);
    const QStringView info = text.sliced(run).trimmed();
    // Other dialects use colons too, and may leave them unclosed.
    const bool isValid = text.front() == u':' ? info.startsWith(u'{') : text.front() == u'~' || !info.contains(u'`');
    return run >= 3 && isValid ? run : 0;
}

QList<Block> blocksAfterFrontMatter(QStringView source, Markup markup)
{
    const QList<Line> all = splitLines(source, markdownTabWidth);
    Lines lines = all;
    const auto isDashes = [&](const Line& line) { return line.of(source) == u"---"; };
    if (lines.size() > 2 && isDashes(lines[0]) && lines[1].of(source).contains(u':')) {
        if (const auto end = std::find_if(lines.begin() + 1, lines.end(), isDashes); end != lines.end())
            lines = Lines(end + 1, lines.end());
    }
    return readBlocks(source, lines, 0, markup);
}

QList<Span> cellsOf(QStringView source, Span row)
{
    QList<Span> cells;
    qsizetype start = row.begin + (source[row.begin] == u'|' ? 1 : 0);
    for (qsizetype at = start; at < row.end; ++at) {
        if (source[at] == u'|' && source[at - 1] != u'\\') {
            cells.append(trimmed({start, at}, source));
            start = at + 1;
        }
    }
    if (start < row.end)
        cells.append(trimmed({start, row.end}, source));
    return cells;
}

QList<Block> readBlocks(QStringView source, Lines lines, int margin, Markup markup)
{
    return BlockReader(source, margin, markup).read(lines);
}

} // namespace shallot
