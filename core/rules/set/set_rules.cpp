#include "core/rules/set/set_rules.h"

namespace shallot {

QList<Finding> checkProject(const Project& project)
{
    return checkDuplicateIds(project) + checkVerificationLinks(project) + checkRequiredFields(project);
}

std::optional<Finding> findingAtItem(const Project& project, ItemRef ref, const Rule& rule, const QString& variant,
                                     const QString& excerpt, const QString& field)
{
    const Item& item = project.item(ref);
    auto finding = makeFinding(project.settings().config, rule, variant, item.key, excerpt);
    if (finding) {
        const Field* named = item.field(field);
        finding->where = ref;
        finding->part = item.part;
        finding->places = {named && !named->valueSpan.isEmpty() ? named->valueSpan
                                                                : headlineOf(project.document(ref.document), item)};
    }
    return finding;
}

} // namespace shallot
