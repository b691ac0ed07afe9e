#pragma once

#include "core/kinds/scenario/ticket.h"
#include "core/text/loose_markdown.h"

namespace shallot {

// Readers for the files around a scenario.

QString slugOf(const QString& name);
Spec specFrom(const QString& text, const Lexicon& lexicon);
QList<Persona> personasFrom(const QString& text);
// The texts of the headings of that level.
QStringList headingsOf(const QString& text, int level);
void readDimensions(const QString& text, Ticket& ticket);
QStringList ledgerNamesOf(const QString& text);

} // namespace shallot
