#include "views/scratch_pad.h"

#include "models/highlights.h"
#include "views/editor/code_view.h"
#include "views/explanation_html.h"
#include "views/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QPushButton>
#include <QTextBrowser>

namespace shallot {

ScratchPad::ScratchPad(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_input(new CodeView), m_form(new QComboBox)
{
    setWindowTitle(tr("Check a Sentence"));
    m_input->setObjectName(u"scratchInput"_s);
    m_input->setAccessibleName(tr("Requirement"));
    m_input->setPlaceholderText(tr("Type or paste a requirement, in English or Korean."));
    m_input->setFrameShape(QFrame::StyledPanel);
    m_input->setUndoRedoEnabled(true);
    m_input->setTabChangesFocus(true);
    m_input->setFixedHeight(fontMetrics().lineSpacing() * 6);
    auto* results = new QHBoxLayout;
    for (const Language language : {Language::Korean, Language::English}) {
        auto* view = m_results[language] = new QTextBrowser;
        view->setObjectName(u"scratchResult-"_s + codeOf(language));
        view->setAccessibleName(say("label.language", language));
        view->setPlaceholderText(say("label.scratchHint", language));
        view->document()->setDocumentMargin(10);
        results->addWidget(view);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_input);
    column->addLayout(results, 1);
    column->addLayout(makeButtons());
    fitDialog(*this, {1040, 720});

    connect(m_input, &CodeView::edited, this, &ScratchPad::checkSoon);
    connect(m_form, &QComboBox::currentIndexChanged, this, &ScratchPad::showReport);
    showReport();
}

QBoxLayout* ScratchPad::makeButtons()
{
    auto* row = new QHBoxLayout;
    m_form->setObjectName(u"scratchForm"_s);
    m_form->setAccessibleName(tr("Form of the result"));
    m_form->addItems({tr("Six sections"), tr("Brief"), tr("All 64 verdicts")});
    row->addWidget(m_form);
    row->addStretch();
    for (const Language language : {Language::Korean, Language::English}) {
        auto* copy = new QPushButton(language == Language::Korean ? tr("Copy Korean as Markdown")
                                                                  : tr("Copy English as Markdown"));
        copy->setObjectName(u"scratchCopy-"_s + codeOf(language));
        copy->setAutoDefault(false);
        connect(copy, &QPushButton::clicked, this,
                [this, language] { QApplication::clipboard()->setText(markdownOf(explanationIn(language))); });
        m_copyButtons << copy;
        row->addWidget(copy);
    }
    return row;
}

void ScratchPad::checkSoon()
{
    const Settings settings = m_workspace.isOpen() ? m_workspace.session().settings() : Settings();
    m_checking.start(
        [text = m_input->text(), settings](auto& /*promise*/) {
            return text.trimmed().isEmpty() ? nullptr : std::make_shared<const SentenceReport>(text, settings);
        },
        [this](const std::shared_ptr<const SentenceReport>& report) {
            m_report = report;
            showReport();
        });
}

ReportDocument ScratchPad::explanationIn(Language language) const
{
    return m_report ? explain(*m_report, language, static_cast<ExplanationForm>(m_form->currentIndex()))
                    : ReportDocument();
}

void ScratchPad::showReport()
{
    for (auto result = m_results.cbegin(); result != m_results.cend(); ++result)
        result.value()->setHtml(htmlOf(explanationIn(result.key())));
    for (QWidget* button : std::as_const(m_copyButtons))
        button->setEnabled(m_report != nullptr);
    // The report's text is trimmed and composed, so its offsets hold only where that changed nothing else.
    const qsizetype start = m_report ? m_input->text().indexOf(m_report->text) : -1;
    m_input->setHighlights(start < 0 ? QList<Highlight>() : highlightsOf(m_report->findings, start));
}

} // namespace shallot
