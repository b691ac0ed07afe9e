#include "core/base/files.h"
#include "core/base/json.h"
#include "core/report/renderers.h"

#include <QDir>

namespace shallot {

QByteArray renderCodeQuality(const ReportModel& report, Language language)
{
    static constexpr std::array severities{"blocker", "major", "minor", "info"};
    const Settings& settings = report.review.settings();
    // GitLab wants each path from the top of the repository.
    const QString git = findUpwards(settings.root, u".git"_s);
    const QDir top(git.isEmpty() ? settings.root : QFileInfo(git).path());
    Json entries = Json::array();
    for (const Finding* finding : report.findings) {
        if (finding->state != State::Open)
            continue;
        const Location place = report.review.locationOf(*finding);
        const QString path = place.file.isEmpty() ? settings.configPath() : QDir(settings.root).filePath(place.file);
        entries.push_back(
            {{"description", finding->message(language)},
             {"check_name", finding->rule->id},
             {"fingerprint", finding->id},
             {"severity", severities.at(static_cast<std::size_t>(finding->severity))},
             {"location", {{"path", top.relativeFilePath(path)}, {"lines", {{"begin", std::max(place.line, 1)}}}}}});
    }
    return dumped(entries, 1) + '\n';
}

} // namespace shallot
