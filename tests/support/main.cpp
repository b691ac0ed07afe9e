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
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setOrganizationName("shallot-tests");
    const QApplication application(argc, argv);

    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto factory = shallot::test::Suite::all().value(arguments.value(0));
    if (!factory) {
        qWarning() << "Name one of:" << shallot::test::Suite::all().keys();
        return 2;
    }
    return QTest::qExec(factory().get(), arguments);
}
