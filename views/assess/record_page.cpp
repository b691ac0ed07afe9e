#include "views/assess/record_page.h"

#include "core/assess/proposals.h"
#include "core/assess/sign_off.h"
#include "core/assist/suggestions.h"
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
    for (const int characters : {22, 26, 24, 52})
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
    rows->setSizes({3500, 6500});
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
    m_proposal->setPlaceholderText(tr("No proposal is waiting. An assessor's log or an assistant brings them."));
    auto* reply = new QLineEdit;
    reply->setObjectName(u"proposalReply"_s);
    reply->setPlaceholderText(tr("Your answer, if you do not apply it"));
    reply->setAccessibleName(reply->placeholderText());
    auto* responses = new QHBoxLayout(m_responses);
    responses->setContentsMargins(0, 0, 0, 0);
    addButton(responses, "proposalApply", tr("&Apply"), [this] {
        const DecisionPtr proposal = m_proposals->decisionAt(m_proposalTable->currentIndex().row());
        if (proposal)
            m_workspace.service().when(Freshness::WholeProject, this, [this, proposal] { apply(*proposal); });
    });
    responses->addWidget(reply, 1);
    addButton(responses, "proposalAnswer", tr("A&nswer"), [this, reply] {
        finishComposing();
        const auto plan = [proposal = m_proposals->decisionAt(m_proposalTable->currentIndex().row()),
                           text = reply->text()](Session& session) {
            return replyTo(*proposal, text, session.reviewer());
        };
        m_workspace.makeStep(Freshness::Loaded, plan, tr("Answer"), reply, [reply](const Step* step) {
            if (step)
                reply->clear();
        });
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_responses, 1);
    addButton(buttons, "proposalImport", tr("&Import a Log…"), [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("The Folder of an Assessor's Log"));
            !folder.isEmpty())
            importLogsFrom(folder);
    });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 0, 4, 4);
    column->addWidget(m_proposalTable, 2);
    column->addWidget(m_proposal, 3);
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
    m_conclusion->setObjectName(u"conclusion"_s);
    m_reason->setObjectName(u"signOffReason"_s);
    m_conclusion->setAccessibleName(say("assess.verdict", interfaceLanguage()));
    for (std::size_t i = 0; i < conclusionNames.names.size(); ++i)
        m_conclusion->addItem(sayName<conclusionNames>("verdict.", static_cast<Conclusion>(i), interfaceLanguage()));
    m_reason->setPlaceholderText(tr("Reasons or conditions"));
    m_reason->setAccessibleName(m_reason->placeholderText());
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "verifyRecord", tr("Verify the &Log"), [this] { verify(); });
    buttons->addWidget(m_conclusion, 1);
    addButton(buttons, "signOff", tr("&Sign Off…"), [this] { askToSignOff(); });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addWidget(m_status, 1);
    m_asSigned =
        addButton(column, "openAsSigned", tr("Open with the Settings of This Sign-&off"), [this] { openAsSigned(); });
    m_asSigned->hide();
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
    // One that arrives must not take the place of the one that is being read.
    const DecisionPtr shown = m_proposals->decisionAt(m_proposalTable->currentIndex().row());
    m_proposals->show(review, review ? pendingProposals(*review) : QList<DecisionPtr>());
    int current = m_proposals->rowCount() - 1;
    while (current > 0 && !(shown && m_proposals->decisionAt(current)->subjectId == shown->subjectId))
        --current;
    m_proposalTable->selectRow(current);
    showProposal();
    if (!review) {
        m_describing.cancel();
        m_status->clear();
        return;
    }
    // Whether a sign-off holds is told by hashing every file.
    const auto describe = [review, language](const Progress&) {
        const QList<SignOff> signOffs = signOffsOf(*review);
        QStringList lines = signOffs.isEmpty() ? QStringList{say("assess.noSignOff", language)}
                                               : signOffs.first().lines(*review, language);
        return std::pair((lines << say("assess.noSignature", language)).join(u"\n\n"),
                         !signOffs.isEmpty() && !signOffs.first().hasSettingsOf(*review));
    };
    m_describing.start(describe, [this](const std::pair<QString, bool>& standing) {
        m_status->setText(standing.first);
        m_asSigned->setVisible(standing.second && m_workspace.session().options().signedConfig.isEmpty());
    });
}

