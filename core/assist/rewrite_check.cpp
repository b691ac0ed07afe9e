#include "core/assist/rewrite_check.h"

#include "core/language/certainty.h"
#include "core/rewrite/demand.h"
#include "core/rewrite/guard.h"

#include <set>

namespace shallot {

namespace {

// All that the obligations of some texts say.
struct Said {
    ContentWords words;
    ContentWords actors;
    ContentWords verbs;
    ContentWords conditionWords;
    QStringList conditions;
    QStringList modals;
    std::set<Force> forces;
    std::set<bool> negations;
    bool isSurelyRead = true;

    explicit Said(std::span<const Analysis> analyses)
    {
        for (const Analysis& analysis : analyses) {
            isSurelyRead = isSurelyRead && !analysis.obligations().isEmpty();
            for (const Sentence& sentence : analysis.sentences)
                words += contentWordsOf(sentence, sentence.all());
            for (const Sentence* sentence : analysis.obligations())
                addDemandsOf(*sentence);
        }
        modals.removeDuplicates();
        conditions.removeDuplicates();
    }

    void addDemandsOf(const Sentence& sentence)
    {
        isSurelyRead = isSurelyRead && isSure(sentence);
        modals << sentence.textOf(sentence.isKorean() ? sentence.predicate : sentence.modal).toString();
        for (const Condition& condition : sentence.conditions) {
            conditions << sentence.textOf(condition.range).toString();
            conditionWords += contentWordsOf(sentence, condition.range);
        }
        for (const Demand& demand : demandsOf(sentence)) {
            actors += demand.actor;
            verbs += demand.verb;
            forces.insert(demand.force);
            negations.insert(demand.isNegated);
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

Changed kindOfChange(const ContentWord& word)
{
    if (word.kind == TokenKind::Number)
        return Changed::Quantities;
    return word.kind == TokenKind::Name || word.kind == TokenKind::Literal ? Changed::Names : Changed::Words;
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
    for (const ContentWord& word : gone)
        changes[kindOfChange(word)].before << word.text.toString();
    for (const ContentWord& word : come)
        changes[kindOfChange(word)].after << word.text.toString();
    const auto differ = [&](const ContentWords& one, const ContentWords& other) {
        return !unmatchedIn(one, other, Repeats::AreFree, lexicon).isEmpty()
               || !unmatchedIn(other, one, Repeats::AreFree, lexicon).isEmpty();
    };
    const auto note = [this](Changed aspect, bool isChanged, const Difference& difference) {
        if (isChanged)
            changes.insert(aspect, difference);
    };
    note(Changed::Polarity, old.negations != now.negations, {});
    note(Changed::Conditions, differ(old.conditionWords, now.conditionWords), {old.conditions, now.conditions});

    QList<Passage> passages;
    for (const Analysis& part : parts)
        passages << part.passage;
    const Aspects all =
        Aspect::Force | Aspect::Actor | Aspect::Action | Aspect::Ability | Aspect::Quantities | Aspect::Names;
    const Fix declared = Fix().trading(spelt(gone + come).join(u' ')).asking(MeaningChange::Proposal);
    passesGuard = keepsMeaning(original, passages, declared.changing(all), lexicon);
    // The guard also sees words that have only changed places.
    const auto isNeeded = [&](Aspect aspect) {
        return passesGuard && !keepsMeaning(original, passages, declared.changing(all & ~Aspects(aspect)), lexicon);
    };
    note(Changed::Force, old.forces != now.forces || isNeeded(Aspect::Force), {old.modals, now.modals});
    note(Changed::Actor, differ(old.actors, now.actors) || isNeeded(Aspect::Actor),
         {spelt(old.actors), spelt(now.actors)});
    note(Changed::Action, differ(old.verbs, now.verbs) || isNeeded(Aspect::Action),
         {spelt(old.verbs), spelt(now.verbs)});
    note(Changed::Ability, isNeeded(Aspect::Ability), {});
    isComparisonSure = old.isSurelyRead && now.isSurelyRead;
}

std::optional<Message> RewriteCheck::objection(const QList<Changed>& declared) const
{
    if (!passesGuard || changes.contains(Changed::Polarity))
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
    if (!resolved.isEmpty())
        all << say("assist.resolves", language,
                   {namesOfFindings(resolved, [](const Finding* one) -> const Finding& { return *one; })});
    if (!introduced.isEmpty())
        all << say("assist.introduces", language, {namesOfFindings(introduced, std::identity())});
    return all;
}

} // namespace shallot
