#include "core/formats/asciidoc/asciidoc_page.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr int widestAsciiDocTable = 256;

// From cols="1,3a", cols="2*,1" or cols=3; 0 if the attributes do not say.
int declaredColumnsIn(const QString& attributes)
{
    static const QRegularExpression declared(uR"re(\bcols\s*=\s*(?|"([^"]*)"|'([^']*)'|([^,\]]*)))re"_s);
    static const QRegularExpression separator(u"[,;]"_s);
    const QString columns = declared.match(attributes).captured(1).trimmed();
    if (columns.isEmpty() || columns.toInt() > 0)
        return columns.toInt();
    int count = 0;
    for (const QString& column : columns.split(separator).mid(0, widestAsciiDocTable))
        count += std::clamp(column.contains(u'*') ? column.section(u'*', 0, 0).toInt() : 1, 1, widestAsciiDocTable);
    return count;
}

class CellCutter {
public:
    explicit CellCutter(QStringView source) : m_source(source) {}

    void add(const Line& line)
    {
        // What may stand before a separator: "2+", ".3+", "3*", an alignment and a style.
        static const QRegularExpression separator(
            uR"((?:(?<=^|\s)(?:(\d+)?(?:\.(\d+))?[*+])?[<^>]?(?:\.[<^>])?[adehlmsv]?)?(?<!\\)\|)"_s);
        const QString text = line.of(m_source).toString();
        if (line.isBlank() || text == u"+" || (line.column == 0 && text.startsWith(u"//"))) {
            m_isInParagraph = false;
            return;
        }
        qsizetype done = line.span.begin;
        for (const auto& match : separator.globalMatch(text)) {
            const Span opener{line.span.begin + match.capturedStart(), line.span.begin + match.capturedEnd()};
            addWords({done, opener.begin}, done == line.span.begin);
            const auto spanOf = [&](int group) {
                return std::clamp(match.captured(group).toInt(), 1, widestAsciiDocTable);
            };
            cells.append({.columnSpan = spanOf(1), .rowSpan = spanOf(2), .source = opener});
            m_isInParagraph = false;
            done = opener.end;
        }
        addWords({done, line.span.end}, done == line.span.begin);
    }

    QList<AsciiDocTable::Cell> cells;

private:
    void addWords(Span words, bool opensLine)
    {
        words = trimmed(words, m_source);
        if (words.isEmpty() || cells.isEmpty())
            return;
        AsciiDocTable::Cell& cell = cells.last();
        const qsizetype mark =
            opensLine || words.of(m_source).startsWith(u"* ") ? asciiDocMarkLength(words.of(m_source)) : 0;
        if (mark > 0 || !m_isInParagraph)
            cell.paragraphs.append({.source = {words.begin + mark, words.end},
                                    .bullet = mark > 0 ? std::optional(words.begin) : std::nullopt});
        cell.paragraphs.last().lines.append(Line{{words.begin + mark, words.end}});
        cell.source.end = cell.paragraphs.last().source.end = words.end;
        m_isInParagraph = true;
    }

    QStringView m_source;
    bool m_isInParagraph = false;
};

} // namespace

QList<AsciiDocTable::Row> asciiDocRowsOf(QStringView source, const QString& attributes, Lines lines)
{
    CellCutter cutter(source);
    int columns = declaredColumnsIn(attributes);
    for (const Line& line : lines) {
        cutter.add(line);
        // Otherwise the first line has a cell for each column.
        for (const AsciiDocTable::Cell& cell : columns == 0 ? cutter.cells : QList<AsciiDocTable::Cell>())
            columns = std::min(columns + cell.columnSpan, widestAsciiDocTable);
    }
    QList<qsizetype> coveredUntil(std::clamp(columns, 1, widestAsciiDocTable));
    QList<AsciiDocTable::Row> rows;
    auto column = coveredUntil.size();
    for (AsciiDocTable::Cell& cell : cutter.cells) {
        const auto passCovered = [&] {
            while (column < coveredUntil.size() && coveredUntil[column] >= rows.size())
                ++column;
        };
        passCovered();
        if (column >= coveredUntil.size()) {
            rows.emplace_back();
            column = 0;
            passCovered();
        }
        cell.column = static_cast<int>(column);
        for (; column < cell.column + cell.columnSpan && column < coveredUntil.size(); ++column)
            coveredUntil[column] = rows.size() + cell.rowSpan - 1;
        rows.last() << cell;
    }
    return rows;
}

} // namespace shallot
