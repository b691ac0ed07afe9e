#include "core/rules/set/set_rules.h"

namespace shallot {

namespace {

enum class Standing : quint8 { Local, External, Unknown };

struct Prefix {
    QList<std::pair<ItemRef, const Relation*>> links;
    Standing standing = Standing::Unknown;
    qsizetype resolved = 0;
    bool isInProject = false;
    bool isInExport = false;
};

// NEED-VERIFICATION reports a need's verification links, and a plain document's tests are rarely items.
bool isReportedElsewhere(const Relation& relation, const Item& item, const Settings& settings)
{
    return item.isNeed() ? item.kind == ItemKind::Requirement && !settings.config.conventions.verifiesByWording
                               && settings.verificationLinks().contains(relation.field)
                         : relation.kind == Relation::Kind::Test;
}

Standing standingOf(const QString& name, const Prefix& prefix, const Config& config)
{
    constexpr qsizetype fewEnoughToBeSlips = 2;
    if (prefix.isInExport)
        return Standing::Local;
    if (config.externalIds.contains(name))
        return config.externalIds.value(name) ? Standing::External : Standing::Local;
    const bool areExceptions = prefix.links.size() <= fewEnoughToBeSlips || prefix.links.size() * 10 <= prefix.resolved;
    return prefix.isInProject && areExceptions ? Standing::Local : Standing::Unknown;
}

QMap<QString, Prefix> unresolvedByPrefix(const ProjectIndex& index)
{
    const Project& project = index.project;
    QMap<QString, Prefix> prefixes;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        QSet<QString> seen;
        for (const Relation& relation : index.graph.relationsOf(ref)) {
            if (relation.isResolved || seen.contains(relation.id) || relation.id == item.id
                || isReportedElsewhere(relation, item, project.settings()))
                continue;
            seen.insert(relation.id);
            prefixes[prefixOf(relation.id)].links.append({ref, &relation});
        }
    });
    if (prefixes.isEmpty())
        return prefixes;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (const auto prefix = prefixes.find(prefixOf(item.id)); prefix != prefixes.end()) {
            prefix->isInProject = true;
            prefix->resolved += std::ranges::count(index.graph.relationsOf(ref), false, &Relation::isOwn);
        }
    });
    for (const DocumentPtr& reference : project.references()) {
        for (const Item& item : reference->items) {
            // The project's own export says nothing of other projects.
            if (const auto prefix = prefixes.find(prefixOf(item.id));
                prefix != prefixes.end() && project.findId(item.id) == &item)
                prefix->isInExport = true;
        }
    }
    for (auto prefix = prefixes.begin(); prefix != prefixes.end(); ++prefix)
        prefix->standing = standingOf(prefix.key(), *prefix, project.settings().config);
    return prefixes;
}

} // namespace

void checkDanglingLinks(const ProjectIndex& index, SetReporter& reporter)
{
    for (const Prefix& prefix : unresolvedByPrefix(index)) {
        if (prefix.standing != Standing::Local)
            continue;
        for (const auto& [ref, relation] : prefix.links)
            reporter.atItem(ref, "", relation->id, relation->field).arguments = {relation->field};
    }
}

void checkUnknownPrefixes(const ProjectIndex& index, SetReporter& reporter)
{
    const QMap<QString, Prefix> prefixes = unresolvedByPrefix(index);
    for (auto prefix = prefixes.cbegin(); prefix != prefixes.cend(); ++prefix) {
        if (prefix->standing == Standing::Local)
            continue;
        Finding& finding =
            reporter.atProject(prefix->standing == Standing::External ? "not-checked" : "", prefix.key());
        finding.arguments = {QString::number(prefix->links.size()), prefix->links.first().second->id};
    }
}

bool asksAboutPrefix(const Finding& finding)
{
    return finding.rule == &ruleNamed("LINK-EXTERNAL") && finding.state == State::Open;
}

} // namespace shallot
