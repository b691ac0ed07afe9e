#pragma once

#include "core/base/parallel.h"
#include "core/review/cache/cache_file.h"
#include "core/review/checked_document.h"

namespace shallot {

struct ProjectIndex;

// Reads and checks for one load of a project. For a large one it remembers the results in the user's cache folder, each
// under a hash of all that it was made from, so an entry is right or is not found.
class ReviewCache {
public:
    // `paths` are those of all the project's documents.
    ReviewCache(const Settings& settings, const QStringList& paths);

    // Empty if the user has turned the cache off.
    static QString folder();

    bool isEmpty() const { return !m_file || m_file->isEmpty(); }
    // The calls that follow work with these, which must stay as they are until the next are given.
    void use(const Settings& settings);

    // These two may be called from any thread.
    Document read(const QString& file, const Format* format, const Part& part);
    CheckedPtr check(Document document);
    // Of the documents that were checked here.
    QList<Diagnosis> checkSet(const ProjectIndex& index, const Progress& progress);
    void save();

private:
    const Settings* m_settings = nullptr;
    QByteArray m_settingsDigest;
    std::unique_ptr<CacheFile> m_file; // null for a project that is quickly read without it
    QMutex m_mutex;
    QHash<const Document*, QByteArray> m_digests; // of those that were checked
};

} // namespace shallot
