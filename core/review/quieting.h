#pragma once

#include "core/project/config_editor.h"
#include "core/review/review.h"

namespace shallot {

// A setting that ends a finding which reviewers keep rejecting.
struct Quieting {
    struct Choice {
        Message label;
        ConfigEntry entry;
    };

    Message reason;
    QList<Choice> choices; // the narrowest first
};

// For a finding that has just been rejected; nothing until that has happened several times.
std::optional<Quieting> quietingFor(const Review& review, const Finding& rejected);

} // namespace shallot
