#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/rewrite/demand.h"
#include "core/rewrite/permission.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

QString shallFor(const Token& modal)
{
    const bool isNegative = modal.folded.endsWith(u"n't") || modal.is(u"cannot");
    QString shall = isNegative ? u"shall not"_s : u"shall"_s;
    if (modal.isCapitalised())
        shall = modal.isAcronym() ? shall.toUpper() : shall.replace(0, 1, u'S');
    return shall;
}

TextEdits replacingModals(const Sentence& sentence)
{
    const Token& modal = sentence[sentence.modal.first];
    TextEdits edits{{sentence.spanOf(sentence.modal), shallFor(modal)}};
    for (const Action& action : sentence.actions) {
        if (!action.modal.isEmpty() && sentence[action.modal.first].folded == modal.folded)
            edits.append({sentence.spanOf(action.modal), shallFor(sentence[action.modal.first])});
    }
    return edits;
}

// What a system is asked to do, with no word that would fit the report of a fault: "sends the frame too late".
bool isWantedDeed(const Sentence& sentence, const Lexicon& lexicon)
{
    static const std::array deeds{WordList{"transitive-verbs"}, WordList{"actor-verbs"}, WordList{"property-verbs"},
                                  WordList{"wanted-verbs"}};
    static const WordList complaints{"complaint-words"};
    static const WordList faults{"fault-words"};
    const Action& action = sentence.actions.first();
    const Token& verb = sentence[action.verb];
    const Token& next = sentence[action.verb + 1];
    const QString base = en::baseOfThirdPerson(verb.folded);
    const TokenRange object{action.verb, std::max(action.verb + 1, action.object.end)};
    const bool stopsWorking = base == u"stop" && (next.canBe(Gerund) || action.object.isEmpty());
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
    const auto isFinite = [](const Token& token) {
        return token.isAnyOf({u"is", u"are", u"gets", u"get", u"has", u"have", u"becomes", u"will"});
    };
    for (qsizetype at = sentence.modal.end; at + 2 < sentence.size(); ++at) {
        if (sentence[at].isAnyOf({u"and", u"but"}) && sentence[at + 1].is(en::determiners)
            && std::ranges::any_of(sentence.tokens.mid(at + 2), isFinite))
            return true;
    }
    return false;
}

// With no word that binds, a sentence may define, tell of a fault, or ask. Nothing for the first two. Only a deed of
// the system is sure to be asked for.
std::optional<MeaningChange> changeOfBinding(const Sentence& sentence, const Reporter& reporter)
{
    static const WordList defining{"defining-verbs"};
    static const WordList mishaps{"mishap-words"};
    static const WordList narrative{"narrative-words"};
    static const WordList actors{"actor-nouns"};
    if (sentence.actions.isEmpty() || sentence.subject.isEmpty())
        return std::nullopt;
    const Action& action = sentence.actions.first();
    const Token& verb = sentence[action.verb];
    const Token& opener = sentence[sentence.subject.first];
    const bool equates = verb.isAnyOf({u"is", u"are", u"be"}) && sentence[action.verb + 1].is(en::determiners);
    if (equates || hasSecondSubject(sentence) || sentence.isWithin(action.verb, defining) || sentence.has(narrative)
        || sentence.has(mishaps, {action.range.first, std::max(action.verb + 2, action.object.end)}))
        return std::nullopt;
    const Token& head = subjectHead(sentence);
    const bool isSystem = head.is(actors) || (head.isAcronym() && sentence.subject.length() <= 2)
                          || head.text == reporter.context.value(Party::System);
    const bool isDeed =
        isSystem && !opener.isAnyOf({u"a", u"an"}) && !isNextStep(sentence) && isWantedDeed(sentence, reporter.lexicon);
    // Beside a sentence that is left as it is, "shall" would set the two apart.
    const bool standsAlone = std::ranges::all_of(reporter.analysis.sentences, [&](const Sentence& other) {
        return &other == &sentence || other.modality == Modality::None;
    });
    return isDeed && standsAlone ? MeaningChange::None : MeaningChange::Description;
}

