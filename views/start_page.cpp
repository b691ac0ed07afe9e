#include "views/start_page.h"

#include "models/interface_language.h"
#include "views/banners.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace shallot {

namespace {

QLabel* centredLabel(const QString& text, qreal scale = 1)
{
    QLabel* label = plainLabel(text, scale);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

StartPage::StartPage(Workspace& workspace, const Actions& actions)
    : m_banners(new Banners), m_steps(new QStackedWidget), m_recent(new QListWidget), m_progress(new QProgressBar)
{
    m_steps->addWidget(makeChoices(actions));
    m_steps->addWidget(makeProgress(workspace));
    m_steps->setMaximumWidth(fontMetrics().averageCharWidth() * 146);
    QLabel* logo = centredLabel({});
    logo->setPixmap(theme::icon(u"shallot"_s).pixmap(96));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_banners);
    column->addStretch(2);
    column->addWidget(logo);
    column->addWidget(centredLabel(u"Shallot"_s, 2.4));
    column->addWidget(
        centredLabel(tr("Review requirements in English and Korean, in the files that you already have.")));
    column->addSpacing(16);
    auto* middle = new QHBoxLayout;
    middle->addStretch();
    middle->addWidget(m_steps, 1000);
    middle->addStretch();
    column->addLayout(middle, 4);
    column->addStretch(1);

    connect(&workspace, &Workspace::openingStarted, this, [this] {
        m_banners->dismissAll();
        m_progress->setValue(0);
        m_steps->setCurrentIndex(1);
    });
    connect(&workspace, &Workspace::openingProgressed, m_progress, &QProgressBar::setValue);
    connect(&workspace, &Workspace::openingFailed, this, &StartPage::showError);
    connect(&workspace, &Workspace::opened, this, [this] { m_steps->setCurrentIndex(0); });
}

QWidget* StartPage::makeChoices(const Actions& actions)
{
    constexpr int columns = 4;
    auto* buttons = new QGridLayout;
    for (const ActionId id : {ActionId::OpenFiles, ActionId::OpenFolder, ActionId::PasteText, ActionId::OpenExample,
                              ActionId::Gather, ActionId::NewFrs, ActionId::FetchIssues, ActionId::CheckSentence}) {
        auto* button = new QPushButton(withoutMnemonic(actions[id]->text()));
        button->setObjectName(actions[id]->objectName() + u"Button"_s);
        button->setToolTip(actions[id]->toolTip());
        button->setAutoDefault(true);
        button->setMinimumHeight(fontMetrics().height() * 5 / 2);
        connect(button, &QPushButton::clicked, actions[id], &QAction::trigger);
        buttons->addWidget(button, buttons->count() / columns, buttons->count() % columns);
    }
    m_recent->setObjectName(u"recent"_s);
    m_recent->setAccessibleName(tr("Recent projects"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    for (const auto signal : {&QListWidget::itemActivated, &QListWidget::itemClicked})
        connect(m_recent, signal, this,
                [this](const QListWidgetItem* item) { emit openRequested(item->data(Qt::UserRole).toStringList()); });

    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->addLayout(buttons);
    column->addWidget(centredLabel(tr("Or drop a folder, files or text here. Opening writes nothing.\nShallot reads "
                                      "Word, Excel, HWP, OpenDocument, ReqIF, PDF, sphinx-needs, Markdown and more.")));
    column->addSpacing(8);
    column->addWidget(m_recent);
    column->addStretch();
    return choices;
}

QWidget* StartPage::makeProgress(Workspace& workspace)
{
    auto* stop = new QPushButton(tr("Stop"));
    stop->setObjectName(u"stopOpening"_s);
    connect(stop, &QPushButton::clicked, &workspace, &Workspace::stopOpening);
    auto* progress = new QWidget;
    auto* column = new QVBoxLayout(progress);
    column->addWidget(centredLabel(tr("Reading and checking…")));
    column->addWidget(m_progress);
    column->addWidget(stop, 0, Qt::AlignHCenter);
    column->addStretch();
    return progress;
}

void StartPage::showError(const Error& error)
{
    m_steps->setCurrentIndex(0);
    m_banners->postError(error, u"opening"_s);
}

void StartPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_recent->clear();
    for (const QStringList& paths : preferences::recentProjects()) {
        const QString shown =
            QFileInfo(paths.first()).fileName() + u"   —   "_s + QDir::toNativeSeparators(paths.join(u", "));
        (new QListWidgetItem(theme::icon(u"open"_s), shown, m_recent))->setData(Qt::UserRole, paths);
    }
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace shallot
