#include "views/panes/explanation_pane.h"

#include "models/interface_language.h"
#include "views/explanation_html.h"
#include "views/theme.h"
#include "views/zoom.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTextBrowser>
#include <QToolButton>

namespace shallot {

ExplanationPane::ExplanationPane(Workspace& workspace, Selection& selection, const Actions& actions, Language language)
    : Pane(say("label.language", language)), m_workspace(workspace), m_selection(selection),
      m_isBrief(actions[ActionId::ShowBrief]), m_showsVerdicts(actions[ActionId::ShowVerdicts]), m_language(language),
      m_view(new QTextBrowser)
{
    m_view->setFrameShape(NoFrame);
    m_view->document()->setDocumentMargin(8);
    followZoom(*m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    setContent(m_view, u"explanation-"_s + codeOf(language));
    for (const ActionId id :
         language == interfaceLanguage() ? QList{ActionId::Verify, ActionId::CloseFinding} : QList<ActionId>()) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[id]);
        addToHeader(button);
        button->setVisible(actions[id]->isEnabled());
        connect(actions[id], &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    for (const auto& [action, label] :
         {std::pair{m_isBrief, MessageId("label.brief")}, {m_showsVerdicts, MessageId("label.allVerdicts")}}) {
        // Not the action's own text: the button speaks the pane's language.
        auto* button = new QToolButton;
        button->setObjectName(action->objectName() + u'-' + codeOf(language));
        button->setText(say(label, language));
        button->setToolTip(action->toolTip());
        button->setCheckable(true);
        button->setChecked(action->isChecked());
        addToHeader(button);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, button, &QToolButton::setChecked);
        connect(action, &QAction::toggled, this, &ExplanationPane::explainSelection);
    }
    connect(m_view, &QWidget::customContextMenuRequested, this, &ExplanationPane::showMenu);
    connect(&selection, &Selection::changed, this, &ExplanationPane::explainSelection);
    explainSelection();
}

std::optional<ReportDocument> ExplanationPane::evaluation() const
{
    const ItemRef item = m_selection.item();
    if (!item.isValid() || m_workspace.review().project().item(item).kind != ItemKind::Requirement)
        return std::nullopt;
    const ExplanationForm form = m_isBrief->isChecked() ? ExplanationForm::Brief : ExplanationForm::Full;
    return explain(SentenceReport(m_workspace.review(), item), m_language,
                   m_showsVerdicts->isChecked() ? ExplanationForm::Verdicts : form);
}

void ExplanationPane::showEvent(QShowEvent* /*event*/)
{
    explainSelection();
}

void ExplanationPane::explainSelection()
{
    if (isHidden())
        return;
    const Finding* finding = m_selection.finding();
    const auto lines = evaluation();
    setDetail(finding ? finding->rule()->id + u" · "_s + finding->rule()->title.in(m_language) : QString());
    const Message hint{m_selection.item().isValid() ? MessageId("label.noFindingHere") : "label.chooseFinding"};
    QString html = finding ? findingHtml(m_workspace.review(), *finding, m_language)
                           : paragraphHtml(theme::coloured(hint.in(m_language), theme::Hue::Grey));
    if (lines && m_showsVerdicts->isChecked())
        html.clear();
    else if (lines && finding && !finding->thread && m_isBrief->isChecked())
        html = paragraphHtml(u"<b>"_s + theme::escaped(finding->message(m_language)) + u"</b>"_s);
    else if (lines && finding)
        html.prepend(paragraphHtml(u"<a href='#evaluation'>"_s
                                   + theme::coloured(say("label.toEvaluation", m_language), theme::Hue::Blue)
                                   + u"</a>"_s));
    if (lines)
        html += u"<a name='evaluation'></a>"_s + htmlOf(*lines);
    // Setting the same text again would lose the reader's place.
    if (std::exchange(m_html, html) != html)
        m_view->setHtml(html);
}

void ExplanationPane::showMenu(const QPoint& position)
{
    QMenu* menu = m_view->createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const auto lines = evaluation())
        menu->addAction(tr("Copy as Markdown"), this,
                        [markdown = markdownOf(*lines)] { QApplication::clipboard()->setText(markdown); });
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

} // namespace shallot
