#include "core/formats/rst/rst_prose.h"

#include "core/formats/common/needs.h"
#include "core/formats/markdown/house_styles.h"
#include "core/formats/prose/typed_lists.h"
#include "core/formats/rst/rst_tables.h"
#include "core/formats/tables/table_items.h"

#include <QRegularExpression>

namespace shallot {

namespace {

class RstBlockReader {
public:
    RstBlockReader(QStringView source, Lines lines) : m_source(source), m_lines(lines) {}

    void read()
    {
        while (m_next < m_lines.size()) {
            const Line line = m_lines[m_next++];
            if (!line.isBlank())
                readFrom(line);
        }
    }

    const QList<Block>& blocks() const { return m_blocks; }
    RstTables& tables() { return m_tables; }

private:
    bool isUnderline(std::size_t at) const
    {
        const QStringView text = at < m_lines.size() ? m_lines[at].of(m_source) : QStringView();
        return text.size() > 2 && !text.front().isLetterOrNumber() && text.count(text.front()) == text.size();
    }

    Lines takeIndentedUnder(int column)
    {
        const std::size_t first = m_next;
        while (m_next < m_lines.size() && (m_lines[m_next].isBlank() || m_lines[m_next].column > column))
            ++m_next;
        return withoutOuterBlanks(m_lines.subspan(first, m_next - first));
    }

    void readFrom(const Line& line)
    {
        const QStringView text = line.of(m_source);
        m_entries.removeIf([&](const Entry& entry) { return entry.column > line.column; });
        if (text == u".." || text.startsWith(u".. ")) {
            readDirective(line);
        } else if (const std::size_t rows = drawnTableLength(m_source, m_lines.subspan(m_next - 1)); rows > 0) {
            m_tables.addDrawn(m_source, m_lines.subspan(m_next - 1, rows), m_heading);
            m_next += rows - 1;
            addTable({line.span.begin, m_lines[m_next - 1].span.end});
        } else if (isUnderline(m_next - 1)) {
            m_hasOverline = isUnderline(m_next + 1) && !m_lines[m_next].isBlank();
        } else if (isUnderline(m_next) && m_lines[m_next].column == 0) {
            readHeading(line);
        } else {
            readParagraph(line);
        }
    }

    void addTable(Span source) { m_blocks.append({.kind = Block::Kind::Other, .source = source, .isReadTable = true}); }

    void readHeading(const Line& line)
    {
        const QString style =
            m_lines[m_next].of(m_source).first(std::exchange(m_hasOverline, false) ? 2 : 1).toString();
        if (!m_styles.contains(style))
            m_styles << style;
        m_heading = line.of(m_source).toString();
        m_blocks.append({.kind = Block::Kind::Heading,
                         .lines = {line},
                         .source = {line.span.begin, m_lines[m_next++].span.end},
                         .level = std::min(static_cast<int>(m_styles.indexOf(style)) + 1, typedHeadingLevel - 2)});
    }

    void readDirective(const Line& line)
    {
        static const QRegularExpression admonition(uR"(^\.\. (?:admonition|topic):: +(?=\[?[A-Z][\w.-]*\d\b))"_s);
        static const QRegularExpression rubric(uR"(^\.\. rubric:: +(?=\S))"_s);
        const QStringView text = line.of(m_source);
        if (const auto match = admonition.match(text.toString()); match.hasMatch()) {
            const Line title = advanced(line, match.capturedLength(), m_source, rstTabWidth);
            m_blocks.append(
                {.kind = Block::Kind::Heading, .lines = {title}, .source = line.span, .level = typedHeadingLevel - 1});
            m_quoteColumn = line.column;
            return;
        }
        if (const auto match = rubric.match(text.toString()); match.hasMatch()) {
            const Line title = advanced(line, match.capturedLength(), m_source, rstTabWidth);
            m_blocks.append({.lines = {title}, .source = title.span, .takesComment = false});
            return;
        }
        // These only wrap or style their content.
        if (text.startsWith(u".. container::") || text.startsWith(u".. only::") || text.startsWith(u".. rst-class::"))
            return;
        const Lines body = takeIndentedUnder(line.column);
        if (text.startsWith(u".. list-table::") && !body.empty()) {
            m_tables.addListed(m_source, line, body, m_heading);
            addTable({line.span.begin, body.back().span.end});
        } else if (text.startsWith(u".. shallot")) {
            m_blocks.append({.kind = Block::Kind::Comment, .lines = {line}, .source = line.span});
        }
    }

