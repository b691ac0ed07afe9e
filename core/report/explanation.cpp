#include "core/report/explanation.h"

#include "core/report/renderers.h"
#include "core/report/summary.h"
#include "core/review/item_verdicts.h"

namespace shallot {

namespace {

using ExplanationLineKind = ExplanationLine::Kind;

QStringList criteriaOf(const QList<Finding>& findings)
{
    QStringList ids;
    for (const Criterion& criterion : allCriteria()) {
        if (std::ranges::any_of(findings, [&](const Finding& f) { return f.criteria().contains(criterion.id); }))
            ids << criterion.id;
    }
    return ids;
}

QList<Finding> gravestFirst(QList<Finding> findings)
{
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::tie(a.severity, a.rule->priority) < std::tie(b.severity, b.rule->priority);
    });
    return findings;
}

class Explainer {
public:
    Explainer(const SentenceReport& report, Language language) : m_report(report), m_language(language) {}

    Explanation explain(ExplanationForm form)
    {
        if (form == ExplanationForm::Verdicts) {
            addVerdicts();
            return m_lines;
        }
        addRequirements();
        if (form == ExplanationForm::Brief) {
            addBriefSummary();
        } else {
            addResults();
            addChanges();
            addPatterns();
            addAdvice();
        }
        return m_lines;
    }

private:
    QString said(const char* id, const QStringList& arguments = {}) const { return say(id, m_language, arguments); }
    void add(ExplanationLineKind kind, const QString& label, const QString& text = {})
    {
        m_lines.append({kind, label, text});
    }
    void addHeading(const char* id) { add(ExplanationLineKind::Heading, said(id)); }

    void addNoneIf(bool isEmpty)
    {
        if (isEmpty)
            m_lines.last().text = said("label.none");
    }

    QString titleOf(const QString& criterion) const
    {
        return u'[' + criterion + u"] "_s + findCriterion(criterion)->name.in(m_language);
    }

    QString titleOf(const Rule& rule) const { return rule.id + u" ("_s + rule.title.in(m_language) + u')'; }

    QString titleOfPart(qsizetype index) const { return said("check.part", {QString::number(index + 1)}); }

    void addEntry(const QString& title, Outcome outcome)
    {
        m_lines.append({ExplanationLineKind::Entry, title,
                        sayKey(u"outcome."_s + outcomeNames.nameOf(outcome), m_language), outcome});
    }

    void addRequirements()
    {
        addHeading("check.input");
        add(ExplanationLineKind::Requirement, {}, m_report.text);
        const qsizetype count = m_report.rewrite.size();
        add(ExplanationLineKind::Heading,
            count > 1 ? said("check.improvedParts", {QString::number(count)}) : said("check.improved"));
        if (count == 0)
            add(ExplanationLineKind::Text, {},
                m_report.facts.language == Language::Other ? whyUnchecked(m_report.text).in(m_language)
                                                           : said("check.unchanged"));
        for (qsizetype i = 0; i < count; ++i) {
            const SentenceReport::Part& part = m_report.parts[i];
            add(ExplanationLineKind::Requirement, count > 1 ? titleOfPart(i) : QString(), part.text);
            if (count > 1)
                add(ExplanationLineKind::Text, said("label.pattern"), patternTitle(part.facts, m_language));
        }
        QStringList reasons;
        for (const Change& change : m_report.changes) {
            if (change.finding.fix && change.finding.fix->isSplit())
                reasons << change.finding.message(m_language);
        }
        reasons.removeDuplicates();
        if (!reasons.isEmpty())
            add(ExplanationLineKind::Text, said("check.whySplit"), titleOf(u"C5"_s) + u" – "_s + reasons.join(u' '));
    }

    // What the rewrite did about the finding, or what is still to be done.
    QString fateOf(const Finding& finding) const
    {
        const auto isLike = [&](const Finding& other) { return finding.isLike(other); };
        const auto isOfRule = [&](const Finding& other) {
            return finding.rule == other.rule && finding.variant == other.variant;
        };
        // A vague word that was only deleted remains too.
        if (const auto change = std::ranges::find_if(m_report.changes, isLike, &Change::finding);
            change != m_report.changes.end() && finding.rule == &ruleNamed("R7"))
            return change->description(m_language);
        if (std::ranges::none_of(m_report.remaining, isLike)) {
            auto change = std::ranges::find_if(m_report.changes, isLike, &Change::finding);
            if (change == m_report.changes.end())
                change = std::ranges::find_if(m_report.changes, isOfRule, &Change::finding);
            if (change != m_report.changes.end())
                return change->description(m_language);
            if (std::ranges::none_of(m_report.remaining, isOfRule))
                return said("change.byOthers");
        }
        if (const QString change = finding.meaningChange(m_language); !change.isEmpty())
            return said("change.leftToYou", {change + u' ' + finding.advice(m_language)});
        return said("change.none", {finding.advice(m_language)});
    }

