#pragma once

#include "core/project/project.h"

namespace shallot {

struct Verification {
    enum class Status : quint8 { Linked, TestedBy, Computed, Placeholder, StalePlaceholder, Dangling, Missing };

    Status status;
    QString field;
    QString target;

    bool holds() const { return status <= Status::Placeholder; }
    // As in ":verification: inspection".
    bool namesMethod() const;
};

// A field's value after the project's needextend directives, as far as their filters can be understood.
QString effectiveValue(const Project& project, const Item& need, const QString& field);

Verification verificationOf(const Project& project, const Item& need);
QStringList missingFields(const Project& project, const Item& need);

// The ids of the items whose links name this one's current version.
QStringList pinnedLinksTo(const Project& project, const Item& item);

// What the project's needs do, where that is not the default.
Conventions learnConventions(const Project& project);

} // namespace shallot