    qsizetype markLengthIn(const Line& line) const
    {
        const QStringView text = line.of(m_source);
        const qsizetype mark =
            text.startsWith(u"#. ") || text.startsWith(u"+ ") ? text.indexOf(u' ') + 1 : typedMarkLength(text);
        return mark > 0 && text[mark - 1].isSpace() ? mark : 0;
    }

    void readParagraph(Line line)
    {
        m_quoteColumn = line.column > m_quoteColumn ? m_quoteColumn : -1;
        Block block{.quoteDepth = int{m_quoteColumn >= 0}};
        const int start = line.column;
        if (const qsizetype mark = markLengthIn(line); mark > 0) {
            block.bullet = line.span.begin;
            line = advanced(line, mark, m_source, rstTabWidth);
            m_entries.append({line.column, m_blocks.size()});
        }
        // ":statement: text" is read as the label "statement:".
        const bool isField = optionMarkLength(line.of(m_source)) > 0;
        line.span.begin += int{isField};
        block.lines = {line};
        block.listDepth = static_cast<int>(m_entries.size());
        const auto goesOn = [&](const Line& next) {
            if (next.isBlank() || isUnderline(m_next + 1) || next.of(m_source).startsWith(u".. "))
                return false;
            const bool isList = markLengthIn(next) > 0
                                && (next.column != line.column || block.lines.last().of(m_source).endsWith(u':'));
            return !isList
                   && (isField ? next.column > start
                               : next.column == line.column || (block.bullet && next.column > start));
        };
        while (m_next < m_lines.size() && goesOn(m_lines[m_next]))
            block.lines << m_lines[m_next++];
        qsizetype end = block.lines.last().span.end;
        if (block.lines.last().of(m_source).endsWith(u"::")) {
            const Lines literal = takeIndentedUnder(line.column);
            end = literal.empty() ? end : literal.back().span.end;
            --block.lines.last().span.end;
        }
        block.source = {line.span.begin, block.lines.last().span.end};
        // A comment would swallow whatever is indented under it.
        const Lines rest = m_lines.subspan(m_next);
        const auto following = std::ranges::find_if_not(rest, &Line::isBlank);
        block.takesComment =
            end == block.source.end && !isField && (following == rest.end() || following->column <= line.column);
        m_blocks << block;
        for (const Entry& entry : std::as_const(m_entries))
            m_blocks[entry.firstBlock].entryEnd = end;
    }

    struct Entry {
        int column;
        qsizetype firstBlock;
    };

    QStringView m_source;
    Lines m_lines;
    std::size_t m_next = 0;
    QList<Block> m_blocks;
    RstTables m_tables;
    QList<Entry> m_entries;
    QStringList m_styles; // of headings, in the order of their levels
    QString m_heading;
    bool m_hasOverline = false;
    int m_quoteColumn = -1; // of the admonition that is open
};

} // namespace

void readRstProse(Document& document, const Settings& settings)
{
    // Where a project declares need types, its other pages are documentation.
    const bool usesNeeds = std::ranges::any_of(settings.needs.types, &NeedType::isDeclared);
    if (!document.items.isEmpty() || !document.markupFaults.isEmpty()
        || (usesNeeds && !settings.named.contains(document.file)))
        return;
    const QString& source = document.source().text();
    const QList<Line> lines = splitLines(source, rstTabWidth);
    RstBlockReader reader(source, lines);
    reader.read();
    document.items = findRequirements(document, reader.blocks(), Markup::Rst, settings);
    const RstTables& tables = reader.tables();
    addTableItems(document, tables.grids(), tables.texts(), settings);
    for (Item& item : document.items)
        item.layout = tables.layoutAt(item.source.begin).value_or(item.layout);
}

} // namespace shallot
