#pragma once

#include <QLabel>

class QBoxLayout;

namespace shallot {

// Plain text on one line, which gives way where there is no room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode mode);

    void setFullText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

// A titled part of the review page.
class Pane : public QFrame {
    Q_OBJECT

public:
    explicit Pane(const QString& title, Qt::TextElideMode detailElision = Qt::ElideRight);

    void setContent(QWidget* content, const QString& objectName);
    void setDetail(const QString& text) { m_detail->setFullText(text); }
    const QString& title() const { return m_title; }
    void addToHeader(QWidget* widget);

protected:
    void addFooter(QWidget* footer);

private:
    QString m_title;
    QBoxLayout* m_column;
    QBoxLayout* m_header;
    ElidedLabel* m_detail;
};

} // namespace shallot
