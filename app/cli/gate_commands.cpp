#include "app/cli/call.h"

#include "core/gate/gate_report.h"
#include "core/gate/stamp.h"
#include "core/report/document_writers.h"

namespace shallot::cli {

namespace {

QByteArray gateAsMarkdown(const Gate& gate, Language language)
{
    ReportDocument report = reportOf(gate, language);
    const doc::Block nextStep = report.takeLast();
    return markdownOf(report << checklistReportOf(gate, language) << nextStep).toUtf8();
}

Result<std::shared_ptr<Session>> openFeatures(const Call& call, const QStringList& paths)
{
    auto session = call.open(paths);
    if (session && featuresOf((*session)->review()->project()).isEmpty())
        return failure(Message{"gate.noFeatures"}, paths.join(u", "));
    return session;
}

} // namespace

Exit gate(const Call& call)
{
    const QString format = call.value("format", u"markdown"_s);
    if (call.arguments().isEmpty())
        return call.wrongCall();
    if (format != u"markdown" && format != u"json")
        return call.wrongValue(u"--format"_s, format, {u"markdown"_s, u"json"_s});
    const auto session = openFeatures(call, call.arguments());
    if (!session)
        return call.fail(session.error());
    const Review& review = *(*session)->review();
    const QList<qsizetype> documents = featuresOf(review.project());
    std::atomic<bool> approves = true;
    QByteArrayList reports(documents.size());
    parallelFor(documents.size(), [&, results = reports.data()](qsizetype i) {
        const Gate feature(review, documents[i]);
        if (!feature.approves() && !feature.verdict().isEmpty())
            approves = false;
        results[i] =
            format == u"json" ? gateAsJson(feature, call.language()) : gateAsMarkdown(feature, call.language());
    });
    print(format == u"json" ? "{\"features\": [\n" + reports.join(",\n") + "\n]}\n" : reports.join('\n'));
    if (!review.errors().isEmpty())
        return Exit::Failure;
    return approves ? Exit::Success : Exit::Findings;
}

Exit stamp(const Call& call)
{
    if (call.arguments().isEmpty())
        return call.wrongCall();
    const auto session = openFeatures(call, call.arguments());
    if (!session)
        return call.fail(session.error());
    const Review& review = *(*session)->review();
    bool allHold = true;
    for (const qsizetype document : featuresOf(review.project())) {
        const Gate feature(review, document);
        const auto written =
            call.has("check") ? Result<Stamp>() : writeStamp(feature, call.value("author"), (*session)->reviewer());
        const StampStatus status = stampStatusOf(feature);
        allHold = allHold && written && status.state == StampStatus::State::Valid;
        if (written)
            print(feature.document.file + u": "_s + status.text(call.language()));
        else
            call.fail(written.error());
    }
    if (!review.errors().isEmpty())
        return Exit::Failure;
    return allHold ? Exit::Success : Exit::Findings;
}

} // namespace shallot::cli