// "The user can …" and "… can be skipped by the pilot" ask the system to allow it. Other things that "may" or "can"
// are options or facts, and no duty of anybody.
void offerAllowing(const Sentence& sentence, const Reporter& reporter, Report& report)
{
    if (!sentence[sentence.modal.first].isAnyOf({u"can", u"may", u"cannot", u"can't"}))
        return;
    const QString system = reporter.context.value(Party::System);
    const auto fix = en::toAllowing(sentence, system.isEmpty() ? u"system"_s : system, reporter.lexicon);
    if (fix && system.isEmpty())
        report.asksFor = Party::System;
    else
        report.fix = fix;
}

// "An attacker has to break two keys" says what it would take. So may a "must" in a paragraph after one with "shall".
bool mayOnlyExplain(const Sentence& sentence, const Analysis& analysis)
{
    static const WordList adversaries{"adversaries"};
    static const WordList actors{"actor-nouns"};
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
    if (sentence[sentence.modal.first].folded.startsWith(u"must")
        || forceOfModal(sentence, sentence.modal.first) != Force::Obligation)
        return false;
    for (qsizetype at = 0; at < sentence.modal.first; ++at) {
        const bool denies = sentence[at].isAnyOf({u"no", u"nothing", u"none", u"nobody", u"neither", u"not", u"never"});
        if (sentence[at].is(u"only") || (denies && !sentence.isInCondition(at)))
            return true;
    }
    return false;
}

Report fromModal(const Sentence& sentence, const Reporter& reporter)
{
    static const WordList helpers{"before-no-modal"};
    static const WordList remarks{"remarking-participles"};
    Report report{sentence.modal, sentence.modality == Modality::Binding ? "binding" : ""};
    const Token& modal = sentence[sentence.modal.first];
    // "We need to decide" and "the user needs to see" tell of a wish, and "it must be noted" demands nothing.
    const bool isWish = sentence[sentence.subject.first].isAnyOf({u"i", u"we", u"you"})
                        || (modal.folded.startsWith(u"need") && hasHumanSubject(sentence))
                        || (hasEmptySubject(sentence) && sentence[sentence.actions.first().verb].is(remarks));
    // "still has to" would need its adverb moved.
    const bool isTangled =
        sentence.modal.length() > 1
        && (sentence.subject.end != sentence.modal.first || !en::isNominal(sentence[sentence.modal.first - 1]))
        && !sentence[sentence.modal.first - 1].isAnyOf({u"it", u"they", u"this", u")", u"]"});
    if (sentence[sentence.modal.first - 1].is(helpers) || isWish || isTangled || deniesNeed(sentence))
        return report;
    const Fix fix{Safety::Review, replacingModals(sentence)};
    const Force force = forceOfModal(sentence, sentence.modal.first);
    if (force == Force::Obligation)
        report.fix = Fix{modal.folded.startsWith(u"must") ? Safety::Safe : Safety::Review, fix.edits}.asking(
            mayOnlyExplain(sentence, reporter.analysis) ? MeaningChange::Description : MeaningChange::None);
    else if (force == Force::Recommendation)
        report.fix = fix.changing(Aspect::Force).asking(MeaningChange::Recommendation);
    else if (force == Force::Permission)
        offerAllowing(sentence, reporter, report);
    else if (changeOfBinding(sentence, reporter))
        // Many authors keep "will" for what is only planned.
        report.fix = fix.changing(Aspect::Force).asking(MeaningChange::Description);
    return report;
}

// "starts" becomes "shall start", "is not" "shall not be", "does not start" "shall not start".
std::optional<Fix> fromPresentTense(const Sentence& sentence)
{
    const qsizetype at = sentence.modal.first;
    const QString base = en::baseOfThirdPerson(sentence[at].folded);
    if (base.isEmpty() || sentence.subject.isEmpty() || sentence[at + 1].is(u"been") || sentence[at + 1].is(u"being"))
        return std::nullopt;
    if (sentence[at + 1].is(u"not"))
        return Fix{Safety::Review,
                   {{sentence.spanOf({at, at + 2}), base == u"do" ? u"shall not"_s : u"shall not "_s + base}}};
    const qsizetype firstAdverb = sentence[sentence.subject.end].is(u",") ? at : sentence.subject.end;
    Fix fix{Safety::Review, {{sentence[at].span, firstAdverb == at ? u"shall "_s + base : base}}};
    if (firstAdverb != at)
        fix.edits.prepend(TextEdit::insert(sentence[firstAdverb].span.begin, u"shall "_s));
    for (const Action& action : sentence.actions.mid(1)) {
        if (const QString other = en::baseOfThirdPerson(sentence[action.verb].folded); !other.isEmpty())
            fix.edits.append({sentence[action.verb].span, other});
    }
    return fix;
}

