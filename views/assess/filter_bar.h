#pragma once

#include "models/assessment_model.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace shallot {

// Narrows the requirements of an assessment. It offers the values that the project has.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(AssessmentModel& model);

    void offerValues();
    void clear();

private:
    QComboBox* addBox(QBoxLayout* row, const char* key, const QString& title);
    void apply();

    AssessmentModel& m_model;
    QMap<QString, QComboBox*> m_boxes; // by the filter's key
    QLineEdit* m_words;
    QComboBox* m_since;
};

} // namespace shallot
