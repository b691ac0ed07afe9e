#include "views/panes/pane.h"

#include "models/interface_language.h"
#include "views/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace shallot {

ElidedLabel::ElidedLabel(Qt::TextElideMode mode) : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::setFullText(const QString& text)
{
    setText(text);
    setToolTip(text.isEmpty() ? QString() : toolTipOf(text));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(theme::ink(theme::Hue::Grey));
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), m_mode, width()));
}

Pane::Pane(const QString& title, Qt::TextElideMode detailElision)
    : m_title(title), m_column(new QVBoxLayout(this)), m_header(new QHBoxLayout),
      m_detail(new ElidedLabel(detailElision))
{
    setFrameShape(StyledPanel);
    auto* heading = new QLabel(title);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    // Tall enough for a button, so that neighbouring headers line up.
    heading->setMinimumHeight(fontMetrics().height() + 10);
    m_detail->setObjectName(u"detail"_s);
    m_header->setContentsMargins(7, 1, 3, 1);
    m_header->setSpacing(6);
    m_header->addWidget(heading);
    m_header->addWidget(m_detail, 1);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_header);
}

void Pane::setContent(QWidget* content, const QString& objectName)
{
    content->setObjectName(objectName);
    content->setAccessibleName(m_title);
    m_column->addWidget(content, 1);
    setFocusProxy(content);
}

void Pane::addFooter(QWidget* footer)
{
    m_column->addWidget(footer);
}

void Pane::addToHeader(QWidget* widget)
{
    widget->setMaximumHeight(fontMetrics().height() + 10);
    m_header->addWidget(widget);
}

} // namespace shallot
