#pragma once

#include "core/base/background_job.h"
#include "core/report/report_document.h"
#include "core/review/rule_trial.h"

#include <QTextBrowser>
#include <QTimer>

namespace shallot {

// What a rule that is being typed does with its examples, and what it finds in the open project.
class RuleMatches : public QTextBrowser {
    Q_OBJECT

public:
    explicit RuleMatches(ReviewPtr review);

    // After a short pause, and on another thread.
    void tryOut(const Result<OwnRule>& rule);
    void showIntroduction();

private:
    void start();

    ReviewPtr m_review;
    Result<OwnRule> m_rule;
    QTimer m_typingPause;
    BackgroundJob<ReportDocument> m_trying;
};

} // namespace shallot
