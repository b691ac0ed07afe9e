#include "core/rules/sentence/vague_term.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
#include "core/language/pattern.h"
#include "core/rewrite/slots.h"

namespace shallot {

namespace {

// "faster than 2 m/s", "sufficient for 10 h": the value says how much.
bool isMeasured(const Sentence& sentence, qsizetype after)
{
    const bool isLinked = sentence[after].is(u"than") || sentence[after].is(u"to") || sentence[after].is(u"for")
                          || sentence[after].is(u"(");
    // "too large for the buffer" has its yardstick too.
    if (sentence[after - 2].is(u"too") && sentence[after].is(u"for"))
        return true;
    return isLinked && (sentence[after + 1].kind == TokenKind::Number || sentence[after + 2].kind == TokenKind::Number);
}

bool isPartOfName(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList termsOfArt{"terms-of-art"};
    return sentence.isWithin(at, termsOfArt)
           || (at > 0 && sentence[at].isCapitalised() && !sentence[at - 1].is(u":")
               && sentence[at - 1].kind != TokenKind::Number)
           || sentence[at].isAcronym();
}

// "shall be fast" and "large files", but not "fast charging mode", "high beam" or a pin that is high.
bool isQuality(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList gradedNouns{"graded-nouns"};
    const Token& next = sentence[at + 1];
    if (sentence[at - 1].is(u"as") || sentence[at - 2].kind == TokenKind::Number || sentence[at].opensTerm)
        return false;
    if (en::isNominal(next))
        return next.is(gradedNouns) && sentence.nounPhraseAt(at).end == at + 2;
    // "shall load fast", but not the term "fail fast".
    if (sentence[at].is(WordTag::Adverb))
        return !sentence[at - 1].is(u"fail");
    const bool isLevel = sentence[at].is(u"high") || sentence[at].is(u"low");
    return !isLevel && !next.is(u"or") && !next.is(u"and") && !sentence.isInCondition(at) && sentence[at - 1].is(u"be");
}

bool isApproximation(const Sentence& sentence, TokenRange words)
{
    if (sentence[words.end].kind == TokenKind::Number)
        return true;
    const Token& word = sentence[words.first];
    return word.isAnyOf({u"close", u"near"}) && !en::isVerbal(word) && word.isTagSure;
}

// "a small delay" and "shall be clear", but not "shall clear the flag" or "a short circuit".
bool isModifier(const Sentence& sentence, qsizetype at)
{
    const Token& before = sentence[at - 1];
    const Token& next = sentence[at + 1];
    if (!sentence[at].is(WordTag::Adjective) || sentence[at].opensTerm || before.is(u"as")
        || before.kind == TokenKind::Number || (at > 2 && sentence[at - 2].kind == TokenKind::Number))
        return false;
    if (before.isAnyOf({u"be", u"is", u"are"}))
        return !sentence[at].isAnyOf({u"clear", u"special"}) || !(sentence.isInCondition(at) || next.is(u"of"));
    return (en::isNominal(next) || next.isAnyOf({u"and", u","})) && (!next.isCapitalised() || next.isAcronym());
}

// "minor damage" and "shall warn early" leave a degree open. In "minor version" the word only tells a kind.
bool gradesSomething(const Sentence& sentence, qsizetype at)
{
    static constexpr std::array extents{WordList{"extent-nouns"}, WordList{"physical-quantities"}};
    const Token& word = sentence[at];
    if (word.opensTerm)
        return false;
    if (en::isNominal(sentence[at + 1]))
        return std::ranges::any_of(extents, [&](WordList list) { return sentence[at + 1].is(list); });
    return (word.is(WordTag::Adverb) || sentence[at - 1].isAnyOf({u"be", u"feel", u"look"})) && obliges(sentence)
           && !sentence.isInCondition(at);
}

// The vague words that start at the token; empty if none do.
TokenRange vagueWordsAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList vague{"vague"};
    static constexpr WordList unlessNamed{"vague-unless-named"};
    static constexpr WordList quantities{"vague-quantities"};
    static constexpr WordList approximations{"approximations"};
    static constexpr WordList modifiers{"vague-modifiers"};
    static constexpr WordList inContext{"vague-in-context"};
    const Token& token = sentence[at];
    // "to moderate a forum"
    if (token.is(vague) && token.isSurely(WordTag::Verb) && token.canBe(Adjective) && sentence[at - 1].is(u"to"))
        return {at, at};
    if (token.is(vague)) {
        const bool isDegree =
            (token.is(u"too") || token.is(u"very") || token.is(u"highly") || token.is(u"sufficiently"))
            && (sentence[at + 1].is(WordTag::Adjective) || sentence[at + 1].is(WordTag::Adverb));
        return isDegree ? TokenRange{at, at + 2} : sentence.phraseAt(at, vague);
    }
    if (token.is(u"as") && sentence[at + 2].is(u"as")
        && sentence[at + 3].isAnyOf({u"possible", u"practical", u"practicable"}))
        return {at, at + 4};
    if (token.is(approximations) && isApproximation(sentence, sentence.phraseAt(at, approximations)))
        return sentence.phraseAt(at, approximations);
    const bool isQuantity = token.is(quantities) && !sentence[at - 1].is(u"the")
                            && !(token.is(u"most") && en::isCopula(sentence[at - 1]))
                            && (en::isNominal(sentence[at + 1]) || sentence[at + 1].is(u"of"));
    const bool isGraded = (token.is(unlessNamed) && isQuality(sentence, at))
                          || (token.is(modifiers) && isModifier(sentence, at))
                          || (token.is(inContext) && gradesSomething(sentence, at));
    return {at, isQuantity || isGraded ? at + 1 : at};
}

// "the appropriate handler" is settled elsewhere, and "a safe level (below 5 V)" or "several fields:" on the spot.
bool isSettledNearby(const Sentence& sentence, qsizetype at)
{
    const qsizetype end = sentence.nounPhraseAt(at).end;
    return end > at
           && (sentence[at - 1].is(u"the") || sentence[end].is(u"(") || sentence.has(u":", {end, sentence.size()}));
}

// "enough space to hold the log" names its own test, and "for smooth playback" only an aim.
bool isAimedAtSomething(const Sentence& sentence, qsizetype at)
{
    const Token& word = sentence[at];
    const bool isSufficiency = word.is(u"enough") || word.folded.startsWith(u"sufficient");
    return sentence[at - 1].is(u"for")
           || (isSufficiency
               && (sentence.has(u"to", {at, sentence.size()}) || sentence.has(u"for", {at, sentence.size()})));
}

// A reviewer sends a requirement back where the vague word carries the demand, mentions one that only blurs it, and
// passes over one in a remark.
Vagueness vaguenessByWeight(const Analysis& analysis, const Sentence& sentence, qsizetype at)
{
    static constexpr WordList hedges{"vague-hedges"};
    static constexpr WordList blurring{"vague-blurring"};
    static constexpr WordList amounts{"vague-amounts"};
    static constexpr WordList modifiers{"vague-modifiers"};
    const Token& word = sentence[at];
    const bool isFirm = en::isFirmDemand(sentence);
    const bool isBeside = en::isInReason(sentence, at) || (at < sentence.subject.first && !sentence.isInCondition(at));
    const bool blurs =
        word.is(amounts) || ((word.is(blurring) || word.is(modifiers)) && !en::isCopula(sentence[at - 1]));
    const bool isNarrated = !isFirm && (word.is(amounts) || analysis.sentences.size() > 1);
    if (word.depth > 0 || word.is(hedges) || (blurs && (isBeside || isNarrated || isSettledNearby(sentence, at))))
        return Vagueness::InPassing;
    if (word.is(amounts))
        return Vagueness::Amount;
    const bool hasFigure = std::ranges::any_of(sentence.quantities, [](const Quantity& q) { return !q.isLabel; });
    const bool carriesDemand = isFirm && !blurs && !isBeside && !hasFigure && !sentence.isInCondition(at)
                               && !isAimedAtSomething(sentence, at) && !en::isProse(analysis);
    return carriesDemand ? Vagueness::Demand : Vagueness::Blurred;
}

// Nobody waits for the system: the speed is a person's, or another clause or sentence bounds it.
bool isLooseSpeed(const Analysis& analysis, const Sentence& sentence)
{
    return hasHumanSubject(sentence) || !en::isFirmDemand(sentence)
           || std::ranges::any_of(analysis.sentences, givesTime);
}

// A word for speed or capacity stands where the figure should, so the requirement lacks that too.
VagueWords vaguenessOf(const Analysis& analysis, const Sentence& sentence, TokenRange words)
{
    static constexpr WordList speeds{"speed-words"};
    static constexpr WordList performance{"performance-nouns"};
    if (needsNoResponseTime(sentence) || sentence.isInCondition(words.first) || givesTime(sentence)
        || en::isInReason(sentence, words.first))
        return {words, vaguenessByWeight(analysis, sentence, words.first)};
    if (sentence.has(speeds, words)) {
        const bool isAdverb = !en::isNominal(sentence[words.end]) && words.first > sentence.actions.value(0).verb
                              && !sentence[words.first - 1].is(u"be");
        return {.words = words,
                .vagueness = isLooseSpeed(analysis, sentence) ? Vagueness::LooseSpeed : Vagueness::Speed,
                .slot = isAdverb ? slotInPlaceOf(sentence, words, "slot.within") : TextEdits()};
    }
    const bool isDegree = sentence[words.first].is(u"as") || sentence[words.first - 1].is(u"more");
    const bool gradesPerformance =
        isDegree || (sentence[words.end].is(performance) && !sentence[words.first].is(WordTag::Adverb));
    const bool isAsked = en::isFirmDemand(sentence);
    return {words,
            gradesPerformance && isAsked ? Vagueness::Performance : vaguenessByWeight(analysis, sentence, words.first)};
}

// "strong enough to lift the lid" and "shall verify sufficient credit" have their test.
bool isSettledSufficiency(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList checking{"checking-verbs"};
    const Token& word = sentence[words.first];
    if (word.is(u"enough") && sentence[words.end].isAnyOf({u"to", u"that"}))
        return true;
    return word.isAnyOf({u"enough", u"sufficient", u"insufficient"})
           && sentence[sentence.actions.value(0).verb].is(checking);
}

// "so that riders can pay easily", "for maintainability"
bool tellsBenefit(const Sentence& sentence, TokenRange words)
{
    const Token& word = sentence[words.first];
    if (sentence[words.first - 1].is(u"for") && word.folded.endsWith(u"ability"))
        return !sentence[words.first - 2].isAnyOf({u"designed", u"built"});
    for (qsizetype at = 1; at < words.first; ++at) {
        if (sentence[at].is(u"so") && sentence[at + 1].is(u"that"))
            return true;
    }
    return false;
}

bool isFiller(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList fillers{"vague-fillers"};
    static constexpr WordList working{"working-verbs"};
    const Token& word = sentence[words.first];
    const Token& next = sentence[words.end];
    // In "shall be clear" and "shall work properly" nothing else is asked for.
    const bool isAllThatIsAsked = word.is(WordTag::Adverb)
                                      ? sentence[words.first - 1].is(working)
                                      : sentence[words.first - 1].is(u"be") || next.isAnyOf({u"and", u","});
    const bool leadsVerb = word.isAnyOf({u"reliably", u"safely", u"efficiently"}) && next.is(WordTag::Verb);
    return words.length() == 1 && (word.is(fillers) || leadsVerb) && !isAllThatIsAsked;
}

// "High Availability: the kiosk shall …"
bool isInTitle(const Sentence& sentence, qsizetype at)
{
    constexpr qsizetype longestTitle = 7;
    const qsizetype colon = sentence.find(u":", sentence.all());
    return at < colon && colon <= longestTitle && colon < sentence.modal.first && !sentence.modal.isEmpty();
}

// "shall log each sale for easy auditing", but not "shall be designed for easy cleaning".
bool isInAim(const Sentence& sentence, TokenRange words)
{
    const qsizetype verb = sentence.actions.value(0).verb;
    for (qsizetype at = verb + 2; at < words.first; ++at) {
        if (sentence[at].is(u"to") && sentence[at + 1].is(u"be") && sentence[at + 2].is(u"able"))
            return true;
    }
    return en::isInReason(sentence, words.first)
           || (sentence[words.first - 1].is(u"for") && words.first > verb + 3 && en::isNominal(sentence[words.end]));
}

// "shall reject bad frames", "the page will be difficult to reach": nobody asks for these.
bool describesFault(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList unwanted{"unwanted-qualities"};
    return sentence[words.first].is(unwanted) && !sentence.isNegated
           && (en::isNominal(sentence[words.end]) || sentence.modality == Modality::Future);
}

// "large enough to hold the roll", "if there is enough credit", "a large number of riders (up to 900)"
bool bringsItsMeasure(const Sentence& sentence, TokenRange words)
{
    constexpr qsizetype farthestBracket = 5;
    const TokenRange near{words.end, std::min(words.end + farthestBracket, sentence.size())};
    const qsizetype bracket = sentence.find(u"(", near);
    return (sentence[words.end].is(u"enough") && sentence[words.end + 1].isAnyOf({u"to", u"for", u"that"}))
           || (sentence[words.first].is(u"enough") && sentence.isInCondition(words.first))
           || (bracket < near.end && !sentence[bracket + 1].isAnyOf({u"e.g", u"[", u"for", u"such"})
               && !sentence.has(u",", {words.end, bracket}) && !sentence[bracket + 1].isAcronym());
}

// "shall be stored securely with a cipher", "suitable, i.e. …": the sentence goes on to say how.
bool isSpeltOut(const Sentence& sentence, TokenRange words)
{
    const bool namesMeans =
        sentence[words.first].is(WordTag::Adverb) && sentence[words.end].isAnyOf({u"using", u"via", u"by"});
    return namesMeans || sentence.has(u"i.e", {words.end, sentence.size()});
}

// "a short format" and "a small module" tell a kind, where "a short time" and "a simple interface" ask for a degree.
bool tellsKind(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList modifiers{"vague-modifiers"};
    static constexpr std::array graded{WordList{"graded-nouns"}, WordList{"extent-nouns"}, WordList{"general-nouns"},
                                       WordList{"physical-quantities"}};
    const TokenRange phrase = sentence.nounPhraseAt(words.first);
    return sentence[words.first].is(modifiers) && sentence[words.end].is(WordTag::Noun)
           && std::ranges::none_of(graded, [&](WordList list) {
                  return sentence.has(list, {words.end, phrase.end});
              });
}

// In a paragraph that mostly tells, only the sentences that demand something are read closely.
bool isInNarrative(const Analysis& analysis, const Sentence& sentence)
{
    return en::isProse(analysis) && sentence.bullet.isNull() && sentence.modal.isEmpty();
}

// Without the word nothing would be left to test: it is what the first action asks for, and no figure, reason or
// paragraph around it helps. "Will" often only tells of a plan.
bool isWholeDemand(const Analysis& analysis, const Sentence& sentence, TokenRange words)
{
    const auto isFigure = [](const Quantity& quantity) { return !quantity.isLabel && quantity.range.first > 1; };
    const Action first = sentence.actions.value(0);
    return sentence.modality != Modality::Future && !en::isProse(analysis) && first.range.contains(words.first)
           && words.first >= sentence.modal.end && std::ranges::none_of(sentence.quantities, isFigure)
           && !en::isInReason(sentence, sentence.size() - 1);
}

// It asks the same question with less weight.
Vagueness lighterThan(Vagueness vagueness)
{
    if (vagueness == Vagueness::Speed)
        return Vagueness::LooseSpeed;
    if (vagueness == Vagueness::Performance)
        return Vagueness::LoosePerformance;
    return vagueness == Vagueness::Demand || vagueness == Vagueness::Quality ? Vagueness::Blurred : vagueness;
}

Vagueness earnedVagueness(const Analysis& analysis, const Sentence& sentence, TokenRange words, Vagueness found)
{
    static constexpr WordList workmanship{"workmanship-nouns"};
    if (found == Vagueness::InPassing)
        return found;
    if (isInTitle(sentence, words.first) || isInAim(sentence, words) || describesFault(sentence, words)
        || bringsItsMeasure(sentence, words))
        return Vagueness::InPassing;
    const Vagueness earned = isWholeDemand(analysis, sentence, words) ? found : lighterThan(found);
    if (found == Vagueness::Speed || found == Vagueness::LooseSpeed || found == Vagueness::Performance)
        return earned;
    const Token& word = sentence[words.first];
    const bool leavesChoice = word.is(u"some") || sentence.textOf(words) == u"a number of";
    if (leavesChoice || isFiller(sentence, words) || isSettledSufficiency(sentence, words)
        || tellsBenefit(sentence, words) || isSpeltOut(sentence, words) || tellsKind(sentence, words)
        || isInNarrative(analysis, sentence))
        return Vagueness::InPassing;
    const bool isManner = words.length() == 1 && word.is(WordTag::Adverb) && word.folded.endsWith(u"ly")
                          && !word.folded.endsWith(u"friendly");
    const bool isExplained =
        sentence.has(u"such", {words.end, sentence.size()}) || std::ranges::any_of(analysis.sentences, givesTime);
    const bool isWorkmanship = subjectHead(sentence).is(workmanship) || word.folded.startsWith(u"well");
    return isManner || isExplained || isWorkmanship ? lighterThan(found) : earned;
}

} // namespace

Report reportOfVague(const Analysis& analysis, const Sentence& sentence, const VagueWords& vague)
{
    static constexpr EnumNames<Vagueness, 11> variants{{"", "in-passing", "amount", "blurred", "speed", "loose-speed",
                                                        "performance", "loose-performance", "quality", "property",
                                                        "means"}};
    const Vagueness earned = earnedVagueness(analysis, sentence, vague.words, vague.vagueness);
    return {.words = vague.words, .variant = variants.names.at(static_cast<std::size_t>(earned)), .slot = vague.slot};
}

void checkVagueTerm(const Sentence& sentence, SentenceCheck& check)
{
    static constexpr WordList escapes{"escapes"};
    static constexpr WordList times{"indefinite-times"};
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const TokenRange words = vagueWordsAt(sentence, at);
        if (words.isEmpty() || isPartOfName(sentence, at) || isMeasured(sentence, words.end))
            continue;
        // R8 and R35 have these.
        if (!sentence.isWithin(at, escapes) && !sentence.isWithin(at, times)) {
            check.report(reportOfVague(check.analysis, sentence, vaguenessOf(check.analysis, sentence, words)));
        }
        at = words.end - 1;
    }
}

} // namespace shallot
