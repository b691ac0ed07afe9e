#pragma once

#include "core/language/lexicon.h"
#include "core/project/config.h"

#include <memory>

namespace shallot {

// The word lists with a project's changes and terms. Null if the built-in lists will do.
std::shared_ptr<const Lexicon> lexiconFor(const Config& config, const Glossary& glossary);

} // namespace shallot
