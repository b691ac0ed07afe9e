#include "tests/support/opened_window.h"

namespace shallot::test {

OpenedWindow::OpenedWindow(std::initializer_list<std::pair<QString, QByteArray>> files, Language language)
    : folder(files), shell({.reviewer = "tester"}, language)
{
    for (const char* name : {"findings", "project"})
        new QAbstractItemModelTester(find<QTreeView>(name)->model(),
                                     QAbstractItemModelTester::FailureReportingMode::QtTest, &shell.window());
    shell.window().showNormal();
    shell.window().resize(1366, 740);
    activate();
    if (files.size() == 0)
        return;
    shell.window().open({folder.path()});
    if (!waitForProject())
        qFatal("the project did not open");
}

void OpenedWindow::activate()
{
    shell.window().activateWindow();
    if (!QTest::qWaitForWindowActive(&shell.window()))
        qFatal("the window did not become active");
}

bool OpenedWindow::waitForProject()
{
    const auto showsOverview = [this] {
        return shell.workspace().isOpen()
               && (find<QListWidget>("axes")->count() > 0 || find<QAction>("showFrs")->isChecked());
    };
    if (!QTest::qWaitFor(showsOverview, 20'000))
        return false;
    find<QAction>("showReview")->trigger();
    return true;
}

void OpenedWindow::press(const QKeySequence& keys)
{
    QTest::keySequence(QApplication::focusWidget(), keys);
}

void OpenedWindow::type(const QString& text)
{
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void OpenedWindow::click(const QString& buttonText)
{
    for (QAbstractButton* button : shell.window().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == buttonText) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    QFAIL(qPrintable("no button " + buttonText));
}

QString OpenedWindow::currentRule()
{
    return find<QTreeView>("findings")->currentIndex().siblingAtColumn(FindingsModel::RuleColumn).data().toString();
}

QString OpenedWindow::banner(const QString& key)
{
    const auto* strip = find<QFrame>("banner-" + key);
    return strip ? strip->findChild<QLabel*>("text")->text() : QString();
}

} // namespace shallot::test
