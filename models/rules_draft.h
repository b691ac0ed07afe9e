#pragma once

#include "core/project/config_editor.h"
#include "core/project/settings.h"

namespace shallot {

// A project's own rules and its choice of profiles while they are edited. Nothing is written from here.
class RulesDraft {
public:
    explicit RulesDraft(const Settings& settings);

    // The project's own first, and then those of its profiles that none of them replaces.
    const QList<OwnRule>& rules() const { return m_rules; }
    // A profile's rule becomes the project's own by this.
    void setRule(qsizetype index, OwnRule rule);
    // With an id that no rule has. Returns its index.
    qsizetype addRule(OwnRule rule);
    void removeRule(qsizetype index);

    // As `extends` names them.
    QStringList extended() const;
    // They stay as they were if the new one cannot be read.
    [[nodiscard]] Result<void> setExtended(const QString& reference, bool isExtended);
    const QList<Profile>& profiles() const { return m_ofProfiles.profiles; }

    // The rule as it would be read back from the file.
    Result<OwnRule> readBack(qsizetype index) const;
    QList<ConfigEntry> entries() const;
    Result<QString> profileText(const QString& name, const QString& version) const;

private:
    void listRules();

    Config m_original; // without its profiles
    QString m_path;
    std::vector<YamlNode> m_originalExtends;
    YamlNode m_extends{.kind = YamlNode::Kind::List};
    Config m_ofProfiles;
    QList<OwnRule> m_rules;
};

} // namespace shallot
