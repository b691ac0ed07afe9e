#include "models/preferences.h"

#include "core/base/enum_names.h"

#include <QDir>
#include <QSettings>

namespace shallot::preferences {

namespace {

constexpr EnumNames<Theme, 3> themeNames{{"system", "light", "dark"}};
constexpr qsizetype mostRecentProjects = 8;
constexpr int leastZoom = 60;
constexpr int mostZoom = 300;

} // namespace

Language language()
{
    return languageFromCode(QSettings().value("language").toString()).value_or(systemLanguage());
}

void setLanguage(Language language)
{
    QSettings().setValue("language", codeOf(language));
}

Theme theme()
{
    return themeNames.valueOf(QSettings().value("theme").toString()).value_or(Theme::System);
}

void setTheme(Theme theme)
{
    QSettings().setValue("theme", themeNames.nameOf(theme));
}

int zoom()
{
    return std::clamp(QSettings().value("zoom", 100).toInt(), leastZoom, mostZoom);
}

void setZoom(int percent)
{
    QSettings().setValue("zoom", std::clamp(percent, leastZoom, mostZoom));
}

QString reviewer()
{
    return QSettings().value("reviewer").toString();
}

void setReviewer(const QString& name)
{
    QSettings().setValue("reviewer", name);
}

QList<QStringList> recentProjects()
{
    QList<QStringList> projects;
    for (const QString& entry : QSettings().value("recent").toStringList()) {
        if (const QStringList paths = entry.split(u'\n'); QFileInfo::exists(paths.first()))
            projects.append(paths);
    }
    return projects;
}

void addRecentProject(const QStringList& paths)
{
    QStringList absolute;
    for (const QString& path : paths)
        absolute.append(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QStringList entries = QStringList{absolute.join(u'\n')} + QSettings().value("recent").toStringList();
    entries.removeDuplicates();
    QSettings().setValue("recent", entries.mid(0, mostRecentProjects));
}

bool knowsConventions(const QString& root)
{
    return QSettings().value("declinedConventions").toStringList().contains(root);
}

void acknowledgeConventions(const QString& root)
{
    QSettings().setValue("declinedConventions", QSettings().value("declinedConventions").toStringList() << root);
}

QString ofProject(const QString& root, const char* name)
{
    return QSettings().value(QString::fromLatin1(name)).toMap().value(root).toString();
}

void setOfProject(const QString& root, const char* name, const QString& value)
{
    QVariantMap values = QSettings().value(QString::fromLatin1(name)).toMap();
    values.insert(root, value);
    QSettings().setValue(QString::fromLatin1(name), values);
}

QByteArray layout(const QString& name)
{
    return QSettings().value(u"layout/"_s + name).toByteArray();
}

void setLayout(const QString& name, const QByteArray& state)
{
    QSettings().setValue(u"layout/"_s + name, state);
}

} // namespace shallot::preferences
