#include "core/rules/safety/safety_rules.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// "safety: yes" is a flag. What speaks of an ASIL, or stands in a field of that name, is meant as a level.
bool isMeantAsAsil(const Field& field)
{
    static const QRegularExpression asil(uR"((?<!\p{L})ASIL)"_s, QRegularExpression::CaseInsensitiveOption);
    return field.name.contains(asil) || field.value.contains(asil);
}

const Item* safetyRelatedParentOf(const ProjectIndex& index, ItemRef ref)
{
    for (const Relation& relation : index.graph.relationsOf(ref)) {
        const Item* parent = relation.kind == Relation::Kind::Parent ? otherEndOf(relation, index.project) : nullptr;
        if (parent && isSafetyRelated(*parent, index.project.settings().lexicon()))
            return parent;
    }
    return nullptr;
}

void reportMissingLevels(const ProjectIndex& index, SetCheck& check)
{
    const Project& project = index.project;
    const Lexicon& lexicon = project.settings().lexicon();
    QHash<const TraceGraph::Series*, qsizetype> rated;
    QList<ItemRef> unrated;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind != ItemKind::Requirement || isRetired(item, lexicon))
            return;
        if (integrityOf(item, lexicon))
            ++rated[index.graph.seriesOf(ref)];
        else
            unrated << ref;
    });
    QList<ItemRef> heirs;
    for (const ItemRef ref : std::as_const(unrated)) {
        const auto field = safetyField(project.item(ref), SafetyAttribute::Integrity, lexicon);
        const TraceGraph::Series* series = index.graph.seriesOf(ref);
        if (field && isMeantAsAsil(*field))
            check.atItem(ref, "unreadable", field->value, field->name);
        else if (safetyRelatedParentOf(index, ref))
            heirs << ref;
        else if (!field && rated.value(series) * 10 >= series->count * 8)
            check.atItem(ref, "unlike-others", u"ASIL"_s);
    }
    if (check.asConvention(u"ASIL"_s, heirs, heirs.size() + safetyRequirementsOf(project).size()))
        return;
    for (const ItemRef ref : std::as_const(heirs)) {
        const Item& parent = *safetyRelatedParentOf(index, ref);
        check.atItem(ref, "", u"ASIL"_s).arguments = {parent.id,
                                                      integrityOf(parent, lexicon).value_or(Integrity()).title()};
    }
}

// One finding for the project where it is the rule, and one for each where it is the exception.
void reportLack(SetCheck& check, const QList<ItemRef>& lacking, qsizetype total, const QString& what, const char* ofOne,
                const char* ofMost)
{
    if (check.asConvention(what, lacking, total, ofMost))
        return;
    for (const ItemRef ref : lacking)
        check.atItem(ref, ofOne, what);
}

} // namespace

void checkSafetyAttributes(const ProjectIndex& index, SetCheck& check)
{
    static constexpr WordList statusFields{"status-fields"};
    const Project& project = index.project;
    if (!hasSafetyAttributes(project))
        return;
    reportMissingLevels(index, check);
    const QList<ItemRef> all = safetyRequirementsOf(project);
    QList<ItemRef> nameless;
    QList<ItemRef> stateless;
    for (const ItemRef ref : all) {
        const Item& item = project.item(ref);
        const Field* status = fieldAmong(item, statusFields, project.settings().lexicon());
        if (!item.hasOwnId)
            nameless << ref;
        // NEED-FIELD asks a need for its status.
        if (!item.hasNeedType() && (!status || status->value.isEmpty()))
            stateless << ref;
    }
    reportLack(check, nameless, all.size(), u"id"_s, "no-id", "no-ids");
    reportLack(check, stateless, all.size(), u"status"_s, "no-status", "no-statuses");
}

} // namespace shallot
