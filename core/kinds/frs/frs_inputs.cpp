#include "core/kinds/frs/frs_inputs.h"

namespace shallot {

const FrsInputs& frsInputsOf(const Settings& settings)
{
    static const FrsInputs none;
    return settings.frsInputs ? *settings.frsInputs : none;
}

bool isForcedFrs(const Settings& settings, const QString& file)
{
    return std::ranges::any_of(settings.config.frs.forced, [&](const QString& pattern) {
        return pattern == u"**" || matchesPattern(pattern, settings.configName(file));
    });
}

} // namespace shallot
