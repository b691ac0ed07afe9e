#pragma once

#include "core/project/settings.h"
#include "core/rules/reporter.h"

namespace shallot {

struct FeatureIndex;

struct CheckedFeature {
    QList<Diagnosis> findings; // the suite may yet clear one, or withdraw its proposal
    std::shared_ptr<const FeatureIndex> index;
};

// A rewrite is offered only if the scenario, checked again, is rid of the fault and has no new Must Fix.
CheckedFeature checkFeature(const Document& document, const Settings& settings);

} // namespace shallot
