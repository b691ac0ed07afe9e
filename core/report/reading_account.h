#pragma once

#include "core/review/review.h"

namespace shallot {

// False if it stands for an id that another document defines.
bool isLost(const Unread& unread, const Project& project);
QString reasonTitle(UnreadReason reason, Language language);
// "not read", or "doubtful", with the reason.
QString unreadTitle(const Unread& unread, Language language);
QString roleTitle(Role role, Language language);
// In the file, or else in its rendering.
int lineOf(const Document& document, const Unread& unread);
// Empty in a text file.
QString placeOf(const Document& document, const Unread& unread);

// What a review does not cover. It points into the review.
struct ReadingAccount {
    struct Entry {
        const Document* document = nullptr;
        const Unread* unread = nullptr;

        // "file:line", or the place in a file that has no lines.
        QString shownPlace() const;
        // The same, as those who write in its format would say it.
        QString placeInWords(Language language) const;
        // On one line, and cut if it is long.
        QString excerpt() const;
    };

    explicit ReadingAccount(const Project& project);

    QList<Entry> passages;
    QList<SkippedFile> skipped;
    QList<SkippedFile> unreadable;     // these are documents with an error, too
    std::optional<Message> whyNothing; // if there is no requirement, scenario or FRS

    // Of the skipped and the unreadable ones. Shallot's own reports are listed, but hold no requirement of their own.
    qsizetype filesLeftOut() const;
    bool leavesOut() const { return !passages.isEmpty() || filesLeftOut() > 0; }
    // The counts, a sentence each; none if all was read.
    QStringList notices(Language language) const;
    // A line for each skipped file and each passage, up to `most` of either.
    QStringList lines(Language language, qsizetype most) const;
};

} // namespace shallot
