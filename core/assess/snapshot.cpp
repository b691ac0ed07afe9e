#include "core/assess/snapshot.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/stored_json.h"
#include "core/base/version.h"
#include "core/review/assessor_settings.h"
#include "core/review/project_logs.h"
#include "core/review/session.h"

#include <QDirIterator>

namespace shallot {

namespace {

constexpr int snapshotVersion = 1;

QString snapshotHashOf(const QString& path)
{
    return sha256(readFile(path).value_or(QByteArray()).replace("\r\n", "\n"));
}

QString snapshotName(const QString& id)
{
    return u"signoff-%1.json"_s.arg(id);
}

Json jsonOfSettings(const SignedSettings& settings)
{
    Json json{{"shallot", version()}, {"yaml", settings.yaml}, {"tailoring", Json::array()}};
    for (const auto& [file, text] : settings.tailoring.asKeyValueRange())
        json["tailoring"].push_back({{"file", file}, {"text", text}});
    return json;
}

Snapshot snapshotIn(const Json& json, const Decision& signOff, const QString& root)
{
    const auto fromRoot = [&](const QString& file) {
        return file == configAmongFiles ? file : fileFromRoot(signOff, file, root);
    };
    Snapshot read{{signOff.reviewer + u' ' + signOff.time.left(10)}};
    for (const Json& file : json.at("files"))
        read.baseline.files.insert(fromRoot(file.at("file")),
                                   file.at(signOff.as<Signature>()->coversBytes ? "sha256_lf" : "sha256"));
    for (const Json& item : json.at("items"))
        read.baseline.items.append({fromRoot(item.at("key")), item.at("id"), item.at("text")});
    for (const Json& finding : json.at("findings"))
        read.baseline.findings << finding.get<QString>();
    if (!json.contains("settings"))
        return read;
    SignedSettings& settings = read.settings.emplace(SignedSettings{json.at("settings").at("yaml")});
    for (const Json& file : json.at("settings").at("tailoring"))
        settings.tailoring.insert(file.at("file"), file.at("text"));
    return read;
}

} // namespace

SignedSettings SignedSettings::of(const Settings& settings)
{
    SignedSettings held{selfContainedYamlOf(settings.config)};
    const QString folder = findUpwards(settings.root, u".pharaoh/project"_s);
    if (folder.isEmpty())
        return held;
    for (QDirIterator files(folder, {u"*.yaml"_s, u"*.md"_s}, QDir::Files | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const auto source = readSource(files.next()))
            held.tailoring.insert(QDir(folder).relativeFilePath(files.filePath()), source->text());
    }
    return held;
}

Result<QString> writeSnapshot(const Review& review, const QMap<QString, FileHash>& files, const QString& folder,
                              const QString& id)
{
    const ReviewBaseline baseline = ReviewBaseline::of(review);
    QStringList findings = baseline.findings.values();
    findings.sort();
    Json json{{"version", snapshotVersion},
              {"files", Json::array()},
              {"settings", jsonOfSettings(SignedSettings::of(review.settings()))},
              {"items", Json::array()},
              {"findings", jsonList(findings)}};
    for (const auto& [file, hash] : files.asKeyValueRange())
        json["files"].push_back({{"file", file}, {"sha256", hash.bytes}, {"sha256_lf", hash.content}});
    for (const ReviewBaseline::Entry& entry : baseline.items)
        json["items"].push_back({{"key", entry.key}, {"id", entry.id}, {"text", entry.text}});
    const QString path = folder + u'/' + snapshotName(id);
    return writeStoredJson(path, json).map([&] { return snapshotHashOf(path); });
}

Result<Snapshot> snapshotOf(const Decision& signOff, const Review& review)
{
    Snapshot read;
    const auto use = [&](const Json& json) { read = snapshotIn(json, signOff, review.settings().root); };
    const QString name = snapshotName(signOff.subjectId);
    for (const QString& folder : allLogFoldersOf(review)) {
        for (const QString& path : ReviewLog::filesIn(folder, {name})) {
            if (snapshotHashOf(path) == signOff.as<Signature>()->snapshotHash)
                return readStoredJson(path, snapshotVersion, use).map([&] { return read; });
        }
    }
    return failure(Message{"assess.snapshotBroken"}, name);
}

QStringList allLogFoldersOf(const Review& review)
{
    QStringList folders = logFolders(review.settings());
    for (const QString& folder : review.record().otherFolders())
        folders << ReviewLog::folderIn(folder);
    return folders;
}

} // namespace shallot
