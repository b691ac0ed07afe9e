#include "core/assess/proposals.h"
#include "core/assist/lookup.h"
#include "core/report/kind_json.h"
#include "core/report/reading_account.h"
#include "core/report/reference.h"
#include "core/report/report_model.h"
#include "core/report/summary.h"
#include "core/servers/mcp/tools.h"

namespace shallot::mcp {

namespace {

Result<ReportModel> filteredBy(const ToolCall& call)
{
    return ReviewFilter::parse(call.text("filter"), call.review().settings().config)
        .map([&](const ReviewFilter& filter) { return ReportModel(call.review(), filter); });
}

Json listedFinding(const ToolCall& call, const Finding& finding)
{
    Json json{{"id", finding.id()}};
    json.update(briefJson(finding, call.language));
    const Item* item = call.review().itemOf(finding);
    json["state"] = stateNames.nameOf(finding.state);
    json["requirement"] = item ? Json(item->key) : Json();
    json["place"] = textOrNull(call.review().locationOf(finding).shown());
    json["fix"] = finding.fix() ? Json(call.review().previewOf(finding)) : Json();
    return json;
}

Json questionJson(const ToolCall& call, const Inquiry& inquiry)
{
    Json requirements = Json::array();
    for (const ItemRef ref : inquiry.items())
        requirements.push_back(call.review().project().item(ref).key);
    return {{"id", inquiry.id},
            {"about", inquiry.subject()},
            {"question", inquiry.text(call.language)},
            {"requirements", requirements},
            {"evidence", jsonList(inquiry.evidence(call.review(), call.language))}};
}

const char* standingOf(const DecisionPtr& reply, bool isPending)
{
    if (reply)
        return reply->is<Adoption>() ? "adopted" : "declined";
    return isPending ? "waiting" : "lapsed";
}

} // namespace

QString ToolCall::text(const char* name) const
{
    return arguments.value(name, QString()).normalized(QString::NormalizationForm_C).remove(u'\r').trimmed();
}

Result<ItemRef> ToolCall::requirement() const
{
    const ItemRef item = itemNamed(review().project(), text("requirement"));
    if (!item.isValid())
        return failure(Message{"assess.unknownItem", {text("requirement")}});
    // A bare id must not pick one of several by chance.
    QStringList keys;
    review().project().forEachItem([&, name = text("requirement")](ItemRef, const Item& other) {
        if (other.id == name)
            keys << other.key;
    });
    if (keys.size() > 1)
        return failure(Message{"assist.severalItems", {text("requirement"), keys.mid(0, 10).join(u", ")}});
    return item;
}

Json ToolCall::page(const char* name, qsizetype total, const std::function<Json(qsizetype)>& entry) const
{
    constexpr qsizetype usualLimit = 50;
    const qsizetype first = std::min(arguments.value("offset", qsizetype{0}), total);
    const qsizetype end = std::min(first + arguments.value("limit", usualLimit), total);
    Json entries = Json::array();
    for (qsizetype i = first; i < end; ++i)
        entries.push_back(entry(i));
    return {{"total", total}, {"next_offset", end < total ? Json(end) : Json()}, {name, entries}};
}

Json briefJson(const Finding& finding, Language language)
{
    Json json = verdictJson(finding);
    json["message"] = finding.message(language);
    json["advice"] = finding.advice(language);
    return json;
}

Result<Json> describeProject(const ToolCall& call)
{
    constexpr qsizetype mostLines = 20;
    const Review& review = call.review();
    const ReadingAccount account(review.project());
    Json ownRules = Json::array();
    for (const Rule* rule : review.settings().config.compiledRules)
        ownRules.push_back(
            {{"id", rule->id}, {"title", rule->title.in(call.language)}, {"why", rule->why.in(call.language)}});
    Json json{{"summary", jsonList(Summary(review).lines(call.language))},
              {"not_read", jsonList(account.notices(call.language) + account.lines(call.language, mostLines))},
              {"notices", jsonList(warningsOf(review, call.language) + noticesOf(review, call.language, false))},
              {"own_rules", ownRules}};
    json.update(call.page("documents", review.project().documents().size(), [&](qsizetype i) {
        return Json{{"file", review.project().document(i).file},
                    {"requirements", review.reviewed(i).requirements},
                    {"open_findings", review.reviewed(i).open}};
    }));
    return json;
}

Result<Json> listRequirements(const ToolCall& call)
{
    return filteredBy(call).map([&](const ReportModel& report) {
        const Review& review = call.review();
        return call.page("requirements", report.items.size(), [&](qsizetype i) {
            const Item& item = review.project().item(report.items[i]);
            const auto isShown = [](const Finding& finding) {
                return finding.stands() && finding.severity != Severity::Note;
            };
            return Json{{"key", item.key},
                        {"id", item.id},
                        {"kind", itemKindNames.nameOf(item.kind)},
                        {"title", item.title},
                        {"text", item.text()},
                        {"findings", std::ranges::count_if(review.findingsOf(report.items[i]), isShown)}};
        });
    });
}

Result<Json> getRequirement(const ToolCall& call)
{
    return call.requirement().map([&](ItemRef item) {
        Json json = itemJson(call.review(), item, call.language);
        Json& findings = json["findings"] = Json::array();
        for (const Finding& finding : call.review().findingsOf(item))
            findings.push_back(listedFinding(call, finding));
        json["rewrite"] = jsonList(textsOf(call.review().improvementOf(item).parts));
        return json;
    });
}

Result<Json> listFindings(const ToolCall& call)
{
    return filteredBy(call).map([&](const ReportModel& report) {
        QList<const Finding*> findings = report.findings;
        if (!call.text("filter").contains(u"state="))
            findings.removeIf([](const Finding* finding) { return !finding->stands(); });
        return call.page("findings", findings.size(),
                         [&](qsizetype i) { return listedFinding(call, *findings.at(i)); });
    });
}

Result<Json> getFinding(const ToolCall& call)
{
    const Finding* finding = call.review().find(call.text("finding"));
    if (!finding)
        return failure(Message{"decide.unknownFinding", {call.text("finding")}});
    Json json = findingJson(call.review(), *finding);
    json["text"] = finding->where.isValid() ? Json(call.review().itemOf(*finding)->text()) : Json();
    for (const ReferenceEntry::Part& part : partsOf(*finding, call.language, call.review().documentOf(*finding)))
        json["explanation"].push_back(part.label + u": "_s + part.text);
    return json;
}

Result<Json> listQuestions(const ToolCall& call)
{
    const auto wanted = call.text("requirement").isEmpty() ? ItemRef() : call.requirement();
    return wanted.map([&](ItemRef item) {
        QList<Inquiry> open;
        for (const Station& station : agendaOf(call.review())) {
            if (!item.isValid() || station.members.contains(item))
                std::ranges::copy_if(inquiriesAt(call.review(), station), std::back_inserter(open), &Inquiry::isOpen);
        }
        return call.page("questions", open.size(), [&](qsizetype i) { return questionJson(call, open.at(i)); });
    });
}

Result<Json> listProposals(const ToolCall& call)
{
    QList<DecisionPtr> own;
    for (const DecisionPtr& record : call.review().record().all()) {
        if (!record->isSuggestion() || record->reviewer != call.session.reviewer())
            continue;
        own.removeIf([&](const DecisionPtr& earlier) { return earlier->subjectId == record->subjectId; });
        own << record;
    }
    const QList<DecisionPtr> pending = pendingProposals(call.review());
    return call.page("proposals", own.size(), [&](qsizetype i) {
        const Decision& proposal = *own.at(i);
        const DecisionPtr reply = replyOn(call.review(), proposal);
        return Json{{"id", proposal.subjectId},
                    {"proposal", wordingOf(proposal).verdict},
                    {"requirement", textOrNull(proposal.itemKey)},
                    {"text", textOrNull(proposedTexts(proposal).second)},
                    {"reason", proposal.reason},
                    {"status", standingOf(reply, pending.contains(own.at(i)))},
                    {"reply", reply ? textOrNull(reply->reason) : Json()}};
    });
}

} // namespace shallot::mcp
