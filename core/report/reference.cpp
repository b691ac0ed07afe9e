#include "core/report/reference.h"

#include "core/kinds/frs/frs_profile.h"
#include "core/report/examples.h"
#include "core/report/summary.h"
#include "core/review/habit_finding.h"

namespace shallot {

namespace {

using ReferenceParts = QList<ReferenceEntry::Part>;

ReferenceParts exampleParts(const Bilingual& bad, const Bilingual& good, Language language)
{
    return {{say("label.bad", language), bad.in(language), ReferenceEntry::Part::Kind::Bad},
            {say("label.good", language), good.in(language), ReferenceEntry::Part::Kind::Good}};
}

ReferenceParts reasonParts(const Rule& rule, const QString& advice, Language language)
{
    return {{say("label.why", language), rule.why.in(language)}, {say("label.how", language), advice}};
}

ReferenceEntry referenceOf(const Rule& rule, Language language)
{
    const ReferenceParts criteria{{say("label.criteria", language), rule.variant().criteria.join(u", ")}};
    const QString advice = fillIn(rule.variant().how.in(language), {u"…"_s, u"…"_s, u"…"_s});
    return {rule.id, &rule, rule.title.in(language),
            criteria + reasonParts(rule, advice, language) + exampleParts(rule.bad, rule.good, language)};
}

ReferenceEntry referenceOf(const Criterion& criterion, Language language)
{
    const ReferenceParts parts{{say("label.why", language), criterion.why.in(language)},
                               {say("label.failedBy", language), rulesFailing(criterion).join(u", ")},
                               {say("check.question", language), criterion.question.in(language)}};
    return {criterion.id, nullptr, criterion.name.in(language),
            parts + exampleParts(criterion.bad, criterion.good, language)};
}

} // namespace

QString ReferenceEntry::heading(Language language) const
{
    QString name = id + u' ' + title;
    if (!rule)
        return name;
    const QString strict = severityTitle(rule->variant().severity, language).toLower();
    const QString following = severityTitle(rule->variant().severityWhenFollowing, language).toLower();
    return u"%1 (%2)"_s.arg(name, strict == following ? strict
                                                      : say("reference.twoSeverities", language, {following, strict}));
}

QList<ReferenceEntry::Part> partsOf(const Finding& finding, Language language, const Document* document)
{
    const Rule& rule = *finding.rule();
    const RuleVariant& variant = rule.variant(finding.variant());
    ReferenceParts examples;
    if (const auto* lacking = finding.as<LackingSection>())
        examples = {{say("label.skeleton", language), skeletonOfSection(lacking->key, language),
                     ReferenceEntry::Part::Kind::Good}};
    else if (&rule != &habitRule() || isHabitOfBinding(finding.diagnosis()))
        examples = exampleParts(variant.bad, variant.good, language);
    for (ReferenceEntry::Part& example : examples)
        example.text = document && !rule.isOwn ? exampleFor(*document, example.text) : example.text;
    examples.removeIf([&](const ReferenceEntry::Part& example) { return rule.isOwn && example.text.isEmpty(); });
    return reasonParts(rule, finding.advice(language), language) + examples;
}

QList<ReferenceEntry> referenceIn(Language language, const Config& config)
{
    QList<ReferenceEntry> entries;
    for (const Rule* rule : rulesOf(config))
        entries << referenceOf(*rule, language);
    for (const Criterion& criterion : allCriteria()) {
        if (!findRule(criterion.id))
            entries << referenceOf(criterion, language);
    }
    for (ReferenceEntry& entry : entries)
        entry.parts.removeIf([](const ReferenceEntry::Part& part) { return part.text.isEmpty(); });
    return entries;
}

ReportDocument rulePagesIn(Language language)
{
    ReportDocument pages{doc::heading(1, doc::verbatim(say("reference.title", language))),
                         doc::paragraph(doc::verbatim(say("reference.opening", language)))};
    for (const ReferenceEntry& entry : referenceIn(language, {})) {
        pages << doc::heading(2, entry.heading(language));
        for (const ReferenceEntry::Part& part : entry.parts) {
            const doc::Text label = doc::bold(doc::verbatim(part.label + u':'));
            if (part.text.contains(u'\n'))
                pages << doc::item(label) << doc::Block{doc::Block::Kind::Listing, {part.text.trimmed()}, 1};
            else
                pages << doc::item(label + u" "_s + part.text);
        }
    }
    return pages;
}

} // namespace shallot
