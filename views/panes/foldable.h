#pragma once

#include <QWidget>

class QAbstractButton;

namespace shallot {

class Pane;

// A pane that folds to a narrow tab at its side. Whether it is folded is remembered.
class Foldable : public QWidget {
    Q_OBJECT

public:
    Foldable(Pane* pane, const QString& name, bool startsFolded);

signals:
    void folded(bool isFolded);

private:
    void setFolded(bool isFolded);

    Pane* m_pane;
    QAbstractButton* m_tab;
};

} // namespace shallot
