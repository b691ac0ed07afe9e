#include "tests/support/suite.h"

#include <QApplication>

QMap<QString, shallot::test::Suite::Factory>& shallot::test::Suite::all()
{
    static QMap<QString, Factory> suites;
    return suites;
}

// shallot-tests SUITE [Qt Test's arguments]
int main(int argc, char** argv)
{
    // The user's own settings and data are never touched.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("SHALLOT_CACHE", "off");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("shallot-tests");
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    // No variable moves Windows' data folders, so each run has a name of its own in them.
    QCoreApplication::setApplicationName(QFileInfo(home.path()).fileName());
    const auto removeData = qScopeGuard(
        [] { QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively(); });
    // Qt Test would write to the debugger when there is no console.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
#endif

    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto factory = shallot::test::Suite::all().value(arguments.value(0));
    if (!factory) {
        qWarning() << "Name one of:" << shallot::test::Suite::all().keys();
        return 2;
    }
    return QTest::qExec(factory().get(), arguments);
}
