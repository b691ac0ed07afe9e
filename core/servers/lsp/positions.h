#pragma once

#include "core/servers/json_rpc.h"
#include "core/text/span.h"

namespace shallot::lsp {

// What a client counts the columns of a line in. A Hangul syllable is one, three or one of these.
enum class ColumnUnit : quint8 { Utf16, Utf8, Utf32 };
inline constexpr EnumNames<ColumnUnit, 3> columnUnitNames{{"utf-16", "utf-8", "utf-32"}};

// Between offsets in a text whose lines end in "\n", and the lines and columns of the protocol.
class Positions {
public:
    Positions(QString text, ColumnUnit unit);

    const QString& text() const { return m_text; }
    // A position beyond its line or the text is at the end of that.
    qsizetype offsetOf(const rpc::Params& position) const;
    Span spanOf(const rpc::Params& range) const;
    Json positionOf(qsizetype offset) const;
    Json rangeOf(Span span) const { return {{"start", positionOf(span.begin)}, {"end", positionOf(span.end)}}; }

private:
    qsizetype widthOf(QChar c) const;

    QString m_text;
    ColumnUnit m_unit;
    QList<qsizetype> m_lineStarts{0};
};

QString withLineFeeds(QString text);

} // namespace shallot::lsp
