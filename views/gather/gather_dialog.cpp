#include "views/gather/gather_dialog.h"

#include "core/review/review_log.h"
#include "models/interface_language.h"
#include "views/banners.h"
#include "views/composition.h"
#include "views/gather/form_page.h"
#include "views/gather/prd_page.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QStackedWidget>

namespace shallot {

GatherDialog::GatherDialog(OpenOptions defaults, const QString& root, const QString& storyId, QWidget* parent)
    : QDialog(parent), m_defaults(std::move(defaults)), m_banners(new Banners), m_steps(new QStackedWidget),
      m_root(new QLineEdit), m_story(new QComboBox)
{
    constexpr int pauseMs = 400;
    setWindowTitle(tr("Gather Requirements"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_steps->addWidget(makeStart(root));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_steps, 1);
    fitDialog(*this, {1240, 760});
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, [this] { succeeded(m_draft->keep()); });
    m_story->setCurrentText(storyId);
    m_story->setFocus();
    if (!storyId.isEmpty())
        openStory();
}

// The pages refer to the draft, so they must go first.
GatherDialog::~GatherDialog()
{
    delete m_steps;
    if (m_pause.isActive())
        std::ignore = m_draft->keep();
}

QWidget* GatherDialog::makeStart(const QString& root)
{
    m_root->setObjectName(u"storyRoot"_s);
    m_story->setObjectName(u"storyId"_s);
    m_story->setEditable(true);
    m_story->setInsertPolicy(QComboBox::NoInsert);
    m_story->setCompleter(nullptr);
    m_story->lineEdit()->setPlaceholderText(tr("A new one, such as STORY-12, or one to continue"));
    connect(m_root, &QLineEdit::textChanged, this, [this](const QString& folder) {
        const QString typed = m_story->currentText();
        m_story->clear();
        m_story->addItems(StoryDraft::storiesIn(folder));
        m_story->setCurrentText(typed);
    });
    m_root->setText(QDir::toNativeSeparators(root));
    m_root->setAccessibleName(tr("Project folder"));
    auto* folder = new QHBoxLayout;
    folder->addWidget(m_root);
    addButton(folder, "storyBrowse", tr("&Browse…"), [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("Project folder"), m_root->text());
            !chosen.isEmpty())
            m_root->setText(chosen);
    })->setAutoDefault(false);
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "storyInterview", tr("Open the &Interview"), [this] { openStory(); });
    addButton(buttons, "storyFromPrd", tr("Start from a &PRD…"), [this] { openStory([this] { choosePrd(); }); });
    auto* card = new QWidget;
    card->setFixedWidth(fontMetrics().averageCharWidth() * 100);
    auto* fields = new QFormLayout(card);
    fields->addRow(plainLabel(tr("Which story?"), 1.5));
    fields->addRow(plainLabel(tr("It is saved in the project as docs/stories/ID/spec/requirements.json. Until then, "
                                 "what you type is kept as a draft.")));
    fields->addRow(tr("Project folder"), folder);
    fields->addRow(tr("&Story id"), m_story);
    fields->addRow(QString(), buttons);
    auto* page = new QWidget;
    (new QVBoxLayout(page))->addWidget(card, 0, Qt::AlignCenter);
    return page;
}

QWidget* GatherDialog::makeForm(StoryDraft& draft)
{
    m_form = new FormPage(draft, m_settings);
    connect(m_form, &FormPage::changed, &m_pause, qOverload<>(&QTimer::start));
    auto* exports = new QMenu(m_form);
    const QStringList titles{u"sphinx-needs…"_s, u"Markdown…"_s, tr("Feature file of the criteria…"),
                             tr("FRS skeleton…")};
    for (int kind = 0; kind < titles.size(); ++kind)
        exports->addAction(titles[kind], this, [this, kind] { exportAs(static_cast<StoryExport>(kind)); });
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "storyAddPrd", tr("Add &from a PRD…"), [this] { choosePrd(); });
    addButton(buttons, "storyExport", tr("&Export as"), [] {})->setMenu(exports);
    addButton(buttons, "storyDiscard", tr("&Discard the Draft"), [this] {
        m_banners->post({u"gather"_s,
                         Notice::Kind::Warning,
                         tr("Everything since the last save would be lost."),
                         {{tr("Discard"), [this] { discard(); }}}});
    });
    buttons->addStretch();
    addButton(buttons, "storyClose", tr("&Close"), [this] { reject(); });
    addButton(buttons, "storySave", tr("&Save and Review"), [this] { save(); });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_form, 1);
    column->addLayout(buttons);
    // Return in a list must not press one of them.
    for (QPushButton* button : page->findChildren<QPushButton*>())
        button->setAutoDefault(false);
    return page;
}

