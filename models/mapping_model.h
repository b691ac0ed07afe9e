#pragma once

#include "core/project/config_editor.h"
#include "core/review/review.h"

#include <QAbstractTableModel>

namespace shallot {

struct TableRef {
    qsizetype document = 0;
    qsizetype table = 0;

    const TableReading& in(const Project& project) const { return project.document(document).tables[table]; }
};

QList<TableRef> tablesOf(const Project& project);

// The requirements that one table gives with a mapping that is being tried. Nothing is written.
class MappingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : quint8 { Where, Id, Title, Statement, Links, ColumnCount };

    explicit MappingModel(ReviewPtr review)
        : m_review(std::move(review)), m_mappings(m_review->settings().config.mappings)
    {
    }

    const Project& project() const { return m_review->project(); }
    void show(TableRef table);
    // Of the table that is shown. With no mapping it is guessed at.
    std::optional<Mapping> mapping() const;
    void setMapping(const std::optional<Mapping>& mapping);
    const TableReading& reading() const { return m_document.tables[m_table.table]; }
    QList<ConfigEntry> changes() const { return m_changes.values(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString key() const;
    QString linksOf(const Item& item) const;

    ReviewPtr m_review;
    QMap<QString, Mapping> m_mappings;
    QMap<QString, ConfigEntry> m_changes;
    TableRef m_table;
    Document m_document; // read again, and left with that table's items
};

} // namespace shallot
