#include "core/project/need_types.h"

#include "core/base/yaml.h"
#include "core/project/python_values.h"
#include "core/text/source_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace shallot {

namespace {

void declare(NeedTypes& needs, const QString& name, const QString& prefix)
{
    if (!name.isEmpty()) {
        needs.types[name].isDeclared = true;
        needs.types[name].prefix = prefix;
    }
}

void allowStatuses(NeedTypes& needs, QStringList statuses)
{
    statuses.removeAll(QString());
    if (statuses.isEmpty())
        return;
    for (QString& status : statuses)
        status = QRegularExpression::escape(status);
    for (NeedType& type : needs.types)
        type.valuePatterns.insert(u"status"_s, u"^(%1)$"_s.arg(statuses.join(u'|')));
}

QVariant settingAt(QVariant value, const QStringList& keys)
{
    for (const QString& key : keys)
        value = value.toMap().value(key);
    return value;
}

// A value that only Python can work out is written as a dynamic function, which counts as present.
QString defaultText(const QVariant& value)
{
    if (!value.isValid())
        return u"[[default]]"_s;
    return value.typeId() == QMetaType::QVariantList ? value.toStringList().join(u", ") : value.toString();
}

void addDefaults(FieldDefaults& defaults, const QString& field, const QVariantMap& declaration)
{
    QList<std::pair<QString, QString>> choices;
    for (const QVariant& pair : declaration.value(u"predicates"_s).toList())
        choices.append({defaultText(pair.toList().value(0)), defaultText(pair.toList().value(1))});
    if (declaration.contains(u"default"_s) || declaration.contains(u"derive"_s)
        || declaration.contains(u"derive_by_type"_s))
        choices.append({QString(), defaultText(declaration.value(u"default"_s))});
    if (!choices.isEmpty())
        defaults.insert(field, choices);
}

// The "fields" and "links" of the project or of one type, with their older forms.
void declareFields(NeedTypes& needs, FieldDefaults& defaults, const QVariantMap& owner)
{
    QVariantMap links = owner.value(u"links"_s).toMap();
    for (const QVariant& link : owner.value(u"extra_links"_s).toList())
        links.insert(link.toMap().value(u"option"_s).toString(), link);
    links.remove(QString());
    for (auto link = links.cbegin(); link != links.cend(); ++link) {
        needs.links.insert(link.key());
        needs.linkTitles.insert(link.key(), link->toMap().value(u"outgoing"_s).toString());
    }
    for (const QVariantMap& group :
         {owner.value(u"global_options"_s).toMap(), owner.value(u"fields"_s).toMap(), links}) {
        for (auto field = group.cbegin(); field != group.cend(); ++field) {
            const bool isBare = field->typeId() == QMetaType::QString;
            addDefaults(defaults, field.key(), isBare ? QVariantMap{{u"default"_s, *field}} : field->toMap());
        }
    }
}

QVariantMap deeplyMerged(QVariantMap base, const QVariantMap& over)
{
    for (auto entry = over.cbegin(); entry != over.cend(); ++entry) {
        const bool isTable = entry->typeId() == QMetaType::QVariantMap;
        base.insert(entry.key(), isTable ? deeplyMerged(base.value(entry.key()).toMap(), entry->toMap()) : *entry);
    }
    return base;
}

void addVariantData(NeedTypes& needs, const QVariant& data, const QString& path, const Boundary& boundary)
{
    if (QFileInfo(path).isFile() && boundary.allowsReading(path)) {
        const QString json = readSource(path).value_or(SourceText()).text();
        needs.variantData = deeplyMerged(needs.variantData, QJsonDocument::fromJson(json.toUtf8()).toVariant().toMap());
    }
    needs.variantData = deeplyMerged(needs.variantData, data.toMap());
}

void addExternals(NeedTypes& needs, const QVariantList& sources, const QDir& folder)
{
    for (const QVariant& source : sources) {
        const auto text = [&](const QString& key) { return source.toMap().value(key).toString(); };
        if (text(u"json_path"_s).isEmpty())
            continue;
        const QString path = QDir::cleanPath(folder.filePath(text(u"json_path"_s)));
        needs.needsJson << path;
        // Version 9.1 takes the prefix as it is written, and older ones in capitals.
        for (const QString& prefix : {text(u"id_prefix"_s), text(u"id_prefix"_s).toUpper()}) {
            if (const NeedImport external{path, prefix, text(u"version"_s)}; !needs.externals.contains(external))
                needs.externals << external;
        }
    }
}

// The keys are sphinx-needs' settings without "needs_", from Python or from TOML.
void applyNeedsSettings(NeedTypes& needs, const QVariantMap& table, const QDir& folder, const Boundary& boundary)
{
    for (const QVariant& entry : table.value(u"types"_s).toList()) {
        const QVariantMap type = entry.toMap();
        const QString name = type.value(u"directive"_s).toString();
        if (name.isEmpty())
            continue;
        declare(needs, name, type.value(u"prefix"_s, needs.types.value(name).prefix).toString());
        needs.types[name].base = type.value(u"inherits"_s).toString();
        declareFields(needs, needs.types[name].fieldDefaults, type);
    }
    declareFields(needs, needs.fieldDefaults, table);
    addExternals(needs, table.value(u"external_needs"_s).toList(), folder);
    addVariantData(needs, table.value(u"variant_data"_s),
                   folder.filePath(table.value(u"variant_data_file"_s).toString()), boundary);
    const QVariantMap keys = table.value(u"import_keys"_s).toMap();
    for (auto key = keys.cbegin(); key != keys.cend(); ++key)
        needs.importKeys.insert(key.key(), key->toString());
    QStringList statuses = settingAt(table, u"fields status schema enum"_s.split(u' ')).toStringList();
    for (const QVariant& status : table.value(u"statuses"_s).toList())
        statuses << status.toMap().value(u"name"_s).toString();
    allowStatuses(needs, statuses);
    needs.idPattern = table.value(u"id_regex"_s, needs.idPattern).toString();
    if (const int length = table.value(u"id_length"_s).toInt(); length > 0)
        needs.idLength = length;
    needs.idFromTitle = table.value(u"id_from_title"_s, needs.idFromTitle).toBool();
    needs.titleFromContent = table.value(u"title_from_content"_s, needs.titleFromContent).toBool();
}

QVariant variantOfToml(const toml::node& node)
{
    if (const toml::table* table = node.as_table()) {
        QVariantMap map;
        for (const auto& entry : *table)
            map.insert(QString::fromStdString(std::string(entry.first.str())), variantOfToml(entry.second));
        return map;
    }
    if (const toml::array* array = node.as_array()) {
        QVariantList list;
        for (const toml::node& entry : *array)
            list << variantOfToml(entry);
        return list;
    }
    if (node.is_boolean())
        return node.value_or(false);
    return node.is_number() ? QVariant(node.value_or(0.0)) : QString::fromStdString(node.value_or(std::string()));
}

Result<void> readToml(NeedTypes& needs, const QString& path, const Boundary& boundary, const QStringList& above = {},
                      int depth = 0)
{
    const auto source = readSource(path);
    if (!source)
        return failureOf(source);
    QVariantMap root;
    try {
        root = variantOfToml(toml::parse(source->text().toStdString())).toMap();
    } catch (const toml::parse_error& error) {
        const QString cause = QString::fromStdString(std::string(error.description()));
        return failure(Message{"file.badToml", {cause}}, path, static_cast<int>(error.source().begin.line));
    }
    const QDir folder = QFileInfo(path).dir();
    if (const QString base = root.value(u"extend"_s).toString(); !base.isEmpty() && depth < 4) {
        if (auto read = boundary.allowsReading(folder.filePath(base)).and_then([&] {
                return readToml(needs, folder.filePath(base), boundary, above, depth + 1);
            });
            !read)
            return read;
    }
    const QVariantMap table = settingAt(root, above).toMap();
    applyNeedsSettings(needs, table.value(u"needs"_s).toMap(), folder, boundary);
    const QVariantMap variants = table.value(u"variants"_s).toMap();
    addVariantData(needs, variants.value(u"data"_s), folder.filePath(variants.value(u"data_file"_s).toString()),
                   boundary);
    return {};
}

Result<void> readPython(NeedTypes& needs, const QString& path, const Boundary& boundary)
{
    static const QRegularExpression choosesFiles(uR"((?m)^[ \t]+exclude_patterns\b|^[ \t]*include_patterns\b)"_s);
    const auto source = readSource(path);
    if (!source)
        return failureOf(source);
    const QDir folder = QFileInfo(path).dir();
    const QVariantMap variables = pythonVariablesIn(source->text());
    QVariantMap table;
    for (auto variable = variables.cbegin(); variable != variables.cend(); ++variable) {
        if (variable.key().startsWith(u"needs_") && variable->isValid())
            table.insert(variable.key().section(u'_', 1), *variable);
    }
    applyNeedsSettings(needs, table, folder, boundary);
    const QVariant excludes = variables.value(u"exclude_patterns"_s, QVariantList());
    for (const QVariant& pattern : excludes.toList()) {
        if (!pattern.toString().isEmpty())
            needs.excludes.append(folder.absoluteFilePath(pattern.toString()));
    }
    needs.knowsBuiltFiles = needs.sourceFolder.isEmpty() && excludes.isValid()
                            && std::ranges::all_of(excludes.toList(), &QVariant::isValid)
                            && !source->text().contains(choosesFiles);
    if (needs.sourceFolder.isEmpty() || !table.isEmpty())
        needs.sourceFolder = folder.absolutePath();
    const QString toml = table.value(u"from_toml"_s).toString();
    if (toml.isEmpty() || !folder.exists(toml))
        return {};
    return boundary.allowsReading(folder.filePath(toml)).and_then([&] {
        return readToml(needs, folder.filePath(toml), boundary, table.value(u"from_toml_table"_s).toStringList());
    });
}

Result<void> readMetamodel(NeedTypes& needs, const QString& path)
{
    const auto root = readYaml(path);
    if (!root)
        return failureOf(root);
    for (const YamlNode& link : (*root)[u"needs_extra_links"].children)
        needs.links.insert(link.key);
    for (const YamlNode& node : (*root)[u"needs_types"].children) {
        declare(needs, node.key, node[u"prefix"].isNull() ? node.key + u"__"_s : node[u"prefix"].text);
        NeedType& type = needs.types[node.key];
        const QStringList tags = node[u"tags"].strings();
        type.kind = tags.contains(u"requirement") ? ItemKind::Requirement : ItemKind::NoRequirement;
        for (const QStringView options : {u"mandatory_options", u"optional_options"}) {
            for (const YamlNode& option : node[options].children)
                type.valuePatterns.insert(option.key, option.text);
        }
        type.mandatoryFields = QStringList{u"id"_s}
                               + (*root)[u"needs_types_base_options"][u"mandatory_options"].strings()
                               + node[u"mandatory_options"].strings() + node[u"mandatory_links"].strings();
        type.mandatoryFields.removeDuplicates();
    }
    return {};
}

} // namespace

