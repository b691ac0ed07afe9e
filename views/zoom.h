#pragma once

#include <QWidget>

// One zoom for the document, the proposal and the explanations. It is remembered.
namespace shallot {

// Its font follows from now on, and Ctrl with the wheel zooms over it.
void followZoom(QWidget& widget);

// By that many steps in or out; by none, back to the usual size.
void changeZoom(int steps);

} // namespace shallot
