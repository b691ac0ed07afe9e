#pragma once

#include <QSet>
#include <QTreeView>

namespace shallot {

// A tree whose model is reset with each new review. It keeps the folding and the scroll position across that.
class GroupTree : public QTreeView {
    Q_OBJECT

public:
    // `keyRole` identifies a group.
    GroupTree(QAbstractItemModel* model, int keyRole, bool startsExpanded);

    // From the next reset on.
    void setStartsExpanded(bool startsExpanded) { m_startsExpanded = startsExpanded; }
    // Shown in place of an empty list.
    void setEmptyText(const QString& text);
    // Makes the row current without that counting as the user's choice.
    void follow(const QModelIndex& index, bool reveals);

signals:
    void chosen();
    void restored();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void restore();

    int m_keyRole;
    bool m_startsExpanded;
    QHash<QString, bool> m_isOpen; // as the user has left each group
    bool m_isRestoring = false;
    int m_scrollPosition = 0;
    bool m_isFollowing = false;
    QString m_emptyText;
};

} // namespace shallot
