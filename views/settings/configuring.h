#pragma once

#include "models/workspace.h"

#include <QDialog>

namespace shallot {

// The dialog stays open, with what was entered, if shallot.yaml cannot be written.
inline void acceptOnceConfigured(QDialog& dialog, Workspace& workspace, const QList<ConfigEntry>& changes)
{
    if (changes.isEmpty()) {
        dialog.done(QDialog::Accepted);
        return;
    }
    workspace.configure(changes, &dialog, [&dialog](bool isWritten) {
        if (isWritten)
            dialog.done(QDialog::Accepted);
    });
}

} // namespace shallot
