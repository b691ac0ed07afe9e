#include "core/formats/rst/rst_tables.h"

#include "core/formats/common/inline_markup.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isSimpleBorder(QStringView text)
{
    return text.startsWith(u"==") && text.contains(u"= ") && text.count(u'=') + text.count(u' ') == text.size();
}

// Where in the line the text of each column stands. A Hangul syllable takes two columns.
QList<Line> cutAtColumns(QStringView source, const Line& line, const QList<int>& starts)
{
    QList<Line> parts;
    qsizetype at = line.span.begin;
    int column = line.column;
    for (qsizetype i = 0; i < starts.size(); ++i) {
        const qsizetype begin = at;
        for (; at < line.span.end && (i + 1 == starts.size() || column < starts[i + 1]); ++at)
            column += source[at].script() == QChar::Script_Hangul || source[at].script() == QChar::Script_Han ? 2 : 1;
        Span span{begin, at};
        span.begin += int{span.of(source).startsWith(u'|')};
        span.end -= int{!span.isEmpty() && span.of(source).endsWith(u'|')};
        parts.append({trimmed(span, source)});
    }
    return parts;
}

} // namespace

std::size_t drawnTableLength(QStringView source, Lines lines)
{
    const QStringView top = lines.front().of(source);
    if (top.startsWith(u"+-") && top.endsWith(u"-+"))
        return std::ranges::find_if(lines, &Line::isBlank) - lines.begin();
    for (std::size_t at = 2; isSimpleBorder(top) && at < lines.size(); ++at) {
        if (isSimpleBorder(lines[at].of(source)) && (at + 1 == lines.size() || lines[at + 1].isBlank()))
            return at + 1;
    }
    return 0;
}

void RstTables::addListed(QStringView source, const Line& directive, Lines body, const QString& heading)
{
    const auto hasMark = [&](const Line& line) {
        const QStringView text = line.of(source);
        return !text.isEmpty() && QStringView(u"*-+").contains(text.front()) && (text.size() == 1 || text[1].isSpace());
    };
    QList<Row> rows;
    const int rowColumn = marginOf(body);
    int cellColumn = -1;
    for (Line line : body) {
        if (line.column == rowColumn && hasMark(line)) {
            rows.emplace_back();
            line = advanced(line, 1, source, rstTabWidth);
            cellColumn = -1;
        }
        if (!rows.isEmpty() && hasMark(line) && (cellColumn < 0 || line.column == cellColumn)) {
            cellColumn = line.column;
            rows.last().emplace_back();
            line = advanced(line, 1, source, rstTabWidth);
        }
        if (!rows.isEmpty() && !rows.last().isEmpty())
            rows.last().last() << line;
    }
    const QString caption = directive.of(source).toString().section(u"::"_s, 1).trimmed();
    add(source, rows, {.context = heading, .caption = caption}, {directive.span.begin, body.back().span.end}, true);
}

void RstTables::addDrawn(QStringView source, Lines lines, const QString& heading)
{
    static const QRegularExpression columnStart(uR"(\+(?=-)|(?<!=)=)"_s);
    static const QRegularExpression border(uR"(^(?:\+[-=+| ]+|[-= ]{3,})$)"_s);
    const bool isGrid = source[lines.front().span.begin] == u'+';
    QList<int> starts;
    for (const auto& match : columnStart.globalMatch(lines.front().of(source).toString()))
        starts << lines.front().column + static_cast<int>(match.capturedStart());
    QList<Row> rows;
    bool followsBorder = true;
    for (const Line& line : lines) {
        const bool isBorder = line.of(source).toString().contains(border);
        if (!isBorder && !line.isBlank()) {
            const QList<Line> parts = cutAtColumns(source, line, starts);
            if (rows.isEmpty() || followsBorder || (!isGrid && !parts.first().isBlank()))
                rows.append(Row(starts.size()));
            for (qsizetype i = 0; i < parts.size(); ++i)
                rows.last()[i] << parts[i];
        }
        followsBorder = isBorder;
    }
    // A longer or shorter text would break the drawing.
    add(source, rows, {.context = heading}, {lines.front().span.begin, lines.back().span.end}, false);
}

void RstTables::add(QStringView source, const QList<Row>& rows, Grid grid, Span extent, bool isEditable)
{
    for (const Row& cells : rows) {
        GridRow row{static_cast<int>(grid.rows.size()) + 1};
        for (int column = 0; column < cells.size(); ++column) {
            const qsizetype first = m_texts.size();
            const QList<Line>& lines = cells[column];
            for (auto begin = lines.begin(); begin != lines.end();) {
                const auto end = std::find_if(begin, lines.end(), [](const Line& line) { return line.isBlank(); });
                const QList<Line> paragraph(begin, end);
                if (MappedText text = begin == end ? MappedText() : readInline(source, paragraph, Markup::Rst);
                    !text.isEmpty())
                    m_texts.append({std::move(text), {paragraph.first().span.begin, paragraph.last().span.end}});
                begin = end == lines.end() ? end : end + 1;
            }
            if (m_texts.size() > first)
                row.cells.append(GridCell{.column = column, .texts = {first, m_texts.size()}});
        }
        if (!row.cells.isEmpty())
            grid.rows << row;
    }
    if (grid.rows.isEmpty())
        return;
    grid.name = u"T%1"_s.arg(m_grids.size() + 1);
    m_grids << grid;
    const MarkerSlot marker{CommentStyle::Rst, MarkerSlot::Placement::BelowBlank, extent.end,
                            continuationAt(source, extent.begin)};
    m_layouts.append(
        {extent, {.markup = Markup::Rst, .isEditable = isEditable, .marker = marker, .splitRefusal = "write.split"}});
}

std::optional<Layout> RstTables::layoutAt(qsizetype offset) const
{
    const auto nearest =
        std::ranges::partition_point(m_layouts, [offset](const auto& table) { return table.first.end <= offset; });
    return nearest != m_layouts.end() && nearest->first.contains(offset) ? std::optional(nearest->second)
                                                                         : std::nullopt;
}

} // namespace shallot
