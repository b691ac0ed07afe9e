#include "core/report/cover.h"

#include "core/base/stored_json.h"

#include <QDir>

namespace shallot {

namespace {

constexpr int coverVersion = 1;

QString projectCoverPath(const Settings& settings)
{
    return QDir(settings.root).filePath(u".shallot/report.json"_s);
}

QString ownCoverPath(const Settings& settings)
{
    return settings.isAssessing() ? QDir(settings.assessmentFolder).filePath(u"report.json"_s)
                                  : projectCoverPath(settings);
}

// A folder may hold several specifications, each opened and reported on by itself.
std::string coverKeyOf(const Project& project)
{
    return project.documents().size() == 1 ? project.document(0).file.toStdString() : ".";
}

QString titleOfSubject(const Project& project)
{
    QList<const Document*> filled;
    for (const DocumentPtr& document : project.documents()) {
        const QString name = document->file.section(u'.', 0, 0).toLower();
        if ((name == u"index" || name == u"readme") && !document->title.isEmpty())
            return document->title;
        if (!document->items.isEmpty())
            filled << document.get();
    }
    if (filled.size() != 1)
        return QDir(project.settings().root).dirName();
    return filled.first()->title.isEmpty() ? QFileInfo(filled.first()->file).completeBaseName() : filled.first()->title;
}

} // namespace

Result<Cover> coverOf(const Project& project)
{
    Cover cover;
    const auto use = [&](const Json& json) {
        const Json entry = json.at("covers").value(coverKeyOf(project), Json::object());
        for (const auto& [key, value] : entry.items()) {
            if (const auto field = coverFieldNames.valueOf(QString::fromStdString(key)))
                cover.texts.insert(*field, value);
        }
        cover.logo = QByteArray::fromBase64(QByteArray::fromStdString(entry.value("logo", "")));
    };
    const Settings& settings = project.settings();
    const QString path =
        QFileInfo::exists(ownCoverPath(settings)) ? ownCoverPath(settings) : projectCoverPath(settings);
    return readStoredJson(path, coverVersion, use).map([&] { return cover; });
}

Result<void> rememberCover(const Project& project, const Cover& cover)
{
    const Settings& settings = project.settings();
    const QString path = ownCoverPath(settings);
    Json entry = Json::object();
    for (const auto& [field, text] : cover.texts.asKeyValueRange()) {
        if (!text.isEmpty())
            entry[coverFieldNames.nameOf(field).toStdString()] = text;
    }
    if (!cover.logo.isEmpty())
        entry["logo"] = cover.logo.toBase64().toStdString();
    Json all{{"version", coverVersion}, {"covers", Json::object()}};
    const auto keepOthers = [&all](const Json& json) { all["covers"].update(json.at("covers")); };
    return (settings.isAssessing() ? Result<void>() : settings.boundary.allowsWriting(path))
        .and_then([&] { return readStoredJson(path, coverVersion, keepOthers); })
        .and_then([&] {
            all["covers"][coverKeyOf(project)] = entry;
            return writeStoredJson(path, all);
        });
}

QString usualCoverText(const Project& project, CoverField field, Language language)
{
    if (field == CoverField::Title)
        return say("report.title", language);
    if (field == CoverField::Project)
        return titleOfSubject(project);
    return field == CoverField::Customer ? project.settings().config.context.value(Party::Customer) : QString();
}

QString coverFieldTitle(CoverField field, Language language)
{
    return sayName<coverFieldNames>("cover.", field, language);
}

} // namespace shallot
