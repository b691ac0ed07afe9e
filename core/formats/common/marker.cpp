#include "core/formats/common/marker.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr qsizetype mostMarkerWords = 60;

// One line that can neither end an HTML comment nor start a Jinja tag.
QString safeInComment(const QString& text)
{
    static const QRegularExpression risky(uR"((-)(?=-)|(\{)(?=[{%#]))"_s);
    return text.simplified().replace(risky, uR"(\1\2 )"_s);
}

} // namespace

QString markerWords(const QString& words)
{
    QString kept = safeInComment(words).replace(u'"', u'\'').left(mostMarkerWords);
    if (!kept.isEmpty() && kept.back().isHighSurrogate())
        kept.chop(1);
    return kept.trimmed();
}

QString markerItemId(const QString& id)
{
    return id.isEmpty() ? u"-"_s : safeInComment(id).replace(u' ', u'_');
}

QString markerText(const Marker& marker, Encoding encoding)
{
    const QString dash = encoding.encode(u"—") ? u"—"_s : u"-"_s;
    QString text =
        uR"(shallot: [deferred from review %1 pending wiki resolution] %2 %3 "%4" (finding %5) by %6 on %7)"_s.arg(
            dash, markerItemId(marker.itemId), marker.rule, markerWords(marker.words), marker.findingId,
            safeInComment(marker.reviewer), marker.date);
    if (!marker.reason.trimmed().isEmpty())
        text += u": "_s + safeInComment(marker.reason);
    return text;
}

TextEdit commentInsertion(QStringView source, const MarkerSlot& slot, const QString& comment)
{
    static constexpr std::array<std::pair<QStringView, QStringView>, 7> signs{{{u"", u""},
                                                                               {u".. ", u""},
                                                                               {u"% ", u""},
                                                                               {u"<!-- ", u" -->"},
                                                                               {u"# ", u""},
                                                                               {u"// ", u""},
                                                                               {u"{/* ", u" */}"}}};
    const auto& [open, close] = signs.at(static_cast<std::size_t>(slot.style));
    const QString words = slot.style == CommentStyle::Jsx ? QString(comment).replace(u"*/"_s, u"* /"_s) : comment;
    const QString line = slot.prefix + open.toString() + words + close.toString();
    if (slot.placement == MarkerSlot::Placement::Above)
        return TextEdit::insert(slot.at, line + u'\n');
    const qsizetype at = lineEndAt(source, slot.at);
    if (slot.placement == MarkerSlot::Placement::Below)
        return TextEdit::insert(at, u'\n' + line);
    return TextEdit::insert(at, u"\n\n"_s + line);
}

TextEdits markerRemovals(QStringView source, QList<Span> lines)
{
    std::sort(lines.begin(), lines.end(), [](Span a, Span b) { return a.begin < b.begin; });
    TextEdits removals;
    for (const Span line : lines) {
        if (line.begin == 0 || (!removals.isEmpty() && removals.last().span.end == line.begin)) {
            removals.append(TextEdit::remove({line.begin, std::min(line.end + 1, source.size())}));
            continue;
        }
        const bool followsBlank = line.begin > 1 && source[line.begin - 2] == u'\n';
        const bool precedesBlank = line.end + 1 >= source.size() || source[line.end + 1] == u'\n';
        removals.append(TextEdit::remove({line.begin - (followsBlank && precedesBlank ? 2 : 1), line.end}));
    }
    return removals;
}

QList<Marker> readMarkers(const QString& source)
{
    static const QRegularExpression pattern(
        uR"re(^[\s>]*(?:\.\.|%|#|<!--|//|\{/\*) shallot: \[deferred(?: from review)?(?: [—–-] pending wiki resolution)?\] (\S+) (\S+))re"
        uR"re((?: "(.*?)")?(?: \(finding (\w+)\))?(?: by (.*?) on (\d{4}-\d\d-\d\d))?(?:: (.*?))?(?: -->| \*/\})?\s*$)re"_s);
    QList<Marker> markers;
    for (qsizetype at = source.indexOf(u"shallot: [deferred"); at >= 0;
         at = source.indexOf(u"shallot: [deferred", at)) {
        const Span line{lineStartAt(source, at), lineEndAt(source, at)};
        const auto match = pattern.match(line.of(source).toString().normalized(QString::NormalizationForm_C));
        if (match.hasMatch()) {
            markers.append({match.captured(1), match.captured(2), match.captured(3), match.captured(4),
                            match.captured(5), match.captured(6), match.captured(7), line});
        }
        at = line.end;
    }
    return markers;
}

} // namespace shallot
