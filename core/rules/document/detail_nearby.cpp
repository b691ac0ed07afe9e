#include "core/rules/document/document_rules.h"

namespace shallot {

bool isDetailedNearby(const Finding& finding, const QList<ItemFacts>& facts)
{
    static const Rule& missingDetail = ruleNamed("TEXT-NO-DETAIL");
    constexpr qsizetype reach = 8;
    const qsizetype itemIndex = finding.where.item;
    if (finding.rule != &missingDetail || itemIndex < 0)
        return false;
    for (qsizetype at = std::max<qsizetype>(itemIndex - reach, 0); at <= itemIndex + reach && at < facts.size(); ++at) {
        if (at != itemIndex && facts[at].settledTopics.contains(finding.variant))
            return true;
    }
    return false;
}

} // namespace shallot
