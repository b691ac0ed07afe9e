#include "core/report/kind_json.h"
#include "core/report/renderers.h"

#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/formats/format.h"
#include "core/report/reading_account.h"
#include "core/report/sentence_report.h"
#include "core/report/summary.h"
#include "core/review/decision_text.h"

namespace shallot {

namespace {

Json axesJson(const Scorecard& card, Language language)
{
    Json axes = Json::object();
    for (std::size_t i = 0; i < axisCount; ++i) {
        const AxisScore& axis = card.axes.at(i);
        Json score = axis.isDeferred ? Json("deferred") : Json();
        if (axis.score)
            score = *axis.score == 0.5 ? Json(0.5) : Json(static_cast<int>(*axis.score));
        axes[axisNames.names.at(i)] = {{"score", score}, {"reason", axis.reason(language)}};
    }
    return axes;
}

Json gradeJson(Grade grade)
{
    return grade == Grade::NotChecked ? Json() : Json(gradeNames.nameOf(grade));
}

Json safetyPatternJson(SafetyPattern pattern)
{
    return pattern == SafetyPattern::None ? Json() : Json(safetyPatternNames.nameOf(pattern));
}

Json tableJson(const TableReading& table)
{
    Json json{{"name", table.name},
              {"layout", tableKindNames.nameOf(table.kind)},
              {"requirements", table.requirements},
              {"uncertain", table.isUncertain}};
    if (table.kind == TableReading::Kind::Rows) {
        json["header_row"] = table.headerRow ? Json(*table.headerRow) : Json();
        for (const MappedPart part : allMappedParts)
            json[mappedPartNames.nameOf(part).toStdString()] = textOrNull(table.chosen.value(part));
    }
    return json;
}

Json unreadJson(const Document& document, const Project& project, Language language)
{
    Json all = Json::array();
    for (const Unread& unread : document.unread) {
        if (isLost(unread, project))
            all.push_back({{"line", lineOf(document, unread)},
                           {"place", textOrNull(placeOf(document, unread))},
                           {"text", unread.text},
                           {"reason", unreadReasonNames.nameOf(unread.reason)},
                           {"message", reasonTitle(unread.reason, language)}});
    }
    return all;
}

Json documentJson(const Document& document, const Project& project, Language language)
{
    Json json{{"file", document.file}, {"format", document.format ? Json(document.format->name()) : Json()}};
    const bool hasRequirement =
        std::ranges::any_of(document.items, [](const Item& item) { return item.kind != ItemKind::NoRequirement; });
    json["status"] = hasRequirement || document.kind->isReviewedAsWhole ? "ok" : "no_requirements";
    json["unread"] = unreadJson(document, project, language);
    if (document.error) {
        json["status"] = "error";
        json["error"] = document.error->in(language);
    } else {
        json["title"] = document.title;
        addKindTo(json, document);
        json["encoding"] = textOrNull(document.source().encodingName());
        for (const TableReading& table : document.tables)
            json["tables"].push_back(tableJson(table));
    }
    return json;
}

Json inBothLanguages(const std::function<QString(Language)>& text)
{
    return {{"en", text(Language::English)}, {"ko", text(Language::Korean)}};
}

Json fixJson(const Finding& finding, const Fix& fix, const Review& review)
{
    Json json{{"safety", safetyNames.nameOf(fix.safety)},
              {"preview", review.previewOf(finding)},
              {"changes_meaning", fix.changesMeaning()}};
    if (fix.changesMeaning())
        json["change"] = inBothLanguages([&finding](Language language) { return finding.meaningChange(language); });
    return json;
}

void addThreadTo(Json& json, const Finding& finding)
{
    const ThreadEntry* answer = finding.thread->answer();
    json["answer"] = answer && answer->move != Move::Remark ? Json(moveNames.nameOf(answer->move)) : Json();
    json["still_found"] = finding.isFound;
    json["judged_text"] = finding.thread->judged().statement;
    for (const DecisionPtr& record : finding.thread->records)
        json["thread"].push_back({{"verdict", wordingOf(*record).verdict},
                                  {"by", textOrNull(speakerOf(*record))},
                                  {"time", timeSaid(*record)},
                                  {"reason", reasonOf(*record, Language::English)}});
}

} // namespace

Json itemJson(const Review& review, ItemRef ref, Language language)
{
    const Item& item = review.project().item(ref);
    const ItemFacts& facts = review.factsOf(ref);
    const Scorecard card = review.projectScorecardOf(ref);
    Json fields = Json::object();
    for (const Field& field : item.fields)
        fields[field.name.toStdString()] = field.value;
    Json json = Json::object();
    json["id"] = item.id;
    json["key"] = item.key;
    json["kind"] = itemKindNames.nameOf(item.kind);
    json["role"] = roleNames.nameOf(item.role);
    json["type"] = textOrNull(item.type);
    json["title"] = item.title;
    json["file"] = review.project().document(ref.document).file;
    json["line"] = item.line;
    json["place"] = textOrNull(review.project().document(ref.document).placeOf(item));
    json["body"] = item.body;
    json["text"] = item.text();
    json["fields"] = std::move(fields);
    json["parent"] = textOrNull(item.parent);
    json["parents"] = jsonList(review.graph().idsOf(ref, Relation::Kind::Parent));
    json["children"] = jsonList(review.graph().idsOf(ref, Relation::Kind::Child));
    json["tests"] = jsonList(review.graph().idsOf(ref, Relation::Kind::Test));
    json["lang"] = codeOf(facts.language);
    json["checked"] =
        card.overall != Grade::NotChecked
        || (item.kind == ItemKind::Requirement && isDemand(item.role) && facts.language != Language::Other);
    json["pattern"] = patternNames.nameOf(facts.pattern);
    json["safety_pattern"] = safetyPatternJson(facts.safetyPattern);
    json["axes"] = axesJson(card, language);
    json["action_items"] = jsonList(card.actionItems(language));
    json["overall"] = gradeJson(card.overall);
    json["wording"] = gradeJson(card.wording);
    json["traceability"] = gradeJson(card.traceability);
    return json;
}

Json verdictJson(const Finding& finding)
{
    return {{"rule", finding.rule()->id},
            {"criteria", jsonList(finding.criteria())},
            {"severity", severityNames.nameOf(finding.severity)},
            {"excerpt", finding.excerpt()},
            {"message", {{"en", finding.message(Language::English)}, {"ko", finding.message(Language::Korean)}}}};
}

Json findingJson(const Review& review, const Finding& finding)
{
    const Item* item = review.itemOf(finding);
    const Location place = review.locationOf(finding);
    Json json{{"id", finding.id()}};
    json.update(verdictJson(finding));
    json["state"] = stateNames.nameOf(finding.state);
    json["stage"] = stageNames.nameOf(finding.stage);
    json["variant"] = textOrNull(finding.variant());
    json["convention"] = textOrNull(finding.convention);
    json["item"] = item ? Json(item->id) : Json();
    json["item_key"] = item ? Json(item->key) : Json();
    if (const Document* document = review.documentOf(finding); document && document->kind->isReviewedAsWhole && !item) {
        json["item"] = idOfWhole(review.project(), finding.where.document);
        json["item_key"] = document->file + u'#';
    }
    json["items"] = Json::array();
    for (const ItemRef other : finding.related())
        json["items"].push_back(review.project().item(other).id);
    json["file"] = textOrNull(place.file);
    json["line"] = place.line > 0 ? Json(place.line) : Json();
    json["column"] = place.line > 0 ? Json(place.column) : Json();
    json["place"] = textOrNull(place.place);
    json["fix"] = finding.fix() ? fixJson(finding, *finding.fix(), review) : Json();
    if (finding.refusal()) {
        json["unwritable"] = fixJson(finding, *finding.suggestion(), review);
        json["unwritable"]["reason"] =
            inBothLanguages([&](Language language) { return finding.refusal()->in(language); });
    }
    if (finding.asksFor())
        json["fix_needs"] = partyNames.nameOf(*finding.asksFor());
    if (finding.isSecondary)
        json["secondary"] = true;
    if (finding.decision)
        json["decision"] = {{"reviewer", finding.decision->reviewer},
                            {"time", finding.decision->time},
                            {"reason", finding.decision->reason},
                            {"verdict", wordingOf(*finding.decision).verdict},
                            {"proposal", finding.decision->isProposal}};
    if (finding.thread)
        addThreadTo(json, finding);
    for (const DecisionPtr& other : finding.dissent)
        json["dissent"].push_back(
            {{"reviewer", other->reviewer}, {"verdict", wordingOf(*other).verdict}, {"reason", other->reason}});
    return json;
}

QByteArray jsonArrayMember(const char* name, qsizetype count, const std::function<Json(qsizetype)>& entry)
{
    QByteArrayList lines(count);
    parallelFor(count, [&, results = lines.data()](qsizetype i) { results[i] = "\n  " + dumped(entry(i)); });
    return ",\n \"" + QByteArray(name) + "\": [" + lines.join(',') + ']';
}

QByteArray renderJson(const ReportModel& report, Language language)
{
    const Review& review = report.review;
    const Project& project = review.project();
    QList<ItemRef> items = report.items;
    for (qsizetype document = 0; document < project.documents().size(); ++document) {
        if (project.document(document).kind->isReviewedAsWhole)
            items.append({document, -1});
    }
    Scorecard unscored;
    unscored.axes.fill({.reasons = {Message{"score.noRequirement"}}});
    const auto anyItemJson = [&](qsizetype i) {
        const ItemRef ref = items.at(i);
        Json json = ref.isValid() ? itemJson(review, ref, language)
                                  : wholeDocumentJson(review, ref.document, axesJson(unscored, language));
        if (report.changes && report.changes->items.contains(ref))
            json["change"] = changeNames.nameOf(report.changes->items[ref].kind);
        return json;
    };
    const ReadingAccount account(project);
    const QList<SkippedFile> skipped = account.skipped + account.unreadable;
    const auto skippedJson = [&](qsizetype i) {
        return Json{{"file", skipped[i].file}, {"reason", skipped[i].reason.in(language)}};
    };
    const QList<Profile>& profiles = review.settings().config.profiles;
    const auto profileJson = [&](qsizetype i) {
        return Json{{"name", profiles[i].name}, {"version", profiles[i].version}};
    };
    const QStringList notices = account.notices(language) + warningsOf(review, language) + noticesOf(review, language)
                                + report.scopeLines(language);
    return R"({"schema": 1)" + jsonArrayMember("notices", notices.size(), [&](qsizetype i) { return Json(notices[i]); })
           + jsonArrayMember("profiles", profiles.size(), profileJson)
           + jsonArrayMember("skipped", skipped.size(), skippedJson)
           + jsonArrayMember("documents", project.documents().size(),
                             [&](qsizetype i) { return documentJson(project.document(i), project, language); })
           + jsonArrayMember("items", items.size(), anyItemJson)
           + jsonArrayMember("findings", report.withNotes.size(),
                             [&](qsizetype i) { return findingJson(review, *report.withNotes[i]); })
           + "}\n";
}

QByteArray renderAxes(const QString& id, const Scorecard& card, Language language)
{
    const Json json{{"need_id", id},
                    {"axes", axesJson(card, language)},
                    {"action_items", jsonList(card.actionItems(language))},
                    {"overall", gradeJson(card.overall)}};
    return dumped(json, 2) + '\n';
}

Result<QByteArray> answerJsonLine(const QByteArray& line, const Settings& settings, bool givesReasons)
{
    const Json question = Json::parse(line.begin(), line.end(), nullptr, false);
    if (!question.is_object() || !question.contains("text") || !question["text"].is_string())
        return failure(Message{"cli.badLine"});
    const Json given = question.value("id", Json());
    const SentenceReport report(question["text"].get<QString>(), settings,
                                given.is_string() ? given.get<QString>() : QString());
    Json answer{{"id", given},
                {"lang", codeOf(report.facts.language)},
                {"pattern", patternNames.nameOf(report.facts.pattern)},
                {"safety_pattern", safetyPatternJson(report.facts.safetyPattern)},
                {"criteria", Json::object()},
                {"findings", Json::array()},
                {"rewrite", jsonList(report.rewrite)},
                {"remaining", Json::array()}};
    if (report.facts.language == Language::Other)
        answer["unchecked"] = {{"en", whyUnchecked(report.text).in(Language::English)},
                               {"ko", whyUnchecked(report.text).in(Language::Korean)}};
    for (const CriterionOutcome& judged : report.criteria) {
        const std::string id = judged.criterion->id.toStdString();
        answer["criteria"][id] = outcomeNames.nameOf(judged.outcome);
        if (givesReasons && judged.reason)
            answer["reasons"][id] = {{"en", judged.reason->in(Language::English)},
                                     {"ko", judged.reason->in(Language::Korean)}};
        if (givesReasons && judged.outcome == Outcome::NeedsJudgement)
            answer["questions"][id] = {{"en", judged.question(Language::English)},
                                       {"ko", judged.question(Language::Korean)}};
    }
    for (const Finding& finding : report.remaining)
        answer["remaining"].push_back(verdictJson(finding));
    for (const Finding& finding : report.findings)
        answer["findings"].push_back(verdictJson(finding));
    return dumped(answer) + '\n';
}

} // namespace shallot
