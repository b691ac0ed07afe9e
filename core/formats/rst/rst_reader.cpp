#include "core/formats/rst/rst_reader.h"

#include "core/formats/common/inline_markup.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

bool isAdornment(QStringView text)
{
    return text.size() >= 2 && text.front().unicode() < 0x80 && (text.front().isPunct() || text.front().isSymbol())
           && text.count(text.front()) == text.size()
           && (text.size() > 2 || (text.front() != u'.' && text.front() != u':'));
}

// "*", "1.", "#." or "(a)".
qsizetype listMarkLength(QStringView text)
{
    const qsizetype space = std::ranges::find_if(text, [](QChar c) { return c.isSpace(); }) - text.begin();
    QStringView mark = text.first(space);
    if (mark.size() == 1)
        return CharSet(u"*-+•").contains(mark) ? 1 : 0;
    if (mark.isEmpty() || mark.size() > 5 || (mark.back() != u'.' && mark.back() != u')'))
        return 0;
    mark = mark.sliced(mark.front() == u'(' ? 1 : 0).chopped(1);
    const bool isNumber = !mark.isEmpty() && std::ranges::all_of(mark, [](QChar c) { return c.isDigit(); });
    return isNumber || mark == u"#" || (mark.size() == 1 && mark.front().script() == QChar::Script_Latin) ? space : 0;
}

class RstWalker {
public:
    RstWalker(NeedCollector& needs, Lines lines, const Nesting& nesting)
        : m_needs(needs), m_source(needs.source()), m_lines(lines), m_nesting(nesting)
    {
    }

    void walk()
    {
        while (m_next < m_lines.size()) {
            Line line = m_lines[m_next++];
            std::optional<qsizetype> bullet;
            while (!line.isBlank() && listMarkLength(line.of(m_source)) > 0) {
                bullet = bullet.value_or(line.span.begin);
                line = advanced(line, listMarkLength(line.of(m_source)), m_source, rstTabWidth);
            }
            if (!line.isBlank())
                readBlock(line, bullet);
        }
    }

private:
    void readBlock(const Line& line, std::optional<qsizetype> bullet)
    {
        const QStringView text = line.of(m_source);
        const bool nextIsBlank = m_next == m_lines.size() || m_lines[m_next].isBlank();
        if (text == u".." && nextIsBlank)
            return;
        if (text == u".." || text.startsWith(u".. ") || text.startsWith(u"..\t")) {
            const Lines block = takeDeeperThan(line.column);
            readRstDirective(m_needs, line, block, m_lines.subspan(m_next), m_nesting);
        } else if (text.startsWith(u"+-") && text.endsWith(u"-+")) {
            readGridTable(line);
        } else if (text.startsWith(u"==") && text.contains(u"= ") && !nextIsBlank) {
            skipSimpleTable();
        } else if (isAdornment(text)) {
            return;
        } else if (const qsizetype mark = optionMarkLength(text); mark > 0) {
            // A field's value is no part of a statement, but it may hold needs.
            const Lines value = takeDeeperThan(line.column);
            readRst(m_needs, value, inner());
        } else {
            readParagraph(line, bullet);
        }
    }

    Nesting inner() const
    {
        Nesting nesting = m_nesting;
        nesting.statement = nullptr;
        ++nesting.depth;
        return nesting;
    }

    Lines takeDeeperThan(int column)
    {
        const std::size_t first = m_next;
        for (std::size_t i = first; i < m_lines.size() && (m_lines[i].isBlank() || m_lines[i].column > column); ++i)
            m_next = m_lines[i].isBlank() ? m_next : i + 1;
        return m_lines.subspan(first, m_next - first);
    }

    void readParagraph(const Line& first, std::optional<qsizetype> bullet)
    {
        if (m_next < m_lines.size() && m_lines[m_next].column <= first.column
            && isAdornment(m_lines[m_next].of(m_source))) {
            if (m_needs.document().title.isEmpty())
                m_needs.document().title = readInline(m_source, first.span, Markup::Rst).text();
            ++m_next;
            return;
        }
        QVarLengthArray<Line, 8> lines{first};
        while (m_next < m_lines.size() && continuesParagraph(m_lines[m_next], first))
            lines.append(m_lines[m_next++]);
        noteGluedDirective(m_needs, {lines.constData(), static_cast<std::size_t>(lines.size())}, m_nesting);
        const bool isTerm = lines.size() == 1 && m_next < m_lines.size() && !m_lines[m_next].isBlank();
        if (lines.last().of(m_source).endsWith(u"::") && !isTerm) {
            takeDeeperThan(first.column);
            lines.last().span.end -= lines.last().span.length() == 2 ? 2 : 1;
        }
        if (m_nesting.statement) {
            const Lines text = withoutOuterBlanks({lines.constData(), static_cast<std::size_t>(lines.size())});
            m_nesting.statement->add(readInline(m_source, text, Markup::Rst), bullet);
        }
    }

    // To docutils a line that is indented otherwise starts a new block. To a statement's reader it is the same
    // sentence.
    bool continuesParagraph(const Line& line, const Line& first) const
    {
        if (line.isBlank() || line.column == first.column)
            return !line.isBlank();
        const QStringView text = line.of(m_source);
        return m_nesting.statement && listMarkLength(text) == 0 && optionMarkLength(text) == 0
               && !text.startsWith(u"..") && !m_lines[m_next - 1].of(m_source).endsWith(u':');
    }

    void skipSimpleTable()
    {
        while (m_next < m_lines.size()) {
            const bool isBorder = m_lines[m_next++].of(m_source).startsWith(u"==");
            if (isBorder && (m_next == m_lines.size() || m_lines[m_next].isBlank()))
                return;
        }
    }

    void readGridTable(const Line& top)
    {
        Nesting nesting = inner();
        // A longer or shorter line would break the grid.
        nesting.isEditable = false;
        if (!nesting.marker)
            nesting.marker = {CommentStyle::Rst, MarkerSlot::Placement::Above, lineStartAt(m_source, top.span.begin),
                              continuationAt(m_source, top.span.begin)};
        std::size_t rowStart = m_next;
        for (; m_next < m_lines.size() && !m_lines[m_next].isBlank(); ++m_next) {
            if (m_lines[m_next].of(m_source).startsWith(u'+')) {
                readGridRow(m_lines.subspan(rowStart, m_next - rowStart), nesting);
                rowStart = m_next + 1;
            }
        }
    }

    void readGridRow(Lines row, const Nesting& nesting)
    {
        const auto isWall = [&](qsizetype x) {
            return std::ranges::all_of(
                row, [&](const Line& line) { return x < line.span.length() && line.of(m_source)[x] == u'|'; });
        };
        for (qsizetype left = 0, right = 1; !row.empty() && right < row.front().span.length(); ++right) {
            if (!isWall(right))
                continue;
            QList<Line> cell;
            for (const Line& line : row) {
                const Span content = trimmed({line.span.begin + left + 1, line.span.begin + right}, m_source);
                cell.append({content, static_cast<int>(content.begin - line.span.begin)});
            }
            readRst(m_needs, cell, nesting);
            left = right;
        }
    }

    NeedCollector& m_needs;
    QStringView m_source;
    Lines m_lines;
    const Nesting& m_nesting;
    std::size_t m_next = 0;
};

} // namespace

void readRst(NeedCollector& needs, Lines lines, const Nesting& nesting)
{
    if (nesting.depth < deepestNesting)
        RstWalker(needs, lines, nesting).walk();
}

} // namespace shallot
