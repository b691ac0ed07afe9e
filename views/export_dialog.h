#pragma once

#include "models/exporter.h"
#include "views/cover_form.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;

namespace shallot {

// Chooses a report's form, and shows how a PDF will begin.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    // `filtered` is empty if no filter is on.
    ExportDialog(ReportSource whole, ReportSource filtered, CoverForm* cover, QWidget* parent);

    void setFormat(const QString& format);
    QString format() const;
    // PDF or Word.
    bool hasPages() const { return format() == u"pdf" || format() == u"docx"; }
    QString suffix() const;
    ReportOptions options() const;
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
    CoverForm* m_cover;
    QCheckBox* m_usesFilter;
    QLabel* m_pages;
    QTimer m_typingPause;
    BackgroundJob<Result<QList<QImage>>> m_previewing;
};

} // namespace shallot
