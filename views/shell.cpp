#include "views/shell.h"

#include "models/interface_language.h"
#include "views/theme.h"

namespace shallot {

Shell::Shell(OpenOptions defaults, std::optional<Language> language) : m_defaults(std::move(defaults))
{
    makeWindow(language.value_or(preferences::language()));
}

void Shell::makeWindow(Language language)
{
    QString findingId;
    if (m_window) {
        m_window->saveLayout();
        findingId = m_window->selection().findingIds().value(0);
    }
    setInterfaceLanguage(language);
    theme::apply(preferences::theme());
    // The new one shows before the old one goes, or the application would end with its last window.
    const std::unique_ptr<MainWindow> old =
        std::exchange(m_window, std::make_unique<MainWindow>(m_workspace, m_defaults));
    m_window->show();
    m_defaults.assessmentFolder.clear();
    if (!findingId.isEmpty())
        QTimer::singleShot(0, m_window.get(), [this, findingId] { m_window->selection().selectFinding(findingId); });
    connect(m_window.get(), &MainWindow::appearanceChanged, this, &Shell::makeWindow, Qt::QueuedConnection);
}

} // namespace shallot
