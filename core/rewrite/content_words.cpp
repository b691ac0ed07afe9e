#include "core/rewrite/content_words.h"

#include "core/language/en/word_classes.h"
#include "core/language/ko/word_parts.h"
#include "core/language/quantities.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Particles, endings, and the auxiliaries and bound nouns that only carry them: 이면, 할 수 있어야 한다.
bool isKoreanGrammar(const Token& word, const Lexicon& lexicon)
{
    static constexpr WordList carriers{"ko-grammar-stems"};
    return !word.morphemes.empty() && std::ranges::all_of(word.morphemes, [&](const ko::Morpheme& part) {
        return part.isParticle() || part.isEnding() || part.is(ko::Tag::Copula)
               || lexicon.contains(carriers, part.form);
    });
}

bool isGrammar(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList grammar{"grammar-words"};
    static constexpr WordList particles{"ko-particles"};
    const Token& token = sentence[at];
    if (token.kind == TokenKind::Sign) {
        const bool isDecimalPoint = token.is(u".") && !token.isJoined && sentence[at + 1].isJoined;
        return CharSet(u".,;:()（）：'‘’").contains(token.text) && !isDecimalPoint;
    }
    if (sentence.isKorean() ? isKoreanGrammar(token, sentence.lexicon()) : sentence.modal.contains(at))
        return true;
    const bool isDoubled = token.kind == TokenKind::Word && token.folded == sentence[at - 1].folded;
    return token.is(grammar) || token.is(particles) || isDoubled;
}

bool isEqual(const ContentWord& one, const ContentWord& other)
{
    const bool keepsCase = one.kind != TokenKind::Word || other.kind != TokenKind::Word;
    return one.text.size() == other.text.size()
           && one.text.compare(other.text, keepsCase ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0;
}

QString withoutSeparators(QStringView number)
{
    static const QRegularExpression grouped(uR"(^[1-9]\d{0,2}(,\d{3})+$)"_s);
    QString digits = number.toString();
    return grouped.match(digits).hasMatch() ? digits.remove(u',') : digits;
}

bool isEnglishFormOf(const QString& form, const QString& base, const Lexicon& lexicon)
{
    return en::baseOfThirdPerson(form) == base || en::baseOfGerund(form) == base
           || en::baseOfParticiple(form, lexicon) == base;
}

// They part only where a particle or an ending starts: 문이 and 문을. Words that a fix declares are not analysed, so
// this goes by the letters.
bool areKoreanForms(const ContentWord& first, const ContentWord& second)
{
    const QStringView one = first.text;
    const QStringView other = second.text;
    const qsizetype shared = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
    const auto endsStem = [shared](QStringView word) {
        return shared == word.size()
               || CharSet(u"하해한할함합되된될됨돼됩시이인일임입여은는가을를과와로으의만에아어습음고며면도다야")
                      .contains(word[shared]);
    };
    return (shared > 0 && endsStem(one) && endsStem(other)) || (!first.stem.isEmpty() && first.stem == second.stem);
}

bool areForms(const ContentWord& one, const ContentWord& other, const Lexicon& lexicon)
{
    if (one.kind != other.kind)
        return false;
    if (one.kind == TokenKind::Number)
        return withoutSeparators(one.text) == withoutSeparators(other.text);
    if (one.kind == TokenKind::Hangul)
        return areKoreanForms(one, other);
    const QString first = one.text.toString().toLower();
    const QString second = other.text.toString().toLower();
    return one.kind == TokenKind::Word
           && (isEnglishFormOf(first, second, lexicon) || isEnglishFormOf(second, first, lexicon));
}

} // namespace

ContentWords contentWordsOf(const Sentence& sentence, TokenRange range)
{
    ContentWords words;
    words.reserve(std::max<qsizetype>(range.length(), 0));
    for (qsizetype at = std::max<qsizetype>(range.first, 0); at < std::min(range.end, sentence.size()); ++at) {
        const Token& token = sentence[at];
        if (isDesignation(sentence, at)) {
            words.append({sentence.textOf({at, at + 2}), TokenKind::Name});
            ++at;
        } else if (token.is(u"cannot") || token.folded.endsWith(u"n't")) {
            words.append({u"not"});
        } else if (!isGrammar(sentence, at)) {
            const ko::Morpheme& first = ko::firstMorpheme(token);
            words.append({token.text, token.kind == TokenKind::Word && token.isAcronym() ? TokenKind::Name : token.kind,
                          first.isPredicate() ? QStringView(first.form) : QStringView()});
        }
    }
    return words;
}

ContentWords unmatchedIn(const ContentWords& some, ContentWords others, Repeats repeats, const Lexicon& lexicon)
{
    const auto without = [&](const ContentWords& words, const auto& matches) {
        ContentWords left;
        for (const ContentWord& word : words) {
            const auto match = std::find_if(others.cbegin(), others.cend(),
                                            [&](const ContentWord& other) { return matches(word, other); });
            if (match == others.cend())
                left.append(word);
            else if (repeats == Repeats::Count)
                others.erase(match);
        }
        return left;
    };
    // Equal words pair up first, so that a mere likeness takes none away from its new part.
    return without(without(some, isEqual),
                   [&](const ContentWord& one, const ContentWord& other) { return areForms(one, other, lexicon); });
}

} // namespace shallot
