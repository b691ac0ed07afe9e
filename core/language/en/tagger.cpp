#include "core/language/en/tagger.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"

namespace shallot::en {

namespace {

constexpr WordList likelyVerbs{"action-verbs"};

struct TagChoice {
    WordTag tag = WordTag::None;
    bool isSure = true;
};

// "That record shall …" and "in that file" point. Any other "that" opens a clause.
WordTag tagOfThat(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList reporting{"reporting-verbs"};
    const Token& before = sentence[at - 1];
    const bool followsVerb = sentence[at - 2].is(WordTag::Modal) && !before.is(reporting) && !before.is(u"be");
    if (at > 0 && !before.is(WordTag::Preposition) && !before.is(u"only") && !followsVerb)
        return WordTag::Subordinator;
    if (mayBeNominal(sentence[at + 1]))
        return WordTag::Determiner;
    return sentence[at + 1].is(determiners) || sentence[at + 1].is(u",") ? WordTag::Subordinator : WordTag::Pronoun;
}

WordTag tagOfClosedWord(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList openers{"clause-openers"};
    static constexpr WordList adverbs{"verb-adverbs"};
    const Token& word = sentence[at];
    const Token& next = sentence[at + 1];
    if (!word.is(functionWords) && !word.is(openers))
        return word.is(u"based") && next.isAnyOf({u"on", u"upon"}) ? WordTag::Preposition : WordTag::None;
    if (word.is(u"that"))
        return tagOfThat(sentence, at);
    const bool followsHelper =
        sentence[skipAdverbsBack(sentence, at - 1)].is(WordTag::Modal) || sentence[at - 1].is(u"to");
    if (word.is(adverbs) && (!word.is(determiners) || sentence[at - 1].is(WordTag::Modal)))
        return WordTag::Adverb;
    if (word.is(determiners))
        return word.text == u"A" && at > 0 && !mayBeNominal(next) ? WordTag::Noun : WordTag::Determiner;
    if (word.is(pronouns) || word.is(u"there"))
        return word.isAcronym() || sentence[at - 1].is(WordTag::Number) ? WordTag::Noun : WordTag::Pronoun;
    if (word.isAnyOf({u"and", u"or", u"but", u"nor"}))
        return WordTag::Conjunction;
    if (word.is(u"be") || (followsHelper && word.isAnyOf({u"have", u"do"})))
        return WordTag::Verb;
    if (word.is(auxiliaries) || word.isAnyOf({u"have", u"do"}))
        return WordTag::FiniteVerb;
    if (word.isAnyOf({u"been", u"being"}))
        return word.is(u"been") ? WordTag::Participle : WordTag::Gerund;
    if (word.is(relatives) || (word.is(openers) && !word.isAnyOf({u"once", u"since"})))
        return WordTag::Subordinator;
    return word.isAnyOf({u"so", u"such", u"least", u"once"}) ? WordTag::Adverb : WordTag::Preposition;
}

// Reads the open words from left to right, so each knows the tags before it.
class OpenWordTagger {
public:
    explicit OpenWordTagger(Sentence& sentence) : m_sentence(sentence) {}

    void run()
    {
        for (m_at = 0; m_at < m_sentence.size(); ++m_at) {
            Token& token = m_sentence.tokens[m_at];
            if (token.kind == TokenKind::Word && token.is(WordTag::None)) {
                const TagChoice choice = choose();
                token.tag = choice.tag;
                token.isTagSure = choice.isSure;
            }
            remember(token);
        }
    }

private:
    const Token& word() const { return m_sentence[m_at]; }
    const Token& next() const { return m_sentence[m_at + 1]; }
    // Adverbs and closed brackets are passed over.
    const Token& before() const { return m_sentence[word().depth == 0 ? m_lastOutside : m_last]; }
    bool nextIsNominal() const { return next().is(WordTag::None) ? mayBeNominal(next()) : isNominal(next()); }
    bool nextOpensObject() const { return next().is(WordTag::Determiner) || next().is(WordTag::Pronoun); }

    void remember(const Token& token)
    {
        if (token.is(WordTag::Adverb))
            return;
        m_last = m_at;
        if (token.depth > 0)
            return;
        m_lastOutside = m_at;
        m_modalLacksVerb = token.is(WordTag::Modal) || (m_modalLacksVerb && !token.is(WordTag::Verb));
        m_hasInfinitive = m_hasInfinitive || token.is(WordTag::Verb);
        m_hasParticiple = m_hasParticiple || token.is(WordTag::Participle);
        m_hasGerund = m_hasGerund || token.is(WordTag::Gerund);
        if (token.is(WordTag::FiniteVerb) || token.is(WordTag::Modal))
            m_lastFinite = m_at;
    }

