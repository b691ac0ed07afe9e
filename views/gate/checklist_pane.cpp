#include "views/gate/checklist_pane.h"

#include "core/gate/gate_report.h"
#include "models/interface_language.h"
#include "models/workspace.h"
#include "views/explanation_html.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSplitter>
#include <QTextBrowser>

namespace shallot {

ChecklistPane::ChecklistPane(Workspace& workspace)
    : Pane(say("gate.checklist", interfaceLanguage())), m_workspace(workspace), m_questions(new QListWidget),
      m_evidence(new QTextBrowser), m_note(new QLineEdit), m_answers(new QWidget)
{
    m_questions->setObjectName(u"gateQuestions"_s);
    m_questions->setAccessibleName(say("gate.checklist", interfaceLanguage()));
    m_questions->setFrameShape(NoFrame);
    m_questions->setWordWrap(true);
    m_questions->setTextElideMode(Qt::ElideNone);
    m_questions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_evidence->setObjectName(u"gateEvidence"_s);
    m_evidence->setAccessibleName(tr("Evidence"));
    m_note->setObjectName(u"gateNote"_s);
    m_note->setPlaceholderText(tr("A note to keep with your answer"));
    m_note->setAccessibleName(m_note->placeholderText());
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_questions);
    split->addWidget(m_evidence);
    split->setSizes({4000, 6000});
    split->setFocusProxy(m_questions);
    setContent(split, u"gateChecklist"_s);

    auto* buttons = new QHBoxLayout;
    addButton(buttons, "gateYes", tr("&Yes"), [this] { answer(Response::Yes); });
    addButton(buttons, "gateNo", tr("&No"), [this] { answer(Response::No); });
    addButton(buttons, "gateNa", tr("&Does not apply"), [this] { answer(Response::NotApplicable); });
    auto* column = new QVBoxLayout(m_answers);
    column->addWidget(m_note);
    column->addLayout(buttons);
    addFooter(m_answers);
    connect(m_questions, &QListWidget::currentRowChanged, this, &ChecklistPane::showEvidence);
}

void ChecklistPane::present(const Gate* gate)
{
    const QString current =
        m_questions->currentItem() ? m_questions->currentItem()->data(Qt::UserRole).toString() : QString();
    m_gate = nullptr;
    m_questions->clear();
    m_gate = gate;
    for (const Question& question : gate ? gate->checklist : QList<Question>()) {
        auto* row =
            new QListWidgetItem(theme::iconOf(question.grade()), question.text(interfaceLanguage()), m_questions);
        row->setData(Qt::UserRole, question.id);
        if (question.id == current || m_questions->count() == 1)
            m_questions->setCurrentItem(row);
    }
    setDetail(
        gate ? tr("%1 of %2 answered").arg(gate->checklist.size() - gate->unansweredCount()).arg(gate->checklist.size())
             : QString());
    showEvidence();
}

void ChecklistPane::showEvidence()
{
    const int row = m_gate ? m_questions->currentRow() : -1;
    m_answers->setEnabled(row >= 0);
    m_evidence->clear();
    if (row < 0)
        return;
    const Question& question = m_gate->checklist[row];
    const Language language = interfaceLanguage();
    const ReportDocument head{doc::paragraph(doc::bold(question.text(language))),
                              doc::paragraph(answerText(question, language))};
    m_evidence->setHtml(htmlOf(head + evidenceOf(*m_gate, question, language, true)));
}

void ChecklistPane::answer(Response response)
{
    const int row = m_questions->currentRow();
    const auto plan = [question = m_gate->checklist[row], response, note = m_note->text()](Session& session) {
        return answersTo(*session.review(), {question}, response, note, session.reviewer());
    };
    m_workspace.makeStep(Freshness::Loaded, plan, tr("Answer"), this, [this, row](const Step* step) {
        if (!step)
            return;
        m_note->clear();
        m_questions->setCurrentRow(std::min(row + 1, m_questions->count() - 1));
    });
}

} // namespace shallot
