#include "views/settings/settings_dialog.h"

#include "core/project/profile.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/settings/configuring.h"
#include "views/settings/settings_tab.h"
#include "views/widgets.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QTabWidget>

namespace shallot {

SettingsDialog::SettingsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Project Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_original = withoutProfiles(workspace.review().settings().config);
    m_original.style = workspace.review().settings().config.style;
    for (const auto make : {SettingsTab::forNames, SettingsTab::forRules, SettingsTab::forWords, SettingsTab::forLinks,
                            SettingsTab::forFrs, SettingsTab::forScenarios, SettingsTab::forGlossary}) {
        SettingsTab* tab = make(workspace.review());
        m_tabs->addTab(tab, tab->windowTitle());
    }
    auto* problem = new QLabel(tr("The settings are kept in shallot.yaml."));
    problem->setTextFormat(Qt::PlainText);
    problem->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* footer = new QHBoxLayout;
    footer->addWidget(problem, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tabs);
    column->addLayout(footer);
    m_tabs->currentWidget()->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&workspace, &Workspace::closed, this, &QDialog::reject);
    connect(&workspace, &Workspace::failed, problem,
            [problem](const Error& error) { problem->setText(error.in(interfaceLanguage())); });
    fitDialog(*this, {780, 600});
}

void SettingsDialog::openGlossary()
{
    m_tabs->setCurrentIndex(m_tabs->count() - 1);
    open();
}

void SettingsDialog::accept()
{
    finishComposing();
    Config edited = m_original;
    for (const SettingsTab* tab : findChildren<SettingsTab*>())
        tab->store(edited);
    acceptOnceConfigured(*this, m_workspace, entriesChanging(m_original, edited));
}

} // namespace shallot
