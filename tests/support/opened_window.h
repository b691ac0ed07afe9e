#pragma once

#include "tests/support/folder.h"
#include "views/editor/code_view.h"
#include "views/shell.h"

#include <QtTest/QtTest>
#include <QtWidgets/QtWidgets>

namespace shallot::test {

// The real window on a temporary project, active and with its models under the tester.
class OpenedWindow {
public:
    explicit OpenedWindow(std::initializer_list<std::pair<QString, QByteArray>> files,
                          Language language = Language::English);
    Q_DISABLE_COPY_MOVE(OpenedWindow)
    ~OpenedWindow();

    template<class Widget>
    Widget* find(const QString& name = {})
    {
        settle();
        return shell.window().findChild<Widget*>(name);
    }

    // To whichever widget has the focus, as a user's keys go.
    static void press(const QKeySequence& keys);
    static void type(const QString& text);
    void click(const QString& buttonText);
    void activate();
    bool waitForProject();

    // Finishes what the window has been asked to do. Keys, clicks and looking at the window do this by themselves.
    static void settle();
    void waitForWholeReview();
    QStringList states();
    QString currentRule();
    // Empty if there is no such banner.
    QString banner(const QString& key);
    CodeView* source() { return find<CodeView>("source"); }

    Folder folder;
    Shell shell;
};

} // namespace shallot::test
