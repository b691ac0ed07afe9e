#include "core/report/sentence_report.h"

#include "core/report/summary.h"
#include "core/rewrite/improve.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// Code is the only markup that a bare sentence is taken to have.
Passage passageOf(const QString& input)
{
    static const QRegularExpression code(u"`[^`\n]+`"_s);
    Passage passage{input.normalized(QString::NormalizationForm_C).remove(u'\r').trimmed(), {}};
    for (const auto& match : code.globalMatch(passage.text))
        passage.literals.append({match.capturedStart(), match.capturedEnd()});
    return passage;
}

QString listOrNone(const QStringList& entries, Language language)
{
    return entries.isEmpty() ? say("label.none", language) : u"- "_s + entries.join(u"\n- ");
}

QString criterionLabel(const Criterion& criterion, Language language)
{
    return u"**[%1] %2**: "_s.arg(criterion.id, criterion.name.in(language));
}

QString resultsSection(const SentenceReport& report, Language language)
{
    QStringList failed;
    QStringList notApplicable;
    qsizetype unjudged = 0;
    for (const auto& [criterion, outcome, reason] : report.criteria) {
        QStringList messages;
        for (const Finding& finding : report.findings) {
            if (finding.criteria().contains(criterion->id))
                messages.append(finding.message(language));
        }
        if (outcome == Outcome::Fail)
            failed.append(criterionLabel(*criterion, language) + messages.join(u' '));
        if (reason)
            notApplicable.append(criterionLabel(*criterion, language) + reason->in(language));
        unjudged += outcome == Outcome::NeedsJudgement ? 1 : 0;
    }
    return u"**%1**\n%2\n\n**%3**\n%4\n\n%5"_s.arg(
        say("check.failed", language), listOrNone(failed, language), say("check.notApplicable", language),
        listOrNone(notApplicable, language), say("check.unjudged", language, {QString::number(unjudged)}));
}

} // namespace

SentenceReport::SentenceReport(const QString& input, Settings settings)
{
    settings.config.rules.removeIf([](const auto& rule) { return !rule.value(); });
    const SentenceChecker checker(settings, {});
    const Passage passage = passageOf(input);
    const Analysis analysis = checker.analyse(passage);
    text = passage.text;
    facts = factsOf(analysis, settings.config.literalAtomicity);
    findings = checker.check(analysis, {});
    criteria = judgeCriteria(analysis, findings);
    const QList<Passage> parts = improve(passage, checker);
    rewrite = textsOf(parts);
    remaining = parts.isEmpty() ? findings : QList<Finding>();
    for (const Passage& part : parts)
        remaining += checker.check(checker.analyse(part), {});
}

QString SentenceReport::markdown(Language language, bool isBrief) const
{
    const auto section = [&](const char* title, const QString& body) {
        return u"### %1\n%2\n\n"_s.arg(say(title, language), body);
    };
    QStringList changes;
    for (const Finding& finding : findings) {
        if (finding.fix)
            changes.append(
                u"%1 (%2): %3"_s.arg(finding.rule->id, finding.rule->title.in(language), finding.message(language)));
    }
    QStringList advice;
    for (const Finding& finding : remaining)
        advice.append(u"%1 “%2”: %3"_s.arg(finding.rule->id, finding.excerpt, finding.advice(language)));
    advice.removeDuplicates();

    const QString unchanged =
        facts.language == Language::Other ? say("score.otherLanguage", language) : say("check.unchanged", language);
    QString out =
        section("check.input", text) + section("check.improved", rewrite.isEmpty() ? unchanged : rewrite.join(u"\n\n"));
    if (isBrief) {
        out += u"**%1**: %2\n\n**%3**\n%4\n\n"_s.arg(say("label.pattern", language), patternTitle(facts, language),
                                                     say("check.mainChanges", language),
                                                     listOrNone(changes + advice, language));
    } else {
        out += section("check.results", resultsSection(*this, language));
        out += section("check.changes",
                       listOrNone(changes, language) + u"\n\n"_s + say("check.nothingInvented", language));
        out += section("check.pattern", patternTitle(facts, language))
               + section("check.remaining", listOrNone(advice, language));
    }
    return out.chopped(1);
}

} // namespace shallot
