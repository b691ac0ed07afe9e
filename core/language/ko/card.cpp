#include "core/language/ko/card.h"

#include "core/language/ko/korean_words.h"
#include "core/language/ko/word_parts.h"
#include "core/language/ko/wrapped_lines.h"
#include "core/language/sentence_cutter.h"

namespace shallot::ko {

namespace {

// What a sentence is by its own words. No fix changes it but from one of the last three to another.
enum class Wording : quint8 {
    Remark,     // a note, an example or a remark in brackets
    Fact,       // a whole sentence that explains
    Name,       // a noun phrase that is no deed
    Unfinished, // 도어가 열린 경우, 시스템은
    BareDeed,   // nouns alone, the last of them a deed: 고장 코드 관리
    Deed,       // 고장 코드를 월별로 관리
    Demand,     // a whole sentence, whatever its ending
};

// Where the words after "정의:" start.
qsizetype afterLabel(const Sentence& sentence)
{
    for (qsizetype at = 1; at < sentence.size() && !needsSequel(sentence[at - 1]); ++at) {
        if (sentence[at].isAnyOf({u":", u"："}) && sentence[at].depth == 0)
            return at + 1;
    }
    return 0;
}

bool hasNoteLabel(const Sentence& sentence)
{
    static constexpr WordList labels{"note-labels"};
    static constexpr WordList examples{"ko-example-labels"};
    const qsizetype end = afterLabel(sentence);
    const bool isWholeLabel = sentence.phraseAt(0, labels).end == end - 1;
    return (end > 1 && (isWholeLabel || sentence[end - 2].isAnyOf({u"근거", u"예시"})))
           || (sentence[0].is(examples) && sentence[1].isAnyOf({u")", u":", u"."}));
}

// It holds to the end of its line. What follows ※ may bind like any other line, but then it says so.
enum class Aside : quint8 { None, Starred, Note };

Aside asideOpenedBy(const Sentence& sentence)
{
    static constexpr WordList openers{"note-openers"};
    if (hasNoteLabel(sentence) || sentence[0].is(openers))
        return Aside::Note;
    return sentence.bullet == u'※' ? Aside::Starred : Aside::None;
}

// A fact, a reason, a definition, a warning or something past.
bool onlyExplains(const Sentence& sentence, qsizetype last)
{
    static constexpr WordList openers{"ko-explaining-openers"};
    static constexpr WordList closers{"ko-explaining-closers"};
    static constexpr WordList mishaps{"mishap-words"};
    static constexpr WordList defining{"defining-verbs"};
    static constexpr WordList verdicts{"ko-outline-predicates"};
    const Token& word = sentence[last];
    if (sentence[0].is(openers) || sentence.isWithin(last, closers) || word.is(defining)
        || std::ranges::any_of(word.morphemes,
                               [](const Morpheme& one) { return one.is(Tag::Tense) && one.form != u"겠"; }))
        return true;
    const auto isAbility = [](const Morpheme& one) { return one.is(Tag::BoundNoun, u"수"); };
    if (sentence.modality == Modality::Weak || isAbility(lastMorpheme(sentence[last - 1]))
        || std::ranges::any_of(word.morphemes, isAbility))
        return sentence.has(mishaps, {std::max<qsizetype>(0, last - 2), last});
    const Morpheme& predicate = predicateOf(word);
    const bool describes = predicate.is(Tag::Copula) || predicate.is(Tag::Adjective) || predicate.form == u"있";
    const bool setsValue = std::ranges::any_of(sentence.quantities, [last](const Quantity& quantity) {
        return !quantity.isLabel && quantity.range.end + 1 >= last;
    });
    return describes && sentence.modality != Modality::Future && !setsValue && !word.is(verdicts);
}

Wording wordingOfNouns(const Sentence& sentence, qsizetype last, const Lexicon& lexicon)
{
    static constexpr WordList verdicts{"ko-outline-predicates"};
    static constexpr WordList unfinished{"ko-words-before-more"};
    const Token& word = sentence[last];
    if (word.is(unfinished))
        return Wording::Unfinished;
    const auto words = std::span(sentence.tokens).first(last).subspan(std::min(afterLabel(sentence), last));
    const bool hasGrammar = std::ranges::any_of(words, [](const Token& one) {
        return one.depth == 0 && needsSequel(one) && !endsIn(one, Tag::JoiningParticle)
               && !endsIn(one, Tag::GenitiveParticle);
    });
    const bool isFunction = word.is(u"기능") && endsIn(sentence[last - 1], Tag::AdnominalEnding);
    const bool isLimit = hasGrammar && !sentence.quantities.isEmpty() && sentence.quantities.last().bound != Bound::None
                         && sentence.quantities.last().range.end >= last;
    if (isFunction || isLimit || !sentence.conditions.isEmpty() || (word.is(verdicts) && !words.empty()))
        return Wording::Deed;
    if (!isActionNoun(word.text, lexicon) && !isActionNoun(lastMorpheme(word).form, lexicon))
        return Wording::Name;
    if (hasGrammar)
        return Wording::Deed;
    // Two nouns are a title, and may be one term: 위험 관리.
    const auto startsWord = [](const Token& one) {
        return one.depth == 0 && !one.isJoined && one.kind != TokenKind::Sign;
    };
    return std::ranges::count_if(words, startsWord) >= 2 ? Wording::BareDeed : Wording::Name;
}

Wording wordingOf(const Sentence& sentence, Aside aside, const Lexicon& lexicon)
{
    const qsizetype last = lastWordOf(sentence);
    if (last < 0 || aside == Aside::Note || (aside == Aside::Starred && !bindsFirmly(sentence) && !isProviso(sentence)))
        return Wording::Remark;
    if (bindsFirmly(sentence))
        return Wording::Demand;
    if (!sentence.isKorean())
        return Wording::Name;
    if (needsSequel(sentence[last]))
        return Wording::Unfinished;
    if (endsIn(sentence[last], Tag::NominalEnding, {u"기"}) && last < 2)
        return Wording::Name;
    if (!lastMorpheme(sentence[last]).isEnding())
        return isProviso(sentence) ? Wording::Deed : wordingOfNouns(sentence, last, lexicon);
    return onlyExplains(sentence, last) && !isProviso(sentence) ? Wording::Fact : Wording::Demand;
}

bool announcesList(const Sentence& sentence)
{
    static constexpr WordList announcers{"ko-list-announcers"};
    return sentence.has(announcers) || sentence.tokens.last().is(u":");
}

class CardReader {
public:
    CardReader(QList<Sentence>& sentences, QStringView text, const Lexicon& lexicon) : m_sentences(sentences)
    {
        QString marks; // of the levels that are open
        Aside aside = Aside::None;
        for (qsizetype at = 0; at < sentences.size(); ++at) {
            const Sentence& sentence = sentences[at];
            const bool opensLine =
                at == 0 || !sentence.bullet.isNull() || startsLine(sentence[0], sentences[at - 1].tokens.last(), text);
            aside = std::max(opensLine ? Aside::None : aside, at > 0 ? asideOpenedBy(sentence) : Aside::None);
            const Wording wording = wordingOf(sentence, aside, lexicon);
            const bool isUnderHeading = sentence.bullet.isNull() && wording >= Wording::Deed && at > 0
                                        && (marks.endsWith(u' ') || isMarkedName(at - 1));
            const QChar mark = isUnderHeading ? u' ' : sentence.bullet;
            const qsizetype known = marks.indexOf(mark);
            // A note in the middle of a list opens no level.
            const bool isBetween = sentence.bullet == u'※' && known < 0 && at > 0;
            if (opensLine && !isBetween)
                marks = marks.left(known) + mark;
            m_lines.append({wording, marks.size() + int{isBetween}, opensLine});
        }
    }

