#include "core/rules/scenario/claims.h"

#include "core/language/ko/word_parts.h"

namespace shallot {

namespace {

constexpr WordList valuing{"scn-valuing-verbs"};

enum class Asks : quint8 { Whether, WhetherAtAll, WhichSide, WhichValue, WhichValues, WhatOfSubject };

StepKey questionKey(Asks kind, const QStringList& words, const QString& argument = {})
{
    return stepKey(static_cast<int>(kind), words, argument);
}

QStringList withoutTerm(QStringList content, qsizetype term)
{
    content[term].clear();
    return content;
}

// "1000", "1,000" and "1000.0" are one answer.
StepKey valueKey(const QString& value)
{
    bool isNumber = false;
    const double number = QString(value).remove(u',').toDouble(&isNumber);
    return isNumber ? stepKey(number) : stepKey(value);
}

QList<StepClaim> sidesOf(const StepWords& then, const QString& argument, const Lexicon& lexicon)
{
    static constexpr WordList opposites{"scn-opposites"};
    QList<StepClaim> claims;
    for (qsizetype at = 0; at < then.terms().size(); ++at) {
        const StepTerm& term = then.terms()[at];
        // A list may hold both "true" and "false".
        const bool isPredicate =
            term.token == then.frame().verb
            || (term.token > then.frame().verb && (then.verb().is(valuing) || then.frame().isPassive));
        for (const Sense& sense : isPredicate ? lexicon.sensesOf(opposites, term.base) : QList<Sense>())
            claims.append({questionKey(Asks::WhichSide, withoutTerm(then.content(), at) << sense.group, argument),
                           stepKey(sense.head)});
    }
    return claims;
}

// The term that is the one value or count of something; -1 if there is none. A list may hold any number of values.
qsizetype valueTermOf(const StepWords& then)
{
    static constexpr WordList bounds{"scn-bounds"};
    const StepTerms& terms = then.terms();
    const auto last = std::find_if(terms.rbegin(), terms.rend(), std::mem_fn(&StepTerm::isValue));
    if (last == terms.rend() || then.sentence().has(bounds))
        return -1;
    const Sentence& sentence = then.sentence();
    const Token& next = sentence[last->token + 1];
    const bool isCount = last->stem.front().isDigit() && sentence[last->token].kind != TokenKind::Literal
                         && (then.isKorean() ? next.isJoined && ko::firstMorpheme(next).isNominal()
                                             : next.is(WordTag::Noun) && next.kind == TokenKind::Word)
                         && (then.frame().object.first == last->token || then.frame().start == last->token
                             || then.verb().is(valuing) || then.isKorean());
    const bool isPredicate =
        then.isKorean()
            ? ko::predicateOf(sentence[then.frame().verb]).is(ko::Tag::Copula) && then.frame().verb == last->token + 1
            : then.verb().is(valuing) && (last == terms.rbegin() || last->token <= then.frame().verb + 2)
                  && last->token > then.frame().verb
                  && !sentence[last->token - 1].isAnyOf({u"in", u"on", u"for", u"by", u"of"});
    return isCount || isPredicate ? terms.rend() - last - 1 : -1;
}

// "It is not saved" denies "it is saved for later" too, but not the other way round.
QList<StepClaim> bareClaimOf(const StepWords& clause)
{
    const StepFrame& frame = clause.frame();
    QStringList core;
    for (const StepTerm& term : clause.terms()) {
        if (frame.subject.contains(term.token) || term.token == frame.verb)
            core << term.stem;
    }
    const bool isComplete = frame.isPassive || (frame.object.isEmpty() && clause.verb().base != u"be");
    if (core.size() < 2 || !isComplete || clause.isNegative() != frame.isDenied
        || (frame.isDenied && core.size() < clause.terms().size()))
        return {};
    return {{questionKey(Asks::WhetherAtAll, core), StepKey{frame.isDenied}}};
}

} // namespace

QList<StepClaim> exclusiveClaimsOf(const StepWords& then, const QString& argument, const Lexicon& lexicon)
{
    if (then.terms().isEmpty())
        return {};
    if (const QList<TokenRange> clauses = clausesOf(then);
        clauses.size() > 1 && !then.sentence().has(u"or", then.sentence().all())) {
        QList<StepClaim> claims;
        for (const TokenRange clause : clauses) {
            // One that shares the subject before it cannot stand alone.
            const StepWords clauseWords = wordsOfStep(then.sentence().textOf(clause).toString(), lexicon);
            if (!clauseWords.frame().subject.isEmpty() && clauseWords.tokens().size() < then.tokens().size())
                claims += exclusiveClaimsOf(clauseWords, argument, lexicon);
        }
        return claims;
    }
    QList<StepClaim> claims{{questionKey(Asks::Whether, then.content(), argument), StepKey{then.isNegative()}}};
    if (argument.isEmpty())
        claims += bareClaimOf(then);
    if (then.isNegative())
        return claims;
    if (const qsizetype value = valueTermOf(then); value >= 0 && then.terms().size() > 1)
        claims.append({questionKey(Asks::WhichValue, withoutTerm(then.content(), value), argument),
                       valueKey(then.content()[value])});
    return claims + sidesOf(then, argument, lexicon);
}

QList<StepClaim> distinctiveClaimsOf(const StepWords& then, const QString& argument, const Lexicon& lexicon)
{
    static constexpr WordList anyResults{"scn-any-results"};
    QStringList stems = then.stems().values();
    stems.sort();
    const StepKey whole = stepKey(then.content(), argument, then.isNegative());
    QList<StepClaim> claims = exclusiveClaimsOf(then, argument, lexicon);
    claims.append({questionKey(Asks::WhichValues, stems), whole});
    const TokenRange subject = then.frame().subject;
    QStringList named;
    for (const StepTerm& term : then.termsIn(subject))
        named << term.stem;
    if (!named.isEmpty() && !namesPerson(then, subject) && !(named.size() == 1 && headOf(then, subject).is(anyResults)))
        claims.append({questionKey(Asks::WhatOfSubject, named), whole});
    return claims;
}

QList<StepClaim> printedFiguresOf(const StepWords& then, const QString& argument)
{
    static const QRegularExpression figure(uR"(\p{L}[:=] ?\K\d[\d.,]*)"_s);
    const QString printed = then.content().join(u' ') + u' ' + argument;
    if (then.isNegative() || printed.count(figure) != 1)
        return {};
    return {{stepKey(QString(printed).remove(figure)), valueKey(figure.match(printed).captured())}};
}

bool contradict(const ReadStep& one, const ReadStep& other, const Lexicon& lexicon)
{
    if ((one.isRefusal() && isSuccess(other)) || (other.isRefusal() && isSuccess(one)))
        return true;
    const QList<StepClaim> others = exclusiveClaimsOf(other, other.step->argument, lexicon);
    return std::ranges::any_of(exclusiveClaimsOf(one, one.step->argument, lexicon), [&](const StepClaim& claim) {
        return std::ranges::any_of(others, [&](const StepClaim& rival) {
            return rival.question == claim.question && rival.answer != claim.answer;
        });
    });
}

bool isSuccess(const StepWords& then)
{
    static constexpr WordList successes{"scn-successes"};
    static const StepPattern passingStatus{"passing-status"};
    return !then.isNegative() && !then.isRejection()
           && (then.has(successes) || passingStatus.expression().match(then.text().toLower()).hasMatch());
}

StepKey meaningKeyOf(const StepWords& step, const QString& argument)
{
    StepKey key = stepKey(argument);
    const Sentence& sentence = step.sentence();
    for (qsizetype at = 0; at < sentence.wordsEnd(); ++at) {
        const Token& token = sentence[at];
        const bool isPlainWord = token.kind == TokenKind::Word && (at == 0 || !token.isCapitalised());
        // Who tries something does the same as who does it.
        if (token.isAnyOf({u"try", u"tries", u"attempt", u"attempts"}) && sentence[at + 1].is(u"to"))
            key = stepKey(roughStem(sentence[at += 2].folded), key);
        else if (at == step.frame().verb && !step.verb().stem.isEmpty())
            key = stepKey(step.verb().stem, key);
        else if (!isPlainWord || !token.isAnyOf({u"a", u"an", u"the", u"successfully"}))
            key = stepKey(isPlainWord ? token.folded : token.text, key);
    }
    return key;
}

StepKey wordingKeyOf(const StepWords& step)
{
    StepKey key = 0;
    for (const Token& token : step.tokens()) {
        const bool isValue = token.kind == TokenKind::Literal || token.kind == TokenKind::Number;
        key = stepKey(isValue ? QStringView(u"\"") : token.text, key);
    }
    return key;
}

} // namespace shallot
