#pragma once

#include "views/main_window.h"

namespace shallot {

// Owns the window, and replaces it when the language or the theme changes. The project and its undo stack stay.
class Shell : public QObject {
    Q_OBJECT

public:
    // `language` overrides the user's preference until they choose one in the menu.
    explicit Shell(OpenOptions defaults = {}, std::optional<Language> language = {});

    Workspace& workspace() { return m_workspace; }
    MainWindow& window() { return *m_window; }

private:
    void makeWindow(Language language);

    OpenOptions m_defaults;
    Workspace m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace shallot
