#pragma once

#include "models/workspace.h"
#include "views/banners.h"

namespace shallot {

// Asks for the setting that a finding waits on, and keeps the answer in shallot.yaml.
class SettingQuestions : public QObject {
    Q_OBJECT

public:
    SettingQuestions(Workspace& workspace, Banners& banners) : m_workspace(workspace), m_banners(banners) {}

    static bool waitsOnSetting(const Finding& finding);
    void ask(const Finding& finding);
    // Once it has been rejected several times, and once a sitting.
    void offerQuieting(const Finding& rejected);

signals:
    // The answer has settled the finding.
    void answered();
    void conversionChosen(const QString& habitId);

private:
    void answerWith(const QList<ConfigEntry>& entries);
    void askForName(const Finding& finding);
    void askAboutHabit(const Finding& finding);
    void askForRegister(const Finding& finding);
    void askAboutPrefix(const Finding& finding);

    Workspace& m_workspace;
    Banners& m_banners;
    QSet<QString> m_offeredSettings;
};

} // namespace shallot
