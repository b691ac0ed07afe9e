#include "core/rules/set/set_rules.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct Integrity {
    const Field* field;
    int level;     // QM is 0, and ASIL D is 4
    int inherited; // "B(D)" is B, by decomposition of D
};

std::optional<Integrity> integrityOf(const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList names{"asil-fields"};
    static const QRegularExpression notation(uR"(^(?:ASIL[-_ ]?)?(QM|[A-D])(?:[-_ ]?\((?:ASIL[-_ ]?)?([A-D])\))?$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    const Field* field = fieldAmong(item, names, lexicon);
    const auto match = field ? notation.match(field->value.trimmed()) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    const auto levelOf = [](const QString& letters) {
        return letters.size() == 1 ? letters[0].toUpper().unicode() - u'A' + 1 : 0;
    };
    return Integrity{field, levelOf(match.captured(1)),
                     std::max(levelOf(match.captured(1)), levelOf(match.captured(2)))};
}

} // namespace

void checkLowerIntegrity(const ProjectIndex& index, SetCheck& check)
{
    static constexpr WordList decompositions{"decomposition-fields"};
    const Project& project = index.project;
    const Lexicon& lexicon = project.settings().lexicon();
    project.forEachItem([&](ItemRef ref, const Item& item) {
        const auto level = item.kind == ItemKind::Requirement && index.graph.has(ref, Relation::Kind::Parent)
                               ? integrityOf(item, lexicon)
                               : std::nullopt;
        const Field* decomposition = level ? fieldAmong(item, decompositions, lexicon) : nullptr;
        if (!level || (decomposition && !decomposition->value.isEmpty()))
            return;
        for (const Relation& relation : index.graph.relationsOf(ref)) {
            const Item* parent = relation.item.isValid() ? &project.item(relation.item) : project.findId(relation.id);
            const auto above =
                parent && relation.kind == Relation::Kind::Parent ? integrityOf(*parent, lexicon) : std::nullopt;
            if (above && above->level > level->inherited) {
                Diagnosis& finding = check.atItem(ref, "", level->field->value, level->field->name);
                finding.arguments = {parent->id, above->field->value};
                finding.related = relation.item.isValid() ? QList{relation.item} : QList<ItemRef>();
                return;
            }
        }
    });
}

} // namespace shallot
