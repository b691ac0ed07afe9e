#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Finding> checkSlips(const Document& document, const Config& config)
{
    static const Rule& rule = ruleNamed("NEED-SLIP");
    QList<Finding> findings;
    QHash<QString, qsizetype> seen;
    for (const Slip& slip : document.slips) {
        // Prose after an empty need is a slip only if the need is one that must have a statement.
        const auto isOtherNeed = [&](const Item& item) {
            return item.source.begin == slip.itemAt && item.kind != ItemKind::Requirement;
        };
        if (slip.kind == u"body-not-indented" && std::ranges::any_of(document.items, isOtherNeed))
            continue;
        const QString& source = document.source(slip.part).text();
        // The lines around it hold the title or the id, which tell one slip from the next.
        const qsizetype lineEnd = lineEndAt(source, slip.span.end);
        const Span around{lineStartAt(source, slip.itemAt.value_or(slip.span.begin)),
                          lineEndAt(source, std::min(lineEnd + 1, source.size()))};
        auto finding = makeFinding(config, rule, slip.kind, document.file, slip.span.of(source).toString().simplified(),
                                   around.of(source));
        if (!finding)
            continue;
        if (!seen.contains(finding->id)) {
            seen.insert(finding->id, findings.size());
            finding->part = slip.part;
            finding->marker = slip.marker;
            findings.append(*finding);
        }
        Finding& first = findings[seen.value(finding->id)];
        first.places.append(slip.span);
        if (!slip.repair.isEmpty())
            first.fix = Fix{.repair = first.fix.value_or(Fix{}).repair + slip.repair};
    }
    return findings;
}

} // namespace shallot
