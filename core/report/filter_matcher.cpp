#include "core/report/filter_matcher.h"

#include "core/report/summary.h"

namespace shallot {

FilterMatcher::FilterMatcher(ReviewFilter filter, const Review& review, std::optional<Language> listedIn)
    : m_filter(std::move(filter)), m_review(review), m_listedIn(listedIn)
{
    // An own rule may have been reworded since it was picked.
    if (const Rule* current =
            m_filter.rule && m_filter.rule->isOwn ? findRule(m_filter.rule->id, review.settings().config) : nullptr)
        m_filter.rule = current;
    for (const QString& text : std::as_const(m_filter.words)) {
        Word& word = m_words.emplace_back(Word{QStringMatcher(text, Qt::CaseInsensitive)});
        if (!listedIn)
            continue;
        word.rule = findRule(text, review.settings().config);
        for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor, Severity::Note})
            word.bySeverity << word.isIn(severityTitle(severity, *listedIn));
    }
}

bool FilterMatcher::admits(const Finding& finding)
{
    const auto hasWord = [&](Word& word) {
        return word.rule ? word.rule == finding.rule() : isInPlace(word, finding.where) || isInFinding(word, finding);
    };
    return isOfWantedKind(finding) && std::ranges::all_of(m_words, hasWord) && suitsPlace(finding.where)
           && (!m_filter.itemKeys || finding.where.document < 0 || isPicked(finding.where)
               || std::ranges::any_of(finding.related(), [this](ItemRef item) { return isPicked(item); }));
}

bool FilterMatcher::admits(ItemRef item)
{
    const auto isWanted = [this](const Finding& finding) { return isOfWantedKind(finding); };
    return std::ranges::all_of(m_words, [&](Word& word) { return isInPlace(word, item); })
           && ((!m_filter.severity && !m_filter.rule && !m_filter.state && !m_filter.stage)
               || std::ranges::any_of(m_review.findingsOf(item), isWanted))
           && (!m_filter.itemKeys || isPicked(item)) && suitsPlace(item);
}

bool FilterMatcher::isOfWantedKind(const Finding& finding) const
{
    return (!m_filter.severity || finding.severity == m_filter.severity)
           && (!m_filter.rule || finding.rule() == m_filter.rule)
           && (!m_filter.state || finding.state == m_filter.state)
           && (!m_filter.stage || finding.stage == m_filter.stage);
}

bool FilterMatcher::isPicked(ItemRef item) const
{
    return item.isValid() && m_filter.itemKeys && m_filter.itemKeys->contains(m_review.project().item(item).key);
}

bool FilterMatcher::suitsPlace(ItemRef place)
{
    const bool asksAboutItem = m_filter.axis || !m_filter.asil.isEmpty() || !m_filter.status.isEmpty();
    if (!asksAboutItem && !m_filter.file && m_filter.document.isEmpty())
        return true;
    if (std::exchange(m_lastPlace, place) != place) {
        const QString file = place.document < 0 ? QString() : m_review.project().document(place.document).file;
        m_lastPlaceSuits = file.contains(m_filter.document) && m_filter.file.value_or(file) == file
                           && (!asksAboutItem || (place.isValid() && suitsItem(place)));
    }
    return m_lastPlaceSuits;
}

bool FilterMatcher::suitsItem(ItemRef ref) const
{
    const Item& item = m_review.project().item(ref);
    const std::optional<Axis> axis = m_filter.axis;
    return (m_filter.status.isEmpty() || item.value(u"status").compare(m_filter.status, Qt::CaseInsensitive) == 0)
           && (m_filter.asil.isEmpty() || asilOf(item, m_review.settings().lexicon()) == plainAsil(m_filter.asil))
           && (!axis
               || m_review.projectScorecardOf(ref)[*axis].score.value_or(highestScoreOf(*axis))
                      < highestScoreOf(*axis));
}

bool FilterMatcher::isInPlace(Word& word, ItemRef place) const
{
    if (std::exchange(word.lastPlace, place) != place) {
        const Project& project = m_review.project();
        const Item* item = place.isValid() ? &project.item(place) : nullptr;
        word.isInLastPlace = (item && (word.isIn(item->id) || word.isIn(item->text()) || word.isIn(item->title)))
                             || (m_listedIn && place.document >= 0 && word.isIn(project.document(place.document).file));
    }
    return word.isInLastPlace;
}

// Filling in every message would take a second, so its template and its arguments are searched apart.
bool FilterMatcher::isInFinding(Word& word, const Finding& finding) const
{
    if (!m_listedIn)
        return false;
    if (word.bySeverity.at(static_cast<qsizetype>(finding.severity)))
        return true;
    const std::pair key{finding.rule(), finding.variant()};
    auto isInTemplate = word.byMessage.find(key);
    if (isInTemplate == word.byMessage.end())
        isInTemplate = word.byMessage.insert(
            key,
            word.isIn(finding.rule()->id)
                || word.isIn(Diagnosis{.rule = finding.rule(), .variant = finding.variant()}.message(*m_listedIn)));
    // The excerpt of a statement has been searched with the statement.
    return *isInTemplate || (!finding.location().isInStatement() && word.isIn(finding.excerpt()))
           || std::ranges::any_of(finding.arguments(), [&](const QString& argument) { return word.isIn(argument); });
}

} // namespace shallot