    TagChoice choose() const
    {
        if (isAdverb())
            return {WordTag::Adverb};
        const Token& previous = before();
        std::optional<TagChoice> verb;
        if (previous.is(WordTag::Modal) || (previous.isAnyOf({u"do", u"does"}) && m_sentence[m_at - 1].is(u"not"))
            || (m_modalLacksVerb && previous.isAnyOf({u",", u";"}) && (word().canBe(Verb) || nextOpensObject())))
            verb = afterModal();
        else if (previous.is(u"to"))
            verb = afterTo();
        else if (previous.is(auxiliaries) || previous.isAnyOf({u"be", u"been", u"being", u"have"}))
            verb = afterAuxiliary();
        else if (previous.is(WordTag::Conjunction) || previous.isAnyOf({u",", u";"}) || followsJoiningPhrase())
            verb = afterJoiner();
        if (!verb && !word().canBe(Verb) && (m_at == 0 || !word().isCapitalised()))
            verb = asVerbForm();
        return verb ? *verb : asNominal();
    }

    bool isAdverb() const
    {
        static constexpr WordList flat{"flat-adverbs"};
        const Token& previous = before();
        if (isPlainAdverb(word()))
            return !(word().canBe(Adjective) && nextIsNominal() && previous.is(WordTag::Determiner));
        if (word().is(verbParticles))
            return isVerbal(previous) || next().is(u"to") || (!nextIsNominal() && isNominal(previous));
        return word().is(flat) && !nextIsNominal()
               && (isNominal(previous) || (isVerbal(previous) && !isCopula(previous)));
    }

    bool followsJoiningPhrase() const
    {
        static constexpr WordList sequels{"joiner-then"};
        return m_sentence[m_at - 1].is(sequels) || (m_sentence[m_at - 1].is(u"as") && m_sentence[m_at - 2].is(u"well"));
    }

    std::optional<TagChoice> afterModal() const
    {
        if (word().canBe(Verb) || word().classes == 0)
            return TagChoice{WordTag::Verb};
        return word().canBe(Participle | Gerund) ? std::nullopt : std::optional(TagChoice{WordTag::Verb, false});
    }

    // "to log" or "to disk"
    std::optional<TagChoice> afterTo() const
    {
        static constexpr WordList takers{"before-infinitive"};
        static constexpr WordList people{"people"};
        if (!word().canBe(Verb))
            return word().classes == 0 && nextOpensObject() ? std::optional(TagChoice{WordTag::Verb}) : std::nullopt;
        const qsizetype to = word().depth == 0 ? m_lastOutside : m_last;
        const Token& governor = m_sentence[to - 1];
        if (word().canBe(MostlyVerb) || !word().canBe(Noun | Adjective) || nextOpensObject() || to < m_at - 1
            || next().isAnyOf({u"and", u","}) || governor.is(takers) || governor.is(people) || to == 0)
            return TagChoice{WordTag::Verb};
        if (word().isCapitalised())
            return TagChoice{WordTag::Noun};
        return word().is(likelyVerbs) && nextIsNominal() && !word().opensTerm ? TagChoice{WordTag::Verb, false}
                                                                              : TagChoice{asNominal().tag, false};
    }

    std::optional<TagChoice> afterAuxiliary() const
    {
        static constexpr WordList bare{"bare-participles"};
        const bool isParticiple = (word().canBe(Participle) && word().text.size() > 3) || word().is(bare)
                                  || (word().classes == 0 && word().folded.endsWith(u"ed"));
        if (!isCopula(before()))
            return isParticiple && (before().is(WordTag::FiniteVerb) || !nextIsNominal())
                       ? std::optional(TagChoice{WordTag::Participle})
                       : std::nullopt;
        if (isParticiple && !word().isAcronym())
            return TagChoice{WordTag::Participle};
        if (word().canBe(Gerund))
            return TagChoice{WordTag::Gerund};
        // "be colour coded"
        if (word().canBe(Noun) && next().folded.endsWith(u"ed"))
            return TagChoice{WordTag::Noun};
        return word().canBe(Adjective) || word().classes == 0 ? std::optional(TagChoice{WordTag::Adjective})
                                                              : std::nullopt;
    }

