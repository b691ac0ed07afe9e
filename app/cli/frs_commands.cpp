#include "app/cli/call.h"
#include "core/kinds/frs/frs.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/report/export_file.h"

#include "core/frs/frs_state.h"
#include "core/frs/guided_review.h"
#include "core/gitlab/issues.h"
#include "core/pdf/pdf_report.h"
#include "core/report/frs_report.h"
#include "core/report/summary.h"
#include "core/report/unified_diff.h"

#include <QDir>

namespace shallot::cli {

namespace {

using Stage = GuidedReview::Stage;

// Asks on standard output, and reads from --answers or standard input. The end of either is "quit".
class Dialogue {
public:
    explicit Dialogue(const Call& call) : m_call(call), m_script(call.value("answers").split(u',', Qt::SkipEmptyParts))
    {
    }

    // The answer's place among the letters; nothing for "quit". An answer that is none of them is asked again.
    std::optional<qsizetype> choose(MessageId question, QStringView letters)
    {
        for (;;) {
            print(say(question, m_call.language()));
            const QString line = nextLine().value_or(u"q"_s).trimmed();
            m_rest = line.section(u' ', 1);
            const QString word = line.section(u' ', 0, 0).toLower();
            if (word == u"q" || word == u"quit")
                return std::nullopt;
            if (word.size() == 1 && letters.contains(word.front()))
                return letters.indexOf(word.front());
        }
    }

    // The rest of the last answer, after its letter.
    const QString& rest() const { return m_rest; }

    std::optional<QString> text()
    {
        print(say("cli.askText", m_call.language()));
        QStringList lines;
        while (const auto line = nextLine()) {
            if (line == u".")
                return lines.join(u'\n');
            lines << *line;
        }
        return std::nullopt;
    }

private:
    std::optional<QString> nextLine()
    {
        if (m_call.has("answers"))
            return m_script.isEmpty() ? std::nullopt : std::optional(m_script.takeFirst());
        return readAnswer();
    }

    const Call& m_call;
    QStringList m_script;
    QString m_rest;
};

QString describe(const Finding& finding, const Review& review, Language language)
{
    return u"%1 %2 %3: %4"_s.arg(severityTitle(finding.severity, language), finding.rule()->id,
                                 review.locationOf(finding).shown(), finding.message(language));
}

QString indented(MessageId label, QString text, Language language)
{
    return say(label, language) + u":\n    "_s + text.replace(u'\n', u"\n    "_s);
}

class Conversation {
public:
    Conversation(const Call& call, Dialogue& dialogue, GuidedReview& guided)
        : m_call(call), m_language(call.language()), m_dialogue(dialogue), m_guided(guided)
    {
    }

    Result<void> step()
    {
        switch (m_guided.stage()) {
        case Stage::Triage:
            print(u'\n' + frsNameOf(m_guided.current(), m_language) + u'\n'
                  + frsCountsOf(m_guided.current(), m_language));
            return ask("cli.askTriage", u"wabs",
                       [this](qsizetype choice) { return m_guided.triage(static_cast<Triage>(choice)); });
        case Stage::Finding:
            showFinding();
            return ask("cli.askFinding", u"ardel", [this](qsizetype choice) { return decide(choice); });
        case Stage::Capped:
            showOpenFindings();
            print(say("frs.capped", m_language));
            return ask("cli.askCapped", u"yn", [this](qsizetype choice) {
                m_guided.acceptCurrentState();
                return choice == 0 ? Result<void>() : m_guided.conclude(Approval::Reject);
            });
        default:
            return askForApproval();
        }
    }

private:
    Result<void> ask(MessageId question, QStringView letters, const std::function<Result<void>(qsizetype)>& act)
    {
        if (const auto choice = m_dialogue.choose(question, letters))
            return act(*choice);
        m_guided.stop();
        return {};
    }

    void showFinding() const
    {
        const Finding& finding = m_guided.finding();
        const QStringView current = m_guided.passage().of(m_guided.review().documentOf(finding)->source().text());
        print(u'\n' + m_guided.current().id + u" · "_s + m_guided.progress().in(m_language) + u'\n'
              + describe(finding, m_guided.review(), m_language));
        print(indented("frs.current", current.isEmpty() ? say("frs.missing", m_language) : current.toString(),
                       m_language));
        print(indented("frs.suggestion",
                       m_guided.suggestion().value_or(say("frs.noFix", m_language) + u' ' + finding.advice(m_language)),
                       m_language));
        if (const QString change = finding.meaningChange(m_language); !change.isEmpty())
            print(indented("fix.changesMeaning", change, m_language));
    }

    void showOpenFindings() const
    {
        for (const Finding* finding : m_guided.openFindings())
            print(u"  "_s + describe(*finding, m_guided.review(), m_language));
    }

    Result<void> decide(qsizetype choice)
    {
        constexpr std::array verdicts{Verdict::Accept, Verdict::Reject, Verdict::Defer, Verdict::Edit};
        if (choice == std::ssize(verdicts)) {
            m_guided.passOver();
            return {};
        }
        const auto text = verdicts.at(choice) == Verdict::Edit ? m_dialogue.text() : m_dialogue.rest();
        return text ? m_guided.decide(verdicts.at(choice), *text) : Result<void>();
    }

