#pragma once

#include <QDialog>

class QMenuBar;

namespace shallot {

// Finds any entry of the menus by its name, shows its keys, and runs it.
class ActionSearch : public QDialog {
    Q_OBJECT

public:
    enum class Listing : quint8 { All, WithKeys };

    ActionSearch(QMenuBar& menus, Listing listing);
};

} // namespace shallot
