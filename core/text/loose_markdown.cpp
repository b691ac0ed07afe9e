#include "core/text/loose_markdown.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString unquoted(const QString& text)
{
    const bool isQuoted = text.size() > 1 && text.front() == text.back() && QStringView(u"\"'").contains(text.front());
    return isQuoted ? text.mid(1, text.size() - 2) : text;
}

QStringList valuesFrom(const QStringList& lines)
{
    static const QRegularExpression blockSign(uR"(^[|>][+-]?$)"_s);
    QStringList entries;
    QString text;
    for (const QString& line : lines) {
        if (line.startsWith(u"- "))
            entries << line.mid(2);
        else if (!blockSign.match(line).hasMatch())
            (entries.isEmpty() ? text : entries.last()) += u' ' + line;
    }
    for (QString& entry : entries)
        entry = withoutEmphasis(unquoted(entry.trimmed()));
    text = unquoted(text.trimmed());
    QStringList pieces =
        piecesOf(text.startsWith(u'[') && text.endsWith(u']') ? text.mid(1, text.size() - 2) : text, u";,");
    std::ranges::transform(pieces, pieces.begin(), unquoted);
    return pieces + entries;
}

} // namespace

QString withoutEmphasis(QString text)
{
    return text.remove(u"**"_s).remove(u'`').simplified().normalized(QString::NormalizationForm_C);
}

QStringList piecesOf(const QString& text, QStringView separators)
{
    static const QRegularExpression edges(uR"(^(?:and|or) |[. ]+$)"_s);
    QStringList pieces{QString()};
    int depth = 0;
    for (const QChar c : text) {
        depth += int{c == u'('} - int{c == u')'};
        if (depth <= 0 && separators.contains(c))
            pieces << QString();
        else
            pieces.last() += c;
    }
    for (QString& piece : pieces)
        piece = withoutEmphasis(piece).remove(edges);
    pieces.removeAll(QString());
    return pieces;
}

void blankOut(QString& text, Span span)
{
    for (qsizetype at = span.begin; at < span.end; ++at)
        text[at] = text.at(at) == u'\n' ? u'\n' : u' ';
}

QString withoutAsides(QString markdown)
{
    static const QRegularExpression aside(uR"((?ms)<!--.*?-->|^ *(```|~~~)[^`\n]*$.*?^ *\1)"_s);
    for (const auto& match : aside.globalMatch(QString(markdown)))
        blankOut(markdown, {match.capturedStart(), match.capturedEnd()});
    return markdown;
}

QMap<QString, QStringList> frontMatterOf(const QString& text)
{
    static const QRegularExpression entry(uR"(^([\w-]+):(.*))"_s);
    QMap<QString, QStringList> values;
    const QStringList lines = text.trimmed().split(u'\n');
    QString key;
    for (qsizetype at = 1; lines.first().trimmed() == u"---" && at < lines.size() && lines[at].trimmed() != u"---";
         ++at) {
        const auto match = entry.match(lines[at]);
        key = match.hasMatch() ? match.captured(1) : key;
        if (!lines[at].startsWith(u'#'))
            values[key] << (match.hasMatch() ? match.captured(2) : lines[at]).trimmed();
    }
    for (QStringList& ofKey : values)
        ofKey = valuesFrom(ofKey);
    return values;
}

} // namespace shallot
