#include "app/cli/call.h"

#include "app/cli/activity.h"
#include "core/assess/sign_off.h"
#include "core/report/summary.h"
#include "core/text/encoding.h"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace shallot::cli {

namespace {

Result<void>& stateOfOutput()
{
    static Result<void> state;
    return state;
}

} // namespace

void print(const QByteArray& bytes)
{
    const activity::Pause pause;
    // Nothing follows a failure, so that the output has no hole in it.
    if (stateOfOutput() && !writeTo(stdout, bytes))
        stateOfOutput() = failure(Message{"export.noOutput", {QString::fromLocal8Bit(std::strerror(errno))}});
}

Exit Call::finish(Exit status) const
{
    activity::end();
    return stateOfOutput() ? status : fail(stateOfOutput().error());
}

void print(const QString& text)
{
    print((text + u'\n').toUtf8());
}

QByteArray readWholeInput()
{
    const activity::Pause pause;
    return readInput();
}

std::optional<QString> readAnswer()
{
    const activity::Pause pause;
    // What Korean Windows' own programs put into a pipe is in CP949.
    const auto line = readLine();
    return line ? std::optional(decode(*line).value_or(Decoded{QString::fromUtf8(*line)}).text) : std::nullopt;
}

Call::Call(const QCommandLineParser& parser, Language language, QString usage)
    : m_parser(parser), m_language(language), m_usage(std::move(usage))
{
}

QString Call::value(const char* option, const QString& otherwise) const
{
    return has(option) ? m_parser.value(QString::fromLatin1(option)) : otherwise;
}

OpenOptions Call::openOptions(QStringList paths) const
{
    OpenOptions options{.configPath = value("config"), .reviewer = value("reviewer")};
    if (paths.removeAll(u"-"_s) > 0)
        options.input = readWholeInput();
    options.paths = std::move(paths);
    options.isAuthoring = has("authoring");
    options.assessmentFolder = value("assess");
    options.style = styleNames.valueOf(value("style"));
    if (has("force"))
        options.forcedFrs = {u"**"_s};
    for (const Party party : {Party::System, Party::Supplier, Party::Customer}) {
        if (m_parser.isSet(partyNames.nameOf(party)))
            options.context.insert(party, m_parser.value(partyNames.nameOf(party)));
    }
    return options;
}

Result<std::shared_ptr<Session>> Call::open(const QStringList& paths, std::optional<Style> style) const
{
    OpenOptions options = openOptions(paths);
    const Progress progress = activity::startReading(m_language);
    if (style)
        options.style = style;
    auto session = Session::open(options, progress);
    if (session && has("as-signed")) {
        const ReviewPtr current = (*session)->review();
        session = signOffNamed(*current, value("as-signed"))
                      .and_then([&](const SignOff& signOff) { return signOff.configuration(*current); })
                      .and_then([&](const QString& yaml) {
                          options.signedConfig = yaml;
                          return Session::open(options, progress);
                      });
    }
    activity::finishReading();
    if (session) {
        // The process ends soon, and freeing a large review piece by piece would only delay that.
        static auto* const kept = new QList<std::shared_ptr<Session>>;
        kept->append(*session);
        const Review& result = *(*session)->review();
        for (const QString& warning : warningsOf(result, m_language))
            note(warning);
        for (const Error& error : result.errors())
            fail(error);
    }
    return session;
}

void Call::note(const QString& text) const
{
    const activity::Pause pause;
    writeTo(stderr, (text + u'\n').toUtf8());
}

Exit Call::fail(const Error& error) const
{
    note(error.in(m_language));
    return Exit::Failure;
}

Exit Call::wrongCall(const QString& cause) const
{
    return fail({Message{"cli.badCall", {cause, m_usage}}});
}

Exit Call::wrongValue(const QString& name, const QString& given, const QStringList& allowed) const
{
    return wrongCall(say("config.badValue", m_language, {name, given, allowed.join(u", ")}));
}

} // namespace shallot::cli
