#pragma once

#include "core/language/analysis.h"
#include "core/language/meaning.h"
#include "core/project/config.h"
#include "core/rewrite/fix.h"

// Each rule is a pure function of analysed text, in a file named like its catalogue entry.
namespace shallot {

struct Report {
    TokenRange words;
    const char* variant = "";
    QStringList arguments;
    std::optional<Fix> fix;
    TextEdits slot;
    std::optional<Party> asksFor;
};

struct Reporter {
    const Analysis& analysis;
    const Lexicon& lexicon;
    const Context& context;
    const QMap<QString, QString>& references;
    SpeechRegister speech;
    QStringView itemKey; // a tender's id tells the class of its requirement
    QList<Report> reports;

    void report(Report found) { reports.append(std::move(found)); }
};

// A rule that is only data. An entry "from=to" of its list brings a fix, if the rule has a safety for one.
struct ListedWords {
    WordList words;
    std::optional<WordList> except;
    std::optional<Safety> fix;
};

void checkListedWords(const ListedWords& listed, const Sentence& sentence, Reporter& reporter);

void checkAbbreviation(const Sentence& sentence, Reporter& reporter);
void checkAbsolute(const Sentence& sentence, Reporter& reporter);
void checkBareCondition(const Sentence& sentence, Reporter& reporter);
void checkCombinator(const Sentence& sentence, Reporter& reporter);
void checkDecimalFormat(const Sentence& sentence, Reporter& reporter);
void checkEmptyVerb(const Sentence& sentence, Reporter& reporter);
void checkEnglishGrammar(const Sentence& sentence, Reporter& reporter);
void checkEnumeration(const Sentence& sentence, Reporter& reporter);
void checkEscapeClause(const Sentence& sentence, Reporter& reporter);
void checkExactValue(const Sentence& sentence, Reporter& reporter);
void checkGuarantee(const Sentence& sentence, Reporter& reporter);
void checkImpossibleValue(const Sentence& sentence, Reporter& reporter);
void checkIndefiniteArticle(const Sentence& sentence, Reporter& reporter);
void checkIndefiniteTime(const Sentence& sentence, Reporter& reporter);
void checkInlineExample(const Sentence& sentence, Reporter& reporter);
void checkKoreanEnding(const Sentence& sentence, Reporter& reporter);
void checkKoreanSubject(const Sentence& sentence, Reporter& reporter);
void checkLateCondition(const Sentence& sentence, Reporter& reporter);
void checkLateKoreanCondition(const Sentence& sentence, Reporter& reporter);
void checkLooseConsultation(const Sentence& sentence, Reporter& reporter);
void checkLooseLookup(const Sentence& sentence, Reporter& reporter);
void checkMissingObject(const Sentence& sentence, Reporter& reporter);
void checkMissingRecipient(const Sentence& sentence, Reporter& reporter);
void checkMissingSubject(const Sentence& sentence, Reporter& reporter);
void checkMissingTime(const Sentence& sentence, Reporter& reporter);
void checkMissingTrigger(const Sentence& sentence, Reporter& reporter);
void checkMissingUnit(const Sentence& sentence, Reporter& reporter);
void checkMisspelling(const Sentence& sentence, Reporter& reporter);
void checkMixedLogic(const Sentence& sentence, Reporter& reporter);
void checkMixedUnits(const Sentence& sentence, Reporter& reporter);
void checkNamedSolution(const Sentence& sentence, Reporter& reporter);
void checkNegation(const Sentence& sentence, Reporter& reporter);
void checkOblique(const Sentence& sentence, Reporter& reporter);
void checkOpenEnd(const Sentence& sentence, Reporter& reporter);
void checkParenthesis(const Sentence& sentence, Reporter& reporter);
void checkPassiveVoice(const Sentence& sentence, Reporter& reporter);
void checkPositionalReference(const Sentence& sentence, Reporter& reporter);
void checkPlaceholder(const Sentence& sentence, Reporter& reporter);
void checkPronoun(const Sentence& sentence, Reporter& reporter);
void checkPunctuation(const Sentence& sentence, Reporter& reporter);
void checkPurposePhrase(const Sentence& sentence, Reporter& reporter);
void checkSatisfiedStandard(const Sentence& sentence, Reporter& reporter);
// One of several conditions lies within the action.
bool hasOwnCondition(const Sentence& sentence, const Action& action);
void checkSeveralThoughts(const Sentence& sentence, Reporter& reporter);
void checkSuperfluousInfinitive(const Sentence& sentence, Reporter& reporter);
void checkUndefinedAcronym(const Sentence& sentence, Reporter& reporter);
void checkUndefinedName(const Sentence& sentence, Reporter& reporter);
void checkUnfitSubject(const Sentence& sentence, Reporter& reporter);
void checkUniversalQuantifier(const Sentence& sentence, Reporter& reporter);
void checkUnjoinedConditions(const Sentence& sentence, Reporter& reporter);
void checkUnmeasuredGoal(const Sentence& sentence, Reporter& reporter);
void checkUnnamedReference(const Sentence& sentence, Reporter& reporter);
void checkVagueTerm(const Sentence& sentence, Reporter& reporter);
void checkWordySignal(const Sentence& sentence, Reporter& reporter);
void checkWrongModal(const Sentence& sentence, Reporter& reporter);
void checkWrongParticle(const Sentence& sentence, Reporter& reporter);

// An acronym that is neither common nor spelt out in the requirement.
bool isUndefinedAcronym(const Analysis& analysis, const Sentence& sentence, qsizetype at);
// The phrase is the project's supplier, or a usual word for one.
bool isSupplier(const Sentence& sentence, TokenRange phrase, const Context& context);
// The words of the sentence that state a purpose, each phrase whole.
QList<TokenRange> purposePhrasesOf(const Sentence& sentence);

} // namespace shallot
