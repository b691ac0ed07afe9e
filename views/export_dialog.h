#pragma once

#include "models/exporter.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace shallot {

// Chooses a report's form, and shows how a PDF will begin.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    // `filtered` is empty if no filter is on.
    ExportDialog(ReportSource whole, ReportSource filtered, const QString& plan, QWidget* parent);

    void setFormat(const QString& format);
    QString format() const;
    QString suffix() const;
    PdfOptions options() const;
    ReportSource source() const;

private:
    void preview();
    void showPages(const Result<QList<QImage>>& pages);

    ReportSource m_whole;
    ReportSource m_filtered;
    QComboBox* m_format;
    QComboBox* m_language;
    QComboBox* m_paper;
    QComboBox* m_extent;
    QLineEdit* m_plan;
    QCheckBox* m_usesFilter;
    QLabel* m_pages;
    BackgroundJob<Result<QList<QImage>>> m_previewing;
};

} // namespace shallot
