#include "core/formats/common/lines.h"

#include <limits>

namespace shallot {

QList<Line> splitLines(QStringView source, int tabWidth)
{
    QList<Line> lines;
    for (qsizetype begin = 0; begin < source.size();) {
        const qsizetype end = lineEndAt(source, begin);
        Span span{begin, end};
        while (!span.isEmpty() && source[span.end - 1].isSpace())
            --span.end;
        lines.append(advanced({span, 0}, 0, source, tabWidth));
        begin = end + 1;
    }
    return lines;
}

Line advanced(Line line, qsizetype characters, QStringView source, int tabWidth)
{
    line.span.begin += characters;
    line.column += static_cast<int>(characters);
    for (; !line.isBlank() && (source[line.span.begin] == u' ' || source[line.span.begin] == u'\t'); ++line.span.begin)
        line.column += source[line.span.begin] == u'\t' ? tabWidth - line.column % tabWidth : 1;
    return line;
}

Lines withoutOuterBlanks(Lines lines)
{
    while (!lines.empty() && lines.front().isBlank())
        lines = lines.subspan(1);
    while (!lines.empty() && lines.back().isBlank())
        lines = lines.first(lines.size() - 1);
    return lines;
}

int marginOf(Lines lines)
{
    int margin = std::numeric_limits<int>::max();
    for (const Line& line : lines)
        margin = line.isBlank() ? margin : std::min(margin, line.column);
    return margin;
}

QString dedented(Lines lines, int margin, QStringView source)
{
    QString text;
    for (const Line& line : withoutOuterBlanks(lines)) {
        if (!text.isEmpty())
            text += u'\n';
        if (!line.isBlank())
            text.append(QString(std::max(0, line.column - margin), u' ')).append(line.of(source));
    }
    return text;
}

QString continuationAt(QStringView source, qsizetype offset)
{
    QString prefix = Span{lineStartAt(source, offset), offset}.of(source).toString();
    for (QChar& c : prefix)
        c = c == u'>' || c == u'\t' ? c : u' ';
    return prefix;
}

} // namespace shallot
