#include "core/project/need_conventions.h"
#include "core/rules/set/near_ids.h"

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
    return item.hasNeedType() ? item.kind == ItemKind::Requirement && !settings.config.conventions.verifiesByWording
                                    && verificationLinksOf(settings).contains(relation.field)
                              : relation.kind == Relation::Kind::Test;
}

Standing standingOf(const QString& name, const Prefix& prefix, const Config& config)
{
    constexpr qsizetype fewEnoughToBeSlips = 2;
    if (prefix.isInExport || name.isEmpty())
        return Standing::Local;
    if (config.externalIds.contains(name))
        return config.externalIds.value(name) ? Standing::External : Standing::Local;
    const bool areExceptions = prefix.links.size() <= fewEnoughToBeSlips || prefix.links.size() * 10 <= prefix.resolved;
    return prefix.isInProject && areExceptions ? Standing::Local : Standing::Unknown;
}

// A link whose id only has the wrong case is in no other project. Those have the empty prefix.
QMap<QString, Prefix> unresolvedByPrefix(const ProjectIndex& index, NearIds& nearIds)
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
            const QString prefix = prefixOf(relation.id);
            const QString meant = nearIds.inOtherCase(relation.id);
            const bool isMistyped =
                !meant.isEmpty() && meant != item.id && !project.settings().config.externalIds.value(prefix);
            if (nearIds.inOtherRevision(relation.id).isEmpty())
                prefixes[isMistyped ? QString() : prefix].links.append({ref, &relation});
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

// Then it is the reading that lacks the target, and not the document.
bool opensUnreadPassage(const Document& document, const QString& id)
{
    constexpr qsizetype longestLead = 3;
    return std::ranges::any_of(document.unread, [&](const Unread& unread) {
        const QStringView opening = QStringView(unread.text).left(longestLead + id.size() + 1);
        const qsizetype at = opening.indexOf(id);
        return at >= 0 && (at + id.size() == opening.size() || !opening[at + id.size()].isLetterOrNumber());
    });
}

} // namespace

void checkDanglingLinks(const ProjectIndex& index, SetCheck& check)
{
    NearIds nearIds(index.project);
    for (const Prefix& prefix : unresolvedByPrefix(index, nearIds)) {
        if (prefix.standing != Standing::Local)
            continue;
        for (const auto& [ref, relation] : prefix.links) {
            const QString meant = nearIds.inOtherSpelling(relation->id);
            const bool isNear = !meant.isEmpty() && meant != index.project.item(ref).id;
            // A person who follows the link finds the target all the same; Sphinx does not.
            const char* nearVariant = index.project.item(ref).hasNeedType() ? "near" : "spelt-otherwise";
            const char* variant =
                opensUnreadPassage(index.project.document(ref.document), relation->id) ? "unread" : "";
            Diagnosis& finding = check.atItem(ref, isNear ? nearVariant : variant, relation->id, relation->field);
            finding.arguments = {relation->field, meant};
            if (isNear && meant == nearIds.inOtherCase(relation->id))
                finding.fix = nearIds.fixOfCase(index.graph, ref);
        }
    }
}

void checkUnknownPrefixes(const ProjectIndex& index, SetCheck& check)
{
    NearIds nearIds(index.project);
    const QMap<QString, Prefix> prefixes = unresolvedByPrefix(index, nearIds);
    for (auto prefix = prefixes.cbegin(); prefix != prefixes.cend(); ++prefix) {
        if (prefix->standing == Standing::Local)
            continue;
        const char* question = prefix->isInProject ? "own-prefix" : "";
        Diagnosis& finding =
            check.atProject(prefix->standing == Standing::External ? "not-checked" : question, prefix.key());
        finding.arguments = {QString::number(prefix->links.size()), prefix->links.first().second->id};
        finding.setDetail(UnknownPrefix{prefix->standing != Standing::External && !prefix->isInProject});
    }
}

} // namespace shallot
