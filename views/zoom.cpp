#include "views/zoom.h"

#include "models/preferences.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QWheelEvent>

namespace shallot {

namespace {

constexpr const char* followsZoom = "followsZoom";

void applyZoom(QWidget& widget, int percent)
{
    QFont font = widget.font();
    font.setPointSizeF(QApplication::font().pointSizeF() * percent / 100);
    widget.setFont(font);
}

class WheelZoom : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* wheel = event->type() == QEvent::Wheel ? dynamic_cast<QWheelEvent*>(event) : nullptr;
        if (!wheel || !wheel->modifiers().testFlag(Qt::ControlModifier) || wheel->angleDelta().y() == 0)
            return false;
        changeZoom(wheel->angleDelta().y() > 0 ? 1 : -1);
        return true;
    }
};

} // namespace

void followZoom(QWidget& widget)
{
    widget.setProperty(followsZoom, true);
    applyZoom(widget, preferences::zoom());
    if (auto* area = qobject_cast<QAbstractScrollArea*>(&widget))
        area->viewport()->installEventFilter(new WheelZoom(area));
}

void changeZoom(int steps)
{
    preferences::setZoom(steps == 0 ? 100 : preferences::zoom() + (steps * 10));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->property(followsZoom).toBool())
            applyZoom(*widget, preferences::zoom());
    }
}

} // namespace shallot
