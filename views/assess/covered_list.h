#pragma once

#include "core/assess/agenda.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace shallot {

// Every requirement that an answer is about to cover, with its words. Selecting some narrows the answer to those.
class CoveredList : public QWidget {
    Q_OBJECT

public:
    CoveredList();

    void showFor(const Review& review, const Inquiry& inquiry);
    // The inquiry about the selected requirements, or all of it if none is.
    Inquiry chosen() const;
    // A "no" for several must say which.
    bool needsChoice() const;
    void askWhich();
    QListWidget* list() const { return m_list; }

private:
    Inquiry m_inquiry;
    QList<ItemRef> m_items;
    QLabel* m_hint;
    QListWidget* m_list;
};

} // namespace shallot