    Result<void> askForApproval()
    {
        print(u'\n' + frsNameOf(m_guided.current(), m_language) + u'\n'
              + unifiedDiff(m_guided.current().file, m_guided.originalText(), m_guided.draftText()));
        showOpenFindings();
        if (const auto bar = m_guided.barToApproval())
            print(bar->in(m_language));
        return ask("cli.askApproval", u"arsb", [this](qsizetype choice) -> Result<void> {
            if (choice > static_cast<qsizetype>(Approval::SkipSync)) {
                m_guided.revisit();
                return {};
            }
            const bool syncs = m_call.has("sync") && m_guided.current().issue > 0 && choice == 0;
            return m_guided.conclude(static_cast<Approval>(choice)).and_then([&] {
                return syncs ? sync() : Result<void>();
            });
        });
    }

    Result<void> sync()
    {
        return syncIssues(connectionFor(m_call), m_guided.root(), m_guided.run(),
                          m_guided.review().settings().config.frs.labels)
            .map([this](const FrsRun& run) { m_guided.adopt(run); });
    }

    const Call& m_call;
    Language m_language;
    Dialogue& m_dialogue;
    GuidedReview& m_guided;
};

// Nothing if the user has quit.
std::optional<FrsRun> agreedRun(const Call& call, Dialogue& dialogue, FrsRun run)
{
    if (!call.has("mode")) {
        const auto mode = dialogue.choose("cli.askMode", u"ria");
        if (!mode)
            return std::nullopt;
        run.mode = static_cast<OutputMode>(*mode);
    }
    if (run.count(Disposition::Pending) <= largeBatch || call.has("yes"))
        return run;
    print(say("frs.largeBatch", call.language(), {QString::number(run.count(Disposition::Pending))}));
    const auto choice = dialogue.choose("cli.askBatch", u"yb");
    if (choice == 1)
        run.results.removeIf([](const FrsResult& result) { return result.counts.front() == 0; });
    return choice ? std::optional(run) : std::nullopt;
}

void printFindings(const Review& review, const FrsRun& run, Language language)
{
    for (const FrsResult& result : run.results) {
        for (const Finding* finding : result.disposition == Disposition::Skipped
                                          ? findingsBySeverity(review, review.project().indexOfFile(result.file))
                                          : QList<const Finding*>()) {
            if (finding->stands() && (!run.contractOnly || isOfContract(*finding)))
                print(describe(*finding, review, language));
        }
    }
}

} // namespace

Exit frs(const Call& call)
{
    const auto mode = outputModeNames.valueOf(call.value("mode", u"interactive"_s));
    if (call.arguments().isEmpty())
        return call.wrongCall();
    if (!mode)
        return call.wrongValue(u"--mode"_s, call.value("mode"), {u"report"_s, u"interactive"_s, u"auto"_s});
    const auto session = mayExportTo(call.value("pdf")).and_then([&] { return call.open(call.arguments()); });
    if (!session)
        return call.fail(session.error());
    const ReviewPtr first = (*session)->review();
    QStringList files;
    for (const DocumentPtr& document : first->project().documents()) {
        const QString name =
            document->file
            + (frsOf(*document) ? u' ' + frsOf(*document)->id + u' ' + frsOf(*document)->title : QString());
        if (mayBeFrs(*document) && name.contains(call.value("only"), Qt::CaseInsensitive))
            files << document->file;
    }
    const auto planned = call.has("resume") ? FrsRun::read(first->settings().root)
                                            : frsRunOf(*first, files, *mode, call.has("contract-only"));
    if (!planned)
        return call.fail(planned.error());
    if (planned->count(Disposition::NotFrs) == planned->results.size()) {
        call.note(say("frs.noneFound", call.language()) + u' ' + say("cli.frsHint", call.language()));
        return Exit::Failure;
    }
    Dialogue dialogue(call);
    const auto run = call.has("resume") ? *planned : agreedRun(call, dialogue, *planned);
    if (!run)
        return Exit::Failure;
    GuidedReview guided(*session, *run);
    while (guided.stage() != Stage::Done) {
        if (const auto done = Conversation(call, dialogue, guided).step(); !done)
            call.fail(done.error());
    }
    if (run->mode == OutputMode::ReportOnly)
        printFindings(guided.review(), guided.run(), call.language());
    print(u'\n'
          + (noticesOf(guided.review(), call.language()) << frsReportOf(guided.run(), call.language())).join(u"\n\n"));
    if (const auto written = call.has("pdf")
                                 ? writePdfReport(guided.review(), call.value("pdf"),
                                                  {.languages = {call.language()},
                                                   .run = guided.run(),
                                                   .cover = coverOf(guided.review().project()).value_or(Cover())})
                                 : Result<void>();
        !written)
        return call.fail(written.error());
    const QList<FrsResult>& results = guided.run().results;
    if (guided.run().halt || !first->errors().isEmpty()
        || std::ranges::count(results, SyncState::Refused, &FrsResult::sync) > 0)
        return Exit::Failure;
    const auto hasBlocker = [](const FrsResult& r) {
        return r.blockersLeft > 0 || (r.disposition == Disposition::Pending && r.counts.front() > 0);
    };
    return std::ranges::any_of(results, hasBlocker) ? Exit::Findings : Exit::Success;
}

Exit frsTemplate(const Call& call)
{
    const auto profiles = call.has("profile") ? loadFrsProfiles(call.value("profile"), QDir::currentPath())
                                              : loadSettings(call.openOptions({})).map([](const Settings& settings) {
                                                    return frsInputsOf(settings).profiles;
                                                });
    if (!profiles)
        return call.fail(profiles.error());
    print(profiles->last()->skeleton(call.language()).toUtf8());
    return Exit::Success;
}

} // namespace shallot::cli
