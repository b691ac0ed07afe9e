#include "core/rules/sentence_checker.h"

#include "core/language/ko/korean_words.h"
#include "core/rewrite/guard.h"
#include "core/rules/contract_wording.h"
#include "core/rules/habits.h"
#include "core/rules/own/rule_test.h"
#include "core/rules/reporter.h"
#include "core/rules/sentence/korean_rules.h"
#include "core/rules/sentence/substance_rules.h"
#include "core/rules/whole_fixes.h"

#include <functional>

namespace shallot {

namespace {

enum class Reads : quint8 {
    Obligations,
    AllWords,   // the entries of an obligation's list too
    Everything, // and the sentences that explain it
};

struct Registration {
    const Rule& rule;
    std::function<void(const Sentence&, SentenceCheck&)> check;
    Reads reads;
    std::optional<Language> onlyIn;
    bool givesWay = false; // to an earlier finding on the same words that fails one of the same criteria
};

Registration registrationOfData(const Rule& rule)
{
    const RuleTest* test = rule.test.get();
    return {rule, [test](const Sentence& sentence, SentenceCheck& check) { test->check(sentence, check); },
            test->kind() == RuleKind::Template ? Reads::Obligations : Reads::AllWords, test->written().language,
            rule.givesWay};
}

// The question for a missing detail is the last resort.
std::vector<Registration> withDataAndLastRules(std::vector<Registration> rules)
{
    for (const Rule& rule : allRules()) {
        if (rule.test)
            rules.push_back(registrationOfData(rule));
    }
    rules.push_back({ruleNamed("TEXT-NO-DETAIL"), checkMissingDetail, Reads::Obligations, Language::English, true});
    rules.push_back({ruleNamed("TEXT-NO-DETAIL"), checkMissingDetail, Reads::Obligations, Language::Korean});
    return rules;
}

const std::vector<Registration>& sentenceRules()
{
    constexpr auto english = Language::English;
    constexpr auto korean = Language::Korean;
    static const std::vector<Registration> rules = withDataAndLastRules({
        {ruleNamed("R18"), checkSeveralThoughts, Reads::Obligations, english},
        {ruleNamed("KO-SPLIT"), checkSeveralThoughts, Reads::Obligations, korean},
        {ruleNamed("P1"), checkMissingSubject, Reads::Obligations, english},
        {ruleNamed("KO-SUBJECT"), checkKoreanSubject, Reads::Obligations, korean},
        {ruleNamed("P2"), checkWrongModal, Reads::Obligations, english},
        {ruleNamed("KO-ENDING"), checkKoreanEnding, Reads::Obligations, korean},
        {ruleNamed("KO-COMPLY"), checkSatisfiedStandard, Reads::AllWords, korean},
        {ruleNamed("KO-CONDITION"), checkBareCondition, Reads::Obligations, korean},
        {ruleNamed("KO-GUARANTEE"), checkGuarantee, Reads::Obligations, korean},
        {ruleNamed("KO-REFERENCE"), checkUnnamedReference, Reads::Obligations, korean},
        {ruleNamed("KO-RECIPIENT"), checkMissingRecipient, Reads::Obligations, korean},
        {ruleNamed("KO-CONSULT"), checkLooseConsultation, Reads::Obligations, korean},
        {ruleNamed("KO-EXAMPLE"), checkInlineExample, Reads::Obligations, korean},
        {ruleNamed("KO-LOOKUP"), checkLooseLookup, Reads::Obligations, korean},
        {ruleNamed("KO-SIGNAL"), checkWordySignal, Reads::Obligations, korean},
        {ruleNamed("R1"), checkLateKoreanCondition, Reads::Obligations, korean},
        {ruleNamed("C6"), checkImpossibleValue, Reads::Obligations, {}},
        {ruleNamed("TEXT-TBD"), checkPlaceholder, Reads::AllWords, {}},
        {ruleNamed("P3"), checkEmptyVerb, Reads::Obligations, {}},
        {ruleNamed("P4"), checkMissingObject, Reads::Obligations, {}},
        {ruleNamed("P5"), checkMissingTime, Reads::Obligations, {}},
        {ruleNamed("P6"), checkMissingTrigger, Reads::Obligations, {}},
        {ruleNamed("R1"), checkLateCondition, Reads::Obligations, english},
        {ruleNamed("R2"), checkPassiveVoice, Reads::Obligations, {}},
        {ruleNamed("R3"), checkUnfitSubject, Reads::Obligations, {}},
        {ruleNamed("R4"), checkUndefinedName, Reads::AllWords, {}},
        {ruleNamed("R5"), checkIndefiniteArticle, Reads::Obligations, english},
        {ruleNamed("R6"), checkMissingUnit, Reads::AllWords, {}},
        {ruleNamed("R7"), checkVagueTerm, Reads::AllWords, english},
        {ruleNamed("R7"), checkKoreanVagueTerm, Reads::AllWords, korean},
        {ruleNamed("R7"), checkKoreanMembers, Reads::AllWords, korean, true},
        {ruleNamed("R8"), checkEscapeClause, Reads::AllWords, {}},
        {ruleNamed("R9"), checkOpenEnd, Reads::AllWords, english},
        {ruleNamed("R9"), checkKoreanOpenEnd, Reads::AllWords, korean},
        {ruleNamed("R10"), checkSuperfluousInfinitive, Reads::Obligations, {}},
        {ruleNamed("R12"), checkEnglishGrammar, Reads::Obligations, english},
        {ruleNamed("R12"), checkWrongParticle, Reads::AllWords, korean},
        {ruleNamed("R13"), checkMisspelling, Reads::AllWords, english},
        {ruleNamed("R13"), checkKoreanMisspelling, Reads::Everything, korean},
        {ruleNamed("R13"), checkKoreanSpacing, Reads::Everything, korean, true},
        {ruleNamed("R14"), checkPunctuation, Reads::Obligations, {}},
        {ruleNamed("R15"), checkMixedLogic, Reads::Obligations, {}},
        {ruleNamed("R16"), checkNegation, Reads::Obligations, {}},
        {ruleNamed("R17"), checkOblique, Reads::AllWords, {}},
        {ruleNamed("R19"), checkCombinator, Reads::Obligations, {}},
        {ruleNamed("R19"), checkKoreanPair, Reads::Obligations, korean, true},
        {ruleNamed("R20"), checkPurposePhrase, Reads::Obligations, {}},
        {ruleNamed("R21"), checkParenthesis, Reads::Obligations, {}},
        {ruleNamed("R22"), checkEnumeration, Reads::Obligations, english},
        {ruleNamed("R22"), checkKoreanEnumeration, Reads::Obligations, korean},
        {ruleNamed("R24"), checkPronoun, Reads::AllWords, english},
        {ruleNamed("R24"), checkKoreanPronoun, Reads::AllWords, korean},
        {ruleNamed("R25"), checkPositionalReference, Reads::AllWords, {}},
        {ruleNamed("R26"), checkAbsolute, Reads::AllWords, {}},
        {ruleNamed("R28"), checkUnjoinedConditions, Reads::Obligations, {}},
        {ruleNamed("R31"), checkNamedSolution, Reads::AllWords, english},
        {ruleNamed("R31"), checkKoreanSolution, Reads::AllWords, korean},
        {ruleNamed("R32"), checkUniversalQuantifier, Reads::Obligations, {}},
        {ruleNamed("R33"), checkExactValue, Reads::Obligations, {}},
        {ruleNamed("R34"), checkUnmeasuredGoal, Reads::Obligations, english},
        {ruleNamed("R34"), checkKoreanGoal, Reads::Obligations, korean},
        {ruleNamed("R35"), checkIndefiniteTime, Reads::AllWords, {}},
        {ruleNamed("R37"), checkUndefinedAcronym, Reads::AllWords, {}},
        {ruleNamed("R38"), checkAbbreviation, Reads::AllWords, {}},
        {ruleNamed("R40"), checkDecimalFormat, Reads::AllWords, {}},
        {ruleNamed("TEXT-TWO-VALUES"), checkTwoValues, Reads::Everything, english},
        {ruleNamed("R7"), checkUnverifiableQuality, Reads::AllWords, english, true},
        {ruleNamed("P3"), checkWeakVerb, Reads::Obligations, english, true},
        {ruleNamed("R10"), checkProvidedAbility, Reads::Obligations, english, true},
        {ruleNamed("R12"), checkGrammaticalNumber, Reads::AllWords, english, true},
        {ruleNamed("R12"), checkSlipOfWording, Reads::AllWords, english, true},
        {ruleNamed("R20"), checkStatedBenefit, Reads::Obligations, english, true},
        {ruleNamed("TEXT-TBD"), checkBlankValue, Reads::AllWords, english, true},
        {ruleNamed("TEXT-NO-VALUE"), checkUnstatedValue, Reads::AllWords, english, true},
        {ruleNamed("TEXT-WHICH"), checkUnnamedMembers, Reads::AllWords, english, true},
        {ruleNamed("TEXT-SAME-TWICE"), checkSameTwice, Reads::AllWords, english, true},
        {ruleNamed("TEXT-TBD"), checkKoreanPlaceholder, Reads::Everything, korean, true},
        {ruleNamed("P3"), checkKoreanWeakVerb, Reads::Obligations, korean, true},
        {ruleNamed("TEXT-NO-VALUE"), checkKoreanThreshold, Reads::Obligations, korean, true},
    });
    return rules;
}

bool appliesTo(const Registration& registration, const Sentence& sentence)
{
    const bool isRead = sentence.role == SentenceRole::Obligation || registration.reads == Reads::Everything
                        || (sentence.role == SentenceRole::ListEntry && registration.reads == Reads::AllWords);
    return isRead && registration.onlyIn.value_or(sentence.language) == sentence.language;
}

bool isProjectTerm(const Sentence& sentence, TokenRange words)
{
    static constexpr WordList terms{"project-terms"};
    return sentence.isWithin(words.first, terms) && sentence.isWithin(words.end - 1, terms);
}

// Another rule's note does not count, since it is hidden.
bool isAlreadyFound(const QList<Diagnosis>& findings, Span place, const Rule& rule, const char* variant)
{
    const RuleVariant& fault = rule.variant(QString::fromLatin1(variant));
    const auto overlaps = [place](Span other) { return other.begin < place.end && place.begin < other.end; };
    const auto isShared = [&fault](const QString& criterion) { return fault.criteria.contains(criterion); };
    return std::ranges::any_of(findings, [&](const Diagnosis& finding) {
        return (finding.severity != Severity::Note || finding.rule == &rule)
               && std::ranges::any_of(finding.location.spans, overlaps)
               && std::ranges::any_of(finding.criteria(), isShared);
    });
}

// One question for a detail is enough, and a vague word or a blank has most likely raised the same gap.
bool asksAgain(const Rule& rule, const Sentence& sentence, TokenRange words, const QList<Diagnosis>& earlier)
{
    static const Rule& missingDetail = ruleNamed("TEXT-NO-DETAIL");
    static const std::array gaps{
        &missingDetail,         &ruleNamed("R7"),         &ruleNamed("R34"),          &ruleNamed("R35"),
        &ruleNamed("TEXT-TBD"), &ruleNamed("TEXT-WHICH"), &ruleNamed("TEXT-NO-VALUE")};
    return &rule == &missingDetail && std::ranges::any_of(earlier, [&](const Diagnosis& finding) {
        // A Korean requirement is often a card of many lines, so only the neighbouring words count.
        const bool isNear =
            !sentence.isKorean()
            || sentence.spanOf({words.first - 2, words.end + 1}).overlaps(finding.location.spans.first());
        return isNear && (finding.severity != Severity::Note || finding.rule == &missingDetail)
               && std::ranges::find(gaps, finding.rule) != gaps.end();
    });
}

bool isPassedOver(const Registration& registration, const Sentence& sentence, const Report& report,
                  const QList<Diagnosis>& earlier)
{
    return (registration.rule.isAboutTerm && isProjectTerm(sentence, report.words))
           || asksAgain(registration.rule, sentence, report.words, earlier)
           || (registration.givesWay
               && isAlreadyFound(earlier, sentence.spanOf(report.words), registration.rule, report.variant));
}

// A message never quotes “수” or “점등해야” alone. The excerpt stays, since decisions and markers know a finding by it.
QString wholePredicateAround(const Sentence& sentence, TokenRange words, const Rule& rule)
{
    TokenRange whole = sentence.predicate;
    if (whole.isEmpty() || words.end <= whole.first || words.end > whole.end || rule.id == u"R13")
        return {};
    whole.first = std::min(words.first, ko::wordStart(sentence, whole.first));
    // '서서히 점등'한다
    if (sentence.has(u"'", whole) || sentence.has(u"’", whole)) {
        while (whole.first > 0 && !(sentence[whole.first].isAnyOf({u"'", u"‘"}) && !sentence[whole.first].isJoined))
            --whole.first;
    }
    return sentence.textOf(whole).toString();
}

// The rules write the standard ending.
void putInRegister(Fix& fix, SpeechRegister speech, const Lexicon& lexicon)
{
    const auto convert = [&](TextEdits& edits) {
        for (TextEdit& edit : edits)
            edit.replacement = inRegister(edit.replacement, speech, lexicon);
    };
    convert(fix.edits);
    std::ranges::for_each(fix.newParts, convert);
}

// Only the ending's own fix brings a sentence into the kept style. Any other leaves it in the one that it has.
SpeechRegister registerOfFix(const Rule& rule, const Sentence& sentence, SpeechRegister wanted)
{
    const bool setsEnding = rule.id == u"KO-ENDING" && wanted != SpeechRegister::AsWritten;
    return isKeptStyle(wanted) && !setsEnding ? keptStyleOf(sentence).value_or(wanted) : wanted;
}

// The same words twice are one finding. But a card's statements are rewritten one by one, so each has its own faults.
bool isOwnFaultOf(const Sentence& sentence, const Registration& registration)
{
    return sentence.statement > 0 && registration.reads == Reads::Obligations && !registration.rule.isAboutTerm;
}

void mergeInto(Diagnosis& finding, Span place, const std::optional<Fix>& fix)
{
    finding.location.spans.append(place);
    if (finding.fix && fix && !finding.fix->isSplit() && !collide(finding.fix->edits, fix->edits)) {
        finding.fix->edits += fix->edits;
        finding.fix->declareAlso(*fix);
    } else if (finding.fix && !finding.fix->isSplit()) {
        // Fixing only some of the places would leave the finding both accepted and open.
        finding.fix.reset();
    }
}

// The vague words of a statement have one cause, so the gravest names the others, which stay as notes.
void foldVagueWords(QList<Diagnosis*> shown)
{
    if (shown.size() < 2)
        return;
    Diagnosis* gravest = *std::ranges::min_element(shown, {}, &Diagnosis::severity);
    shown.removeOne(gravest);
    QStringList others;
    for (Diagnosis* other : std::as_const(shown)) {
        others << u'“' + other->excerpt + u'”';
        other->severity = Severity::Note;
    }
    // A word that stands for a time keeps its own question.
    if (gravest->criteria() == gravest->rule->variant().criteria) {
        gravest->variant = u"several"_s;
        gravest->arguments = {others.join(u", ")};
    }
}

// Each bullet of a Korean card is a statement.
void foldVagueWordsByStatement(QList<Diagnosis>& findings, const Analysis& analysis)
{
    static const Rule& rule = ruleNamed("R7");
    QMap<int, QList<Diagnosis*>> shown;
    for (Diagnosis& finding : findings) {
        if (finding.rule != &rule || finding.severity == Severity::Note)
            continue;
        const auto endsBefore = [&](const Sentence& one) {
            return one.spanOf(one.all()).end <= finding.location.spans.first().begin;
        };
        const Sentence& sentence = *std::ranges::partition_point(analysis.sentences, endsBefore);
        // A Korean word for speed asks for a time, and so could not name the others.
        if (!sentence.isKorean() || finding.criteria() == rule.variant().criteria)
            shown[sentence.statement] << &finding;
    }
    std::ranges::for_each(shown, foldVagueWords);
}

// Korean spaces are mended at one go, so the first slip stands for all.
void joinSpacingSlips(QList<Diagnosis>& findings)
{
    const auto isSlip = [](const Diagnosis& finding) {
        const auto* misspelling = finding.as<Misspelling>();
        return misspelling && misspelling->kind == Misspelling::Kind::JoinedWords;
    };
    const auto first = std::ranges::find_if(findings, isSlip);
    if (std::count_if(first, findings.end(), isSlip) < 2)
        return;
    for (auto later = first + 1; later != findings.end(); ++later) {
        if (!isSlip(*later))
            continue;
        mergeInto(*first, later->location.spans.first(), later->fix.copy());
        first->location.spans += later->location.spans.sliced(1);
    }
    first->variant = u"several-joined"_s;
    first->arguments << QString::number(first->location.spans.size());
    findings.erase(std::remove_if(first + 1, findings.end(), isSlip), findings.end());
}

// Nobody would send a sentence with a new modal or a new order that still has a slip which only its author can mend.
void withdrawPolishOfBrokenSentences(QList<Diagnosis>& findings, const Analysis& analysis)
{
    QList<qsizetype> slips;
    for (const Diagnosis& finding : std::as_const(findings)) {
        if (finding.rule->id == u"R12" && !finding.fix)
            slips << finding.location.spans.first().begin;
    }
    for (const qsizetype slip : std::as_const(slips)) {
        const auto holdsSlip = [slip](const Sentence& one) { return one.spanOf(one.all()).contains(slip); };
        const auto broken = std::ranges::find_if(analysis.sentences, holdsSlip);
        for (Diagnosis& finding : findings) {
            if ((finding.rule->id == u"P2" || finding.rule->id == u"R1") && broken != analysis.sentences.end()
                && !broken->isKorean() && broken->spanOf(broken->all()).contains(finding.location.spans.first().begin))
                finding.fix.reset();
        }
    }
}

// Where a project has its own word on the same words, that is the one to read.
void lowerWhatOwnRulesSay(QList<Diagnosis>& findings, qsizetype firstOwn)
{
    for (const Diagnosis& own : findings.mid(firstOwn)) {
        for (Diagnosis& builtIn : std::span(findings.data(), firstOwn)) {
            if (own.rule->test->kind() != RuleKind::Template && own.severity <= builtIn.severity
                && own.location.spans == builtIn.location.spans && (own.fix || !builtIn.fix))
                builtIn.severity = Severity::Note;
        }
    }
}

void dropUnguardedFixes(QList<Diagnosis>& findings, const Analysis& analysis, const Lexicon& lexicon)
{
    for (Diagnosis& finding : findings) {
        if (finding.fix && !passesGuard(*finding.fix, analysis, lexicon))
            finding.fix.reset();
    }
}

// Makes findings of one rule's reports.
struct RuleGatherer {
    const Registration& registration;
    Reporter& reporter;
    const QString& itemKey;
    QList<Diagnosis>& findings;
    QHash<QString, qsizetype> seen;

