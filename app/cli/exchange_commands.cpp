#include "app/cli/call.h"
#include "core/exchange/carry_over.h"
#include "core/exchange/change_report.h"
#include "core/exchange/receiving.h"
#include "core/exchange/sending.h"
#include "core/pdf/change_pages.h"
#include "core/report/export_file.h"

namespace shallot::cli {

namespace {

Result<void> writeComparison(const Call& call, const Comparison& comparison)
{
    const QString path = call.value("output");
    if (hasSuffixAmong(path, {u"pdf"_s, u"xlsx"_s}))
        return writeChangeReport(comparison, path, call.language());
    const QByteArray output =
        (call.value("format") == u"json" ? changesAsJson : changesAsText)(comparison, call.language());
    if (!path.isEmpty())
        return writeExport(path, output);
    print(output);
    return {};
}

} // namespace

Exit compare(const Call& call)
{
    const QStringList formats{u"text"_s, u"json"_s};
    if (call.arguments().size() != 2)
        return call.wrongCall();
    if (!formats.contains(call.value("format", formats.first())))
        return call.wrongValue(u"--format"_s, call.value("format"), formats);
    const auto old = call.open({call.arguments().first()});
    const auto now = old.and_then([&](const auto&) { return call.open({call.arguments().last()}); });
    if (!now)
        return call.fail(now.error());
    Session& session = **now;
    // The requirements of a file that cannot be read would pass for removed, or for added.
    if (!(*old)->review()->errors().isEmpty() || !session.review()->errors().isEmpty())
        return Exit::Failure;
    auto comparison = std::make_unique<Comparison>((*old)->review(), session.review());
    Step step = carryOver(*comparison, call.has("carry-over") ? session.reviewer() : QString());
    const QString count = QString::number(step.decisions.size());
    if (call.has("carry-over") && !step.decisions.isEmpty()) {
        if (const auto applied = session.apply(step); !applied)
            return call.fail(applied.error());
        session.refresh();
        comparison = std::make_unique<Comparison>((*old)->review(), session.review());
    }
    if (const auto written = writeComparison(call, *comparison); !written)
        return call.fail(written.error());
    if (call.has("carry-over") || !step.decisions.isEmpty())
        call.note(
            say(call.has("carry-over") ? MessageId("compare.carried") : "compare.canCarry", call.language(), {count}));
    return Exit::Success;
}

Exit send(const Call& call)
{
    if (call.arguments().size() != 1 || !call.has("output"))
        return call.wrongCall();
    const auto opened = call.open(call.arguments());
    const auto filter = opened.and_then([&](const std::shared_ptr<Session>& session) {
        return ReviewFilter::parse(call.value("filter"), session->settings().config);
    });
    if (!filter)
        return call.fail(filter.error());
    Session& session = **opened;
    const Review& review = *session.review();
    auto sending = sendFindings(review, findingsToSend(ReportModel(review, *filter)), call.value("output"),
                                call.language(), session.reviewer());
    if (const auto done = sending.and_then([&](Sending& sent) { return session.apply(sent.step); }); !done)
        return call.fail(done.error());
    print(say("send.done", call.language(), {QString::number(sending->step.decisions.size()), call.value("output")}));
    if (sending->leftOut > 0)
        call.note(say("send.leftOut", call.language(), {QString::number(sending->leftOut)}));
    return review.errors().isEmpty() ? Exit::Success : Exit::Failure;
}

Exit receive(const Call& call)
{
    if (call.arguments().size() != 2)
        return call.wrongCall();
    const auto opened = call.open({call.arguments().first()});
    if (!opened)
        return call.fail(opened.error());
    Session& session = **opened;
    const auto receipt = readAnswers(*session.review(), call.arguments().last(), session.reviewer());
    if (!receipt)
        return call.fail(receipt.error());
    for (const ReceivedAnswer& answer : receipt->answers) {
        QStringList cells = answer.cells(call.language());
        cells.removeAll(QString());
        print(cells.join(u" · "));
    }
    print(receipt->summary(call.language()));
    Step step = receipt->step();
    const bool takes = !call.has("dry-run") && !step.decisions.isEmpty();
    if (const auto applied = takes ? session.apply(step) : Result<void>(); !applied)
        return call.fail(applied.error());
    print(say(takes ? MessageId("receive.taken") : "receive.notTaken", call.language()));
    return Exit::Success;
}

} // namespace shallot::cli
