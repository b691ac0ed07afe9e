#include "core/formats/frs/new_entries.h"
#include "core/rules/frs/frs_rules.h"

namespace shallot {

namespace {

// "None." would be untrue if the content stands under a heading that the profile does not know.
void offerNone(const FrsCheck& check, Diagnosis& finding, const TextEdits& edits)
{
    if (std::ranges::all_of(check.frs.sections, [](const FrsSection& section) { return section.spec != nullptr; }))
        offerRepair(finding, edits);
}

// The author fills in the slots; nothing is written before that.
void offerSkeleton(const FrsCheck& check, Diagnosis& finding, const SectionSpec& spec)
{
    const Frs& frs = check.frs;
    const FrsSection* section = frs.section(spec.key);
    const QString skeleton = skeletonOfSection(spec.key, frs.language);
    finding.setDetail(LackingSection{spec.key});
    if (!section)
        finding.slot = sectionAddition(check.document, spec, skeleton);
    else if (const QString entry = skeleton.section(u'\n', 0, 0); entry.startsWith(u"- "))
        finding.slot = check.outliner.addEntry(check.document, *section, entry.sliced(2));
    else
        finding.slot = check.outliner.addParagraph(check.document, section->elements.back(), {}, skeleton);
}

void checkContent(FrsCheck& check, const SectionSpec& spec)
{
    const QList<const Element*> content = check.frs.contentOf(spec.key);
    const bool isNone = content.size() == 1 && saysNone(content.first()->text());
    // FRS-MINIMUM and FRS-DEPENDENCIES say more about these.
    if (spec.minimum > 0 || (!content.isEmpty() && (!isNone || spec.allowsNone || spec.key == u"dependencies")))
        return;
    if (spec.allowsNone)
        offerNone(check, check.atSection("blank", spec),
                  check.outliner.addParagraph(check.document, check.frs.section(spec.key)->elements.back(), {},
                                              check.none()));
    else
        offerSkeleton(check, check.atSection(spec.key == u"history" ? "no-history" : "empty", spec), spec);
}

// The fewest that would have to move are those outside a longest run that is in order.
void checkOrder(FrsCheck& check)
{
    const FrsProfile& profile = *check.frs.profile;
    QList<const FrsSection*> sections;
    for (const FrsSection& section : check.frs.sections) {
        if (section.spec && check.frs.section(section.spec->key) == &section)
            sections << &section;
    }
    const auto rankOf = [&](qsizetype i) {
        const SectionSpec& spec = *sections[i]->spec;
        return (profile.anyOrder.contains(spec.key) ? *profile.section(profile.anyOrder.first()) : spec).number;
    };
    QList<QList<qsizetype>> runs;
    QList<qsizetype> longest;
    for (qsizetype i = 0; i < sections.size(); ++i) {
        QList<qsizetype> best;
        for (const QList<qsizetype>& run : std::as_const(runs))
            best = rankOf(run.last()) <= rankOf(i) && run.size() > best.size() ? run : best;
        runs << (best << i);
        longest = best.size() > longest.size() ? best : longest;
    }
    for (qsizetype i = 0; i < sections.size(); ++i) {
        if (longest.contains(i))
            continue;
        const auto next =
            std::ranges::find_if(std::as_const(longest), [&](qsizetype kept) { return rankOf(kept) > rankOf(i); });
        Diagnosis& finding = check.atSection("order", *sections[i]->spec);
        finding.setDetail(MisplacedSection());
        offerRepair(finding,
                    check.outliner.moveSection(check.document, *sections[i],
                                               next == longest.cend() ? nullptr : &sections[*next]->heading()));
    }
}

} // namespace

void checkFrsStructure(FrsCheck& check)
{
    const Frs& frs = check.frs;
    for (const SectionSpec& spec : frs.profile->sections) {
        if (frs.section(spec.key)) {
            checkContent(check, spec);
            continue;
        }
        Diagnosis& finding = check.atSection("", spec);
        if (spec.allowsNone)
            offerNone(check, finding, sectionAddition(check.document, spec, check.none()));
        offerSkeleton(check, finding, spec);
    }
    checkOrder(check);
    for (const FrsSection& section : frs.sections) {
        if (!section.spec && frs.profile->isStrict)
            check.atElement("extra", section.heading());
    }
}

void checkFrsMinimums(FrsCheck& check)
{
    for (const SectionSpec& spec : check.frs.profile->sections) {
        if (spec.minimum == 0 || !check.frs.section(spec.key))
            continue;
        QList<const Element*> entries = check.frs.entriesOf(spec.key);
        if (spec.key == u"business-rules" && check.reports("FRS-NON-RULE"))
            entries.removeIf([&](const Element* rule) { return isNonRule(check, *rule); });
        if (entries.size() >= spec.minimum)
            continue;
        Diagnosis& finding = check.atSection("", spec);
        finding.arguments << QString::number(entries.size()) << QString::number(spec.minimum);
        offerSkeleton(check, finding, spec);
    }
}

} // namespace shallot
