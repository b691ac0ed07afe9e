#include "models/bookmark.h"

#include "models/preferences.h"

#include <QFileInfo>

namespace shallot {

namespace {

// Several files of one folder are a project each, when they are opened by themselves.
QString projectKeyOf(const Session& session)
{
    QStringList paths;
    for (const QString& path : session.options().paths)
        paths << QFileInfo(path).canonicalFilePath();
    return paths.join(u'\n');
}

} // namespace

Bookmark::Bookmark(Workspace& workspace, const Selection& selection) : m_workspace(workspace)
{
    // The settings are written to disk with each change, which a step to the next finding should not wait for.
    m_pause.setInterval(std::chrono::seconds(2));
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &Bookmark::store);
    connect(&workspace, &Workspace::closed, this, &Bookmark::store);
    connect(&selection, &Selection::changed, this, [this, &selection] {
        const Finding* finding = selection.finding();
        if (!finding)
            return;
        const Item* item = m_workspace.review().itemOf(*finding);
        m_project = m_place.isEmpty() ? projectKeyOf(m_workspace.session()) : m_project;
        m_place = finding->id() + u'\n' + (item ? item->key : QString());
        m_pause.start();
    });
}

void Bookmark::store()
{
    if (!m_place.isEmpty())
        preferences::setOfProject(m_project, "bookmarks", std::exchange(m_place, {}));
}

QString Bookmark::findingId() const
{
    const Review& review = m_workspace.review();
    const QString place = preferences::ofProject(projectKeyOf(m_workspace.session()), "bookmarks");
    QString id = place.section(u'\n', 0, 0);
    const ItemRef item = review.project().findKey(place.section(u'\n', 1));
    if (review.find(id))
        return id;
    return item.isValid() ? review.openIdsOf(item).value(0) : QString();
}

} // namespace shallot
