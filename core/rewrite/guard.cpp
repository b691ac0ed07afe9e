#include "core/rewrite/guard.h"

#include "core/language/certainty.h"
#include "core/rewrite/demand.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// Each fix costs an analysis of the whole statement, and one this long is a document that was misread.
constexpr qsizetype longestGuarded = 20'000;

using Sentences = QList<const Sentence*>;

Sentences sentencesOf(std::span<const Analysis> analyses)
{
    Sentences all;
    for (const Analysis& analysis : analyses) {
        for (const Sentence& sentence : analysis.sentences)
            all << &sentence;
    }
    return all;
}

void dropUnchanged(Sentences& before, Sentences& after)
{
    before.removeIf([&after](const Sentence* old) {
        const auto same = std::find_if(after.cbegin(), after.cend(), [old](const Sentence* now) {
            return now->role == old->role && now->bullet == old->bullet
                   && now->textOf(now->all()) == old->textOf(old->all());
        });
        const bool isFound = same != after.cend();
        if (isFound)
            after.erase(same);
        return isFound;
    });
}

class Comparison {
public:
    Comparison(const Fix& declared, const Lexicon& lexicon)
        : m_declared(declared), m_lexicon(lexicon), m_traded{declared.tradedWords, {}}, m_folded(fold(m_traded.text))
    {
        const Sentence traded{.tokens = tokenize(m_traded, m_folded), .scannedWith = &lexicon};
        m_tradedWords = contentWordsOf(traded, traded.all());
    }

    bool holds(const Sentences& before, const Sentences& after, Repeats repeats) const
    {
        const QList<Demand> old = demandsIn(before);
        const QList<Demand> now = demandsIn(after);
        const auto isKept = [&](const Demand& one) {
            return std::ranges::any_of(now, [&](const Demand& other) { return mayBecome(one, other); });
        };
        const auto wasThere = [&](const Demand& other) {
            return std::ranges::any_of(old, [&](const Demand& one) { return mayBecome(one, other); });
        };
        return agree(wordsIn(before), wordsIn(after), repeats) && std::ranges::all_of(old, isKept)
               && std::ranges::all_of(now, wasThere);
    }

private:
    static QList<Demand> demandsIn(const Sentences& sentences)
    {
        QList<Demand> demands;
        for (const Sentence* sentence : sentences) {
            if (sentence->role == SentenceRole::Obligation)
                demands += demandsOf(*sentence);
        }
        return demands;
    }

    static ContentWords wordsIn(const Sentences& sentences)
    {
        ContentWords words;
        for (const Sentence* sentence : sentences)
            words += contentWordsOf(*sentence, sentence->all());
        return words;
    }

    bool declares(Aspect aspect) const { return m_declared.changes.testFlag(aspect); }

    // A number or a name is not traded just because it stands among words that are.
    bool mayBeTraded(const ContentWord& word) const
    {
        if (word.kind == TokenKind::Number)
            return declares(Aspect::Quantities);
        return (word.kind != TokenKind::Name && word.kind != TokenKind::Literal) || declares(Aspect::Names);
    }

    bool agree(const ContentWords& before, const ContentWords& after, Repeats repeats = Repeats::Count) const
    {
        const ContentWords odd =
            unmatchedIn(before, after, repeats, m_lexicon) + unmatchedIn(after, before, repeats, m_lexicon);
        return std::ranges::all_of(odd, [this](const ContentWord& word) { return mayBeTraded(word); })
               && unmatchedIn(odd, m_tradedWords, Repeats::AreFree, m_lexicon).isEmpty();
    }

    bool mayChangeForce(const Demand& before, const Demand& after) const
    {
        if (!declares(Aspect::Force) || after.force != Force::Obligation)
            return false;
        // A permission becomes a duty to allow, never the deed itself.
        const bool onlyAllows = after.isAbility || after.verb.value(0).text == u"allow";
        if (before.force == Force::Permission)
            return m_declared.changesMeaning() && onlyAllows;
        return before.force != Force::Recommendation || m_declared.changesMeaning();
    }

    bool keepsConditions(const Demand& before, const Demand& after) const
    {
        return std::ranges::equal(before.conditions, after.conditions, [this](const auto& one, const auto& other) {
            return one.isInner == other.isInner && agree(one.words, other.words);
        });
    }

    bool mayBecome(const Demand& before, const Demand& after) const
    {
        const bool keepsActor = before.actor.isEmpty() == after.actor.isEmpty() && agree(before.actor, after.actor);
        return before.isNegated == after.isNegated && (before.force == after.force || mayChangeForce(before, after))
               && (before.isAbility == after.isAbility || declares(Aspect::Ability))
               && (declares(Aspect::Action) || agree(before.verb, after.verb))
               && (declares(Aspect::Actor) || keepsActor) && keepsConditions(before, after);
    }

