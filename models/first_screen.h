#pragma once

#include "core/report/overview.h"
#include "core/report/report_document.h"

#include <QCoreApplication>

namespace shallot {

// The three answers that a project opens with. A link is "reading", "mapping", or "rule:" and a rule's id.
class FirstScreen {
    Q_DECLARE_TR_FUNCTIONS(shallot::FirstScreen)

public:
    FirstScreen() = default;
    FirstScreen(const Review& review, const Overview& overview, Language language);

    ReportDocument whatWasRead;
    ReportDocument howItWrites;
    ReportDocument whatToDoFirst;

private:
    void tellDocuments(const Review& review, Language language);
    void tellWhatWasNotRead(const Review& review, Language language);
    void tellStyle(const Review& review, Language language);
    void tellHabits(const Review& review, Language language);
    void tellSteps(const Review& review, const Overview& overview, Language language);
};

} // namespace shallot
