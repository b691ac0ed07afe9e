#include "app/cli/call.h"
#include "core/report/summary.h"

namespace shallot::cli {

Exit rules(const Call& call)
{
    if (!call.arguments().isEmpty())
        return call.wrongCall();
    const auto settings = loadSettings(call.openOptions({}));
    if (!settings)
        return call.fail(settings.error());
    for (const Rule& rule : allRules()) {
        const auto severity = severityIn(settings->config, rule);
        print(rule.id.leftJustified(19) + (severity ? severityNames.nameOf(*severity) : u"off"_s).leftJustified(9)
              + (rule.fix ? safetyNames.nameOf(*rule.fix) : u"-"_s).leftJustified(8) + rule.title.in(call.language()));
    }
    for (const Criterion& criterion : allCriteria()) {
        if (!findRule(criterion.id))
            print(criterion.id.leftJustified(19) + u"-        -       "_s + criterion.name.in(call.language()));
    }
    return Exit::Success;
}

Exit explain(const Call& call)
{
    if (call.arguments().size() != 1)
        return call.wrongCall();
    const Language language = call.language();
    const QString id = call.arguments().first();
    const Rule* rule = findRule(id);
    const Criterion* criterion = findCriterion(id);
    if (!rule && !criterion)
        return call.fail({Message{"config.unknownRule", {id}}});
    const auto part = [&](const char* label, QString text) {
        if (!text.isEmpty())
            print(u'\n' + say(label, language) + u":\n    "_s + text.replace(u'\n', u"\n    "_s));
    };
    if (!rule) {
        print(criterion->id + u' ' + criterion->name.in(language));
        part("label.why", criterion->why.in(language));
        part("label.failedBy", rulesFailing(*criterion).join(u", "));
        part("check.question", criterion->question.in(language));
        part("label.bad", criterion->bad.in(language));
        part("label.good", criterion->good.in(language));
        return Exit::Success;
    }
    print(u"%1 %2 (%3)"_s.arg(rule->id, rule->title.in(language),
                              severityTitle(rule->variant().severity, language).toLower()));
    part("label.criteria", rule->variant().criteria.join(u", "));
    part("label.why", rule->why.in(language));
    part("label.how", fillIn(rule->variant().how.in(language), {u"…"_s, u"…"_s}));
    part("label.bad", rule->bad.in(language));
    part("label.good", rule->good.in(language));
    return Exit::Success;
}

} // namespace shallot::cli
