#pragma once

#include "core/base/language.h"

#include <QStringList>

// What the user's own settings remember between sittings. Nothing here belongs to a project.
namespace shallot::preferences {

enum class Theme : quint8 { System, Light, Dark };

Language language();
void setLanguage(Language language);
Theme theme();
void setTheme(Theme theme);

// In per cent.
int zoom();
void setZoom(int percent);

// Empty until the user has given it.
QString reviewer();
void setReviewer(const QString& name);

// Each project is the paths that it was opened with. The latest comes first; those that are gone are left out.
QList<QStringList> recentProjects();
void addRecentProject(const QStringList& paths);

bool knowsConventions(const QString& root);
void acknowledgeConventions(const QString& root);

// What is remembered of one project: the folder of its assessment, where that had got to, the plan's reference.
QString ofProject(const QString& root, const char* name);
void setOfProject(const QString& root, const char* name, const QString& value);

QByteArray layout(const QString& name);
void setLayout(const QString& name, const QByteArray& state);

} // namespace shallot::preferences
