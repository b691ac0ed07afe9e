#include "views/frs/frs_step.h"

#include "core/report/frs_report.h"
#include "core/report/summary.h"
#include "core/text/diff.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/editor/code_view.h"
#include "views/editor/slot_fields.h"
#include "views/explanation_html.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTimer>

namespace shallot {

using GuidedStage = GuidedReview::Stage;

FrsStep::FrsStep(FrsFlow& flow)
    : m_flow(flow), m_title(plainLabel({}, 1.3)),
      m_progress(plainLabel()), m_explanations{new QTextBrowser, new QTextBrowser}, m_comparison(new QWidget),
      m_leftTitle(plainLabel()), m_rightTitle(plainLabel()), m_left(new CodeView), m_right(new CodeView),
      m_slots(new SlotFields(*m_right)), m_reason(new QLineEdit), m_buttons(new QHBoxLayout)
{
    m_progress->setObjectName(u"frsProgress"_s);
    m_left->setObjectName(u"frsBefore"_s);
    m_right->setObjectName(u"frsAfter"_s);
    m_reason->setObjectName(u"frsReason"_s);
    m_left->setAccessibleName(say("label.before", interfaceLanguage()));
    m_right->setAccessibleName(say("label.after", interfaceLanguage()));
    m_left->setReadOnly(true);
    m_right->setTabChangesFocus(true);
    m_reason->setPlaceholderText(tr("Reason, for a rejection or a deferral"));
    m_reason->setAccessibleName(m_reason->placeholderText());
    auto* explanations = new QHBoxLayout;
    for (QTextBrowser* view : std::as_const(m_explanations)) {
        view->setAccessibleName(tr("Findings"));
        explanations->addWidget(view);
    }
    auto* sides = new QGridLayout(m_comparison);
    sides->setContentsMargins({});
    sides->addWidget(m_leftTitle, 0, 0);
    sides->addWidget(m_rightTitle, 0, 1);
    sides->addWidget(m_left, 1, 0, 2, 1);
    sides->addWidget(m_right, 1, 1);
    sides->addWidget(m_slots, 2, 1);
    sides->setColumnStretch(0, 1);
    sides->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addWidget(m_progress);
    column->addLayout(explanations, 2);
    column->addWidget(m_comparison, 3);
    column->addWidget(m_reason);
    column->addLayout(m_buttons);
    m_back = addButton(m_buttons, "frsBack", tr("Bac&k"), [this] { m_flow.goBack(); });
    m_back->setToolTip(
        tr("Undo the last step (%1)").arg(QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)));
    addChoices();
    m_buttons->addStretch();
    addButton(m_buttons, "frsStop", tr("Stop the review"), [this] { m_flow.stop(); });
    connect(m_right, &CodeView::edited, this, [this] {
        const bool isChanged = m_right->text() != m_offered;
        findChild<QPushButton*>(u"frsEdit"_s)->setEnabled(isChanged);
        // Accepting would drop what has been typed.
        findChild<QPushButton*>(u"frsAccept"_s)->setEnabled(!isChanged && m_flow.guided()->finding().fix());
    });
    connect(m_right->verticalScrollBar(), &QScrollBar::valueChanged, m_left->verticalScrollBar(),
            &QScrollBar::setValue);
}

QPushButton* FrsStep::addChoice(GuidedStage stage, const char* name, const QString& text, const Choice& choice)
{
    QPushButton* button = addButton(m_buttons, name, text, [this, choice] {
        finishComposing();
        m_flow.act([choice, input = Input{m_right->text(), m_reason->text()}](GuidedReview& guided) {
            return choice(guided, input);
        });
    });
    button->hide();
    m_choices.append({stage, button});
    return button;
}

