#pragma once

#include "models/workspace.h"

namespace shallot {

// The one selection that drives every pane. It holds ids, so it outlives each new review.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Workspace& workspace);

    const Workspace& workspace() const { return m_workspace; }

    // `group` are all the findings that a decision applies to, if that is more than this one.
    void selectFinding(const QString& id, const QStringList& group = {});
    // With its first open finding.
    void selectItem(const QString& key);
    void selectDocument(const QString& file);
    // Selects the item, and remembers where from.
    void goTo(const QString& key);
    void goBack();
    bool canGoBack() const { return !m_trail.isEmpty(); }
    void clear();
    // Follows the caret in the source, which must then not be moved.
    void followCaret(const QString& file, qsizetype offset);

    // For when the list is rebuilt: a decision must never apply to more than it shows as selected.
    void dropGroup() { m_group.clear(); }

    const Finding* finding() const;
    QStringList findingIds() const;
    ItemRef item() const;
    // -1 if none.
    qsizetype document() const;
    const QString& file() const { return m_file; }

signals:
    // `reveals`: the panes should scroll to it.
    void changed(bool reveals);

private:
    void set(const Finding* finding, ItemRef item);
    void followReview();

    Workspace& m_workspace;
    QString m_findingId;
    QStringList m_group;
    QString m_itemKey;
    QString m_file;
    std::optional<qsizetype> m_caret;
    QList<std::pair<QString, QString>> m_trail; // item keys and finding ids
    bool m_owesSignal = false;
};

} // namespace shallot
