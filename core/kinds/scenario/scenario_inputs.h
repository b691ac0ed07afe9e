#pragma once

#include "core/kinds/scenario/ticket.h"
#include "core/project/settings.h"

namespace shallot {

// What the scenario gate reads besides the feature files.
struct ScenarioInputs {
    Dialects dialects; // empty for the built-in ones
    Tickets tickets;
};

// Empty ones if none were loaded.
inline const ScenarioInputs& scenarioInputsOf(const Settings& settings)
{
    static const ScenarioInputs none;
    return settings.scenarioInputs ? *settings.scenarioInputs : none;
}

inline void setTickets(Settings& settings, const Tickets& tickets)
{
    settings.scenarioInputs =
        std::make_shared<const ScenarioInputs>(ScenarioInputs{scenarioInputsOf(settings).dialects, tickets});
}

} // namespace shallot