void FrsStep::addChoices()
{
    const auto triage = [](Triage choice) {
        return [choice](GuidedReview& guided, const Input&) { return guided.triage(choice); };
    };
    const auto conclude = [](Approval choice) {
        return [choice](GuidedReview& guided, const Input&) { return guided.conclude(choice); };
    };
    const auto decide = [](Verdict verdict) {
        return [verdict](GuidedReview& guided, const Input& input) {
            return guided.decide(verdict, verdict == Verdict::Edit ? input.text : input.reason);
        };
    };
    const auto just = [](void (GuidedReview::*step)()) {
        return [step](GuidedReview& guided, const Input&) {
            (guided.*step)();
            return Result<void>();
        };
    };
    addChoice(GuidedStage::Triage, "frsWalk", tr("&Walk through each finding"), triage(Triage::WalkThrough));
    addChoice(GuidedStage::Triage, "frsAcceptAll", tr("Accept &all fixes"), triage(Triage::AcceptAll));
    addChoice(GuidedStage::Triage, "frsAcceptBlockers", tr("Accept &blockers' fixes only"),
              triage(Triage::AcceptBlockers));
    addChoice(GuidedStage::Triage, "frsSkip", tr("&Skip this FRS"), triage(Triage::Skip));
    addChoice(GuidedStage::Finding, "frsAccept", tr("&Accept the fix"), decide(Verdict::Accept));
    addChoice(GuidedStage::Finding, "frsEdit", tr("&Use my text"), decide(Verdict::Edit));
    addChoice(GuidedStage::Finding, "frsDefer", tr("&Defer to Open Questions"), decide(Verdict::Defer));
    addChoice(GuidedStage::Finding, "frsReject", tr("Re&ject"), decide(Verdict::Reject));
    addChoice(GuidedStage::Finding, "frsPass", tr("&Leave open"), just(&GuidedReview::passOver));
    addChoice(GuidedStage::Capped, "frsGoOn", tr("&Go on to the approval"), just(&GuidedReview::acceptCurrentState));
    addChoice(GuidedStage::Capped, "frsDiscard", tr("Re&ject the fixes"), conclude(Approval::Reject));
    addChoice(GuidedStage::Approval, "frsApprove", tr("&Approve and write"), conclude(Approval::Approve));
    addChoice(GuidedStage::Approval, "frsSkipSync", tr("&Skip sync: write a copy"), conclude(Approval::SkipSync));
    addChoice(GuidedStage::Approval, "frsRevisit", tr("&Back to the open findings"), just(&GuidedReview::revisit));
    addChoice(GuidedStage::Approval, "frsRejectAll", tr("Re&ject the fixes"), conclude(Approval::Reject));
}

void FrsStep::present()
{
    const GuidedReview& guided = *m_flow.guided();
    const GuidedStage stage = guided.stage();
    m_title->setText(frsNameOf(guided.current(), interfaceLanguage()));
    m_back->setEnabled(m_flow.canGoBack());
    m_slots->offer({});
    m_reason->clear();
    m_reason->setVisible(stage == GuidedStage::Finding);
    m_comparison->setVisible(stage == GuidedStage::Finding || stage == GuidedStage::Approval);
    m_explanations.last()->setVisible(stage == GuidedStage::Finding);
    m_explanations.first()->show();
    m_explanations.first()->setMaximumHeight(stage == GuidedStage::Approval ? fontMetrics().lineSpacing() * 6
                                                                            : QWIDGETSIZE_MAX);
    for (const auto& [ofStage, button] : std::as_const(m_choices)) {
        button->setVisible(ofStage == stage);
        button->setEnabled(true);
    }
    const auto hasFix = [](const Finding* finding) { return finding->fix() != nullptr; };
    for (const QString& name : {u"frsAcceptAll"_s, u"frsAcceptBlockers"_s})
        findChild<QPushButton*>(name)->setEnabled(stage == GuidedStage::Triage
                                                  && std::ranges::any_of(guided.openFindings(), hasFix));
    if (stage == GuidedStage::Finding)
        showFinding(guided);
    else if (stage == GuidedStage::Approval)
        showChange(guided);
    else
        showOpenFindings(guided, stage == GuidedStage::Capped ? say("frs.capped", interfaceLanguage())
                                                              : frsCountsOf(guided.current(), interfaceLanguage()));
    const auto first = std::ranges::find_if(std::as_const(m_choices), [stage](const auto& choice) {
        return choice.first == stage && choice.second->isEnabled();
    });
    // With no fix there is nothing to press Enter for, and text to write.
    QWidget* const text = m_slots->firstField() ? m_slots->firstField() : m_right;
    setFocusProxy(stage == GuidedStage::Finding && !guided.finding().fix() ? text : first->second);
    setFocus();
}

