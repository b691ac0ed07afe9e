#pragma once

#include "models/mapping_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace shallot {

class Selection;
class Workspace;

// Shows how each table was understood, and takes the user's correction to shallot.yaml.
class MappingDialog : public QDialog {
    Q_OBJECT

public:
    MappingDialog(Workspace& workspace, const Selection& selection, QWidget* parent);
    void accept() override;

private:
    enum class Way : quint8 { Guessed, AsStated, Skipped };

    QLayout* makeControls();
    QLayout* makeFilter();
    void showFilter();
    void showValues();
    void filterByValues();
    void offerTables(const Selection& selection);
    void showReading();
    QString summary() const;
    Mapping statedMapping() const;
    void tryWay(Way way);

    Workspace& m_workspace;
    MappingModel m_model;
    QComboBox* m_tables;
    QComboBox* m_way;
    QSpinBox* m_headerRow;
    QMap<MappedPart, QComboBox*> m_columns;
    QComboBox* m_filterColumn;
    QListWidget* m_filterValues;
    QLabel* m_summary;
};

} // namespace shallot
