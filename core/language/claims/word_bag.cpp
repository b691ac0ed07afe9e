#include "core/language/claims/word_bag.h"

#include "core/language/claims/gist.h"
#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/language/ko/conjugation.h"
#include "core/language/word_memory.h"

#include <QRegularExpression>

namespace shallot {

namespace {

constexpr WordList faintWords{"faint-words"};
constexpr WordList denyingWords{"denying-words"};
constexpr WordList forbiddingWords{"forbidding-words"};
constexpr WordList onlyWords{"only-words"};

QStringView withoutDerivation(QStringView word, const Lexicon& lexicon)
{
    static constexpr WordList endings{"derivation-endings"};
    constexpr qsizetype shortestStem = 4;
    for (const QString& ending : lexicon.entriesOf(endings)) {
        if (word.size() - ending.size() >= shortestStem && word.back() == ending.back() && word.endsWith(ending))
            return word.chopped(ending.size());
    }
    return word;
}

// Findings follow from it, so it may not change from one run to the next.
quint32 hashOfStem(QStringView stem)
{
    quint32 hash = 2'166'136'261U;
    for (const QChar letter : stem)
        hash = (hash ^ letter.unicode()) * 16'777'619U;
    return hash;
}

quint32 stemOf(const QString& unified, const Lexicon& lexicon)
{
    static constexpr WordList near{"near-meanings"};
    const Sense* sense = lexicon.senseOf(near, unified);
    return hashOfStem(withoutDerivation(sense ? sense->head : unified, lexicon));
}

// All that a bag asks about a word.
struct BagEntry {
    quint32 stem = 0;
    bool isFaint = false;
    bool denies = false;
    bool forbids = false;
    bool restricts = false;
};

BagEntry bagEntryOf(QStringView word, const Lexicon& lexicon)
{
    thread_local WordMemory<BagEntry> memory;
    return memory.recall(word, lexicon.serial(), [&] {
        return BagEntry{stemOf(word.toString(), lexicon), lexicon.contains(faintWords, word),
                        lexicon.contains(denyingWords, word), lexicon.contains(forbiddingWords, word),
                        lexicon.contains(onlyWords, word)};
    });
}

class BagFiller {
public:
    BagFiller(const Sentence& sentence, const Lexicon& lexicon, WordBag& bag)
        : m_reading{sentence, lexicon, measuresOf(sentence, lexicon)}, m_bag(bag)
    {
    }

    void fill()
    {
        const Sentence& sentence = m_reading.sentence;
        m_terms.reserve(sentence.size());
        m_bag.words.reserve(m_bag.words.size() + sentence.size());
        for (const Measure& measure : std::as_const(m_reading.measures))
            m_bag.figures.append({hashOfStem(measure.dimension), measure.values, sentence.spanOf(measure.range),
                                  sentence.isInCondition(measure.number), isLabel(measure)});
        for (qsizetype at = 0; at < sentence.size(); ++at) {
            if (m_reading.measureAt(at))
                continue;
            if (const SentencePart part = partAt(at); part != m_part) {
                flush();
                m_part = part;
            }
            if (sentence[at].kind == TokenKind::Hangul)
                addKorean(sentence[at]);
            else
                addEnglish(at);
        }
        flush();
    }

private:
    bool isLabel(const Measure& measure) const
    {
        const Token& before = m_reading.sentence[measure.range.first - 1];
        return measure.dimension.isEmpty() && measure.range.length() == 1 && before.is(WordTag::Noun)
               && !m_reading.sentence[measure.number].text.contains(u'.');
    }

    SentencePart partAt(qsizetype at) const
    {
        const Sentence& sentence = m_reading.sentence;
        if (sentence.isInCondition(at))
            return SentencePart::Condition;
        if (std::ranges::count(sentence.actions, at, &Action::verb) > 0)
            return SentencePart::Verb;
        const bool isPassive = !sentence.actions.isEmpty() && sentence.actions.first().isPassive;
        return sentence.subject.contains(at) && !isPassive ? SentencePart::Actor : SentencePart::Rest;
    }

    // A word such as "not" or "only" is noted as what it does to the others, and is no content.
    bool isContent(QStringView word, Span span)
    {
        const BagEntry entry = bagEntryOf(word, m_reading.lexicon);
        if (m_part == SentencePart::Condition && entry.denies)
            m_bag.deniesCondition = !m_bag.deniesCondition;
        else if (entry.denies || (m_part == SentencePart::Verb && entry.forbids))
            m_bag.denial = m_bag.denial.isEmpty() ? span : Span();
        else if (entry.restricts)
            m_bag.restriction = span;
        else
            return true;
        return false;
    }

