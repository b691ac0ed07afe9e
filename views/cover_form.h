#pragma once

#include "core/report/cover.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace shallot {

// What stands on the report's cover.
class CoverForm : public QWidget {
    Q_OBJECT

public:
    CoverForm(const Project& project, const Cover& cover);

    Cover cover() const;

signals:
    void changed();

private:
    void chooseLogo();
    void showLogo(const QString& problem = {});

    QMap<CoverField, QLineEdit*> m_lines;
    QPlainTextEdit* m_remarks;
    QByteArray m_logo;
    QLabel* m_logoView;
    QPushButton* m_removeLogo = nullptr;
};

} // namespace shallot
