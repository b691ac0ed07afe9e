#include "core/rules/reporter.h"

namespace shallot {

FaultSubject FaultSubject::ofItem(const Document& document, ItemRef item)
{
    const Item& faulty = document.items[item.item];
    return {faulty.key, item, FaultLocation::inSource(headlineOf(document, faulty), faulty.part)};
}

FaultSubject FaultSubject::ofWords(const Item& item, ItemRef ref, Span words)
{
    return {item.key, ref, FaultLocation::inStatement(words, item.part)};
}

FaultSubject FaultSubject::ofDocument(const Document& document, const FaultLocation& location)
{
    return {document.file, {}, location};
}

Diagnosis& Reporter::report(FaultSubject subject, const Fault& fault)
{
    const bool isAllowed =
        !m_config.allowedWords.isEmpty()
        && m_config.allowedWords.value(fault.rule.id).contains(fault.excerpt.simplified(), Qt::CaseInsensitive);
    const auto severity = isAllowed ? std::nullopt : severityIn(m_config, fault.rule, fault.variant);
    Diagnosis& diagnosis = severity ? m_reported.emplace_back() : m_discarded = {};
    diagnosis.rule = &fault.rule;
    diagnosis.variant = fault.variant;
    diagnosis.severity = severity.value_or(Severity::Note);
    diagnosis.excerpt = fault.excerpt;
    diagnosis.distinction = fault.distinction;
    diagnosis.where = subject.where;
    diagnosis.location = std::move(subject.location);
    diagnosis.id = diagnosis.idWith(subject.key);
    return diagnosis;
}

Diagnosis& Reporter::reportOnce(const FaultSubject& subject, const Fault& fault)
{
    Diagnosis& diagnosis = report(subject, fault);
    if (!isKept(diagnosis) || std::ranges::count(m_reported, diagnosis.id, &Diagnosis::id) == 1)
        return diagnosis;
    return m_discarded = m_reported.takeLast();
}

Span headlineOf(const Document& document, const Item& item)
{
    return {item.source.begin,
            std::min(item.source.end, lineEndAt(document.source(item.part).text(), item.source.begin))};
}

} // namespace shallot
