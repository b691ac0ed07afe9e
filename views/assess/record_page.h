#pragma once

#include "models/history_model.h"
#include "models/workspace.h"
#include "views/banners.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;
class QTextBrowser;

namespace shallot {

// The history, the proposals that wait for the author, and the sign-off.
class RecordPage : public QWidget {
    Q_OBJECT

public:
    RecordPage(Workspace& workspace, Banners& banners);

    void importLogsFrom(const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildProposals();
    QWidget* buildSignOff();
    void refresh();
    void showProposal();
    void apply(const Decision& proposal);
    void verify();
    void openAsSigned();
    void askToSignOff();
    void signOff();

    Workspace& m_workspace;
    Banners& m_banners;
    HistoryModel* m_history;
    HistoryModel* m_proposals;
    QTableView* m_proposalTable = nullptr;
    QTextBrowser* m_proposal;
    QWidget* m_responses;
    QLabel* m_status;
    QComboBox* m_conclusion;
    QLineEdit* m_reason;
    QPushButton* m_asSigned = nullptr;
    BackgroundJob<std::pair<QString, bool>> m_describing; // the sign-off, and whether it had other settings
};

} // namespace shallot