    void add(Report& report, const Sentence& sentence)
    {
        const QString excerpt = sentence.textOf(report.words).toString();
        const QString neighbours =
            sentence[report.words.first - 1].text.toString() + u' ' + sentence[report.words.end].text.toString();
        const bool isAnother =
            isOwnFaultOf(sentence, registration) && seen.contains(excerpt)
            && !sentence.spanOf(sentence.all()).contains(findings[seen.value(excerpt)].location.spans.first());
        const QString key = isAnother ? excerpt + u' ' + sentence.textOf(sentence.all()).toString() : excerpt;
        if (const qsizetype earlier = seen.value(key, -1); earlier >= 0) {
            mergeInto(findings[earlier], sentence.spanOf(report.words), report.fix);
            return;
        }
        Diagnosis& finding = reporter.report(
            {itemKey, {}, FaultLocation::inStatement(sentence.spanOf(report.words))},
            {registration.rule, QString::fromLatin1(report.variant), excerpt, isAnother ? key : neighbours});
        if (!reporter.isKept(finding))
            return;
        finding.quotation = wholePredicateAround(sentence, report.words, registration.rule);
        // Whoever writes a rule wants to see each case of it.
        if (!registration.rule.isOwn)
            finding.habit = habitOf(finding, sentence);
        finding.arguments = std::move(report.arguments);
        finding.detail = std::move(report.detail);
        finding.fix = std::move(report.fix);
        finding.slot = std::move(report.slot);
        finding.asksFor = report.asksFor;
        seen.insert(key, findings.size() - 1);
    }
};

} // namespace

// The rules on one statement.
struct SentenceChecker::Run {
    Run(const SentenceChecker& owner, const Analysis& analysis, QStringView itemKey)
        : checker(owner), reporter(owner.m_settings.config, findings),
          key(QString::fromRawData(itemKey.data(), itemKey.size())), check{analysis,
                                                                           owner.lexicon(),
                                                                           owner.m_context,
                                                                           owner.m_settings.config.references,
                                                                           owner.m_register,
                                                                           itemKey.isEmpty() ? owner.m_itemKey
                                                                                             : itemKey,
                                                                           {}}
    {
    }

