#include "core/rules/document/document_rules.h"

namespace shallot {

QList<Diagnosis> checkMarkupFaults(const Document& document, const Config& config)
{
    static const Rule& rule = ruleNamed("NEED-SLIP");
    QList<Diagnosis> findings;
    Reporter reporter(config, findings);
    QHash<QString, qsizetype> seen;
    for (const MarkupFault& fault : document.markupFaults) {
        // Prose after an empty need is a markup fault only if the need is one that must have a statement.
        const auto isOtherNeed = [&](const Item& item) {
            return item.source.begin == fault.itemAt && item.kind != ItemKind::Requirement;
        };
        if (fault.kind == u"body-not-indented" && std::ranges::any_of(document.items, isOtherNeed))
            continue;
        const QString& source = document.source(fault.part).text();
        // The lines around it hold the title or the id, which tell one markup fault from the next.
        const qsizetype lineEnd = lineEndAt(source, fault.span.end);
        const Span around{lineStartAt(source, fault.itemAt.value_or(fault.span.begin)),
                          lineEndAt(source, std::min(lineEnd + 1, source.size()))};
        const QString excerpt = fault.span.of(source).toString().simplified();
        const auto subject = FaultSubject::ofDocument(document, FaultLocation::inSource(fault.span, fault.part));
        Diagnosis& reported = reporter.reportOnce(subject, {rule, fault.kind, excerpt, around.of(source).toString()});
        reported.marker = fault.marker;
        Diagnosis& first =
            reporter.isKept(reported) || !seen.contains(reported.id) ? reported : findings[seen.value(reported.id)];
        if (reporter.isKept(reported))
            seen.insert(reported.id, findings.size() - 1);
        else
            first.location.spans.append(fault.span);
        if (!fault.repair.isEmpty())
            first.fix = Fix{.repair = first.fix.copy().value_or(Fix{}).repair + fault.repair};
    }
    return findings;
}

} // namespace shallot
