#include "core/formats/csv/csv_format.h"

#include "core/formats/csv/csv_records.h"
#include "core/text/char_set.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace shallot {

namespace {

// A spreadsheet would work it out, or run it, where before it showed it.
bool becomesFormula(QStringView before, QStringView after)
{
    const auto isFormula = [](QStringView text) {
        return text.startsWith(u'\t') || CharSet(u"=+-@＝＋－＠").contains(text.trimmed().left(1));
    };
    return isFormula(after) && !(isFormula(before) && before.front() == after.front());
}

struct CsvFile {
    SourceText source;
    QChar separator;
    QList<CsvField> fields; // one for each of the content's paragraphs
    bool isOneColumn = false;
    QList<Span> records; // without their line ends

    // Its text, and for each character where it starts in the source; then where the last one ends.
    std::pair<QString, QList<qsizetype>> valueOf(const CsvField& field) const
    {
        const int quote = int{field.isQuoted};
        const Span inner = trimmed({field.span.begin + quote, field.span.end - quote}, source.text());
        std::pair<QString, QList<qsizetype>> value;
        for (qsizetype at = inner.begin; at < inner.end; at += field.isQuoted && source.text()[at] == u'"' ? 2 : 1) {
            value.first += shownAs(source.text()[at]);
            value.second << at;
        }
        value.second << inner.end;
        return value;
    }

    Result<QByteArray> with(const QList<ParagraphChange>& changes) const
    {
        TextEdits edits;
        for (const ParagraphChange& change : changes) {
            const CsvField& field = fields[change.index];
            const auto [old, offsets] = valueOf(field);
            QString text = applied(old, change.edits);
            if (becomesFormula(old, text))
                return failure(Message{"write.csvFormula"}, {}, source.lineAt(field.span.begin));
            // A file of one column shows no separator, and other programs take it to be the comma.
            const bool gainsComma = isOneColumn && text.count(u',') > old.count(u',');
            if (!field.isQuoted
                && (text.contains(separator) || gainsComma || text.contains(u'\n') || text.count(u'"') > old.count(u'"')
                    || text.startsWith(u'"'))) {
                edits.append({field.span, u'"' + text.replace(u'"', u"\"\""_s) + u'"'});
                continue;
            }
            for (TextEdit edit : change.edits)
                edits.append({{offsets[edit.span.begin], offsets[edit.span.end]},
                              field.isQuoted ? edit.replacement.replace(u'"', u"\"\""_s) : edit.replacement});
        }
        return source.edited(edits).bytes();
    }

    Span recordsOf(const Blocks& blocks) const
    {
        const qsizetype at = fields[blocks.paragraphs.first()].span.begin;
        const qsizetype first = std::ranges::upper_bound(records, at, {}, &Span::begin) - records.begin() - 1;
        return {records[first].begin, records[std::min(first + blocks.rows, records.size()) - 1].end};
    }

    Result<QByteArray> with(const BlockChanges& changes) const
    {
        TextEdits edits;
        for (const BlockCopy& copy : changes.copies) {
            const Span model = recordsOf(copy.model);
            // Every field can be written, so the only values are those that are left out.
            TextEdits emptied;
            for (const qsizetype index : copy.values.keys())
                emptied << TextEdit::remove(
                    {fields[index].span.begin - model.begin, fields[index].span.end - model.begin});
            edits << TextEdit::insert(model.end, u'\n' + applied(model.of(source.text()), emptied));
        }
        for (const Blocks& blocks : changes.removals)
            edits << TextEdit::remove({std::max<qsizetype>(0, recordsOf(blocks).begin - 1), recordsOf(blocks).end});
        return source.edited(edits).bytes();
    }
};

bool isListOfFindings(const QString& text)
{
    const QString header = text.first(lineEndAt(text, 0)).remove(u'"');
    return header == say("assess.csvHeader", Language::English) || header == say("assess.csvHeader", Language::Korean);
}

} // namespace

