#include "views/coverage/neighbour_graph.h"

#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/theme.h"
#include "views/widgets.h"

#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

namespace shallot {

namespace {

constexpr qsizetype mostNeighbours = 5;

} // namespace

NeighbourGraph::NeighbourGraph()
{
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins(0, 0, 0, 0);
}

QWidget* NeighbourGraph::nodeFor(const Coverage& coverage, const Relation& relation)
{
    constexpr qsizetype longestTitle = 36;
    const Item* other = relation.item.isValid() ? &coverage.review->project().item(relation.item) : nullptr;
    const QString words = other ? (other->title.isEmpty() ? other->text() : other->title) : tr("(not in the project)");
    auto* node = new QToolButton;
    node->setText(
        QString(coverage.ids.of(relation.id) + u"  "_s + shortened(words, longestTitle)).replace(u'&', u"&&"_s));
    node->setToolTip(toolTipOf(relation.id + u'\n' + (other ? other->text() : words)));
    node->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    node->setEnabled(other != nullptr);
    // Queued, since going there replaces the button.
    if (other)
        connect(
            node, &QToolButton::clicked, this, [this, key = other->key] { emit chosen(key); }, Qt::QueuedConnection);
    return node;
}

QList<std::pair<QWidget*, bool>> NeighbourGraph::addColumn(const Coverage& coverage, ItemRef item,
                                                           const QList<Relation::Kind>& kinds, const QString& none)
{
    QList<Relation> related;
    QSet<QString> ids;
    for (const Relation& relation : coverage.review->graph().relationsOf(item)) {
        if (kinds.contains(relation.kind) && !ids.contains(relation.id))
            ids << related.emplace_back(relation).id;
    }
    const qsizetype shown = related.size() > mostNeighbours ? mostNeighbours - 1 : related.size();
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addStretch();
    QList<std::pair<QWidget*, bool>> nodes;
    for (const Relation& relation : related.first(shown))
        column->addWidget(nodes.emplace_back(nodeFor(coverage, relation), relation.kind >= Relation::Kind::Test).first);
    if (related.isEmpty() || shown < related.size())
        column->addWidget(
            plainLabel(related.isEmpty() ? none : tr("and %n more", nullptr, static_cast<int>(related.size() - shown))),
            0, Qt::AlignHCenter);
    column->addStretch();
    qobject_cast<QBoxLayout*>(m_nodes->layout())->addLayout(column, 1);
    return nodes;
}

void NeighbourGraph::showAround(const Coverage& coverage, ItemRef item)
{
    using enum Relation::Kind;
    m_edges.clear();
    delete std::exchange(m_nodes, new QWidget);
    auto* row = new QHBoxLayout(m_nodes);
    row->setSpacing(fontMetrics().averageCharWidth() * 10);
    layout()->addWidget(m_nodes);
    update();
    if (!item.isValid()) {
        row->addWidget(plainLabel(tr("Select a requirement.")), 0, Qt::AlignCenter);
        return;
    }
    const auto above = addColumn(coverage, item, {Parent, Tested}, tr("No parent"));
    const Item& centre = coverage.review->project().item(item);
    constexpr qsizetype longestText = 200;
    QLabel* self = plainLabel(coverage.ids.of(centre.id) + u'\n'
                              + shortened(centre.text().isEmpty() ? centre.title : centre.text(), longestText));
    self->setObjectName(u"graphCentre"_s);
    self->setMargin(8);
    self->setFrameShape(QFrame::Box);
    row->addWidget(self, 1, Qt::AlignVCenter);
    for (const auto& [node, isTest] : above)
        m_edges.append({node, self, isTest});
    for (const auto& [node, isTest] : addColumn(coverage, item, {Child, Test}, tr("No child and no test")))
        m_edges.append({self, node, isTest});
}

void NeighbourGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [left, right, isDashed] : std::as_const(m_edges)) {
        const QPointF from = left->mapTo(this, QPoint(left->width(), left->height() / 2));
        const QPointF to = right->mapTo(this, QPoint(0, right->height() / 2));
        const QPointF bend((to.x() - from.x()) / 2, 0);
        QPainterPath path(from);
        path.cubicTo(from + bend, to - bend, to);
        painter.strokePath(path, QPen(theme::ink(theme::Hue::Plum), 1.4, isDashed ? Qt::DashLine : Qt::SolidLine));
    }
}

} // namespace shallot
