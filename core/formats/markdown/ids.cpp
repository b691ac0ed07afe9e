#include "core/formats/markdown/ids.h"

#include "core/text/char_set.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

#include <algorithm>

namespace shallot {

namespace {

constexpr qsizetype longestId = 120;

bool isIdSeparator(QChar c)
{
    return c == u'-' || c == u'_' || c == u'.' || c == u'~' || c == u'‑';
}

bool isIdCharacter(QChar c)
{
    return (c.unicode() < 0x80 && c.isLetterOrNumber()) || isIdSeparator(c);
}

qsizetype skipSpaces(QStringView text, qsizetype at)
{
    while (at < text.size() && (text[at].isSpace() || text[at] == u'\u200B'))
        ++at;
    return at;
}

// Of an id with letters beyond ASCII at the start of the text, such as req~größe~2 or 기능-01; 0 if there is none.
qsizetype wideIdLength(QStringView text)
{
    static const QRegularExpression id(
        uR"(^(?:[a-z]+~\pL[\pL\d_.-]*~\d+|\pL{1,10}(?:[-_]\pL{1,10}){0,2}[-_]\d+(?:[-.]\d+)*)(?![\pL\d~]))"_s);
    const QStringView word = text.left(std::min(longestId, text.left(longestId).indexOf(u' ')));
    const bool mayBe = word.size() <= longestId && std::ranges::any_of(word, isIdSeparator)
                       && std::ranges::any_of(word, [](QChar c) { return c.unicode() >= 0x80 && c.isLetter(); });
    return mayBe ? id.match(word.toString()).capturedLength() : 0;
}

// "5.1.2.The map" has no space after its number, and "2.4GHz" no number.
std::optional<Lead> gluedNumberOf(QStringView text)
{
    static const QRegularExpression number(
        uR"(^(\d{1,2}(?:\.\d{1,2})+)(?:\.(?=[\p{Lu}\p{Hangul}])|(?=\p{Lu}\p{Ll}{2})))"_s);
    const auto match =
        text.isEmpty() || !text.front().isDigit() ? QRegularExpressionMatch() : number.match(text.left(24).toString());
    return match.hasMatch() ? std::optional(Lead{match.captured(1), IdShape::Number, match.capturedEnd()})
                            : std::nullopt;
}

qsizetype idEndIn(QStringView text, qsizetype begin)
{
    qsizetype end = std::find_if_not(text.begin() + begin, text.end(), isIdCharacter) - text.begin();
    if (const qsizetype wide = end < text.size() && text[end].isLetter() ? wideIdLength(text.sliced(begin)) : 0;
        wide > 0)
        return begin + wide;
    while (end > begin && isIdSeparator(text[end - 1]))
        --end;
    return end;
}

// "(Ubiquitous)" or "[P1]" between an id and its colon.
qsizetype skipQualifier(QStringView text, qsizetype at)
{
    const qsizetype open = skipSpaces(text, at);
    if (open == text.size() || (text[open] != u'(' && text[open] != u'['))
        return at;
    const qsizetype close = text.indexOf(text[open] == u'(' ? u')' : u']', open);
    return close > 0 && close + 1 < text.size() && CharSet(u":：").contains(text[close + 1]) ? close + 1 : at;
}

} // namespace

IdShape shapeOf(QStringView id)
{
    if (id.isEmpty() || id.size() > longestId || isIdSeparator(id.back()))
        return IdShape::None;
    if (!std::ranges::all_of(id, isIdCharacter))
        return wideIdLength(id) == id.size() ? IdShape::Lettered : IdShape::None;
    const auto isDigit = [](QChar c) { return c.isDigit(); };
    if (id.front().isDigit())
        return std::ranges::all_of(id, [](QChar c) { return c.isDigit() || c == u'.' || c == u'-'; }) ? IdShape::Number
                                                                                                      : IdShape::None;
    if (!id.front().isLetter())
        return IdShape::None;
    // FR-XXX explains the ids and is none.
    if (id.endsWith(u"XX") || id.endsWith(u"NNN") || id == u"NON-FUNCTIONAL")
        return IdShape::None;
    if (id.contains(u'~'))
        return IdShape::Lettered;
    const QString series = seriesOf(id);
    const bool isUpper = series == series.toUpper();
    const QStringView rest = id.sliced(series.size());
    if (std::ranges::none_of(id, isDigit))
        return rest.size() > 1 && (rest.front() != u'.' || (series.size() > 2 && rest.count(u'.') > 1))
                       && id == id.toString().toUpper()
                   ? IdShape::Word
                   : IdShape::None;
    return isUpper || (isIdSeparator(rest.front()) && id.back().isDigit()) ? IdShape::Lettered : IdShape::None;
}

QString seriesOf(QStringView id)
{
    return id.first(std::ranges::find_if(id, [](QChar c) { return !c.isLetter(); }) - id.begin()).toString();
}

std::optional<Lead> leadOf(const MappedText& text, bool isHeading)
{
    const QStringView plain = text.text();
    const bool hasCheckbox = plain.size() > 4 && plain[0] == u'[' && plain[2] == u']' && plain[3] == u' ';
    qsizetype begin = hasCheckbox ? 4 : 0;
    const bool isBracketed = plain.sliced(begin).startsWith(u'[');
    begin += isBracketed ? 1 : 0;
    if (auto glued = gluedNumberOf(plain))
        return glued;
    const qsizetype end = idEndIn(plain, begin);
    Lead lead{Span{begin, end}.of(plain).toString(), shapeOf(Span{begin, end}.of(plain))};
    if (lead.shape == IdShape::None || (isBracketed && !plain.sliced(end).startsWith(u']')))
        return std::nullopt;

    const qsizetype afterId = skipQualifier(plain, end + (isBracketed ? 1 : 0));
    const qsizetype next = skipSpaces(plain, afterId);
    const bool hasPunctuation = next < plain.size() && CharSet(u":：.)-–—|").contains(plain[next])
                                && (next + 1 == plain.size() || plain[next + 1].isSpace()
                                    || (plain[next] == u':' && !plain[next + 1].isDigit()));
    lead.rest = hasPunctuation ? skipSpaces(plain, next + 1) : next;
    if (hasPunctuation || next == plain.size())
        return lead;
    // With no punctuation it must not be the sentence's own first word, as in "SHA-256 shall be used".
    const bool isSetOff =
        isBracketed || isHeading || std::ranges::any_of(text.marks(), [&](const MappedText::Mark& mark) {
            return !mark.isLiteral && mark.plain.begin <= begin && mark.plain.end >= end;
        });
    // Hangul has no capitals to tell by, so there "HL7" or "S3" is a word and only "FR-1" an id.
    const bool mayBeWord =
        lead.shape == IdShape::Word || (isSyllable(plain[next]) && std::ranges::none_of(lead.id, isIdSeparator));
    const bool startsSentence = next > afterId && !plain[next].isLower() && (isSetOff || !mayBeWord);
    const bool isEvident = lead.shape != IdShape::Number || lead.id.contains(u'.') || isBracketed;
    return next > afterId && isEvident && (startsSentence || isHeading) ? std::optional(lead) : std::nullopt;
}

} // namespace shallot
