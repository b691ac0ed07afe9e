#include "views/panes/trace_pane.h"

#include "models/interface_language.h"
#include "views/theme.h"

#include <QListWidget>
#include <QToolButton>

namespace shallot {

TracePane::TracePane(Workspace& workspace, Selection& selection, const Actions& actions)
    : Pane(tr("Traceability")), m_workspace(workspace), m_selection(selection), m_back(actions[ActionId::GoBack]),
      m_list(new QListWidget)
{
    m_list->setFrameShape(NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContent(m_list, u"trace"_s);
    auto* back = new QToolButton;
    back->setDefaultAction(m_back);
    back->setAutoRaise(true);
    addToHeader(back);
    actions.on(ActionId::GoBack, &selection, &Selection::goBack);
    // Queued, since going there fills the list anew.
    connect(m_list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* row) {
        if (const QString key = row->data(Qt::UserRole).toString(); !key.isEmpty())
            QTimer::singleShot(0, this, [this, key] { m_selection.goTo(key); });
    });
    connect(&selection, &Selection::changed, this, &TracePane::followSelection);
    followSelection();
}

void TracePane::followSelection()
{
    using Kind = Relation::Kind;
    constexpr int mostListed = 200;
    m_back->setEnabled(m_selection.canGoBack());
    m_list->clear();
    setVisible(m_workspace.isOpen() && !m_workspace.review().graph().isEmpty());
    const ItemRef ref = m_selection.item();
    if (!ref.isValid()) {
        (new QListWidgetItem(tr("Select a requirement."), m_list))->setFlags(Qt::NoItemFlags);
        return;
    }
    const Review& review = m_workspace.review();
    const QList<std::pair<Kind, QString>> groups{{Kind::Parent, tr("Parents")},
                                                 {Kind::Child, tr("Children")},
                                                 {Kind::Test, tr("Tests")},
                                                 {Kind::Tested, tr("Verifies")},
                                                 {Kind::Other, tr("Other links")}};
    QFont bold = font();
    bold.setBold(true);
    for (const auto& [kind, title] : groups) {
        const qsizetype count = review.graph().idsOf(ref, kind).size();
        if (count == 0 && kind > Kind::Test)
            continue;
        auto* heading = new QListWidgetItem(u"%1 (%2)"_s.arg(title).arg(count), m_list);
        heading->setFont(bold);
        heading->setFlags(Qt::NoItemFlags);
        heading->setForeground(theme::ink(theme::Hue::Grey));
        QSet<QString> listed;
        for (const Relation& relation : review.graph().relationsOf(ref)) {
            if (relation.kind != kind || listed.contains(relation.id) || listed.size() >= mostListed)
                continue;
            listed.insert(relation.id);
            const Item* other = relation.item.isValid() ? &review.project().item(relation.item) : nullptr;
            const QString elsewhere = relation.isResolved ? tr("(in a needs.json)") : tr("(not in the project)");
            auto* row = new QListWidgetItem(
                u"  %1  %2"_s.arg(relation.id, other ? other->title.simplified() : elsewhere), m_list);
            row->setData(Qt::UserRole, other ? other->key : QString());
            row->setToolTip(toolTipOf(row->text().trimmed() + u" · "_s + relation.field
                                      + (other ? u'\n' + other->text() : QString())));
        }
    }
}

} // namespace shallot
