#pragma once

namespace shallot {

// Makes the fonts that were installed with the programs known to Qt. Call it once, when the QGuiApplication exists.
void addBundledFonts();

} // namespace shallot
