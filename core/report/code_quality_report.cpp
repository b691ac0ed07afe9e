#include "core/base/json.h"
#include "core/report/renderers.h"
#include "core/report/repository_place.h"

namespace shallot {

QByteArray renderCodeQuality(const ReportModel& report, Language language)
{
    static constexpr std::array severities{"blocker", "major", "minor", "info"};
    const RepositoryPlaces places(report.review);
    Json entries = Json::array();
    for (const Finding* finding : report.findings) {
        if (finding->state != State::Open)
            continue;
        const RepositoryPlace place = places.of(*finding);
        entries.push_back({{"description", places.messageOf(*finding, language)},
                           {"check_name", finding->rule()->id},
                           {"fingerprint", finding->id()},
                           {"severity", severities.at(static_cast<std::size_t>(finding->severity))},
                           {"location", {{"path", place.path}, {"lines", {{"begin", place.line}}}}}});
    }
    return dumped(entries, 1) + '\n';
}

} // namespace shallot
