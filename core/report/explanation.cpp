#include "core/report/explanation.h"

#include "core/report/summary.h"
#include "core/review/item_verdicts.h"

namespace shallot {

namespace {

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
        return std::tie(a.severity, a.rule()->priority) < std::tie(b.severity, b.rule()->priority);
    });
    return findings;
}

class Explainer {
public:
    Explainer(const SentenceReport& report, Language language) : m_report(report), m_language(language) {}

    ReportDocument explain(ExplanationForm form)
    {
        if (form == ExplanationForm::Verdicts) {
            addVerdicts();
            return m_blocks;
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
        return m_blocks;
    }

private:
    QString said(MessageId id, const QStringList& arguments = {}) const { return say(id, m_language, arguments); }
    static doc::Text labelled(const doc::Text& label, const doc::Text& text)
    {
        if (label.isEmpty())
            return text;
        return doc::bold(label) + doc::verbatim(text.isEmpty() ? u":"_s : u": "_s) + text;
    }

    void addHeading(const QString& title)
    {
        m_blocks << doc::heading(3, doc::toned(doc::Tone::Accent, doc::verbatim(title)));
    }
    void addText(const QString& label, const QString& text = {}) { m_blocks << doc::paragraph(labelled(label, text)); }
    void addEntry(const QString& label, const QString& text) { m_blocks << doc::item(labelled(label, text)); }

    void addDetail(const QString& label, const QString& text)
    {
        m_blocks << doc::item(doc::quiet(doc::verbatim(label + u": "_s)) + text, 1);
    }

    void addRequirement(const QString& label, const QString& text)
    {
        m_blocks.append({.kind = doc::Block::Kind::Quote, .lines = {labelled(label, text)}, .isShaded = true});
    }

    void addListTitle(MessageId id, bool isEmpty) { addText(said(id), isEmpty ? said("label.none") : QString()); }

    QString titleOf(const QString& criterion) const
    {
        return u'[' + criterion + u"] "_s + findCriterion(criterion)->name.in(m_language);
    }

    QString titleOf(const Rule& rule) const { return rule.id + u" ("_s + rule.title.in(m_language) + u')'; }

    QString titleOfPart(qsizetype index) const { return said("check.part", {QString::number(index + 1)}); }

    // Each outcome has a sign as well as a colour.
    void addOutcome(const QString& title, Outcome outcome)
    {
        static const std::array<std::pair<doc::Tone, QString>, 4> looks{{{doc::Tone::Good, u"✓"_s},
                                                                         {doc::Tone::Bad, u"✗"_s},
                                                                         {doc::Tone::Quiet, u"–"_s},
                                                                         {doc::Tone::Warning, u"?"_s}}};
        const auto& [tone, sign] = looks.at(static_cast<std::size_t>(outcome));
        const QString name = sayName<outcomeNames>("outcome.", outcome, m_language);
        // The square brackets around a criterion's id are no link, and read better unescaped.
        m_blocks << doc::item(labelled(doc::verbatim(title), doc::toned(tone, name)));
        m_blocks.last().sign = doc::bold(doc::toned(tone, sign));
    }

    void addRequirements()
    {
        addHeading(said("check.input"));
        addRequirement({}, m_report.text);
        const qsizetype count = m_report.rewrite.size();
        addHeading(count > 1 ? said("check.improvedParts", {QString::number(count)}) : said("check.improved"));
        if (count == 0)
            addText({}, m_report.facts.language == Language::Other ? whyUnchecked(m_report.text).in(m_language)
                                                                   : said("check.unchanged"));
        for (qsizetype i = 0; i < count; ++i) {
            const SentenceReport::Part& part = m_report.parts[i];
            addRequirement(count > 1 ? titleOfPart(i) : QString(), part.text);
            if (count > 1)
                addText(said("label.pattern"), patternTitle(part.facts, m_language));
        }
        QStringList reasons;
        for (const Change& change : m_report.changes) {
            if (change.finding.fix && change.finding.fix->isSplit())
                reasons << change.finding.message(m_language);
        }
        reasons.removeDuplicates();
        if (!reasons.isEmpty())
            addText(said("check.whySplit"), titleOf(u"C5"_s) + u" – "_s + reasons.join(u' '));
    }

    // What the rewrite did about the finding, or what is still to be done.
    QString fateOf(const Finding& finding) const
    {
        const auto isLike = [&](const Diagnosis& other) { return finding.diagnosis().isLike(other); };
        const auto isOfRule = [&](const Diagnosis& other) {
            return finding.rule() == other.rule && finding.variant() == other.variant;
        };
        // R7 still counts as open after its vague word is deleted, but the deletion is what to report.
        if (const auto change = std::ranges::find_if(m_report.changes, isLike, &Change::finding);
            change != m_report.changes.end() && finding.rule() == &ruleNamed("R7"))
            return change->description(m_language);
        if (std::ranges::none_of(m_report.remaining, isLike, &Finding::diagnosis)) {
            auto change = std::ranges::find_if(m_report.changes, isLike, &Change::finding);
            if (change == m_report.changes.end())
                change = std::ranges::find_if(m_report.changes, isOfRule, &Change::finding);
            if (change != m_report.changes.end())
                return change->description(m_language);
            if (std::ranges::none_of(m_report.remaining, isOfRule, &Finding::diagnosis))
                return said("change.byOthers");
        }
        if (const QString change = finding.meaningChange(m_language); !change.isEmpty())
            return said("change.leftToYou", {change + u' ' + finding.advice(m_language)});
        return said("change.none", {finding.advice(m_language)});
    }

    // One entry for each root cause, under all the criteria that it fails.
    void addResults()
    {
        addHeading(said("check.results"));
        addListTitle("check.failed", m_report.findings.isEmpty());
        for (const Finding& finding : gravestFirst(m_report.findings)) {
            QStringList titles;
            // R39, the style guide, says the least about a finding, so it comes last.
            QStringList criteria = finding.criteria();
            std::stable_partition(criteria.begin(), criteria.end(), [](const QString& id) { return id != u"R39"; });
            for (const QString& criterion : std::as_const(criteria))
                titles << titleOf(criterion);
            addOutcome(titles.join(u", "), Outcome::Fail);
            addDetail(said("check.reason"), finding.message(m_language));
            addDetail(said("check.change"), fateOf(finding));
        }
        addListTitle("check.notApplicable", countOf(Outcome::NotApplicable) == 0);
        for (const auto& [criterion, outcome, reason] : m_report.criteria) {
            if (outcome == Outcome::NotApplicable && reason) {
                addOutcome(titleOf(criterion->id), outcome);
                addDetail(said("check.reason"), reason->in(m_language));
            }
        }
    }

    void addMainChanges()
    {
        QList<std::pair<QString, QString>> seen;
        for (const Change& change : m_report.changes) {
            const std::pair entry{titleOf(*change.finding.rule), change.description(m_language)};
            if (!seen.contains(entry))
                addEntry(entry.first, entry.second);
            seen << entry;
        }
    }

    void addChanges()
    {
        addHeading(said("check.changes"));
        addListTitle("check.mainChanges", m_report.changes.isEmpty());
        addMainChanges();
        // A vague word that was only deleted still stands for a value that nobody has given.
        QList<Finding> unmet = m_report.remaining;
        for (const Change& change : m_report.changes) {
            if (change.finding.rule == &ruleNamed("R7"))
                unmet.emplace_back(change.finding);
        }
        const QStringList failing = criteriaOf(unmet);
        QStringList met = criteriaOf(m_report.findings);
        met.removeIf([&](const QString& id) { return failing.contains(id); });
        if (!met.isEmpty())
            addText(said("check.nowMet"), met.join(u", "));
        if (!failing.isEmpty())
            addText(said("check.stillFailing"), failing.join(u", "));
        if (!m_report.changes.isEmpty())
            addText({}, said("check.nothingInvented"));
    }

    void addPatterns()
    {
        addHeading(said("check.pattern"));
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
        addText(label, patternTitle(facts, m_language));
        if (facts.pattern != Pattern::None)
            addEntry(said("check.form"), sayKey(u"form."_s + name, m_language));
        addEntry(said("check.reason"), sayKey(u"because."_s + name, m_language, {conditions.join(u"”, “")}));
    }

    void addRemaining()
    {
        QList<Finding> shown;
        for (const Finding& finding : gravestFirst(m_report.remaining)) {
            if (std::ranges::none_of(shown, [&](const Finding& other) { return finding.isLike(other); }))
                addEntry(finding.rule()->id + u" “"_s + finding.excerpt() + u'”', finding.advice(m_language));
            shown << finding;
        }
    }

    void addAdvice()
    {
        addHeading(said("check.remaining"));
        addRemaining();
        if (std::ranges::any_of(m_report.parts,
                                [](const SentenceReport::Part& part) { return !part.withSlots.isEmpty(); }))
            addText(said("check.withSlots"));
        for (const SentenceReport::Part& part : m_report.parts) {
            if (!part.withSlots.isEmpty())
                addRequirement({}, part.withSlots);
        }
        addText({}, said("check.unjudged", {QString::number(countOf(Outcome::NeedsJudgement))}));
    }

    void addBriefSummary()
    {
        if (m_report.parts.size() == 1)
            addText(
                said("check.appliedPattern"),
                patternTitle(m_report.facts.pattern == Pattern::None ? m_report.parts.first().facts : m_report.facts,
                             m_language));
        addListTitle("check.mainChanges", m_report.changes.isEmpty());
        addMainChanges();
        if (!m_report.remaining.isEmpty())
            addText(said("check.stillFailing"));
        addRemaining();
    }

    void addVerdicts()
    {
        addHeading(said("check.verdicts"));
        addRequirement({}, m_report.text);
        addText({},
                said("check.counts", {QString::number(countOf(Outcome::Pass)), QString::number(countOf(Outcome::Fail)),
                                      QString::number(countOf(Outcome::NotApplicable)),
                                      QString::number(countOf(Outcome::NeedsJudgement))}));
        for (const CriterionOutcome& judged : m_report.criteria) {
            addOutcome(titleOf(judged.criterion->id), judged.outcome);
            for (const Finding& finding : m_report.findings) {
                if (finding.criteria().contains(judged.criterion->id))
                    addDetail(said("check.reason"), finding.message(m_language));
            }
            const bool asks = judged.outcome == Outcome::NeedsJudgement;
            if (judged.reason)
                addDetail(said(asks ? MessageId("check.evidence") : "check.reason"), judged.reason->in(m_language));
            if (asks)
                addDetail(said("check.question"), judged.question(m_language));
        }
    }

    qsizetype countOf(Outcome outcome) const
    {
        return std::ranges::count(m_report.criteria, outcome, &CriterionOutcome::outcome);
    }

    const SentenceReport& m_report;
    Language m_language;
    ReportDocument m_blocks;
};

} // namespace

ReportDocument explain(const SentenceReport& report, Language language, ExplanationForm form)
{
    return Explainer(report, language).explain(form);
}

} // namespace shallot
