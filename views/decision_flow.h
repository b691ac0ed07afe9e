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

    // Writes what is being edited in the Proposed pane.
    void writeDraft(bool warns);

    // While it is set, Undo does this instead: the guided review has steps of its own.
    void divertUndo(std::function<void()> undo);

private:
    enum class Direction : qint8 { Back = -1, Forward = 1 };
    enum class Among : quint8 { OpenFindings, AllFindings };

    void goToNeighbour(Direction direction, Among among);
    void accept(bool wholeRewrite);
    void acceptFindings(QStringList ids, bool wholeRewrite);
    void acceptSafeFixes();
    void chooseRewrites(const QString& findingId);
    void allowTerm();
    void askForReason(Verdict verdict);
    void moveAlong(Verdict verdict);
    void warnOrDecide(const Request& request);
    void decide(const Request& request);
    void answerAboutPair(PairVerdict verdict);
    Workspace::StepDone startDeciding(const Request& request);
    void tellOfNewParts(const QList<Decision>& decisions);
    void moveOn(const Request& request, qsizetype formerPosition);
    void when(Freshness freshness, const ReviewService::Task& task);
    QString titleOf(const Request& request) const;
    void updateActions();

    Workspace& m_workspace;
    Selection& m_selection;
    FindingsModel& m_findings;
    const Actions& m_actions;
    Banners& m_banners;
    ProposedPane& m_proposed;
    SettingQuestions m_questions;
    std::function<void()> m_otherUndo;
    QList<QStringList> m_underWay; // the findings of the decisions that the review does not show yet
    int m_reveals = 0;             // how often the selection has been moved
    QStringList m_warnedAbout;     // the findings of the warning on show; accepting them again confirms it
    // The answer to the change warning, once the user has said not to ask again.
    std::optional<bool> m_alwaysBumpsVersion;
};

} // namespace shallot
