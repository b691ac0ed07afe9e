#include "core/exchange/change_report.h"

#include "core/exchange/item_difference.h"
#include "core/report/document_writers.h"
#include "core/report/kind_json.h"
#include "core/report/summary.h"
#include "core/report/workbook_export.h"

#include <QFileInfo>

namespace shallot {

namespace {

QString deliveryName(const Project& project)
{
    const QString folder = QFileInfo(project.settings().root).fileName();
    return project.documents().size() == 1 ? folder + u'/' + project.document(0).file : folder;
}

QString wordsOrNothing(const Review& review, ItemRef item)
{
    return item.isValid() ? wordsToCompare(review.project().item(item)) : QString();
}

Json changeJson(const Comparison& comparison, const RequirementChange& change, Language language)
{
    Json json{{"change", changeKindNames.nameOf(change.kind)},
              {"old", change.old.isValid() ? itemJson(comparison.old(), change.old, language) : Json()},
              {"new", change.now.isValid() ? itemJson(comparison.now(), change.now, language) : Json()},
              {"words_changed", change.changesWords},
              {"moved", change.isMoved},
              {"attributes", Json::array()},
              {"impact", Json::array()}};
    for (const auto& [name, before, after] : change.attributes)
        json["attributes"].push_back(
            {{"name", name.isEmpty() ? u"title"_s : name}, {"old", textOrNull(before)}, {"new", textOrNull(after)}});
    for (const auto& [ref, depth] : comparison.impactOf(change)) {
        const Item& item = comparison.now().project().item(ref);
        json["impact"].push_back({{"id", item.id}, {"key", item.key}, {"depth", depth}});
    }
    return json;
}

} // namespace

QString changeTitle(ChangeKind kind, Language language)
{
    return sayName<changeKindNames>("compare.change.", kind, language);
}

QString requirementName(const Review& review, ItemRef item, Language language)
{
    if (!item.isValid())
        return {};
    const Item& named = review.project().item(item);
    const Document& document = review.project().document(item.document);
    if (named.hasOwnId)
        return named.id;
    return (review.project().documents().size() > 1 ? document.file + u", "_s : QString())
           + placeInWords(document, named, language);
}

QStringList attributeLines(const RequirementChange& change, Language language)
{
    const auto shown = [](const QString& value) { return value.isEmpty() ? u"—"_s : value.simplified(); };
    QStringList lines;
    for (const auto& [name, before, after] : change.attributes)
        lines << u"%1: %2 → %3"_s.arg(name.isEmpty() ? say("compare.titleField", language) : name, shown(before),
                                      shown(after));
    return lines;
}

QStringList impactNames(const Comparison& comparison, const RequirementChange& change, Language language)
{
    constexpr int mostArrows = 6;
    QStringList names;
    for (const auto& [item, depth] : comparison.impactOf(change))
        names << QString(std::min(depth, mostArrows), u'›') + u'\u00A0'
                     + requirementName(comparison.now(), item, language);
    return names;
}

QStringList summaryLines(const Comparison& comparison, Language language)
{
    QStringList counts;
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Removed, ChangeKind::Changed, ChangeKind::Moved})
        counts << QString::number(comparison.countOf(kind));
    QStringList fates;
    for (const Fate fate : {Fate::Fixed, Fate::Remains, Fate::New})
        fates << QString::number(std::ranges::count(comparison.findings(), fate, &FindingFate::fate));
    QStringList lines{say("compare.versions", language,
                          {deliveryName(comparison.old().project()), deliveryName(comparison.now().project())}),
                      say("compare.counts", language, counts << QString::number(comparison.unchangedCount()))};
    if (!comparison.renumbered().isEmpty())
        lines << say("compare.renumbered", language, {QString::number(comparison.renumbered().size())});
    lines << say("compare.findingCounts", language, fates);
    // Their requirements would otherwise pass for removed or added.
    for (const Error& error : comparison.old().errors() + comparison.now().errors())
        lines << error.in(language);
    return lines;
}

QStringList changeHeader(Language language)
{
    return say("compare.header", language).split(u',');
}

QString cellOf(const Comparison& comparison, const RequirementChange& change, ChangeColumn column, Language language)
{
    switch (column) {
    case ChangeColumn::Change:
        return changeTitle(change.kind, language);
    case ChangeColumn::Was:
        return requirementName(comparison.old(), change.old, language);
    case ChangeColumn::Before:
        return wordsOrNothing(comparison.old(), change.old);
    case ChangeColumn::After:
        return wordsOrNothing(comparison.now(), change.now);
    case ChangeColumn::Is:
        return requirementName(comparison.now(), change.now, language);
    case ChangeColumn::Attributes:
        return attributeLines(change, language).join(u'\n');
    case ChangeColumn::Impact:
        break;
    }
    return impactNames(comparison, change, language).join(u", ");
}

QStringList findingHeader(Language language)
{
    return say("compare.findingHeader", language).split(u',');
}

