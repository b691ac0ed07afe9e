#include "core/assist/rewrite_check.h"
#include "core/assist/suggestions.h"
#include "core/report/sentence_report.h"
#include "core/servers/mcp/tools.h"

namespace shallot::mcp {

namespace {

Json briefList(const QList<Finding>& findings, Language language)
{
    Json list = Json::array();
    for (const Finding& finding : findings) {
        if (finding.severity != Severity::Note)
            list.push_back(briefJson(finding, language));
    }
    return list;
}

// A requirement with a list has lines of its own.
QStringList partsIn(const ToolCall& call, ItemRef item)
{
    const QString text = call.text("text");
    if (call.review().project().item(item).text().contains(u'\n') || text.contains(u"\n- "))
        return {text};
    QStringList parts;
    for (const QString& line : text.split(u'\n'))
        parts << line.trimmed();
    parts.removeAll(QString());
    return parts;
}

Json jsonOfCheck(const RewriteCheck& check, Language language)
{
    Json changes = Json::object();
    for (auto change = check.changes.cbegin(); change != check.changes.cend(); ++change)
        changes[changedNames.nameOf(change.key()).toStdString()] = {{"before", jsonList(change->before)},
                                                                    {"after", jsonList(change->after)}};
    QList<Finding> resolved;
    for (const Finding* finding : check.resolved)
        resolved << *finding;
    return {{"changes", changes},
            {"passes_guard", check.passesGuard},
            {"comparison_is_sure", check.isComparisonSure},
            {"resolved", briefList(resolved, language)},
            {"remaining", briefList(check.remaining, language)},
            {"introduced", briefList(check.introduced, language)}};
}

// The one place at which the server writes: its own log.
Result<Json> recorded(const ToolCall& call, Result<Step> step)
{
    return step.and_then([&](Step& suggestion) { return call.session.apply(suggestion); }).map([&] {
        call.session.refresh(ReviewScope::ChangedDocuments);
        return Json{{"proposal", step->decisions.first().subjectId},
                    {"status", "waiting"},
                    {"recorded_as", call.session.reviewer()}};
    });
}

Result<ItemRef> rewritableIn(const ToolCall& call)
{
    return call.requirement().and_then([&](ItemRef item) -> Result<ItemRef> {
        if (call.review().project().item(item).kind != ItemKind::Requirement)
            return failure(Message{"assist.noRequirement", {call.text("requirement")}});
        if (call.text("text").isEmpty())
            return failure(Message{"config.needsText", {u"text"_s}});
        return item;
    });
}

} // namespace

Result<Json> checkDraft(const ToolCall& call)
{
    if (!call.text("requirement").isEmpty())
        return rewritableIn(call).map([&](ItemRef item) {
            return jsonOfCheck(RewriteCheck(call.review(), item, partsIn(call, item)), call.language);
        });
    const SentenceReport report(call.text("text"), call.review().settings());
    return Json{{"language", codeOf(report.facts.language)},
                {"checked", report.facts.language != Language::Other},
                {"pattern", patternNames.nameOf(report.facts.pattern)},
                {"findings", briefList(report.findings, call.language)},
                {"rewrite", jsonList(report.rewrite)}};
}

Result<Json> proposeRewrite(const ToolCall& call)
{
    return rewritableIn(call).and_then([&](ItemRef item) -> Result<Json> {
        QList<Changed> declared;
        for (const rpc::Params& name : call.arguments.value("changes", rpc::Params::array()))
            declared << changedNames.valueOf(name.get<QString>()).value_or(Changed::Polarity);
        const QStringList parts = partsIn(call, item);
        const RewriteCheck check(call.review(), item, parts);
        const Json checked = jsonOfCheck(check, call.language);
        const auto objection = check.objection(declared);
        auto answer = objection ? Json{{"refused", objection->in(call.language)}}
                                : recorded(call, suggestRewrite(call.session, item, parts, call.text("reason")));
        if (answer)
            answer->update(checked);
        return answer;
    });
}

Result<Json> proposeAnswer(const ToolCall& call)
{
    const Response response = responseNames.valueOf(call.text("answer")).value_or(Response::No);
    return recorded(call, suggestAnswer(call.session, call.text("question"), response, call.text("reason")));
}

Result<Json> proposeFinding(const ToolCall& call)
{
    return call.requirement().and_then([&](ItemRef item) -> Result<Json> {
        const QString words = call.text("words");
        const qsizetype at = call.review().project().item(item).text().indexOf(words);
        if (at < 0)
            return failure(Message{"assess.unknownWords", {words}});
        const Severity severity = severityNames.valueOf(call.text("severity")).value_or(Severity::Minor);
        return recorded(call,
                        suggestFinding(call.session, item, {{at, at + words.size()}, severity, call.text("reason")}));
    });
}

} // namespace shallot::mcp
