#include "core/rules/set/set_rules.h"

#include "core/project/traceability.h"

namespace shallot {

QList<Finding> checkVerificationLinks(const Project& project)
{
    using Status = Verification::Status;
    static const Rule& rule = ruleNamed("NEED-VERIFICATION");
    if (project.settings().config.conventions.verifiesByWording)
        return {};
    QList<Finding> findings;
    const auto add = [&](const std::optional<Finding>& finding) {
        if (finding)
            findings.append(*finding);
    };
    const QString link = project.settings().verificationLinks().value(0);
    QList<ItemRef> unlinked;
    qsizetype requirements = 0;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!item.isNeed() || item.kind != ItemKind::Requirement)
            return;
        ++requirements;
        const Verification verification = verificationOf(project, item);
        if (verification.status == Status::Missing)
            unlinked.append(ref);
        else if (!verification.holds())
            add(findingAtItem(project, ref, rule,
                              verification.status == Status::Dangling ? u"dangling"_s : u"placeholder"_s,
                              verification.target, verification.field));
    });
    // What most requirements lack is a convention that the project does not follow, and one finding says so.
    if (unlinked.size() > 1 && unlinked.size() * 2 > requirements) {
        if (auto finding = makeFinding(project.settings().config, rule, u"convention"_s, {}, link)) {
            finding->arguments = {QString::number(unlinked.size()), QString::number(requirements)};
            findings.append(*finding);
        }
        return findings;
    }
    for (const ItemRef ref : std::as_const(unlinked))
        add(findingAtItem(project, ref, rule, {}, link));
    return findings;
}

} // namespace shallot
