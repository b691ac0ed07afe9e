#include "core/formats/prose/wording.h"

#include "core/base/literals.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

bool hasHangul(QStringView text)
{
    return std::ranges::any_of(text, isSyllable);
}

qsizetype wordCountOf(QStringView text)
{
    qsizetype words = 0;
    bool isCounted = false;
    for (const QChar c : text) {
        words += int{!isCounted && c.isLetterOrNumber()};
        isCounted = !c.isSpace() && (isCounted || c.isLetterOrNumber());
    }
    return words;
}

bool closesAsSentence(const QString& text)
{
    static const QRegularExpression ending(
        uR"((?:[.!?;]["”]?|\s\S*(?:[다함됨음줌옴짐것]|도록|가능|불가|필요|필수|금지))\s*(?:\([^()]*\))?$)"_s);
    return text.endsWith(u'.') || text.contains(ending);
}

bool tellsBehaviour(const QString& text)
{
    static const QRegularExpression modal(
        uR"(\b(?i:shall|must|should|will|can|cannot|may|able to|allows?|needs? to|wants?)\s)"_s);
    // The polite endings are those of a guide or a letter.
    static const QRegularExpression polite(uR"((?:니다|세요|어요|해요)[.!]?$)"_s);
    if (hasHangul(text))
        return readsAsStatement(text) && !text.contains(polite);
    return text.contains(modal);
}

bool tellsStory(const QString& text)
{
    static const QRegularExpression story(
        uR"(^(?:.{0,40}[:.)–-] )?["“]?As (?:an?|the) .{2,80}?\b(?:I|[Ww]e)(?:['’]d| want| need| can| would| should| must| am able))"_s);
    return QStringView(text).left(48).contains(u"As ") && text.contains(story);
}

bool isCaption(const QString& text)
{
    static const QRegularExpression caption(
        uR"(^[\[<]?(?i:table|figure|fig\.|표|그림) ?\d[\d.-]*(?:[\]>:.]|$| \P{Ll}))"_s);
    return text.size() < 120 && text.contains(caption) && !text.contains(u" shall ");
}

bool announcesText(const QString& text)
{
    static const QRegularExpression announcement(
        uR"(^(?:The following|(?:This|The(?: following)?) (?:sub)?(?:section|chapter)s?(?: [\d.]+)?) (?:will |shall )?)"
        uR"((?:contain|describe|list|present|outline|detail|summari[sz]e|cover|specif|define))"_s);
    static const QRegularExpression leadIn(
        uR"(\b(?:meet|satisfy|fulfil+) the following (?:[\w-]+ ){0,2}requirements:$)"_s);
    return (text.startsWith(u"Th") && text.contains(announcement))
           || (text.endsWith(u"requirements:") && text.contains(leadIn));
}

bool readsAsStatement(const QString& text)
{
    const qsizetype words = wordCountOf(text);
    if (hasHangul(text))
        return words > 4 || (words > 1 && closesAsSentence(text));
    return words > 9 || (words > 2 && closesAsSentence(text)) || (words > 3 && tellsBehaviour(text));
}

bool readsAsTitle(const QString& text)
{
    constexpr qsizetype longestTitle = 90;
    return !text.isEmpty() && text.size() <= longestTitle && !text.endsWith(u',') && !readsAsStatement(text);
}

bool saysNothing(const QString& text)
{
    static const QRegularExpression nothing(
        uR"((?i)^(?:none|n/?a|not applicable|tb[dc]|(?:해당 ?(?:사항 ?)?)?없음)\W*$)"_s);
    return text.size() < 20 && text.contains(nothing);
}

bool breaksOff(QStringView text)
{
    static const QRegularExpression open(
        uR"((?:[,(/-]|\b(?:an?|and|are|as|at|be|by|either|for|from|if|in|is|of|on|or|that|the|to|when|with|(?i:shall|must|should|not))|[을를은는및]|[하되이으]며|[하되이]고|하여|[하되으]면|도록,|또는)$)"_s);
    return text.right(12).toString().contains(open);
}

} // namespace shallot
