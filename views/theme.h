#pragma once

#include "core/rules/finding.h"
#include "core/scoring/scorecard.h"
#include "models/preferences.h"

#include <QColor>
#include <QIcon>

// Colours and icons for the current palette. Each meaning has a shape of its own as well as a colour.
namespace shallot::theme {

void apply(preferences::Theme theme);
bool isDark();

enum class Hue : quint8 { Red, Amber, Blue, Green, Plum, Grey };
// For text and strokes.
QColor ink(Hue hue);
// For backgrounds under ordinary text.
QColor wash(Hue hue, qreal strength = 0.16);

Hue hueOf(Severity severity);
Hue hueOf(Grade grade);

QIcon icon(const QString& name, std::optional<Hue> hue = {});
QIcon iconOf(Severity severity, State state = State::Open);
QIcon iconOf(Grade grade);

// Escaped text in a colour, for the panes that show HTML.
QString coloured(const QString& text, Hue hue);
QString escaped(const QString& text);

} // namespace shallot::theme
