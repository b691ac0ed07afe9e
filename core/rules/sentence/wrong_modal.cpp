#include "core/rules/sentence/sentence_rules.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/rewrite/words.h"

namespace shallot {

namespace {

TextEdit toShall(const Sentence& sentence, TokenRange modal)
{
    const Token& word = sentence[modal.first];
    const bool isNegative = word.folded.endsWith(u"n't") || word.is(u"cannot");
    QString shall = isNegative ? u"shall not"_s : u"shall"_s;
    if (word.folded.startsWith(u"can") && hasHumanSubject(sentence))
        shall += u" be able to"_s;
    if (word.isCapitalised())
        shall = word.isAcronym() ? shall.toUpper() : shall.replace(0, 1, u'S');
    return {sentence.spanOf(modal), shall};
}

std::optional<Fix> replaceModals(const Sentence& sentence)
{
    static const WordList helpers{"before-no-modal"};
    if (sentence[sentence.modal.first - 1].is(helpers))
        return std::nullopt;
    const auto isMust = [&](TokenRange modal) { return sentence[modal.first].folded.startsWith(u"must"); };
    Fix fix{isMust(sentence.modal) ? Safety::Safe : Safety::Review, {toShall(sentence, sentence.modal)}};
    for (const Action& action : sentence.actions) {
        if (!action.modal.isEmpty() && sentence[action.modal.first].folded == sentence[sentence.modal.first].folded)
            fix.edits.append(toShall(sentence, action.modal));
    }
    return fix;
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
    report.fix = Fix{Safety::Review, deed ? TextEdits{{{begin, sentence[*deed].span.begin}, opening}}
                                          : TextEdits{TextEdit::insert(begin, opening)} + uncapitalised(sentence[at])};
    return report;
}

// A string of nouns that nothing divides or ends.
bool runsOn(const Sentence& sentence)
{
    constexpr qsizetype longestName = 4;
    return sentence.size() > longestName && std::ranges::all_of(sentence.tokens, en::isNominal);
}

Report fromDescription(const Sentence& sentence)
{
    static const WordList existence{"existence-verbs"};
    const TokenRange verb{sentence.modal.first, sentence.modal.first + 1};
    if (sentence[verb.first].is(existence))
        return {verb, "existence"};
    return {.words = verb, .variant = "description", .fix = fromPresentTense(sentence)};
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
        reporter.report({.words = sentence.modal,
                         .variant = sentence.modality == Modality::Binding ? "binding" : "",
                         .fix = replaceModals(sentence)});
        return;
    case Modality::Descriptive:
        reporter.report(fromDescription(sentence));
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
