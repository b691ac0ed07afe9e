#include "app/cli/call.h"
#include "core/formats/format.h"
#include "core/pdf/pdf_report.h"
#include "core/report/export_file.h"
#include "core/report/reading_account.h"

namespace shallot::cli {

namespace {

Result<void> writeReports(const Call& call, const Review& review, ReportOptions options)
{
    const auto kept = coverOf(review.project());
    if (!kept)
        return failureOf(kept);
    options.cover = *kept;
    if (call.has("plan"))
        options.cover.texts.insert(CoverField::Plan, call.value("plan"));
    return reportModelOf(call, review).and_then([&](const ReportModel& model) {
        return (call.has("pdf") ? writePdfReport(model, call.value("pdf"), options) : Result<void>()).and_then([&] {
            return call.has("docx") ? writeWordReport(model, call.value("docx"), options) : Result<void>();
        });
    });
}

Result<void> setOnCover(Cover& cover, const QString& assignment)
{
    const QString name = assignment.section(u'=', 0, 0);
    const QString text = assignment.section(u'=', 1).trimmed();
    const auto field = coverFieldNames.valueOf(name);
    if (!assignment.contains(u'=') || (!field && name != u"logo")) {
        QStringList names;
        for (const char* known : coverFieldNames.names)
            names << QString::fromLatin1(known);
        return failure(Message{"config.badValue", {u"NAME=TEXT"_s, assignment, (names << u"logo"_s).join(u", ")}});
    }
    if (!field)
        return (text.isEmpty() ? QByteArray() : logoIn(text)).map([&](const QByteArray& png) { cover.logo = png; });
    cover.texts.insert(*field, text);
    return {};
}

} // namespace

Exit report(const Call& call)
{
    if (call.arguments().isEmpty() || (!call.has("pdf") && !call.has("docx")))
        return call.wrongCall();
    const QString paper = call.value("paper", u"a4"_s).toLower();
    if (paper != u"a4" && paper != u"letter")
        return call.wrongValue(u"--paper"_s, paper, {u"a4"_s, u"letter"_s});
    ReportOptions options{{call.language()}, {}, paper == u"letter", call.has("summary")};
    if (call.has("both"))
        options.languages << (call.language() == Language::Korean ? Language::English : Language::Korean);
    const auto session =
        mayExportTo(call.value("pdf")).and_then([&] { return mayExportTo(call.value("docx")); }).and_then([&] {
            return call.open(call.arguments());
        });
    if (!session)
        return call.fail(session.error());
    const Review& result = *(*session)->review();
    if (const auto written = writeReports(call, result, options); !written)
        return call.fail(written.error());
    for (const QString& notice : ReadingAccount(result.project()).notices(call.language()))
        call.note(notice);
    return result.errors().isEmpty() ? Exit::Success : Exit::Failure;
}

Exit cover(const Call& call)
{
    if (call.arguments().isEmpty())
        return call.wrongCall();
    const auto session = call.open({call.arguments().first()});
    if (!session)
        return call.fail(session.error());
    const Project& project = (*session)->review()->project();
    Result<Cover> kept = coverOf(project);
    for (const QString& assignment : call.arguments().mid(1))
        kept =
            kept.and_then([&](Cover changed) { return setOnCover(changed, assignment).map([&] { return changed; }); });
    if (const auto done = kept.and_then([&](const Cover& changed) {
            return call.arguments().size() > 1 ? rememberCover(project, changed) : Result<void>();
        });
        !done)
        return call.fail(done.error());
    for (std::size_t i = 0; i < coverFieldNames.names.size(); ++i) {
        const auto field = static_cast<CoverField>(i);
        const QString text = kept->texts.value(field);
        print(coverFieldNames.nameOf(field) + u'='
              + (text.isEmpty() ? usualCoverText(project, field, call.language()) : text));
    }
    return Exit::Success;
}

Exit matrix(const Call& call)
{
    static const QStringList suffixes{u"xlsx"_s, u"csv"_s, u"pdf"_s};
    const QString path = call.value("output");
    if (call.arguments().isEmpty() || path.isEmpty())
        return call.wrongCall();
    if (!hasSuffixAmong(path, suffixes))
        return call.wrongValue(u"--output"_s, path, suffixes);
    const auto session = call.open(call.arguments());
    if (!session)
        return call.fail(session.error());
    const Review& review = *(*session)->review();
    const auto rows = traceSideNamed(review, call.value("rows"));
    const auto columns = traceSideNamed(review, call.value("columns"));
    if (!rows || !columns)
        return call.fail(rows ? columns.error() : rows.error());
    const TraceMatrix traced(review, *rows, *columns);
    if (const auto written = writeTraceMatrix(review, traced, path, call.language()); !written)
        return call.fail(written.error());
    print(review.graph().isEmpty() ? say("uncovered.links", call.language()) : traced.summary(call.language()));
    return review.errors().isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace shallot::cli