    void apply(const Registration& registration)
    {
        RuleGatherer gatherer{registration, reporter, key, findings};
        for (const Sentence& sentence : check.analysis.sentences) {
            // Whether ~야 한다 departs from a kept style is for the house style to say.
            check.speech = sentence.modality == Modality::Shall ? checker.m_usualRegister : checker.m_register;
            if (appliesTo(registration, sentence))
                registration.check(sentence, check);
            if (check.reports.isEmpty())
                continue;
            for (Report& report : std::exchange(check.reports, {})) {
                if (isPassedOver(registration, sentence, report, findings))
                    continue;
                if (report.fix && sentence.isKorean() && !registration.rule.isOwn)
                    putInRegister(*report.fix, registerOfFix(registration.rule, sentence, check.speech), check.lexicon);
                gatherer.add(report, sentence);
            }
        }
    }

    const SentenceChecker& checker;
    QList<Diagnosis> findings;
    Reporter reporter;
    QString key;
    SentenceCheck check;
};

SentenceChecker::SentenceChecker(const Settings& settings, const QString& file, SpeechRegister usual,
                                 DocumentTerms terms)
    : m_settings(settings), m_context(settings.contextFor(file)),
      m_usualRegister(settings.registerFor(file).value_or(usual)), m_register(m_usualRegister),
      m_terms(std::move(terms))
{
    if (settings.config.style == Style::Follow && !file.isEmpty())
        m_register = registerKeptBy(settings.keptHabitsOf(file)).value_or(m_register);
}

SentenceChecker SentenceChecker::forItem(const QString& key) const
{
    SentenceChecker checker = *this;
    checker.m_itemKey = key;
    return checker;
}

SentenceChecker SentenceChecker::forItem(const Item& item) const
{
    SentenceChecker checker = forItem(item.key);
    checker.m_item = &item;
    return checker;
}

QList<Diagnosis> SentenceChecker::check(const Analysis& analysis, QStringView itemKey) const
{
    QList<Diagnosis> findings = checkUnguarded(analysis, itemKey);
    dropUnguardedFixes(findings, analysis, lexicon());
    return findings;
}

QList<Diagnosis> SentenceChecker::checkOnly(const Rule& rule, const Analysis& analysis) const
{
    Run run(*this, analysis, {});
    run.apply(registrationOfData(rule));
    dropUnguardedFixes(run.findings, analysis, lexicon());
    return run.findings;
}

QList<Diagnosis> SentenceChecker::checkUnguarded(const Analysis& analysis, QStringView itemKey) const
{
    Run run(*this, analysis, itemKey);
    for (const Registration& registration : sentenceRules())
        run.apply(registration);
    const qsizetype firstOwn = run.findings.size();
    for (const Rule* rule : m_settings.config.compiledRules) {
        if (rule->test->readsSentences()
            && (!rule->test->isLimited() || (m_item && rule->test->covers(*m_item, lexicon()))))
            run.apply(registrationOfData(*rule));
    }
    QList<Diagnosis> findings = std::move(run.findings);
    lowerWhatOwnRulesSay(findings, firstOwn);
    joinSpacingSlips(findings);
    if (analysis.language == Language::Korean && !isKeptStyle(m_register))
        makeKoreanFixesWhole(findings, analysis);
    std::stable_sort(findings.begin(), findings.end(), [](const Diagnosis& a, const Diagnosis& b) {
        return a.location.spans.first().begin < b.location.spans.first().begin;
    });
    withdrawPolishOfBrokenSentences(findings, analysis);
    if (m_settings.config.style == Style::Follow && analysis.language == Language::Korean)
        easeContractWording(findings, analysis, m_settings.config);
    if (m_settings.config.style == Style::Follow && !m_settings.config.rules.contains(u"R7"_s))
        foldVagueWordsByStatement(findings, analysis);
    return findings;
}

} // namespace shallot
