#include "views/help/action_search.h"

#include "core/base/literals.h"
#include "views/help/search_list.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTimer>

namespace shallot {

namespace {

struct MenuEntry {
    QPointer<QAction> action;
    QStringList path;
    bool isEnabled;
};

QList<MenuEntry> entriesUnder(const QList<QAction*>& actions, const QStringList& path, bool isEnabled = true)
{
    QList<MenuEntry> entries;
    for (QAction* action : actions) {
        if (QMenu* menu = QMenu::menuInAction(action)) {
            // Some menus fill themselves only then.
            emit menu->aboutToShow();
            entries += entriesUnder(menu->actions(), path + QStringList{withoutMnemonic(menu->title())},
                                    isEnabled && menu->isEnabled());
        } else if (!action->isSeparator()) {
            entries.append({action, path, isEnabled && action->isEnabled()});
        }
    }
    return entries;
}

} // namespace

ActionSearch::ActionSearch(QMenuBar& menus, Listing listing) : QDialog(menus.window())
{
    setWindowTitle(listing == Listing::All ? tr("Find an Action") : tr("Keyboard Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);

    auto* search = new SearchList(tr("Type part of a name; Return runs it"), {tr("Action"), tr("Menu"), tr("Keys")});
    QList<MenuEntry> entries = entriesUnder(menus.actions(), {});
    if (listing == Listing::WithKeys)
        entries.removeIf([](const MenuEntry& entry) { return entry.action->shortcuts().isEmpty(); });
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const MenuEntry& entry : std::as_const(entries)) {
        const QAction& action = *entry.action;
        const QString keys = QKeySequence::listToString(action.shortcuts().mid(0, 2), QKeySequence::NativeText);
        // The object's name is English, whichever language the window speaks.
        QTreeWidgetItem* row =
            search->add({withoutMnemonic(action.text()), entry.path.join(u" › "), keys}, action.objectName());
        row->setIcon(0, action.icon().isNull() ? QIcon(blank) : action.icon());
        row->setDisabled(!entry.isEnabled && listing == Listing::All);
    }
    search->narrow();
    connect(&search->list(), &QTreeWidget::itemActivated, this, [this, search, entries](QTreeWidgetItem* row) {
        const MenuEntry& entry = entries[search->list().indexOfTopLevelItem(row)];
        if (!entry.action || !entry.isEnabled)
            return;
        accept();
        // Once the window has the focus back, which some actions go by.
        parentWidget()->activateWindow();
        QTimer::singleShot(0, entry.action, &QAction::trigger);
    });

    auto* column = new QVBoxLayout(this);
    column->addWidget(search, 1);
    search->setFocus();
    if (listing == Listing::WithKeys)
        column->addWidget(plainLabel(
            tr("On the Assess page, 1 to 4 answer, and PgDn and PgUp turn to another requirement. In an edit, Tab goes "
               "to the next slot. Esc leaves an edit or a question. Alt with an underlined letter presses a button.")));
    resize(760, listing == Listing::All ? 420 : 600);
}

} // namespace shallot
