#include "core/kinds/frs/frs_profile.h"

#include "core/base/yaml.h"

#include <QDir>
#include <QRegularExpression>

namespace shallot {

namespace {

// Without its number, its case, its spaces, a plural ending, and whatever follows the name.
QString comparableName(const QString& heading)
{
    static const QRegularExpression number(uR"(^\W*?(?:section\s*)?(?:\d+(?:\.\d+)*[.):]?|[ivx]+[.)])\s*[-–—]?)"_s);
    static const QRegularExpression rest(uR"((?<=\S)\s*[(:（].*|(?<=\S)\s+[-–—/]\s.*)"_s);
    QString name = heading.toLower().remove(number).remove(rest).replace(u'&', u"and"_s);
    name.removeIf([](QChar c) { return !c.isLetter(); });
    return name.endsWith(u's') ? name.chopped(1) : name;
}

Result<FrsProfilePtr> readProfile(const QString& path)
{
    const auto root = readYaml(path);
    if (!root)
        return failureOf(root);
    FrsProfile profile{(*root)[u"name"].text,
                       {},
                       (*root)[u"recognised_by"].strings(),
                       (*root)[u"chosen_by"].strings(),
                       (*root)[u"any_order"].strings(),
                       (*root)[u"rules"].strings(),
                       (*root)[u"strict"].text == u"true"};
    for (const YamlNode& node : (*root)[u"sections"].children) {
        SectionSpec spec{node[u"key"].text,
                         {node[u"en"].text, node[u"ko"].isNull() ? node[u"en"].text : node[u"ko"].text},
                         {},
                         static_cast<int>(profile.sections.size()) + 1,
                         node[u"none"].text == u"true",
                         node[u"technical"].text == u"true",
                         node[u"minimum"].text.toInt()};
        if (spec.key.isEmpty() || spec.name.english.isEmpty() || profile.section(spec.key))
            return failure(Message{"frs.badSection"}, path, node.line);
        for (const QString& spelling : node[u"also"].strings() + QStringList{spec.name.english, spec.name.korean})
            spec.spellings << comparableName(spelling);
        profile.sections.append(spec);
    }
    for (const QString& key : {u"name"_s, u"sections"_s, u"recognised_by"_s, u"rules"_s}) {
        if ((*root)[key].text.isEmpty() && (*root)[key].children.empty())
            return failure(Message{"frs.profileLacks", {key}}, path);
    }
    for (const QString& key : profile.recognisedBy + profile.chosenBy + profile.anyOrder) {
        if (!profile.section(key))
            return failure(Message{"frs.unknownInProfile", {key}}, path);
    }
    return std::make_shared<const FrsProfile>(profile);
}

} // namespace

const SectionSpec* FrsProfile::section(QStringView key) const
{
    const auto found = std::ranges::find(sections, key, &SectionSpec::key);
    return found == sections.end() ? nullptr : &*found;
}

const SectionSpec* FrsProfile::sectionNamed(const QString& heading) const
{
    const QString wanted = comparableName(heading);
    const auto found =
        std::ranges::find_if(sections, [&](const SectionSpec& spec) { return spec.spellings.contains(wanted); });
    return found == sections.end() ? nullptr : &*found;
}

QString skeletonOfSection(const QString& key, Language language)
{
    const QString id = u"frs.skeleton."_s + key;
    return allMessages().contains(id) ? sayKey(id, language) : say("frs.skeleton", language);
}

QString FrsProfile::skeleton(Language language, const QMap<QString, QString>& contents) const
{
    QString text = say("frs.templateHeader", language);
    for (const SectionSpec& spec : sections) {
        text += u"\n## %1. %2\n"_s.arg(QString::number(spec.number), spec.name.in(language));
        if (contents.contains(spec.key))
            text += u'\n' + contents.value(spec.key);
        else if (const QString hint = u"frs.template."_s + spec.key; allMessages().contains(hint))
            text += u'\n' + sayKey(hint, language) + u'\n';
    }
    return text;
}

Result<QList<FrsProfilePtr>> loadFrsProfiles(const QString& choice, const QString& folder)
{
    const QStringList builtIn{u"frs-23"_s, u"frs-17"_s};
    QList<FrsProfilePtr> profiles;
    for (const QString& name : choice.isEmpty() ? builtIn : QStringList{choice}) {
        const auto profile =
            readProfile(builtIn.contains(name) ? u":/profiles/%1.yaml"_s.arg(name) : QDir(folder).filePath(name));
        if (!profile)
            return failureOf(profile);
        profiles.append(*profile);
    }
    return profiles;
}

} // namespace shallot
