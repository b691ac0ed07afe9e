#include "views/composition.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QInputMethodEvent>
#include <QPointer>

namespace shallot {

namespace {

struct Composition {
    QPointer<QObject> receiver;
    QString syllable;
};

Composition& current()
{
    static Composition composition;
    return composition;
}

} // namespace

void noteComposition(QObject* receiver, const QEvent& event)
{
    const auto* input = event.type() == QEvent::InputMethod ? dynamic_cast<const QInputMethodEvent*>(&event) : nullptr;
    if (input && receiver == QGuiApplication::focusObject())
        current() = {receiver, input->preeditString()};
}

void finishComposing()
{
    if (current().syllable.isEmpty())
        return;
    QGuiApplication::inputMethod()->commit();
    // Not every input method answers that at once.
    const Composition left = std::exchange(current(), {});
    if (left.syllable.isEmpty() || !left.receiver || left.receiver != QGuiApplication::focusObject())
        return;
    QGuiApplication::inputMethod()->reset();
    QInputMethodEvent commit;
    commit.setCommitString(left.syllable);
    QCoreApplication::sendEvent(left.receiver, &commit);
}

} // namespace shallot