    const Fix& m_declared;
    const Lexicon& m_lexicon;
    Passage m_traded;
    QString m_folded;
    ContentWords m_tradedWords;
};

// More than a word is mended in its place, so the fix is only as good as the analysis that it was made from.
bool reshapes(const Fix& fix, const Sentence& sentence)
{
    constexpr qsizetype mostTokensMended = 2;
    const Span whole = sentence.spanOf(sentence.all());
    const bool changesFrame =
        fix.changes.testAnyFlags(Aspect::Force | Aspect::Actor | Aspect::Action | Aspect::Ability);
    return std::ranges::any_of(fix.edits, [&](const TextEdit& edit) {
        const auto isTouched = [&edit](const Token& token) { return token.span.overlaps(edit.span); };
        const bool touchesModal = !sentence.isKorean() && sentence.spanOf(sentence.modal).overlaps(edit.span);
        return whole.contains(edit.span)
               && (changesFrame || touchesModal
                   || std::ranges::count_if(sentence.tokens, isTouched) > mostTokensMended);
    });
}

bool restsOnSureAnalysis(const Fix& fix, const Analysis& statement)
{
    if (fix.isSplit() && !isReachKnown(statement))
        return false;
    return std::ranges::all_of(statement.obligations(), [&fix](const Sentence* sentence) {
        return !(fix.isSplit() || reshapes(fix, *sentence)) || isSure(*sentence);
    });
}

// It only adds or removes a space between two syllables, which regroups the words and changes none.
bool onlyRespaces(const Fix& fix, QStringView text)
{
    return !fix.isSplit() && !fix.edits.isEmpty() && std::ranges::all_of(fix.edits, [text](const TextEdit& edit) {
        const auto [begin, end] = edit.span;
        return begin > 0 && end < text.size() && isSyllable(text[begin - 1]) && isSyllable(text[end])
               && edit.span.of(text).toString() + edit.replacement == u" ";
    });
}

// Each statement of a Korean card is read by itself, so a fix within one needs no new analysis of the others.
const Sentence* onlyStatementTouched(const Fix& fix, const Analysis& card)
{
    if (card.language != Language::Korean || card.sentences.size() < 3 || fix.isSplit())
        return nullptr;
    for (const Sentence* sentence : card.obligations()) {
        const Span whole = sentence->spanOf(sentence->all());
        const auto isInside = [whole](const TextEdit& edit) {
            return whole.begin <= edit.span.begin && edit.span.end <= whole.end;
        };
        if (std::ranges::all_of(fix.edits, isInside) && !whole.of(card.text()).contains(u'\n'))
            return sentence;
    }
    return nullptr;
}

bool keepsMeaningOf(const Sentence& sentence, const Analysis& card, Fix fix, const Lexicon& lexicon)
{
    const Span whole = sentence.spanOf(sentence.all());
    const auto moved = [whole](Span span) { return Span{span.begin - whole.begin, span.end - whole.begin}; };
    Passage passage{whole.of(card.text()).toString(), {}};
    for (const Span literal : card.passage.literals) {
        if (whole.contains(literal))
            passage.literals.append(moved(literal));
    }
    for (TextEdit& edit : fix.edits)
        edit.span = moved(edit.span);
    const Analysis result = analyse(fix.partsOf(passage).first(), lexicon, card.terms);
    return Comparison(fix, lexicon).holds({&sentence}, sentencesOf({&result, 1}), Repeats::Count);
}

} // namespace

bool keepsMeaning(const Analysis& statement, const QList<Passage>& parts, const Fix& declared, const Lexicon& lexicon)
{
    std::vector<Analysis> results;
    results.reserve(parts.size());
    for (const Passage& part : parts)
        results.push_back(analyse(part, lexicon, statement.terms));
    Sentences before = sentencesOf({&statement, 1});
    Sentences after = sentencesOf(results);
    dropUnchanged(before, after);
    return Comparison(declared, lexicon).holds(before, after, parts.size() > 1 ? Repeats::AreFree : Repeats::Count);
}

bool passesGuard(const Fix& fix, const Analysis& statement, const Lexicon& lexicon)
{
    if (onlyRespaces(fix, statement.text()))
        return true;
    const bool declaresChange = fix.changes || !fix.tradedWords.isEmpty() || fix.changesMeaning() || fix.isSplit();
    if (statement.text().size() > longestGuarded || (fix.safety == Safety::Safe && declaresChange)
        || !restsOnSureAnalysis(fix, statement))
        return false;
    const Sentence* only = onlyStatementTouched(fix, statement);
    return only ? keepsMeaningOf(*only, statement, fix, lexicon)
                : keepsMeaning(statement, fix.partsOf(statement.passage), fix, lexicon);
}

} // namespace shallot
