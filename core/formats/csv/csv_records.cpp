#include "core/formats/csv/csv_records.h"

#include "core/formats/tables/labels.h"

#include <numeric>

namespace shallot {

namespace {

// A short record whose last field goes on in the next lines, until together they have the usual width.
qsizetype endOfBrokenRow(const QList<CsvRecord>& records, qsizetype first, qsizetype width, QStringView text)
{
    constexpr qsizetype mostLines = 50;
    qsizetype fields = records[first].size();
    for (qsizetype last = first + 1; fields > 1 && fields < width && last < std::min(records.size(), first + mostLines);
         ++last) {
        const CsvField& next = records[last].first();
        if (records[last - 1].last().isQuoted || next.isQuoted || !idInCell(next.span.of(text).toString()).isEmpty())
            break;
        fields += records[last].size() - 1;
        if (fields == width)
            return last;
    }
    return first;
}

LabelRole roleOfCsvField(const CsvField& field, QStringView text, const Lexicon& lexicon)
{
    return roleOfLabel(field.span.of(text).toString().remove(u'"').trimmed(), lexicon);
}

// Where a field was cut at a separator that is part of its sentence: no quotes, and a space after it.
QList<qsizetype> cutsWithinWords(const CsvRecord& record, QStringView text)
{
    QList<qsizetype> cuts;
    for (qsizetype i = 1; i < record.size(); ++i) {
        const QStringView written = record[i].span.of(text);
        if (!record[i].isQuoted && !record[i - 1].isQuoted && written.startsWith(u' ') && !written.trimmed().isEmpty())
            cuts << i;
    }
    return cuts;
}

// The message for a record with more fields than its header; null if it is sound. Where the spaces tell, it is mended.
MessageId mendLongRow(CsvRecord& record, const CsvRecord& header, QStringView text)
{
    const qsizetype excess = record.size() - header.size();
    if (excess <= 0)
        return nullptr;
    const QList<qsizetype> cuts =
        cutsWithinWords(header, text).isEmpty() ? cutsWithinWords(record, text) : QList<qsizetype>();
    if (cuts.size() != excess) {
        const auto isBlank = [&](const CsvField& field) { return field.span.of(text).trimmed().isEmpty(); };
        return cuts.isEmpty() && std::all_of(record.end() - excess, record.end(), isBlank) ? nullptr
                                                                                           : MessageId("csv.longRow");
    }
    for (qsizetype joined = 0; joined < excess; ++joined) {
        const qsizetype cut = cuts[joined] - joined;
        record[cut - 1].span.end = record[cut].span.end;
        record.remove(cut);
    }
    return "csv.joinedRow";
}

} // namespace

std::pair<qsizetype, qsizetype> usualWidthOf(const QList<CsvRecord>& records)
{
    QMap<qsizetype, qsizetype> counts;
    for (const CsvRecord& record : records)
        counts[record.size()] += int{record.size() > 1};
    const auto usual = std::max_element(counts.begin(), counts.end());
    return usual == counts.end() ? std::pair<qsizetype, qsizetype>() : std::pair(usual.key(), usual.value());
}

QChar separatorOf(QStringView text)
{
    constexpr qsizetype sample = 100;
    const auto fit = [text](QChar separator) {
        const QList<CsvRecord> records = CsvParser(text, separator).read(0, sample);
        const auto [width, count] = usualWidthOf(records);
        // Commas within the sentences of a single column do not come in its first line.
        const bool startsEarly = !records.isEmpty() && (records.first().size() > 1 || count * 3 > records.size() * 2);
        return std::pair(startsEarly || width > 2 ? count : 0, count > 0 ? width : 0);
    };
    const QChar best = std::ranges::max(QStringView(u",\t;|"), {}, fit);
    return fit(best).first > 0 ? best : u'\t';
}

qsizetype headerAmong(const QList<CsvRecord>& records, QStringView text, const Lexicon& lexicon)
{
    constexpr qsizetype mostAbove = 12;
    const auto isWording = [&](const CsvField& field) { return namesWording(roleOfCsvField(field, text, lexicon)); };
    const auto isFilled = [](const CsvField& field) { return !field.span.isEmpty(); };
    for (qsizetype i = 0; i < std::min(records.size(), mostAbove); ++i) {
        if (std::ranges::count_if(records[i], isFilled) > 1 && std::ranges::any_of(records[i], isWording))
            return i;
    }
    return -1;
}

QSet<int> columnsToRead(const CsvRecord& header, QStringView text, const Lexicon& lexicon)
{
    constexpr qsizetype mostRead = 256;
    if (header.size() <= mostRead)
        return {};
    QList<int> columns(header.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::stable_partition(columns.begin(), columns.end(),
                          [&](int column) { return roleOfCsvField(header[column], text, lexicon) != LabelRole::None; });
    return {columns.begin(), columns.begin() + mostRead};
}

QList<CsvRecord> mendedRecords(const QList<CsvRecord>& records, const SourceText& source, ContentBuilder& builder,
                               const Lexicon& lexicon)
{
    const QString& text = source.text();
    const qsizetype header = headerAmong(records, text, lexicon);
    const qsizetype width = usualWidthOf(records).first;
    QMap<std::string_view, std::pair<MessageId, QList<int>>> notices;
    QList<CsvRecord> mended;
    for (qsizetype i = 0; i < records.size(); ++i) {
        CsvRecord record = records[i];
        const int line = source.lineAt(record.first().span.begin);
        const bool isBelowHeader = header >= 0 && i > header;
        const qsizetype last =
            endOfBrokenRow(records, i, header >= 0 ? std::min(width, records[header].size()) : width, text);
        if (last > i)
            builder.warn(Message{"csv.brokenRow"}, line);
        while (i < last) {
            record.last().span.end = records[++i].first().span.end;
            record += records[i].mid(1);
        }
        if (const MessageId notice = isBelowHeader ? mendLongRow(record, records[header], text) : nullptr) {
            notices[notice.name()].first = notice;
            notices[notice.name()].second << line;
        }
        mended << record;
    }
    for (const auto& [notice, lines] : std::as_const(notices))
        builder.warn(Message{notice, {QString::number(lines.size())}}, lines.first());
    return mended;
}

} // namespace shallot
