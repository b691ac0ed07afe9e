#include "app/cli/call.h"
#include "core/report/export_file.h"
#include "core/report/reading_account.h"
#include "core/report/renderers.h"

namespace shallot::cli {

Result<ReportModel> reportModelOf(const Call& call, const Review& review)
{
    return ReviewFilter::parse(call.value("filter"), review.settings().config)
        .and_then([&](const ReviewFilter& filter) -> Result<ReportModel> {
            if (!call.has("since"))
                return ReportModel(review, filter);
            return ReviewBaseline::named(review, call.value("since")).map([&](const ReviewBaseline& baseline) {
                return ReportModel(review, filter, Changes(review, baseline));
            });
        });
}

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

} // namespace shallot::cli
