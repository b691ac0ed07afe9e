#include "views/decision_flow.h"

#include "core/assess/pair_answers.h"
#include "core/report/summary.h"
#include "core/review/habit_answers.h"
#include "core/review/hunks.h"
#include "models/interface_language.h"
#include "views/panes/proposed_pane.h"
#include "views/rewrites_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace shallot {

namespace {

ActionId actionFor(Verdict verdict)
{
    using enum ActionId;
    static constexpr std::array byVerdict{Accept, Edit,    AcceptRewrite, Defer,       Reject,
                                          Reopen, Confirm, Verify,        CloseFinding};
    return byVerdict.at(static_cast<std::size_t>(verdict));
}

} // namespace

DecisionFlow::DecisionFlow(Workspace& workspace, Selection& selection, FindingsModel& findings, const Actions& actions,
                           Banners& banners, ProposedPane& proposed)
    : m_workspace(workspace), m_selection(selection), m_findings(findings), m_actions(actions), m_banners(banners),
      m_proposed(proposed), m_questions(workspace, banners)
{
    using enum ActionId;
    connect(&m_questions, &SettingQuestions::answered, this,
            [this] { when(Freshness::Edits, [this] { goToNeighbour(Direction::Forward, Among::OpenFindings); }); });
    const auto chooseRewritesSoon = [this](const QString& id) {
        when(Freshness::WholeProject, [this, id] { chooseRewrites(id); });
    };
    connect(&m_questions, &SettingQuestions::conversionChosen, this, chooseRewritesSoon);
    actions.on(Next, this, [this] { goToNeighbour(Direction::Forward, Among::OpenFindings); });
    actions.on(Previous, this, [this] { goToNeighbour(Direction::Back, Among::OpenFindings); });
    actions.on(NextOfAll, this, [this] { goToNeighbour(Direction::Forward, Among::AllFindings); });
    actions.on(PreviousOfAll, this, [this] { goToNeighbour(Direction::Back, Among::AllFindings); });
    actions.on(Accept, this, [this] { accept(m_actions[ShowRewrite]->isChecked()); });
    actions.on(AcceptRewrite, this, [this] { accept(true); });
    actions.on(AcceptSafe, this, [this] { when(Freshness::WholeProject, [this] { acceptSafeFixes(); }); });
    actions.on(Edit, this, [this] {
        when(m_workspace.isUpToDate() ? Freshness::Any : Freshness::Edits, [this] { m_proposed.startEditing(); });
    });
    actions.on(Split, this, [this] { when(Freshness::Edits, [this] { m_proposed.startFrom(Draft::From::Split); }); });
    actions.on(Defer, this, [this] { askForReason(Verdict::Defer); });
    actions.on(Reject, this, [this] { askForReason(Verdict::Reject); });
    actions.on(Confirm, this, [this] { moveAlong(Verdict::Confirm); });
    actions.on(Verify, this, [this] { moveAlong(Verdict::Verify); });
    actions.on(CloseFinding, this, [this] { moveAlong(Verdict::Close); });
    actions.on(MarkDuplicate, this, [this] { answerAboutPair(PairVerdict::Duplicate); });
    actions.on(MarkContradiction, this, [this] { answerAboutPair(PairVerdict::Contradiction); });
    actions.on(MarkFine, this, [this] { answerAboutPair(PairVerdict::Fine); });
    actions.on(Reopen, this, [this] { decide({m_selection.findingIds(), Verdict::Reopen}); });
    actions.on(ApplyRewrites, this,
               [this, chooseRewritesSoon] { chooseRewritesSoon(m_selection.findingIds().value(0)); });
    actions.on(AllowTerm, this, &DecisionFlow::allowTerm);
    actions.on(CopyProposed, this, [this] { QGuiApplication::clipboard()->setText(m_proposed.proposal().text()); });
    connect(&proposed, &ProposedPane::proposalChanged, this,
            [this] { m_actions[CopyProposed]->setEnabled(!m_proposed.proposal().text().isEmpty()); });
    actions[CopyProposed]->setEnabled(false);
    actions.on(Undo, this, [this] { m_otherUndo ? std::function(m_otherUndo)() : m_workspace.undo(); });
    actions.on(Redo, &workspace, &Workspace::redo);

    connect(&selection, &Selection::changed, this, [this](bool reveals) {
        if (reveals) {
            ++m_reveals;
            m_banners.dismiss(Notice::questionKey());
            m_banners.dismiss(u"error"_s);
            m_warnedAbout.clear();
        }
        updateActions();
    });
    connect(actions[ShowRewrite], &QAction::toggled, this, &DecisionFlow::updateActions);
    connect(&proposed, &ProposedPane::editingChanged, this, &DecisionFlow::updateActions);
    connect(&workspace.undoStack(), &QUndoStack::indexChanged, this, &DecisionFlow::updateActions);
    connect(&workspace, &Workspace::opened, this, &DecisionFlow::updateActions);
    connect(&workspace, &Workspace::closed, this, [this] {
        m_alwaysBumpsVersion.reset();
        m_underWay.clear();
        updateActions();
    });
    updateActions();
}

