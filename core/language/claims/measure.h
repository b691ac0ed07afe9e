#pragma once

#include "core/language/claims/interval.h"
#include "core/language/sentence.h"

namespace shallot {

enum class Timing : quint8 { None, Deadline, Period, Duration, Delay };

// A figure with all the words that belong to it: "for at least 0.5 min", "9 V 이상 16 V 이하".
struct Measure {
    TokenRange range;
    qsizetype number = 0;
    Span unit;         // as written, without a Korean particle
    QString unitName;  // the unit's symbol
    double size = 1;   // of that unit, in the base unit
    QString dimension; // the base unit; empty for a bare number
    Interval values;
    Timing timing = Timing::None;
    QStringView tail; // the Korean particle or ending that its last word carries

    QString key() const;
};

// The number at the token with its unit, and no more.
std::optional<Measure> figureAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon);
QList<Measure> measuresOf(const Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot
