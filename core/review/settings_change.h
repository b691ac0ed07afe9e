#pragma once

#include "core/project/settings.h"

namespace shallot {

// Which documents must be read and checked again after the settings have changed. What is left out here is worked out
// anew by every review: links, conventions, waivers, and the severities of the rules on the whole set.
class SettingsChange {
public:
    // Both must outlive it.
    SettingsChange(const Settings& before, const Settings& now);

    bool affects(const Document& document) const;

private:
    bool usesChangedTerm(const Document& document) const;

    const Settings& m_before;
    const Settings& m_now;
    bool m_affectsAll = false;
    QStringList m_changedKeys; // of the settings for one item, passage or table
    QStringList m_wordsOfChangedTerms;
};

} // namespace shallot
