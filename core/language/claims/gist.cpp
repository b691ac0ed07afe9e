#include "core/language/claims/gist.h"

namespace shallot {

namespace {

const Sense* meaningOf(const QString& word, const Lexicon& lexicon)
{
    static constexpr WordList synonyms{"synonyms"};
    static constexpr WordList alike{"same-meanings"};
    const Sense* name = lexicon.senseOf(synonyms, word);
    const Sense* meaning = lexicon.senseOf(alike, name ? name->head : word);
    return meaning ? meaning : name;
}

} // namespace

const Measure* Reading::measureAt(qsizetype at) const
{
    const auto found = std::ranges::partition_point(measures, [at](const Measure& m) { return m.range.end <= at; });
    return found != measures.end() && found->range.contains(at) ? &*found : nullptr;
}

QString Reading::unified(const QString& word) const
{
    const Sense* sense = meaningOf(word, lexicon);
    return sense ? sense->head : word;
}

bool Reading::isKnown(const QString& word) const
{
    static constexpr WordList opposites{"opposite-actions"};
    static constexpr WordList exclusive{"exclusive-actions"};
    return meaningOf(word, lexicon) || lexicon.senseOf(opposites, word) || lexicon.senseOf(exclusive, word);
}

void Reading::unify(Terms& terms) const
{
    constexpr qsizetype longestSynonym = 3;
    QString words;
    for (qsizetype at = 0; at < terms.size(); ++at) {
        const Sense* longest = nullptr;
        qsizetype last = at;
        words.resize(0);
        for (qsizetype end = at; end < std::min(terms.size(), at + longestSynonym) && !terms[end].measure; ++end) {
            if (const Sense* sense = meaningOf(words += terms[end].text, lexicon))
                std::tie(longest, last) = std::pair(sense, end);
        }
        if (longest) {
            terms[at].text = longest->head;
            terms[at].span.end = std::max(terms[at].span.end, terms[last].span.end);
            terms.remove(at + 1, last - at);
        }
    }
}

void takeVerbFromNoun(Gist& gist, const Lexicon& lexicon)
{
    static constexpr WordList light{"light-verbs"};
    static constexpr WordList deeds{"deed-nouns"};
    const auto object = std::ranges::find_if(gist.phrases, [&](const Phrase& phrase) {
        return phrase.role.isEmpty() && !phrase.terms.isEmpty() && lexicon.contains(deeds, phrase.terms.last().text);
    });
    if (object == gist.phrases.end() || !lexicon.contains(light, gist.verb.text))
        return;
    const auto next = object + 1;
    const bool hasRecipient = next != gist.phrases.end() && (next->role == u"to" || next->role == u"for");
    // "a fault notification to X" has two things that the verb could act on.
    if (object->terms.size() > 1 && hasRecipient)
        return;
    gist.verb = object->terms.takeLast();
    if (hasRecipient)
        next->role.clear();
    if (object->terms.isEmpty())
        gist.phrases.erase(object);
}

QString joined(const Terms& terms)
{
    QString text;
    for (const Term& term : terms)
        text += term.text;
    return text;
}

} // namespace shallot
