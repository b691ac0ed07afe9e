#pragma once

#include <QStyledItemDelegate>

class QTextDocument;

namespace shallot {

// Draws a text that stands before and after a change in two columns: wrapped, with what goes struck through and what
// comes tinted.
class ChangeDelegate : public QStyledItemDelegate {
public:
    ChangeDelegate(int beforeColumn, int afterColumn, QObject* parent)
        : QStyledItemDelegate(parent), m_beforeColumn(beforeColumn), m_afterColumn(afterColumn)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void layOut(QTextDocument& document, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    int m_beforeColumn;
    int m_afterColumn;
};

} // namespace shallot
