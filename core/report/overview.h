#pragma once

#include "core/base/parallel.h"
#include "core/review/review.h"

namespace shallot {

// The state of a whole project, as its overview shows it.
struct Overview {
    using Keys = QSet<QString>;

    // A rule's open findings.
    struct Fault {
        const Rule* rule = nullptr;
        Severity severity = Severity::Note; // the worst
        qsizetype count = 0;
        qsizetype fixable = 0;
        bool isAboutProject = false;
    };

    struct DocumentFaults {
        qsizetype document = 0;
        qsizetype count = 0; // open, and no notes
        qsizetype weight = 0;
    };

    Overview() = default;
    explicit Overview(const Review& review, const Progress& progress = {});

    qsizetype requirements = 0;
    std::array<Keys, 4> wording; // the requirements, by grade
    std::array<Keys, 4> traceability;
    std::array<Keys, axisCount> weak; // by axis: those with something to do
    std::array<qsizetype, axisCount> scored{};
    std::array<qsizetype, 3> open{}; // by severity
    // Blockers, then questions about the project, since one answer settles many links; then by severity and count.
    QList<Fault> mostPressing;
    QList<DocumentFaults> worstDocuments;
};

} // namespace shallot
