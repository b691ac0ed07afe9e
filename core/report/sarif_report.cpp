#include "core/report/renderers.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/report/repository_place.h"

#include <QUrl>

namespace shallot {

namespace {

// GitHub's limits.
constexpr qsizetype mostResultsInRun = 25'000;
constexpr qsizetype longestDescription = 1024;

// A single brace would start a placeholder.
Json sarifText(QString text)
{
    return {{"text", text.replace(u'{', u"{{"_s).replace(u'}', u"}}"_s)}};
}

const char* sarifLevel(Severity severity)
{
    static constexpr std::array levels{"error", "warning", "note", "note"};
    return levels.at(static_cast<std::size_t>(severity));
}

Json sarifLocations(const RepositoryPlace& place)
{
    const Json physical{{"artifactLocation", {{"uri", QString::fromLatin1(QUrl::toPercentEncoding(place.path, "/"))}}},
                        {"region",
                         {{"startLine", place.line},
                          {"startColumn", place.column},
                          {"endLine", place.endLine},
                          {"endColumn", place.endColumn}}}};
    return Json::array({Json{{"physicalLocation", physical}}});
}

Json sarifRules(const Config& config, Language language)
{
    Json rules = Json::array();
    for (const Rule* listed : rulesOf(config)) {
        const Rule& rule = *listed;
        const QString why = rule.why.in(language);
        const QString help = u"%1\n\n%2: %3\n\n%4: %5"_s.arg(why, say("label.bad", language), rule.bad.in(language),
                                                             say("label.good", language), rule.good.in(language));
        rules.push_back({{"id", rule.id},
                         {"name", rule.name},
                         {"shortDescription", sarifText(rule.title.in(language))},
                         {"fullDescription", sarifText(why.left(longestDescription))},
                         {"help", sarifText(rule.bad.in(language).isEmpty() ? why : help)}});
    }
    return rules;
}

Json sarifResult(const RepositoryPlaces& places, const Finding& finding, Language language)
{
    const RepositoryPlace place = places.of(finding);
    Json result{{"ruleId", finding.rule()->id},
                {"level", sarifLevel(finding.severity)},
                {"message", sarifText(places.messageOf(finding, language))},
                {"locations", sarifLocations(place)},
                {"partialFingerprints", {{"shallotFinding/v1", finding.id()}}}};
    // GitHub tells results apart by a hash of their line, which all findings without a line would share.
    if (place.isStandIn)
        result["partialFingerprints"]["primaryLocationLineHash"] = QString(finding.id() + u":1"_s);
    if (finding.decision) {
        const auto* deferral = finding.decision->as<Deferral>();
        result["suppressions"] = Json::array({Json{{"kind", deferral && deferral->hasMarker ? "inSource" : "external"},
                                                   {"status", "underReview"},
                                                   {"justification", finding.decision->reason}}});
    }
    return result;
}

Json sarifInvocations(const Review& review, const RepositoryPlaces& places, Language language)
{
    Json notifications = Json::array();
    for (const Error& error : review.errors()) {
        const int line = std::max(error.line, 1);
        notifications.push_back({{"level", "error"},
                                 {"message", sarifText(error.cause.in(language))},
                                 {"locations", sarifLocations({places.pathOf(error.file), line, 1, line})}});
    }
    return Json::array(
        {Json{{"executionSuccessful", notifications.empty()}, {"toolExecutionNotifications", notifications}}});
}

} // namespace

QByteArray renderSarif(const ReportModel& report, Language language)
{
    const RepositoryPlaces places(report.review);
    // GitHub reads no suppressions, so it would show a rejected finding as an alert.
    QList<const Finding*> standing = report.findings;
    standing.removeIf([](const Finding* finding) { return !finding->stands(); });
    const Json tool{{"driver",
                     {{"name", "Shallot"},
                      {"version", version()},
                      {"rules", sarifRules(report.review.settings().config, language)}}}};
    Json runs = Json::array();
    for (qsizetype first = 0; first == 0 || first < standing.size(); first += mostResultsInRun) {
        Json run{{"tool", tool}, {"columnKind", "utf16CodeUnits"}};
        if (first == 0)
            run["invocations"] = sarifInvocations(report.review, places, language);
        else
            run["automationDetails"] = {{"id", u"shallot-%1/"_s.arg(runs.size() + 1)}};
        Json& results = run["results"] = Json::array();
        for (const Finding* finding : standing.mid(first, mostResultsInRun))
            results.push_back(sarifResult(places, *finding, language));
        runs.push_back(std::move(run));
    }
    Json log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
    log["runs"] = std::move(runs);
    return dumped(log, 1) + '\n';
}

} // namespace shallot
