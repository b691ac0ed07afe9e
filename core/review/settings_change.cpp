#include "core/review/settings_change.h"

#include "core/review/kinds/review_kind.h"
#include "core/rules/catalogue.h"

#include <QRegularExpression>

namespace shallot {

namespace {

template<class Value>
QStringList keysThatDiffer(const QMap<QString, Value>& before, const QMap<QString, Value>& now)
{
    QStringList keys = before.keys() + now.keys();
    keys.removeIf([&](const QString& key) {
        return before.contains(key) && now.contains(key) && before.value(key) == now.value(key);
    });
    return keys;
}

template<class Entry>
QList<Entry> inOnlyOneOf(const QList<Entry>& before, const QList<Entry>& now)
{
    QList<Entry> entries = before + now;
    entries.removeIf([&](const Entry& entry) { return before.contains(entry) && now.contains(entry); });
    return entries;
}

bool isOnWholeSet(const QString& ruleId)
{
    const Rule* rule = findRule(ruleId);
    return rule && rule->scope == RuleScope::Project && !rule->isReportedOnce && !findCriterion(ruleId);
}

// Without the settings whose reach is known to be narrower. A new setting stays in, which is slow but never wrong.
Config settingsForAllDocuments(Config config)
{
    const Config none;
    const auto clear = [&](auto... members) { ((config.*members = none.*members), ...); };
    clear(&Config::path, &Config::text, &Config::ruleLines, &Config::warnings, &Config::excludes, &Config::needsJson,
          &Config::links, &Config::rootTypes, &Config::externalIds, &Config::conventions, &Config::allowsWaivers,
          &Config::itemKinds, &Config::roles, &Config::mappings, &Config::documentContexts, &Config::registers,
          &Config::houseStyles, &Config::profiles, &Config::terms, &Config::glossary);
    config.rules.removeIf([](auto rule) { return isOnWholeSet(rule.key()); });
    config.frs.forced.clear();
    config.scenarios.andIsWhen.reset();
    return config;
}

Glossary termsOf(const Settings& settings)
{
    Glossary terms = settings.documentedTerms;
    for (const GlossaryEntry& entry : settings.config.glossary)
        terms.append({entry.term, {}, entry.avoided});
    return terms;
}

} // namespace

SettingsChange::SettingsChange(const Settings& before, const Settings& now) : m_before(before), m_now(now)
{
    if (&before == &now)
        return;
    m_affectsAll = settingsForAllDocuments(before.config) != settingsForAllDocuments(now.config);
    m_changedKeys = keysThatDiffer(before.config.itemKinds, now.config.itemKinds)
                    + keysThatDiffer(before.config.roles, now.config.roles)
                    + keysThatDiffer(before.config.mappings, now.config.mappings);
    QStringList terms = inOnlyOneOf(before.config.terms, now.config.terms);
    for (const GlossaryEntry& entry : inOnlyOneOf(termsOf(before), termsOf(now))) {
        terms << entry.term;
        // A synonym is known however it is spaced or hyphenated, so no search finds all its uses.
        m_affectsAll = m_affectsAll || !entry.avoided.isEmpty();
    }
    static const QRegularExpression word(uR"([가-힣]+|(?:(?![가-힣])[\p{L}\p{N}])+|^[^\p{L}\p{N}]+$)"_s);
    for (const QString& term : std::as_const(terms)) {
        for (const QRegularExpressionMatch& match : word.globalMatch(term.normalized(QString::NormalizationForm_C)))
            m_wordsOfChangedTerms << match.captured();
    }
}

bool SettingsChange::usesChangedTerm(const Document& document) const
{
    return std::ranges::any_of(m_wordsOfChangedTerms, [&](const QString& word) {
        return std::ranges::any_of(document.items,
                                   [&](const Item& item) { return item.text().contains(word, Qt::CaseInsensitive); });
    });
}

bool SettingsChange::affects(const Document& document) const
{
    if (&m_before == &m_now)
        return false;
    const auto readsOtherwise = [&](const ReviewKind* kind) {
        return kind->mayReadOtherwise(document, m_before, m_now);
    };
    if (m_affectsAll || document.error || document.kind->readsOtherFiles
        || std::ranges::any_of(allReviewKinds(), readsOtherwise))
        return true;
    const QString& file = document.file;
    const QString name = m_now.configName(file).normalized(QString::NormalizationForm_C);
    const auto isAboutFile = [&](const QString& key) {
        return key.normalized(QString::NormalizationForm_C).startsWith(name);
    };
    return std::ranges::any_of(m_changedKeys, isAboutFile) || m_before.contextFor(file) != m_now.contextFor(file)
           || m_before.registerFor(file) != m_now.registerFor(file)
           || m_before.keptHabitsOf(file) != m_now.keptHabitsOf(file) || usesChangedTerm(document);
}

} // namespace shallot
