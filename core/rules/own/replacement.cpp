#include "core/rules/own/replacement.h"

#include "core/language/analysis.h"
#include "core/language/en/inflection.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/demand.h"
#include "core/rewrite/words.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// The copula's 이 is needed after a consonant. After a vowel it may be left out, and before some endings it must be.
QString withFittingCopula(QString tail, bool endsInVowel)
{
    if (CharSet(u"다면며고나라든랑").contains(tail.front()))
        return endsInVowel ? tail : u'이' + tail;
    if (tail.startsWith(u'였') || tail.startsWith(u'여'))
        return endsInVowel ? tail : (tail.startsWith(u'였') ? u"이었"_s : u"이어"_s) + tail.sliced(1);
    if (endsInVowel && tail.startsWith(u"이었"))
        return u'였' + tail.sliced(2);
    const bool dropsCopula =
        endsInVowel && tail.size() > 1 && tail.front() == u'이' && CharSet(u"나라든랑").contains(tail[1]);
    return tail.remove(0, dropsCopula ? 1 : 0);
}

QString tailFitting(const QString& word, QStringView tail, const Lexicon& lexicon)
{
    for (const QStringView particle : {u"으로", u"이어야", u"여야", u"로", u"과", u"와"}) {
        if (tail.startsWith(particle))
            return ko::particleAfter(word, particle, lexicon) + tail.sliced(particle.size()).toString();
    }
    if (CharSet(u"은는이가을를").contains(tail))
        return ko::particleAfter(word, tail, lexicon);
    return withFittingCopula(tail.toString(), ko::finalSound(word, lexicon) == Final::None);
}

// In the last word itself, or in the token that is joined to it or to the brackets after it.
Span tailOf(const Sentence& sentence, TokenRange words, qsizetype tailLength)
{
    const qsizetype end = sentence.spanOf(words).end;
    qsizetype next = words.end;
    while (sentence[words.end].isJoined && sentence[next].depth > sentence[words.end - 1].depth)
        ++next;
    const bool isParticle = tailLength == 0 && sentence[next].kind == TokenKind::Hangul && sentence[next].isJoined;
    return isParticle ? sentence[next].span : Span{end - tailLength, end};
}

// False if there is an "a" or "an" whose new form is not certain.
bool fitArticle(TextEdits& edits, const Sentence& sentence, TokenRange words, const QString& text)
{
    const Token& before = sentence[words.first - 1];
    if (!before.isAnyOf({u"a", u"an"}) || !before.is(WordTag::Determiner))
        return true;
    const auto article = en::articleBefore(
        text.isEmpty() ? sentence[words.end].text.toString() : text.section(u' ', 0, 0), sentence.lexicon());
    if (article && !before.is(*article))
        edits.prepend(replacing(before, *article));
    return article.has_value();
}

// Within a sentence a capital is the name's, which is what goes.
QString inCaseOf(const Sentence& sentence, TokenRange words, const QString& text)
{
    if (!sentence.isKorean()
        && std::ranges::none_of(sentence.textOf(sentence.all()), [](QChar c) { return c.isLower(); }))
        return text.toUpper();
    return words.first == 0 && !sentence[0].isAcronym() ? replacing(sentence[0], text).replacement : text;
}

// What follows an abbreviation that is not known would be taken for a note, and no longer be checked.
bool endsSentenceEarly(const Sentence& sentence, TokenRange words, const QString& text)
{
    const auto sentencesIn = [&](const QString& all) {
        return analyse({all, {}}, sentence.lexicon()).sentences.size();
    };
    return text.contains(u'.')
           && sentencesIn(u"%1 %2 %3"_s.arg(sentence.textOf({0, words.first}), text,
                                            sentence.textOf({words.end, sentence.size()})))
                  > 1;
}

bool touchesLesserForce(const Sentence& sentence, TokenRange words)
{
    const TokenRange modal = sentence.modal;
    return !sentence.isKorean() && words.first < modal.end && modal.first < words.end
           && forceOfModal(sentence, modal.first) != Force::Obligation;
}

} // namespace

std::optional<Fix> fixReplacing(const Sentence& sentence, TokenRange words, const Replacement& replacement,
                                bool changesMeaning)
{
    const QString text = inCaseOf(sentence, words, replacement.text);
    const Span whole = sentence.spanOf(words);
    Fix fix{.edits = text.isEmpty() ? withoutWords(sentence, words)
                                    : TextEdits{{{whole.begin, whole.end - replacement.tailLength}, text}}};
    const Span tail = tailOf(sentence, words, replacement.tailLength);
    if (!fitArticle(fix.edits, sentence, words, text) || (text.isEmpty() && !tail.isEmpty())
        || endsSentenceEarly(sentence, words, text))
        return std::nullopt;
    // An edit of its own, since markup may end between a word and its particle.
    const qsizetype start = sentence.spanOf(sentence.all()).begin;
    const QStringView oldTail = Span{tail.begin - start, tail.end - start}.of(sentence.textOf(sentence.all()));
    const QString newTail = tail.isEmpty() ? QString() : tailFitting(text, oldTail, sentence.lexicon());
    if (newTail != oldTail)
        fix.edits.append({tail, newTail});
    // Without the comma, "not NOT" would be read as one word written twice.
    fix = fix.changing(Aspect::Quantities | Aspect::Names)
              .trading(sentence.textOf(words))
              .trading(u",")
              .trading(QString(text + newTail));
    if (touchesLesserForce(sentence, words))
        return fix.changing(Aspect::Force).asking(MeaningChange::OwnRule);
    return changesMeaning || text.isEmpty() ? fix.asking(MeaningChange::OwnRule) : fix;
}

} // namespace shallot
