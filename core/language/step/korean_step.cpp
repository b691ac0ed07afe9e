#include "core/language/step/step_parser.h"

#include "core/base/literals.h"
#include "core/language/ko/korean_parser.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/morphology.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// 있다 in 열려 있다, 않는다, and 상태이다 in 적용한 상태이다: they only say how the verb before them holds.
bool helpsVerbBefore(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList helpers{"scn-ko-helpers"};
    const Token& before = sentence[at - 1];
    const bool followsVerb = ko::endsIn(before, ko::Tag::Ending) || ko::endsIn(before, ko::Tag::AdnominalEnding)
                             || before.is(u"수") || (sentence[at].text.startsWith(u'중') && at > 0);
    return followsVerb && (sentence[at].is(helpers) || ko::firstMorpheme(sentence[at]).is(ko::Tag::Auxiliary));
}

// The dictionary lacks the polite form of some verbs, and then takes 바꿉니다 for a noun with 이다.
void mendPoliteVerb(Sentence& sentence, qsizetype at)
{
    Token& word = sentence.tokens[at];
    const qsizetype closed = word.text.size() - 3;
    if (!word.text.endsWith(u"니다") || closed < 0 || finalOf(word.text[closed]) != Final::B
        || !ko::nounOf(word).endsWith(u'니'))
        return;
    const QString stem = word.text.first(closed).toString() + Syllable(word.text[closed]).with(Final::None);
    word.morphemes = sentence.morphemes.emplace_back(
        QList<ko::Morpheme>{{stem, ko::Tag::Verb}, {u"ㅂ니다"_s, ko::Tag::Ending, static_cast<qint16>(closed)}});
}

VerbForm formOf(const Sentence& sentence, qsizetype verb, qsizetype last)
{
    if (sentence.modality == Modality::Shall || sentence.modality == Modality::Binding
        || sentence.has(u"수", {verb, last}))
        return VerbForm::Expected;
    const QStringView helper = verb < last ? sentence[verb + 1].text : QStringView();
    if (helper.startsWith(u'중') || (helper.startsWith(u'있') && sentence[verb].text.endsWith(u'고')))
        return VerbForm::Ongoing;
    if (ko::hasMorpheme(sentence[last], ko::Tag::Tense) || (!helper.isEmpty() && !helper.startsWith(u'않')))
        return VerbForm::Done;
    return ko::predicateOf(sentence[verb]).isPredicate() ? VerbForm::Present : VerbForm::None;
}

} // namespace

StepFrame parseKoreanStep(Sentence& sentence, const Lexicon& lexicon)
{
    static constexpr WordList negations{"scn-negations"};
    ko::findMorphemes(sentence, lexicon);
    const qsizetype last = std::max<qsizetype>(0, ko::lastWordOf(sentence));
    mendPoliteVerb(sentence, last);
    ko::parse(sentence, lexicon);
    const Action& action = sentence.actions.last();
    StepFrame frame{
        .subject = action.subject.isEmpty() ? sentence.subject : action.subject, .verb = last, .object = action.object};
    while (helpsVerbBefore(sentence, frame.verb))
        --frame.verb;
    frame.form = formOf(sentence, frame.verb, last);
    // In 로그인을 한다 the deed is the noun.
    if (ko::firstMorpheme(sentence[frame.verb]).form == u"하" && ko::hasObjectParticle(sentence[frame.verb - 1]))
        --frame.verb;
    if (frame.subject.isEmpty() && !sentence.topic.isEmpty())
        frame.subject = std::exchange(frame.object, {});
    // The parser takes the last word for the verb, and in …한 상태이다 all before it for an inner clause.
    for (qsizetype at = 0; at < frame.verb && frame.verb < last && frame.subject.isEmpty(); ++at) {
        if (ko::endsIn(sentence[at], ko::Tag::SubjectParticle))
            frame.subject = ko::phraseEndingAt(sentence, at, 0);
    }
    frame.isPassive = action.isPassive || ko::predicateOf(sentence[frame.verb]).form == u"되";
    frame.isDenied = sentence.has(negations, {frame.verb - 1, last + 1});
    return frame;
}

} // namespace shallot