QStringList cellsOf(const Comparison& comparison, const FindingFate& fate, Language language)
{
    const Review& review = fate.now ? comparison.now() : comparison.old();
    const Finding& finding = fate.now ? *fate.now : *fate.old;
    // An old id may name another requirement by now.
    QString name =
        requirementName(comparison.now(), fate.now ? finding.where : comparison.successorOf(finding.where), language);
    if (name.isEmpty() && finding.where.isValid())
        name = changeTitle(ChangeKind::Removed, language) + u": "_s + requirementName(review, finding.where, language);
    return {sayName<fateNames>("fate.", fate.fate, language), name.isEmpty() ? review.locationOf(finding).file : name,
            severityTitle(finding.severity, language), finding.message(language).simplified(),
            fate.now ? stateTitle(finding, language) : QString()};
}

QByteArray changesAsText(const Comparison& comparison, Language language)
{
    using enum ChangeColumn;
    constexpr int detailLevel = 2;
    ReportDocument lines;
    for (const RequirementChange& change : comparison.changes()) {
        const auto cell = [&](ChangeColumn column) {
            return cellOf(comparison, change, column, language).simplified();
        };
        QStringList names{cell(Was), cell(Is)};
        names.removeAll(QString());
        names.removeDuplicates();
        QStringList details;
        if (change.kind == ChangeKind::Removed || change.changesWords)
            details << u"- "_s + cell(Before);
        if (change.kind == ChangeKind::Added || change.changesWords)
            details << u"+ "_s + cell(After);
        details += attributeLines(change, language);
        if (const QString impact = cell(Impact); !impact.isEmpty())
            details << say("compare.impact", language) + u": "_s + impact;
        lines << doc::item(cell(Change) + u": "_s + names.join(u" → ")) << doc::items(details, detailLevel);
    }
    const QString listed = plainTextOf(lines);
    return (listed + (listed.isEmpty() ? QString() : u"\n"_s)
            + plainTextOf(doc::items(summaryLines(comparison, language))))
        .toUtf8();
}

QByteArray changesAsJson(const Comparison& comparison, Language language)
{
    const auto change = [&](qsizetype i) { return changeJson(comparison, comparison.changes()[i], language); };
    const auto renumbering = [&](qsizetype i) {
        const auto [old, now] = comparison.renumbered()[i];
        return Json{{"old", comparison.old().project().item(old).id}, {"new", comparison.now().project().item(now).id}};
    };
    const QList<std::pair<ItemRef, ItemRef>> pairs = comparison.matches();
    const auto match = [&](qsizetype i) {
        return Json{{"old", comparison.old().project().item(pairs[i].first).key},
                    {"new", comparison.now().project().item(pairs[i].second).key}};
    };
    const auto finding = [&](qsizetype i) {
        const FindingFate& one = comparison.findings()[i];
        return Json{{"outcome", fateNames.nameOf(one.fate)},
                    {"old", one.old ? findingJson(comparison.old(), *one.old) : Json()},
                    {"new", one.now ? findingJson(comparison.now(), *one.now) : Json()}};
    };
    return R"({"schema": 1, "unchanged": )" + QByteArray::number(comparison.unchangedCount())
           + jsonArrayMember("changes", comparison.changes().size(), change)
           + jsonArrayMember("matches", pairs.size(), match)
           + jsonArrayMember("renumbered", comparison.renumbered().size(), renumbering)
           + jsonArrayMember("findings", comparison.findings().size(), finding) + "}\n";
}

Result<void> writeChangeWorkbook(const Comparison& comparison, const QString& path, Language language)
{
    NewSheet changes{say("compare.requirements", language), {changeHeader(language)}};
    for (const RequirementChange& change : comparison.changes()) {
        QStringList& row = changes.rows.emplace_back();
        for (int column = 0; column <= static_cast<int>(ChangeColumn::Impact); ++column)
            row << cellOf(comparison, change, static_cast<ChangeColumn>(column), language);
    }
    NewSheet findings{say("compare.findings", language), {findingHeader(language)}};
    for (const FindingFate& fate : comparison.findings())
        findings.rows << cellsOf(comparison, fate, language);
    const QStringList header = changeHeader(language);
    NewSheet ids{say("compare.newIds", language),
                 {{header[static_cast<int>(ChangeColumn::Was)], header[static_cast<int>(ChangeColumn::Is)]}}};
    for (const auto& [old, now] : comparison.renumbered())
        ids.rows.append({comparison.old().project().item(old).id, comparison.now().project().item(now).id});
    NewSheet summary{say("compare.title", language), {{say("compare.title", language)}}};
    for (const QString& line : summaryLines(comparison, language))
        summary.rows.append({line});
    QList<NewSheet> sheets{summary, changes, findings};
    if (ids.rows.size() > 1)
        sheets << ids;
    return writeWorkbook(path, sheets);
}

} // namespace shallot
