#pragma once

#include "core/base/boundary.h"
#include "core/project/document.h"

namespace shallot {

struct SdocFieldRule {
    bool isRequired = false;
    QStringList choices; // empty if the value is free
};

// By the node's type, then by the field's name in small letters. Empty for StrictDoc's own, which demands nothing.
using SdocGrammar = QHash<QString, QHash<QString, SdocFieldRule>>;

// Nothing if the document imports its grammar from a file that cannot be read.
std::optional<SdocGrammar> sdocGrammarOf(const Document& document, const Boundary& boundary);

} // namespace shallot