NeedTypes NeedTypes::defaults()
{
    NeedTypes needs;
    for (const QString& name : {u"req"_s, u"spec"_s, u"impl"_s, u"test"_s, u"need"_s})
        needs.types[name].prefix = name.first(1).toUpper() + u'_';
    return needs;
}

bool NeedTypes::isDeclaration(const QString& fileName)
{
    return fileName == u"conf.py" || fileName == u"ubproject.toml" || fileName == u"metamodel.yaml";
}

Result<void> NeedTypes::read(const QString& path, const Boundary& boundary)
{
    if (path.endsWith(u".py"))
        return readPython(*this, path, boundary);
    return path.endsWith(u".toml") ? readToml(*this, path, boundary) : readMetamodel(*this, path);
}

QString NeedTypes::generatedId(const Item& need) const
{
    const QByteArray seed = (need.title.isEmpty() ? need.body : need.title).toUtf8();
    QString hash = QString::fromLatin1(QCryptographicHash::hash(seed, QCryptographicHash::Sha1).toHex()).toUpper();
    if (idFromTitle)
        hash.prepend(need.title.toUpper().replace(u' ', u'_') + u'_');
    return types.value(need.type).prefix + hash.left(idLength);
}

std::optional<bool> NeedTypes::isChosen(const QString& condition) const
{
    return pythonTruthOf(condition, [this](const QString& name) { return name == u"var" ? variantData : QVariant(); });
}

} // namespace shallot
