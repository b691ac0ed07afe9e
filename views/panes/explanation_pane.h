#pragma once

#include "models/selection.h"
#include "views/panes/pane.h"

class QTextBrowser;

namespace shallot {

// What is wrong, why, how to fix it and an example, in one language whatever that of the interface.
class ExplanationPane : public Pane {
    Q_OBJECT

public:
    ExplanationPane(Selection& selection, Language language);

private:
    void explain();

    Selection& m_selection;
    Language m_language;
    QTextBrowser* m_view;
};

// A rule's reason, remedy and examples as HTML.
QString ruleHtml(const Rule& rule, const QString& advice, Language language);

} // namespace shallot
