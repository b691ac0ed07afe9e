#include "app/cli/call.h"
#include "core/project/profile.h"
#include "core/report/document_writers.h"
#include "core/report/export_file.h"
#include "core/report/reference.h"
#include "core/review/rule_trial.h"

#include <QFileInfo>

namespace shallot::cli {

namespace {

Result<Settings> settingsOfProject(const Call& call)
{
    if (call.has("project") && !QFileInfo::exists(call.value("project")))
        return failure(Message{"file.missing"}, call.value("project"));
    return loadSettings(call.openOptions(call.has("project") ? QStringList{call.value("project")} : QStringList()));
}

Exit testExamples(const Call& call, const Settings& settings)
{
    const Config& config = settings.config;
    QList<Error> failures;
    qsizetype examples = 0;
    for (qsizetype i = 0; i < config.ownRules.size(); ++i) {
        const OwnRule& rule = config.ownRules[i];
        examples += rule.bad.size() + rule.good.size();
        failures += failedExamplesOf(rule, *config.compiledRules[i], settings);
        if (rule.bad.isEmpty() && rule.kind != RuleKind::Question)
            call.note(Error{Message{"own.noExample", {rule.id}}, rule.file, rule.line}.in(call.language()));
    }
    for (const Error& failure : std::as_const(failures))
        print(failure.in(call.language()));
    print(say("own.tested", call.language(),
              {QString::number(config.ownRules.size()), QString::number(examples), QString::number(failures.size())}));
    return failures.isEmpty() ? Exit::Success : Exit::Findings;
}

} // namespace

Exit rules(const Call& call)
{
    if (!call.arguments().isEmpty())
        return call.wrongCall();
    const QString format = call.value("format", u"text"_s);
    if (format == u"markdown") {
        print(markdownOf(rulePagesIn(call.language())).toUtf8());
        return Exit::Success;
    }
    if (format != u"text")
        return call.wrongValue(u"--format"_s, format, {u"text"_s, u"markdown"_s});
    const auto settings = settingsOfProject(call);
    if (!settings)
        return call.fail(settings.error());
    if (call.has("test"))
        return testExamples(call, *settings);
    for (const ReferenceEntry& entry : referenceIn(call.language(), settings->config)) {
        QString severity = u"-"_s;
        if (entry.rule) {
            const auto configured = severityIn(settings->config, *entry.rule);
            severity = configured ? severityNames.nameOf(*configured) : u"off"_s;
        }
        const QString fix = entry.rule && entry.rule->fix ? safetyNames.nameOf(*entry.rule->fix) : u"-"_s;
        print((entry.id + u' ').leftJustified(19) + severity.leftJustified(9) + fix.leftJustified(8) + entry.title);
    }
    return Exit::Success;
}

Exit explain(const Call& call)
{
    if (call.arguments().size() != 1)
        return call.wrongCall();
    const QString id = call.arguments().first();
    // A built-in rule is explained whatever is wrong with the project.
    const auto settings = findRule(id) || findCriterion(id) ? Settings() : settingsOfProject(call);
    if (!settings)
        return call.fail(settings.error());
    const QList<ReferenceEntry> entries = referenceIn(call.language(), settings->config);
    const auto entry = std::ranges::find(entries, id.toUpper(), &ReferenceEntry::id);
    if (entry == entries.end())
        return call.fail({Message{"config.unknownRule", {id}}});
    print(entry->heading(call.language()));
    for (const ReferenceEntry::Part& part : entry->parts)
        print(u'\n' + part.label + u":\n  "_s + QString(part.text).replace(u'\n', u"\n  "_s));
    return Exit::Success;
}

Exit profiles(const Call& call)
{
    const bool exports = call.has("output");
    const QString name = call.value("name").trimmed();
    const QString version = call.value("profile-version").trimmed();
    if (!call.arguments().isEmpty() || name.isEmpty() == exports || version.isEmpty() == exports)
        return call.wrongCall();
    if (!exports) {
        for (const Profile& profile : bundledProfiles())
            print(profile.reference.leftJustified(20) + profile.version.leftJustified(6)
                  + profile.about.in(call.language()));
        return Exit::Success;
    }
    const auto written = settingsOfProject(call).and_then([&](const Settings& settings) {
        return writeExport(call.value("output"), profileTextOf(settings.config, name, version).toUtf8(), isProfileText);
    });
    return written ? Exit::Success : call.fail(written.error());
}

} // namespace shallot::cli
