#pragma once

#include "views/theme.h"

#include <QListWidget>

#include <functional>

namespace shallot {

// Labelled bars in a list, so that each is reached by keyboard and read aloud like any row.
class BarChart : public QListWidget {
public:
    struct Bar {
        QString label;
        QString value;
        double share = 0; // of the full width
        theme::Hue hue = theme::Hue::Plum;
        QIcon icon;
        std::function<void()> pick;
    };

    BarChart();

    void setBars(const QList<Bar>& bars);

private:
    QList<Bar> m_bars;
};

} // namespace shallot