void DecisionFlow::divertUndo(std::function<void()> undo)
{
    m_otherUndo = std::move(undo);
    updateActions();
}

void DecisionFlow::when(Freshness freshness, const ReviewService::Task& task)
{
    m_workspace.service().when(freshness, this, task);
}

void DecisionFlow::goToNeighbour(Direction direction, Among among)
{
    const int stride = static_cast<int>(direction);
    const Finding* current = m_selection.finding();
    qsizetype position = current ? m_findings.positionOf(current->id()) : -1;
    // With no finding selected, it goes on from the place that is.
    if (position < 0)
        position = m_findings.positionAfter({m_selection.document(), m_selection.item().item}) - (stride > 0 ? 1 : 0);
    const QString next = m_findings.find(position + stride, stride, among == Among::OpenFindings);
    if (!next.isEmpty())
        m_selection.selectFinding(next);
    else if (m_findings.shownCount() > 0)
        m_banners.post({u"done"_s, Notice::Kind::Success, tr("Every finding in the list is decided.")});
}

void DecisionFlow::accept(bool wholeRewrite)
{
    if (m_proposed.draft()) {
        writeDraft(true);
        return;
    }
    // What is accepted is what was on show at the key, however long it has to wait.
    if (const QStringList ids = m_selection.findingIds(); !m_underWay.contains(ids))
        when(Freshness::Edits, [this, ids, wholeRewrite] { acceptFindings(ids, wholeRewrite); });
}

void DecisionFlow::acceptFindings(QStringList ids, bool wholeRewrite)
{
    const Review& review = m_workspace.review();
    const auto isSettled = [&](const QString& id) {
        return !review.find(id) || review.find(id)->state == State::Accepted;
    };
    if (!ids.isEmpty() && std::ranges::all_of(ids, isSettled) && !wholeRewrite)
        return;
    ids.removeIf([&](const QString& id) { return !review.find(id); });
    Request request{wholeRewrite ? ids : review.withSameRenaming(ids)};
    QStringList ofSameItems;
    for (const QString& id : std::as_const(request.findingIds)) {
        const Finding& finding = *review.find(id);
        if (SettingQuestions::waitsOnSetting(finding)) {
            m_questions.ask(finding);
            return;
        }
        const bool isOfScenario = finding.where.isValid() && review.documentOf(finding)->kind->holdsScenarios;
        if (!finding.location().isInStatement() && !finding.fix() && !finding.slot().isEmpty()
            && request.findingIds.size() == 1) {
            m_proposed.startEditing();
            return;
        }
        if (wholeRewrite && finding.where.isValid() && !isOfScenario)
            ofSameItems += review.openIdsOf(finding.where);
    }
    ofSameItems.removeDuplicates();
    if (!ofSameItems.isEmpty())
        request = {ofSameItems, Verdict::Rewrite};
    warnOrDecide(request);
}

void DecisionFlow::acceptSafeFixes()
{
    Request request;
    for (const Finding& finding : m_workspace.review().findings()) {
        if (finding.isFixableInBulk(Safety::Safe))
            request.findingIds.append(finding.id());
    }
    if (request.findingIds.isEmpty())
        m_banners.post({u"done"_s, Notice::Kind::Success, tr("No open finding has a safe fix.")});
    else
        warnOrDecide(request);
}

void DecisionFlow::writeDraft(bool warns)
{
    const Draft* draft = m_proposed.draft();
    if (!draft || m_underWay.contains(QStringList{draft->findingId()}))
        return;
    if (draft->base() != m_workspace.session().buffers().text(draft->path()).text()) {
        m_banners.post(
            {u"error"_s, Notice::Kind::Error,
             tr("The file changed while you were editing. Copy your text, discard the edit and start it again.")});
        return;
    }
    const Request request = draft->requestFor(m_proposed.typedText());
    if (warns)
        warnOrDecide(request);
    else
        decide(request);
}

