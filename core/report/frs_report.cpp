#include "core/report/frs_report.h"

#include "core/report/document_writers.h"
#include "core/report/summary.h"

#include <numeric>

namespace shallot {

namespace {

QString syncLineOf(const FrsResult& result, Language language)
{
    const QString state = sayName<syncStateNames>("frs.sync.", result.sync, language, {QString::number(result.issue)});
    return (state + u' ' + result.syncNote.in(language)).trimmed();
}

QStringList linesFor(const FrsResult& result, Language language)
{
    if (result.disposition == Disposition::NotFrs)
        return {say("frs.notRecognised", language)};
    QString disposition = sayName<dispositionNames>("frs.disposition.", result.disposition, language);
    if (result.disposition == Disposition::Approved || result.disposition == Disposition::ApprovedNoSync)
        disposition +=
            u" — "_s
            + say("frs.applied", language,
                  {QString::number(result.fixes), QString::number(result.deferred), QString::number(result.rejected)});
    QStringList lines{frsCountsOf(result, language), say("frs.dispositionLine", language, {disposition})};
    if (result.sync != SyncState::None)
        lines << syncLineOf(result, language);
    else if (!result.output.isEmpty())
        lines << say("frs.written", language, {result.output});
    return lines;
}

QString lineOfFinding(const FindingOutcome& finding, Language language)
{
    return u"%1 %2, %3 — %4%5"_s.arg(severityTitle(finding.severity, language), finding.rule,
                                     finding.message.in(language),
                                     sayName<frsOutcomeNames>("frs.outcome.", finding.outcome, language),
                                     finding.reason.isEmpty() ? QString() : u": "_s + finding.reason);
}

ReportDocument waiversOf(const FrsRun& run, Language language)
{
    QStringList lines;
    for (const FrsResult& result : run.results) {
        for (const FindingOutcome& finding : result.findings) {
            if (finding.outcome == FrsOutcome::Waived)
                lines << result.id + u"  "_s + lineOfFinding(finding, language);
        }
    }
    return lines.isEmpty() ? ReportDocument() : doc::paragraphs({say("frs.waivers", language)}) + doc::items(lines, 1);
}

ReportDocument totalsOf(const FrsRun& run, Language language)
{
    const auto total = [&](auto amountOf) {
        return QString::number(
            std::accumulate(run.results.begin(), run.results.end(), 0,
                            [&](int sum, const FrsResult& r) { return sum + int{std::invoke(amountOf, r)}; }));
    };
    const auto with = [&](Disposition disposition) { return QString::number(run.count(disposition)); };
    const auto isEmitted = [](const FrsResult& r) {
        return r.disposition == Disposition::ApprovedNoSync || (r.disposition == Disposition::Approved && r.issue == 0);
    };
    const QString waiting =
        total([](const FrsResult& r) { return r.sync == SyncState::Queued || r.sync == SyncState::Refused; });
    QStringList lines =
        say("frs.totals", language,
            {with(Disposition::Clean), total([](const FrsResult& r) { return r.sync == SyncState::Synced; }),
             total(isEmitted), with(Disposition::FixesRejected), with(Disposition::Skipped), with(Disposition::NotFrs)})
            .split(u'\n');
    // An earlier release kept no outcomes, and a sitting may find questions that were there before.
    const auto questionsOf = [](const FrsResult& r) {
        return std::min(r.deferred, static_cast<int>(std::ranges::count(r.findings, FrsOutcome::Question,
                                                                        &FindingOutcome::outcome)));
    };
    if (waiting != u"0")
        lines << say("frs.totalWaiting", language, {waiting});
    return doc::paragraphs({say("frs.totalsTitle", language)}) + doc::items(lines, 1)
           + doc::paragraphs({say("frs.remaining", language,
                                  {total(&FrsResult::deferred), total(&FrsResult::blockersLeft), total(questionsOf)})});
}

ReportDocument resumeBlockOf(const FrsRun& run, const Halt& halt, Language language)
{
    QStringList all;
    QStringList queued;
    QString point = halt.file;
    for (const FrsResult& result : run.results) {
        const QString state = sayName<dispositionNames>("frs.disposition.", result.disposition, language);
        point = result.file == halt.file ? result.id : point;
        all << u"  %1  %2"_s.arg(frsNameOf(result, language), result.sync == SyncState::None
                                                                  ? state
                                                                  : state + u" — "_s + syncLineOf(result, language));
        if (result.sync == SyncState::Queued)
            queued << u"  "_s + result.id;
    }
    const QString state =
        say("frs.halt", language,
            {halt.cause.in(language), point, halt.project, all.join(u'\n'), queued.join(u'\n'), halt.call});
    return {doc::heading(3, say("frs.haltHeading", language)), {doc::Block::Kind::Listing, {state}}};
}

} // namespace

QString frsNameOf(const FrsResult& result, Language language)
{
    QString source = result.isPaste ? say("frs.paste", language) : result.file;
    if (result.issue > 0)
        source = say("frs.issue", language, {QString::number(result.issue)});
    return result.id + (result.title.isEmpty() ? QString() : u"  "_s + result.title) + u"  ("_s + source + u')';
}

QString frsCountsOf(const FrsResult& result, Language language)
{
    return say(
        "frs.counts", language,
        {QString::number(result.counts[0]), QString::number(result.counts[1]), QString::number(result.counts[2])});
}

ReportDocument frsDocumentOf(const FrsRun& run, Language language)
{
    const auto those = [&](auto holds) { return QString::number(std::ranges::count_if(run.results, holds)); };
    const qsizetype pending = run.count(Disposition::Pending);
    const QString scope = say("frs.reportScope", language,
                              {QString::number(run.results.size() - pending - run.count(Disposition::NotFrs)),
                               those([](const FrsResult& r) { return r.issue > 0; }),
                               those([](const FrsResult& r) { return r.issue == 0 && !r.isPaste; }),
                               those([](const FrsResult& r) { return r.isPaste; }),
                               sayName<outputModeNames>("frs.mode.", run.mode, language)});
    ReportDocument report{doc::heading(2, say("frs.reportHeading", language)), doc::paragraph(scope),
                          doc::paragraph(say("frs.reportResults", language))};
    QStringList synced;
    ReportDocument corrections;
    for (const FrsResult& result : run.results) {
        if (result.disposition != Disposition::Pending)
            report << doc::item(frsNameOf(result, language), 1) << doc::items(linesFor(result, language), 2);
        for (const FindingOutcome& finding :
             result.disposition == Disposition::Pending ? QList<FindingOutcome>() : result.findings)
            report << doc::item(lineOfFinding(finding, language), 3);
        if (result.sync == SyncState::Synced)
            synced << u"%1 (#%2)"_s.arg(result.id, QString::number(result.issue));
        if (!result.correction.isEmpty())
            corrections.append(
                {doc::Block::Kind::Listing, {say("frs.correction", language, {result.id}), result.correction}});
    }
    if (pending > 0)
        report << doc::paragraph(
            say("frs.stopped", language,
                {QString::number(pending), synced.isEmpty() ? say("frs.nothing", language) : synced.join(u", ")}));
    report << waiversOf(run, language) << totalsOf(run, language) << corrections;
    return run.halt ? report + resumeBlockOf(run, *run.halt, language) : report;
}

QString frsReportOf(const FrsRun& run, Language language)
{
    return plainTextOf(frsDocumentOf(run, language)).chopped(1);
}

} // namespace shallot
