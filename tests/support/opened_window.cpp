#include "tests/support/opened_window.h"

namespace shallot::test {

namespace {

// Puts the model of every view that is shown under the tester, in dialogs too.
class ModelWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* view = event->type() == QEvent::Show ? qobject_cast<QAbstractItemView*>(watched) : nullptr;
        QAbstractItemModel* model = view ? view->model() : nullptr;
        const bool isOurs = model && QByteArrayView(model->metaObject()->className()).startsWith("shallot::");
        if (isOurs && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::QtTest, model);
        return false;
    }
};

QList<Workspace*>& openWorkspaces()
{
    static QList<Workspace*> all;
    return all;
}

} // namespace

QByteArray WindowFolder::bytes(const QString& file) const
{
    OpenedWindow::settle();
    return Folder::bytes(file);
}

OpenedWindow::OpenedWindow(std::initializer_list<std::pair<QString, QByteArray>> files, Language language)
    : folder(files), shell({.reviewer = "tester"}, language)
{
    openWorkspaces() << &shell.workspace();
    qApp->installEventFilter(new ModelWatcher(&shell.window()));
    shell.window().showNormal();
    shell.window().resize(1366, 740);
    activate();
    if (files.size() == 0)
        return;
    shell.window().open({folder.path()});
    if (!waitForProject())
        qFatal("the project did not open");
}

OpenedWindow::~OpenedWindow()
{
    openWorkspaces().removeOne(&shell.workspace());
}

void OpenedWindow::settle()
{
    for (Workspace* workspace : std::as_const(openWorkspaces()))
        workspace->service().finishTasks();
}

void OpenedWindow::waitForWholeReview()
{
    shell.workspace().service().when(Freshness::WholeProject, &shell.window(), [] {});
    settle();
}

QStringList OpenedWindow::states()
{
    settle();
    return statesOf(shell.workspace().review());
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
               && (find<QListWidget>("axes")->count() > 0 || find<QAction>("showFrs")->isChecked()
                   || find<QAction>("showReview")->isChecked());
    };
    if (!QTest::qWaitFor(showsOverview, 20'000))
        return false;
    find<QAction>("showReview")->trigger();
    return true;
}

void OpenedWindow::press(const QKeySequence& keys)
{
    settle();
    QTest::keySequence(QApplication::focusWidget(), keys);
    settle();
}

void OpenedWindow::type(const QString& text)
{
    settle();
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void OpenedWindow::click(const QString& buttonText)
{
    settle();
    for (QAbstractButton* button : shell.window().findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == buttonText) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            settle();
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
