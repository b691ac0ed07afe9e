#include "core/project/need_filter.h"

#include "core/project/python_values.h"

#include <QDir>

namespace shallot {

namespace {

QString fileOfNeed(const Item& need)
{
    return need.key.left(need.key.lastIndexOf(u'#'));
}

QVariant builtInValueOf(const QString& name, const Item& need, const Settings& settings, const QString& home)
{
    if (name == u"id" || name == u"type")
        return name == u"id" ? need.id : need.type;
    if (name == u"title" || name == u"content")
        return name == u"title" ? need.title : need.body;
    if (name == u"is_need" || name == u"is_part" || name == u"is_external")
        return name == u"is_need";
    if (name == u"var")
        return settings.needs.variantData;
    if (name == u"c")
        return QVariantMap{{u"this_doc"_s, fileOfNeed(need) == home}};
    if (name == u"parent_need")
        return need.parent.isEmpty() ? pythonNone() : need.parent;
    if (name != u"docname")
        return {};
    const QString& folder = settings.needs.sourceFolder;
    const QString path = QDir(settings.root).filePath(fileOfNeed(need));
    return QDir(folder.isEmpty() ? settings.root : folder).relativeFilePath(path).section(u'.', 0, -2);
}

} // namespace

QString declaredValue(const Settings& settings, const Item& need, const QString& field)
{
    constexpr int mostAncestors = 16;
    if (const Field* found = need.field(field))
        return found->value;
    const NeedTypes& needs = settings.needs;
    const FieldDefaults* defaults = &needs.fieldDefaults;
    auto type = needs.types.constFind(need.type);
    for (int i = 0; i < mostAncestors && type != needs.types.cend(); ++i, type = needs.types.constFind(type->base)) {
        if (type->fieldDefaults.contains(field)) {
            defaults = &type->fieldDefaults;
            break;
        }
    }
    const auto written = [&](const QString& name) { return need.value(name); };
    for (const auto& [filter, value] : defaults->value(field)) {
        const auto holds = filter.isEmpty() ? std::optional(true) : filterHolds(filter, need, settings, written);
        if (holds != false)
            return holds ? value : u"[[default]]"_s;
    }
    return {};
}

std::optional<bool> filterHolds(const QString& filter, const Item& need, const Settings& settings,
                                const std::function<QString(const QString&)>& valueOf, const QString& home)
{
    static constexpr WordList setByBuild{"export-keys"};
    return pythonTruthOf(filter, [&](const QString& name) -> QVariant {
        if (QVariant builtIn = builtInValueOf(name, need, settings, home); builtIn.isValid())
            return builtIn;
        const QString value = valueOf(name);
        if (isComputed(value) || (value.isEmpty() && settings.lexicon().contains(setByBuild, name)))
            return {};
        if (name != u"tags" && !settings.needs.links.contains(name))
            return value.isEmpty() ? pythonNone() : value;
        static const QRegularExpression separator(uR"(\s*[,;|]\s*)"_s);
        return QVariant(value.split(separator, Qt::SkipEmptyParts)).toList();
    });
}

} // namespace shallot
