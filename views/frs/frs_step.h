#pragma once

#include "models/frs_flow.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTextBrowser;

namespace shallot {

class CodeView;
class SlotFields;

// Shows whichever question the guided review has reached: the triage, a finding, the cap or the approval.
class FrsStep : public QWidget {
    Q_OBJECT

public:
    explicit FrsStep(FrsFlow& flow);

    void present();

private:
    // What the reviewer has written.
    struct Input {
        QString text;
        QString reason;
    };
    using Choice = std::function<Result<void>(GuidedReview&, const Input&)>;

    void addChoices();
    QPushButton* addChoice(GuidedReview::Stage stage, const char* name, const QString& text, const Choice& choice);
    void showFinding(const GuidedReview& guided);
    void showChange(const GuidedReview& guided);
    void showSideBySide(const QString& before, const QString& after);
    void showOpenFindings(const GuidedReview& guided, const QString& heading);

    FrsFlow& m_flow;
    QLabel* m_title;
    QLabel* m_progress;
    QList<QTextBrowser*> m_explanations;
    QWidget* m_comparison;
    QLabel* m_leftTitle;
    QLabel* m_rightTitle;
    CodeView* m_left;
    CodeView* m_right;
    SlotFields* m_slots;
    QPushButton* m_back = nullptr;
    QLineEdit* m_reason;
    QBoxLayout* m_buttons;
    QList<std::pair<GuidedReview::Stage, QPushButton*>> m_choices;
    QString m_offered;
};

} // namespace shallot
