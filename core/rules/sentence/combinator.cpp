#include "core/rules/sentence/korean_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/pattern.h"
#include "core/rewrite/split.h"

namespace shallot {

namespace {

// "the headlamp and the tail lamp" as what the verb acts on. R22 has longer lists.
std::optional<Report> joinedObjects(const Analysis& analysis, const Sentence& sentence)
{
    static constexpr WordList pairs{"paired-modifiers"};
    const Action& action = sentence.actions.first();
    const Coordination& list = action.objects;
    if (list.members.size() != 2 || list.joint == Joint::None || sentence[action.verb].is(u"be"))
        return std::nullopt;
    const TokenRange first = list.members.first();
    const TokenRange second = list.members.last();
    const Token& last = sentence[first.end - 1];
    const Token& next = sentence[second.first];
    const bool isName = last.isCapitalised() && next.isCapitalised() && !last.isAcronym();
    // "serialization and deserialization of X" and "read and write access" name one thing.
    const bool sharesHead = (last.folded.endsWith(u"tion") && next.folded.endsWith(u"tion"))
                            || sentence.has(u"of", list.range())
                            || (second.length() > 1 && !next.is(en::determiners)
                                && (last.is(WordTag::Adjective) || last.is(pairs) || !last.isTagSure));
    if (isName || sharesHead || last.kind == TokenKind::Number)
        return std::nullopt;
    // "shall use TLS or SSH" leaves the choice to whoever builds it, where "shall accept cash or cards" does not.
    static constexpr WordList building{"choosing-verbs"};
    const bool leavesChoice =
        list.joint == Joint::Or && sentence[action.verb].is(building) && en::isFirmDemand(sentence);
    return Report{.words = {first.end - 1, second.end},
                  .variant = leavesChoice ? "either" : "",
                  .fix = splitObjects(analysis, sentence, list)};
}

// "shall halt the belt or sound the horn". "Shall blink or flash" is one deed, "shall be able to add or remove stops"
// offers both, and "no task shall … or …" forbids both.
bool leavesChoiceOfDeed(const Sentence& sentence)
{
    const Action& first = sentence.actions.first();
    const Action& last = sentence.actions.last();
    const bool isPlainPair = sentence.actions.size() == 2 && last.subject.isEmpty() && last.modal.isEmpty()
                             && last.joiner.first + 1 == last.verb && sentence[last.verb].isTagSure
                             && sentence[last.verb].tag == sentence[first.verb].tag;
    const bool eachHasItsOwn = first.isPassive || first.verb + 1 < last.joiner.first;
    return isPlainPair && eachHasItsOwn && en::isFirmDemand(sentence) && !hasHumanSubject(sentence)
           && !sentence.has(en::abilities) && !sentence[sentence.subject.first].is(u"no");
}

// 설계 및 검증해야 한다
std::optional<Report> joinedActionNouns(const Sentence& sentence, const Lexicon& lexicon)
{
    static constexpr WordList actionNouns{"ko-action-nouns"};
    const qsizetype verb = sentence.actions.last().verb;
    const bool isJoined = sentence[verb - 1].is(u"및") || sentence[verb - 1].is(u"또는");
    if (!isJoined || !lexicon.contains(actionNouns, sentence[verb - 2].text))
        return std::nullopt;
    return Report{{verb - 2, verb + 1}};
}

} // namespace

void checkCombinator(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList andOr{"and-or"};
    for (const TokenRange words : sentence.phrasesOf(andOr))
        check.report({words, sentence.isInCondition(words.first) ? "and-or-condition" : "and-or"});
    if (!check.reports.isEmpty() || sentence.actions.isEmpty() || isSanctionedPair(sentence))
        return;
    if (sentence.actions.size() == 1) {
        const auto report =
            sentence.isKorean() ? joinedActionNouns(sentence, check.lexicon) : joinedObjects(check.analysis, sentence);
        // "shall not use A or B" is one prohibition.
        if (report && !sentence.isNegated)
            check.report(*report);
    } else if (std::all_of(sentence.actions.begin() + 1, sentence.actions.end(),
                           [](const Action& a) { return a.joint == Joint::Or; })
               && !sentence.isNegated) {
        const Action& last = sentence.actions.last();
        // In "…; torn or wet notes shall be returned" it joins two kinds of one thing.
        if (!sentence.isKorean() && !last.subject.isEmpty()
            && sentence.has(u";", {sentence.actions.first().verb, last.joiner.first - 1}))
            return;
        if (sentence.isKorean())
            check.report({{last.joiner.first, last.joiner.first + 1}, ko::variantOfChoice(sentence)});
        else
            check.report({{last.joiner.first, last.verb + 1}, leavesChoiceOfDeed(sentence) ? "choice" : ""});
    }
}

} // namespace shallot
