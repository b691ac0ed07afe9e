#include "core/language/ko/word_parts.h"

#include "core/language/ko/word_readings.h"
#include "core/text/char_set.h"
#include "core/text/hangul.h"

namespace shallot::ko {

namespace {

const Morpheme& blankMorpheme()
{
    static const Morpheme blank;
    return blank;
}

} // namespace

const Morpheme& firstMorpheme(const Token& word)
{
    return word.morphemes.empty() ? blankMorpheme() : word.morphemes.front();
}

const Morpheme& lastMorpheme(const Token& word)
{
    return word.morphemes.empty() ? blankMorpheme() : word.morphemes.back();
}

bool hasMorpheme(const Token& word, Tag tag)
{
    return std::ranges::find(word.morphemes, tag, &Morpheme::tag) != word.morphemes.end();
}

bool endsIn(const Token& word, Tag tag)
{
    return lastMorpheme(word).is(tag);
}

bool endsIn(const Token& word, Tag tag, std::initializer_list<QStringView> forms)
{
    return endsIn(word, tag) && std::ranges::find(forms, QStringView(lastMorpheme(word).form)) != forms.end();
}

QStringView nounOf(const Token& word)
{
    const auto other = std::ranges::find_if_not(word.morphemes, &Morpheme::isNominal);
    if (other == word.morphemes.begin())
        return {};
    return other == word.morphemes.end() ? word.text : word.text.left(other->begin);
}

QStringView particlesOf(const Token& word)
{
    qsizetype begin = word.text.size();
    for (auto morpheme = word.morphemes.rbegin(); morpheme != word.morphemes.rend() && morpheme->isParticle();
         ++morpheme)
        begin = morpheme->begin;
    return word.text.sliced(begin);
}

const Morpheme& predicateOf(const Token& word)
{
    const auto found =
        std::find_if(word.morphemes.rbegin(), word.morphemes.rend(), std::mem_fn(&Morpheme::isPredicate));
    return found == word.morphemes.rend() ? blankMorpheme() : *found;
}

QString stemOf(const Token& word)
{
    const Morpheme& predicate = predicateOf(word);
    return predicate.isPredicate() ? word.text.left(predicate.begin).toString() + predicate.form : QString();
}

bool isActionNoun(QStringView noun, const Lexicon& lexicon)
{
    static constexpr WordList actions{"ko-action-nouns"};
    static constexpr WordList otherActions{"ko-other-action-nouns"};
    static constexpr WordList things{"ko-no-action-nouns"};
    if (noun.size() < 2 || !std::ranges::all_of(noun, isSyllable) || lexicon.contains(things, noun))
        return false;
    // 화 makes a deed of a noun, and the others end an English word in -ing.
    const bool isDerived =
        (noun.size() > 2 && noun.back() == u'화') || CharSet(u"링팅싱킹핑깅딩").contains(noun.back());
    if (isDerived || lexicon.contains(actions, noun) || lexicon.contains(otherActions, noun)
        || (noun.front() == u'재' && isActionNoun(noun.sliced(1), lexicon)))
        return true;
    return std::ranges::any_of(entriesStarting(noun), [noun](const DictionaryEntry& entry) {
        return entry.length == noun.size() && entry.morphemes.size() == 1 && entry.morphemes.first().isAction;
    });
}

QStringView deedIn(QStringView noun, const Lexicon& lexicon)
{
    static constexpr WordList things{"ko-no-action-nouns"};
    if (isActionNoun(noun, lexicon))
        return noun;
    const QList<WordReading> readings = noun.size() < 4 ? QList<WordReading>() : readingsOf(noun, lexicon);
    if (readings.isEmpty() || lexicon.contains(things, noun))
        return {};
    for (const Morpheme& morpheme : readings.first().morphemes) {
        if (morpheme.begin > 1 && isActionNoun(noun.mid(morpheme.begin), lexicon))
            return noun.mid(morpheme.begin);
    }
    return {};
}

} // namespace shallot::ko
