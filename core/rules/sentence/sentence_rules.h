#pragma once

#include "core/language/analysis.h"
#include "core/language/meaning.h"
#include "core/project/config.h"
#include "core/rewrite/fix.h"
#include "core/rules/fault_details.h"

// Each rule is a pure function of analysed text, in a file named like its catalogue entry.
namespace shallot {

struct Report {
    TokenRange words;
    const char* variant = "";
    QStringList arguments;
    std::optional<Fix> fix;
    TextEdits slot;
    std::optional<Party> asksFor;
    std::optional<FaultDetail> detail;
};

// What the sentence rules read. The checker weighs their reports against each other before it passes them on.
struct SentenceCheck {
    const Analysis& analysis;
    const Lexicon& lexicon;
    const Context& context;
    const QMap<QString, QString>& references;
    SpeechRegister speech;
    QStringView itemKey; // a tender's id tells the class of its requirement
    QList<Report> reports;

    void report(Report found) { reports.append(std::move(found)); }
};

void checkAbbreviation(const Sentence& sentence, SentenceCheck& check);
void checkAbsolute(const Sentence& sentence, SentenceCheck& check);
void checkBareCondition(const Sentence& sentence, SentenceCheck& check);
void checkCombinator(const Sentence& sentence, SentenceCheck& check);
void checkDecimalFormat(const Sentence& sentence, SentenceCheck& check);
void checkEmptyVerb(const Sentence& sentence, SentenceCheck& check);
void checkEnglishGrammar(const Sentence& sentence, SentenceCheck& check);
void checkEnumeration(const Sentence& sentence, SentenceCheck& check);
void checkEscapeClause(const Sentence& sentence, SentenceCheck& check);
void checkExactValue(const Sentence& sentence, SentenceCheck& check);
void checkGuarantee(const Sentence& sentence, SentenceCheck& check);
void checkImpossibleValue(const Sentence& sentence, SentenceCheck& check);
void checkIndefiniteArticle(const Sentence& sentence, SentenceCheck& check);
void checkIndefiniteTime(const Sentence& sentence, SentenceCheck& check);
void checkInlineExample(const Sentence& sentence, SentenceCheck& check);
void checkKoreanEnding(const Sentence& sentence, SentenceCheck& check);
void checkKoreanSubject(const Sentence& sentence, SentenceCheck& check);
void checkLateCondition(const Sentence& sentence, SentenceCheck& check);
void checkLateKoreanCondition(const Sentence& sentence, SentenceCheck& check);
void checkLooseConsultation(const Sentence& sentence, SentenceCheck& check);
void checkLooseLookup(const Sentence& sentence, SentenceCheck& check);
void checkMissingObject(const Sentence& sentence, SentenceCheck& check);
void checkMissingRecipient(const Sentence& sentence, SentenceCheck& check);
void checkMissingSubject(const Sentence& sentence, SentenceCheck& check);
void checkMissingTime(const Sentence& sentence, SentenceCheck& check);
void checkMissingTrigger(const Sentence& sentence, SentenceCheck& check);
void checkMissingUnit(const Sentence& sentence, SentenceCheck& check);
void checkMisspelling(const Sentence& sentence, SentenceCheck& check);
void checkMixedLogic(const Sentence& sentence, SentenceCheck& check);
void checkNamedSolution(const Sentence& sentence, SentenceCheck& check);
void checkNegation(const Sentence& sentence, SentenceCheck& check);
void checkOblique(const Sentence& sentence, SentenceCheck& check);
void checkOpenEnd(const Sentence& sentence, SentenceCheck& check);
void checkParenthesis(const Sentence& sentence, SentenceCheck& check);
void checkPassiveVoice(const Sentence& sentence, SentenceCheck& check);
void checkPositionalReference(const Sentence& sentence, SentenceCheck& check);
void checkPlaceholder(const Sentence& sentence, SentenceCheck& check);
void checkPronoun(const Sentence& sentence, SentenceCheck& check);
void checkPunctuation(const Sentence& sentence, SentenceCheck& check);
void checkPurposePhrase(const Sentence& sentence, SentenceCheck& check);
void checkSatisfiedStandard(const Sentence& sentence, SentenceCheck& check);
// One of several conditions lies within the action.
bool hasOwnCondition(const Sentence& sentence, const Action& action);
void checkSeveralThoughts(const Sentence& sentence, SentenceCheck& check);
void checkSuperfluousInfinitive(const Sentence& sentence, SentenceCheck& check);
void checkUndefinedAcronym(const Sentence& sentence, SentenceCheck& check);
void checkUndefinedName(const Sentence& sentence, SentenceCheck& check);
void checkUnfitSubject(const Sentence& sentence, SentenceCheck& check);
void checkUniversalQuantifier(const Sentence& sentence, SentenceCheck& check);
void checkUnjoinedConditions(const Sentence& sentence, SentenceCheck& check);
void checkUnmeasuredGoal(const Sentence& sentence, SentenceCheck& check);
void checkUnnamedReference(const Sentence& sentence, SentenceCheck& check);
void checkVagueTerm(const Sentence& sentence, SentenceCheck& check);
void checkWordySignal(const Sentence& sentence, SentenceCheck& check);
void checkWrongModal(const Sentence& sentence, SentenceCheck& check);
void checkWrongParticle(const Sentence& sentence, SentenceCheck& check);

// An acronym that is neither common nor spelt out in the requirement.
bool isUndefinedAcronym(const Analysis& analysis, const Sentence& sentence, qsizetype at);
// The phrase is the project's supplier, or a usual word for one.
bool isSupplier(const Sentence& sentence, TokenRange phrase, const Context& context);
// The words of the sentence that state a purpose, each phrase whole.
QList<TokenRange> purposePhrasesOf(const Sentence& sentence);

} // namespace shallot
