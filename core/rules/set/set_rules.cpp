#include "core/rules/set/set_rules.h"

#include "core/base/parallel.h"

#include <QRegularExpression>

namespace shallot {

QList<Finding> checkProject(const ProjectIndex& index)
{
    static const QList<std::pair<const Rule*, void (*)(const ProjectIndex&, SetReporter&)>> rules{
        {&ruleNamed("ID-DUPLICATE"), checkDuplicateIds},
        {&ruleNamed("SET-CONFLICT"), checkConflicts},
        {&ruleNamed("SET-DUPLICATE"), checkDuplicates},
        {&ruleNamed("LINK-DANGLING"), checkDanglingLinks},
        {&ruleNamed("LINK-EXTERNAL"), checkUnknownPrefixes},
        {&ruleNamed("LINK-STALE"), checkLinkConditions},
        {&ruleNamed("LINK-CYCLE"), checkLinkCycles},
        {&ruleNamed("LINK-ORPHAN"), checkOrphans},
        {&ruleNamed("LINK-CHILDLESS"), checkChildlessParents},
        {&ruleNamed("LINK-ASIL"), checkLowerIntegrity},
        {&ruleNamed("NEED-VERIFICATION"), checkVerificationLinks},
        {&ruleNamed("NEED-FIELD"), checkRequiredFields},
        {&ruleNamed("NEED-VALUE"), checkFieldValues},
        {&ruleNamed("ID-FORMAT"), checkIdFormats},
        {&ruleNamed("SET-STRAY"), checkStrays},
        {&ruleNamed("SET-SYNONYM"), checkSynonyms},
        {&ruleNamed("SET-UNITS"), checkMixedUnitNames},
        {&ruleNamed("SET-NUMBERS"), checkMixedNumberFormats},
    };
    QList<QList<Finding>> byRule(rules.size());
    parallelFor(rules.size(), [&, results = byRule.data()](qsizetype i) {
        SetReporter reporter(index.project, *rules[i].first, results[i]);
        rules[i].second(index, reporter);
    });
    QList<Finding> findings;
    for (QList<Finding>& own : byRule)
        findings += std::move(own);
    return findings;
}

Finding& SetReporter::add(const char* variant, QStringView key, const QString& excerpt, QStringView distinction)
{
    auto finding =
        makeFinding(m_project.settings().config, m_rule, QString::fromLatin1(variant), key, excerpt, distinction);
    return finding ? m_findings.emplace_back(std::move(*finding)) : m_discarded = Finding();
}

Finding& SetReporter::atItem(ItemRef ref, const char* variant, const QString& excerpt, const QString& field)
{
    const Item& item = m_project.item(ref);
    const Field* named = item.field(field);
    Finding& finding = add(variant, item.key, excerpt, {});
    finding.where = ref;
    finding.part = item.part;
    finding.places = {named && !named->valueSpan.isEmpty() ? named->valueSpan
                                                           : headlineOf(m_project.document(ref.document), item)};
    return finding;
}

Finding& SetReporter::atWords(ItemRef ref, const char* variant, Span words, QStringView distinction)
{
    const Item& item = m_project.item(ref);
    Finding& finding = add(variant, item.key, words.of(item.text()).toString(), distinction);
    finding.where = ref;
    finding.part = item.part;
    finding.places = {words};
    finding.isInStatement = true;
    return finding;
}

Finding& SetReporter::atProject(const char* variant, const QString& excerpt)
{
    return add(variant, {}, excerpt, {});
}

bool SetReporter::asConvention(const QString& excerpt, const QList<ItemRef>& faulty, qsizetype total)
{
    constexpr qsizetype many = 20;
    if (faulty.size() < 2 || faulty.size() * (faulty.size() >= many ? 3 : 2) <= total)
        return false;
    atProject("convention", excerpt).arguments = {QString::number(faulty.size()), QString::number(total)};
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
    static const WordList statusFields{"status-fields"};
    static const WordList retired{"retired-states"};
    const Field* status = fieldAmong(item, statusFields, lexicon);
    // "[Deleted]" keeps an id from being used again.
    static const QRegularExpression tombstone(uR"(^(?:[\[(](\p{L}+)\b[^\])]*[\])]|(\p{L}+))\.?$)"_s);
    const QRegularExpressionMatch left = tombstone.match(item.text());
    return (status && lexicon.contains(retired, status->value))
           || (left.hasMatch() && lexicon.contains(retired, left.captured(left.lastCapturedIndex())));
}

} // namespace shallot
