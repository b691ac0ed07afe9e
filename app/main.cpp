#include "core/base/version.h"
#include "core/pdf/bundled_fonts.h"
#include "models/preferences.h"
#include "views/shell.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace shallot;

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(u"shallot"_s);
    QCoreApplication::setApplicationName(u"shallot"_s);
    // These two need no display.
    const bool onlyPrints = std::any_of(argv + 1, argv + argc, [](const char* argument) {
        return QByteArrayList{"--version", "--help", "-h"}.contains(argument);
    });
    chooseFontEngine();
    const std::unique_ptr<QCoreApplication> application =
        onlyPrints ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);

    const QStringList arguments = QCoreApplication::arguments();
    const Language language =
        languageFromCode(arguments.value(arguments.indexOf(u"--lang"_s) + 1)).value_or(preferences::language());
    QGuiApplication::setDesktopFileName(u"org.shallot.Shallot"_s);
    QCommandLineParser parser;
    parser.addOption({{u"h"_s, u"help"_s}, say("option.help", language)});
    parser.addPositionalArgument(u"PATH"_s, say("option.path", language), u"[PATH...]"_s);
    parser.addOptions({{u"example"_s, say("option.example", language)},
                       {u"lang"_s, say("option.lang", language), u"en|ko"_s},
                       {u"config"_s, say("option.config", language), u"FILE"_s},
                       {u"reviewer"_s, say("option.reviewer", language), u"NAME"_s},
                       {u"assess"_s, say("option.assess", language), u"FOLDER"_s},
                       {u"version"_s, say("option.version", language)}});
    parser.process(*application);
    if (parser.isSet(u"help"_s)) {
        QTextStream(stdout) << parser.helpText();
        return 0;
    }
    if (parser.isSet(u"version"_s)) {
        QTextStream(stdout) << buildDescription(language) << '\n';
        return 0;
    }

    addBundledFonts();
    Shell shell({.configPath = parser.value(u"config"_s),
                 .reviewer = parser.value(u"reviewer"_s),
                 .assessmentFolder = parser.value(u"assess"_s)},
                languageFromCode(parser.value(u"lang"_s)));
    if (parser.isSet(u"example"_s))
        shell.window().openExample();
    else
        shell.window().open(parser.positionalArguments());
    return QCoreApplication::exec();
}
