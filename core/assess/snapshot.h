#pragma once

#include "core/assess/baseline.h"
#include "core/assess/file_hashes.h"

namespace shallot {

// What a sign-off was given under, beyond its files.
struct SignedSettings {
    QString yaml;
    QMap<QString, QString> tailoring; // the texts of its files, by their names

    static SignedSettings of(const Settings& settings);
    bool operator==(const SignedSettings&) const = default;
};

// The file beside the log that holds what a sign-off saw.
struct Snapshot {
    ReviewBaseline baseline;                // with the paths that its files have from the opened folder
    std::optional<SignedSettings> settings; // earlier releases did not keep them
};

// Returns the hash of the file that it has written into the folder.
Result<QString> writeSnapshot(const Review& review, const QMap<QString, FileHash>& files, const QString& folder,
                              const QString& id);
// It fails if the file is missing or is not the one that was signed.
Result<Snapshot> snapshotOf(const Decision& signOff, const Review& review);
// The project's, an assessor's own, and those of the project's other folders.
QStringList allLogFoldersOf(const Review& review);

} // namespace shallot
