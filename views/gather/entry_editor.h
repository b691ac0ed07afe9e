#pragma once

#include "core/gather/advice.h"

#include <QWidget>

class QFormLayout;
class QPlainTextEdit;
class QPushButton;
class QTextBrowser;

namespace shallot {

// The fields of one entry, with what the rules say about it below them.
class EntryEditor : public QWidget {
    Q_OBJECT

public:
    EntryEditor(StoryDraft& draft, const Settings& settings);

    // With an index of -1, typing starts a new entry.
    void edit(const FormCategory& category, qsizetype index);

signals:
    void changed(qsizetype index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* editorFor(const FormField& field, const QString& value);
    void store(const QString& key, const QString& text);
    void showAdvice();
    void insert(const QString& text);

    StoryDraft& m_draft;
    const Settings& m_settings;
    const FormCategory* m_category = nullptr;
    qsizetype m_index = -1;
    EntryAdvice m_advice;
    QFormLayout* m_fields;
    QPlainTextEdit* m_first = nullptr;
    QTextBrowser* m_check;
    QPushButton* m_templates;
    QPushButton* m_rewrite = nullptr;
    QPushButton* m_suggestion = nullptr;
};

} // namespace shallot
