#include "core/project/link_roles.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct FieldSurvey {
    qsizetype values = 0;
    qsizetype resolved = 0;
    qsizetype toTests = 0;
    qsizetype toPeople = 0;
    qsizetype withinType = 0;
};

std::optional<LinkRole> roleByName(const QString& field, const Settings& settings)
{
    static const std::array<std::pair<LinkRole, WordList>, 3> names{{{LinkRole::Parent, WordList{"parent-links"}},
                                                                     {LinkRole::Child, WordList{"child-links"}},
                                                                     {LinkRole::Test, WordList{"test-links"}}}};
    if (settings.config.links.contains(field))
        return settings.config.links.value(field);
    if (settings.verificationLinks().contains(field))
        return LinkRole::Test;
    const QString name = QString(field).replace(u' ', u'_').replace(u'-', u'_');
    for (const auto& [role, list] : names) {
        if (settings.lexicon().contains(list, name))
            return role;
    }
    return std::nullopt;
}

// sphinx-needs' own `links` says nothing of its direction, but from one type to another it nearly always points up.
LinkRole roleByUse(const QString& field, const FieldSurvey& survey, const Settings& settings)
{
    if (survey.toTests * 2 > survey.resolved)
        return LinkRole::Test;
    const bool isGeneral = field == u"links" || !settings.needs.links.contains(field);
    return isGeneral && (survey.withinType + survey.toPeople) * 2 < survey.resolved ? LinkRole::Parent
                                                                                    : LinkRole::Other;
}

} // namespace

QStringList targetsIn(const Item& item, const QString& value)
{
    static const QRegularExpression id(
        uR"((?<![A-Za-z0-9_-])[A-Za-z][A-Za-z0-9]*(?:[-_][A-Za-z0-9]+)*[-_][A-Za-z]*\d+(?:\.\d+)*[a-z]?)"_s);
    QStringList targets;
    if (item.isNeed()) {
        for (const Link& link : linksIn(value))
            targets << link.target;
    } else {
        for (const auto& match : id.globalMatch(value))
            targets << match.captured();
    }
    return targets;
}

QString prefixOf(const QString& id)
{
    if (const qsizetype at = id.indexOf(u"__"); at > 0)
        return id.first(at + 2);
    const qsizetype number = std::ranges::find_if(id, [](QChar c) { return c.isDigit(); }) - id.begin();
    const qsizetype separator = std::ranges::find_if(id, [](QChar c) { return c == u'_' || c == u'-'; }) - id.begin();
    return id.left(number < id.size() && number > 0 ? number : separator + 1);
}

QMap<QString, LinkUse> linkRolesOf(const Project& project)
{
    static const WordList noLinks{"no-links"};
    static const WordList people{"other-types"};
    constexpr qsizetype enoughToJudge = 500;
    const Settings& settings = project.settings();
    QHash<QString, FieldSurvey> surveys;
    QHash<QString, qsizetype> counts;
    project.forEachItem([&](ItemRef, const Item& item) {
        for (const Field& field : item.fields) {
            if (field.value.isEmpty() || ++counts[field.name] > enoughToJudge)
                continue;
            FieldSurvey& survey = surveys[field.name];
            for (const QString& id : targetsIn(item, field.value)) {
                ++survey.values;
                if (const Item* target = project.findId(id); target && target != &item) {
                    ++survey.resolved;
                    survey.toTests += int{settings.isTestType(target->type)};
                    survey.toPeople += int{settings.lexicon().contains(people, target->type)};
                    survey.withinType +=
                        int{item.isNeed() ? target->type == item.type : prefixOf(id) == prefixOf(item.id)};
                }
            }
        }
    });
    for (const auto& [document, extension] : project.extensions()) {
        for (const Field& field : extension->fields)
            ++surveys[QString(field.name).remove(u'+')].values;
    }
    QMap<QString, LinkUse> links;
    for (auto survey = surveys.cbegin(); survey != surveys.cend(); ++survey) {
        const QString& field = survey.key();
        const bool isLink = settings.needs.links.contains(field)
                            || (survey->resolved * 2 > survey->values && !settings.lexicon().contains(noLinks, field));
        if (const auto role = roleByName(field, settings); role && survey->values > 0)
            links.insert(field, {*role, false});
        else if (isLink)
            links.insert(field, {roleByUse(field, *survey, settings), true});
    }
    return links;
}

} // namespace shallot
