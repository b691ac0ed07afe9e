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
                       const std::function<Result<Step>(const QString&)>& make)
{
    setWindowTitle(title + u" — "_s + m_review->project().item(m_item).id);
    auto* reason = new QLineEdit;
    reason->setObjectName(u"remarkReason"_s);
    m_fields->addRow(reasonLabel, reason);
    QLabel* error = plainLabel();
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(error, 1);
    addButton(buttons, "remarkCancel", tr("Cancel"), [this] { reject(); });
    addButton(buttons, "remarkRecord", tr("&Record"), [this, make, reason, error, title] {
        finishComposing();
        if (const auto step = make(reason->text()); !step)
            error->setText(step.error().in(interfaceLanguage()));
        else if (m_workspace.record(step, title))
            accept();
    })->setDefault(true);
    m_fields->addRow(buttons);
    reason->setFocus();
    open();
}

void RemarkDialog::askForFinding(Span words)
{
    const QString& text = m_review->project().item(m_item).text();
    auto* severity = new QComboBox;
    for (const Severity own : {Severity::Blocker, Severity::Major, Severity::Minor})
        severity->addItem(severityTitle(own, interfaceLanguage()));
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
        return raiseFinding(*m_review, m_item,
                            {words, static_cast<Severity>(severity->currentIndex()), reason, proposed->toPlainText()},
                            m_workspace.reviewer());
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
        return overrideAxis(*m_review, m_item, shownAxes.at(axes->currentIndex()),
                            score.isValid() ? std::optional(score.toInt()) : std::nullopt, reason,
                            m_workspace.reviewer());
    });
}

void RemarkDialog::askForComment()
{
    ask(tr("Comment"), tr("Comment"),
        [this](const QString& text) { return commentOn(*m_review, m_item, text, m_workspace.reviewer()); });
}

} // namespace shallot
