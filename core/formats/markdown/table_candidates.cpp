#include "core/formats/markdown/candidate.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/tables/labels.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

struct TableRow {
    Span source;
    QList<Span> spans;
    QList<MappedText> cells;
};

struct ColumnSurvey {
    QString header;
    qsizetype lettered = 0;
    qsizetype numbered = 0;
    qsizetype clauses = 0; // numbers like 1.2.3
    qsizetype obligations = 0;
    qsizetype letters = 0;
};

// The header first. The delimiter row is left out.
QList<TableRow> rowsOf(const Sheet& sheet, const Block& table)
{
    QList<TableRow> rows;
    for (qsizetype i = 0; i < table.lines.size(); i += i == 0 ? 2 : 1) {
        TableRow row{table.lines[i].span, cellsOf(sheet.source, table.lines[i].span), {}};
        for (const Span cell : std::as_const(row.spans))
            row.cells.append(
                readInline(sheet.source, cell, sheet.markup == Markup::Mdx ? Markup::MdxCell : Markup::MarkdownCell));
        rows.append(row);
    }
    return rows;
}

bool namesId(const Sheet& sheet, const QString& header)
{
    static constexpr WordList idHeaders{"id-headers"};
    static const QRegularExpression separator(u"[-‑_ ]"_s);
    return sheet.lexicon.contains(idHeaders, header.split(separator).last());
}

QList<ColumnSurvey> survey(const QList<TableRow>& rows, const Lexicon& lexicon)
{
    QList<ColumnSurvey> columns;
    for (const MappedText& header : rows.first().cells)
        columns.append({header.text()});
    for (const TableRow& row : rows.mid(1)) {
        for (qsizetype i = 0; i < std::min(columns.size(), row.cells.size()); ++i) {
            const QString& text = row.cells[i].text();
            const IdShape shape = shapeOf(text);
            columns[i].lettered += shape == IdShape::Lettered || shape == IdShape::Word ? 1 : 0;
            columns[i].numbered += shape == IdShape::Number ? 1 : 0;
            columns[i].clauses += int{shape == IdShape::Number && text.count(u'.') > 1};
            // A priority column is full of "MUST".
            columns[i].obligations += text.count(u' ') > 1 && hasObligation(row.cells[i], lexicon) ? 1 : 0;
            columns[i].letters += shapeOf(text.section(u',', 0, 0)) == IdShape::Lettered ? 0 : text.size();
        }
    }
    return columns;
}

qsizetype idColumnOf(const Sheet& sheet, const QList<ColumnSurvey>& columns, qsizetype rowCount)
{
    // Further right, ids are links and priorities.
    const qsizetype leading = std::min<qsizetype>(columns.size(), 3);
    for (qsizetype i = 0; i < leading; ++i) {
        if (columns[i].lettered * 2 >= rowCount && (i == 0 || namesId(sheet, columns[i].header)))
            return i;
    }
    const bool isNumbered = columns.first().numbered * 2 >= rowCount && namesId(sheet, columns.first().header);
    const bool isOfClauses = columns.first().clauses == rowCount && columns.value(1).letters > rowCount * 12
                             && roleOfLabel(columns.first().header, sheet.lexicon) != LabelRole::History;
    return isNumbered || isOfClauses ? 0 : -1;
}

qsizetype statementColumnOf(const Sheet& sheet, const QList<ColumnSurvey>& columns, qsizetype idColumn,
                            qsizetype rowCount)
{
    static constexpr WordList headers{"statement-headers"};
    const auto rank = [&](const ColumnSurvey& column) {
        const bool isNamed = sheet.lexicon.mentions(headers, column.header) && !namesId(sheet, column.header);
        return std::tuple(column.obligations * 3 >= rowCount ? column.obligations : 0, isNamed, column.letters);
    };
    qsizetype best = -1;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        if (i != idColumn && columns[i].letters > 0 && (best < 0 || rank(columns[i]) > rank(columns[best])))
            best = i;
    }
    return best;
}

