#include "core/base/json.h"

#include "core/gate/gate_report.h"
#include "core/gate/stamp.h"
#include "core/review/decision_text.h"

#include <QDir>

namespace shallot {

namespace {

Json coverageJson(const Gate& gate)
{
    const TicketCoverage& coverage = gate.coverage;
    Json crossings = Json::array();
    for (const ScopeCrossing& crossing : coverage.scopeCrossings)
        crossings.push_back({{"line", gate.document.items[crossing.scenario].line}, {"excluded", crossing.excluded}});
    return {{"id", gate.ticket->id},
            {"folder", QDir(gate.review.settings().root).relativeFilePath(gate.ticket->folder)},
            {"criteria", jsonList(coverage.criteria)},
            {"uncovered", jsonList(coverage.uncovered)},
            {"stale", jsonList(coverage.stale)},
            {"orphan", jsonList(coverage.orphan)},
            {"no_rejection", jsonList(coverage.noRejection)},
            {"surfaces", jsonList(coverage.surfaces)},
            {"surfaces_missing", jsonList(coverage.surfacesMissing)},
            {"surfaces_stale", jsonList(coverage.surfacesStale)},
            {"demo", demoProofNames.nameOf(coverage.demo)},
            {"personas_unknown", jsonList(coverage.personasUnknown)},
            {"scope_unchecked", jsonList(coverage.scopeUnchecked)},
            {"scope_crossings", crossings},
            {"partitions_unmatched", gate.ticket->partitions ? jsonList(coverage.partitionsUnmatched) : Json()}};
}

Json findingsJson(const Gate& gate, const QList<const Finding*>& findings, Language language)
{
    Json list = Json::array();
    for (const Finding* finding : findings) {
        const Item* item = gate.review.itemOf(*finding);
        list.push_back({{"id", finding->id()},
                        {"rule", finding->rule()->id},
                        {"scenario", item ? Json(item->id) : Json()},
                        {"line", gate.review.locationOf(*finding).line},
                        {"message", finding->message(language)},
                        {"proposed", textOrNull(gate.review.previewOf(*finding))}});
    }
    return list;
}

Json questionJson(const Gate& gate, const Question& question, Language language)
{
    Json lines = Json::array();
    for (const qsizetype scenario : question.scenarios)
        lines.push_back(gate.document.items[scenario].line);
    Json remarks = Json::array();
    for (const Message& remark : question.remarks)
        remarks.push_back(remark.in(language));
    return {{"id", question.id},
            {"lens", lensNames.nameOf(lensOf(question))},
            {"question", question.text(language)},
            {"remarks", remarks},
            {"scenario_lines", lines},
            {"answer", question.answer ? wordingOf(*question.answer).verdict : u"needs_judgement"_s}};
}

} // namespace

QByteArray gateAsJson(const Gate& gate, Language language)
{
    Json json{{"file", gate.document.file},
              {"verdict", textOrNull(gate.verdict())},
              {"must_fix", findingsJson(gate, gate.mustFix, language)},
              {"should_strengthen", findingsJson(gate, gate.shouldStrengthen, language)},
              {"looks_good", Json::array()},
              {"checklist", Json::array()},
              {"ticket", gate.ticket ? coverageJson(gate) : Json()},
              {"stamp", stampStateNames.nameOf(stampStatusOf(gate).state)}};
    for (const Message& praise : gate.looksGood)
        json["looks_good"].push_back(praise.in(language));
    for (const Question& question : gate.checklist)
        json["checklist"].push_back(questionJson(gate, question, language));
    return dumped(json);
}

} // namespace shallot
