#include "views/assess/remark_dialog.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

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
    setWindowTitle(title + u" — "_s + m_review->project().item(m_item).id);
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

} // namespace shallot
