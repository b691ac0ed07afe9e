#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Finding> checkUncheckedLanguage(const Document& document, const QList<qsizetype>& foreign, const Config& config)
{
    static const Rule& rule = ruleNamed("DOC-LANGUAGE");
    auto finding = foreign.isEmpty() ? std::nullopt : makeFinding(config, rule, {}, document.file, {});
    if (!finding)
        return {};
    finding->arguments = {QString::number(foreign.size())};
    finding->marker = document.items[foreign.first()].layout.marker;
    for (const qsizetype index : foreign) {
        finding->places.append(headlineOf(document, document.items[index]));
        finding->related.append({-1, index});
    }
    return {*finding};
}

} // namespace shallot
