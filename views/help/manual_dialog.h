#pragma once

#include <QDialog>

namespace shallot {

// The pages of docs/, which are built into the program, from the user guide on.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);
};

} // namespace shallot
