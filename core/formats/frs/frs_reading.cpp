#include "core/formats/frs/frs_reading.h"

#include "core/formats/format.h"
#include "core/formats/frs/open_questions.h"
#include "core/formats/outliner.h"
#include "core/kinds/frs/frs_inputs.h"

namespace shallot {

bool mayReadAsFrs(const Document& document, const Settings& settings)
{
    return document.format->outliner()
           && (isForcedFrs(settings, document.file)
               || mayBeFrs(document.source().text(), frsInputsOf(settings).profiles));
}

void readAsFrs(Document& document, const Settings& settings)
{
    if (!mayReadAsFrs(document, settings))
        return;
    const Outliner* outliner = document.format->outliner();
    const FrsInputs& inputs = frsInputsOf(settings);
    const bool isForced = isForcedFrs(settings, document.file);
    const QString header = inputs.issues.byFile.value(document.file).title + u'\n' + outliner->headerOf(document);
    const FrsPtr frs = readFrs(outliner->elementsOf(document), header, inputs.profiles, isForced);
    if (!frs)
        return;
    document.kind = DocumentKind(frs);
    // Its other sections have rules of their own, and its glossary lists terms without defining them.
    const auto isElsewhere = [&](const Item& item) {
        return !item.hasNeedType() && std::ranges::any_of(frs->sections, [&](const FrsSection& section) {
            return section.spec && section.spec->key != u"functional" && section.source().contains(item.source.begin);
        });
    };
    document.items.removeIf([&](const Item& item) { return item.id == frs->id || isElsewhere(item); });
    document.glossary.clear();
    document.markers += deferredQuestionsOf(*frs);
}

} // namespace shallot
