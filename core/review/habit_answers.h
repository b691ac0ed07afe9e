#pragma once

#include "core/project/config_editor.h"
#include "core/review/step.h"

// The two answers to a finding that stands for a habit.
namespace shallot {

// It has yet to be answered. A project's missing links and fields are habits too.
bool asksAboutHabit(const Finding& finding);
// Whether a document is to keep an ending of its own.
bool asksAboutRegister(const Finding& finding);
// Whether the ids with a prefix belong to another project.
bool asksAboutPrefix(const Finding& finding);

// Whether converting the habit makes this finding's fix. Where "will" or "should" is the document's binding word,
// "shall" demands no more than was meant, so those fixes need no question each.
bool isConvertedWith(const Finding& habit, const Finding& single);
// It names no finding if none of the cases has a fix.
Request conversionOf(const Review& review, const Finding& habit);

// What shallot.yaml must say to keep it as house style.
ConfigEntry entryKeeping(const Review& review, const Finding& habit);

} // namespace shallot
