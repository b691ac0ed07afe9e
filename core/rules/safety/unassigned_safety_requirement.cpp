#include "core/rules/safety/safety_rules.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isSafetyGoal(const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList goals{"safety-goal-names"};
    static const QRegularExpression separators(uR"([\W\d_]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QString(item.hasNeedType() ? item.type : item.id).replace(separators, u" "_s).trimmed();
    return lexicon.contains(goals, name) || lexicon.contains(goals, name.section(u' ', 0, 0))
           || lexicon.contains(goals, name.section(u' ', -1));
}

// Goals are validated and not verified, and what has been broken down is allocated and tested through its parts.
void reportLeavesWithout(const ProjectIndex& index, SetCheck& check, SafetyAttribute attribute, Relation::Kind link)
{
    const Project& project = index.project;
    const Lexicon& lexicon = project.settings().lexicon();
    QList<ItemRef> leaves = safetyRequirementsOf(project);
    leaves.removeIf([&](ItemRef ref) {
        return isSafetyGoal(project.item(ref), lexicon)
               || std::ranges::any_of(index.graph.relationsOf(ref), [&](const Relation& relation) {
                      const Item* child =
                          relation.kind == Relation::Kind::Child ? otherEndOf(relation, project) : nullptr;
                      return child && child->kind == ItemKind::Requirement;
                  });
    });
    // A document may list a requirement once with its ASIL, and again in a table of allocations or tests.
    QSet<QString> served;
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (!leaves.isEmpty() && (safetyField(item, attribute, lexicon) || index.graph.has(ref, link)))
            served << item.id;
    });
    QList<ItemRef> lacking = leaves;
    lacking.removeIf([&](ItemRef ref) { return served.contains(project.item(ref).id); });
    if (check.asConvention(u"ASIL"_s, lacking, leaves.size()))
        return;
    for (const ItemRef ref : std::as_const(lacking))
        check.atItem(ref, "", integrityOf(project.item(ref), lexicon).value_or(Integrity()).title());
}

} // namespace

// A child that is no requirement is an element of the design.
void checkAllocation(const ProjectIndex& index, SetCheck& check)
{
    reportLeavesWithout(index, check, SafetyAttribute::Allocation, Relation::Kind::Child);
}

void checkSafetyVerification(const ProjectIndex& index, SetCheck& check)
{
    reportLeavesWithout(index, check, SafetyAttribute::Verification, Relation::Kind::Test);
}

} // namespace shallot
