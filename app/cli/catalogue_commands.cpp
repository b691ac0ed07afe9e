#include "app/cli/call.h"
#include "core/report/document_writers.h"
#include "core/report/reference.h"

namespace shallot::cli {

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
    const auto settings = loadSettings(call.openOptions({}));
    if (!settings)
        return call.fail(settings.error());
    for (const ReferenceEntry& entry : referenceIn(call.language())) {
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
    const QList<ReferenceEntry> entries = referenceIn(call.language());
    const auto entry = std::ranges::find(entries, id.toUpper(), &ReferenceEntry::id);
    if (entry == entries.end())
        return call.fail({Message{"config.unknownRule", {id}}});
    print(entry->heading(call.language()));
    for (const ReferenceEntry::Part& part : entry->parts)
        print(u'\n' + part.label + u":\n  "_s + QString(part.text).replace(u'\n', u"\n  "_s));
    return Exit::Success;
}

} // namespace shallot::cli