void RecordPage::showProposal()
{
    const DecisionPtr proposal = m_proposals->decisionAt(m_proposalTable->currentIndex().row());
    m_responses->setEnabled(proposal && (proposal->isSuggestion() || !m_workspace.isAssessing()));
    if (!proposal) {
        m_proposal->clear();
        return;
    }
    const auto [before, after] = proposedTexts(*proposal);
    m_proposal->setHtml(
        (after.isEmpty() ? QString() : paragraphHtml(differenceHtml(before, after)))
        + htmlOf(doc::paragraphs(evidenceFor(m_workspace.review(), *proposal, interfaceLanguage()))
                 << doc::paragraph(doc::toned(doc::Tone::Accent, decisionText(*proposal, {}, interfaceLanguage())))));
}

void RecordPage::importLogsFrom(const QString& folder)
{
    if (m_workspace.mayWrite()
        && m_workspace.wrote(importLogs(folder, m_workspace.session().settings().root).map([](qsizetype) {})))
        m_workspace.reloadLog();
}

void RecordPage::apply(const Decision& proposal)
{
    const Review& review = m_workspace.review();
    const auto decide = [this, proposal] {
        m_workspace.makeStep(
            Freshness::WholeProject, [proposal](Session& session) { return adopt(session, proposal); }, tr("Proposal"),
            this);
    };
    const ItemRef item = review.project().findKey(proposal.itemKey);
    const Item* changed = item.isValid() ? &review.project().item(item) : review.project().findId(proposal.itemId);
    if (const auto warning =
            changed && proposal.is<TextChange, SuggestedRewrite>() ? warningAbout(review, *changed) : std::nullopt)
        m_banners.post({.key = Notice::questionKey(),
                        .kind = Notice::Kind::Warning,
                        .text = warning->in(interfaceLanguage()),
                        .remedies = {{tr("Change it"), decide}},
                        .takesFocus = true});
    else
        decide();
}

void RecordPage::openAsSigned()
{
    const Review& review = m_workspace.review();
    const auto yaml = signOffNamed(review, u"signoff"_s).and_then([&](const SignOff& signOff) {
        return signOff.configuration(review);
    });
    if (!m_workspace.succeeded(yaml.map([](const QString&) {})))
        return;
    OpenOptions options = m_workspace.session().options();
    options.signedConfig = *yaml;
    m_workspace.saveAll([&workspace = m_workspace, options](bool isSaved) {
        if (isSaved)
            QTimer::singleShot(0, &workspace, [&workspace, options] { workspace.open(options); });
    });
}

void RecordPage::verify()
{
    const auto report = [this](const ChainCheck& check) {
        constexpr qsizetype mostLines = 6;
        const QStringList lines = check.lines(interfaceLanguage());
        m_banners.post({u"verify"_s, check.holds() ? Notice::Kind::Information : Notice::Kind::Error,
                        lines.last(std::min(lines.size(), mostLines)).join(u'\n')});
    };
    m_workspace.service().compute(
        Freshness::Loaded, this, [](const Session& session) { return verifyRecord(*session.review()); }, report);
}

// The question says what is left open.
void RecordPage::askToSignOff()
{
    struct Standing {
        QString reviewer;
        bool isAuthor;
        Tally tally;
    };
    const auto assess = [](Session& session) {
        return Standing{session.reviewer(), isAmongAuthors(*session.review(), session.reviewer()),
                        Tally(*session.review())};
    };
    const auto ask = [this](const Standing& standing) {
        const Language language = interfaceLanguage();
        m_banners.post(
            {.key = Notice::questionKey(),
             .kind = standing.isAuthor ? Notice::Kind::Warning : Notice::Kind::Information,
             .text = m_conclusion->currentText() + u"? "_s + standing.tally.text(language)
                     + (standing.isAuthor ? u' ' + say("assess.isAuthor", language, {standing.reviewer}) : QString()),
             .remedies = {{tr("Sign off as %1").arg(standing.reviewer), [this] { signOff(); }}},
             .takesFocus = true});
    };
    finishComposing();
    m_workspace.service().compute(Freshness::WholeProject, this, assess, ask);
}

void RecordPage::signOff()
{
    const auto plan = [conclusion = static_cast<Conclusion>(m_conclusion->currentIndex()), reason = m_reason->text()](
                          Session& session) { return planSignOff(session, conclusion, reason); };
    const auto clearReason = [this](const Step* step) {
        if (step)
            m_reason->clear();
    };
    m_workspace.saveAll([&workspace = m_workspace, page = QPointer(this), plan, clearReason](bool isSaved) {
        if (isSaved)
            workspace.makeStep(Freshness::WholeProject, plan, tr("Sign-off"), page, clearReason);
    });
}

} // namespace shallot
