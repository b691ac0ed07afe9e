#pragma once

#include "core/base/language.h"
#include "models/selection.h"
#include "views/actions.h"

#include <QMenuBar>

namespace shallot {

class ReviewPage;

// Every action has its place here, and so the action search finds it.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Actions& actions, const Selection& selection, ReviewPage& review);

signals:
    void openRequested(const QStringList& paths);
    void appearanceChanged(shallot::Language language);

private:
    void addAppearanceChoices(QMenu* view, const ReviewPage& review);
    void connectHelp(const Actions& actions, const Selection& selection);
};

} // namespace shallot
