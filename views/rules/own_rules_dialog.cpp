#include "views/rules/own_rules_dialog.h"

#include "core/rules/own/own_rules.h"
#include "models/interface_language.h"
#include "views/composition.h"
#include "views/help/search_list.h"
#include "views/rules/profiles_tab.h"
#include "views/rules/rule_form.h"
#include "views/rules/rule_matches.h"
#include "views/settings/configuring.h"
#include "views/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace shallot {

OwnRulesDialog::OwnRulesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_draft(workspace.review().settings()), m_tabs(new QTabWidget),
      m_list(new SearchList(tr("Search the rules"), {tr("Rule"), tr("From")})), m_form(new RuleForm),
      m_matches(new RuleMatches(workspace.session().review())),
      m_profiles(new ProfilesTab(m_draft, workspace.review().settings())), m_status(plainLabel())
{
    setWindowTitle(tr("Own Rules and Profiles"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_tabs->addTab(buildRulesTab(), tr("Rules"));
    m_tabs->addTab(m_profiles, tr("Profiles"));
    m_status->setObjectName(u"ruleStatus"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tabs, 1);
    column->addLayout(footer);
    connect(buttons, &QDialogButtonBox::accepted, this, &OwnRulesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &OwnRulesDialog::reject);
    connect(&workspace, &Workspace::closed, this, [this] { done(Rejected); });
    connect(&workspace, &Workspace::failed, this,
            [this](const Error& error) { m_status->setText(error.in(interfaceLanguage())); });
    connect(m_profiles, &ProfilesTab::changed, this, [this] { list(0); });
    connect(m_profiles, &ProfilesTab::reported, m_status, &QLabel::setText);
    connect(m_profiles, &ProfilesTab::exportRequested, this, &OwnRulesDialog::exportProfile);
    list(0);
    fitDialog(*this, {1300, 760});
}

QWidget* OwnRulesDialog::buildRulesTab()
{
    auto* buttons = new QHBoxLayout;
    addButton(buttons, "newRule", tr("&New"), [this] { add({}); });
    m_copy = addButton(buttons, "copyRule", tr("&Copy"), [this] { add(m_draft.rules()[currentIndex()]); });
    m_remove = addButton(buttons, "removeRule", tr("&Delete"), [this] {
        const qsizetype index = currentIndex();
        m_draft.removeRule(index);
        list(std::min(index, m_draft.rules().size() - 1));
    });
    auto* left = new QWidget;
    auto* column = new QVBoxLayout(left);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
    auto* scrolling = m_scrolling = new QScrollArea;
    auto* holder = new QWidget;
    auto* top = new QVBoxLayout(holder);
    top->setContentsMargins({});
    top->addWidget(m_form);
    top->addStretch();
    scrolling->setWidget(holder);
    scrolling->setWidgetResizable(true);
    scrolling->setFrameShape(QFrame::NoFrame);
    scrolling->setFocusPolicy(Qt::NoFocus);
    auto* panes = new QSplitter;
    for (QWidget* pane : QList<QWidget*>{left, scrolling, m_matches})
        panes->addWidget(pane);
    panes->setChildrenCollapsible(false);
    panes->setSizes({2300, 4600, 3100});
    connect(&m_list->list(), &QTreeWidget::currentItemChanged, this, &OwnRulesDialog::showCurrent);
    connect(m_form, &RuleForm::edited, this, &OwnRulesDialog::takeEdit);
    return panes;
}

void OwnRulesDialog::list(qsizetype current)
{
    QTreeWidget& rows = m_list->list();
    {
        const QSignalBlocker quiet(rows);
        rows.clear();
        for (const OwnRule& rule : m_draft.rules())
            m_list->add({rule.id, rule.profile.isEmpty() ? tr("This project") : rule.profile},
                        inFlowStyle(rule.toYaml()));
        m_list->showAll();
        rows.setCurrentItem(rows.topLevelItem(static_cast<int>(current)));
    }
    showCurrent();
}

qsizetype OwnRulesDialog::currentIndex() const
{
    return m_list->list().indexOfTopLevelItem(m_list->list().currentItem());
}

void OwnRulesDialog::showCurrent()
{
    const qsizetype index = currentIndex();
    const OwnRule rule = m_draft.rules().value(index);
    m_form->setRule(rule);
    m_form->setVisible(index >= 0);
    m_copy->setEnabled(index >= 0);
    m_remove->setEnabled(index >= 0 && rule.profile.isEmpty());
    if (index < 0)
        m_matches->showIntroduction();
    else
        m_matches->tryOut(m_draft.readBack(index));
    if (m_tabs->currentIndex() == 0)
        m_status->setText(rule.profile.isEmpty()
                              ? tr("The rules are kept in shallot.yaml.")
                              : tr("This rule is the profile’s. If you change it, the project keeps its own version."));
}

void OwnRulesDialog::takeEdit()
{
    const qsizetype index = currentIndex();
    if (index < 0)
        return;
    m_draft.setRule(index, m_form->rule());
    m_list->list().currentItem()->setText(0, m_draft.rules()[index].id);
    m_list->list().currentItem()->setText(1, tr("This project"));
    m_remove->setEnabled(true);
    m_matches->tryOut(m_draft.readBack(index));
    m_hasWarnedOfLoss = false;
}

void OwnRulesDialog::add(const OwnRule& rule)
{
    finishComposing();
    list(m_draft.addRule(rule));
    m_scrolling->ensureVisible(0, 0);
    m_form->focusFirstField();
}

bool OwnRulesDialog::checkRules()
{
    finishComposing();
    const Settings& settings = m_workspace.review().settings();
    for (qsizetype index = 0; index < m_draft.rules().size(); ++index) {
        if (!m_draft.rules()[index].profile.isEmpty())
            continue;
        const auto written = m_draft.readBack(index);
        const auto rule = written.and_then(compileRule);
        const QList<Error> problems = rule ? failedExamplesOf(*written, *rule, settings) : QList{rule.error()};
        if (!problems.isEmpty()) {
            m_tabs->setCurrentIndex(0);
            list(index);
            m_status->setText(tr("Nothing was saved.") + u' ' + problems.first().cause.in(interfaceLanguage()));
            return false;
        }
    }
    return true;
}

void OwnRulesDialog::exportProfile()
{
    if (!checkRules())
        return;
    const QString suggestion = QDir(m_workspace.review().settings().root).filePath(u"profile.yaml"_s);
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Export a Profile"), suggestion, u"*.yaml"_s);
        !path.isEmpty())
        m_profiles->exportTo(path);
}

void OwnRulesDialog::accept()
{
    if (checkRules())
        acceptOnceConfigured(*this, m_workspace, m_draft.entries());
}

void OwnRulesDialog::reject()
{
    if (m_draft.entries().isEmpty() || std::exchange(m_hasWarnedOfLoss, true))
        QDialog::reject();
    else
        m_status->setText(tr("Your changes are not saved. OK keeps them, and cancelling again drops them."));
}

} // namespace shallot
