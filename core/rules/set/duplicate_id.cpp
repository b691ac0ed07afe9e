#include "core/rules/set/set_rules.h"

namespace shallot {

QList<Finding> checkDuplicateIds(const Project& project)
{
    static const Rule& rule = ruleNamed("ID-DUPLICATE");
    QList<Finding> findings;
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
            first = &*std::ranges::find(document.items, item.id, &Item::id);
        }
        if (auto finding = findingAtItem(project, ref, rule, item.hasOwnId ? QString() : u"generated"_s, item.id)) {
            finding->arguments = {first->key.left(first->key.lastIndexOf(u'#')) + u':' + QString::number(first->line)};
            finding->relatedItems = {first->id};
            findings.append(*finding);
        }
    });
    return findings;
}

} // namespace shallot