// Among requirements, a table that has a column for them or for their priority needs neither ids nor a binding word.
bool listsRequirements(const Sheet& sheet, const Section& section, const QList<ColumnSurvey>& columns,
                       const ColumnSurvey& statement, qsizetype rowCount)
{
    static constexpr WordList requirementWords{"requirement-words"};
    static constexpr WordList statementHeaders{"statement-headers"};
    static constexpr WordList otherSubjects{"other-subject-headers"};
    static constexpr WordList priorities{"priority-headers"};
    const Lexicon& lexicon = sheet.lexicon;
    if (statement.letters < rowCount * 8 || lexicon.contains(otherSubjects, squeezedLabel(columns.first().header)))
        return false;
    const auto isPriority = [&](const ColumnSurvey& c) {
        return lexicon.contains(priorities, squeezedLabel(c.header));
    };
    const bool namesAndStates = roleOfLabel(columns.first().header, lexicon) == LabelRole::Requirement
                                && roleOfLabel(statement.header, lexicon) == LabelRole::Statement;
    if (section.isAboutRequirements && section.subject <= SectionSubject::Unknown
        && (namesAndStates || std::ranges::any_of(columns, isPriority)))
        return true;
    return section.subject == SectionSubject::Requirements && (section.announcesItself || section.isOfProperties)
           && (lexicon.mentions(requirementWords, statement.header)
               || (section.isOfProperties && lexicon.mentions(statementHeaders, statement.header)));
}

Item cellItem(const Sheet& sheet, const Block& table, const TableRow& row, qsizetype column)
{
    return {.body = row.spans[column].of(sheet.source).toString(),
            .segments = {{SegmentRole::Statement, row.cells[column]}},
            .source = row.source,
            .layout = {.markup = cellMarkupOf(sheet.markup), .marker = slotBelow(sheet.source, table, sheet.markup)}};
}

void addField(const Sheet& sheet, Item& item, const QString& name, const TableRow& row, qsizetype column)
{
    static constexpr WordList titles{"title-headers"};
    if (item.title.isEmpty() && sheet.lexicon.contains(titles, name))
        item.title = row.cells[column].text();
    else if (!name.isEmpty())
        item.fields.append({name, row.cells[column].text(), row.spans[column], row.spans[column]});
}

} // namespace

std::optional<Item> cardOf(const Sheet& sheet, const Block& table)
{
    static constexpr WordList labels{"statement-labels"};
    if (cellsOf(sheet.source, table.lines.first().span).size() != 2)
        return std::nullopt;
    QList<TableRow> rows = rowsOf(sheet, table);
    rows.removeIf([](const TableRow& row) { return row.cells.size() < 2; });
    auto statement = std::find_if(rows.cbegin() + 1, rows.cend(), [&](const TableRow& row) {
        return sheet.lexicon.contains(labels, row.cells[0].text()) && !row.cells[1].isEmpty();
    });
    // The header may be the id and the statement, with labelled rows under it.
    const auto opensWithId = [](const TableRow& row) { return shapeOf(row.cells[0].text()) == IdShape::Lettered; };
    const bool isHeaded = statement == rows.cend() && opensWithId(rows.constFirst())
                          && rows.constFirst().cells[1].text().count(u' ') > 2
                          && std::none_of(rows.cbegin() + 1, rows.cend(), opensWithId);
    statement = isHeaded ? rows.cbegin() : statement;
    if (statement == rows.cend())
        return std::nullopt;
    Item item = cellItem(sheet, table, *statement, 1);
    item.hasOwnId = isHeaded;
    item.id = isHeaded ? statement->cells[0].text() : QString();
    item.source = table.source;
    const Span text = item.statement().sourceSpan();
    item.layout.newPart = NewPartLayout{{lineStartAt(sheet.source, table.source.begin), text.begin},
                                        {text.end, table.source.end},
                                        table.source.end,
                                        u"\n\n"_s};
    for (const TableRow& row : std::as_const(rows)) {
        if (!item.hasOwnId && namesId(sheet, row.cells[0].text()) && shapeOf(row.cells[1].text()) != IdShape::None) {
            item.id = row.cells[1].text();
            item.hasOwnId = true;
        } else if (&row != &*statement && &row != &rows.constFirst()) {
            addField(sheet, item, row.cells[0].text(), row, 1);
        }
    }
    return item;
}

