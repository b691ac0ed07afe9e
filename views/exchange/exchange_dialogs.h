#pragma once

#include "core/exchange/receiving.h"
#include "models/exporter.h"

#include <QDialog>

class QComboBox;

namespace shallot {

// Asks which findings go to the author, in what form and in which language.
class SendDialog : public QDialog {
    Q_OBJECT

public:
    // `filtered` is empty if no filter is on.
    SendDialog(const ReviewPtr& review, const ReportSource& filtered, QWidget* parent);

    QStringList findingIds() const;
    // The Word file that is to be copied; empty for a workbook.
    QString wordFile() const;
    Language language() const;

private:
    void listForms();

    ReviewPtr m_review;
    QList<QList<const Finding*>> m_scopes;
    QComboBox* m_scope;
    QComboBox* m_form;
    QComboBox* m_language;
};

// Shows what a returned file would add to the record.
class ReceiveDialog : public QDialog {
    Q_OBJECT

public:
    ReceiveDialog(const Receipt& receipt, QWidget* parent);
};

} // namespace shallot
