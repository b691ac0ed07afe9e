#pragma once

#include "models/rules_draft.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace shallot {

// Chooses the profiles that the project extends, and writes the project's own rules as one.
class ProfilesTab : public QWidget {
    Q_OBJECT

public:
    ProfilesTab(RulesDraft& draft, const Settings& settings);

    void addFile(const QString& path);
    void exportTo(const QString& path);

signals:
    void changed();
    // Nothing is exported while a rule is wrong.
    void exportRequested();
    void reported(const QString& text);

private:
    void list();
    void extend(const QString& reference, bool isExtended);

    RulesDraft& m_draft;
    QString m_folder; // of shallot.yaml
    QListWidget* m_list;
    QLineEdit* m_name;
    QLineEdit* m_version;
    QStringList m_files; // that are listed, ticked or not
};

} // namespace shallot
