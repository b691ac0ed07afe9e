#pragma once

#include "views/gather/entry_editor.h"

class QLabel;
class QListWidget;

namespace shallot {

// The interview: its categories, the entries of one, and the editor of one entry.
class FormPage : public QWidget {
    Q_OBJECT

public:
    FormPage(StoryDraft& draft, const Settings& settings);

    void select(const EntryRef& entry);

signals:
    void changed();

private:
    const FormCategory& category() const;
    void showCategory();
    bool hasWarnings(const FormCategory& list, qsizetype index);
    void listEntries(qsizetype current);
    void editCurrent();

    StoryDraft& m_draft;
    const Settings& m_settings;
    QHash<QStringList, bool> m_warnings;
    QListWidget* m_categories;
    QLabel* m_question;
    QLabel* m_hints;
    QListWidget* m_entries;
    EntryEditor* m_editor;
    QPushButton* m_add = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace shallot
