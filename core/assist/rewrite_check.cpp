#include "core/assist/rewrite_check.h"

#include "core/assist/wording_difference.h"
#include "core/language/certainty.h"
#include "core/rewrite/demand.h"
#include "core/rewrite/guard.h"

#include <set>

namespace shallot {

namespace {

// "not later than" is a bound, and denies nothing.
bool isDenialAt(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList denials{"denying-words"};
    static constexpr std::array bounds{WordList{"deadline-words"}, WordList{"upper-bounds"}, WordList{"lower-bounds"}};
    const auto isBound = [&](WordList list) { return sentence.phraseAt(at, list).length() > 1; };
    return sentence[at].is(denials) && std::ranges::none_of(bounds, isBound);
}

// All that some texts say.
struct Said {
    ContentWords words;
    ContentWords actors;
    ContentWords verbs;
    ContentWords conditionWords;
    QStringList subjects;
    QStringList conditions;
    QStringList modals;
    QStringList quantities;
    QStringList denials;
    QStringList abilities; // their verbs
    std::set<Force> forces;
    std::set<bool> negations;
    bool isSurelyRead = true;

    explicit Said(std::span<const Analysis> analyses)
    {
        for (const Analysis& analysis : analyses) {
            isSurelyRead = isSurelyRead && !analysis.obligations().isEmpty();
            for (const Sentence& sentence : analysis.sentences)
                addWordsOf(sentence);
            for (const Sentence* sentence : analysis.obligations())
                addDemandsOf(*sentence);
        }
        for (QStringList* texts : {&subjects, &conditions, &modals, &quantities})
            texts->removeDuplicates();
    }

    void addWordsOf(const Sentence& sentence)
    {
        words += contentWordsOf(sentence, sentence.all());
        for (const Quantity& quantity : sentence.quantities)
            quantities << sentence.textOf(quantity.range).toString();
        for (qsizetype at = 0; at < sentence.size(); ++at) {
            if (isDenialAt(sentence, at))
                denials << sentence[at].text.toString();
        }
    }

