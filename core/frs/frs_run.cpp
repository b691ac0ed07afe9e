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

} // namespace

Result<FrsRun> FrsRun::read(const QString& root)
{
    FrsRun run;
    const auto use = [&run](const Json& json) {
        run.mode = outputModeNames.valueOf(json.at("mode").get<QString>()).value_or(run.mode);
        run.contractOnly = json.at("contract_only");
        for (const Json& own : json.at("results")) {
            run.results.append(
                {own.at("file"), own.at("id"), own.at("title"), own.at("issue"), own.at("paste"),
                 own.at("counts").get<std::array<int, 3>>(),
                 dispositionNames.valueOf(own.at("disposition").get<QString>()).value_or(Disposition::Pending),
                 own.at("fixes"), own.at("deferred"), own.at("rejected"), own.at("blockers_left"), own.at("output"),
                 own.at("correction"), syncStateNames.valueOf(own.at("sync").get<QString>()).value_or(SyncState::None),
                 textsFrom(own.at("sync_note"))});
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
    for (const FrsResult& own : results) {
        json["results"].push_back({{"file", own.file},
                                   {"id", own.id},
                                   {"title", own.title},
                                   {"issue", own.issue},
                                   {"paste", own.isPaste},
                                   {"counts", own.counts},
                                   {"disposition", dispositionNames.nameOf(own.disposition)},
                                   {"fixes", own.fixes},
                                   {"deferred", own.deferred},
                                   {"rejected", own.rejected},
                                   {"blockers_left", own.blockersLeft},
                                   {"output", own.output},
                                   {"correction", own.correction},
                                   {"sync", syncStateNames.nameOf(own.sync)},
                                   {"sync_note", textsJson(own.syncNote)}});
    }
    if (halt)
        json["halt"] = {
            {"file", halt->file}, {"project", halt->project}, {"call", halt->call}, {"cause", textsJson(halt->cause)}};
    return writeStoredJson(recordIn(root), json);
}

} // namespace shallot