    // One entry for each root cause, under all the criteria that it fails.
    void addResults()
    {
        addHeading("check.results");
        add(ExplanationLineKind::Text, said("check.failed"));
        addNoneIf(m_report.findings.isEmpty());
        for (const Finding& finding : gravestFirst(m_report.findings)) {
            QStringList titles;
            // The style guide is the least that a finding can fail.
            QStringList criteria = finding.criteria();
            std::stable_partition(criteria.begin(), criteria.end(), [](const QString& id) { return id != u"R39"; });
            for (const QString& criterion : std::as_const(criteria))
                titles << titleOf(criterion);
            addEntry(titles.join(u", "), Outcome::Fail);
            add(ExplanationLineKind::Detail, said("check.reason"), finding.message(m_language));
            add(ExplanationLineKind::Detail, said("check.change"), fateOf(finding));
        }
        add(ExplanationLineKind::Text, said("check.notApplicable"));
        addNoneIf(countOf(Outcome::NotApplicable) == 0);
        for (const auto& [criterion, outcome, reason] : m_report.criteria) {
            if (outcome == Outcome::NotApplicable && reason) {
                addEntry(titleOf(criterion->id), outcome);
                add(ExplanationLineKind::Detail, said("check.reason"), reason->in(m_language));
            }
        }
    }

    void addMainChanges()
    {
        QList<std::pair<QString, QString>> seen;
        for (const Change& change : m_report.changes) {
            const std::pair entry{titleOf(*change.finding.rule), change.description(m_language)};
            if (!seen.contains(entry))
                add(ExplanationLineKind::Entry, entry.first, entry.second);
            seen << entry;
        }
    }

    void addChanges()
    {
        addHeading("check.changes");
        add(ExplanationLineKind::Text, said("check.mainChanges"));
        addNoneIf(m_report.changes.isEmpty());
        addMainChanges();
        // A vague word that was only deleted still stands for a value that nobody has given.
        QList<Finding> unmet = m_report.remaining;
        for (const Change& change : m_report.changes) {
            if (change.finding.rule == &ruleNamed("R7"))
                unmet << change.finding;
        }
        const QStringList failing = criteriaOf(unmet);
        QStringList met = criteriaOf(m_report.findings);
        met.removeIf([&](const QString& id) { return failing.contains(id); });
        if (!met.isEmpty())
            add(ExplanationLineKind::Text, said("check.nowMet"), met.join(u", "));
        if (!failing.isEmpty())
            add(ExplanationLineKind::Text, said("check.stillFailing"), failing.join(u", "));
        if (!m_report.changes.isEmpty())
            add(ExplanationLineKind::Text, {}, said("check.nothingInvented"));
    }

    void addPatterns()
    {
        addHeading("check.pattern");
        const QList<SentenceReport::Part>& parts = m_report.parts;
        if (parts.size() > 1) {
            for (qsizetype i = 0; i < parts.size(); ++i)
                addPattern(titleOfPart(i), parts[i].facts, parts[i].conditions);
        } else {
            addPattern(said("label.pattern"), m_report.facts, m_report.conditions);
        }
    }

    void addPattern(const QString& label, const ItemFacts& facts, const QStringList& conditions)
    {
        const QString name = facts.safetyPattern == SafetyPattern::None
                                 ? patternNames.nameOf(facts.pattern)
                                 : safetyPatternNames.nameOf(facts.safetyPattern);
        add(ExplanationLineKind::Text, label, patternTitle(facts, m_language));
        if (facts.pattern != Pattern::None)
            add(ExplanationLineKind::Entry, said("check.form"), sayKey(u"form."_s + name, m_language));
        add(ExplanationLineKind::Entry, said("check.reason"),
            sayKey(u"because."_s + name, m_language, {conditions.join(u"”, “")}));
    }

