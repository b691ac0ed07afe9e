#pragma once

#include "core/base/language.h"

namespace shallot {

Language interfaceLanguage();
// Loads Shallot's and Qt's translations. Widgets that exist already keep their texts.
void setInterfaceLanguage(Language language);

// A tooltip guesses whether it is HTML, so users' text must be made HTML for certain.
QString toolTipOf(const QString& plainText);

} // namespace shallot
