#pragma once

#include "core/language/en/word_senses.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

// What WordNet says of a word beyond its part of speech.
namespace shallot {

// Each adjective, adverb and noun that comes from one of the listed senses, as Opinion or Quality.
std::map<std::string, WordClasses> judgingWords(const std::filesystem::path& wordNet,
                                                const std::filesystem::path& senses);

// WordNet does not record what can be counted, but its definitions show it: they say "a job" and "jobs", and seldom
// "a traffic".
std::vector<std::string> countableNouns(const std::filesystem::path& wordNet,
                                        std::string (*pluralOf)(const std::string&));

} // namespace shallot