bool CsvFormat::claims(const QString& path) const
{
    constexpr qint64 sample = 32'768;
    QFile file(path);
    if (!hasSuffixAmong(path, {u"txt"_s}) || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return PackagedFormat::claims(path);
    // Tabs are found in the bytes of any encoding, so most texts are not decoded twice.
    if (file.read(sample).count('\t') < 2)
        return false;
    const QString text = readSource(path).value_or(SourceText()).text().left(sample);
    QList<CsvRecord> records = CsvParser(text, u'\t').read(0);
    records.removeIf([](const CsvRecord& record) { return record.size() == 1 && record.first().span.isEmpty(); });
    // A path has its format before any project is known, as in the Open dialog.
    const qsizetype header = headerAmong(records, text, Lexicon::builtIn());
    const auto rows = std::ranges::count_if(records, [](const CsvRecord& record) { return record.size() > 1; });
    return header >= 0 && rows > 1 && rows * 10 >= (records.size() - header) * 9;
}

MessageId CsvFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const
{
    if (const MessageId general = PackagedFormat::refusalOf(document, item, edits, isCopy))
        return general;
    const bool changesStart = std::ranges::any_of(edits, [](const TextEdit& edit) { return edit.span.begin == 0; });
    if (!changesStart || !becomesFormula(item.text(), applied(item.text(), edits)))
        return nullptr;
    // An id may stand before the statement in its field.
    const Rendered rendered(document);
    const qsizetype begin = item.statement().sourceSpan().begin;
    return rendered.spans[rendered.paragraphAt(begin)].begin == begin ? MessageId("write.csvFormula") : nullptr;
}

Result<Unpacked> CsvFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    static const QRegularExpression separatorLine(uR"re(\A"?sep=([^\n])"?\n)re"_s);
    const auto source = SourceText::fromBytes(bytes);
    if (!source)
        return failureOf(source);
    const QString& text = source->text();
    if (isListOfFindings(text))
        return Unpacked{};
    const auto stated = separatorLine.match(text);
    const auto file =
        std::make_shared<CsvFile>(CsvFile{*source, stated.hasMatch() ? stated.captured(1).front() : separatorOf(text)});
    CsvParser parser(text, file->separator);
    const QList<CsvRecord> records = parser.read(stated.capturedLength());
    const qsizetype width = usualWidthOf(records).first;
    file->isOneColumn = !records.isEmpty() && width < 2;

    ContentBuilder builder;
    for (const qsizetype quote : parser.openQuotes())
        builder.warn(Message{"csv.openQuote"}, source->lineAt(quote));
    const QSet<int> columns =
        columnsToRead(records.value(std::max<qsizetype>(0, headerAmong(records, text, lexicon))), text, lexicon);
    if (!columns.isEmpty())
        builder.warn(Message{"csv.tooWide", {QString::number(columns.size())}});
    builder.beginTable({.isSheet = true});
    int number = 0;
    for (const CsvRecord& record : mendedRecords(records, *source, builder, lexicon)) {
        builder.beginRow(++number);
        file->records.append({lineStartAt(text, record.first().span.begin), lineEndAt(text, record.last().span.end)});
        for (int column = 0; column < record.size(); ++column) {
            if (!columns.isEmpty() && !columns.contains(column))
                continue;
            builder.beginCell({column});
            if (builder.add(
                    {.text = file->valueOf(record[column]).first, .line = source->lineAt(record[column].span.begin)}))
                file->fields << record[column];
        }
    }
    builder.endTable();
    return builder.finish().map([&](Content content) {
        return Unpacked{
            .content = std::move(content),
            .write = [file](const QList<ParagraphChange>& changes, const QString&) { return file->with(changes); },
            .encoding = source->encodingName(),
            .writeBlocks = [file](const BlockChanges& changes, const QString&) { return file->with(changes); }};
    });
}

} // namespace shallot
