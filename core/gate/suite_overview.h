#pragma once

#include "core/base/parallel.h"
#include "core/review/review.h"

namespace shallot {

// The state of a project's feature files, as its overview shows it.
struct SuiteOverview {
    using Keys = QSet<QString>;

    struct Features {
        qsizetype count = 0;
        Keys scenarios;
    };

    struct Check {
        Bilingual fault;
        qsizetype checked = 0;
        Keys failing;
    };

    SuiteOverview() = default;
    explicit SuiteOverview(const Review& review, const Progress& progress = {});

    qsizetype features = 0;
    qsizetype scenarios = 0;
    // By their verdict; in authoring mode they have none.
    Features ready;
    Features needingChanges;
    QList<Check> checks;
};

} // namespace shallot