void DecisionFlow::chooseRewrites(const QString& findingId)
{
    const Finding* finding = m_workspace.review().find(findingId);
    QList<RewritesModel::Scope> preferred{{.document = m_selection.document()}};
    if (finding && m_findings.view().grouping == FindingsModel::Grouping::Rule)
        preferred.prepend(RewritesModel::Scope{.rule = finding->rule()});
    if (finding)
        preferred.prepend(RewritesModel::Scope{.habit = finding});
    const ReviewPtr review = m_workspace.session().review();
    if (RewritesModel(review).scopes().isEmpty()) {
        m_banners.post({u"done"_s, Notice::Kind::Success, tr("No open finding has a rewrite.")});
        return;
    }
    auto* dialog = new RewritesDialog(review, preferred, &m_banners);
    connect(dialog, &QDialog::accepted, this, [this, dialog, review] {
        if (m_workspace.isOpen() && m_workspace.isUpToDate() && m_workspace.session().review() == review)
            warnOrDecide(dialog->request());
        else
            m_banners.post({u"error"_s, Notice::Kind::Error,
                            tr("The project changed while the list was open. Nothing was applied.")});
    });
    dialog->open();
}

void DecisionFlow::allowTerm()
{
    const Finding* finding = m_selection.finding();
    if (!finding)
        return;
    const auto report = [this, term = finding->excerpt()] {
        m_banners.post({u"done"_s, Notice::Kind::Success,
                        tr("“%1” is now one of the project's terms, in shallot.yaml.").arg(term)});
    };
    m_workspace.configure({entryAllowing(finding->excerpt(), m_workspace.session().settings().config)}, this,
                          [this, report](bool isWritten) {
                              if (isWritten)
                                  when(Freshness::Edits, report);
                          });
}

void DecisionFlow::askForReason(Verdict verdict)
{
    const QStringList ids = m_selection.findingIds();
    const auto count = static_cast<int>(ids.size());
    const Finding* finding = m_selection.finding();
    // Asking first would waste the answer.
    if (verdict == Verdict::Defer && count == 1 && finding->severity == Severity::Blocker) {
        decide({ids, verdict});
        return;
    }
    const auto answer = [this, ids, verdict](const QString& reason) { decide({ids, verdict, reason}); };
    const bool defers = verdict == Verdict::Defer;
    m_banners.post(
        {.key = Notice::questionKey(),
         .text = defers ? tr("Defer %n finding(s). Reason:", nullptr, count)
                        : tr("Reject %n finding(s). Reason:", nullptr, count),
         .question = Notice::Question{{}, m_actions[defers ? ActionId::Defer : ActionId::Reject]->iconText(), answer}});
}

// A reason is asked for where the author will want one, or where the fault is still there.
void DecisionFlow::moveAlong(Verdict verdict)
{
    const QStringList ids = m_selection.findingIds();
    const bool needsReason = std::ranges::any_of(ids, [&](const QString& id) {
        const Finding* finding = m_workspace.review().find(id);
        return finding
               && (verdict == Verdict::Confirm ? finding->stage != Stage::Open : finding->isFound && finding->stands());
    });
    if (!needsReason) {
        decide({ids, verdict});
        return;
    }
    const auto answer = [this, ids, verdict](const QString& reason) { decide({ids, verdict, reason}); };
    m_banners.post({.key = Notice::questionKey(),
                    .text = verdict == Verdict::Confirm ? tr("The finding goes back to the author. Remark:")
                                                        : tr("The rule still finds this fault. Reason:"),
                    .question = Notice::Question{{}, m_actions[actionFor(verdict)]->iconText(), answer}});
}

