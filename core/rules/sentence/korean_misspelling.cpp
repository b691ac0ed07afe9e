#include "core/language/ko/dictionary.h"
#include "core/rules/sentence/korean_rules.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

struct Respelling {
    qsizetype begin = 0;
    qsizetype length = 0;
    QString right;
};

struct KnownSlip {
    QString wrong;
    QString right;
    bool opensWord = false;
};

// By their first syllable. An entry "a=b" is a slip anywhere in a word, and "a*=b" only at its start.
const QMultiHash<QChar, KnownSlip>& knownSlipsIn(const Lexicon& lexicon)
{
    thread_local QMultiHash<QChar, KnownSlip> slips;
    thread_local quint64 serial = 0;
    if (std::exchange(serial, lexicon.serial()) != lexicon.serial()) {
        slips.clear();
        for (const QString& entry : lexicon.entriesOf(WordList{"ko-misspellings"})) {
            const QString wrong = entry.section(u'=', 0, 0).remove(u'*');
            if (!wrong.isEmpty() && entry.contains(u'='))
                slips.insert(wrong.front(), {wrong, entry.section(u'=', 1), entry.contains(u'*')});
        }
    }
    return slips;
}

std::optional<Respelling> knownSlipIn(QStringView word, const Lexicon& lexicon)
{
    const auto& slips = knownSlipsIn(lexicon);
    for (qsizetype at = 0; at < word.size(); ++at) {
        for (auto [slip, end] = slips.equal_range(word[at]); slip != end; ++slip) {
            if ((at == 0 || !slip->opensWord) && word.sliced(at).startsWith(slip->wrong))
                return Respelling{at, slip->wrong.size(), slip->right};
        }
    }
    return std::nullopt;
}

bool isDictionaryNoun(QStringView word)
{
    return std::ranges::any_of(ko::entriesStarting(word), [word](const ko::DictionaryEntry& entry) {
        return entry.length == word.size() && entry.morphemes.first().is(ko::Tag::Noun);
    });
}

// 율 follows a vowel or ㄴ, and 률 any other consonant.
std::optional<Respelling> wrongRateIn(const Token& word)
{
    constexpr qsizetype baseLength = 2;
    const QStringView noun = ko::nounOf(word);
    if (noun.size() <= baseLength || (noun.back() != u'율' && noun.back() != u'률'))
        return std::nullopt;
    const QStringView base = noun.chopped(1).last(baseLength);
    const Final final = finalOf(base.back());
    const QChar right = final == Final::None || final == Final::N ? u'율' : u'률';
    if (noun.back() == right || !isDictionaryNoun(base))
        return std::nullopt;
    return Respelling{noun.size() - 1, 1, right};
}

// ~함으로써 tells the means, and ~지 않다 denies. Neither has another reading.
std::optional<Respelling> wrongEndingIn(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList denials{"ko-misspelt-denials"};
    const Token& word = sentence[at];
    const std::size_t count = word.morphemes.size();
    if (count > 2 && word.text.endsWith(u"으로서") && word.morphemes[count - 2].is(ko::Tag::NominalEnding))
        return Respelling{word.text.size() - 1, 1, u"써"_s};
    if (word.is(denials) && ko::endsIn(sentence[at - 1], ko::Tag::Ending, {u"지"}))
        return Respelling{0, 1, u"않"_s};
    return std::nullopt;
}

} // namespace

void checkKoreanMisspelling(const Sentence& sentence, SentenceCheck& check)
{
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        if (word.kind != TokenKind::Hangul)
            continue;
        auto slip = knownSlipIn(word.text, check.lexicon);
        if (!slip)
            slip = wrongRateIn(word);
        if (!slip)
            slip = wrongEndingIn(sentence, at);
        if (!slip)
            continue;
        const QString right = word.text.toString().replace(slip->begin, slip->length, slip->right);
        const Fix fix = Fix{Safety::Review, {{word.span, right}}}.trading(word.text).trading(right);
        check.report({.words = {at, at + 1},
                      .variant = "korean",
                      .arguments = {right},
                      .fix = fix,
                      .detail = Misspelling{.correction = right}});
    }
}

} // namespace shallot
