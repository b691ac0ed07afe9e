#pragma once

#include "models/selection.h"
#include "views/panes/pane.h"

class QTextBrowser;

namespace shallot {

// The selected requirement's verdicts and axes; with no requirement selected, the project's totals.
class ScorecardPane : public Pane {
    Q_OBJECT

public:
    ScorecardPane(Workspace& workspace, Selection& selection);

    // `after` is the scorecard with the proposed fix made.
    void showScores(const std::optional<Scorecard>& after);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();
    QString itemHtml(ItemRef item, const std::optional<Scorecard>& after) const;
    QString projectHtml();

    Workspace& m_workspace;
    Selection& m_selection;
    QTextBrowser* m_view;
    std::optional<Scorecard> m_after;
    std::weak_ptr<const Review> m_summarised;
    QString m_projectHtml;
};

} // namespace shallot
