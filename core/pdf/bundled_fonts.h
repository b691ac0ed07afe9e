#pragma once

namespace shallot {

// With Windows' own font engine, Qt writes a bundled font's text into a PDF as outlines, which cannot be searched. Call
// this before the QGuiApplication is made.
void chooseFontEngine();

// Makes the fonts that were installed with the programs known to Qt. Call it once, when the QGuiApplication exists.
void addBundledFonts();

} // namespace shallot
