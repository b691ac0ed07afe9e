#pragma once

#include "core/language/analysis.h"
#include "core/project/config.h"
#include "core/rewrite/fix.h"

// Each rule is a pure function of analysed text, in a file named like its catalogue entry.
namespace shallot {

struct Report {
    TokenRange words;
    const char* variant = "";
    QStringList arguments;
    std::optional<Fix> fix;
    std::optional<Party> asksFor;
};

struct Reporter {
    const Analysis& analysis;
    const Lexicon& lexicon;
    const Context& context;
    QList<Report> reports;

    void report(Report found) { reports.append(std::move(found)); }
};

void checkAbsolute(const Sentence& sentence, Reporter& reporter);
void checkCombinator(const Sentence& sentence, Reporter& reporter);
void checkEscapeClause(const Sentence& sentence, Reporter& reporter);
void checkIndefiniteTime(const Sentence& sentence, Reporter& reporter);
void checkKoreanEnding(const Sentence& sentence, Reporter& reporter);
void checkKoreanSubject(const Sentence& sentence, Reporter& reporter);
void checkMissingSubject(const Sentence& sentence, Reporter& reporter);
void checkOpenEnd(const Sentence& sentence, Reporter& reporter);
void checkPassiveVoice(const Sentence& sentence, Reporter& reporter);
void checkPronoun(const Sentence& sentence, Reporter& reporter);
void checkSatisfiedStandard(const Sentence& sentence, Reporter& reporter);
void checkSeveralThoughts(const Sentence& sentence, Reporter& reporter);
void checkSuperfluousInfinitive(const Sentence& sentence, Reporter& reporter);
void checkVagueTerm(const Sentence& sentence, Reporter& reporter);
void checkWrongModal(const Sentence& sentence, Reporter& reporter);

// "It shall be possible", "There shall be": P1 reports it, and the other rules stay quiet about it.
bool hasEmptySubject(const Sentence& sentence);
// A person, whom an ability is granted to and not demanded of.
bool hasHumanSubject(const Sentence& sentence);

} // namespace shallot
