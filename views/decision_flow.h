#pragma once

#include "models/findings_model.h"
#include "models/selection.h"
#include "views/actions.h"
#include "views/banners.h"
#include "views/setting_questions.h"

namespace shallot {

class ProposedPane;

// From a key press to a decision: asks for what is missing, warns where it must, and moves on to the next finding.
class DecisionFlow : public QObject {
    Q_OBJECT

public:
    DecisionFlow(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions,
                 Banners& banners, ProposedPane& proposed);

    // Writes what is being edited in the Proposed pane. False if that failed.
    bool writeDraft(bool warns);

private:
    void step(int direction, bool onlyOpen);
    void accept(bool wholeRewrite);
    void acceptSafeFixes();
    void chooseRewrites(const QString& findingId);
    void allowTerm();
    void askForReason(Verdict verdict);
    bool warnOrDecide(const Request& request);
    bool decide(const Request& request);
    QString titleOf(const Request& request) const;
    void updateActions();

    Workspace& m_workspace;
    Selection& m_selection;
    FindingsModel& m_findings;
    const Actions& m_actions;
    Banners& m_banners;
    ProposedPane& m_proposed;
    SettingQuestions m_questions;
    QStringList m_warnedAbout; // the findings of the warning on show; accepting them again confirms it
                               // The answer to the change warning, once the user has said not to ask again.
    std::optional<bool> m_alwaysBumpsVersion;
};

} // namespace shallot
