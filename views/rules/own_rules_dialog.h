#pragma once

#include "models/rules_draft.h"
#include "models/workspace.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QScrollArea;
class QTabWidget;

namespace shallot {

class ProfilesTab;
class RuleForm;
class RuleMatches;
class SearchList;

// Edits the project's own rules and its profiles. OK writes only what has changed into shallot.yaml.
class OwnRulesDialog : public QDialog {
    Q_OBJECT

public:
    OwnRulesDialog(Workspace& workspace, QWidget* parent);

    void accept() override;
    // Asks first if there are changes.
    void reject() override;

private:
    QWidget* buildRulesTab();
    void list(qsizetype current);
    qsizetype currentIndex() const;
    void showCurrent();
    void takeEdit();
    void add(const OwnRule& rule);
    // Goes to the first rule that is wrong or fails an example, and says why.
    bool checkRules();
    void exportProfile();

    Workspace& m_workspace;
    RulesDraft m_draft;
    QTabWidget* m_tabs;
    SearchList* m_list;
    RuleForm* m_form;
    RuleMatches* m_matches;
    ProfilesTab* m_profiles;
    QScrollArea* m_scrolling = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_remove = nullptr;
    QLabel* m_status;
    bool m_hasWarnedOfLoss = false;
};

} // namespace shallot
