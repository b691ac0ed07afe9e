#include "core/rules/document/document_rules.h"

namespace shallot {

bool isDetailedNearby(const Finding& finding, const QList<ItemFacts>& facts)
{
    static const Rule& missingDetail = ruleNamed("TEXT-NO-DETAIL");
    constexpr qsizetype reach = 8;
    const qsizetype own = finding.where.item;
    if (finding.rule != &missingDetail || own < 0)
        return false;
    for (qsizetype at = std::max<qsizetype>(own - reach, 0); at <= own + reach && at < facts.size(); ++at) {
        if (at != own && facts[at].settledTopics.contains(finding.variant))
            return true;
    }
    return false;
}

} // namespace shallot
