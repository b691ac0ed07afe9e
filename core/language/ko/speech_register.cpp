#include "core/language/ko/speech_register.h"

#include "core/base/literals.h"
#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"
#include "core/language/ko/word_parts.h"
#include "core/language/ko/word_readings.h"
#include "core/text/hangul.h"

#include <algorithm>

namespace shallot {

namespace {

struct RegisterStem {
    QString text;
    bool isVerb = true;
    QString noun; // of a verb in 하다
};

// 보내야 gives 보내. Empty if the dictionary cannot read the word so.
RegisterStem stemUnderMust(const QString& word, const Lexicon& lexicon)
{
    QList<ko::WordReading> readings = ko::readingsOf(word, lexicon);
    std::ranges::stable_sort(readings, {}, &ko::WordReading::cost);
    for (const QStringView suffix : {u"하여야", u"해야"}) {
        if (word.endsWith(suffix) && word != u"이하여야") {
            const QString noun = word.chopped(suffix.size());
            const bool isAdjective =
                noun.endsWith(u"가능")
                || (!readings.isEmpty()
                    && ko::hasMorpheme({.morphemes = readings.constFirst().morphemes}, ko::Tag::AdjectiveSuffix));
            return {noun + u'하', !isAdjective, noun.size() > 1 ? noun : QString()};
        }
    }
    for (const ko::WordReading& reading : std::as_const(readings)) {
        const Token token{.text = word, .kind = TokenKind::Hangul, .morphemes = reading.morphemes};
        const ko::Morpheme& predicate = ko::predicateOf(token);
        if (predicate.isPredicate() && ko::endsIn(token, ko::Tag::Ending))
            return {ko::stemOf(token), predicate.tag < ko::Tag::Adjective && predicate.form != u"있"};
    }
    return {};
}

QString auxiliaryIn(SpeechRegister speech)
{
    switch (speech) {
    case SpeechRegister::Polite:
    case SpeechRegister::PlainPolite:
        return u"합니다"_s;
    case SpeechRegister::Plain:
        return u"한다"_s;
    case SpeechRegister::Directive:
        return u"할 것"_s;
    default:
        return u"함"_s;
    }
}

// `verb` ends in ~야.
QString obligationIn(const QString& verb, SpeechRegister speech, const Lexicon& lexicon)
{
    const bool keepsMust = speech == SpeechRegister::Polite || speech == SpeechRegister::NominalDuty;
    const auto [stem, isVerb, noun] = keepsMust ? RegisterStem() : stemUnderMust(verb, lexicon);
    if (stem.isEmpty())
        return verb + u' ' + auxiliaryIn(speech);
    const Final final = finalOf(stem.back());
    const bool isOpen = final == Final::None || final == Final::L;
    if (speech == SpeechRegister::PlainPolite)
        return isOpen ? ko::withLastFinal(stem, Final::B) + u"니다"_s : stem + u"습니다"_s;
    if (speech == SpeechRegister::Plain && !isVerb)
        return stem + u'다';
    if (speech == SpeechRegister::Plain)
        return isOpen ? ko::withLastFinal(stem, Final::N) + u'다' : stem + u"는다"_s;
    const QString prospective = ko::prospectiveForm(stem, lexicon);
    if (speech == SpeechRegister::Directive)
        return prospective + u" 것"_s;
    if (speech == SpeechRegister::Outline && !noun.isEmpty())
        return noun;
    return ko::withLastFinal(prospective, final == Final::L ? Final::Lm : Final::M);
}

} // namespace

QString nameOf(SpeechRegister speech)
{
    constexpr std::array<QStringView, 7> keptNames{u"해야 함", u"할 것", u"함",       u"한다",
                                                   u"합니다",  u"함",    u"해야 한다"};
    const auto index = static_cast<std::size_t>(speech);
    return (isKeptStyle(speech) ? keptNames.at(index - registerNames.size()) : registerNames.at(index)).toString();
}

QString inRegister(QString words, SpeechRegister speech, const Lexicon& lexicon)
{
    if (speech == SpeechRegister::Formal)
        return words.replace(u"해야 한다"_s, u"하여야 한다"_s);
    if (speech == SpeechRegister::Standard || speech == SpeechRegister::AsWritten)
        return words;
    if (speech != SpeechRegister::Plain) {
        const bool isPolite = speech == SpeechRegister::Polite || speech == SpeechRegister::PlainPolite;
        words.replace(u"안 된다"_s, isPolite ? u"안 됩니다"_s : u"안 됨"_s);
    }
    // The text before it ends in ~야 already.
    if (words == u"한다")
        return auxiliaryIn(speech);
    for (qsizetype at = words.lastIndexOf(u"야 한다"); at >= 0; at = words.left(at).lastIndexOf(u"야 한다")) {
        qsizetype start = at;
        while (start > 0 && isSyllable(words[start - 1]))
            --start;
        const QString verb = words.sliced(start, at + 1 - start);
        words.replace(start, verb.size() + QStringView(u" 한다").size(), obligationIn(verb, speech, lexicon));
        at = start;
    }
    return words;
}

std::optional<SpeechRegister> keptStyleOf(const Sentence& sentence)
{
    using enum SpeechRegister;
    if (sentence.modality == Modality::Shall)
        return std::nullopt;
    const Token& word = sentence[ko::lastWordOf(sentence)];
    const ko::Morpheme& last = ko::lastMorpheme(word);
    const bool isNominal = last.is(ko::Tag::NominalEnding) && last.form != u"기";
    if (sentence.modality == Modality::Binding && !last.is(ko::Tag::Noun))
        return word.text.endsWith(u'것') ? Directive : NominalDuty;
    if (last.is(ko::Tag::Ending) && last.form.endsWith(u'다'))
        return last.form.endsWith(u"니다") ? PlainPolite : Plain;
    return isNominal ? Nominal : Outline;
}

void RegisterCount::add(QStringView text)
{
    if (!text.contains(u'야'))
        return;
    // 되어야 한다 and 있어야 한다 are the same in the first two, so they are not counted.
    m_counts[0] += text.count(u"해야 한다");
    m_counts[1] += text.count(u"하여야 한다") - text.count(u" 이하여야 한다");
    m_counts[2] += text.count(u"야 합니다");
}

SpeechRegister RegisterCount::usual() const
{
    constexpr qsizetype fewestToTell = 3;
    constexpr qsizetype mostStraysInTen = 1;
    const qsizetype all = m_counts[0] + m_counts[1] + m_counts[2];
    const auto* most = std::ranges::max_element(m_counts);
    const bool isKept = *most >= fewestToTell && (all - *most) * 10 <= all * mostStraysInTen;
    return isKept ? static_cast<SpeechRegister>(most - m_counts.begin()) : SpeechRegister::Standard;
}

} // namespace shallot
