#include "core/formats/csv/csv_format.h"

#include "core/formats/tables/labels.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct CsvField {
    Span span; // with its quotes
    bool isQuoted = false;
};
using CsvRecord = QList<CsvField>;

class CsvParser {
public:
    CsvParser(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    QList<CsvRecord> read(qsizetype from, qsizetype most = std::numeric_limits<qsizetype>::max())
    {
        QList<CsvRecord> records;
        for (m_at = from; m_at < m_text.size() && records.size() < most;) {
            CsvRecord& record = records.emplace_back();
            do
                record << field();
            while (m_at++ < m_text.size() && m_text[m_at - 1] == m_separator);
        }
        return records;
    }

    const QList<qsizetype>& openQuotes() const { return m_openQuotes; }

private:
    bool endsField(qsizetype at) const
    {
        return at >= m_text.size() || m_text[at] == m_separator || m_text[at] == u'\n';
    }
    qsizetype afterSpaces(qsizetype at) const
    {
        while (at < m_text.size() && m_text[at] == u' ')
            ++at;
        return at;
    }

    CsvField field()
    {
        const qsizetype begin = m_at;
        if (const qsizetype open = afterSpaces(m_at); open < m_text.size() && m_text[open] == u'"') {
            qsizetype close = m_text.indexOf(u'"', open + 1);
            while (close >= 0 && m_text.sliced(close).startsWith(u"\"\""))
                close = m_text.indexOf(u'"', close + 2);
            if (close >= 0 && endsField(afterSpaces(close + 1))) {
                m_at = afterSpaces(close + 1);
                return {{open, close + 1}, true};
            }
            if (close < 0 || Span{open, close}.of(m_text).contains(u'\n'))
                m_openQuotes << open;
        }
        while (!endsField(m_at))
            ++m_at;
        return {{begin, m_at}};
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    QList<qsizetype> m_openQuotes;
};

// How many fields most records have, and how many records have them.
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
};

bool isListOfFindings(const QString& text)
{
    const QString header = text.first(lineEndAt(text, 0)).remove(u'"');
    return header == say("assess.csvHeader", Language::English) || header == say("assess.csvHeader", Language::Korean);
}

} // namespace

const char* CsvFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const
{
    if (const char* general = PackagedFormat::refusalOf(document, item, edits, isCopy))
        return general;
    const bool changesStart = std::ranges::any_of(edits, [](const TextEdit& edit) { return edit.span.begin == 0; });
    if (!changesStart || !becomesFormula(item.text(), applied(item.text(), edits)))
        return nullptr;
    // An id may stand before the statement in its field.
    const Rendered rendered(document);
    const qsizetype begin = item.statement().sourceSpan().begin;
    return rendered.spans[rendered.paragraphAt(begin)].begin == begin ? "write.csvFormula" : nullptr;
}

Result<Unpacked> CsvFormat::unpack(const QByteArray& bytes) const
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
    builder.beginTable({.isSheet = true});
    int number = 0;
    for (qsizetype i = 0; i < records.size(); ++i) {
        CsvRecord record = records[i];
        const qsizetype last = endOfBrokenRow(records, i, width, text);
        if (last > i)
            builder.warn(Message{"csv.brokenRow"}, source->lineAt(record.first().span.begin));
        while (i < last) {
            record.last().span.end = records[++i].first().span.end;
            record += records[i].mid(1);
        }
        builder.beginRow(++number);
        for (int column = 0; column < record.size(); ++column) {
            builder.beginCell({column});
            if (builder.add(
                    {.text = file->valueOf(record[column]).first, .line = source->lineAt(record[column].span.begin)}))
                file->fields << record[column];
        }
    }
    builder.endTable();
    return builder.finish().map([&](Content content) {
        return Unpacked{std::move(content),
                        [file](const QList<ParagraphChange>& changes, const QString&) { return file->with(changes); },
                        source->encodingName()};
    });
}

} // namespace shallot
