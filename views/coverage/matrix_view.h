#pragma once

#include "models/coverage_model.h"

#include <QTableView>

namespace shallot {

// Marks the holes, and turns the ids above a grid on their side.
class MatrixView : public QTableView {
    Q_OBJECT

public:
    explicit MatrixView(CoverageModel& model);

    // For another pair of sides. The user may then drag them as they like.
    void fitColumns();

private:
    const CoverageModel& m_model;
};

} // namespace shallot
