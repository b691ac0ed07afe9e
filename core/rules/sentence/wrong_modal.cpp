#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/stance.h"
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

// "The user can …" and "… can be skipped by the pilot" ask the system to allow it. Other things that "may" or "can"
// are options or facts, and no duty of anybody.
void offerAllowing(const Sentence& sentence, const SentenceCheck& check, Report& report)
{
    if (!sentence[sentence.modal.first].isAnyOf({u"can", u"may", u"cannot", u"can't"}))
        return;
    const QString system = check.context.value(Party::System);
    const auto fix = en::toAllowing(sentence, system.isEmpty() ? u"system"_s : system, check.lexicon);
    if (fix && system.isEmpty())
        report.asksFor = Party::System;
    else
        report.fix = fix;
}

en::Stance stanceIn(const Sentence& sentence, const SentenceCheck& check)
{
    return en::stanceOf(check.analysis, sentence, check.lexicon, check.context.value(Party::System));
}

const char* variantOfForce(Force force)
{
    switch (force) {
    case Force::Obligation:
        return "binding";
    case Force::Permission:
        return "permission";
    case Force::Intention:
        return "future";
    default:
        return "";
    }
}

// "Shall" can stand where the modal does. "Still has to" would need its adverb moved.
bool canGiveWay(const Sentence& sentence)
{
    static constexpr WordList helpers{"before-no-modal"};
    const Token& before = sentence[sentence.modal.first - 1];
    const bool followsSubject = (sentence.subject.end == sentence.modal.first && en::isNominal(before))
                                || before.isAnyOf({u"it", u"they", u"this", u")", u"]"});
    return !before.is(helpers) && (sentence.modal.length() == 1 || followsSubject);
}

Report fromModal(const Sentence& sentence, const SentenceCheck& check)
{
    const Force force = forceOfModal(sentence, sentence.modal.first);
    const en::Stance stance = stanceIn(sentence, check);
    Report report{sentence.modal, variantOfForce(force)};
    // "Must log faults" is no better as "Shall log faults": it needs its subject first.
    if (stance == en::Stance::Tells || !canGiveWay(sentence) || sentence.subject.isEmpty())
        return report;
    const Fix fix{Safety::Review, replacingModals(sentence)};
    if (force == Force::Obligation)
        report.fix =
            Fix{sentence[sentence.modal.first].folded.startsWith(u"must") ? Safety::Safe : Safety::Review, fix.edits}
                .asking(stance == en::Stance::Demands ? MeaningChange::None : MeaningChange::Description);
    else if (force == Force::Recommendation)
        report.fix = fix.changing(Aspect::Force).asking(MeaningChange::Recommendation);
    else if (force == Force::Permission)
        offerAllowing(sentence, check, report);
    else // Many authors keep "will" for what is only planned.
        report.fix = fix.changing(Aspect::Force).asking(MeaningChange::Description);
    return report;
}

// "starts" becomes "shall start", "is not" "shall not be", "does not start" "shall not start".
std::optional<Fix> fromPresentTense(const Sentence& sentence)
{
    const qsizetype at = sentence.modal.first;
    const Token& verb = sentence[at];
    const QString base = en::baseOfPresent(verb);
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

Report fromImperative(const Sentence& sentence, const Context& context)
{
    static constexpr WordList suppliersWork{"supplier-verbs"};
    const qsizetype at = sentence.modal.first;
    const auto deed = en::deedOfWorkOrder(sentence);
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
    return sentence.size() > longestName && std::ranges::all_of(sentence.tokens, en::mayBeNominal);
}

// "Door Interlock", as a table that only tracks requirements names them.
bool isTitle(const Sentence& sentence)
{
    constexpr qsizetype longestTitle = 6;
    const auto fitsTitle = [](const Token& word) { return word.isCapitalised() || word.is(en::functionWords); };
    return sentence.size() > 1 && sentence.size() <= longestTitle && std::ranges::all_of(sentence.tokens, fitsTitle);
}

const char* variantOfFragment(const Sentence& sentence)
{
    if (isTitle(sentence))
        return "title";
    return runsOn(sentence) ? "run-on" : "fragment";
}

Report fromDescription(const Sentence& sentence, const SentenceCheck& check)
{
    static constexpr WordList existence{"existence-verbs"};
    const TokenRange verb{sentence.modal.first, sentence.modal.first + 1};
    if (sentence[verb.first].is(existence))
        return {verb, "existence"};
    if (isTitle(sentence))
        return {sentence.all(), "title"};
    Report report{verb, "description"};
    const en::Stance stance = stanceIn(sentence, check);
    if (const auto fix = stance == en::Stance::Tells ? std::nullopt : fromPresentTense(sentence))
        report.fix = fix->changing(Aspect::Force)
                         .asking(stance == en::Stance::Demands ? MeaningChange::None : MeaningChange::Description);
    return report;
}

} // namespace

void checkWrongModal(const Sentence& sentence, SentenceCheck& check)
{
    constexpr qsizetype mostQuotedWords = 6;
    switch (sentence.modality) {
    case Modality::Shall:
        return;
    case Modality::Binding:
    case Modality::Weak:
    case Modality::Future:
        check.report(fromModal(sentence, check));
        return;
    case Modality::Descriptive:
        check.report(fromDescription(sentence, check));
        return;
    case Modality::Imperative:
        check.report(isTitle(sentence) ? Report{sentence.all(), "title"} : fromImperative(sentence, check.context));
        return;
    case Modality::None:
        check.report(
            {{0, std::clamp<qsizetype>(sentence.wordsEnd(), 1, mostQuotedWords)}, variantOfFragment(sentence)});
    }
}

} // namespace shallot