    void addDemandsOf(const Sentence& sentence)
    {
        isSurelyRead = isSurelyRead && isSure(sentence);
        modals << sentence.textOf(sentence.isKorean() ? sentence.predicate : sentence.modal).toString();
        subjects << sentence.textOf(sentence.subject).toString();
        for (const Condition& condition : sentence.conditions) {
            conditions << sentence.textOf(condition.range).toString();
            conditionWords += contentWordsOf(sentence, condition.range);
        }
        for (const Demand& demand : demandsOf(sentence)) {
            actors += demand.actor;
            verbs += demand.verb;
            forces.insert(demand.force);
            negations.insert(demand.isNegated);
            if (demand.isAbility)
                abilities << demand.verb.value(0).text.toString();
        }
    }
};

QStringList spelt(const ContentWords& words)
{
    QStringList texts;
    for (const ContentWord& word : words)
        texts << word.text.toString();
    texts.removeDuplicates();
    return texts;
}

QStringList namesAmong(ContentWords words)
{
    words.removeIf(
        [](const ContentWord& word) { return word.kind != TokenKind::Name && word.kind != TokenKind::Literal; });
    return spelt(words);
}

QStringList onlyAmong(QStringList texts, const QStringList& others)
{
    texts.removeIf([&](const QString& text) { return others.contains(text); });
    return texts;
}

QString inQuotes(const QStringList& texts, Language language)
{
    return texts.join(QString()).isEmpty() ? say("assist.nothing", language) : u'“' + texts.join(u"”, “") + u'”';
}

template<class Findings, class Pick>
QString namesOfFindings(const Findings& findings, Pick pick)
{
    QStringList names;
    for (const auto& entry : findings)
        names << pick(entry).rule()->id + u" “"_s + pick(entry).excerpt() + u'”';
    return names.join(u", ");
}

} // namespace

RewriteCheck::RewriteCheck(const Review& review, ItemRef item, const QStringList& parts)
{
    const Item& requirement = review.project().item(item);
    const SentenceChecker checker = review.checkerFor(item.document).forItem(requirement);
    const Analysis original = checker.analyse(requirement.statement().passage());
    std::vector<Analysis> rewritten;
    for (const Passage& part : Fix::leadingTo(requirement.text(), parts).partsOf(original.passage))
        rewritten.push_back(checker.analyse(part));
    compareMeanings(original, rewritten, checker.lexicon());

    const QList<Diagnosis> before = checker.checkUnguarded(original, requirement.key);
    QList<Diagnosis> after;
    for (const Analysis& part : rewritten)
        after += checker.checkUnguarded(part, requirement.key);
    const auto isAmong = [](const Diagnosis& one, const QList<Diagnosis>& others) {
        return std::ranges::any_of(others, [&](const Diagnosis& other) { return other.isLike(one); });
    };
    for (const Finding& finding : review.findingsOf(item)) {
        if (finding.stands() && isAmong(finding.diagnosis(), before) && !isAmong(finding.diagnosis(), after))
            resolved << &finding;
    }
    for (const Diagnosis& diagnosis : std::as_const(after)) {
        if (const Finding finding = review.weighedIn(item, diagnosis); finding.severity != Severity::Note)
            (isAmong(diagnosis, before) ? remaining : introduced) << finding;
    }
}

void RewriteCheck::compareMeanings(const Analysis& original, std::span<const Analysis> parts, const Lexicon& lexicon)
{
    const Said old({&original, 1});
    const Said now(parts);
    const Repeats repeats = parts.size() > 1 ? Repeats::AreFree : Repeats::Count;
    const ContentWords gone = unmatchedIn(old.words, now.words, repeats, lexicon);
    const ContentWords come = unmatchedIn(now.words, old.words, repeats, lexicon);
    const auto differ = [&](const ContentWords& one, const ContentWords& other) {
        return !unmatchedIn(one, other, Repeats::AreFree, lexicon).isEmpty()
               || !unmatchedIn(other, one, Repeats::AreFree, lexicon).isEmpty();
    };
    const auto note = [this](Changed aspect, bool isChanged, const Difference& difference) {
        if (isChanged)
            changes.insert(aspect, difference);
    };
    const auto noteAny = [&](Changed aspect, const Difference& difference) {
        note(aspect, !difference.before.isEmpty() || !difference.after.isEmpty(), difference);
    };
    // The parts of a split may each repeat a denial.
    const bool keepsDenials =
        parts.size() > 1 ? old.denials.isEmpty() == now.denials.isEmpty() && old.denials.size() <= now.denials.size()
                         : old.denials.size() == now.denials.size();
    note(Changed::Polarity, old.negations != now.negations || !keepsDenials, {old.denials, now.denials});
    note(Changed::Force, old.forces != now.forces, {old.modals, now.modals});
    note(Changed::Actor, differ(old.actors, now.actors),
         old.subjects == now.subjects ? Difference{spelt(old.actors), spelt(now.actors)}
                                      : Difference{old.subjects, now.subjects});
    note(Changed::Action, differ(old.verbs, now.verbs), {spelt(old.verbs), spelt(now.verbs)});
    noteAny(Changed::Quantities,
            {onlyAmong(old.quantities, now.quantities), onlyAmong(now.quantities, old.quantities)});
    noteAny(Changed::Names, {namesAmong(gone), namesAmong(come)});
    const WordingDifference wording(original, parts, changes.contains(Changed::Force));
    noteAny(Changed::Words, {wording.goneWords, wording.newWords});
    note(Changed::Order, !wording.orderAfter.isEmpty(), {{wording.orderBefore}, wording.orderAfter});

    QList<Passage> passages;
    for (const Analysis& part : parts)
        passages << part.passage;
    note(Changed::Split, parts.size() > 1, {{original.text()}, textsOf(passages)});
    // An actor or an action may differ only if it has, or else a condition could pass from one part to another.
    Fix declared = Fix()
                       .trading(spelt(gone + come).join(u", "))
                       .asking(MeaningChange::Proposal)
                       .changing(Aspect::Force | Aspect::Quantities | Aspect::Names);
    declared.changes.setFlag(Aspect::Actor, changes.contains(Changed::Actor))
        .setFlag(Aspect::Action, changes.contains(Changed::Action));
    const bool keepsAbilities = keepsMeaning(original, passages, declared, lexicon);
    passesGuard = keepsAbilities || keepsMeaning(original, passages, declared.changing(Aspect::Ability), lexicon);
    note(Changed::Ability, passesGuard && !keepsAbilities, {old.abilities, now.abilities});
    const bool losesCondition = !passesGuard && !old.conditions.isEmpty() && !changes.contains(Changed::Polarity)
                                && !changes.contains(Changed::Force);
    note(Changed::Conditions, losesCondition || differ(old.conditionWords, now.conditionWords),
         {old.conditions, now.conditions});
    passesGuard = passesGuard && !changes.contains(Changed::Polarity);
    isComparisonSure = old.isSurelyRead && now.isSurelyRead;
}

std::optional<Message> RewriteCheck::objection(const QList<Changed>& declared) const
{
    if (!passesGuard)
        return Message{"assist.failsGuard"};
    QStringList undeclared;
    for (const Changed change : changes.keys())
        undeclared << (declared.contains(change) ? QStringList() : QStringList{changedNames.nameOf(change)});
    if (!undeclared.isEmpty())
        return Message{"assist.undeclared", {undeclared.join(u", ")}};
    QList<Finding> grave = introduced;
    grave.removeIf([](const Finding& finding) { return finding.severity > Severity::Major; });
    if (!grave.isEmpty())
        return Message{"assist.failsRules", {namesOfFindings(grave, std::identity())}};
    return std::nullopt;
}

QStringList RewriteCheck::lines(Language language) const
{
    QStringList all;
    for (auto change = changes.cbegin(); change != changes.cend(); ++change)
        all << sayName<changedNames>("changed.", change.key(), language,
                                     {inQuotes(change->before, language), inQuotes(change->after, language)});
    if (!isComparisonSure)
        all << say("assist.unsure", language);
    else if (changes.isEmpty() && passesGuard)
        all << say("assist.sameWords", language);
    QList<const Finding*> shown = resolved;
    shown.removeIf([](const Finding* finding) { return finding->severity == Severity::Note; });
    if (!shown.isEmpty())
        all << say("assist.resolves", language,
                   {namesOfFindings(shown, [](const Finding* one) -> const Finding& { return *one; })});
    if (!introduced.isEmpty())
        all << say("assist.introduces", language, {namesOfFindings(introduced, std::identity())});
    return all;
}

} // namespace shallot
