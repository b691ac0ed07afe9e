#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Finding> checkSelfContradiction(const Item& item, Span words, const Config& config)
{
    static const Rule& rule = ruleNamed("ITEM-CONTRADICTION");
    // To the letter, this is for the axis alone.
    if (words.isEmpty() || config.style == Style::Strict)
        return {};
    auto finding = makeFinding(config, rule, {}, item.key, words.of(item.text()).toString());
    if (!finding)
        return {};
    finding->places = {words};
    finding->isInStatement = true;
    return {*finding};
}

} // namespace shallot