    // One more verb, or one more noun?
    std::optional<TagChoice> afterJoiner() const
    {
        static constexpr WordList compounds{"noun-compounds"};
        qsizetype last = m_at - 1;
        while (last > 0 && !isNominal(m_sentence[last]) && !isVerbal(m_sentence[last]) && m_at - last < 5
               && !m_sentence[last].is(WordTag::Pronoun) && !m_sentence[last].is(u")"))
            --last;
        const Token& partner = m_sentence[last];
        if (word().canBe(Participle | Gerund) && !word().canBe(Verb))
            return joinedVerbForm(partner);
        const Token& finite = m_sentence[m_lastFinite];
        const bool joinsFinite =
            finite.is(WordTag::FiniteVerb)
            && (word().canBe(ThirdPerson) || (!m_hasInfinitive && finite.canBe(Verb) && word().canBe(Verb)));
        // Whatever stands between a joiner and an article is a verb, whether WordNet knows it as one or not.
        const bool governsArticle = !word().canBe(Adjective | Adverb | PluralNoun) && next().is(u"the");
        if (word().isCapitalised() || !(joinsFinite || (m_hasInfinitive && (word().canBe(Verb) || governsArticle))))
            return std::nullopt;
        const WordTag verb = joinsFinite ? WordTag::FiniteVerb : WordTag::Verb;
        if (partner.is(verb) || nextOpensObject())
            return TagChoice{verb};
        if (next().isAnyOf({u"of", u"("}) || (next().is(u"/") && m_sentence[last - 1].is(u"/")) || word().is(compounds)
            || opensSubject())
            return std::nullopt;
        // "the inhale and exhale limbs"
        if (!word().canBe(Noun | PluralNoun | Adjective))
            return partner.isTagSure || !nextIsNominal() ? TagChoice{verb} : TagChoice{WordTag::Noun, false};
        const bool mayGovern = nextIsNominal() || next().is(verbParticles) || next().isAnyOf({u"to", u"that", u"with"});
        if (!mayGovern || word().opensTerm)
            return std::nullopt;
        if (!word().is(likelyVerbs) || sharesItsNoun(last) || isLikePhraseBefore(last))
            return TagChoice{asNominal().tag, false};
        return TagChoice{verb, !partner.is(likelyVerbs) || !nextIsNominal()};
    }

    std::optional<TagChoice> joinedVerbForm(const Token& partner) const
    {
        const WordTag form = word().canBe(Gerund) ? WordTag::Gerund : WordTag::Participle;
        const bool hasLike = form == WordTag::Gerund ? m_hasGerund : m_hasParticiple;
        if (partner.is(form)
            || (hasLike && (!nextIsNominal() || (form == WordTag::Gerund && !word().canBe(Adjective)))))
            return TagChoice{form};
        return std::nullopt;
    }

    qsizetype endOfNouns() const
    {
        qsizetype end = m_at + 1;
        while (m_sentence[end].is(WordTag::None) ? mayBeNominal(m_sentence[end]) : isNominal(m_sentence[end]))
            ++end;
        return end;
    }

    // "…, and log files shall be kept"
    bool opensSubject() const
    {
        const Token& after = m_sentence[endOfNouns()];
        return word().canBe(Noun | PluralNoun | Adjective)
               && (after.is(WordTag::Modal) || after.is(WordTag::FiniteVerb));
    }

    // In "input and output pins" and "for storage and read access" the word before the joiner is as bare as this one.
    bool sharesItsNoun(qsizetype last) const
    {
        static constexpr WordList pairs{"paired-modifiers"};
        const Token& partner = m_sentence[last];
        const Token& governor = m_sentence[last - 1];
        if (partner.is(pairs) || (partner.is(likelyVerbs) && !governor.is(WordTag::Determiner)))
            return true;
        const bool isBareSingular = governor.is(WordTag::Verb) && partner.canBe(Verb) && !word().canBe(MostlyVerb);
        return partner.kind == TokenKind::Word && !partner.isCapitalised()
               && (governor.isAnyOf({u"for", u"of"}) || isBareSingular);
    }