    void read()
    {
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            m_sentences[at].role = roleOf(at);
            const qsizetype end = endOfListAfter(at);
            m_sentences[at].leadsList = end > at + 1 || (announcesList(m_sentences[at]) && hasLinesUnder(at));
            const bool isNote = m_lines[at].wording == Wording::Remark;
            while (at + 1 < end) {
                ++at;
                const bool isAside = isNote || m_lines[at].wording == Wording::Remark;
                m_sentences[at].role = isAside ? SentenceRole::Commentary : SentenceRole::ListEntry;
            }
        }
        if (std::ranges::find(m_sentences, SentenceRole::Obligation, &Sentence::role) == m_sentences.end())
            m_sentences[standIn()].role = SentenceRole::Obligation;
        numberStatements();
    }

private:
    struct Line {
        Wording wording;
        qsizetype level;
        bool isFirstInLine;
    };

    bool isMarkedName(qsizetype at) const
    {
        return !m_sentences[at].bullet.isNull()
               && (m_lines[at].wording == Wording::Name || m_lines[at].wording == Wording::BareDeed);
    }

    bool hasLinesUnder(qsizetype at) const
    {
        return at + 1 < m_lines.size() && m_lines[at + 1].level > m_lines[at].level
               && m_lines[at + 1].wording != Wording::Remark;
    }

    bool isTitle(qsizetype at) const
    {
        const bool standsOverSentence = at == 0 && m_lines.size() > 1 && m_sentences[0].bullet.isNull()
                                        && m_lines[1].isFirstInLine && m_lines[1].wording == Wording::Demand;
        return standsOverSentence || (hasLinesUnder(at) && m_lines[at].isFirstInLine && !isUnmarked(at + 1));
    }

