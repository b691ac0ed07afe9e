#include "core/rules/scenario/scenario_check.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"

namespace shallot {

namespace {

// "…, or the page should show …": whatever came before, this is an outcome of its own.
bool opensOwnOutcome(const ReadStep& then, Span joint)
{
    const auto next = std::ranges::find_if(then.tokens(), [joint](const Token& token) {
        return token.span.begin >= joint.end
               && (token.is(WordTag::Modal) || token.is(WordTag::Subordinator) || token.is(WordTag::Conjunction));
    });
    const QStringView rest = QStringView(then.masked()).sliced(joint.end);
    if (rest.startsWith(u"i ") || rest.startsWith(u"it is "))
        return true;
    return next != then.tokens().end() && then.frame().form == VerbForm::Expected
           && next->isAnyOf({u"should", u"must", u"shall", u"will"});
}

bool isInBrackets(const ReadStep& then, Span joint)
{
    return std::ranges::any_of(then.tokens(),
                               [joint](const Token& token) { return token.depth > 0 && joint.contains(token.span); });
}

// The "or" that leaves the outcome open; empty if there is none.
Span alternativeIn(const ReadStep& then, const Lexicon& lexicon)
{
    static const StepPattern orWord{"or"};
    static const StepPattern noAlternative{"no-alternative"};
    static const StepPattern coversBoth{"covers-both"};
    static const StepPattern koreanCoversBoth{"ko-covers-both"};
    static const StepPattern innerClause{"inner-clause"};
    static const StepPattern insists{"insists-on-or"};
    for (Span joint = then.find(orWord); !joint.isEmpty() && !actsUnderThen(then);
         joint = then.find(orWord, joint.end)) {
        constexpr qsizetype longestLead = 8;
        if (then.find(noAlternative, std::max<qsizetype>(0, joint.begin - longestLead)).overlaps(joint)
            || isInBrackets(then, joint))
            continue;
        if (opensOwnOutcome(then, joint))
            return joint;
        // English opens a clause before the "or", and Korean closes it afterwards.
        const StepWords around(then.isKorean() ? then.text().mid(joint.end) : then.text().left(joint.begin), lexicon);
        if (around.has(innerClause))
            continue;
        const bool isCovered = around.has(then.isKorean() ? koreanCoversBoth : coversBoth);
        if (!isCovered || (then.has(insists) && !then.masked().contains(u"choose")))
            return joint;
    }
    return {};
}

// Between values or predicates it is a choice of outcomes. Between two nouns it may only name what varies by case.
bool joinsOutcomes(const ReadStep& then, Span joint)
{
    static const StepPattern insists{"insists-on-or"};
    const Sentence& sentence = then.sentence();
    const qsizetype after =
        std::ranges::find_if(sentence.tokens, [joint](const Token& token) { return token.span.begin >= joint.end; })
        - sentence.tokens.begin();
    if (then.has(insists) || std::ranges::any_of(then.termsIn({after - 2, after + 2}), &StepTerm::isValue))
        return true;
    if (then.isKorean())
        return joint.of(then.text()).startsWith(u"거나");
    const auto isVerb = [](const Token& token) { return en::isVerbal(token) || token.is(WordTag::Modal); };
    const auto isPreposition = [](const Token& token) { return token.is(WordTag::Preposition); };
    const auto token = [&](qsizetype at) {
        return sentence.tokens.begin() + std::clamp<qsizetype>(at, 0, sentence.size());
    };
    return after > then.frame().verb
           && (std::any_of(token(after), sentence.tokens.end(), isVerb) || isPreposition(sentence[after])
               || std::none_of(token(then.frame().verb), token(after), isPreposition));
}

QStringList koreanOutcomes(const QString& left, QStringView joint, const QString& right)
{
    static const QRegularExpression subject(uR"(^(?:\S+ ){0,2}?\S+[이가은는] )"_s);
    if (!joint.startsWith(u"거나") || (!left.endsWith(u'되') && !left.endsWith(u'하')))
        return {};
    return {left.chopped(1) + (left.endsWith(u'되') ? u"된다"_s : u"한다"_s),
            subject.match(right).hasMatch() ? right : subject.match(left).captured() + right};
}

QStringList englishOutcomes(QString left, const QString& right)
{
    static const QRegularExpression clause(
        uR"(^(?:the|an?|it|i|my|they|no) (?:\S+ ){0,4}?(?:is|are|should|see|\w+[^s\W]s)\b(?! *$)|^an? .*\w[^s\W]s$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lastValue(uR"(("[^"]*"|\S+)$)"_s);
    static const QRegularExpression subject(uR"(^((?:the|an?|my) \w+(?: \w+)??|it) (?=is |\w+s ))"_s);
    const qsizetype either = left.indexOf(u"either ");
    left.remove(u"either "_s);
    if (either >= 0)
        return {left, left.left(either) + right};
    if (clause.match(right).hasMatch())
        return {left, right};
    if (lastValue.match(right).capturedStart() == 0 && !left.contains(u','))
        return {left, left.left(lastValue.match(left).capturedStart()) + right};
    const QString verb = right.section(u' ', 0, 0);
    if (const auto ownSubject = subject.match(left);
        ownSubject.hasMatch() && (verb == u"is" || !en::baseOfThirdPerson(verb).isEmpty()))
        return {left, ownSubject.captured() + right};
    return {};
}

} // namespace

void checkAlternatives(ScenarioCheck& check, const ScenarioReading& scenario)
{
    for (const ReadStep& then : scenario.thens) {
        const Span joint = alternativeIn(then, check.lexicon);
        if (joint.isEmpty())
            continue;
        const QString left = then.text().left(joint.begin);
        const QString right = then.text().mid(joint.end);
        const QStringList outcomes =
            then.isKorean() ? koreanOutcomes(left, joint.of(then.text()), right) : englishOutcomes(left, right);
        Diagnosis& finding = check.atWords("SCN-THEN-OR", joinsOutcomes(then, joint) ? "" : "nouns", scenario, then,
                                           {joint.begin + (then.text()[joint.begin].isPunct() ? 1 : 0), joint.end});
        finding.slot = check.rewriter(scenario).splitAtOutcomes(*then.step, outcomes);
        for (const QString& outcome : outcomes)
            check.ifSuiteHasWording(finding, outcome);
        return;
    }
}

} // namespace shallot
