#pragma once

#include "core/gather/draft.h"
#include "core/project/settings.h"
#include "core/rules/diagnosis.h"

namespace shallot {

// What the form says about an entry while it is typed.
struct EntryAdvice {
    bool asksForMore = false;
    QList<Diagnosis> findings;
    QStringList rewrite;      // empty if there is none
    QString criterion;        // suggested where a functional requirement has none
    QStringList freeCriteria; // that are not Given/When/Then

    QStringList lines(Language language) const;
};

EntryAdvice adviceOn(const StoryDraft& draft, const FormCategory& category, qsizetype index, const Settings& settings);

} // namespace shallot
