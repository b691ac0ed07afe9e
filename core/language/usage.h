#pragma once

#include "core/language/analysis.h"

namespace shallot {

// One of several ways in which a project can write a thing. It should keep to one.
struct Usage {
    enum class Kind : quint8 { Name, UnitName, UnitSystem, Scale, Spacing, Thousands };

    Kind kind;
    QString family; // what is written: the thing, the unit or the dimension
    QString form;   // how it is written here
    Span span;
};

QList<Usage> usagesIn(const Analysis& analysis, const Lexicon& lexicon);

} // namespace shallot
