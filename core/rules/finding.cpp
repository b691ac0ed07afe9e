#include "core/rules/finding.h"

namespace shallot {

Finding::Finding(DiagnosisPtr diagnosis, qsizetype document)
    : where(diagnosis->where), convention(diagnosis->summaryId), severity(diagnosis->severity),
      m_diagnosis(std::move(diagnosis))
{
    if (where.document >= 0 || document < 0)
        return;
    where.document = document;
    if (related().isEmpty())
        return;
    revise([document](Diagnosis& placed) {
        for (ItemRef& other : placed.related)
            other.document = document;
    });
}

Finding::Finding(Diagnosis diagnosis, qsizetype document)
    : Finding(std::make_shared<const Diagnosis>(std::move(diagnosis)), document)
{
}

QString Finding::suggestionTitle(Language language) const
{
    if (fix())
        return fix()->title(language);
    return say(meaningChange(language).isEmpty() ? MessageId("fix.unwritable") : "fix.unwritableChange", language);
}

QString Finding::meaningChange(Language language) const
{
    const Fix* offered = suggestion();
    return offered && offered->changesMeaning()
               ? sayName<meaningChangeNames>("meaning.", offered->meaningChange, language, {excerpt()})
               : QString();
}

QList<Finding> findingsFrom(QList<Diagnosis> diagnoses)
{
    QList<Finding> findings;
    findings.reserve(diagnoses.size());
    for (Diagnosis& diagnosis : diagnoses)
        findings.emplace_back(std::move(diagnosis));
    return findings;
}

} // namespace shallot
