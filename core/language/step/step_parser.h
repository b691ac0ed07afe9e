#pragma once

#include "core/language/sentence.h"

namespace shallot {

enum class VerbForm : quint8 {
    None,     // no verb: "an empty cart"
    Present,  // "adds", "is added", "is empty"; an order too
    Done,     // "has added", "was added"; ~했다, ~되어 있다, ~한 상태이다
    Ongoing,  // "is adding"; ~하고 있다, ~중이다
    Expected, // "should add", "I expect … to add"; ~해야 한다
};

// Who does what to what, in the main clause of a step. Each part is a range of its tokens.
struct StepFrame {
    qsizetype start = 0; // after a label, or words such as "I verify that"
    TokenRange subject;
    qsizetype verb = -1; // the one that has the meaning: "shown" in "should not have been shown"
    TokenRange object;   // or what follows "be"
    VerbForm form = VerbForm::None;
    bool isPassive = false;
    bool isDenied = false; // by "not" at the verb, or by "no" at the subject or the object
    bool isCheck = false;  // the clause is said to be verified or expected
};

// Both need the phrases of the word lists, and leave the tokens with their tags or morphemes.
StepFrame parseEnglishStep(Sentence& sentence);
StepFrame parseKoreanStep(Sentence& sentence, const Lexicon& lexicon);

} // namespace shallot
