#pragma once

#include "models/two_level_model.h"
#include "models/workspace.h"

namespace shallot {

// The documents and their items.
class ProjectModel : public TwoLevelModel {
    Q_OBJECT

public:
    // A document's file or an item's key; the second line; the open findings; the wording grade; a document's error.
    enum Role : quint16 { KeyRole = Qt::UserRole, DetailRole, OpenCountRole, GradeRole, IsUnreadableRole };

    explicit ProjectModel(Workspace& workspace, QObject* parent = nullptr);

    // Documents with neither a requirement nor a finding are hidden until asked for.
    void setShowsAll(bool showsAll);

    // As in the search box: only the requirements that match are listed.
    void setFilter(const QString& text);
    bool isFiltered() const { return !m_filter.isEmpty(); }

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QModelIndex indexOf(ItemRef item) const;

protected:
    qsizetype groupCount() const override { return m_documents.size(); }
    qsizetype rowsIn(qsizetype group) const override;

private:
    struct Entry {
        qsizetype document = 0;
        qsizetype open = 0;
        Grade grade = Grade::NotChecked;
        CheckedPtr checked;
        QList<qsizetype> matches; // under a filter
    };

    void rebuild();
    void narrow(QList<Entry>& entries, const Review& review) const;
    QVariant documentData(const Entry& entry, int role) const;
    QVariant dataOfItem(const Entry& entry, qsizetype row, int role) const;

    Workspace& m_workspace;
    ReviewPtr m_review;
    bool m_showsAll = false;
    QString m_filter;
    QList<Entry> m_documents;
    QStringList m_shortPaths;
};

} // namespace shallot