void FrsStep::showOpenFindings(const GuidedReview& guided, const QString& heading)
{
    m_progress->setText(heading);
    QString html;
    for (const Finding* finding : guided.openFindings()) {
        const Item* item = guided.review().itemOf(*finding);
        html += paragraphHtml(
            u"<b>"_s
            + theme::coloured(severityTitle(finding->severity, interfaceLanguage()), theme::hueOf(finding->severity))
            + u"</b> "_s
            + theme::escaped(finding->rule()->id + u' ' + (item ? item->id + u": "_s : QString())
                             + finding->message(interfaceLanguage()))
            + (finding->fix() ? u' ' + theme::coloured(tr("(has a fix)"), theme::Hue::Green) : QString()));
    }
    m_explanations.first()->setHtml(html);
    m_explanations.first()->setVisible(!html.isEmpty());
}

void FrsStep::showFinding(const GuidedReview& guided)
{
    const Finding& finding = guided.finding();
    const Language first = interfaceLanguage();
    m_progress->setText(guided.progress().in(first) + u" · "_s + finding.rule()->id + u" · "_s
                        + finding.rule()->title.in(first));
    m_explanations.first()->setHtml(findingHtml(guided.review(), finding, Language::Korean));
    m_explanations.last()->setHtml(findingHtml(guided.review(), finding, Language::English));
    const QString current = guided.passage().of(guided.review().documentOf(finding)->source().text()).toString();
    m_leftTitle->setText(say("frs.current", first));
    const auto skeleton = finding.fix() ? std::nullopt : guided.skeleton();
    const QString withoutFix =
        skeleton ? tr("A skeleton: fill in the fields, or write your own") : tr("Your text: there is no automatic fix");
    m_rightTitle->setText(finding.fix() ? tr("Suggestion, which you can edit") : withoutFix);
    m_left->setPlaceholderText(say("frs.missing", first));
    showSideBySide(current, guided.suggestion().value_or(skeleton.value_or(current)));
    m_slots->offer(guided.originalText());
    m_right->setReadOnly(false);
    m_right->setUndoRedoEnabled(true);
    findChild<QPushButton*>(u"frsAccept"_s)->setEnabled(finding.fix() != nullptr);
    findChild<QPushButton*>(u"frsEdit"_s)->setEnabled(false);
    findChild<QPushButton*>(u"frsDefer"_s)->setEnabled(finding.severity != Severity::Blocker);
}

void FrsStep::showChange(const GuidedReview& guided)
{
    const auto bar = guided.barToApproval();
    showOpenFindings(guided, bar ? bar->in(interfaceLanguage())
                                 : tr("This is the whole change. Nothing has been written yet."));
    m_leftTitle->setText(say("label.before", interfaceLanguage()));
    m_rightTitle->setText(say("label.after", interfaceLanguage()));
    showSideBySide(guided.originalText(), guided.draftText());
    m_right->setReadOnly(true);
    for (const QString& name : {u"frsApprove"_s, u"frsSkipSync"_s})
        findChild<QPushButton*>(name)->setEnabled(!bar);
    findChild<QPushButton*>(u"frsRevisit"_s)->setEnabled(!guided.openFindings().isEmpty());
}

void FrsStep::showSideBySide(const QString& before, const QString& after)
{
    m_offered = after;
    m_right->setUndoRedoEnabled(false);
    m_left->setAccessibleName(m_leftTitle->text());
    m_right->setAccessibleName(m_rightTitle->text());
    const GuidedReview& guided = *m_flow.guided();
    const bool isProse = guided.review().project().document(guided.document()).format->isRendered();
    for (CodeView* view : {m_left, m_right}) {
        view->setShowsProse(isProse);
        view->showText(isProse ? QString() : u"text.md"_s, view == m_left ? before : after);
    }
    const TextEdits edits = wordDifference(before, after);
    QList<Highlight> removed;
    QList<Highlight> added;
    for (const TextEdit& edit : edits) {
        const qsizetype begin = shifted(edit.span.begin, edits, Side::Before);
        removed << Highlight{edit.span, Highlight::Kind::Differs} << Highlight{edit.span, Highlight::Kind::Removed};
        added.append({{begin, begin + edit.replacement.size()}, Highlight::Kind::Added});
    }
    m_left->setHighlights(removed);
    m_right->setHighlights(added);
    // The views can scroll to the first change only once they have their size.
    QTimer::singleShot(0, this, [this, first = edits.value(0).span.begin] {
        m_right->reveal(std::min(first, m_right->text().size()));
        m_left->reveal(std::min(first, m_left->text().size()));
    });
}

} // namespace shallot
