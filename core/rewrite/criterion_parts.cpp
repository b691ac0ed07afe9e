#include "core/rewrite/criterion_parts.h"

#include "core/base/literals.h"
#include "core/base/message.h"
#include "core/language/en/english_words.h"
#include "core/language/ko/ending.h"
#include "core/language/ko/korean_words.h"
#include "core/rewrite/korean_edits.h"
#include "core/rewrite/korean_outline.h"
#include "core/rewrite/words.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

bool endsInPerson(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList people{"people"};
    const Token& head = sentence[phrase.end - 1];
    return !phrase.isEmpty() && (head.is(people) || head.canBe(Person) || head.is(u"i"));
}

std::optional<QString> englishDeed(const Sentence& sentence)
{
    TokenRange who = sentence.subject;
    qsizetype verb = -1;
    const Action action = sentence.actions.value(0);
    const qsizetype wish = sentence.find(u"want", sentence.all());
    if (sentence[0].is(u"as") && sentence[wish - 1].is(u"i") && sentence[wish + 1].is(u"to")) {
        who = sentence.nounPhraseAt(1);
        verb = en::skipAdverbs(sentence, sentence.phraseAt(wish + 2, en::abilities).end);
    } else if (sentence[action.verb].isAnyOf({u"allow", u"allows", u"enable", u"enables", u"let", u"lets"})) {
        who = action.object;
        verb = who.end + int{sentence[who.end].is(u"to")};
    } else if (sentence[sentence.modal.first].isAnyOf({u"can", u"may"})
               || sentence.has(en::abilities, {sentence.modal.first, action.verb})) {
        verb = action.verb;
    }
    if (sentence.isNegated || action.isPassive || !endsInPerson(sentence, who) || !sentence[verb].canBe(Verb))
        return std::nullopt;
    qsizetype end = verb;
    while (end < sentence.wordsEnd() && !sentence.isInCondition(end)
           && !(sentence[end].is(u"so") && sentence[end + 1].isAnyOf({u"that", u"i"})))
        ++end;
    end -= int{sentence[end - 1].is(u",")};
    const bool isPlural = sentence[who.end - 1].canBe(PluralNoun) || sentence[who.end - 1].is(u"i");
    return asInner(sentence, who) + (isPlural ? u" choose to "_s : u" chooses to "_s)
           + sentence.textOf({verb, end}).toString();
}

std::optional<QString> koreanDeed(const Sentence& sentence, const Lexicon& lexicon)
{
    const ko::Ending ending = ko::endingOf(sentence, lexicon);
    const Token& verb = sentence[ending.verb];
    const TokenRange who = sentence.subject;
    if (!ending.isAbility || ending.isNegated || !sentence[ending.verb + 1].is(u"수") || who.isEmpty()
        || !ko::namesPerson(sentence[who.end - 1], lexicon) || sentence.actions.size() != 1)
        return std::nullopt;
    // 들을 has the stem that 으면 needs, irregular or not.
    const QString condition =
        verb.text.endsWith(u'을') ? verb.text.chopped(1).toString() + u"으면"_s : ko::stemOf(verb) + u'면';
    const qsizetype first = std::max(who.end, sentence.actions.first().range.first);
    return QStringList{ko::withParticle(ko::withoutParticle(sentence, who), u"이", lexicon),
                       sentence.textOf({first, ending.verb}).toString(), condition}
        .join(u' ')
        .simplified();
}

// "FFprobe로 파일 검증" as "FFprobe로 파일을 검증하면"; nothing unless it ends in an action noun.
std::optional<QString> asCondition(const QString& words, const Lexicon& lexicon)
{
    const Analysis analysis = analyse({words, {}}, lexicon);
    if (analysis.sentences.size() != 1 || !analysis.sentences.first().isKorean())
        return std::nullopt;
    const Sentence& sentence = analysis.sentences.first();
    const qsizetype deed = ko::lastWordOf(sentence);
    if (!ko::isActionNoun(sentence[deed].text, lexicon))
        return std::nullopt;
    // In 가속 변환 the first deed says how the second is done.
    const auto edits = ko::isActionNoun(sentence[deed - 1].text, lexicon)
                           ? std::nullopt
                           : ko::Outline(sentence, {0, deed}, lexicon).completed(u"을");
    return applied(words.left(sentence[deed].span.end), edits.value_or(TextEdits())) + u"하면"_s;
}

} // namespace

std::optional<QString> deedOfPerson(const Sentence& sentence, const Lexicon& lexicon)
{
    return sentence.isKorean() ? koreanDeed(sentence, lexicon) : englishDeed(sentence);
}

std::optional<CriterionParts> partsOfOutline(const QString& entry, const Lexicon& lexicon)
{
    const qsizetype colon = entry.indexOf(u": ");
    const QString name = entry.left(colon).trimmed();
    const QString detail = colon < 0 ? name : entry.mid(colon + 1).trimmed();
    if (name.isEmpty() || !isSyllable(name.back()) || name.endsWith(u'다') || detail.isEmpty()
        || detail.contains(u"다.") || detail.endsWith(u'다'))
        return std::nullopt;
    const auto resultOf = [&](const QString& thing) {
        return ko::withParticle(thing, u"은", lexicon) + u' ' + say("story.valueSlot", Language::Korean) + u"이다"_s;
    };
    const QString result = resultOf(name + u" 결과"_s);
    if (const auto condition = asCondition(detail, lexicon))
        return CriterionParts{*condition, result};
    if (colon < 0)
        return std::nullopt;
    const bool isDeed = asCondition(name, lexicon).has_value() || name.endsWith(u'기');
    const QString use = ko::withParticle(name, u"을", lexicon) + (isDeed ? u" 하면"_s : u" 사용하면"_s);
    // What follows the name is either what comes of it, or a command or a tool that does it.
    if (isSyllable(detail.back()))
        return CriterionParts{use, resultOf(detail)};
    return CriterionParts{ko::withParticle(detail, u"으로", lexicon) + u' ' + use, result};
}

} // namespace shallot
