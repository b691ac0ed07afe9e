#pragma once

#include <QString>

namespace shallot {

// As GitLab stores a description: no carriage returns, and no white space at the end.
QString asStored(QString text);

// As it is sent. GitLab runs a line such as "/close" and removes it, unless a backslash comes first.
QString asSent(const QString& text);

} // namespace shallot
