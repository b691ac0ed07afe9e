#include "core/language/en/stance.h"

#include "core/language/certainty.h"
#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/language/meaning.h"
#include "core/text/text_edit.h"

namespace shallot::en {

namespace {

// What a system is asked to do, with no word that would fit the report of a fault: "sends the frame too late".
bool isWantedDeed(const Sentence& sentence, const Lexicon& lexicon)
{
    static constexpr std::array deeds{WordList{"transitive-verbs"}, WordList{"actor-verbs"}, WordList{"property-verbs"},
                                      WordList{"wanted-verbs"}};
    static constexpr WordList complaints{"complaint-words"};
    static constexpr WordList faults{"fault-words"};
    const Action& action = sentence.actions.first();
    const Token& verb = sentence[action.verb];
    const Token& next = sentence[action.verb + 1];
    const QString base = baseOfThirdPerson(verb.folded);
    const TokenRange object{action.verb, std::max(action.verb + 1, action.object.end)};
    const bool stopsWorking = base == u"stop" && (next.folded.endsWith(u"ing") || action.object.isEmpty());
    return std::ranges::any_of(deeds, [&](WordList list) { return lexicon.contains(list, base); }) && !action.isPassive
           && base != u"be" && base != u"have" && !stopsWorking
           && !sentence.has(complaints, {sentence.modal.first, sentence.size()}) && !sentence.has(faults, object);
}

// "The server then replies" is a step of a story.
bool isNextStep(const Sentence& sentence)
{
    return sentence[sentence.subject.end].isAnyOf({u"then", u"next", u"now", u"finally", u"subsequently"});
}

// In "…, and the page is shown" a second subject has a verb of its own, which one "shall" would not reach.
bool hasSecondSubject(const Sentence& sentence)
{
    bool hasOpened = false;
    for (qsizetype at = sentence.modal.end; at < sentence.size(); ++at) {
        const Token& token = sentence[at];
        if (hasOpened && (token.is(WordTag::FiniteVerb) || token.is(WordTag::Modal)))
            return true;
        hasOpened = hasOpened || (token.is(WordTag::Conjunction) && sentence[at + 1].is(WordTag::Determiner));
    }
    return false;
}

// The last word of "System Reports:" or "Audit logs - kept for a year" is a noun.
bool opensWithLabel(const Sentence& sentence)
{
    const qsizetype verb = sentence.modal.first;
    return sentence[verb].isCapitalised()
           || (sentence[verb + 1].isAnyOf({u":", u"-", u"–", u"—"}) && !sentence[sentence.subject.first].is(u"the"));
}

// "to approve leave requests for my team" has no verb of its own: what looks like one is a noun.
bool mayBeFragment(const Sentence& sentence)
{
    const qsizetype verb = sentence.modal.first;
    if (!sentence.modal.isEmpty() || sentence.has(u",", {0, verb}) || !sentence[verb].canBe(PluralNoun | Noun))
        return false;
    return sentence[0].is(u"to")
           || (!sentence[sentence.subject.first].is(determiners) && sentence[verb + 1].isAnyOf({u"for", u"of"}));
}

// No design can bind people to understand or to be aware.
bool isStateOfMind(const Sentence& sentence)
{
    static constexpr WordList knowing{"states-of-mind"};
    const qsizetype verb = sentence.actions.first().verb;
    return hasHumanSubject(sentence) && sentence.has(knowing, {verb, skipAdverbs(sentence, verb + 1) + 1});
}

// With no word that binds, a sentence may define, tell of a fault, or ask. Only a deed of the system is sure to be
// asked for.
Stance stanceWithoutDuty(const Analysis& analysis, const Sentence& sentence, const Lexicon& lexicon, QStringView system)
{
    static constexpr WordList defining{"defining-verbs"};
    static constexpr WordList mishaps{"mishap-words"};
    static constexpr WordList narrative{"narrative-words"};
    static constexpr WordList actors{"actor-nouns"};
    if (sentence.subject.isEmpty() || mayBeFragment(sentence) || (sentence.modal.isEmpty() && opensWithLabel(sentence)))
        return Stance::Tells;
    const Action& action = sentence.actions.first();
    const bool equates = isCopula(sentence[action.verb]) && sentence[action.verb + 1].is(WordTag::Determiner);
    if (equates || hasSecondSubject(sentence) || sentence.isWithin(action.verb, defining) || sentence.has(narrative)
        || sentence.has(mishaps, {action.range.first, std::max(action.verb + 2, action.object.end)}))
        return Stance::Tells;
    const Token& head = subjectHead(sentence);
    const bool isSystem =
        head.is(actors) || (head.isAcronym() && sentence.subject.length() <= 2) || head.text == system;
    const bool isDeed = isSystem && !sentence[sentence.subject.first].isAnyOf({u"a", u"an"}) && !isNextStep(sentence)
                        && isWantedDeed(sentence, lexicon);
    // Beside a sentence that is left as it is, "shall" would set the two apart.
    const bool standsAlone = std::ranges::all_of(analysis.sentences, [&](const Sentence& other) {
        return &other == &sentence || other.modality == Modality::None;
    });
    return isDeed && standsAlone ? Stance::Demands : Stance::MayDemand;
}

bool isAboutPeople(const Sentence& sentence)
{
    const Token& head = subjectHead(sentence);
    const bool isPeople = head.folded.endsWith(u's') && (classesOf(head.folded.chopped(1)) & Person) != 0;
    return hasHumanSubject(sentence) || isPeople || head.canBe(Person);
}

// "We need to decide" and "the user needs to see" tell of a wish, and "it must be noted" demands nothing.
bool isWishOrRemark(const Sentence& sentence)
{
    static constexpr WordList remarks{"remarking-participles"};
    return sentence[sentence.subject.first].isAnyOf({u"i", u"we", u"you"})
           || (sentence[sentence.modal.first].folded.startsWith(u"need") && isAboutPeople(sentence))
           || (hasEmptySubject(sentence) && sentence[sentence.actions.first().verb].is(remarks));
}

// "An attacker has to break two keys" says what it would take. So may a "must" in a paragraph after one with "shall".
bool mayOnlyExplain(const Sentence& sentence, const Analysis& analysis)
{
    static constexpr WordList adversaries{"adversaries"};
    static constexpr WordList actors{"actor-nouns"};
    const qsizetype paragraph = lineStartAt(analysis.text(), sentence[0].span.begin);
    const auto saysShallAbove = [paragraph](const Sentence& other) {
        return other.modality == Modality::Shall && other[0].span.begin < paragraph;
    };
    const bool isOfAnyone =
        sentence[sentence.subject.first].isAnyOf({u"a", u"an", u"one"}) || hasHumanSubject(sentence);
    // "A fence is required to keep deer out" says what a thing is needed for.
    const bool tellsPurpose =
        sentence.has(u"required", sentence.modal) && !hasHumanSubject(sentence) && !subjectHead(sentence).is(actors);
    return tellsPurpose || subjectHead(sentence).is(adversaries) || (sentence.modal.length() > 1 && isOfAnyone)
           || (sentence.bullet.isNull() && std::ranges::any_of(analysis.sentences, saysShallAbove));
}

// "Nothing needs to be done" frees from a duty, where "shall" would forbid.
bool deniesNeed(const Sentence& sentence)
{
    if (sentence[sentence.modal.first].folded.startsWith(u"must"))
        return false;
    for (qsizetype at = 0; at < sentence.modal.first; ++at) {
        const bool denies = sentence[at].isAnyOf({u"no", u"nothing", u"none", u"nobody", u"neither", u"not", u"never"});
        if (sentence[at].is(u"only") || (denies && !sentence.isInCondition(at)))
            return true;
    }
    return false;
}

} // namespace

Stance stanceOf(const Analysis& analysis, const Sentence& sentence, const Lexicon& lexicon, QStringView system)
{
    if (sentence.actions.isEmpty() || isWishOrRemark(sentence) || isStateOfMind(sentence))
        return Stance::Tells;
    switch (sentence.modality) {
    case Modality::Binding:
        if (deniesNeed(sentence))
            return Stance::Tells;
        return mayOnlyExplain(sentence, analysis) ? Stance::MayDemand : Stance::Demands;
    case Modality::Future:
    case Modality::Descriptive:
        return stanceWithoutDuty(analysis, sentence, lexicon, system);
    default:
        return Stance::Demands;
    }
}

bool isFirmDemand(const Sentence& sentence)
{
    static constexpr WordList should{"modal-should"};
    return obliges(sentence) && (sentence.modality != Modality::Weak || sentence[sentence.modal.first].is(should))
           && !isWishOrRemark(sentence) && isSure(sentence);
}

bool isBindingDemand(const Sentence& sentence)
{
    return isFirmDemand(sentence) && (sentence.modality == Modality::Shall || sentence.modality == Modality::Binding);
}

bool isProse(const Analysis& analysis)
{
    const auto isRunningText = [](const Sentence& sentence) {
        return sentence.bullet.isNull() && !sentence.actions.isEmpty();
    };
    return std::ranges::count_if(analysis.sentences, isRunningText) > 2;
}

bool isInReason(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList openers{"purpose-openers"};
    static constexpr WordList aims{"purpose-verbs"};
    const qsizetype start = at < sentence.subject.first ? 0 : sentence.actions.value(0).verb + 2;
    for (qsizetype word = start; word < at; ++word) {
        const Token& token = sentence[word];
        if (token.is(openers) || (token.is(u"to") && sentence[word + 1].is(aims))
            || (token.is(u",") && sentence[word + 1].is(WordTag::Gerund)))
            return true;
    }
    return false;
}

std::optional<qsizetype> deedOfWorkOrder(const Sentence& sentence)
{
    static constexpr WordList building{"building-verbs"};
    static constexpr WordList products{"built-things"};
    const qsizetype at = sentence.modal.first;
    const qsizetype to = at + (sentence[at + 1].isAnyOf({u"a", u"an"}) ? 3 : 2);
    const Token& verb = sentence[skipAdverbs(sentence, to + 1)];
    const bool isOrder = sentence[at].is(building) && sentence[to - 1].is(products) && sentence[to].is(u"to")
                         && (verb.is(WordTag::Verb) || !verb.isTagSure);
    return isOrder ? std::optional(to + 1) : std::nullopt;
}

} // namespace shallot::en
