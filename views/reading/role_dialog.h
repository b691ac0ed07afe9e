#pragma once

#include "core/formats/self_check/chosen_roles.h"
#include "models/workspace.h"

#include <QDialog>

namespace shallot {

// Gives one passage of a file, or all like it, another role.
class RoleDialog : public QDialog {
    Q_OBJECT

public:
    RoleDialog(Workspace& workspace, const QString& file, const PassageNames& names, QWidget* parent);
};

} // namespace shallot