    // "the input voltage and supply current": two things of one kind share an article.
    bool isLikePhraseBefore(qsizetype last) const
    {
        static constexpr std::array kinds{WordList{"physical-quantities"}, WordList{"data-nouns"}};
        const qsizetype end = endOfNouns();
        const auto holdsBoth = [&](WordList kind) { return m_sentence[last].is(kind) && m_sentence[end - 1].is(kind); };
        return end == m_at + 2 && m_sentence[last - 2].is(u"the") && std::ranges::any_of(kinds, holdsBoth);
    }

    // "the frames received from" and "by sending orders", but not "the received frames" or "the sending unit".
    std::optional<TagChoice> asVerbForm() const
    {
        const Token& previous = before();
        if (!word().canBe(Participle | Gerund) || previous.is(WordTag::Determiner) || previous.is(WordTag::Adjective))
            return std::nullopt;
        if (!word().canBe(Gerund))
            return nextIsNominal()
                           || (next().isAnyOf({u"and", u"or", u","}) && !isNominal(previous)
                               && !previous.is(WordTag::Subordinator))
                       ? std::nullopt
                       : std::optional(TagChoice{WordTag::Participle});
        // "pagination or scrolling"
        if (previous.is(WordTag::Conjunction) && !nextOpensObject() && !nextIsNominal())
            return TagChoice{WordTag::Noun, false};
        if (nextOpensObject() || (!word().canBe(Noun | Adjective) && (!nextIsNominal() || !isNominal(previous))))
            return TagChoice{WordTag::Gerund};
        if (next().is(u"of"))
            return std::nullopt;
        const bool followsOpener =
            previous.is(WordTag::Subordinator) || previous.isAnyOf({u"by", u"before", u"after", u"without"});
        if (followsOpener || (previous.is(WordTag::Noun) && previous.canBe(PluralNoun)))
            return TagChoice{WordTag::Gerund};
        if (previous.is(WordTag::Preposition) && !(word().canBe(Adjective) && nextIsNominal()))
            return TagChoice{nextIsNominal() || !word().canBe(Noun) ? WordTag::Gerund : WordTag::Noun, false};
        return std::nullopt;
    }

    TagChoice asNominal() const
    {
        const bool isModifier = word().canBe(Adjective | Participle) || (word().canBe(Gerund) && !word().canBe(Noun));
        if (!isModifier)
            return {WordTag::Noun, word().classes == 0 || word().canBe(Noun | PluralNoun)};
        // "small and light boxes"
        const bool isListed = next().isAnyOf({u"and", u"or", u","}) && !isNominal(before())
                              && m_sentence[m_at + 2].canBe(Adjective) && !m_sentence[m_at + 2].is(functionWords);
        const bool continuesPredicate =
            before().is(WordTag::Conjunction) && m_sentence[m_last - 1].is(WordTag::Adjective);
        return {nextIsNominal() || isListed || continuesPredicate || !word().canBe(Noun | PluralNoun)
                    ? WordTag::Adjective
                    : WordTag::Noun};
    }

    Sentence& m_sentence;
    qsizetype m_at = 0;
    qsizetype m_last = -1;
    qsizetype m_lastOutside = -1; // the last token outside brackets
    qsizetype m_lastFinite = -1;
    bool m_modalLacksVerb = false;
    bool m_hasInfinitive = false;
    bool m_hasParticiple = false;
    bool m_hasGerund = false;
};

} // namespace

void tagClosedClasses(Sentence& sentence)
{
    for (Token& token : sentence.tokens) {
        if (token.kind == TokenKind::Word)
            token.classes = classesOf(token.folded) | (token.is(likelyVerbs) ? Verb : 0);
    }
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        Token& token = sentence.tokens[at];
        if (token.kind == TokenKind::Number) {
            token.tag = WordTag::Number;
        } else if (token.kind != TokenKind::Word) {
            token.tag = token.kind == TokenKind::Sign ? WordTag::None : WordTag::Noun;
        } else if (const TokenRange modal = modalAt(sentence, at).second; !modal.isEmpty()) {
            for (at = modal.first; at < modal.end; ++at)
                sentence.tokens[at].tag = WordTag::Modal;
            --at;
        } else {
            token.tag = tagOfClosedWord(sentence, at);
        }
    }
}

void tagOpenWords(Sentence& sentence)
{
    OpenWordTagger(sentence).run();
}

void tagWords(Sentence& sentence)
{
    tagClosedClasses(sentence);
    tagVerbsOfInnerClauses(sentence);
    tagVerbOfMainClause(sentence);
    tagOpenWords(sentence);
}

} // namespace shallot::en
