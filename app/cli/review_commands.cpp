#include "app/cli/call.h"
#include "core/base/files.h"
#include "core/pdf/pdf_report.h"
#include "core/report/renderers.h"

namespace shallot::cli {

Exit review(const Call& call)
{
    static const QMap<QString, QByteArray (*)(const Review&, Language)> renderers{
        {u"text"_s, renderText}, {u"json"_s, renderJson}, {u"sarif"_s, renderSarif}, {u"markdown"_s, renderMarkdown}};
    static const QStringList thresholds{u"blocker"_s, u"major"_s, u"minor"_s, u"never"_s};
    const QString format = call.value("format", u"text"_s);
    const QString threshold = call.value("fail-on", u"blocker"_s);
    if (call.arguments().isEmpty())
        return call.wrongCall();
    if (!renderers.contains(format))
        return call.wrongValue(u"--format"_s, format, renderers.keys());
    if (!thresholds.contains(threshold))
        return call.wrongValue(u"--fail-on"_s, threshold, thresholds);

    const auto session = call.open(call.arguments());
    if (!session)
        return call.fail(session.error());
    const Review& result = *(*session)->review();
    const QByteArray output = renderers[format](result, call.language());
    if (!call.has("output"))
        print(output);
    else if (const auto written = writeFile(call.value("output"), output); !written)
        return call.fail(written.error());

    if (!result.errors().isEmpty())
        return Exit::Failure;
    const auto failsAt = severityNames.valueOf(threshold);
    const auto fails = [&](const Finding& finding) {
        return failsAt && finding.state == State::Open && finding.severity <= *failsAt;
    };
    return std::ranges::any_of(result.findings(), fails) ? Exit::Findings : Exit::Success;
}

Exit report(const Call& call)
{
    if (call.arguments().isEmpty() || !call.has("pdf"))
        return call.wrongCall();
    const auto session = call.open(call.arguments());
    if (!session)
        return call.fail(session.error());
    const Review& result = *(*session)->review();
    if (const auto written = writePdfReport(result, call.value("pdf"), call.language()); !written)
        return call.fail(written.error());
    return result.errors().isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace shallot::cli
