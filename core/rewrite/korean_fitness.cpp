#include "core/rewrite/korean_fitness.h"

#include "core/language/ko/korean_words.h"
#include "core/language/meaning.h"

namespace shallot::ko {

namespace {

// "제출하여 함" and "이루어 져야함" are slips, and a 한다 after a figure is what a table has left of a sentence.
bool isGarbled(const Sentence& sentence, const Ending& ending)
{
    const Token& verb = sentence[ending.verb];
    const Token& before = sentence[ending.verb - 1];
    if (firstMorpheme(sentence[0]).isParticle() || sentence[0].isAnyOf({u"가", u"을", u"를"}))
        return true;
    if (ending.form == EndingForm::Obligation)
        return ending.stem.endsWith(u"하야") || ending.stem.endsWith(u"되야");
    if (ending.form != EndingForm::Verb)
        return false;
    const bool isAlone = !verb.isJoined && firstMorpheme(verb).isPredicate() && firstMorpheme(verb).form == u"하";
    const bool hasComplement =
        lastMorpheme(before).isParticle() || endsIn(before, Tag::Adverb) || before.kind == TokenKind::Word;
    return (isAlone && !hasComplement) || ending.stem.chopped(1).trimmed().endsWith(u'야');
}

// Arrows, equations and tables are notes, of which no ending makes a sentence.
bool isJotting(const Sentence& sentence, const Ending& ending)
{
    const Action& action = sentence.actions.last();
    // "역할: 계정 관리" is a label and its value.
    if (ending.form == EndingForm::Deed && sentence.has(u":", {0, sentence.clause.first})
        && sentence.conditions.isEmpty() && action.object.isEmpty())
        return true;
    for (qsizetype at = action.range.first; at < ending.verb; ++at) {
        const Token& word = sentence[at];
        const bool isSpacedSign =
            word.isAnyOf({u"-", u"/", u"+", u"·", u"•", u"*"}) && !word.isJoined && !sentence[at + 1].isJoined;
        if (word.depth == 0
            && (isSpacedSign || word.isAnyOf({u">", u"→", u"⇒", u"—", u"–", u"=", u"|", u":", u";", u".", u"※"})))
            return true;
    }
    return false;
}

// "9 V 이하이다", and not "통합 개발 환경이다".
bool setsValue(const Sentence& sentence, const Ending& ending)
{
    static constexpr WordList upper{"trailing-upper-bounds"};
    static constexpr WordList lower{"trailing-lower-bounds"};
    const Token& verb = sentence[ending.verb];
    const qsizetype first = wordStart(sentence, ending.verb);
    return verb.is(upper) || verb.is(lower) || sentence[first].kind == TokenKind::Number
           || (verb.isJoined && sentence[first - 1].kind == TokenKind::Number);
}

} // namespace

bool isFitForEnding(const Sentence& sentence, const Ending& ending)
{
    const bool goesOn = sentence[ending.predicate.end].is(u",");
    return !goesOn && !isGarbled(sentence, ending) && !(ending.form > EndingForm::Verb && isJotting(sentence, ending));
}

bool statesDemand(const Sentence& sentence, const Ending& ending, const Lexicon& lexicon)
{
    static constexpr WordList mishaps{"mishap-words"};
    static constexpr WordList defining{"defining-verbs"};
    static constexpr WordList remarks{"ko-no-obligation-form"};
    if (ending.modality == Modality::Binding)
        return true;
    const Token& verb = sentence[ending.verb];
    const bool isWarning = sentence.has(mishaps, ending.predicate) && !ending.isNegated;
    // "머리글이 없음" may name the fault that is looked for, and "…로 본다" defines.
    const bool isLabel = !ending.isFinite && !ending.isAbility && ending.stem.endsWith(u'없');
    const Token& before = sentence[ending.verb - 1];
    // 흩어지기 쉽다 tells of a problem.
    const Morpheme& predicate = predicateOf(verb);
    const bool judges = (predicate.is(Tag::Adjective) || predicate.is(Tag::AdjectiveSuffix))
                        && endsIn(before, Tag::NominalEnding, {u"기"});
    const bool deems = judges || (ending.stem == u"하" && before.text.endsWith(u'로')) || before.is(u"것으로")
                       || (ending.stem == u"보" && before.text.endsWith(u'로'))
                       || (ending.stem == u"같" && before.isAnyOf({u"다음과", u"아래와"}));
    return !ending.tellsOfFact && !describesDocument(sentence) && !isWarning && !isLabel && !deems
           && !sentence.has(defining, ending.predicate) && !lexicon.contains(remarks, ending.stem)
           && !lexicon.contains(remarks, stemOf(verb)) && (!ending.isCopula || setsValue(sentence, ending));
}

} // namespace shallot::ko
