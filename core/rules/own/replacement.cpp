#include "core/rules/own/replacement.h"

#include "core/language/en/inflection.h"
#include "core/language/ko/particles.h"
#include "core/rewrite/demand.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

// False if a neighbour depends on the words and its new form is not certain.
bool fitNeighbours(TextEdits& edits, const Sentence& sentence, TokenRange words, const QString& text)
{
    const Token& before = sentence[words.first - 1];
    if (before.isAnyOf({u"a", u"an"}) && before.is(WordTag::Determiner)) {
        const auto article = en::articleBefore(text.section(u' ', 0, 0), sentence.lexicon());
        if (!article)
            return false;
        if (!before.is(*article))
            edits.prepend(replacing(before, *article));
    }
    const Token& after = sentence[words.end];
    if (after.kind != TokenKind::Hangul || !after.isJoined)
        return true;
    const auto tail = tailFitting(text, after.text, sentence.lexicon());
    if (tail && *tail != after.text)
        edits.append({after.span, *tail});
    return tail.has_value();
}

bool touchesLesserForce(const Sentence& sentence, TokenRange words)
{
    const TokenRange modal = sentence.modal;
    return !sentence.isKorean() && words.first < modal.end && modal.first < words.end
           && forceOfModal(sentence, modal.first) != Force::Obligation;
}

} // namespace

std::optional<QString> tailFitting(const QString& word, QStringView tail, const Lexicon& lexicon)
{
    for (const QStringView particle : {u"으로", u"이어야", u"여야", u"이라는", u"라는", u"로", u"과", u"와"}) {
        if (tail.startsWith(particle))
            return ko::particleAfter(word, particle, lexicon) + tail.sliced(particle.size()).toString();
    }
    if (tail.size() == 1 && QStringView(u"은는이가을를").contains(tail))
        return ko::particleAfter(word, tail, lexicon);
    // After a vowel the copula's 이 may be left out, as in 유저면.
    const bool lacksCopula = !tail.isEmpty() && QStringView(u"다면며고나라든여야였").contains(tail.front());
    if (lacksCopula && ko::finalSound(word, lexicon) != Final::None)
        return std::nullopt;
    return tail.toString();
}

std::optional<Fix> fixReplacing(const Sentence& sentence, TokenRange words, const QString& text, bool changesMeaning)
{
    Fix fix;
    if (text.isEmpty()) {
        fix.edits = withoutWords(sentence, words);
    } else {
        // Within a sentence a capital is the name's, which is what goes.
        const bool opens = words.first == 0 && !sentence[0].isAcronym();
        fix.edits = {{sentence.spanOf(words), opens ? replacing(sentence[0], text).replacement : text}};
        if (!fitNeighbours(fix.edits, sentence, words, text))
            return std::nullopt;
    }
    // Without the comma, "not NOT" would be read as one word written twice.
    fix = fix.changing(Aspect::Quantities | Aspect::Names).trading(sentence.textOf(words)).trading(u",").trading(text);
    if (touchesLesserForce(sentence, words))
        return fix.changing(Aspect::Force).asking(MeaningChange::OwnRule);
    return changesMeaning || text.isEmpty() ? fix.asking(MeaningChange::OwnRule) : fix;
}

} // namespace shallot
