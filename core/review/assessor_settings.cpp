#include "core/review/assessor_settings.h"

#include "core/base/stored_json.h"
#include "core/project/profile.h"

#include <QDir>

namespace shallot {

namespace {

constexpr int assessorSettingsVersion = 1;

Result<QList<ConfigEntry>> storedEntriesIn(const QString& folder)
{
    QList<ConfigEntry> entries;
    const auto use = [&entries](const Json& json) {
        for (const Json& entry : json.at("settings"))
            entries.append({entry.at("section"), entry.at("key"), entry.at("value")});
    };
    return readStoredJson(assessorSettingsPath(folder), assessorSettingsVersion, use).map([&] { return entries; });
}

QString textOrFirstLine(const Config& config)
{
    return config.text.trimmed().isEmpty() ? u"version: %1\n"_s.arg(Config::formatVersion) : config.text;
}

} // namespace

QString assessorSettingsPath(const QString& assessmentFolder)
{
    return QDir(assessmentFolder).filePath(u"assessor-settings.json"_s);
}

Result<Config> withAssessorSettings(const Config& ofProject, const QString& configPath, const QString& assessmentFolder)
{
    return storedEntriesIn(assessmentFolder).and_then([&](const QList<ConfigEntry>& entries) -> Result<Config> {
        if (entries.isEmpty())
            return ofProject;
        const auto yaml = withEntries(textOrFirstLine(ofProject), entries);
        return yaml ? parseConfig(*yaml, configPath) : failure(yaml.error(), assessorSettingsPath(assessmentFolder));
    });
}

Result<void> addAssessorSettings(const Config& current, const QList<ConfigEntry>& entries,
                                 const QString& assessmentFolder)
{
    auto stored = withEntries(textOrFirstLine(current), entries).and_then([&](const QString&) {
        return storedEntriesIn(assessmentFolder);
    });
    if (!stored)
        return failureOf(stored);
    for (const ConfigEntry& entry : entries) {
        stored->removeIf([&](const ConfigEntry& old) { return old.section == entry.section && old.key == entry.key; });
        stored->append(entry);
    }
    Json json{{"version", assessorSettingsVersion}, {"settings", Json::array()}};
    for (const auto& [section, key, value] : std::as_const(*stored))
        json["settings"].push_back({{"section", section}, {"key", key}, {"value", value}});
    return writeStoredJson(assessorSettingsPath(assessmentFolder), json);
}

QString yamlOf(const Config& config)
{
    const QString written = textOrFirstLine(config);
    return withEntries(written,
                       entriesChanging(parseConfig(written, config.path, config.profiles).value_or(config), config))
        .value_or(written);
}

QString selfContainedYamlOf(const Config& config)
{
    const QString yaml = yamlOf(config);
    return config.profiles.isEmpty() ? yaml
                                     : withEntries(yaml, {{u"extends"_s, {}, profilesInPlace(config)}}).value_or(yaml);
}

} // namespace shallot
