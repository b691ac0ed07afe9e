#pragma once

#include "core/language/en/word_class_table.h"

namespace shallot {

// What a word means, as far as the rules ask. The table keeps these in the highest bits of a word's classes.
enum WordSense : WordClasses {
    Opinion = 1U << 13U,   // it praises or blames: "pleasant", "clumsily", "tidiness"
    Quality = 1U << 14U,   // it does so as a predicate, and may be a term before a noun: "secure", "stable"
    Countable = 1U << 15U, // a noun that WordNet's definitions often count, as in "a job" and "jobs"
};

} // namespace shallot
