#pragma once

#include "models/coverage_model.h"

#include <QWidget>

namespace shallot {

// One item with its parents to the left, and its children and tests to the right. Each is a button that leads to it.
class NeighbourGraph : public QWidget {
    Q_OBJECT

public:
    NeighbourGraph();

    // With no item it is blank.
    void showAround(const Coverage& coverage, ItemRef item);

signals:
    void chosen(const QString& key);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Edge {
        QWidget* left;
        QWidget* right;
        bool isDashed; // it leads to a test
    };

    QList<std::pair<QWidget*, bool>> addColumn(const Coverage& coverage, ItemRef item,
                                               const QList<Relation::Kind>& kinds, const QString& none);
    QWidget* nodeFor(const Coverage& coverage, const Relation& relation);

    QWidget* m_nodes = nullptr;
    QList<Edge> m_edges;
};

} // namespace shallot
