#pragma once

#include "core/formats/packaged/content.h"
#include "core/language/lexicon.h"
#include "core/text/source_text.h"

#include <QSet>

namespace shallot {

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
std::pair<qsizetype, qsizetype> usualWidthOf(const QList<CsvRecord>& records);
QChar separatorOf(QStringView text);
// The first of the opening records that names a column of statements; -1 if there is none.
qsizetype headerAmong(const QList<CsvRecord>& records, QStringView text, const Lexicon& lexicon);
// Of a very wide file, the columns whose headers mean something come first. Empty if all are read.
QSet<int> columnsToRead(const CsvRecord& header, QStringView text, const Lexicon& lexicon);
// Rows that a line break or a separator outside quotes has cut, joined again. The builder is warned of each kind.
QList<CsvRecord> mendedRecords(const QList<CsvRecord>& records, const SourceText& source, ContentBuilder& builder,
                               const Lexicon& lexicon);

} // namespace shallot
