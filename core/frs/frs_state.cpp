#include "core/frs/frs_state.h"

#include "core/kinds/frs/frs.h"

namespace shallot {

QString frsIdOf(const Project& project, qsizetype document)
{
    const auto lacksId = [](const DocumentPtr& other) {
        return frsOf(*other) ? frsOf(*other)->id.isEmpty() : mayBeFrs(*other);
    };
    if (const Frs* frs = frsOf(project.document(document)); frs && !frs->id.isEmpty())
        return frs->id;
    const auto earlier = std::count_if(project.documents().begin(), project.documents().begin() + document, lacksId);
    return u"LOCAL-%1"_s.arg(earlier + 1, 2, 10, QChar(u'0'));
}

QList<const Finding*> findingsBySeverity(const Review& review, qsizetype document)
{
    QList<const Finding*> found;
    for (const Finding& finding : review.reviewed(document).findings) {
        if (finding.severity != Severity::Note)
            found << &finding;
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Finding* a, const Finding* b) { return a->severity < b->severity; });
    return found;
}

bool isOfContract(const Finding& finding)
{
    return finding.rule()->id.startsWith(u"FRS-");
}

QString frsVerdictOf(const Review& review, qsizetype document)
{
    for (const Finding* finding : findingsBySeverity(review, document)) {
        if (finding->stands() && isOfContract(*finding) && finding->severity <= Severity::Major)
            return finding->severity == Severity::Blocker ? u"FAIL"_s : u"PASS_WITH_MAJORS"_s;
    }
    return u"PASS"_s;
}

QList<OutlineEntry> frsOutlineOf(const Review& review, qsizetype document, Language language)
{
    const Document& reviewed = review.project().document(document);
    if (!frsOf(reviewed))
        return {};
    QList<const Finding*> findings = findingsBySeverity(review, document);
    findings.removeIf([](const Finding* finding) { return !finding->stands() || finding->location().spans.isEmpty(); });
    QList<OutlineEntry> outline;
    const auto addMissing = [&](const Element* before) {
        for (const SectionSpec& spec : frsOf(reviewed)->profile->sections) {
            if (frsOf(reviewed)->section(spec.key) || frsOf(reviewed)->placeFor(spec) != before)
                continue;
            OutlineEntry& entry = outline.emplace_back(OutlineEntry{spec.name.in(language), true});
            std::ranges::copy_if(std::as_const(findings), std::back_inserter(entry.findings), [&](const Finding* f) {
                return f->excerpt() == spec.name.in(frsOf(reviewed)->language) && f->location().spans.first().isEmpty();
            });
        }
    };
    for (const FrsSection& section : frsOf(reviewed)->sections) {
        addMissing(&section.heading());
        OutlineEntry& entry = outline.emplace_back(OutlineEntry{section.heading().text(), false, !section.spec});
        for (const Finding* finding : std::as_const(findings)) {
            if (const Span place = finding->sourceSpans(reviewed).first();
                !place.isEmpty() && section.source().contains(place.begin))
                entry.findings << finding;
        }
    }
    addMissing(nullptr);
    return outline;
}

} // namespace shallot
