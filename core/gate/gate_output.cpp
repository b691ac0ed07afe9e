#include "core/base/json.h"

#include "core/gate/gate_report.h"
#include "core/gate/stamp.h"
#include "core/report/renderers.h"
#include "core/review/decision_text.h"

#include <QDir>

namespace shallot {

namespace {

using ReportLineKind = ReportLine::Kind;

QString styled(const ReportLine& line, QString (*escape)(const QString&), const QString& boldPattern)
{
    const QString label = line.label.isEmpty()
                              ? QString()
                              : boldPattern.arg(escape(line.label)) + (line.text.isEmpty() ? QString() : u" "_s);
    if (line.bold.isEmpty())
        return label + escape(line.text);
    return label + escape(line.text.left(line.bold.begin)) + boldPattern.arg(escape(line.bold.of(line.text).toString()))
           + escape(line.text.mid(line.bold.end));
}

Json coverageJson(const Gate& gate)
{
    const TicketCoverage& own = gate.coverage;
    Json crossings = Json::array();
    for (const ScopeCrossing& crossing : own.scopeCrossings)
        crossings.push_back({{"line", gate.document.items[crossing.scenario].line}, {"excluded", crossing.excluded}});
    return {{"id", gate.ticket->id},
            {"folder", QDir(gate.review.settings().root).relativeFilePath(gate.ticket->folder)},
            {"criteria", jsonList(own.criteria)},
            {"uncovered", jsonList(own.uncovered)},
            {"stale", jsonList(own.stale)},
            {"orphan", jsonList(own.orphan)},
            {"no_rejection", jsonList(own.noRejection)},
            {"surfaces", jsonList(own.surfaces)},
            {"surfaces_missing", jsonList(own.surfacesMissing)},
            {"surfaces_stale", jsonList(own.surfacesStale)},
            {"demo", demoProofNames.nameOf(own.demo)},
            {"personas_unknown", jsonList(own.personasUnknown)},
            {"scope_unchecked", jsonList(own.scopeUnchecked)},
            {"scope_crossings", crossings},
            {"partitions_unmatched", gate.ticket->partitions ? jsonList(own.partitionsUnmatched) : Json()}};
}

Json findingsJson(const Gate& gate, const QList<const Finding*>& findings, Language language)
{
    Json list = Json::array();
    for (const Finding* finding : findings) {
        const Item* item = gate.review.itemOf(*finding);
        list.push_back({{"id", finding->id},
                        {"rule", finding->rule->id},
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
            {"lens", lensNames.nameOf(question.lens)},
            {"question", question.text(language)},
            {"remarks", remarks},
            {"scenario_lines", lines},
            {"answer", question.answer ? wordingOf(*question.answer).verdict : u"needs_judgement"_s}};
}

} // namespace

QString asMarkdown(const ReportLines& lines)
{
    static const std::array<QString, 6> leads{u"## "_s, u"### "_s, u"#### "_s, QString(), u"> "_s, u"- "_s};
    QString text;
    ReportLineKind before = ReportLineKind::Title;
    for (const ReportLine& line : lines) {
        const bool continues = line.kind == before && line.kind >= ReportLineKind::Quote;
        // Two spaces keep a quoted step on its own line.
        const QString gap = !continues ? u"\n\n"_s : (line.kind == ReportLineKind::Quote ? u"  \n"_s : u"\n"_s);
        text += (text.isEmpty() ? QString() : gap) + leads.at(static_cast<std::size_t>(line.kind))
                + styled(line, escapedMarkdown, u"**%1**"_s)
                + (line.code.isEmpty() ? QString() : u" (`%1`)"_s.arg(line.code));
        before = line.kind;
    }
    return text;
}

QString asHtml(const ReportLines& lines, bool withLinks)
{
    static const std::array<QString, 6> frames{
        u"<h2>%1</h2>"_s,
        u"<h3>%1</h3>"_s,
        u"<p style='margin-top:10px; margin-bottom:2px'><b>%1</b></p>"_s,
        u"<p style='margin-top:4px; margin-bottom:2px'>%1</p>"_s,
        u"<div class='quote' style='margin-left:16px; white-space:pre-wrap'>%1&nbsp;</div>"_s,
        u"<div style='margin-left:22px; text-indent:-10px'>• %1</div>"_s};
    QString html;
    for (const ReportLine& line : lines) {
        const QString text = styled(
            line, [](const QString& plain) { return plain.toHtmlEscaped(); }, u"<b>%1</b>"_s);
        html += frames.at(static_cast<std::size_t>(line.kind))
                    .arg(withLinks && !line.findingId.isEmpty() ? u"<a href='%1'>%2</a>"_s.arg(line.findingId, text)
                                                                : text);
    }
    return html;
}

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
