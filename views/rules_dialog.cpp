#include "views/rules_dialog.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/panes/explanation_pane.h"
#include "views/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QTextBrowser>

namespace shallot {

RulesDialog::RulesDialog(const Rule* shownFirst, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Rules"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new QListWidget;
    list->setAccessibleName(windowTitle());
    for (const Rule& rule : allRules())
        new QListWidgetItem(theme::iconOf(rule.variant().severity),
                            rule.id + u"  "_s + rule.title.in(interfaceLanguage()), list);
    auto* text = new QTextBrowser;
    text->document()->setDocumentMargin(10);
    connect(list, &QListWidget::currentRowChanged, text, [text](int row) {
        const Rule& rule = allRules().at(std::max(row, 0));
        QString html;
        for (const Language language :
             {interfaceLanguage(), interfaceLanguage() == Language::Korean ? Language::English : Language::Korean}) {
            html += u"<h3>%1 · %2</h3>"_s.arg(theme::escaped(rule.title.in(language)),
                                              severityTitle(rule.variant().severity, language))
                    + ruleHtml(rule, fillIn(rule.variant().how.in(language), {u"…"_s}), language);
        }
        text->setHtml(html);
    });
    list->setCurrentRow(shownFirst ? static_cast<int>(shownFirst - allRules().constData()) : 0);
    auto* row = new QHBoxLayout(this);
    row->addWidget(list, 2);
    row->addWidget(text, 3);
    resize(860, 500);
}

} // namespace shallot
