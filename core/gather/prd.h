#pragma once

#include "core/gather/draft.h"
#include "core/project/settings.h"

namespace shallot {

// Something that a PRD says, as it would go into a story.
struct PrdEntry {
    QString list;
    FormValues values;
    Span place;
    bool isUserStory = false;
    bool isTaken = true;
    QList<Message> doubts;

    QString text() const;
    bool lacksPriority() const;
};

struct Prd {
    SourceText source;
    QList<PrdEntry> entries;
    QList<PrdEntry> goals;

    // Those that share too few words with every requirement that is taken.
    QList<PrdEntry> uncoveredGoals(const Lexicon& lexicon) const;
    void addPassage(Span passage, const QString& list, const Settings& settings);
};

Result<Prd> readPrd(const QString& path, const Settings& settings);
// Adds what is taken and not there yet, and an open question for each uncovered goal and for guessed categories.
void importPrd(const Prd& prd, StoryDraft& draft, const Lexicon& lexicon, Language language);

} // namespace shallot
