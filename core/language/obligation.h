#pragma once

#include "core/language/lexicon.h"

namespace shallot {

// A quick look for readers that must tell requirements from prose before any analysis.
enum class ObligationSign : quint8 {
    None,
    Faint, // must or should in lower case, which ordinary prose has too
    Clear, // shall, a keyword in capitals, ~야 한다
};

ObligationSign obligationSignOf(const Passage& passage, const Lexicon& lexicon);

inline bool hasObligation(const MappedText& text, const Lexicon& lexicon)
{
    return obligationSignOf(text.passage(), lexicon) != ObligationSign::None;
}

} // namespace shallot
