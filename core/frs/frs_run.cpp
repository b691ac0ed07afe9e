#include "core/frs/frs_run.h"

#include "core/base/stored_json.h"

namespace shallot {

namespace {

QString recordIn(const QString& root)
{
    return root + u"/.shallot/frs-review.json"_s;
}

Json textsJson(const Bilingual& texts)
{
    return {{"en", texts.english}, {"ko", texts.korean}};
}

Bilingual textsFrom(const Json& json)
{
    return {json.at("en"), json.at("ko")};
}

Json findingsJson(const QList<FindingOutcome>& findings)
{
    Json json = Json::array();
    for (const FindingOutcome& finding : findings)
        json.push_back({{"rule", finding.rule},
                        {"severity", severityNames.nameOf(finding.severity)},
                        {"message", textsJson(finding.message)},
                        {"outcome", frsOutcomeNames.nameOf(finding.outcome)},
                        {"reason", finding.reason}});
    return json;
}

QList<FindingOutcome> findingsFrom(const Json& json)
{
    QList<FindingOutcome> findings;
    for (const Json& entry : json)
        findings.append({entry.at("rule"),
                         severityNames.valueOf(entry.at("severity").get<QString>()).value_or(Severity::Minor),
                         textsFrom(entry.at("message")),
                         frsOutcomeNames.valueOf(entry.at("outcome").get<QString>()).value_or(FrsOutcome::Open),
                         entry.at("reason")});
    return findings;
}

} // namespace

Result<FrsRun> FrsRun::read(const QString& root)
{
    FrsRun run;
    const auto use = [&run](const Json& json) {
        run.mode = outputModeNames.valueOf(json.at("mode").get<QString>()).value_or(run.mode);
        run.contractOnly = json.at("contract_only");
        for (const Json& entry : json.at("results")) {
            run.results.append(
                {entry.at("file"), entry.at("id"), entry.at("title"), entry.at("issue"), entry.at("paste"),
                 entry.at("counts").get<std::array<int, 3>>(),
                 dispositionNames.valueOf(entry.at("disposition").get<QString>()).value_or(Disposition::Pending),
                 entry.at("fixes"), entry.at("deferred"), entry.at("rejected"), entry.at("blockers_left"),
                 entry.at("output"), entry.at("correction"),
                 syncStateNames.valueOf(entry.at("sync").get<QString>()).value_or(SyncState::None),
                 textsFrom(entry.at("sync_note")), findingsFrom(entry.value("findings", Json::array()))});
        }
        if (const Json& halt = json.at("halt"); !halt.is_null())
            run.halt = Halt{halt.at("file"), halt.at("project"), halt.at("call"), textsFrom(halt.at("cause"))};
    };
    return readStoredJson(recordIn(root), formatVersion, use).map([&] { return run; });
}

Result<void> FrsRun::write(const QString& root) const
{
    Json json{{"version", formatVersion},
              {"mode", outputModeNames.nameOf(mode)},
              {"contract_only", contractOnly},
              {"results", Json::array()},
              {"halt", Json()}};
    for (const FrsResult& result : results) {
        json["results"].push_back({{"file", result.file},
                                   {"id", result.id},
                                   {"title", result.title},
                                   {"issue", result.issue},
                                   {"paste", result.isPaste},
                                   {"counts", result.counts},
                                   {"disposition", dispositionNames.nameOf(result.disposition)},
                                   {"fixes", result.fixes},
                                   {"deferred", result.deferred},
                                   {"rejected", result.rejected},
                                   {"blockers_left", result.blockersLeft},
                                   {"output", result.output},
                                   {"correction", result.correction},
                                   {"sync", syncStateNames.nameOf(result.sync)},
                                   {"sync_note", textsJson(result.syncNote)},
                                   {"findings", findingsJson(result.findings)}});
    }
    if (halt)
        json["halt"] = {
            {"file", halt->file}, {"project", halt->project}, {"call", halt->call}, {"cause", textsJson(halt->cause)}};
    return writeStoredJson(recordIn(root), json);
}

} // namespace shallot
