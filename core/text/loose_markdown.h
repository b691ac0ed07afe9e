#pragma once

#include "core/text/span.h"

#include <QMap>
#include <QStringList>

// For tickets and checklists, which are read line by line, since their front matter is often no valid YAML.
namespace shallot {

QString withoutEmphasis(QString text);
// Separators inside brackets separate nothing.
QStringList piecesOf(const QString& text, QStringView separators);
// Spaces take the span's place, so that offsets and lines stay.
void blankOut(QString& text, Span span);
// With comments and fenced code blanked out.
QString withoutAsides(QString markdown);

// Each key's lines: a list's entries, or the pieces of a text between its commas and semicolons.
QMap<QString, QStringList> frontMatterOf(const QString& text);

} // namespace shallot
