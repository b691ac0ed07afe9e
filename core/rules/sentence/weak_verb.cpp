#include "core/rules/sentence/substance_rules.h"

namespace shallot {

namespace {

// "provide support for refunds"
TokenRange offeredTopic(const Sentence& sentence, const Action& action)
{
    static constexpr WordList offering{"offering-verbs"};
    static constexpr WordList topics{"topic-nouns"};
    const TokenRange object = action.object;
    if (!sentence[action.verb].is(offering) || object.isEmpty() || object.length() > 2
        || !sentence[object.end - 1].is(topics))
        return {};
    if (object.end == sentence.wordsEnd())
        return {action.verb, object.end};
    const bool namesTopic =
        sentence[object.end].isAnyOf({u"for", u"with"}) && !sentence[object.end + 1].is(WordTag::Gerund);
    return namesTopic ? TokenRange{action.verb, object.end + 1} : TokenRange{};
}

// "shall support refunds": a bare topic, and nothing on what the system does about it.
bool supportsTopic(const Sentence& sentence, const Action& action)
{
    static constexpr WordList uncounted{"uncounted-words"};
    constexpr qsizetype longestTopic = 2;
    return sentence[action.verb].is(u"support") && !action.object.isEmpty() && action.object.length() <= longestTopic
           && action.object.end == sentence.wordsEnd() && !namesSomething(sentence, action.object)
           && !sentence.has(uncounted, action.object) && sentence.conditions.isEmpty()
           && !sentence.textOf(action.object).contains(u'-') && sentence[action.verb].isTagSure
           && sentence[action.object.first].is(WordTag::Noun) && !sentence[action.object.first].folded.endsWith(u"ing");
}

// "Errors shall be handled", but not "shall be considered invalid".
TokenRange emptyPassive(const Sentence& sentence, const Action& action)
{
    static constexpr WordList participles{"empty-participles"};
    const TokenRange words = sentence.phraseAt(action.verb, participles);
    const Token& next = sentence[words.end];
    const bool endsThere = words.end == sentence.wordsEnd() || next.isAnyOf({u"in", u"during", u"when"});
    return action.isPassive && endsThere ? words : TokenRange{};
}

// "shall protect the data", "input shall be validated": against what, and by which rule?
bool guardsSomehow(const Sentence& sentence, const Action& action)
{
    static constexpr WordList guarding{"guarding-verbs"};
    static constexpr WordList guarded{"guarded-nouns"};
    const Token& thing = action.isPassive ? subjectHead(sentence) : sentence[action.object.end - 1];
    const TokenRange rest{action.verb + 1, sentence.size()};
    static constexpr WordList warding{"warding-verbs"};
    static constexpr WordList abuses{"abuse-words"};
    if (sentence[action.verb].is(warding) && sentence.has(abuses, rest))
        return !namesSomething(sentence, rest) && sentence.conditions.isEmpty();
    return sentence[action.verb].is(guarding) && thing.is(guarded) && !namesSomething(sentence, rest)
           && !sentence.has(u"against", rest) && !sentence.has(u"with", rest) && !sentence.has(u"from", rest)
           && !sentence.has(u"for", rest);
}

std::optional<Report> weaknessOf(const Sentence& sentence, const Action& action)
{
    static constexpr WordList striving{"striving-verbs"};
    static constexpr WordList furthering{"furthering-verbs"};
    static constexpr WordList working{"working-verbs"};
    static constexpr WordList meeting{"meeting-verbs"};
    const qsizetype verb = action.verb;
    if (sentence[verb].is(striving))
        return Report{sentence.phraseAt(verb, striving), "effort"};
    if (const TokenRange words = offeredTopic(sentence, action); !words.isEmpty())
        return Report{words, "support"};
    if (supportsTopic(sentence, action))
        return Report{{verb, verb + 1}, "support"};
    if ((sentence[verb].is(working) && sentence[verb + 1].is(WordTag::Preposition))
        || (sentence[verb].is(u"scale") && action.object.isEmpty()))
        return Report{{verb, verb + 1}, "work"};
    if (guardsSomehow(sentence, action))
        return Report{{verb, verb + 1}, "guard"};
    const TokenRange partner = sentence.nounPhraseAt(sentence.phraseAt(verb, meeting).end);
    if (sentence[verb].is(meeting) && partner.end == sentence.wordsEnd() && sentence.quantities.isEmpty())
        return Report{sentence.phraseAt(verb, meeting), "interface"};
    static constexpr WordList empty{"empty-verbs"};
    // An entry of a feature list: "Manage user accounts".
    if (sentence.modality == Modality::Imperative && sentence[verb].is(empty))
        return Report{sentence.phraseAt(verb, empty)};
    const TokenRange words =
        sentence[verb].is(furthering) ? sentence.phraseAt(verb, furthering) : emptyPassive(sentence, action);
    return words.isEmpty() ? std::nullopt : std::optional(Report{words, "broad"});
}

} // namespace

void checkWeakVerb(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList how{"how-words"};
    if (sentence.isNegated)
        return;
    for (const Action& action : sentence.actions) {
        const auto report = weaknessOf(sentence, action);
        if (report && !sentence.has(how, {report->words.end, sentence.size()}) && !spellsOut(sentence, action.verb)
            && !givesYardstick(check.analysis, sentence))
            check.report(*report);
    }
}

void checkProvidedAbility(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList offering{"offering-verbs"};
    static constexpr WordList ways{"way-nouns"};
    for (const Action& action : sentence.actions) {
        const qsizetype verb = action.verb;
        if (sentence[verb].is(u"make") && sentence[verb + 1].is(u"it") && sentence[verb + 2].is(u"possible"))
            check.report({{verb, verb + 3}, "provided"});
        // "give the user a way to"
        const bool hasReceiver = sentence[action.object.end].is(WordTag::Determiner);
        const TokenRange object = hasReceiver ? sentence.nounPhraseAt(action.object.end) : action.object;
        if (!sentence[action.verb].is(offering) || object.isEmpty() || !sentence[object.end - 1].is(ways))
            continue;
        const bool isBare =
            object.length() == 1 || (object.length() == 2 && sentence[object.first].is(WordTag::Determiner));
        if (isBare && sentence[object.end].isAnyOf({u"to", u"of", u"for"}))
            check.report({{action.verb, object.end + 1}, "provided"});
    }
}

} // namespace shallot