bool GatherDialog::succeeded(const Result<void>& result)
{
    if (!result)
        m_banners->postError(result.error(), u"gather"_s);
    return result.has_value();
}

void GatherDialog::openStory(const std::function<void()>& then)
{
    const QString root = QDir::fromNativeSeparators(m_root->text().trimmed());
    const auto openAs = [this, root, then](const QString& author) {
        if (openDraft(root, author) && then)
            then();
    };
    if (m_defaults.reviewer.isEmpty())
        m_askingGit.start([root](const Progress&) { return defaultReviewer(root); }, openAs);
    else
        openAs(m_defaults.reviewer);
}

bool GatherDialog::openDraft(const QString& root, const QString& author)
{
    m_defaults.paths = {root};
    const auto draft = loadSettings(m_defaults).and_then([&](const Settings& settings) {
        m_settings = settings;
        return StoryDraft::open(root, m_story->currentText().trimmed(), author);
    });
    if (!draft)
        return succeeded(failureOf(draft));
    delete m_steps->widget(1);
    m_draft = std::make_unique<StoryDraft>(*draft);
    m_steps->setCurrentIndex(m_steps->addWidget(makeForm(*m_draft)));
    m_form->setFocus();
    setWindowTitle(tr("Gather Requirements") + u" — "_s + m_draft->id());
    m_banners->dismissAll();
    if (m_draft->isModified())
        m_banners->post({u"gather"_s, Notice::Kind::Success, tr("Your draft is as you left it.")});
    return true;
}

void GatherDialog::choosePrd()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a PRD"), m_draft->root(),
                                                          u"Markdown (*.md *.markdown *.txt)"_s);
        !path.isEmpty())
        openPrd(path);
}

void GatherDialog::openPrd(const QString& path)
{
    succeeded(readPrd(path, m_settings).map([&](const Prd& prd) {
        auto* page = new PrdPage(prd, QFileInfo(path).fileName(), m_settings);
        const auto leave = [this, page] {
            m_steps->setCurrentIndex(1);
            m_form->select({u"functional"_s, 0});
            page->deleteLater();
        };
        connect(page, &PrdPage::cancelled, this, leave);
        connect(page, &PrdPage::accepted, this, [this, leave](const Prd& chosen) {
            importPrd(chosen, *m_draft, m_settings.lexicon(), interfaceLanguage());
            succeeded(m_draft->keep());
            leave();
        });
        m_steps->setCurrentIndex(m_steps->addWidget(page));
        page->setFocus();
    }));
}

void GatherDialog::exportAs(StoryExport kind)
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the Story"),
                                                      m_draft->root() + u'/' + m_draft->id() + suffixOf(kind));
    if (!path.isEmpty() && succeeded(writeStoryExport(path, m_draft->story(), kind, m_settings, interfaceLanguage())))
        m_banners->post({u"gather"_s, Notice::Kind::Success, say("gather.saved", interfaceLanguage(), {path})});
}

void GatherDialog::discard()
{
    m_pause.stop();
    if (succeeded(m_draft->discard()))
        openStory();
}

void GatherDialog::save()
{
    finishComposing();
    if (const QList<DraftProblem> problems = m_draft->problems(); !problems.isEmpty()) {
        m_form->select(problems.first().entry);
        const QString more = problems.size() > 1 ? tr("Further problems: %1.").arg(problems.size() - 1) : QString();
        m_banners->post({u"gather"_s, Notice::Kind::Error,
                         QStringList{m_draft->value(problems.first().entry, u"id"_s),
                                     problems.first().cause.in(interfaceLanguage()), more}
                             .join(u' ')
                             .trimmed()});
    } else if (succeeded(m_draft->save(interfaceLanguage()))) {
        emit saved(m_draft->root(), m_draft->path());
        accept();
    }
}

// If the draft cannot be kept, the first try to close says so, and the second closes.
void GatherDialog::done(int result)
{
    finishComposing();
    const bool isPending = m_pause.isActive();
    m_pause.stop();
    if (!isPending || succeeded(m_draft->keep()))
        QDialog::done(result);
}

} // namespace shallot
