#include "models/finding_search.h"

#include "core/report/summary.h"

namespace shallot {

FindingSearch::FindingSearch(const QString& filter, const Review& review, Language language)
    : m_review(review), m_language(language)
{
    for (const QString& word : filter.simplified().split(u' ', Qt::SkipEmptyParts)) {
        Term& term = m_terms.emplace_back(Term{QStringMatcher(word, Qt::CaseInsensitive), findRule(word)});
        for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor, Severity::Note})
            term.bySeverity << term.isIn(severityTitle(severity, language));
    }
}

bool FindingSearch::admits(const Finding& finding)
{
    return std::ranges::all_of(m_terms, [&](Term& term) {
        if (term.rule)
            return term.rule == finding.rule;
        return term.bySeverity.at(static_cast<qsizetype>(finding.severity)) || isInPlace(term, finding)
               || isInMessage(term, finding);
    });
}

bool FindingSearch::isInPlace(Term& term, const Finding& finding) const
{
    if (std::exchange(term.lastPlace, finding.where) != finding.where) {
        const Item* item = m_review.itemOf(finding);
        const Document* document = m_review.documentOf(finding);
        term.isInLastPlace =
            (item && (term.isIn(item->id) || term.isIn(item->text()))) || (document && term.isIn(document->file));
    }
    return term.isInLastPlace;
}

// Filling in every message would take a second, so its frame and its words are searched apart.
bool FindingSearch::isInMessage(Term& term, const Finding& finding) const
{
    const std::pair key{finding.rule, finding.variant};
    auto frame = term.byMessage.find(key);
    if (frame == term.byMessage.end())
        frame = term.byMessage.insert(
            key, term.isIn(finding.rule->id)
                     || term.isIn(Finding{.rule = finding.rule, .variant = finding.variant}.message(m_language)));
    // The excerpt of a statement has been searched with the statement.
    return *frame || (!finding.isInStatement && term.isIn(finding.excerpt))
           || std::ranges::any_of(finding.arguments, [&](const QString& argument) { return term.isIn(argument); });
}

} // namespace shallot
