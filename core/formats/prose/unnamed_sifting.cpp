#include "core/formats/prose/sifting.h"

#include "core/formats/prose/wording.h"

namespace shallot {

namespace {

bool isLooseSentence(const Candidate& candidate)
{
    return !candidate.isNamed() && !candidate.isCertain && !candidate.isEntry;
}

bool isOpenEntry(const Candidate& candidate)
{
    return candidate.isEntry && !candidate.isCertain;
}

// An index or an appendix of ids repeats what the body says in full.
void dropListings(QList<Candidate>& candidates, const Sheet& sheet)
{
    QSet<QString> binding;
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (candidate.item.hasOwnId && candidate.isClear())
            binding << seriesOf(candidate.item.id);
    }
    const auto isListed = [&](const Candidate& c) {
        const bool isStated =
            binding.contains(seriesOf(c.item.id)) && c.item.title.isEmpty() && readsAsStatement(c.item.text());
        return c.isNamed() && !c.isCertain && !c.hasObligation() && !isStated
               && sheet.sections[c.section].subject >= SectionSubject::Description;
    };
    const auto stated = std::ranges::count_if(candidates, [&](const Candidate& c) {
        const Section& section = sheet.sections[c.section];
        return !c.isNamed() && (c.isClear() || (c.isEntry && section.isOfFunctions))
               && section.subject < SectionSubject::Description;
    });
    if (stated * 3 > 2 * std::ranges::count_if(candidates, isListed))
        candidates.removeIf(isListed);
}

// Beside requirements that have ids, an entry without one counts if its section has none.
void dropEntriesAmongNamed(QList<Candidate>& candidates, const Sheet& sheet)
{
    const auto named = std::ranges::count_if(candidates, &Candidate::isNamed);
    if (named < 3 || named * 3 < std::ranges::count_if(candidates, isOpenEntry))
        return;
    QList<bool> hasNames(sheet.sections.size());
    for (const Candidate& candidate : std::as_const(candidates)) {
        for (qsizetype at = candidate.section; candidate.isNamed() && !hasNames[at]; at = sheet.sections[at].parent)
            hasNames[at] = true;
    }
    candidates.removeIf([&](const Candidate& c) {
        const Section& section = sheet.sections[c.section];
        // A list of bare names under "Data requirements" is a dictionary.
        const bool saysSomething = section.isOfProperties || section.isOfFunctions || readsAsStatement(c.item.text());
        const bool standsApart = !hasNames[section.announcer] && !section.isOfInterfaces && saysSomething;
        return isOpenEntry(c) && (hasNames[c.section] || !(c.isClear() || standsApart));
    });
}

// Where nearly every requirement says "shall" or MUST, what does not is explanation, unless it is listed with them or
// has a section of requirements to itself.
void dropExplanations(QList<Candidate>& candidates, const Sheet& sheet)
{
    const auto isPlaced = [](const Candidate& c) { return c.isEntry || c.isNamed(); };
    QSet<qsizetype> binding;
    QSet<qsizetype> bindingLists;
    qsizetype clear = 0;
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (!isPlaced(candidate) || !candidate.isClear())
            continue;
        ++clear;
        binding << candidate.section;
        if (candidate.isListEntry)
            bindingLists << candidate.section;
    }
    if (clear * 2 <= std::ranges::count_if(candidates, isPlaced))
        return;
    candidates.removeIf([&](const Candidate& c) {
        const Section& section = sheet.sections[c.section];
        if (!isOpenEntry(c) || c.hasObligation() || hasHangul(c.item.text()))
            return false;
        if (section.isOfFunctions || section.isOfProperties)
            return !c.isListEntry && binding.contains(c.section);
        return !c.isListEntry || !bindingLists.contains(c.section);
    });
}

void dropStrayProse(QList<Candidate>& candidates, const Sheet& sheet)
{
    const auto isClear = [](const Candidate& c) { return isLooseSentence(c) && c.isClear(); };
    const auto named = std::ranges::count_if(candidates, &Candidate::isNamed);
    const auto entries = std::ranges::count_if(candidates, isOpenEntry);
    const auto clear = std::ranges::count_if(candidates, isClear);
    const auto isAmongNamed = [&](const Candidate& c) {
        return c.isListEntry && c.isClear() && sheet.sections[c.section].subject == SectionSubject::Requirements;
    };
    // Where requirements have names, a stray "shall" in the prose around them is none.
    if (named > 0 && clear <= named * 2) {
        candidates.removeIf([&](const Candidate& c) { return isLooseSentence(c) && !isAmongNamed(c); });
    } else if (entries > 2 && entries >= clear) {
        // Nor is it one in the chapters that lead up to the requirements.
        candidates.removeIf([&](const Candidate& c) {
            const SectionSubject subject = sheet.sections[c.section].subject;
            return isLooseSentence(c) && (!c.isClear() || subject != SectionSubject::Unknown);
        });
    } else if (clear * 2 >= std::ranges::count_if(candidates, isLooseSentence)) {
        // A document that has its keywords in capitals, or uses "shall", does not bind by a passing "should".
        candidates.removeIf([&](const Candidate& c) { return isLooseSentence(c) && !c.isClear() && !c.isListEntry; });
    }
}

} // namespace

void siftUnnamed(QList<Candidate>& candidates, const Sheet& sheet)
{
    dropListings(candidates, sheet);
    if (std::ranges::all_of(candidates, &Candidate::isNamed))
        return;
    dropEntriesAmongNamed(candidates, sheet);
    dropExplanations(candidates, sheet);
    dropStrayProse(candidates, sheet);
}

} // namespace shallot
