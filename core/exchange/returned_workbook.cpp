#include "core/exchange/returned_file.h"

#include "core/exchange/sending.h"
#include "core/formats/format.h"
#include "core/formats/packaged/packaged_file.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using SheetRow = QMap<int, QString>; // by column
using SheetRows = QMap<int, SheetRow>;

QMap<QString, SheetRows> sheetsOf(const Content& content)
{
    QMap<QString, SheetRows> sheets;
    for (const Grid& grid : content.tables) {
        for (const GridRow& row : grid.rows) {
            for (const GridCell& cell : row.cells) {
                QStringList texts;
                for (qsizetype index = cell.texts.begin; index < cell.texts.end; ++index)
                    texts << content.paragraphs[index].text;
                sheets[grid.name][row.number][cell.column] = texts.join(u'\n').trimmed();
            }
        }
    }
    for (const HiddenCell& cell : content.hiddenCells)
        sheets[cell.sheet][cell.at.y()][cell.at.x()] = cell.text.trimmed();
    return sheets;
}

// Empty unless the row is the header.
QMap<SheetColumn, int> columnsNamedIn(const SheetRow& row)
{
    for (const Language language : {Language::English, Language::Korean}) {
        const QStringList header = answerSheetHeader(language);
        QMap<SheetColumn, int> columns;
        for (auto cell = row.cbegin(); cell != row.cend(); ++cell) {
            if (const qsizetype named = header.indexOf(*cell); named >= 0)
                columns.insert(static_cast<SheetColumn>(named), cell.key());
        }
        if (columns.contains(SheetColumn::Finding)
            && (columns.contains(SheetColumn::Answer) || columns.contains(SheetColumn::Remark)))
            return columns;
    }
    return {};
}

std::optional<ReturnedAnswer> answerInRow(const SheetRow& row, const QMap<SheetColumn, int>& columns)
{
    const auto cell = [&](SheetColumn column) { return row.value(columns.value(column, -1)); };
    const QString chosen = cell(SheetColumn::Answer);
    if (chosen.isEmpty() && cell(SheetColumn::Remark).isEmpty())
        return std::nullopt;
    ReturnedAnswer answer = answerInWords(chosen.isEmpty() ? cell(SheetColumn::Remark) : chosen);
    if (!chosen.isEmpty())
        answer.remark = (answer.remark + u' ' + cell(SheetColumn::Remark)).simplified();
    answer.findingId = cell(SheetColumn::Finding).remove(u'\'');
    answer.round = cell(SheetColumn::Round).toInt();
    answer.statement = cell(SheetColumn::Text);
    return answer;
}

} // namespace

ReturnedAnswer answerInWords(const QString& text)
{
    // "No problem" disputes nothing, so the word must stand apart, or lead to a reason.
    static const QRegularExpression apart(
        uR"(^(?:\s*(?:[.,:;!(–—]|- |$)\s*| (?=(?:in|as|because|since|see|now)\b)))"_s);
    const QString words = text.normalized(QString::NormalizationForm_C).trimmed().replace(u'\n', u". "_s).simplified();
    for (const auto& [move, list] : {std::pair{Move::Agreed, MessageId("send.words.agreed")},
                                     {Move::Disputed, MessageId("send.words.disputed")},
                                     {Move::Fixed, MessageId("send.words.fixed")}}) {
        for (const QString& word : (say(list, Language::English) + u',' + say(list, Language::Korean)).split(u',')) {
            if (!words.startsWith(word, Qt::CaseInsensitive))
                continue;
            if (const QString rest = words.sliced(word.size()); rest.contains(apart))
                return {.move = move,
                        .remark = QString(rest).remove(rest.trimmed().startsWith(u'(') ? QRegularExpression(u"^ "_s)
                                                                                       : apart)};
        }
    }
    return {.remark = text.simplified()};
}

Result<QList<ReturnedAnswer>> answersInWorkbook(const QString& path, const Lexicon& lexicon)
{
    const auto source = openSource(path, lexicon);
    if (!source)
        return failure(source.error(), path);
    QList<ReturnedAnswer> answers;
    bool hasSheet = false;
    const QMap<QString, SheetRows> sheets = sheetsOf(packageOf(*source).content());
    for (auto sheet = sheets.cbegin(); sheet != sheets.cend(); ++sheet) {
        // Careless sorting puts the header among the rows.
        const auto header = std::find_if(sheet->cbegin(), sheet->cend(),
                                         [](const SheetRow& row) { return !columnsNamedIn(row).isEmpty(); });
        if (header == sheet->cend())
            continue;
        hasSheet = true;
        const QMap<SheetColumn, int> columns = columnsNamedIn(*header);
        for (auto row = sheet->cbegin(); row != sheet->cend(); ++row) {
            if (auto answer = row == header ? std::nullopt : answerInRow(*row, columns)) {
                answer->place = {"receive.row",
                                 {sheet.key().isEmpty() ? u"CSV"_s : sheet.key(), QString::number(row.key())}};
                answers << *answer;
            }
        }
    }
    if (!hasSheet)
        return failure(Message{"receive.noSheet"}, path);
    return answers;
}

} // namespace shallot
