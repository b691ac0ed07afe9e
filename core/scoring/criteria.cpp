#include "core/scoring/criteria.h"

#include "core/language/en/dictionaries.h"
#include "core/language/en/english_words.h"
#include "core/rules/facts.h"
#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

struct Judgement {
    Outcome outcome = Outcome::Pass;
    std::optional<Message> reason;
};

Judgement notApplicable(MessageId reason)
{
    return {Outcome::NotApplicable, Message{reason}};
}

Judgement forReviewer(MessageId evidence, const QStringList& arguments = {})
{
    return {Outcome::NeedsJudgement, Message{evidence, arguments}};
}

Judgement citing(QStringList words, MessageId some, MessageId none)
{
    words.removeDuplicates();
    return words.isEmpty() ? forReviewer(none) : forReviewer(some, {u'“' + words.join(u"”, “") + u'”'});
}

template<class Predicate>
QStringList wordsWhere(const Sentence& sentence, Predicate holds)
{
    QStringList words;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (holds(at))
            words << sentence[at].text.toString();
    }
    return words;
}

QStringList figuresOf(const Sentence& sentence)
{
    QStringList figures;
    for (const Quantity& quantity : sentence.quantities) {
        if (!quantity.isLabel)
            figures << sentence.textOf(quantity.range).toString();
    }
    return figures;
}

bool detects(const Sentence& sentence)
{
    const SafetyPattern safety = safetyPatternOf(sentence);
    return safety == SafetyPattern::FaultDetection || safety == SafetyPattern::FaultDetectionReaction;
}

Judgement judgeSource(const Grounds& grounds, const Sentence& /*sentence*/)
{
    return citing(grounds.parents, "criterion.links", "criterion.noLinks");
}

Judgement judgeTrace(const Grounds& grounds, const Sentence& /*sentence*/)
{
    return grounds.parents.isEmpty() ? forReviewer("criterion.noLinks") : Judgement();
}

Judgement judgeLevel(const Grounds& /*grounds*/, const Sentence& sentence)
{
    return citing(sentence.subject.isEmpty() ? QStringList()
                                             : QStringList{sentence.textOf(sentence.subject).toString()},
                  "criterion.subject", "criterion.noSubject");
}

Judgement judgeFigures(const Grounds& /*grounds*/, const Sentence& sentence)
{
    return citing(figuresOf(sentence), "criterion.figures", "criterion.noFigures");
}

Judgement judgePerformance(const Grounds& /*grounds*/, const Sentence& sentence)
{
    if (needsNoResponseTime(sentence))
        return notApplicable(patternOf(sentence) == Pattern::Optional ? MessageId("criterion.featurePresence")
                                                                      : "criterion.holdsState");
    const auto measuresAction = [&](const Quantity& q) { return !q.isLabel && !sentence.isInCondition(q.range.first); };
    return givesTime(sentence) || std::ranges::any_of(sentence.quantities, measuresAction)
               ? Judgement()
               : forReviewer("criterion.noMeasure");
}

Judgement judgeCondition(const Grounds& /*grounds*/, const Sentence& sentence)
{
    // The fault that is to be detected is the trigger.
    return patternOf(sentence) == Pattern::Ubiquitous && !detects(sentence) ? notApplicable("criterion.noCondition")
                                                                            : Judgement();
}

Judgement judgeQualification(const Grounds& /*grounds*/, const Sentence& sentence)
{
    const Pattern pattern = patternOf(sentence);
    if (pattern == Pattern::Optional || (pattern == Pattern::Ubiquitous && !detects(sentence)))
        return notApplicable(pattern == Pattern::Optional ? MessageId("criterion.featurePresence")
                                                          : "criterion.noCondition");
    const auto narrows = [](const Condition& c) {
        return c.kind != ConditionKind::Event && c.kind != ConditionKind::Unwanted;
    };
    return std::ranges::any_of(sentence.conditions, narrows) ? Judgement() : forReviewer("criterion.noQualification");
}

Judgement judgeTerms(const Grounds& /*grounds*/, const Sentence& sentence)
{
    const auto isName = [&](qsizetype at) {
        return sentence[at].kind == TokenKind::Name || (sentence[at].isAcronym() && !sentence.modal.contains(at));
    };
    return citing(wordsWhere(sentence, isName), "criterion.names", "criterion.noNames");
}

Judgement judgeArticles(const Grounds& /*grounds*/, const Sentence& sentence)
{
    return sentence.isKorean() ? notApplicable("criterion.noArticles") : Judgement();
}

Judgement judgeSpelling(const Grounds& /*grounds*/, const Sentence& sentence)
{
    if (sentence.isKorean())
        return forReviewer("criterion.koreanSpelling");
    return en::hasDictionary() ? Judgement() : forReviewer("criterion.noDictionary");
}

