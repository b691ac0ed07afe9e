#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QRegularExpression>

namespace shallot {

// A file of the folder "checklists".
struct ProjectChecklist {
    QString file;
    QStringList types; // none: every requirement
    QStringList questions;
};

// A project's .pharaoh/project folder. Each file that is missing leaves its part at the built-in default.
struct Tailoring {
    QMap<QString, QStringList> requiredFields; // by type
    QMap<QString, QStringList> lifecycles;     // by type
    QString idPattern;
    QMap<QString, QString> idPatternExceptions; // by type
    QStringList verificationLinks{u"verification"_s};
    QRegularExpression placeholder{u"^(tc|test_case)__TBD$"_s};

    QList<ProjectChecklist> checklists;
    bool isPresent = false;
    QStringList missingFiles;
    QList<Error> problems;

    // Looks in the folder and above it.
    static Tailoring find(const QString& folder);
};

} // namespace shallot
