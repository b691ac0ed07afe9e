#pragma once

#include "core/text/mapped_text.h"

namespace shallot {

// A quick look for readers that must tell requirements from prose before any analysis.
enum class ObligationSign : quint8 {
    None,
    Faint, // must or should in lower case, which ordinary prose has too
    Clear, // shall, a keyword in capitals, ~야 한다
};

ObligationSign obligationSignOf(const Passage& passage);

inline bool hasObligation(const MappedText& text)
{
    return obligationSignOf(text.passage()) != ObligationSign::None;
}

} // namespace shallot
