#pragma once

#include "core/exchange/comparison.h"

#include <QAbstractTableModel>

namespace shallot {

// One of the two tables of a comparison.
class ComparisonModel : public QAbstractTableModel {
public:
    enum class Subject : quint8 { Requirements, Findings };

    ComparisonModel(Subject subject, QObject* parent) : QAbstractTableModel(parent), m_subject(subject) {}

    // Null empties it.
    void show(const ComparisonPtr& comparison);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList header() const;

    Subject m_subject;
    ComparisonPtr m_comparison;
};

} // namespace shallot
