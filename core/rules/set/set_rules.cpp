#include "core/rules/set/set_rules.h"

#include "core/rules/own/rule_test.h"
#include "core/rules/safety/safety_rules.h"

#include <QRegularExpression>

namespace shallot {

QList<Diagnosis> checkProject(const ProjectIndex& index, const Progress& progress)
{
    static const QList<std::pair<const Rule*, void (*)(const ProjectIndex&, SetCheck&)>> rules{
        {&ruleNamed("ID-DUPLICATE"), checkDuplicateIds},
        {&ruleNamed("SET-CONFLICT"), checkConflicts},
        {&ruleNamed("SET-DUPLICATE"), checkDuplicates},
        {&ruleNamed("SET-ALIKE"), checkAlikePairs},
        {&ruleNamed("LINK-DANGLING"), checkDanglingLinks},
        {&ruleNamed("LINK-EXTERNAL"), checkUnknownPrefixes},
        {&ruleNamed("LINK-STALE"), checkLinkConditions},
        {&ruleNamed("LINK-CYCLE"), checkLinkCycles},
        {&ruleNamed("LINK-ORPHAN"), checkOrphans},
        {&ruleNamed("LINK-CHILDLESS"), checkChildlessParents},
        {&ruleNamed("LINK-ASIL"), checkLowerIntegrity},
        {&ruleNamed("SAFE-ATTRIBUTE"), checkSafetyAttributes},
        {&ruleNamed("SAFE-DECOMPOSITION"), checkDecompositions},
        {&ruleNamed("SAFE-REACTION"), checkFaultReactions},
        {&ruleNamed("SAFE-TIMING"), checkFaultTiming},
        {&ruleNamed("SAFE-ALLOCATION"), checkAllocation},
        {&ruleNamed("SAFE-VERIFICATION"), checkSafetyVerification},
        {&ruleNamed("NEED-VERIFICATION"), checkVerificationLinks},
        {&ruleNamed("NEED-FIELD"), checkRequiredFields},
        {&ruleNamed("NEED-VALUE"), checkFieldValues},
        {&ruleNamed("ID-FORMAT"), checkIdFormats},
        {&ruleNamed("SET-STRAY"), checkStrays},
        {&ruleNamed("SET-SYNONYM"), checkSynonyms},
        {&ruleNamed("SET-UNITS"), checkMixedUnitNames},
        {&ruleNamed("SET-NUMBERS"), checkMixedNumberFormats},
    };
    QList<QList<Diagnosis>> byRule(rules.size());
    parallelFor(
        rules.size(),
        [&, results = byRule.data()](qsizetype i) {
            SetCheck check(index.project, *rules[i].first, results[i]);
            rules[i].second(index, check);
        },
        progress);
    QList<Diagnosis> findings;
    for (QList<Diagnosis>& ofRule : byRule)
        findings += std::move(ofRule);
    dropProvenPairs(findings);
    for (const Rule* rule : index.project.settings().config.compiledRules) {
        SetCheck check(index.project, *rule, findings);
        if (rule->test->kind() == RuleKind::Field)
            checkOwnField(index.project, *rule->test, check);
    }
    return findings;
}

Diagnosis& SetCheck::atItem(ItemRef ref, const char* variant, const QString& excerpt, const QString& field)
{
    FaultSubject subject = FaultSubject::ofItem(m_project.document(ref.document), ref);
    if (const Field* named = m_project.item(ref).field(field); named && !named->valueSpan.isEmpty())
        subject.location.spans = {named->valueSpan};
    return m_reporter.report(subject, {m_rule, QString::fromLatin1(variant), excerpt});
}

Diagnosis& SetCheck::atWords(ItemRef ref, const char* variant, Span words, QStringView distinction)
{
    const Item& item = m_project.item(ref);
    return m_reporter.report(
        FaultSubject::ofWords(item, ref, words),
        {m_rule, QString::fromLatin1(variant), words.of(item.text()).toString(), distinction.toString()});
}

Diagnosis& SetCheck::atProject(const char* variant, const QString& excerpt)
{
    return m_reporter.report({}, {m_rule, QString::fromLatin1(variant), excerpt});
}

bool SetCheck::asConvention(const QString& excerpt, const QList<ItemRef>& faulty, qsizetype total, const char* variant)
{
    constexpr qsizetype many = 20;
    if (faulty.size() < 2 || faulty.size() * (faulty.size() >= many ? 3 : 2) <= total)
        return false;
    Diagnosis& finding = atProject(variant, excerpt);
    finding.setDetail(ProjectConvention());
    // A grave lack is no less each one's for being common.
    if (finding.severity <= Severity::Major)
        finding.related = faulty;
    finding.arguments = {QString::number(faulty.size()), QString::number(total)};
    return true;
}

const Field* fieldAmong(const Item& item, WordList names, const Lexicon& lexicon)
{
    const auto found =
        std::ranges::find_if(item.fields, [&](const Field& field) { return lexicon.contains(names, field.name); });
    return found == item.fields.end() ? nullptr : &*found;
}

bool isRetired(const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList statusFields{"status-fields"};
    static constexpr WordList retired{"retired-states"};
    const Field* status = fieldAmong(item, statusFields, lexicon);
    // "[Deleted]" keeps an id from being used again.
    static const QRegularExpression tombstone(uR"(^(?:[\[(](\p{L}+)\b[^\])]*[\])]|(\p{L}+))\.?$)"_s);
    const QRegularExpressionMatch left = tombstone.match(item.text());
    return (status && lexicon.contains(retired, status->value))
           || (left.hasMatch() && lexicon.contains(retired, left.captured(left.lastCapturedIndex())));
}

} // namespace shallot
