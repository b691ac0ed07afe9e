#include "core/language/claims/gist.h"

#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"

namespace shallot {

namespace {

struct Morphemes {
    QString stem;
    QString role; // of its particle
    bool isVerb = false;
};

Morphemes morphemesOf(const Sentence& sentence, qsizetype at, bool isPredicate, const Lexicon& lexicon)
{
    static constexpr WordList particles{"ko-roles"};
    const Token& token = sentence[at];
    if (token.kind != TokenKind::Hangul)
        return {token.kind == TokenKind::Literal ? token.text.toString() : token.folded.toString().remove(u'-')};
    const ko::Morpheme& predicate = ko::predicateOf(token);
    const QStringView noun = ko::nounOf(token);
    const auto verbMorpheme = std::ranges::find_if(token.morphemes, &ko::Morpheme::isPredicate);
    const bool isLight =
        verbMorpheme != token.morphemes.end()
        && (verbMorpheme->form == u"하" || verbMorpheme->form == u"되" || verbMorpheme->form == u"시키");
    if (isLight && noun.size() != 1)
        return {noun.toString(), {}, true};
    if (isPredicate && verbMorpheme != token.morphemes.end() && !predicate.is(ko::Tag::Copula))
        return {ko::obligationForm(token.text.left(verbMorpheme->begin).toString() + verbMorpheme->form, lexicon)
                    .chopped(1),
                {},
                true};
    if (isPredicate)
        return {(predicate.is(ko::Tag::Copula) ? noun : token.text).toString(), {}, !predicate.is(ko::Tag::Copula)};
    const QStringView tail =
        token.isJoined && lexicon.senseOf(particles, token.text) ? token.text : ko::particlesOf(token);
    const Sense* particle = tail.isEmpty() ? nullptr : lexicon.senseOf(particles, tail);
    if (!particle)
        return {token.text.toString()};
    const QStringView head = token.text.chopped(tail.size());
    return {(head.size() > 2 && head.endsWith(u'들') ? head.chopped(1) : head).toString(), particle->head};
}

bool isKoreanFiller(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList fillers{"fillers"};
    return sentence.isWithin(at, fillers)
           || sentence[at].isAnyOf({u",", u".", u":", u"-", u"(", u")", u"'", u"‘", u"’"});
}

// Each particle but 의 closes a phrase.
QList<Phrase> koreanPhrases(const Reading& reading, const QList<qsizetype>& tokens, qsizetype predicate)
{
    static constexpr WordList particles{"ko-roles"};
    const Sentence& sentence = reading.sentence;
    QList<Phrase> phrases{{}};
    const auto close = [&](const QString& role) {
        if (role.isEmpty() || role == u"의" || phrases.last().terms.isEmpty())
            return;
        phrases.last().role = role;
        phrases.append(Phrase());
    };
    for (const qsizetype at : tokens) {
        const Measure* measure = reading.measureAt(at);
        if (measure && at == measure->range.first && measure->timing != Timing::None) {
            phrases.insert(phrases.size() - 1, {u"time"_s, {reading.termFor(*measure)}});
        } else if (measure && at == measure->range.first) {
            phrases.last().terms.append(reading.termFor(*measure));
            const Sense* particle = reading.lexicon.senseOf(particles, measure->tail);
            close(particle ? particle->head : QString());
        } else if (sentence[at].isAnyOf({u"의해", u"의하여", u"의해서"}) && phrases.size() > 1) {
            phrases[phrases.size() - 2].role = u"by"_s;
        } else if (!measure && !isKoreanFiller(sentence, at)) {
            const bool isNegatedVerb = sentence[at + 1].text.startsWith(u'않');
            const Morphemes word = morphemesOf(sentence, at, at == predicate || isNegatedVerb, reading.lexicon);
            if (!word.stem.isEmpty())
                phrases.last().terms.append({word.stem, sentence[at].span, nullptr, sentence[at].isAcronym()});
            // What stands before an inner verb is that verb's.
            for (qsizetype i = 0; word.isVerb && at != predicate && i < phrases.size(); ++i)
                phrases[i].isInner = true;
            close(word.role);
        }
    }
    for (Phrase& phrase : phrases)
        reading.unify(phrase.terms);
    return phrases;
}

QList<qsizetype> tokensOf(TokenRange range)
{
    QList<qsizetype> tokens;
    for (qsizetype at = range.first; at < range.end; ++at)
        tokens.append(at);
    return tokens;
}

// Takes the verb off the last phrase. 제출 해야 and 잠금 해제해야 have part of it in the word before.
Term takeVerb(const Reading& reading, Terms& last)
{
    if (last.isEmpty() || last.last().measure)
        return {};
    Term verb = last.takeLast();
    if (!last.isEmpty() && reading.isKnown(last.last().text + verb.text)) {
        const Term first = last.takeLast();
        verb = {reading.unified(first.text + verb.text), {first.span.begin, verb.span.end}};
    }
    return verb;
}

void assignRoles(Gist& gist, bool isPassive)
{
    const auto take = [&gist](QStringView role) {
        const auto found = std::ranges::find(std::as_const(gist.phrases), role, &Phrase::role);
        return found == gist.phrases.cend() ? Terms() : gist.phrases.takeAt(found - gist.phrases.cbegin()).terms;
    };
    Terms topic = take(u"는");
    topic = topic.isEmpty() ? take(u"가") : topic;
    gist.subject = isPassive ? take(u"by") : topic;
    if (isPassive && !topic.isEmpty())
        gist.phrases.prepend({{}, topic});
    for (Phrase& phrase : gist.phrases) {
        if (phrase.role == u"를")
            phrase.role.clear();
        else if (phrase.role == u"로" || phrase.role == u"에")
            phrase.role = u"to"_s;
    }
    gist.phrases.removeIf([](const Phrase& phrase) { return phrase.terms.isEmpty(); });
}

} // namespace

Gist koreanGist(const Reading& reading, const Action& action, const QList<qsizetype>& rest)
{
    const Sentence& sentence = reading.sentence;
    Gist gist{.isAbility = sentence[action.verb + 1].is(u"수")};
    const qsizetype verb = action.verb;
    const bool isLast = action.range.end == sentence.actions.last().range.end;
    const bool isAbsence = sentence[action.verb].text.startsWith(u'없');
    gist.isNegated = isAbsence || (isLast ? sentence.isNegated : sentence[action.verb + 1].text.startsWith(u'않'));
    QList<qsizetype> words = tokensOf(action.subject.isEmpty() ? sentence.subject : action.subject);
    for (const qsizetype at : rest) {
        if (at <= verb || at >= action.range.end)
            words.append(at);
    }
    std::sort(words.begin(), words.end());
    const auto afterVerb = std::ranges::find_if(words, [verb](qsizetype at) { return at > verb; });
    const QList<qsizetype> trailing(afterVerb, words.end());
    words.resize(words.size() - trailing.size());
    gist.phrases = koreanPhrases(reading, words, verb);
    if (!reading.measureAt(verb) && morphemesOf(sentence, verb, true, reading.lexicon).isVerb)
        gist.verb = takeVerb(reading, gist.phrases.last().terms);
    if (isAbsence && !gist.isAbility)
        gist.verb.text = u"있어"_s;
    if (!trailing.isEmpty())
        gist.phrases += koreanPhrases(reading, trailing, -1);
    assignRoles(gist, action.isPassive);
    return gist;
}

QStringList koreanClauses(const Reading& reading, TokenRange range)
{
    static constexpr WordList markers{"ko-plain-conditions"};
    static constexpr WordList keywords{"plain-conditions"};
    const Sentence& sentence = reading.sentence;
    range.first += sentence[range.first].is(keywords) ? 1 : 0;
    bool hasPredicate = true;
    while (range.length() > 1 && sentence[range.end - 1].is(markers)) {
        // 수신 시 has a bare noun before it.
        hasPredicate = !sentence[--range.end].text.startsWith(u'시');
    }
    QStringList clauses;
    for (qsizetype at = range.first; at < range.end; ++at) {
        const bool isJoint = ko::isConnective(sentence[at]) && !sentence[at].text.endsWith(u"거나");
        if (!isJoint && at + 1 < range.end)
            continue;
        QString clause;
        const bool isPredicate = isJoint || (hasPredicate && !sentence[at].text.endsWith(u"에서"));
        for (const Phrase& phrase : koreanPhrases(reading, tokensOf({range.first, at + 1}), isPredicate ? at : -1)) {
            const bool isDirection = phrase.role == u"에서" && !phrase.terms.isEmpty()
                                     && phrase.terms.last().span.end < sentence[at].span.begin;
            clause += joined(phrase.terms) + (isDirection ? phrase.role : QString());
        }
        clauses << clause;
        range.first = at + 1;
    }
    clauses.removeAll(QString());
    return clauses;
}

} // namespace shallot
