#include "app/cli/call.h"
#include "core/assess/pair_answers.h"
#include "core/formats/legacy/legacy_format.h"
#include "core/kinds/scenario/feature.h"
#include "core/report/summary.h"
#include "core/report/unified_diff.h"
#include "core/review/decision_text.h"
#include "core/review/habit_answers.h"
#include "core/review/quieting.h"

#include <QDir>

namespace shallot::cli {

namespace {

constexpr int mostFixRounds = 8;

void printWarnings(const Call& call, const Review& review, const Request& request)
{
    if (const QString change = meaningChangeOf(review, request, call.language()); !change.isEmpty())
        call.note(change);
    bool isVersioned = false;
    for (const ChangeWarning& warning : warningsFor(review, request)) {
        call.note(warning.in(call.language()));
        isVersioned = isVersioned || !warning.version.isEmpty();
    }
    if (isVersioned && !call.has("bump-version"))
        call.note(say("cli.bumpHint", call.language()));
}

// One fix can uncover the next, so it goes round until nothing is left. Each document is its own step:
// one that cannot be written holds up no other.
class FixRun {
public:
    FixRun(const Call& call, Session& session) : m_call(call), m_session(session), m_writes(!call.has("diff")) {}

    Exit run()
    {
        const Buffers original = m_session.buffers();
        for (int round = 0; round < mostFixRounds && runRound(round == 0); ++round)
            m_session.refresh();
        const qsizetype skipped = listSkipped();
        qsizetype files = 0;
        for (const DocumentPtr& document : m_session.review()->project().documents()) {
            for (const Part& part : document->parts) {
                const SourceText before = original.text(part.path);
                const SourceText after = m_session.buffers().text(part.path);
                files += before == after ? 0 : 1;
                if (!m_writes)
                    print(unifiedDiff(document->file, before.characters(), after.characters()).toUtf8());
            }
        }
        const QStringList counts{QString::number(m_fixed), QString::number(files)};
        if (m_writes)
            print(say("cli.fixed", m_call.language(), counts));
        else
            m_call.note(say("cli.wouldFix", m_call.language(), counts));
        if (skipped > 0 && m_writes)
            print(say("cli.skippedCount", m_call.language(), {QString::number(skipped)}));
        return m_failed.isEmpty() && m_session.review()->errors().isEmpty() ? Exit::Success : Exit::Failure;
    }

private:
    Safety leastSafety() const { return m_call.has("unsafe") ? Safety::Review : Safety::Safe; }

    // Empty unless the finding has a fix of the class that was asked for, and it was left.
    QString reasonForSkipping(const Finding& finding) const
    {
        const Language language = m_call.language();
        const Fix* fix = finding.suggestion();
        if (finding.state != State::Open || !fix || fix->safety < leastSafety())
            return {};
        if (finding.refusal())
            return finding.refusal()->in(language);
        if (fix->changesMeaning())
            return say("cli.skippedMeaning", language, {finding.meaningChange(language)});
        if (finding.severity == Severity::Blocker)
            return say("cli.skippedBlocker", language);
        return m_refused.contains(finding.id()) ? m_refused.value(finding.id()).in(language) : QString();
    }

    qsizetype listSkipped() const
    {
        const Review& review = *m_session.review();
        qsizetype count = 0;
        for (const Finding& finding : review.findings()) {
            const QString reason = reasonForSkipping(finding);
            if (reason.isEmpty())
                continue;
            const Item* item = review.itemOf(finding);
            const QString what = finding.rule()->id + (item ? u' ' + item->id : QString());
            m_call.note(say("cli.skipped", m_call.language(),
                            {review.locationOf(finding).shown(), what, finding.id(), reason}));
            ++count;
        }
        return count;
    }

    bool runRound(bool isFirst)
    {
        const ReviewPtr review = m_session.review();
        QMap<qsizetype, QStringList> byDocument;
        for (const Finding& finding : review->findings()) {
            if (finding.isFixableInBulk(leastSafety()) && !m_failed.contains(finding.where.document)
                && !m_refused.contains(finding.id()))
                byDocument[finding.where.document].append(finding.id());
        }
        IdMint newIds(review->project());
        for (auto ids = byDocument.cbegin(); ids != byDocument.cend(); ++ids) {
            const Request request{.findingIds = ids.value(), .bumpsVersion = isFirst && m_call.has("bump-version")};
            if (m_writes && isFirst)
                printWarnings(m_call, *review, request);
            if (const auto done =
                    m_session.plan(request, newIds).and_then([this](Step step) { return carryOut(step); });
                !done) {
                m_call.fail(done.error());
                m_failed.insert(ids.key());
            }
        }
        return !byDocument.isEmpty();
    }

    Result<void> carryOut(Step& step)
    {
        for (const SkippedFix& skipped : std::as_const(step.skipped))
            m_refused.insert(skipped.findingId, skipped.cause.cause);
        if (m_writes)
            return m_session.apply(step).map([&] { m_fixed += step.decisions.size(); });
        for (const auto& [path, splice] : std::as_const(step.changes)) {
            const SourceText text = m_session.buffers().text(path);
            m_session.buffers().setText(path, text.spliced(splice).value_or(text));
        }
        m_fixed += step.decisions.size();
        return {};
    }

