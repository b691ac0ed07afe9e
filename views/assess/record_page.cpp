#include "views/assess/record_page.h"

#include "core/assess/proposals.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/explanation_html.h"
#include "views/panes/pane.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QTableView>
#include <QTextBrowser>

namespace shallot {

namespace {

QTableView* tableOf(HistoryModel* model)
{
    auto* table = new QTableView;
    table->setModel(model);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setTextElideMode(Qt::ElideMiddle);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setStretchLastSection(true);
    int column = 0;
    for (const int characters : {22, 16, 24, 52})
        table->setColumnWidth(column++, table->fontMetrics().averageCharWidth() * characters);
    return table;
}

} // namespace

RecordPage::RecordPage(Workspace& workspace, Banners& banners)
    : m_workspace(workspace), m_banners(banners), m_history(new HistoryModel(this)),
      m_proposals(new HistoryModel(this)), m_proposal(new QTextBrowser), m_responses(new QWidget),
      m_status(plainLabel()), m_conclusion(new QComboBox), m_reason(new QLineEdit)
{
    auto* history = new Pane(tr("History"));
    history->setContent(tableOf(m_history), u"history"_s);
    auto* lower = new QSplitter;
    lower->addWidget(buildProposals());
    lower->addWidget(buildSignOff());
    lower->setSizes({6200, 3800});
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(history);
    rows->addWidget(lower);
    rows->setSizes({5000, 5000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(rows);
    setFocusProxy(history);
    connect(&workspace, &Workspace::reviewChanged, this, &RecordPage::refresh);
    connect(&workspace, &Workspace::closed, this, &RecordPage::refresh);
}

QWidget* RecordPage::buildProposals()
{
    m_proposalTable = tableOf(m_proposals);
    m_proposalTable->setObjectName(u"proposals"_s);
    m_proposalTable->setAccessibleName(tr("Proposals"));
    m_proposalTable->hideColumn(0);
    m_proposal->setAccessibleName(tr("Proposals"));
    m_proposal->setPlaceholderText(tr("No proposal is waiting. An assessor's log brings them."));
    auto* reply = new QLineEdit;
    reply->setObjectName(u"proposalReply"_s);
    reply->setPlaceholderText(tr("Your answer, if you do not apply it"));
    reply->setAccessibleName(reply->placeholderText());
    auto* responses = new QHBoxLayout(m_responses);
    responses->setContentsMargins(0, 0, 0, 0);
    addButton(responses, "proposalApply", tr("&Apply"), [this] { apply(); });
    responses->addWidget(reply, 1);
    addButton(responses, "proposalAnswer", tr("A&nswer"), [this, reply] {
        finishComposing();
        if (m_workspace.record(replyTo(*m_proposals->decisionAt(m_proposalTable->currentIndex().row()), reply->text(),
                                       m_workspace.reviewer()),
                               tr("Answer")))
            reply->clear();
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_responses, 1);
    addButton(buttons, "proposalImport", tr("&Import a Log…"), [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("The Folder of an Assessor's Log"));
            !folder.isEmpty())
            m_workspace.importLogs(folder);
    });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 0, 4, 4);
    column->addWidget(m_proposalTable, 3);
    column->addWidget(m_proposal, 2);
    column->addLayout(buttons);
    auto* pane = new Pane(tr("Proposals"));
    pane->setContent(content, u"proposalPane"_s);
    connect(m_proposalTable->selectionModel(), &QItemSelectionModel::currentChanged, this, &RecordPage::showProposal);
    return pane;
}

QWidget* RecordPage::buildSignOff()
{
    m_status->setObjectName(u"signOffStatus"_s);
    m_status->setAlignment(Qt::AlignTop);
    m_conclusion->setAccessibleName(say("assess.verdict", interfaceLanguage()));
    for (const char* name : conclusionNames.names)
        m_conclusion->addItem(sayKey(u"verdict."_s + QLatin1String(name), interfaceLanguage()));
    m_reason->setPlaceholderText(tr("Reasons or conditions"));
    m_reason->setAccessibleName(m_reason->placeholderText());
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "verifyRecord", tr("Verify the &Log"), [this] { verify(); });
    buttons->addWidget(m_conclusion, 1);
    addButton(buttons, "signOff", tr("&Sign Off…"), [this] { signOff(); });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addWidget(m_status, 1);
    column->addWidget(m_reason);
    column->addLayout(buttons);
    auto* pane = new Pane(tr("Sign-off"));
    pane->setContent(content, u"signOffPane"_s);
    return pane;
}

void RecordPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RecordPage::refresh()
{
    const Language language = interfaceLanguage();
    const ReviewPtr review = isVisible() && m_workspace.isOpen() ? m_workspace.session().review() : nullptr;
    m_history->show(review, review ? review->record().all() : QList<DecisionPtr>());
    m_proposals->show(review, review ? pendingProposals(*review) : QList<DecisionPtr>());
    m_proposalTable->selectRow(0);
    showProposal();
    const QList<SignOff> signOffs = review ? signOffsOf(*review) : QList<SignOff>();
    QStringList lines =
        signOffs.isEmpty() ? QStringList{say("assess.noSignOff", language)} : signOffs.first().lines(*review, language);
    m_status->setText((lines << say("assess.noSignature", language)).join(u"\n\n"));
}

void RecordPage::showProposal()
{
    const DecisionPtr proposal = m_proposals->decisionAt(m_proposalTable->currentIndex().row());
    m_responses->setEnabled(proposal && !m_workspace.isAssessing());
    const TextChange change = proposal && proposal->is<TextChange>() ? *proposal->as<TextChange>() : TextChange();
    m_proposal->setHtml(proposal ? paragraphHtml(theme::escaped(decisionText(*proposal, {}, interfaceLanguage())))
                                       + paragraphHtml(differenceHtml(change.textBefore, change.textAfter))
                                 : QString());
}

void RecordPage::apply()
{
    m_workspace.catchUp();
    const DecisionPtr proposal = m_proposals->decisionAt(m_proposalTable->currentIndex().row());
    if (!proposal)
        return;
    const auto request = requestFor(m_workspace.review(), *proposal);
    const auto decide = [this, request] { m_workspace.decide(*request, tr("Proposal")); };
    if (!request)
        m_banners.postError(request.error());
    else if (const auto warnings = warningsFor(m_workspace.review(), *request); !warnings.isEmpty())
        m_banners.post({.key = Notice::questionKey(),
                        .kind = Notice::Kind::Warning,
                        .text = warnings.first().in(interfaceLanguage()),
                        .remedies = {{tr("Change it"), decide}},
                        .takesFocus = true});
    else
        decide();
}

void RecordPage::verify()
{
    constexpr qsizetype mostLines = 6;
    const ChainCheck check = verifyRecord(m_workspace.review());
    const QStringList lines = check.lines(interfaceLanguage());
    m_banners.post({u"verify"_s, check.holds() ? Notice::Kind::Information : Notice::Kind::Error,
                    lines.last(std::min(lines.size(), mostLines)).join(u'\n')});
}

// It asks first, with what is left open.
void RecordPage::signOff()
{
    finishComposing();
    m_workspace.catchUp();
    const Language language = interfaceLanguage();
    const QString reviewer = m_workspace.reviewer();
    const bool isAuthor = isAmongAuthors(m_workspace.review(), reviewer);
    const auto sign = [this] {
        if (m_workspace.signOff(static_cast<Conclusion>(m_conclusion->currentIndex()), m_reason->text()))
            m_reason->clear();
    };
    m_banners.post({.key = Notice::questionKey(),
                    .kind = isAuthor ? Notice::Kind::Warning : Notice::Kind::Information,
                    .text = m_conclusion->currentText() + u"? "_s + Tally(m_workspace.review()).text(language)
                            + (isAuthor ? u' ' + say("assess.isAuthor", language, {reviewer}) : QString()),
                    .remedies = {{tr("Sign off as %1").arg(reviewer), sign}},
                    .takesFocus = true});
}

} // namespace shallot
