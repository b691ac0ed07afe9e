#include "core/report/trace_export.h"

#include "core/formats/format.h"
#include "core/report/document_writers.h"
#include "core/report/workbook_export.h"

namespace shallot {

namespace {

QList<QStringList> traceListOf(const Review& review, const TraceMatrix& matrix, Language language)
{
    QList<QStringList> rows{traceHeaderOf(matrix, language)};
    for (const TraceRow& row : matrix.rows) {
        const Item& item = review.project().item(row.item);
        QStringList cells{item.id, item.text().isEmpty() ? item.title : item.text()};
        for (const QStringList& ids : linkedIdsOf(review, matrix, row))
            cells << ids.join(u", ");
        rows << (cells << row.holesText(language));
    }
    return rows;
}

QList<QStringList> traceGridOf(const Review& review, const TraceMatrix& matrix, Language language)
{
    QStringList header{matrix.from.title(language), say("trace.gaps", language)};
    QStringList footer{say("trace.gaps", language), {}};
    for (qsizetype column = 0; column < matrix.columns.size(); ++column) {
        header << review.project().item(matrix.columns[column]).id;
        footer << (matrix.isColumnLinked[column] ? QString() : say("trace.hole.unlinked", language));
    }
    QList<QStringList> rows{header};
    for (const TraceRow& row : matrix.rows) {
        QStringList& cells =
            rows.emplace_back(QStringList{review.project().item(row.item).id, row.holesText(language)});
        for (qsizetype column = 0; column < matrix.columns.size(); ++column)
            cells << linkSignOf(row, column);
    }
    return rows << footer << QStringList{say("trace.signs", language)};
}

} // namespace

QStringList traceHeaderOf(const TraceMatrix& matrix, Language language)
{
    const QStringList links = matrix.isGrid()
                                  ? QStringList{matrix.to.title(language)}
                                  : QStringList{say("trace.parents", language), say("trace.children", language),
                                                say("trace.tests", language)};
    return QStringList{say("trace.requirement", language), say("trace.text", language)} + links
           + QStringList{say("trace.gaps", language)};
}

QList<QStringList> linkedIdsOf(const Review& review, const TraceMatrix& matrix, const TraceRow& row,
                               const ShortIds& ids)
{
    QList<QStringList> cells(matrix.isGrid() ? 1 : 3);
    for (const qsizetype column : row.links.keys())
        cells.first() << ids.of(review.project().item(matrix.columns[column]).id);
    for (const Relation& relation : matrix.isGrid() ? QList<Relation>() : review.graph().relationsOf(row.item)) {
        if (relation.kind <= Relation::Kind::Test)
            cells[static_cast<int>(relation.kind)]
                << ids.of(relation.id) + (row.holes.value(Hole::Outside).contains(relation.id) ? u" (?)"_s : QString());
    }
    for (QStringList& cell : cells)
        cell.removeDuplicates();
    return cells;
}

QString linkSignOf(const TraceRow& row, qsizetype column)
{
    if (!row.links.contains(column))
        return {};
    return row.links.value(column) ? u"●"_s : u"○"_s;
}

Result<void> writeTraceSheet(const Review& review, const TraceMatrix& matrix, const QString& path, Language language)
{
    // A larger grid is too sparse to read and too large to open, and the list has all of its links.
    constexpr qsizetype mostCells = 1'000'000;
    constexpr qsizetype mostColumns = 16'000;
    const QList<QStringList> list = traceListOf(review, matrix, language);
    if (hasSuffixAmong(path, {u"csv"_s}))
        return writeExport(path, csvOf(list));
    QList<NewSheet> sheets{{say("trace.links", language), list}};
    if (matrix.isGrid() && matrix.rows.size() * matrix.columns.size() <= mostCells
        && matrix.columns.size() <= mostColumns)
        sheets.append({say("trace.title", language), traceGridOf(review, matrix, language)});
    return writeWorkbook(path, sheets);
}

} // namespace shallot
