#pragma once

#include "core/kinds/scenario/ticket.h"

namespace shallot {

// Readers for the files around a scenario. They go line by line, since front matter is often no valid YAML.

QString slugOf(const QString& name);
// Spaces take the span's place, so that offsets and lines stay.
void blankOut(QString& text, Span span);
// With comments and fenced code blanked out.
QString withoutAsides(QString markdown);

// Each key's lines: a list's entries, or the pieces of a text between its commas and semicolons.
QMap<QString, QStringList> frontMatterOf(const QString& text);
Spec specFrom(const QString& text, const Lexicon& lexicon);
QList<Persona> personasFrom(const QString& text);
// The texts of the headings of that level.
QStringList headingsOf(const QString& text, int level);
void readDimensions(const QString& text, Ticket& ticket);
QStringList ledgerNamesOf(const QString& text);

} // namespace shallot
