#include "core/base/stored_json.h"

#include "core/base/files.h"

#include <QDir>

namespace shallot {

Result<void> readStoredJson(const QString& path, int version, const std::function<void(const Json&)>& use)
{
    if (!QFileInfo::exists(path))
        return {};
    const auto bytes = readFile(path);
    if (!bytes)
        return failureOf(bytes);
    try {
        const Json json = Json::parse(bytes->begin(), bytes->end());
        if (json.at("version") != version)
            return failure(Message{"config.version", {QString::fromUtf8(dumped(json.at("version")))}}, path);
        use(json);
    } catch (const Json::exception& error) {
        return failure(Message{"file.damagedRecord", {QString::fromUtf8(error.what())}}, path);
    }
    return {};
}

Result<void> writeStoredJson(const QString& path, const Json& json)
{
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, dumped(json, 1) + '\n');
}

} // namespace shallot