    bool isUnmarked(qsizetype at) const
    {
        return m_sentences[at].bullet.isNull() && m_lines[at].wording < Wording::Deed;
    }

    SentenceRole roleOf(qsizetype at) const
    {
        const Sentence& sentence = m_sentences[at];
        switch (m_lines[at].wording) {
        case Wording::Remark:
        case Wording::Fact:
            return SentenceRole::Commentary;
        case Wording::Name:
            return isTitle(at) || (sentence.bullet.isNull() && sentence.size() <= 2) ? SentenceRole::Commentary
                                                                                     : SentenceRole::ListEntry;
        case Wording::Unfinished:
            return hasLinesUnder(at) || !endsIn(sentence[lastWordOf(sentence)], Tag::Ending) ? SentenceRole::ListEntry
                                                                                             : SentenceRole::Obligation;
        case Wording::BareDeed:
            return isTitle(at) ? SentenceRole::Commentary : SentenceRole::Obligation;
        default:
            return SentenceRole::Obligation;
        }
    }

    // The most that a line may be and yet only complete the sentence; nothing if that leads no list.
    std::optional<Wording> mostForEntryOf(qsizetype at) const
    {
        static constexpr WordList conditionLists{"condition-lists"};
        const Sentence& sentence = m_sentences[at];
        const Wording wording = m_lines[at].wording;
        if (wording == Wording::Remark)
            return hasNoteLabel(sentence) && afterLabel(sentence) == sentence.size() ? std::optional(Wording::Demand)
                                                                                     : std::nullopt;
        if (wording >= Wording::Deed && sentence.has(conditionLists))
            return Wording::Demand;
        if (announcesList(sentence) && (wording >= Wording::Deed || !sentence.tokens.last().is(u":")))
            return Wording::Deed;
        return wording >= Wording::Deed && hasLinesUnder(at) ? std::optional(Wording::BareDeed) : std::nullopt;
    }

    // Some formats give all levels one mark, so an announced list need not stand deeper than its lead-in.
    qsizetype endOfListAfter(qsizetype at) const
    {
        const auto most = mostForEntryOf(at);
        qsizetype end = at + 1;
        if (!most || end == m_lines.size() || !m_lines[end].isFirstInLine)
            return end;
        const qsizetype level = m_lines[at].level + int{hasLinesUnder(at)};
        const auto isEntry = [&](qsizetype line) {
            const Wording wording = m_lines[line].wording;
            return m_lines[line].level >= level && wording <= *most && !bindsFirmly(m_sentences[line])
                   && !isProviso(m_sentences[line]) && (wording != Wording::Fact || *most > Wording::BareDeed)
                   && (wording != Wording::Demand || hasLinesUnder(at));
        };
        while (end < m_lines.size() && isEntry(end))
            ++end;
        return end;
    }

    // Where nothing demands, the rules say so of the first whole sentence, or else of the first line.
    qsizetype standIn() const
    {
        const auto fact = std::ranges::find(m_lines, Wording::Fact, &Line::wording);
        return fact == m_lines.end() ? 0 : fact - m_lines.begin();
    }

    // Sentences that share a paragraph are one statement, which says too much. In a card each stands by itself.
    void numberStatements()
    {
        const bool isCard =
            std::ranges::count(m_lines, true, &Line::isFirstInLine) > 1
            && std::ranges::any_of(m_sentences, [](const Sentence& one) { return !one.bullet.isNull(); });
        int statement = 0;
        bool hasDemand = false;
        bool isClosed = false;
        for (qsizetype at = 0; at < m_lines.size(); ++at) {
            Sentence& sentence = m_sentences[at];
            isClosed = hasDemand && (isClosed || isCard || m_lines[at].isFirstInLine || isProviso(sentence));
            if (sentence.role == SentenceRole::Obligation) {
                statement += int{isClosed};
                hasDemand = true;
                isClosed = isProviso(sentence);
            }
            sentence.statement = statement;
        }
    }

    QList<Sentence>& m_sentences;
    QList<Line> m_lines; // one for each sentence
};

} // namespace

void readCard(QList<Sentence>& sentences, QStringView text, const Lexicon& lexicon)
{
    if (sentences.size() > 1)
        CardReader(sentences, text, lexicon).read();
}

bool isProviso(const Sentence& sentence)
{
    static constexpr WordList openers{"ko-proviso-openers"};
    static constexpr WordList onlyOne{"ko-no-proviso"};
    return sentence[0].is(openers) && !sentence[0].is(onlyOne);
}

} // namespace shallot::ko
