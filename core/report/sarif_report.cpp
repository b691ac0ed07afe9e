#include "core/report/renderers.h"

#include "core/base/json.h"
#include "core/base/version.h"

#include <QUrl>

namespace shallot {

namespace {

Json sarifText(const QString& text)
{
    return {{"text", text}};
}

Json sarifLocations(const Location& place)
{
    if (place.file.isEmpty())
        return Json::array();
    Json physical{{"artifactLocation", {{"uri", QString::fromLatin1(QUrl::toPercentEncoding(place.file, "/"))}}}};
    if (place.line > 0)
        physical["region"] = {{"startLine", place.line}, {"startColumn", std::max(place.column, 1)}};
    return Json::array({Json{{"physicalLocation", physical}}});
}

Json sarifResult(const Review& review, const Finding& finding, Language language)
{
    static constexpr std::array levels{"error", "warning", "note", "note"};
    Json result{{"ruleId", finding.rule->id},
                {"level", levels.at(static_cast<std::size_t>(finding.severity))},
                {"message", sarifText(finding.message(language))},
                {"locations", sarifLocations(review.locationOf(finding))},
                {"partialFingerprints", {{"shallotFinding/v1", finding.id}}}};
    if (finding.decision) {
        result["suppressions"] =
            Json::array({Json{{"kind", finding.decision->hasMarker ? "inSource" : "external"},
                              {"status", finding.state == State::Rejected ? "accepted" : "underReview"},
                              {"justification", finding.decision->reason}}});
    }
    return result;
}

} // namespace

QByteArray renderSarif(const ReportModel& report, Language language)
{
    const Review& review = report.review;
    Json rules = Json::array();
    for (const Rule& rule : allRules())
        rules.push_back({{"id", rule.id},
                         {"name", rule.name},
                         {"shortDescription", sarifText(rule.title.in(language))},
                         {"fullDescription", sarifText(rule.why.in(language))}});
    Json results = Json::array();
    for (const Finding* own : report.findings) {
        const Finding& finding = *own;
        if (finding.state != State::Accepted)
            results.push_back(sarifResult(review, finding, language));
    }
    Json notifications = Json::array();
    for (const Error& error : review.errors())
        notifications.push_back({{"level", "error"},
                                 {"message", sarifText(error.cause.in(language))},
                                 {"locations", sarifLocations({error.file, error.line})}});
    const Json invocation{{"executionSuccessful", notifications.empty()},
                          {"toolExecutionNotifications", notifications}};
    const Json run{{"tool", {{"driver", {{"name", "Shallot"}, {"version", version()}, {"rules", rules}}}}},
                   {"invocations", Json::array({invocation})},
                   {"columnKind", "utf16CodeUnits"},
                   {"results", std::move(results)}};
    return dumped({{"version", "2.1.0"}, {"runs", Json::array({run})}}, 1) + '\n';
}

} // namespace shallot
