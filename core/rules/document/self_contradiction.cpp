#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Diagnosis> checkSelfContradiction(const Item& item, Span words, const Config& config)
{
    static const Rule& rule = ruleNamed("ITEM-CONTRADICTION");
    // To the letter, this is for the axis alone.
    if (words.isEmpty() || config.style == Style::Strict)
        return {};
    QList<Diagnosis> findings;
    Reporter(config, findings)
        .report(FaultSubject::ofWords(item, {}, words), {rule, {}, words.of(item.text()).toString()});
    return findings;
}

} // namespace shallot
