#pragma once

#include "core/formats/self_check/passages.h"
#include "core/language/lexicon.h"

namespace shallot {

// What a heading or a sheet's name, with those above it, leads a reader to expect.
enum class Expectation : quint8 { Neutral, Aside, Requirements };

Expectation expectationOf(const QString& title, Expectation above, const Lexicon& lexicon);

// Of each passage, and for a heading of what stands under it. Headings that are items are not looked at.
QList<Expectation> expectationsOf(const Passages& passages, const Lexicon& lexicon);

} // namespace shallot
