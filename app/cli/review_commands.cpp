#include "app/cli/call.h"
#include "core/pdf/pdf_report.h"
#include "core/report/export_file.h"
#include "core/report/reading_account.h"
#include "core/report/renderers.h"

namespace shallot::cli {

namespace {

Result<ReportModel> reportModelOf(const Call& call, const Review& review)
{
    return ReviewFilter::parse(call.value("filter")).and_then([&](const ReviewFilter& filter) -> Result<ReportModel> {
        if (!call.has("since"))
            return ReportModel(review, filter);
        return ReviewBaseline::named(review, call.value("since")).map([&](const ReviewBaseline& baseline) {
            return ReportModel(review, filter, Changes(review, baseline));
        });
    });
}

} // namespace

Exit review(const Call& call)
{
    static const QStringList thresholds{u"blocker"_s, u"major"_s, u"minor"_s, u"never"_s};
    const QString format = call.value("format", u"text"_s);
    const QString threshold = call.value("fail-on", u"blocker"_s);
    if (call.arguments().isEmpty())
        return call.wrongCall();
    if (!renderers().contains(format))
        return call.wrongValue(u"--format"_s, format, renderers().keys());
    if (!thresholds.contains(threshold))
        return call.wrongValue(u"--fail-on"_s, threshold, thresholds);

    const auto session = call.open(call.arguments());
    if (!session)
        return call.fail(session.error());
    const Review& result = *(*session)->review();
    const auto model = reportModelOf(call, result);
    if (!model)
        return call.fail(model.error());
    const QByteArray output = renderers()[format](*model, call.language());
    if (!call.has("output"))
        print(output);
    else if (const auto written = writeExport(call.value("output"), output); !written)
        return call.fail(written.error());

    if (!result.errors().isEmpty())
        return Exit::Failure;
    const auto failsAt = severityNames.valueOf(threshold);
    const ReadingAccount account(result.project());
    // These formats have no place for what was not read.
    if (format != u"text" && format != u"json" && format != u"markdown") {
        for (const QString& notice : account.notices(call.language()))
            call.note(notice);
    }
    if (call.has("fail-on-unread") && (account.whyNothing || account.leavesOut()))
        return Exit::Findings;
    const auto fails = [&](const Finding* finding) {
        return failsAt && finding->state == State::Open && finding->severity <= *failsAt;
    };
    return std::ranges::any_of(model->findings, fails) ? Exit::Findings : Exit::Success;
}

Exit report(const Call& call)
{
    if (call.arguments().isEmpty() || !call.has("pdf"))
        return call.wrongCall();
    const QString paper = call.value("paper", u"a4"_s).toLower();
    if (paper != u"a4" && paper != u"letter")
        return call.wrongValue(u"--paper"_s, paper, {u"a4"_s, u"letter"_s});
    PdfOptions options{{call.language()}, {}, paper == u"letter", call.has("summary"), call.value("plan")};
    if (call.has("both"))
        options.languages << (call.language() == Language::Korean ? Language::English : Language::Korean);
    const auto session = mayExportTo(call.value("pdf")).and_then([&] { return call.open(call.arguments()); });
    if (!session)
        return call.fail(session.error());
    const Review& result = *(*session)->review();
    if (const auto written = reportModelOf(call, result).and_then([&](const ReportModel& model) {
            return writePdfReport(model, call.value("pdf"), options);
        });
        !written)
        return call.fail(written.error());
    for (const QString& notice : ReadingAccount(result.project()).notices(call.language()))
        call.note(notice);
    return result.errors().isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace shallot::cli
