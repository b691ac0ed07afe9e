#pragma once

#include "tests/support/opened_window.h"

namespace shallot::test {

template<class Dialog>
Dialog* shown(OpenedWindow& app)
{
    Dialog* open = nullptr;
    std::ignore = QTest::qWaitFor([&] {
        OpenedWindow::settle();
        for (Dialog* dialog : app.shell.window().findChildren<Dialog*>())
            open = dialog->isVisible() ? dialog : open;
        return open != nullptr;
    });
    return open;
}

inline void choosePath(OpenedWindow& app, const QString& path)
{
    auto* name = shown<QFileDialog>(app)->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    OpenedWindow::settle();
}

} // namespace shallot::test