    void addRemaining()
    {
        QList<Finding> shown;
        for (const Finding& finding : gravestFirst(m_report.remaining)) {
            if (std::ranges::none_of(shown, [&](const Finding& other) { return finding.isLike(other); }))
                add(ExplanationLineKind::Entry, finding.rule->id + u" “"_s + finding.excerpt + u'”',
                    finding.advice(m_language));
            shown << finding;
        }
    }

    void addAdvice()
    {
        addHeading("check.remaining");
        addRemaining();
        if (std::ranges::any_of(m_report.parts,
                                [](const SentenceReport::Part& part) { return !part.withSlots.isEmpty(); }))
            add(ExplanationLineKind::Text, said("check.withSlots"));
        for (const SentenceReport::Part& part : m_report.parts) {
            if (!part.withSlots.isEmpty())
                add(ExplanationLineKind::Requirement, {}, part.withSlots);
        }
        add(ExplanationLineKind::Text, {}, said("check.unjudged", {QString::number(countOf(Outcome::NeedsJudgement))}));
    }

    void addBriefSummary()
    {
        if (m_report.parts.size() == 1)
            add(ExplanationLineKind::Text, said("check.appliedPattern"),
                patternTitle(m_report.facts.pattern == Pattern::None ? m_report.parts.first().facts : m_report.facts,
                             m_language));
        add(ExplanationLineKind::Text, said("check.mainChanges"));
        addNoneIf(m_report.changes.isEmpty());
        addMainChanges();
        if (!m_report.remaining.isEmpty())
            add(ExplanationLineKind::Text, said("check.stillFailing"));
        addRemaining();
    }

    void addVerdicts()
    {
        addHeading("check.verdicts");
        add(ExplanationLineKind::Requirement, {}, m_report.text);
        add(ExplanationLineKind::Text, {},
            said("check.counts", {QString::number(countOf(Outcome::Pass)), QString::number(countOf(Outcome::Fail)),
                                  QString::number(countOf(Outcome::NotApplicable)),
                                  QString::number(countOf(Outcome::NeedsJudgement))}));
        for (const CriterionOutcome& judged : m_report.criteria) {
            addEntry(titleOf(judged.criterion->id), judged.outcome);
            for (const Finding& finding : m_report.findings) {
                if (finding.criteria().contains(judged.criterion->id))
                    add(ExplanationLineKind::Detail, said("check.reason"), finding.message(m_language));
            }
            const bool asks = judged.outcome == Outcome::NeedsJudgement;
            if (judged.reason)
                add(ExplanationLineKind::Detail, said(asks ? "check.evidence" : "check.reason"),
                    judged.reason->in(m_language));
            if (asks)
                add(ExplanationLineKind::Detail, said("check.question"), judged.question(m_language));
        }
    }

    qsizetype countOf(Outcome outcome) const
    {
        return std::ranges::count(m_report.criteria, outcome, &CriterionOutcome::outcome);
    }

    const SentenceReport& m_report;
    Language m_language;
    Explanation m_lines;
};

} // namespace

Explanation explain(const SentenceReport& report, Language language, ExplanationForm form)
{
    return Explainer(report, language).explain(form);
}

QString markdownOf(const Explanation& explanation)
{
    QString markdown;
    bool isInList = false;
    for (const auto& [kind, label, text, outcome] : explanation) {
        // The criteria's own square brackets are no link, and read better bare.
        QString line = label.isEmpty() ? QString() : u"**"_s + (outcome ? label : escapedMarkdown(label)) + u"**:"_s;
        if (!text.isEmpty())
            line += (label.isEmpty() ? u""_s : u" "_s) + escapedMarkdown(text);
        const bool isListed = kind == ExplanationLineKind::Entry || kind == ExplanationLineKind::Detail;
        if (!markdown.isEmpty() && !(isInList && isListed))
            markdown += u'\n';
        isInList = isListed;
        if (kind == ExplanationLineKind::Heading)
            line = u"### "_s + label;
        else if (kind == ExplanationLineKind::Detail)
            line = u"  - "_s + label + u": "_s + escapedMarkdown(text);
        else if (kind != ExplanationLineKind::Text)
            line.prepend(kind == ExplanationLineKind::Entry ? u"- "_s : u"> "_s);
        markdown += line + u'\n';
    }
    return markdown;
}

} // namespace shallot
