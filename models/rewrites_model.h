#pragma once

#include "core/review/step.h"

#include <QAbstractTableModel>

namespace shallot {

// The fixes of one rule, or the whole rewrites of one document, each with a tick. It holds the review that it was
// filled from, and works out a row's new text only when that is shown.
class RewritesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : quint8 { Requirement, Before, After, ColumnCount };

    // A rule in every document, every rule in a document, or the cases of a habit.
    struct Scope {
        const Rule* rule = nullptr;
        qsizetype document = -1;
        const Finding* habit = nullptr;

        bool covers(const Finding& finding) const;
        bool offers(const Finding& finding) const;
        bool operator==(const Scope&) const = default;
    };

    explicit RewritesModel(ReviewPtr review) : m_review(std::move(review)) {}

    // Documents, habits and then rules, each with the number of requirements that it would change.
    QList<std::pair<Scope, qsizetype>> scopes() const;
    QString titleOf(Scope scope) const;
    void setScope(Scope scope);

    // The fixes of the scope that change a meaning, and so are in no row.
    qsizetype questionCount() const;
    // Its rows put "shall" for a word that binds only by the document's habit.
    bool bindsMore() const;
    void tickAll(bool isTicked);
    qsizetype tickedCount() const;
    Request request() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        ItemRef item;
        QStringList findingIds;
        bool isTicked = true;
        mutable std::optional<QString> after;
    };

    const QString& textAfter(const Row& row) const;

    ReviewPtr m_review;
    Scope m_scope;
    QList<Row> m_rows;
};

} // namespace shallot
