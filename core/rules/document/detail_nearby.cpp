#include "core/rules/document/document_rules.h"

namespace shallot {

bool isDetailedNearby(const Diagnosis& finding, const QList<ItemFacts>& facts)
{
    const auto* missing = finding.as<MissingDetail>();
    constexpr qsizetype reach = 8;
    const qsizetype itemIndex = finding.where.item;
    if (!missing || itemIndex < 0)
        return false;
    for (qsizetype at = std::max<qsizetype>(itemIndex - reach, 0); at <= itemIndex + reach && at < facts.size(); ++at) {
        if (at != itemIndex && facts[at].settledTopics.contains(missing->topic))
            return true;
    }
    return false;
}

} // namespace shallot