QList<Candidate> tableCandidates(const Sheet& sheet, const Block& table, const Section& section)
{
    static constexpr WordList requirementWords{"requirement-words"};
    static constexpr WordList statementHeaders{"statement-headers"};
    static constexpr WordList traceHeaders{"trace-headers"};
    if (const auto card = cardOf(sheet, table))
        return card->hasOwnId ? QList{sheet.candidate(*card, Candidate::Style::Heading, section)} : QList<Candidate>();

    const QList<TableRow> rows = rowsOf(sheet, table);
    const QList<ColumnSurvey> columns = survey(rows, sheet.lexicon);
    const auto isFilled = [](const TableRow& row) {
        return std::ranges::count_if(row.cells, [](const MappedText& c) { return !c.isEmpty(); }) > 1;
    };
    const qsizetype rowCount = std::max<qsizetype>(1, std::count_if(rows.begin() + 1, rows.end(), isFilled));
    const qsizetype idColumn = columns.isEmpty() ? -1 : idColumnOf(sheet, columns, rowCount);
    const qsizetype column = statementColumnOf(sheet, columns, idColumn, rowCount);
    if (column < 0)
        return {};
    const auto anyHeader = [&](WordList list) {
        return std::ranges::any_of(columns,
                                   [&](const ColumnSurvey& c) { return sheet.lexicon.mentions(list, c.header); });
    };
    const bool isNamed = sheet.lexicon.mentions(statementHeaders, columns[column].header);
    const bool isTrace = anyHeader(traceHeaders) && !isNamed;

    const bool isOfEntries = idColumn < 0 && listsRequirements(sheet, section, columns, columns[column], rowCount);

    QList<Candidate> candidates;
    for (const TableRow& row : rows.mid(1)) {
        if (std::max(column, idColumn) >= row.cells.size() || row.cells[column].isEmpty())
            continue;
        Item item = cellItem(sheet, table, row, column);
        item.hasOwnId = idColumn >= 0 && shapeOf(row.cells[idColumn].text()) != IdShape::None;
        item.id = item.hasOwnId ? row.cells[idColumn].text() : QString();
        for (qsizetype i = 0; i < std::min(columns.size(), row.cells.size()); ++i) {
            if (i != idColumn && i != column)
                addField(sheet, item, columns[i].header, row, i);
        }
        const Span text = item.statement().sourceSpan();
        item.layout.newPart = NewPartLayout{{lineStartAt(sheet.source, row.source.begin), text.begin},
                                            {text.end, row.source.end},
                                            lineEndAt(sheet.source, row.source.end),
                                            u"\n"_s};
        Candidate candidate =
            sheet.candidate(item, item.hasOwnId ? Candidate::Style::Row : Candidate::Style::Unnamed, section);
        candidate.isAside = candidate.isAside || isTrace;
        candidate.isInRequirements = isNamed && (candidate.isInRequirements || anyHeader(requirementWords));
        // Row numbers alone do not make a table one of requirements.
        if (shapeOf(item.id) == IdShape::Number)
            candidate.isInRequirements =
                sheet.lexicon.mentions(requirementWords, columns[column].header)
                || (isNamed && sheet.lexicon.mentions(requirementWords, section.heading.text.text()));
        candidate.isEntry = isOfEntries;
        if (item.hasOwnId || isOfEntries
            || (candidate.hasObligation()
                && (candidate.isInRequirements || columns[column].obligations * 2 > rowCount)))
            candidates.append(candidate);
    }
    return candidates;
}

} // namespace shallot