Judgement judgeDiagrams(const Grounds& /*grounds*/, const Sentence& sentence)
{
    static constexpr WordList references{"reference-words"};
    constexpr qsizetype mostPartsWithoutDiagram = 3;
    const bool isIntricate = sentence.conditions.size() + sentence.actions.size() > mostPartsWithoutDiagram;
    if (!isIntricate || sentence.has(references))
        return {};
    return forReviewer("criterion.intricate",
                       {QString::number(sentence.conditions.size()), QString::number(sentence.actions.size())});
}

Judgement judgeSolution(const Grounds& /*grounds*/, const Sentence& sentence)
{
    static constexpr WordList means{"explicit-means"};
    const TokenRange first = sentence.phrasesOf(means).value(0);
    if (first.isEmpty())
        return {};
    const TokenRange words =
        sentence.isKorean() ? TokenRange{std::max<qsizetype>(0, first.first - 2), first.end}
                            : TokenRange{first.first, std::max(first.end, en::fullNounPhraseEnd(sentence, first.end))};
    return forReviewer("criterion.means", {sentence.textOf(words).toString()});
}

// In a project an acronym is reported only where it is first used.
Judgement judgeAcronyms(const Grounds& grounds, const Sentence& sentence)
{
    const QStringList acronyms =
        wordsWhere(sentence, [&](qsizetype at) { return isUndefinedAcronym(grounds.analysis, sentence, at); });
    return acronyms.isEmpty() ? Judgement() : citing(acronyms, "criterion.acronyms", nullptr);
}

// A rule that could have failed the criterion, and that the project has turned off.
QString silencedRuleOf(const Criterion& criterion, const Config& config)
{
    for (const QString& id : config.rules.isEmpty() ? QStringList() : rulesFailing(criterion)) {
        if (!config.rules.value(id, Severity::Note))
            return id;
    }
    return {};
}

Judgement judge(const Criterion& criterion, const Grounds& grounds)
{
    static const QHash<QString, Judgement (*)(const Grounds&, const Sentence&)> judges{
        {u"C1"_s, judgeSource},      {u"C2"_s, judgeLevel},      {u"C6"_s, judgeFigures},
        {u"C8"_s, judgeSource},      {u"C14"_s, judgeSource},    {u"C15"_s, judgeTrace},
        {u"P5"_s, judgePerformance}, {u"P6"_s, judgeCondition},  {u"P7"_s, judgeQualification},
        {u"R4"_s, judgeTerms},       {u"R5"_s, judgeArticles},   {u"R13"_s, judgeSpelling},
        {u"R23"_s, judgeDiagrams},   {u"R27"_s, judgeCondition}, {u"R31"_s, judgeSolution},
        {u"R37"_s, judgeAcronyms}};
    const auto lists = [&](const Finding& finding) { return finding.criteria().contains(criterion.id); };
    const bool hidesNotes = grounds.settings.config.style == Style::Follow;
    const auto fails = [&](const Finding& candidate) {
        return lists(candidate) && (candidate.severity != Severity::Note || !hidesNotes);
    };
    if (std::ranges::any_of(grounds.findings, fails))
        return {Outcome::Fail};
    if ((criterion.judge == Judge::WholeSet || criterion.judge == Judge::SetReviewer) && !grounds.isInProject)
        return forReviewer("criterion.needsSet");
    const auto obligations = grounds.analysis.obligations();
    if (grounds.analysis.language == Language::Other)
        return {Outcome::NeedsJudgement, whyUnchecked(grounds.analysis.text())};
    if (obligations.isEmpty() || obligations.first()->modality == Modality::None)
        return forReviewer("criterion.noSentence");
    Judgement judgement =
        judges.contains(criterion.id) ? judges.value(criterion.id)(grounds, *obligations.first()) : Judgement();
    if (judgement.outcome != Outcome::Pass)
        return judgement;
    if (criterion.judge == Judge::Reviewer || criterion.judge == Judge::SetReviewer)
        return forReviewer("criterion.notInWording");
    if (std::ranges::any_of(grounds.findings, lists))
        return notApplicable("criterion.onlyNoted");
    const QString silenced = silencedRuleOf(criterion, grounds.settings.config);
    return silenced.isEmpty() ? judgement : forReviewer("criterion.ruleOff", {silenced});
}

} // namespace

QString CriterionOutcome::question(Language language) const
{
    if (outcome != Outcome::NeedsJudgement)
        return {};
    const QString& question = criterion->question.in(language);
    return question.isEmpty() ? say("criterion.isMet", language, {criterion->name.in(language)}) : question;
}

QList<CriterionOutcome> judgeCriteria(const Grounds& grounds)
{
    QList<CriterionOutcome> outcomes;
    for (const Criterion& criterion : allCriteria()) {
        auto [outcome, reason] = judge(criterion, grounds);
        outcomes.append({&criterion, outcome, std::move(reason)});
    }
    return outcomes;
}

} // namespace shallot
