#pragma once

#include "core/project/config_editor.h"

namespace shallot {

// An assessor changes no file of the project. Their settings are kept beside their log, and laid over shallot.yaml
// as that is when the project is opened.
QString assessorSettingsPath(const QString& assessmentFolder);
Result<Config> withAssessorSettings(const Config& ofProject, const QString& configPath,
                                    const QString& assessmentFolder);
// `current` has the earlier ones. Nothing is written unless it can take these too.
[[nodiscard]] Result<void> addAssessorSettings(const Config& current, const QList<ConfigEntry>& entries,
                                               const QString& assessmentFolder);

// A shallot.yaml that gives these settings by itself, those of the command line included.
QString yamlOf(const Config& config);
// The same with its profiles written out in it.
QString selfContainedYamlOf(const Config& config);

} // namespace shallot
