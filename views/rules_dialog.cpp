#include "views/rules_dialog.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/explanation_html.h"
#include "views/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QTextBrowser>

namespace shallot {

namespace {

QString entryHtml(const Rule& rule, Language language)
{
    return u"<h3>%1 · %2</h3>"_s.arg(theme::escaped(rule.title.in(language)),
                                     severityTitle(rule.variant().severity, language))
           + ruleHtml(rule, fillIn(rule.variant().how.in(language), {u"…"_s, u"…"_s}), language);
}

QString entryHtml(const Criterion& criterion, Language language)
{
    return u"<h3>%1</h3>"_s.arg(theme::escaped(criterion.name.in(language))) + criterionHtml(criterion, language);
}

} // namespace

RulesDialog::RulesDialog(const Rule* shownFirst, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Rules"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new QListWidget;
    list->setAccessibleName(windowTitle());
    for (const Rule& rule : allRules())
        new QListWidgetItem(theme::iconOf(rule.variant().severity),
                            rule.id + u"  "_s + rule.title.in(interfaceLanguage()), list);
    QList<const Criterion*> others;
    for (const Criterion& criterion : allCriteria()) {
        if (!findRule(criterion.id)) {
            others << &criterion;
            new QListWidgetItem(theme::iconOf(Grade::NotChecked),
                                criterion.id + u"  "_s + criterion.name.in(interfaceLanguage()), list);
        }
    }
    auto* text = new QTextBrowser;
    text->document()->setDocumentMargin(10);
    connect(list, &QListWidget::currentRowChanged, text, [text, others](int row) {
        QString html;
        for (const Language language :
             {interfaceLanguage(), interfaceLanguage() == Language::Korean ? Language::English : Language::Korean})
            html += row < allRules().size() ? entryHtml(allRules().at(std::max(row, 0)), language)
                                            : entryHtml(*others.at(row - allRules().size()), language);
        text->setHtml(html);
    });
    list->setCurrentRow(shownFirst ? static_cast<int>(shownFirst - allRules().constData()) : 0);
    auto* row = new QHBoxLayout(this);
    row->addWidget(list, 2);
    row->addWidget(text, 3);
    resize(860, 500);
}

} // namespace shallot
