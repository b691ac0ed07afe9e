#include "app/cli/call.h"
#include "core/assess/proposals.h"
#include "core/assess/remarks.h"
#include "core/assess/sign_off.h"
#include "core/assist/lookup.h"
#include "core/assist/suggestions.h"
#include "core/report/report_model.h"
#include "core/report/summary.h"

#include <QFileInfo>

namespace shallot::cli {

namespace {

// For the commands whose first argument is the project.
Exit withProject(const Call& call, qsizetype arguments, const std::function<Exit(Session&)>& work)
{
    if (call.arguments().size() != arguments)
        return call.wrongCall();
    const auto session = call.open({call.arguments().first()});
    return session ? work(**session) : call.fail(session.error());
}

QString historyLine(const Decision& decision, Language language)
{
    const RecordWording wording = wordingOf(decision);
    return QStringList{decision.time.left(19),
                       decision.reviewer,
                       verdictTitle(decision, language),
                       decision.itemId.isEmpty() ? decision.file : decision.itemId,
                       wording.topic,
                       wording.detail.simplified(),
                       decision.reason}
        .join(u'\t')
        .trimmed();
}

QString wordingOfProposal(const Decision& proposal)
{
    const auto [before, after] = proposedTexts(proposal);
    return (proposal.is<SuggestedRewrite>() ? before + u" → "_s + after : after).simplified();
}

Exit record(const Call& call, Session& session, Result<Step> step)
{
    if (const auto applied = step.and_then([&](Step& planned) { return session.apply(planned); }); !applied)
        return call.fail(applied.error());
    for (const Decision& decision : std::as_const(step->decisions))
        print(historyLine(decision, call.language()));
    return Exit::Success;
}

void printQuestion(const Call& call, const Review& review, const Inquiry& inquiry, const QString& place)
{
    const DecisionPtr answer = inquiry.isOpen() ? nullptr : inquiry.answer();
    const QString text = call.has("all") ? inquiry.parts.first().text(call.language()) : inquiry.text(call.language());
    print(QStringList{inquiry.id, place, inquiry.subject(), text,
                      answer ? decisionText(*answer, review.record().dissentOn(answer->subjectId), call.language())
                             : QString()}
              .join(u'\t')
              .trimmed());
}

void printQuestionsAt(const Call& call, const Review& review, const Station& station, const QSet<ItemRef>& wanted)
{
    const auto isWanted = [&](ItemRef ref) { return wanted.contains(ref); };
    if (call.has("all")) {
        const bool lists = station.reach == Reach::Project || isWanted(station.place);
        for (const Question& question : lists ? questionsOf(review, station.place) : QList<Question>())
            printQuestion(call, review, {question.id, Reach::Requirement, {question}},
                          question.item.isValid() ? review.project().item(question.item).id : u"-"_s);
        return;
    }
    for (const Inquiry& inquiry : inquiriesAt(review, station)) {
        QStringList ids;
        for (const ItemRef ref : inquiry.items())
            ids << review.project().item(ref).id;
        if (ids.isEmpty() || std::ranges::any_of(inquiry.items(), isWanted))
            printQuestion(call, review, inquiry, ids.isEmpty() ? u"-"_s : ids.join(u','));
    }
}

Result<Step> raisedFinding(const Call& call, Session& session, ItemRef item)
{
    const auto severity = severityNames.valueOf(call.value("severity", u"major"_s));
    const QString words = call.value("words").normalized(QString::NormalizationForm_C);
    const qsizetype at = session.review()->project().item(item).text().indexOf(words);
    if (!severity)
        return failure(
            Message{"config.badValue", {u"--severity"_s, call.value("severity"), u"blocker, major, minor, note"_s}});
    if (at < 0)
        return failure(Message{"assess.unknownWords", {words}});
    return raiseFinding(*session.review(), item,
                        {{at, at + words.size()}, *severity, call.value("reason"), call.value("text")},
                        session.reviewer());
}

} // namespace

Exit questions(const Call& call)
{
    return withProject(call, 1, [&](const Session& session) {
        const Review& review = *session.review();
        const auto filter = ReviewFilter::parse(call.value("filter"), review.settings().config);
        if (!filter)
            return call.fail(filter.error());
        const QList<ItemRef> items = ReportModel(review, *filter).items;
        const QSet<ItemRef> wanted(items.begin(), items.end());
        for (const Station& station : agendaOf(review))
            printQuestionsAt(call, review, station, wanted);
        call.note(Tally(review).text(call.language()));
        return Exit::Success;
    });
}

Exit answer(const Call& call)
{
    return withProject(call, 3, [&](Session& session) {
        const QStringList ids = call.arguments()[1].split(u',');
        const auto response = responseNames.valueOf(call.arguments()[2]);
        if (!response && call.arguments()[2] != u"reopen")
            return call.wrongValue(u"ANSWER"_s, call.arguments()[2], u"yes no na reopen"_s.split(u' '));
        return record(
            call, session, questionsNamed(*session.review(), ids, response).map([&](const QList<Question>& named) {
                return answersTo(*session.review(), named, response, call.value("reason"), session.reviewer());
            }));
    });
}

Exit sample(const Call& call)
{
    return withProject(call, 1, [&](Session& session) {
        const auto allFrom = asilNames.valueOf(call.value("all-from", u"C"_s).toUpper());
        if (!allFrom || *allFrom == Asil::QM)
            return call.wrongValue(u"--all-from"_s, call.value("all-from"), u"A B C D"_s.split(u' '));
        if (!call.has("share") && (call.has("seed") || call.has("all-from")))
            return call.wrongCall();
        if (call.has("share")) {
            const SamplingPlan plan{call.value("share").remove(u'%').toInt(), call.value("seed"), *allFrom};
            if (const auto kept = recordSamplingPlan(*session.review(), plan, call.value("reason"), session.reviewer())
                                      .and_then([&](Step step) { return session.apply(step); });
                !kept)
                return call.fail(kept.error());
            session.refresh();
        }
        const Sample drawn(*session.review());
        for (const ItemRef ref : requirementsOf(session.review()->project())) {
            if (drawn.contains(ref))
                print(session.review()->project().item(ref).id);
        }
        call.note(drawn.text(call.language()));
        return Exit::Success;
    });
}

Exit remark(const Call& call)
{
    return withProject(call, 3, [&](Session& session) {
        const Review& review = *session.review();
        const ItemRef item = itemNamed(review.project(), call.arguments()[1]);
        const QString kind = call.arguments()[2];
        if (!item.isValid())
            return call.fail({Message{"assess.unknownItem", {call.arguments()[1]}}});
        if (kind == u"comment")
            return record(call, session, commentOn(review, item, call.value("reason"), session.reviewer()));
        if (kind == u"derived")
            return record(call, session, justifyDerivation(review, item, call.value("reason"), session.reviewer()));
        if (kind == u"finding")
            return record(call, session, raisedFinding(call, session, item));
        const auto axis = axisNames.valueOf(kind);
        if (!axis)
            return call.wrongValue(u"KIND"_s, kind, u"comment finding derived atomicity feasibility …"_s.split(u' '));
        bool isNumber = false;
        const int score = call.value("score").toInt(&isNumber);
        return record(call, session,
                      overrideAxis(review, item, *axis,
                                   call.has("score") ? std::optional(isNumber ? score : -1) : std::nullopt,
                                   call.value("reason"), session.reviewer()));
    });
}

Exit proposals(const Call& call)
{
    return withProject(call, 1, [&](Session& session) {
        if (call.has("import")) {
            const auto count = importLogs(call.value("import"), session.settings().root);
            if (!count)
                return call.fail(count.error());
            call.note(say("assess.imported", call.language(), {QString::number(*count)}));
            session.reloadLog();
            session.refresh();
        }
        const QString chosen = call.value("apply", call.value("answer"));
        for (const DecisionPtr& proposal : pendingProposals(*session.review())) {
            if (chosen.isEmpty())
                print(QStringList{proposal->subjectId, historyLine(*proposal, call.language()),
                                  wordingOfProposal(*proposal),
                                  evidenceFor(*session.review(), *proposal, call.language()).join(u' ').simplified()}
                          .join(u'\t')
                          .trimmed());
            else if (proposal->subjectId == chosen && call.has("apply"))
                return record(call, session, adopt(session, *proposal));
            else if (proposal->subjectId == chosen)
                return record(call, session, replyTo(*proposal, call.value("reason"), session.reviewer()));
        }
        return chosen.isEmpty() ? Exit::Success : call.fail({Message{"assess.unknownProposal", {chosen}}});
    });
}

Exit history(const Call& call)
{
    return withProject(call, 1, [&](const Session& session) {
        for (const DecisionPtr& decision : session.review()->record().all())
            print(historyLine(*decision, call.language()));
        return Exit::Success;
    });
}

Exit verify(const Call& call)
{
    return withProject(call, 1, [&](const Session& session) {
        if (!QFileInfo::exists(call.arguments().first()))
            return Exit::Failure;
        const ChainCheck check = verifyRecord(*session.review());
        print(check.lines(call.language()).join(u'\n'));
        return check.holds() ? Exit::Success : Exit::Findings;
    });
}

Exit signOff(const Call& call)
{
    return withProject(call, 1, [&](Session& session) {
        const auto conclusion = conclusionNames.valueOf(call.value("verdict", u"passed"_s));
        if (!conclusion)
            return call.wrongValue(u"--verdict"_s, call.value("verdict"), u"passed conditional failed"_s.split(u' '));
        if (!call.has("check")) {
            if (const auto given = planSignOff(session, *conclusion, call.value("reason")).and_then([&](Step step) {
                    return session.apply(step);
                });
                !given)
                return call.fail(given.error());
            session.refresh();
        }
        const Review& review = *session.review();
        const QList<SignOff> all = signOffsOf(review);
        print(all.isEmpty() ? say("assess.noSignOff", call.language())
                            : all.first().lines(review, call.language()).join(u'\n'));
        const bool passes = review.errors().isEmpty() && !all.isEmpty() && all.first().holdsFor(review)
                            && all.first().signature().conclusion != Conclusion::Failed;
        return passes || !call.has("check") ? Exit::Success : Exit::Findings;
    });
}

} // namespace shallot::cli
