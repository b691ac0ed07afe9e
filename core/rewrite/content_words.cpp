#include "core/rewrite/content_words.h"

#include "core/language/en/word_classes.h"
#include "core/language/quantities.h"
#include "core/text/char_set.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isGrammar(const Sentence& sentence, qsizetype at)
{
    static const WordList grammar{"grammar-words"};
    static const WordList particles{"ko-particles"};
    static const WordList endings{"ko-joined-endings"};
    const Token& token = sentence[at];
    if (token.kind == TokenKind::Sign) {
        const bool isDecimalPoint = token.is(u".") && !token.isJoined && sentence[at + 1].isJoined;
        return CharSet(u".,;:()（）：'‘’").contains(token.text) && !isDecimalPoint;
    }
    if ((token.isJoined && token.is(endings)) || (token.is(u"수") && at + 1 == sentence.modal.first))
        return true;
    // Of a Korean ending only the verb is a word.
    if (sentence.modal.contains(at))
        return !sentence.isKorean() || at > sentence.modal.first || token.is(grammar) || token.isAnyOf({u"수", u"말"})
               || token.text.startsWith(u'않') || sentence[at - 1].is(u"수");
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

// They part only where a particle, an ending or a conjugated syllable starts: 문이 and 문을, 끈다 and 꺼야.
bool areKoreanForms(QStringView one, QStringView other)
{
    const qsizetype shared = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
    const auto endsStem = [shared](QStringView word) {
        return shared == word.size()
               || CharSet(u"하해한할함합되된될됨돼됩시이인일임입여은는가을를과와로으의만에아어습음고며면도다야")
                      .contains(word[shared]);
    };
    const auto isConjugated = [](QStringView word) {
        const Final final = finalOf(word.back());
        return CharSet(u"다야면고며록").contains(word.back()) || final == Final::L || final == Final::N
               || final == Final::M || final == Final::Lm;
    };
    const auto initialOf = [shared](QStringView word) {
        return shared < word.size() ? QString(word[shared]).normalized(QString::NormalizationForm_D).front() : QChar();
    };
    return (shared > 0 && endsStem(one) && endsStem(other))
           || (isConjugated(one) && isConjugated(other) && initialOf(one) == initialOf(other));
}

bool areForms(const ContentWord& one, const ContentWord& other, const Lexicon& lexicon)
{
    if (one.kind != other.kind)
        return false;
    if (one.kind == TokenKind::Number)
        return withoutSeparators(one.text) == withoutSeparators(other.text);
    if (one.kind == TokenKind::Hangul)
        return areKoreanForms(one.text, other.text);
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
            words.append(
                {token.text, token.kind == TokenKind::Word && token.isAcronym() ? TokenKind::Name : token.kind});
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
    // Equal words pair up first, so that a mere likeness takes none away from its twin.
    return without(without(some, isEqual),
                   [&](const ContentWord& one, const ContentWord& other) { return areForms(one, other, lexicon); });
}

} // namespace shallot
