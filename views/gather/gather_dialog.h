#pragma once

#include "core/base/background_job.h"
#include "core/gather/draft.h"
#include "core/gather/story_export.h"
#include "core/review/loader.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;

namespace shallot {

class Banners;
class FormPage;

// Writes one story: first which one, then its form, and on the way perhaps a PRD.
class GatherDialog : public QDialog {
    Q_OBJECT

public:
    // With a story's id, it opens that at once.
    GatherDialog(OpenOptions defaults, const QString& root, const QString& storyId, QWidget* parent);
    ~GatherDialog() override;
    Q_DISABLE_COPY_MOVE(GatherDialog)

    void openPrd(const QString& path);
    void done(int result) override;

signals:
    void saved(const QString& root, const QString& story);

private:
    QWidget* makeStart(const QString& root);
    QWidget* makeForm(StoryDraft& draft);
    bool succeeded(const Result<void>& result);
    void openStory(const std::function<void()>& then = {});
    bool openDraft(const QString& root, const QString& author);
    void choosePrd();
    void exportAs(StoryExport kind);
    void discard();
    void save();

    OpenOptions m_defaults;
    Settings m_settings;
    std::unique_ptr<StoryDraft> m_draft;
    QTimer m_pause;
    Banners* m_banners;
    QStackedWidget* m_steps;
    QLineEdit* m_root;
    QComboBox* m_story;
    FormPage* m_form = nullptr;
    BackgroundJob<QString> m_askingGit;
};

} // namespace shallot
