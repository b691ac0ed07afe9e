#pragma once

#include "core/base/background_job.h"
#include "core/gitlab/connection.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace shallot {

// Confirms the GitLab instance, and fetches an issue or a milestone from it.
class GitLabDialog : public QDialog {
    Q_OBJECT

public:
    // `folder` may name the GitLab project in its shallot.yaml or CLAUDE.md, but never the instance.
    GitLabDialog(const QString& folder, QWidget* parent);

signals:
    void fetched(const QString& folder);

private:
    QLineEdit* addField(const QString& label, const char* name, const QString& text, const QString& hint);
    // False if it cannot be used.
    bool confirm();
    void fetch();
    void tell(const QString& text);

    QFormLayout* m_form;
    QHash<QString, QLineEdit*> m_fields;
    QCheckBox* m_keepsToken;
    QCheckBox* m_allowsHttp;
    QLabel* m_status;
    QPushButton* m_fetch = nullptr;
    BackgroundJob<Result<qsizetype>> m_job;
};

} // namespace shallot
