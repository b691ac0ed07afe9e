#pragma once

#include "views/banners.h"

namespace shallot {

using PathChosen = std::function<void(const QString&)>;

void askForFile(QWidget* window, const QString& title, const QString& folder, const QStringList& suffixes,
                const PathChosen& chosen);
void askForDelivery(QWidget* window, const QString& title, const QString& folder, bool isFolder,
                    const PathChosen& chosen);
// The suggestion is a path without its suffix.
void askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& suffixes,
                    const PathChosen& chosen);

// Good news of a file that was written, with a button that opens it.
Notice noticeOfFile(const QString& text, const QString& path);

} // namespace shallot
