#pragma once

#include "models/assessment_model.h"
#include "models/selection.h"
#include "views/assess/covered_list.h"
#include "views/panes/pane.h"

class QLineEdit;
class QListWidget;
class QPushButton;
class QTextBrowser;

namespace shallot {

// One requirement's findings and open questions, each settled with the key 1, 2 or 3.
class PointsPane : public Pane {
    Q_OBJECT

public:
    PointsPane(Workspace& workspace, Selection& selection, const AssessmentModel& model, CoveredList& covered);

    // An answer also covers the other requirements, where they have the same question open.
    void present(int row, const QList<ItemRef>& others);

signals:
    // Nothing is left open here.
    void finished();
    // Whether the current question is about several requirements, which the list of the covered then has.
    void coverageChanged(bool isWide);

private:
    void showPoint();
    void settle(int choice);
    void decideFinding(const Finding& finding, int choice, const Workspace::StepDone& done);
    QString evidenceHtml(const Inquiry& point) const;
    void showCovered(const Inquiry* point);
    void answer(int choice, const Workspace::StepDone& done);
    bool selectOpen(int from);

    Workspace& m_workspace;
    Selection& m_selection;
    const AssessmentModel& m_model;
    CoveredList& m_covered;
    BackgroundJob<Inquiry> m_covering;
    ReviewPtr m_review;
    int m_row = -1;
    bool m_isSettling = false;
    QList<ItemRef> m_others;
    QList<const Finding*> m_findings;
    QList<Inquiry> m_points; // listed after the findings
    QListWidget* m_list;
    QTextBrowser* m_detail;
    QLineEdit* m_remark;
    QList<QPushButton*> m_buttons;
};

} // namespace shallot