    void addEnglish(qsizetype at)
    {
        static const QRegularExpression piece(uR"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+)"_s);
        const Token& token = m_reading.sentence[at];
        if (token.kind == TokenKind::Sign || (token.kind == TokenKind::Word && !isContent(token.folded, token.span)))
            return;
        const bool isParticle = token.is(en::verbParticles) && at > 0 && partAt(at - 1) == SentencePart::Verb;
        if (token.kind == TokenKind::Word && token.is(en::functionWords) && !isParticle
            && !token.isAnyOf({u"before", u"after"}) && !token.isAcronym())
            return;
        if (token.kind == TokenKind::Word && !token.text.contains(u'-')
            && (token.isAcronym() || token.text.mid(1) == token.folded.mid(1))) {
            const QString base =
                token.canBe(Gerund) && !token.is(WordTag::Noun) ? en::baseOfGerund(token.folded) : QString();
            if (const QString lemma = base.isEmpty() ? lemmaOf(token, m_reading.lexicon) : base;
                m_part != SentencePart::Verb || lemma == token.folded || isContent(lemma, token.span))
                m_terms.append({lemma, token.span});
            return;
        }
        // A name, a quotation or a compound counts by its pieces.
        for (const auto& match : piece.globalMatch(token.text.toString())) {
            const QString word = match.captured().toLower();
            const Token plain{.text = word, .folded = word, .kind = TokenKind::Word, .classes = en::classesOf(word)};
            if (!m_reading.lexicon.contains(en::functionWords, word) || word.size() == 1)
                m_terms.append({lemmaOf(plain, m_reading.lexicon), token.span});
        }
    }

    void addKorean(const Token& token)
    {
        using enum ko::Tag;
        for (const ko::Morpheme& morpheme : token.morphemes) {
            const bool isPredicate = morpheme.is(Verb) || morpheme.is(Adjective);
            const bool hasMeaning = isPredicate || morpheme.is(Noun) || morpheme.is(ProperNoun) || morpheme.is(Root)
                                    || morpheme.is(Prefix) || morpheme.is(Adverb);
            const bool mayTurn =
                hasMeaning || morpheme.is(Auxiliary) || morpheme.is(FocusParticle) || morpheme.is(BoundNoun);
            if (mayTurn && isContent(morpheme.form, token.span) && hasMeaning
                && !bagEntryOf(morpheme.form, m_reading.lexicon).isFaint)
                m_terms.append(
                    {isPredicate ? ko::obligationForm(morpheme.form, m_reading.lexicon).chopped(1) : morpheme.form,
                     token.span});
        }
    }

    void flush()
    {
        constexpr qsizetype farthest = std::numeric_limits<quint16>::max();
        constexpr qsizetype longest = std::numeric_limits<quint8>::max();
        m_reading.unify(m_terms);
        for (const Term& term : std::as_const(m_terms)) {
            const BagEntry entry = bagEntryOf(term.text, m_reading.lexicon);
            if (!term.text.isEmpty() && term.span.begin <= farthest && !entry.isFaint)
                m_bag.words.append({entry.stem, static_cast<quint16>(term.span.begin),
                                    static_cast<quint8>(std::min(longest, term.span.length())), m_part});
        }
        m_terms.clear();
    }

    Reading m_reading;
    WordBag& m_bag;
    Terms m_terms;
    SentencePart m_part = SentencePart::Rest;
};

} // namespace

WordBag wordBagOf(const Analysis& analysis, const Lexicon& lexicon)
{
    WordBag bag;
    for (const Sentence& sentence : analysis.sentences) {
        if (sentence.role != SentenceRole::Commentary)
            BagFiller(sentence, lexicon, bag).fill();
    }
    std::ranges::stable_sort(bag.words, {}, &BagWord::stem);
    const auto isSame = [](const BagWord& a, const BagWord& b) { return a.stem == b.stem; };
    bag.words.erase(std::unique(bag.words.begin(), bag.words.end(), isSame), bag.words.end());
    bag.words.squeeze();
    bag.figures.squeeze();
    return bag;
}

quint32 stemOfListed(const QString& word, const Lexicon& lexicon)
{
    static const Sentence none;
    return stemOf(Reading{none, lexicon, {}}.unified(QString(word).remove(u' ')), lexicon);
}

} // namespace shallot
