#pragma once

#include "core/text/span.h"

#include <QList>

#include <span>

namespace shallot {

// A source line, or what is left of it after a bullet or quote mark, without the white space around it.
struct Line {
    Span span;
    int column = 0; // of its first character, with tabs expanded

    bool isBlank() const { return span.isEmpty(); }
    QStringView of(QStringView source) const { return span.of(source); }
};

using Lines = std::span<const Line>;

constexpr int rstTabWidth = 8;
constexpr int markdownTabWidth = 4;
// Deeper nesting is read as plain text, which keeps recursion bounded.
constexpr int deepestNesting = 64;

QList<Line> splitLines(QStringView source, int tabWidth);

// The line without its first characters and the white space after them.
Line advanced(Line line, qsizetype characters, QStringView source, int tabWidth);

Lines withoutOuterBlanks(Lines lines);
// The smallest indentation.
int marginOf(Lines lines);
QString dedented(Lines lines, int margin, QStringView source);

// What stands before the offset in its line, as a prefix for further lines: bullets become spaces.
QString continuationAt(QStringView source, qsizetype offset);

} // namespace shallot