// In "Develop a module to log faults", the "log" that the system must do. Nothing if the order is of another kind.
std::optional<qsizetype> deedOfWorkOrder(const Sentence& sentence, qsizetype at)
{
    static const WordList building{"building-verbs"};
    static const WordList products{"built-things"};
    const qsizetype to = at + (sentence[at + 1].isAnyOf({u"a", u"an"}) ? 3 : 2);
    const Token& verb = sentence[to + 1];
    const bool isOrder = sentence[at].is(building) && sentence[to - 1].is(products) && sentence[to].is(u"to")
                         && (verb.canBe(Verb) || verb.folded.endsWith(u"ly"));
    return isOrder ? std::optional(to + 1) : std::nullopt;
}

Report fromImperative(const Sentence& sentence, const Context& context)
{
    static const WordList suppliersWork{"supplier-verbs"};
    const qsizetype at = sentence.modal.first;
    const auto deed = deedOfWorkOrder(sentence, at);
    const Party party = !deed && sentence[at].is(suppliersWork) ? Party::Supplier : Party::System;
    Report report{{at, at + 1}, "imperative"};
    if (context.value(party).isEmpty()) {
        report.asksFor = party;
        return report;
    }
    const QString opening = withArticle(context.value(party), at == 0) + u" shall "_s;
    const qsizetype begin = sentence[at].span.begin;
    const TextEdits edits = deed ? TextEdits{{{begin, sentence[*deed].span.begin}, opening}}
                                 : TextEdits{TextEdit::insert(begin, opening)} + uncapitalised(sentence[at]);
    // An order may as well be a step for the user or the tester.
    report.fix = Fix{Safety::Review, edits}
                     .changing(Aspect::Force | Aspect::Actor | Aspect::Action | Aspect::Names)
                     .trading(opening + sentence.textOf({at, deed.value_or(at)}).toString())
                     .asking(MeaningChange::Actor);
    return report;
}

// A string of nouns that nothing divides or ends.
bool runsOn(const Sentence& sentence)
{
    constexpr qsizetype longestName = 4;
    return sentence.size() > longestName && std::ranges::all_of(sentence.tokens, en::isNominal);
}

// The last word of "System Reports:" or "Audit logs - kept for a year" is a noun.
bool isLabel(const Sentence& sentence)
{
    const qsizetype verb = sentence.modal.first;
    return sentence[verb].isCapitalised()
           || (sentence[verb + 1].isAnyOf({u":", u"-", u"–", u"—"}) && !sentence[sentence.subject.first].is(u"the"));
}

Report fromDescription(const Sentence& sentence, const Reporter& reporter)
{
    static const WordList existence{"existence-verbs"};
    const TokenRange verb{sentence.modal.first, sentence.modal.first + 1};
    if (sentence[verb.first].is(existence))
        return {verb, "existence"};
    Report report{verb, "description"};
    const auto change = isLabel(sentence) ? std::nullopt : changeOfBinding(sentence, reporter);
    if (const auto fix = change ? fromPresentTense(sentence) : std::nullopt)
        report.fix = fix->changing(Aspect::Force).asking(change.value_or(MeaningChange::Description));
    return report;
}

} // namespace

void checkWrongModal(const Sentence& sentence, Reporter& reporter)
{
    constexpr qsizetype mostQuotedWords = 6;
    switch (sentence.modality) {
    case Modality::Shall:
        return;
    case Modality::Binding:
    case Modality::Weak:
    case Modality::Future:
        reporter.report(fromModal(sentence, reporter));
        return;
    case Modality::Descriptive:
        reporter.report(fromDescription(sentence, reporter));
        return;
    case Modality::Imperative:
        reporter.report(fromImperative(sentence, reporter.context));
        return;
    case Modality::None:
        reporter.report({{0, std::clamp<qsizetype>(sentence.wordsEnd(), 1, mostQuotedWords)},
                         runsOn(sentence) ? "run-on" : "fragment"});
    }
}

} // namespace shallot