void DecisionFlow::warnOrDecide(const Request& request)
{
    const auto withBump = [request](bool bumps) {
        Request changed = request;
        changed.bumpsVersion = bumps;
        return changed;
    };
    const QList<ChangeWarning> warnings = m_alwaysBumpsVersion || m_workspace.isAssessing()
                                              ? QList<ChangeWarning>()
                                              : warningsFor(m_workspace.review(), request);
    const QString change = meaningChangeOf(m_workspace.review(), request, interfaceLanguage());
    if ((warnings.isEmpty() && change.isEmpty())
        || std::exchange(m_warnedAbout, request.findingIds) == request.findingIds) {
        decide(withBump(m_alwaysBumpsVersion.value_or(false)));
        return;
    }

    QStringList sentences{change, warnings.value(0).in(interfaceLanguage())};
    if (warnings.size() > 1)
        sentences << tr("%n more requirement(s) are approved or versioned.", nullptr,
                        static_cast<int>(warnings.size() - 1));
    sentences.removeAll(QString());
    const auto isForGood = std::make_shared<bool>(false);
    const auto choice = [this, withBump, isForGood](bool bumps) {
        return [this, withBump, isForGood, bumps] {
            if (*isForGood)
                m_alwaysBumpsVersion = bumps;
            decide(withBump(bumps));
        };
    };
    Notice notice{.key = Notice::questionKey(),
                  .kind = Notice::Kind::Warning,
                  .text = sentences.join(u' '),
                  .remedies = {{tr("Change it"), choice(m_alwaysBumpsVersion.value_or(false))}},
                  .takesFocus = true};
    // A change of meaning is asked about every time.
    if (change.isEmpty())
        notice.tick = Notice::Tick{tr("Do not ask again"), [isForGood](bool isTicked) { *isForGood = isTicked; }};
    if (std::ranges::any_of(warnings, [](const ChangeWarning& warning) { return !warning.version.isEmpty(); }))
        notice.remedies.append({tr("Change it and raise the version"), choice(true)});
    m_banners.post(notice);
}

void DecisionFlow::decide(const Request& request)
{
    if (!m_underWay.contains(request.findingIds))
        m_workspace.decide(request, titleOf(request), this, startDeciding(request));
}

void DecisionFlow::answerAboutPair(PairVerdict verdict)
{
    const Request request{m_selection.findingIds(), verdict == PairVerdict::Fine ? Verdict::Reject : Verdict::Confirm};
    const auto plan = [id = request.findingIds.value(0), verdict, language = interfaceLanguage()](Session& session) {
        return answerPair(session, id, verdict, {}, language);
    };
    if (!m_underWay.contains(request.findingIds))
        m_workspace.makeStep(Freshness::WholeProject, plan, titleOf(request), this, startDeciding(request));
}

Workspace::StepDone DecisionFlow::startDeciding(const Request& request)
{
    m_underWay << request.findingIds;
    return [this, request, position = m_findings.positionOf(request.findingIds.value(0)),
            reveals = m_reveals](const Step* step) {
        m_underWay.removeOne(request.findingIds);
        if (!step)
            return;
        if (request.verdict == Verdict::Edit)
            m_proposed.stopEditing();
        if (const QList<SkippedFix>& skipped = step->skipped; !skipped.isEmpty())
            m_banners.post({u"skipped"_s, Notice::Kind::Warning,
                            tr("%n fix(es) were left out. The first: %1", nullptr, static_cast<int>(skipped.size()))
                                .arg(skipped.first().cause.in(interfaceLanguage()))});
        when(Freshness::Edits, [this, decisions = step->decisions] { tellOfNewParts(decisions); });
        if (const Finding* decided = m_workspace.review().find(request.findingIds.value(0));
            decided && request.verdict == Verdict::Reject)
            m_questions.offerQuieting(*decided);
        // A reviewer who has gone elsewhere meanwhile stays there.
        if (reveals == m_reveals)
            moveOn(request, position);
    };
}

// The selection moves on, so the new rows may be out of sight.
void DecisionFlow::tellOfNewParts(const QList<Decision>& decisions)
{
    const TextChange* change = decisions.size() == 1 ? decisions.first().as<TextChange>() : nullptr;
    const QStringList parts = change ? newPartsIn(change->hunks) : QStringList();
    const Project& project = m_workspace.review().project();
    const qsizetype index = parts.isEmpty() ? -1 : project.indexOfFile(decisions.first().file);
    if (index < 0)
        return;
    QStringList names;
    for (const Item& item : project.document(index).items) {
        if (parts.contains(item.text()))
            names << (item.hasOwnId ? item.id : placeInWords(project.document(index), item, interfaceLanguage()));
    }
    if (!names.isEmpty())
        m_banners.post({u"split"_s, Notice::Kind::Success, tr("The split has added %1.").arg(names.join(u"; "))});
}

void DecisionFlow::moveOn(const Request& request, qsizetype formerPosition)
{
    const QString id = request.findingIds.value(0);
    // Under a filter the decided finding leaves the list, and the next one takes its place.
    const qsizetype position = m_findings.positionOf(id);
    const QString next =
        request.verdict == Verdict::Reopen
            ? id
            : m_findings.find(position < 0 ? std::max<qsizetype>(formerPosition, 0) : position, 1, true);
    m_selection.selectFinding(next.isEmpty() ? id : next);
    if (next.isEmpty())
        m_banners.post({u"done"_s, Notice::Kind::Success, tr("Every finding in the list is decided.")});
}

