#pragma once

#include "core/rules/catalogue.h"

namespace shallot {

// A catalogue entry for the rule, with a default for each text that it leaves out.
Result<Rule> compileRule(const OwnRule& written);

// The configuration with its `compiledRules`. A finding only points to its rule and may outlive the settings, so each
// wording of a rule is compiled once and kept until the program ends.
Result<Config> withCompiledRules(Config config);

} // namespace shallot
