#include "core/rules/sentence_checker.h"

#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

namespace {

enum class Reads : quint8 {
    Obligations,
    AllWords, // the entries of an obligation's list too
};

struct Registration {
    const Rule& rule;
    void (*check)(const Sentence&, Reporter&);
    Reads reads;
    std::optional<Language> onlyIn;
};

const std::vector<Registration>& sentenceRules()
{
    constexpr auto english = Language::English;
    constexpr auto korean = Language::Korean;
    static const std::vector<Registration> rules{
        {ruleNamed("R18"), checkSeveralThoughts, Reads::Obligations, english},
        {ruleNamed("KO-SPLIT"), checkSeveralThoughts, Reads::Obligations, korean},
        {ruleNamed("P1"), checkMissingSubject, Reads::Obligations, english},
        {ruleNamed("KO-SUBJECT"), checkKoreanSubject, Reads::Obligations, korean},
        {ruleNamed("P2"), checkWrongModal, Reads::Obligations, english},
        {ruleNamed("KO-ENDING"), checkKoreanEnding, Reads::Obligations, korean},
        {ruleNamed("KO-COMPLY"), checkSatisfiedStandard, Reads::AllWords, korean},
        {ruleNamed("R2"), checkPassiveVoice, Reads::Obligations, {}},
        {ruleNamed("R7"), checkVagueTerm, Reads::AllWords, {}},
        {ruleNamed("R8"), checkEscapeClause, Reads::AllWords, {}},
        {ruleNamed("R9"), checkOpenEnd, Reads::AllWords, {}},
        {ruleNamed("R10"), checkSuperfluousInfinitive, Reads::Obligations, {}},
        {ruleNamed("R19"), checkCombinator, Reads::Obligations, {}},
        {ruleNamed("R24"), checkPronoun, Reads::AllWords, {}},
        {ruleNamed("R26"), checkAbsolute, Reads::AllWords, {}},
        {ruleNamed("R35"), checkIndefiniteTime, Reads::AllWords, {}},
    };
    return rules;
}

bool appliesTo(const Registration& registration, const Sentence& sentence)
{
    const bool isRead = sentence.role == SentenceRole::Obligation
                        || (sentence.role == SentenceRole::ListEntry && registration.reads == Reads::AllWords);
    return isRead && registration.onlyIn.value_or(sentence.language) == sentence.language;
}

void mergeInto(Finding& finding, Span place, const std::optional<Fix>& fix)
{
    finding.places.append(place);
    if (finding.fix && fix && !finding.fix->isSplit() && !collide(finding.fix->edits, fix->edits)) {
        finding.fix->edits += fix->edits;
        finding.fix->safety = std::min(finding.fix->safety, fix->safety);
    } else if (finding.fix && !finding.fix->isSplit()) {
        // Fixing only some of the places would leave the finding both accepted and open.
        finding.fix.reset();
    }
}

} // namespace

QList<Finding> SentenceChecker::check(const Analysis& analysis, QStringView itemKey) const
{
    QList<Finding> findings;
    QHash<QString, qsizetype> seen;
    Reporter reporter{analysis, m_settings.lexicon(), m_context, {}};
    for (const Registration& registration : sentenceRules()) {
        seen.clear();
        for (const Sentence& sentence : analysis.sentences) {
            if (appliesTo(registration, sentence))
                registration.check(sentence, reporter);
            for (Report& report : std::exchange(reporter.reports, {})) {
                const QString excerpt = sentence.textOf(report.words).toString();
                if (const qsizetype earlier = seen.value(excerpt, -1); earlier >= 0) {
                    mergeInto(findings[earlier], sentence.spanOf(report.words), report.fix);
                    continue;
                }
                const QString neighbours = sentence[report.words.first - 1].text.toString() + u' '
                                           + sentence[report.words.end].text.toString();
                auto finding = makeFinding(m_settings.config, registration.rule, QString::fromLatin1(report.variant),
                                           itemKey, excerpt, neighbours);
                if (!finding)
                    continue;
                finding->places = {sentence.spanOf(report.words)};
                finding->isInStatement = true;
                finding->arguments = std::move(report.arguments);
                finding->fix = std::move(report.fix);
                finding->asksFor = report.asksFor;
                seen.insert(excerpt, findings.size());
                findings.append(std::move(*finding));
            }
        }
    }
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return a.places.first().begin < b.places.first().begin;
    });
    return findings;
}

} // namespace shallot