QString DecisionFlow::titleOf(const Request& request) const
{
    const QString verb = m_actions[actionFor(request.verdict)]->iconText();
    const Finding* finding = m_workspace.review().find(request.findingIds.value(0));
    if (request.findingIds.size() == 1 && finding)
        return verb + u' ' + finding->rule()->id;
    return verb + u" (%1)"_s.arg(request.findingIds.size());
}

void DecisionFlow::updateActions()
{
    using enum ActionId;
    const bool isEditing = m_proposed.draft() != nullptr;
    const bool isFree = m_workspace.isOpen() && !isEditing;
    const QStringList ids = m_selection.findingIds();
    const auto anyIs = [&](auto suits) {
        return isFree && std::ranges::any_of(ids, [&](const QString& id) {
                   const Finding* finding = m_workspace.review().find(id);
                   return finding && suits(*finding);
               });
    };
    const auto hasFix = [](const Finding& finding) {
        return finding.suggestion() || (!finding.slot().isEmpty() && !finding.location().isInStatement())
               || SettingQuestions::waitsOnSetting(finding);
    };
    const auto isInRewrite = [&](const Finding& finding) {
        return hasFix(finding) && !(finding.suggestion() && finding.suggestion()->changesMeaning());
    };
    const bool hasRewrite = anyIs([&](const Finding& finding) {
        return finding.where.isValid()
               && std::ranges::any_of(m_workspace.review().findingsOf(finding.where), isInRewrite);
    });
    m_actions[Accept]->setEnabled(isEditing || anyIs(asksAboutHabit)
                                  || (m_actions[ShowRewrite]->isChecked() ? hasRewrite : anyIs(hasFix)));
    m_actions[AcceptRewrite]->setEnabled(hasRewrite);
    m_actions[Edit]->setEnabled(ids.size() == 1 && anyIs([](const Finding& finding) {
                                    return finding.state != State::Accepted && finding.where.document >= 0;
                                }));
    m_actions[Split]->setEnabled(m_actions[Edit]->isEnabled() && anyIs([this](const Finding& finding) {
                                     return finding.where.isValid()
                                            && !m_workspace.review().documentOf(finding)->kind->holdsScenarios;
                                 }));
    m_actions[AllowTerm]->setEnabled(ids.size() == 1 && anyIs([](const Finding& finding) {
                                         return finding.rule()->isAboutTerm && finding.stands();
                                     }));
    m_actions[Defer]->setEnabled(anyIs([](const Finding& finding) {
        return finding.state == State::Open && (finding.isFound || finding.stage != Stage::ToVerify);
    }));
    m_actions[Reject]->setEnabled(anyIs([](const Finding& finding) { return finding.stands(); }));
    for (const Verdict verdict : {Verdict::Confirm, Verdict::Verify, Verdict::Close})
        m_actions[actionFor(verdict)]->setEnabled(
            anyIs([verdict](const Finding& finding) { return canMove(finding, verdict); }));
    for (const ActionId id : {MarkDuplicate, MarkContradiction, MarkFine})
        m_actions[id]->setEnabled(ids.size() == 1 && anyIs([](const Finding& finding) {
                                      return finding.as<AlikePair>() && finding.stands();
                                  }));
    m_actions[Reopen]->setEnabled(anyIs([](const Finding& finding) { return finding.state != State::Open; }));
    for (const ActionId id :
         {Next, Previous, NextOfAll, PreviousOfAll, AcceptSafe, ApplyRewrites, SelectGroup, ShowRewrite})
        m_actions[id]->setEnabled(isFree);
    m_actions[MarkPassage]->setEnabled(isFree && m_selection.document() >= 0 && !m_selection.item().isValid());

    const QUndoStack& stack = m_workspace.undoStack();
    m_actions[Undo]->setEnabled(isFree && (stack.canUndo() || m_otherUndo));
    m_actions[Redo]->setEnabled(isFree && stack.canRedo());
    m_actions[Undo]->setText(tr("&Undo %1").arg(m_otherUndo ? QString() : stack.undoText()).trimmed());
    m_actions[Redo]->setText(tr("&Redo %1").arg(stack.redoText()).trimmed());
}

} // namespace shallot
