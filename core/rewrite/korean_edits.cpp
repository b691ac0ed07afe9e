#include "core/rewrite/korean_edits.h"

#include "core/language/ko/korean_words.h"
#include "core/language/ko/particles.h"

namespace shallot::ko {

TextEdit addingParticle(const Sentence& sentence, qsizetype at, QStringView particle, const Lexicon& lexicon)
{
    return TextEdit::insert(sentence[at].span.end,
                            particleAfter(sentence.textOf({wordStart(sentence, at), at + 1}), particle, lexicon));
}

QString withoutParticle(const Sentence& sentence, TokenRange phrase)
{
    return sentence.textOf(phrase).chopped(particleOf(sentence[phrase.end - 1]).size()).trimmed().toString();
}

QString withParticle(const QString& words, QStringView particle, const Lexicon& lexicon)
{
    return words + particleAfter(words, particle, lexicon);
}

TextEdits refittingParticle(const Sentence& sentence, qsizetype at, QStringView words, const Lexicon& lexicon)
{
    const Token& token = sentence[at];
    const QStringView particle = token.isAnyOf({u"이어야", u"여야"}) ? token.text : particleOf(token);
    if (!token.isJoined || particle.isEmpty() || particle != token.text)
        return {};
    const QString right = particleAfter(words, particle, lexicon);
    return right == particle ? TextEdits() : TextEdits{{token.span, right}};
}

TextEdits toActiveVoice(const Sentence& sentence, const Lexicon& lexicon)
{
    const Action& action = sentence.actions.first();
    const QStringView verb = sentence[action.verb].text;
    const TokenRange subject = sentence.subject;
    qsizetype by = subject.end;
    while (by < action.verb && !sentence[by].isAnyOf({u"의해", u"의하여", u"의해서"}))
        ++by;
    if (sentence.actions.size() != 1 || subject.isEmpty() || by == action.verb || !verb.endsWith(u"되어야")
        || verb.size() < 5 || !sentence[by - 1].text.endsWith(u'에') || !action.object.isEmpty()
        || sentence.isInCondition(by))
        return {};
    const TokenRange actor = phraseEndingAt(sentence, by - 1, subject.end);
    if (actor.first != subject.end || !namesActor(sentence, actor))
        return {};
    const QString name = sentence.textOf(actor).chopped(1).trimmed().toString();
    return {
        {sentence.spanOf({subject.first, by + 1}),
         withParticle(name, u"는", lexicon) + u' ' + withParticle(withoutParticle(sentence, subject), u"를", lexicon)},
        {sentence[action.verb].span, verb.chopped(3).toString() + u"해야"_s}};
}

} // namespace shallot::ko
