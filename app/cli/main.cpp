#include "app/cli/call.h"
#include "core/base/version.h"
#include "core/pdf/bundled_fonts.h"

#include <QGuiApplication>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>

using namespace shallot;
using namespace shallot::cli;

namespace {

struct Command {
    QString name;
    QString arguments; // its options are read from this, too
    Exit (*run)(const Call&);

    QString usage() const { return (name + u' ' + arguments).trimmed(); }
};

const QList<Command>& commands()
{
    static const QString gitlab = u"[--gitlab URL] [--ca FILE] [--proxy URL] [--allow-http]"_s;
    static const QString assess = u"[--assess FOLDER]"_s;
    static const QString scope = u"[--since signoff|ID|REVISION] [--filter TERMS] [--as-signed signoff|ID] "_s + assess;
    static const QList<Command> all{
        {u"review"_s,
         u"PATH... [--format text|json|sarif|markdown|codequality|csv] [--fail-on blocker|major|minor|never] [--fail-on-unread] [--output FILE] "_s
             + scope,
         review},
        {u"check"_s, u"[TEXT] [--brief] [--all] [--jsonl]"_s, check},
        {u"axes"_s, u"ID|--stdin [--project PATH]"_s, axes},
        {u"fix"_s, u"PATH... [--unsafe] [--diff] [--bump-version]"_s, fix},
        {u"decide"_s,
         u"PATH FINDING accept|reject|defer|rewrite|reopen|confirm|verify|close|convert|keep|duplicate|contradiction|fine [--reason TEXT] [--text TEXT] [--bump-version] "_s
             + assess,
         decide},
        {u"report"_s,
         u"PATH... --pdf FILE|--docx FILE [--paper a4|letter] [--summary] [--both] [--plan TEXT] "_s + scope, report},
        {u"cover"_s, u"PATH [NAME=TEXT...] "_s + assess, cover},
        {u"matrix"_s, u"PATH --output FILE [--rows SIDE] [--columns SIDE] "_s + assess, matrix},
        {u"send"_s, u"PATH --output FILE [--filter TERMS] "_s + assess, cli::send},
        {u"receive"_s, u"PATH FILE [--dry-run] "_s + assess, receive},
        {u"compare"_s, u"OLD NEW [--format text|json] [--output FILE] [--carry-over] "_s + assess, compare},
        {u"frs"_s,
         u"PATH... [--mode report|interactive|auto] [--only TEXT] [--force] [--contract-only] [--yes] [--resume] [--answers A,B] [--pdf FILE] [--sync] "_s
             + gitlab,
         frs},
        {u"template"_s, u"[--profile NAME|FILE]"_s, frsTemplate},
        {u"fetch"_s, u"ISSUE|MILESTONE --into FOLDER [--project ID] "_s + gitlab, fetch},
        {u"sync"_s, u"FOLDER "_s + gitlab, cli::sync},
        {u"gate"_s, u"PATH... [--format markdown|json] [--authoring]"_s, gate},
        {u"answer"_s, u"PATH QUESTION yes|no|na|reopen [--reason TEXT] "_s + assess, answer},
        {u"questions"_s, u"PATH [--all] [--filter TERMS] "_s + assess, questions},
        {u"sample"_s, u"PATH [--share PERCENT] [--seed TEXT] [--all-from A|B|C|D] [--reason TEXT] "_s + assess, sample},
        {u"remark"_s,
         u"PATH ITEM comment|finding|derived|AXIS [--reason TEXT] [--words TEXT] [--text TEXT] [--severity NAME] [--score N] "_s
             + assess,
         remark},
        {u"proposals"_s, u"PATH [--import FOLDER] [--apply FINDING] [--answer FINDING] [--reason TEXT]"_s, proposals},
        {u"history"_s, u"PATH "_s + assess, history},
        {u"verify"_s, u"PATH "_s + assess, verify},
        {u"signoff"_s, u"PATH [--verdict passed|conditional|failed] [--reason TEXT] [--check] "_s + assess, signOff},
        {u"stamp"_s, u"PATH... [--author NAME] [--check]"_s, stamp},
        {u"gather"_s,
         u"STORY [--source user|prd|existing] [--prd FILE] [--answers FILE] [--priority P0|P1|P2] [--project PATH] [--discard-draft]"_s,
         gather},
        {u"export"_s, u"STORY_FILE [--as needs|markdown|feature|frs] [--output FILE]"_s, exportStory},
        {u"convert"_s, u"FILE..."_s, convert},
        {u"rules"_s, u"[--format text|markdown] [--test] [--project PATH]"_s, rules},
        {u"explain"_s, u"RULE [--project PATH]"_s, explain},
        {u"profiles"_s, u"[--output FILE --name TEXT --profile-version TEXT] [--project PATH]"_s, profiles},
        {u"lsp"_s, u"[PATH...] [--stdio] "_s + assess, languageServer},
        {u"mcp"_s, u"[PATH] "_s + assess, assistantServer},
    };
    return all;
}

const QStringList& commonOptions()
{
    static const QStringList names{u"lang"_s,   u"config"_s,   u"reviewer"_s, u"style"_s,
                                   u"system"_s, u"supplier"_s, u"customer"_s};
    return names;
}

// From the usage lines, where an option that takes a value has one after it.
void declareOptions(QCommandLineParser& parser)
{
    static const QRegularExpression option(uR"(--([a-z-]+)( \w)?)"_s);
    QMap<QString, bool> takesValue{{u"version"_s, false}};
    for (const QString& name : commonOptions())
        takesValue.insert(name, true);
    for (const Command& command : commands()) {
        for (const auto& match : option.globalMatch(command.arguments))
            takesValue.insert(match.captured(1), match.capturedLength(2) > 0);
    }
    for (const auto& [name, hasValue] : takesValue.asKeyValueRange())
        parser.addOption({name, {}, hasValue ? name : QString()});
    parser.addOption(QCommandLineOption(QStringList{u"h"_s, u"help"_s}));
}

// The usage of the named command, or of all commands if the name is empty.
QString helpText(Language language, const QString& name = {})
{
    QString text = say("cli.usage", language);
    for (const Command& command : commands()) {
        if (name.isEmpty() || name == command.name)
            text += u"\n  "_s + command.usage() + u"\n      "_s + sayKey(u"cli.about."_s + command.name, language);
    }
    return text + u"\n\n"_s + say("cli.common", language)
           + (name.isEmpty() ? u"\n\n"_s + say("hwp.notice", language) : QString());
}

Exit run(const QStringList& arguments)
{
    QCommandLineParser parser;
    declareOptions(parser);
    const bool isParsed = parser.parse(arguments);
    const QString name = parser.positionalArguments().value(0);
    const auto command = std::ranges::find(commands(), name, &Command::name);
    const auto chosen = languageFromCode(parser.value(u"lang"_s));
    const Call call(parser, chosen.value_or(systemLanguage()),
                    command == commands().end() ? u"--help"_s : command->usage());
    if (call.has("help") || call.has("version")) {
        print(call.has("help") ? helpText(call.language(), command == commands().end() ? QString() : name)
                               : buildDescription(call.language()));
        return call.finish(Exit::Success);
    }
    if (!isParsed)
        return call.wrongCall(parser.errorText());
    if (call.has("lang") && !chosen)
        return call.wrongValue(u"--lang"_s, call.value("lang"), {u"en"_s, u"ko"_s});
    if (call.has("style") && !styleNames.valueOf(call.value("style")))
        return call.wrongValue(u"--style"_s, call.value("style"), {u"follow"_s, u"strict"_s});
    if (command == commands().end()) {
        call.note(name.isEmpty() ? helpText(call.language()) : say("cli.unknownCommand", call.language(), {name}));
        return Exit::Failure;
    }
    for (const QString& option : parser.optionNames()) {
        if (!commonOptions().contains(option)
            && !command->arguments.contains(QRegularExpression(u"--%1(?![\\w-])"_s.arg(option))))
            return call.wrongCall(say("cli.foreignOption", call.language(), {option}));
    }
    return call.finish(command->run(call));
}

// A write that fails is then reported with its cause, where a signal would end the process in the middle of a step.
void letWritesFail()
{
#ifdef Q_OS_UNIX
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    // A closed stream's number would go to the next file that is opened, and the output with it.
    for (int stream = 0; stream < 3; ++stream) {
        if (fcntl(stream, F_GETFD) < 0)
            std::ignore = open("/dev/null", O_RDONLY);
    }
#endif
}

} // namespace

int main(int argc, char** argv)
{
    letWritesFail();
    prepareStreams();
    // The same names as the window has, so that both find the same GitLab settings.
    QCoreApplication::setOrganizationName(u"shallot"_s);
    QCoreApplication::setApplicationName(u"shallot"_s);
    // Only the reports need fonts, and they must get them with no display.
    const bool needsFonts = std::any_of(argv, argv + argc, [](const char* argument) {
        const QByteArrayView word(argument);
        return word.startsWith("--pdf") || word == "compare" || word == "matrix";
    });
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    chooseFontEngine();
    const std::unique_ptr<QCoreApplication> application =
        needsFonts ? std::make_unique<QGuiApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    if (needsFonts)
        addBundledFonts();
    const Exit status = run(QCoreApplication::arguments());
    // Everything is written by now, and freeing the dictionaries and word lists takes a tenth of a small review's time.
    std::_Exit(static_cast<int>(status));
}
