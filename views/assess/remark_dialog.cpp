#include "views/assess/remark_dialog.h"

#include "core/assess/sample.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace shallot {

RemarkDialog::RemarkDialog(Workspace& workspace, ItemRef item, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_review(workspace.session().review()), m_item(item),
      m_fields(new QFormLayout(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().averageCharWidth() * 96);
}

void RemarkDialog::ask(const QString& title, const QString& reasonLabel,
                       const std::function<Workspace::StepPlanner(const QString& reason)>& plannerFor)
{
    setWindowTitle(m_item.isValid() ? title + u" — "_s + m_review->project().item(m_item).id : title);
    auto* reason = new QLineEdit;
    reason->setObjectName(u"remarkReason"_s);
    m_fields->addRow(reasonLabel, reason);
    QLabel* error = plainLabel();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(error, 1);
    addButton(buttons, "remarkCancel", tr("Cancel"), [this] { reject(); });
    connect(&m_workspace, &Workspace::failed, error,
            [error](const Error& cause) { error->setText(cause.in(interfaceLanguage())); });
    addButton(buttons, "remarkRecord", tr("&Record"), [this, plannerFor, reason, title] {
        finishComposing();
        if (std::exchange(m_isRecording, true))
            return;
        m_workspace.makeStep(Freshness::Loaded, plannerFor(reason->text()), title, this, [this](const Step* step) {
            m_isRecording = false;
            if (step)
                accept();
        });
    })->setDefault(true);
    m_fields->addRow(buttons);
    reason->setFocus();
    open();
}

void RemarkDialog::askForFinding(Span words)
{
    const QString& text = m_review->project().item(m_item).text();
    auto* severity = new QComboBox;
    for (const Severity level : {Severity::Blocker, Severity::Major, Severity::Minor})
        severity->addItem(severityTitle(level, interfaceLanguage()));
    severity->setCurrentIndex(static_cast<int>(Severity::Major));
    auto* proposed = new QPlainTextEdit(text);
    proposed->setObjectName(u"remarkText"_s);
    proposed->setTabChangesFocus(true);
    proposed->setFixedHeight(fontMetrics().lineSpacing() * 6);
    m_fields->addRow(tr("Words"),
                     plainLabel(words.isEmpty() ? tr("The whole statement. Select words first to point at them.")
                                                : words.of(text).toString()));
    m_fields->addRow(tr("&Severity"), severity);
    m_fields->addRow(tr("&Proposed text"), proposed);
    ask(tr("Add a Finding"), tr("&What is wrong"), [this, words, severity, proposed](const QString& reason) {
        const OwnFinding finding{words, static_cast<Severity>(severity->currentIndex()), reason,
                                 proposed->toPlainText()};
        return [review = m_review, item = m_item, finding](Session& session) {
            return raiseFinding(*review, item, finding, session.reviewer());
        };
    });
}

void RemarkDialog::askForOverride()
{
    const Scorecard card = m_review->projectScorecardOf(m_item);
    auto* axes = new QComboBox;
    auto* scores = new QComboBox;
    connect(axes, &QComboBox::currentIndexChanged, scores, [scores](int index) {
        scores->clear();
        for (int score = 0; score <= highestScoreOf(shownAxes.at(index)); ++score)
            scores->addItem(QString::number(score), score);
        scores->addItem(tr("As the rules give it"));
    });
    for (const Axis axis : shownAxes)
        axes->addItem(u"%1 (%2)"_s.arg(axisTitle(axis, interfaceLanguage()), card[axis].shown(axis)));
    m_fields->addRow(tr("&Axis"), axes);
    m_fields->addRow(tr("&Score"), scores);
    ask(tr("Override a Score"), tr("&Why"), [this, axes, scores](const QString& reason) {
        const QVariant score = scores->currentData();
        return [review = m_review, item = m_item, axis = shownAxes.at(axes->currentIndex()), score,
                reason](Session& session) {
            return overrideAxis(*review, item, axis, score.isValid() ? std::optional(score.toInt()) : std::nullopt,
                                reason, session.reviewer());
        };
    });
}

void RemarkDialog::askForComment()
{
    ask(tr("Comment"), tr("Comment"), [this](const QString& text) {
        return [review = m_review, item = m_item, text](Session& session) {
            return commentOn(*review, item, text, session.reviewer());
        };
    });
}

void RemarkDialog::askForJustification()
{
    const Item& item = m_review->project().item(m_item);
    m_fields->addRow(plainLabel(item.text()));
    if (const DecisionPtr earlier = m_review->record().justificationOf(item))
        m_fields->addRow(plainLabel(decisionText(*earlier, {}, interfaceLanguage()) + u'\n'
                                    + tr("Recording it with no reason takes this back.")));
    ask(tr("Justify as Derived"), tr("&Why it needs no parent"), [this](const QString& reason) {
        return [review = m_review, ref = m_item, reason](Session& session) {
            return justifyDerivation(*review, ref, reason, session.reviewer());
        };
    });
}

void RemarkDialog::askForSample()
{
    const SamplingPlan current = Sample(*m_review).plan();
    auto* allFrom = new QComboBox;
    for (const Asil level : {Asil::A, Asil::B, Asil::C, Asil::D})
        allFrom->addItem(u"ASIL "_s + asilNames.nameOf(level));
    allFrom->setCurrentIndex(static_cast<int>(current.allFrom) - 1);
    allFrom->setEnabled(hasSafetyAttributes(m_review->project()));
    auto* share = new QSpinBox;
    share->setObjectName(u"sampleShare"_s);
    share->setRange(1, 100);
    share->setSuffix(u" %"_s);
    share->setValue(current.percent);
    auto* seed = new QLineEdit(current.seed.isEmpty() ? newSeed() : current.seed);
    QLabel* outcome = plainLabel();
    const auto chosen = [=] {
        return SamplingPlan{share->value(), seed->text().trimmed(), static_cast<Asil>(allFrom->currentIndex() + 1)};
    };
    const auto describe = [this, chosen, outcome] {
        outcome->setText(Sample(*m_review, chosen()).text(interfaceLanguage()) + u' '
                         + tr("The rules check all requirements in any case."));
    };
    connect(allFrom, &QComboBox::currentIndexChanged, this, describe);
    connect(share, &QSpinBox::valueChanged, this, describe);
    connect(seed, &QLineEdit::textChanged, this, describe);
    describe();
    m_fields->addRow(tr("&All from"), allFrom);
    m_fields->addRow(tr("S&hare of the rest"), share);
    m_fields->addRow(tr("&Seed"), seed);
    m_fields->addRow(outcome);
    ask(tr("Sampling Plan"), tr("&Why"), [this, chosen](const QString& reason) {
        return [review = m_review, plan = chosen(), reason](Session& session) {
            return recordSamplingPlan(*review, plan, reason, session.reviewer());
        };
    });
    share->setFocus();
}

} // namespace shallot