    const Call& m_call;
    Session& m_session;
    bool m_writes;
    qsizetype m_fixed = 0;
    QSet<qsizetype> m_failed;
    QHash<QString, Message> m_refused; // by finding id
};

Exit answerHabit(const Call& call, Session& session, const QString& id, bool keeps)
{
    const ReviewPtr review = session.review();
    const Finding* habit = review->find(id);
    if (!habit || !asksAboutHabit(*habit))
        return call.fail({Message{habit ? MessageId("decide.noHabit") : "decide.unknownFinding", {id}}});
    if (keeps) {
        if (const auto saved = session.configure({entryKeeping(*review, *habit)}); !saved)
            return call.fail(saved.error());
        print(say("cli.kept", call.language(), {id}));
        return Exit::Success;
    }
    Request request = conversionOf(*review, *habit);
    request.bumpsVersion = call.has("bump-version");
    if (request.findingIds.isEmpty())
        return call.fail({Message{"decide.nothingToConvert"}});
    auto step = session.plan(request);
    if (!step)
        return call.fail(step.error());
    printWarnings(call, *review, request);
    if (const auto applied = session.apply(*step); !applied)
        return call.fail(applied.error());
    const auto cases = std::count_if(review->findings().begin(), review->findings().end(),
                                     [&](const Finding& finding) { return finding.convention == id; });
    print(say("cli.converted", call.language(), {QString::number(step->decisions.size()), QString::number(cases)}));
    return Exit::Success;
}

Exit decidePair(const Call& call, PairVerdict verdict)
{
    const auto opened = call.open({call.arguments().first()});
    auto step = opened.and_then([&](const std::shared_ptr<Session>& session) {
        return answerPair(*session, call.arguments()[1], verdict, call.value("reason"), call.language());
    });
    if (const auto applied = step.and_then([&](Step& planned) { return (*opened)->apply(planned); }); !applied)
        return call.fail(applied.error());
    print(decisionText(step->decisions.last(), {}, call.language()));
    return Exit::Success;
}

void offerQuieting(const Call& call, const Review& review, const QString& findingId)
{
    const Finding* finding = review.find(findingId);
    if (const auto quieting = finding ? quietingFor(review, *finding) : std::nullopt) {
        const ConfigEntry& entry = quieting->choices.first().entry;
        call.note(
            quieting->reason.in(call.language()) + u' '
            + say("quiet.inYaml", call.language(), {u"%1: {%2: %3}"_s.arg(entry.section, entry.key, entry.value)}));
    }
}

} // namespace

Exit fix(const Call& call)
{
    if (call.arguments().isEmpty())
        return call.wrongCall();
    const auto session = call.open(call.arguments());
    return session ? FixRun(call, **session).run() : call.fail(session.error());
}

Exit decide(const Call& call)
{
    const QStringList arguments = call.arguments();
    if (arguments.size() != 3)
        return call.wrongCall();
    if (const auto answer = pairVerdictNames.valueOf(arguments[2]))
        return decidePair(call, *answer);
    const bool answersHabit = arguments[2] == u"convert" || arguments[2] == u"keep";
    const auto verdict = answersHabit ? Verdict::Accept : verdictNames.valueOf(arguments[2]);
    if (!verdict)
        return call.wrongValue(
            u"DECISION"_s, arguments[2],
            u"accept reject defer rewrite reopen confirm verify close convert keep duplicate contradiction fine"_s
                .split(u' '));
    Request request{.findingIds = {arguments[1]},
                    .verdict = *verdict,
                    .reason = call.value("reason"),
                    .bumpsVersion = call.has("bump-version")};
    if (call.has("text") && (answersHabit || !changesText(*verdict)))
        return call.wrongCall(say("cli.foreignOption", call.language(), {u"text"_s}));
    if (call.has("text")) {
        request.verdict = Verdict::Edit;
        request.statement = call.value("text");
    }

    const auto opened = call.open({arguments[0]});
    if (!opened)
        return call.fail(opened.error());
    Session& session = **opened;
    if (const Finding* finding = session.review()->find(arguments[1]);
        answersHabit || (finding && request.verdict == Verdict::Accept && asksAboutHabit(*finding)))
        return answerHabit(call, session, arguments[1], arguments[2] == u"keep");
    if (const Finding* finding = session.review()->find(arguments[1]);
        request.statement && finding && finding->where.isValid()
        && session.review()->documentOf(*finding)->kind->holdsScenarios)
        request.source = withScenario(session.review()->documentOf(*finding)->source().text(),
                                      session.review()->itemOf(*finding)->source,
                                      std::exchange(request.statement, {}).value_or(QString()));
    // A rewrite settles every finding of the requirement.
    if (const Finding* finding = session.review()->find(arguments[1]);
        finding && finding->where.isValid() && request.verdict == Verdict::Rewrite)
        request.findingIds = session.review()->openIdsOf(finding->where);
    if (request.verdict == Verdict::Accept)
        request.findingIds = session.review()->withSameRenaming(request.findingIds);
    auto step = session.plan(request);
    if (!step)
        return call.fail(step.error());
    printWarnings(call, *session.review(), request);
    if (const auto applied = session.apply(*step); !applied)
        return call.fail(applied.error());
    session.refresh();
    for (const Decision& decision : std::as_const(step->decisions)) {
        const Finding* finding = session.review()->find(decision.findingId());
        print(u"%1 %2 %3: %4"_s.arg(
            decision.findingId(), wordingOf(decision).topic, decision.itemId,
            (finding ? stateTitle(*finding, call.language()) : stateTitle(State::Open, call.language()))));
    }
    offerQuieting(call, *session.review(), arguments[1]);
    return Exit::Success;
}

Exit convert(const Call& call)
{
    if (call.arguments().isEmpty())
        return call.wrongCall();
    Exit status = Exit::Success;
    for (const QString& path : call.arguments()) {
        if (const auto saved = saveInNewFormat(path))
            print(*saved);
        else
            status = call.fail(saved.error());
    }
    return status;
}

} // namespace shallot::cli
