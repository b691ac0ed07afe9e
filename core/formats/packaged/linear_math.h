#pragma once

#include "core/text/scripts.h"
#include "core/text/span.h"

// Mathematics on one line of plain text: 10⁻⁶, 2ⁿ, (a+b)/2, √x.
namespace shallot {

// In brackets, unless it is one number or name or has them already.
QString asOneTerm(const QString& term);
// In Unicode's own signs if it has them all, and otherwise after "^" or "_".
QString asScript(const QString& term, Baseline height);
QString asFraction(const QString& numerator, const QString& denominator);
QString asRoot(const QString& degree, const QString& term);

// How a raised or lowered stretch of a text reads. It keeps its length, but for a caret before an exponent whose
// letters have no raised form. The ending of "1st" and the "max" of "Vmax" stay as they are, since they make words.
QString scriptAsSeen(const QString& text, Span script, Baseline height);

} // namespace shallot
