#include "core/rules/set/set_rules.h"

namespace shallot {

void checkDuplicateIds(const ProjectIndex& index, SetReporter& reporter)
{
    const Project& project = index.project;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        const Document& document = project.document(ref.document);
        const Item* first = project.findId(item.id);
        if (first == &item)
            return;
        // Sphinx keeps one id space for a project. Plain documents each number their own, and so do exports.
        const bool sharesIdSpace = item.isNeed() && first->isNeed() && item.layout.marker.style != CommentStyle::None
                                   && first->layout.marker.style != CommentStyle::None;
        if (!sharesIdSpace) {
            const bool repeatsInDocument =
                item.hasOwnId && item.id.front().isLetter() && item.key != document.file + u'#' + item.id;
            if (!repeatsInDocument)
                return;
        }
        const ItemRef other = project.resolve(item.id, ref);
        Finding& finding = reporter.atItem(ref, item.hasOwnId ? "" : "generated", item.id);
        finding.arguments = {project.document(other.document).shownPlaceOf(project.item(other))};
        finding.related = {other};
    });
}

} // namespace shallot
