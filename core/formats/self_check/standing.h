#pragma once

#include "core/formats/self_check/passages.h"
#include "core/language/lexicon.h"

namespace shallot {

// What a heading or a sheet's name, with those above it, leads a reader to expect.
enum class Standing : quint8 { Neutral, Aside, Requirements };

Standing standingOf(const QString& title, Standing above, const Lexicon& lexicon);

// Of each passage, and for a heading of what stands under it. Headings that are items are not looked at.
QList<Standing> standingsOf(const Passages& passages, const Lexicon& lexicon);

} // namespace shallot
