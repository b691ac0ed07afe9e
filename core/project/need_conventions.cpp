#include "core/project/need_conventions.h"

#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool typeNameHas(const QString& type, WordList list, const Lexicon& lexicon)
{
    static const QRegularExpression separator(u"[-_]"_s);
    return std::ranges::any_of(type.split(separator),
                               [&](const QString& part) { return lexicon.contains(list, part); });
}

struct TypeUse {
    int looked = 0;
    int withObligation = 0;
};

} // namespace

ItemKind itemKindOf(const Settings& settings, const Item& item, const QString& file)
{
    if (item.kind == ItemKind::Scenario)
        return item.kind;
    ItemKind kind = ItemKind::Requirement;
    if (item.hasNeedType() && !settings.needs.types.contains(item.type) && isTestType(settings, item.type))
        kind = ItemKind::NoRequirement;
    if (item.hasNeedType())
        kind = settings.config.typeKinds.value(item.type, settings.needs.types.value(item.type).kind.value_or(kind));
    if ((item.statement().isEmpty() && item.field(u"struck")) || !isDemand(item.statedRole.value_or(Role::Obligation)))
        kind = ItemKind::NoRequirement;
    else if (item.isRoleChosen)
        kind = ItemKind::Requirement;
    return settings.config.itemKinds.isEmpty()
               ? kind
               : settings.config.itemKinds.value(settings.configName(file) + u'#' + item.id, kind);
}

bool isTestType(const Settings& settings, const QString& type)
{
    static constexpr WordList tests{"test-types"};
    static constexpr WordList requirements{"requirement-types"};
    return typeNameHas(type, tests, settings.lexicon()) && !typeNameHas(type, requirements, settings.lexicon());
}

Conventions conventionsOf(const Settings& settings)
{
    Conventions conventions = settings.config.conventions;
    if (settings.config.style == Style::Strict)
        return conventions;
    if (!conventions.requiredFields)
        conventions.requiredFields = settings.learnt.requiredFields;
    if (!conventions.verifiesByWording && conventions.verificationLinks.isEmpty())
        return {settings.learnt.verifiesByWording, settings.learnt.verificationLinks, conventions.requiredFields};
    return conventions;
}

QStringList verificationLinksOf(const Settings& settings)
{
    const QStringList links = conventionsOf(settings).verificationLinks;
    return links.isEmpty() ? settings.tailoring.verificationLinks : links;
}

std::optional<QStringList> declaredFieldsOf(const Settings& settings, const QString& type)
{
    if (settings.config.conventions.requiredFields)
        return settings.config.conventions.requiredFields;
    if (settings.tailoring.requiredFields.contains(type))
        return settings.tailoring.requiredFields.value(type);
    const QStringList mandatory = settings.needs.types.value(type).mandatoryFields;
    return mandatory.isEmpty() ? std::nullopt : std::optional(mandatory);
}

QStringList requiredFieldsOf(const Settings& settings, const QString& type)
{
    static const QStringList builtIn{u"id"_s, u"status"_s, u"satisfies"_s};
    const auto declared = declaredFieldsOf(settings, type);
    return declared ? *declared : conventionsOf(settings).requiredFields.value_or(builtIn);
}

QString idPatternOf(const Settings& settings, const QString& type)
{
    return settings.tailoring.idPatternExceptions.value(
        type, settings.tailoring.idPattern.isEmpty() ? settings.needs.idPattern : settings.tailoring.idPattern);
}

void learnTypes(Settings& settings, const QList<Document>& documents)
{
    static constexpr WordList requirements{"requirement-types"};
    static constexpr WordList others{"other-types"};
    constexpr int enoughToTell = 200;
    QMap<QString, TypeUse> uses;
    for (const Document& document : documents) {
        for (const Item& item : document.items) {
            if (item.hasNeedType() && uses[item.type].looked < enoughToTell) {
                ++uses[item.type].looked;
                uses[item.type].withObligation += int{hasObligation(item.statement(), settings.lexicon())};
            }
        }
    }
    for (auto use = uses.cbegin(); use != uses.cend(); ++use)
        settings.needs.types.insert(use.key(), settings.needs.types.value(use.key()));
    for (auto type = settings.needs.types.begin(); type != settings.needs.types.end(); ++type) {
        if (type->kind)
            continue;
        const TypeUse use = uses.value(type.key());
        const bool isExcluded = isTestType(settings, type.key()) || typeNameHas(type.key(), others, settings.lexicon());
        const bool isRequirement = typeNameHas(type.key(), requirements, settings.lexicon())
                                   || (!isExcluded && use.withObligation * 2 > use.looked);
        type->kind = isRequirement ? ItemKind::Requirement : ItemKind::NoRequirement;
    }
}

} // namespace shallot
