#pragma once

#include <QEvent>

namespace shallot {

// An input method keeps the syllable that is being composed out of the text until the next one begins.

// To be told of every event of the application.
void noteComposition(QObject* receiver, const QEvent& event);
// Puts that syllable into the text, so that a command that reads or leaves the text does not lose it.
void finishComposing();

} // namespace shallot
