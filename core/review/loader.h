#pragma once

#include "core/base/parallel.h"
#include "core/review/discovery.h"
#include "core/review/review.h"

namespace shallot {

struct OpenOptions {
    QStringList paths;
    QString configPath;              // instead of the nearest shallot.yaml
    QString reviewer;                // instead of git's user name
    std::optional<QByteArray> input; // standard input, as one more document
    Context context;                 // on top of the configuration's
    QStringList forcedFrs;           // files to be read as FRS documents
    bool isAuthoring = false;
    QString assessmentFolder;   // for the log; with it, the project is never written to
    std::optional<Style> style; // instead of the configuration's
    QString signedConfig;       // the text that a sign-off holds, instead of any file
};

// The configuration and the tailoring, with no documents read.
Result<Settings> loadSettings(const OpenOptions& options);

// The exports that the configuration names, in place of those that it named before.
QList<DocumentPtr> withConfiguredExports(QList<DocumentPtr> references, const Settings& before, const Settings& now);

struct Loaded {
    ReviewPtr review;
    History history;
    Discovery discovery;
};

// Reads and checks a project on all cores, and writes nothing. A file that cannot be read is a document with an error.
// A large project is shown to `showPart` as it grows, without the findings on the whole set.
Result<Loaded> loadProject(const OpenOptions& options, const Progress& progress = {},
                           const std::function<void(const Loaded&)>& showPart = {});

} // namespace shallot
