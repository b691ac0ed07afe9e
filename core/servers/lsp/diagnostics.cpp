#include "core/formats/format.h"
#include "core/report/reading_account.h"
#include "core/report/summary.h"
#include "core/servers/lsp/edited_file.h"

namespace shallot::lsp {

namespace {

// Error, warning, information and hint, in the order of ours.
int levelOf(Severity severity)
{
    return static_cast<int>(severity) + 1;
}

Json lineRange(int line)
{
    const int first = std::max(line - 1, 0);
    return {{"start", {{"line", first}, {"character", 0}}}, {"end", {{"line", first + 1}, {"character", 0}}}};
}

Json relatedPlacesOf(const EditedFile& file, const Finding& finding)
{
    constexpr qsizetype mostPlaces = 10;
    Json places = Json::array();
    for (const Span span : file.spansOf(finding).mid(1, mostPlaces))
        places.push_back({{"location", {{"uri", file.open.uri}, {"range", file.positions.rangeOf(span)}}},
                          {"message", finding.excerpt()}});
    for (const ItemRef ref : finding.related().mid(0, mostPlaces)) {
        const Document& document = file.review().project().document(ref.document);
        const Item& item = document.items[ref.item];
        if (!document.format->isRendered())
            places.push_back(
                {{"location", {{"uri", file.uriOf(document.parts[item.part].path)}, {"range", lineRange(item.line)}}},
                 {"message", item.id + u": "_s + shortened(item.text(), 120)}});
    }
    return places;
}

} // namespace

Json diagnosticOf(const EditedFile& file, const Finding& finding)
{
    const Language language = file.client.language;
    QString message = finding.message(language);
    if (finding.state != State::Open || finding.stage != Stage::Open)
        message += u" (%1)"_s.arg(stateTitle(finding, language));
    Json diagnostic{{"range", file.positions.rangeOf(file.spansOf(finding).first())},
                    {"severity", levelOf(finding.state == State::Deferred ? Severity::Note : finding.severity)},
                    {"code", finding.rule()->id},
                    {"source", "shallot"},
                    {"message", message},
                    {"data", {{"finding", finding.id()}}}};
    if (Json related = relatedPlacesOf(file, finding); !related.empty())
        diagnostic["relatedInformation"] = std::move(related);
    return diagnostic;
}

Json diagnosticOf(const Error& error, Language language, bool isWarning)
{
    return {{"range", lineRange(error.line)},
            {"severity", levelOf(isWarning ? Severity::Major : Severity::Blocker)},
            {"source", "shallot"},
            {"message", error.cause.in(language)}};
}

Json diagnosticsOf(const EditedFile& file)
{
    const Document& document = file.document();
    const Language language = file.client.language;
    Json all = Json::array();
    if (document.error)
        all.push_back(diagnosticOf(*document.error, language));
    for (const Error& warning : document.warnings)
        all.push_back(diagnosticOf(warning, language, true));
    for (const Finding* finding : file.shownFindings())
        all.push_back(diagnosticOf(file, *finding));
    // No underline must never be taken for a pass where nothing was read.
    for (const Unread& unread : document.unread) {
        if (unread.part == 0 && isLost(unread, file.review().project()))
            all.push_back({{"range", file.positions.rangeOf(unread.source)},
                           {"severity", levelOf(Severity::Minor)},
                           {"code", "unread"},
                           {"source", "shallot"},
                           {"message", unreadTitle(unread, language)}});
    }
    return all;
}

} // namespace shallot::lsp
