#include "core/language/claims/gist.h"

#include "core/language/ko/conjugation.h"
#include "core/language/ko/korean_words.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

// The longest entry of the list that ends the word and leaves none of it, or at least `least` syllables.
std::pair<QStringView, const Sense*> withoutSuffix(QStringView word, WordList list, qsizetype least,
                                                   const Lexicon& lexicon)
{
    constexpr qsizetype longestSuffix = 5;
    for (qsizetype kept = std::max<qsizetype>(0, word.size() - longestSuffix); kept < word.size(); ++kept) {
        if (const Sense* suffix = kept == 0 || kept >= least ? lexicon.senseOf(list, word.sliced(kept)) : nullptr)
            return {word.first(kept), suffix};
    }
    return {word, nullptr};
}

// 눌렸을, 눌리면 and 눌린 all give 눌려.
QString infinitiveIn(QStringView word, const Lexicon& lexicon)
{
    static const WordList endings{"ko-native-endings"};
    const auto [head, ending] = withoutSuffix(word, endings, 1, lexicon);
    if (head.isEmpty())
        return word.toString();
    const Final final = finalOf(head.back());
    if (ending && ending->head == u"야")
        return head.toString();
    if (final == Final::Ss && head.back() != u'있')
        return head.chopped(1).toString() + Syllable(head.back()).with(Final::None);
    const bool hasAddedFinal = (!ending || ending->head == u"다") && (final == Final::N || final == Final::L);
    if (!ending && !hasAddedFinal)
        return word.toString();
    return ko::obligationForm(hasAddedFinal ? ko::stemUnderFinal(head, lexicon) : head.toString(), lexicon).chopped(1);
}

struct Morphemes {
    QString stem;
    QString role; // of its particle
    bool isVerb = false;
};

Morphemes morphemesOf(const Sentence& sentence, qsizetype at, bool isPredicate, const Lexicon& lexicon)
{
    static const WordList verbEndings{"ko-light-verbs"};
    static const WordList copulas{"ko-copulas"};
    static const WordList particles{"ko-roles"};
    static const WordList nouns{"ko-bare-nouns"};
    static const WordList known{"same-meanings"};
    static const WordList nounsInI{"ko-no-nominative"};
    const Token& token = sentence[at];
    if (token.kind != TokenKind::Hangul)
        return {token.kind == TokenKind::Literal ? token.text.toString() : token.folded.toString().remove(u'-')};
    if (const auto [noun, ending] = withoutSuffix(token.text, verbEndings, 2, lexicon); ending)
        return {noun.toString(), {}, true};
    if (isPredicate) {
        const auto [noun, copula] = withoutSuffix(token.text, copulas, 1, lexicon);
        // 높여야 and 보인 are of verbs in 이.
        const bool isNoun = copula && (noun.isEmpty() || !ko::isVerbStem(noun.toString() + u'이', lexicon));
        return {isNoun ? noun.toString() : infinitiveIn(token.text, lexicon), {}, !isNoun};
    }
    const auto [noun, particle] = withoutSuffix(token.text, particles, 1, lexicon);
    if (!particle
        || (noun.isEmpty() ? !token.isJoined && token.is(u"이")
                           : token.is(nouns) || (token.is(nounsInI) && !lexicon.senseOf(known, noun))))
        return {token.text.toString()};
    return {(noun.size() > 2 && noun.endsWith(u'들') ? noun.chopped(1) : noun).toString(), particle->head};
}

bool isKoreanFiller(const Sentence& sentence, qsizetype at)
{
    static const WordList fillers{"fillers"};
    return sentence.isWithin(at, fillers)
           || sentence[at].isAnyOf({u",", u".", u":", u"-", u"(", u")", u"'", u"‘", u"’"});
}

// Each particle but 의 closes a phrase.
QList<Phrase> koreanPhrases(const Reading& reading, const QList<qsizetype>& tokens, qsizetype predicate)
{
    static const WordList particles{"ko-roles"};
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
    Gist gist{.isAbility = sentence[action.verb - 1].is(u"수")};
    const qsizetype verb = action.verb - (gist.isAbility ? 2 : 0);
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
    static const WordList markers{"ko-plain-conditions"};
    static const WordList keywords{"plain-conditions"};
    const Sentence& sentence = reading.sentence;
    range.first += sentence[range.first].is(keywords) ? 1 : 0;
    bool hasPredicate = true;
    while (range.length() > 1 && sentence[range.end - 1].is(markers)) {
        // 수신 시 has a bare noun before it.
        hasPredicate = !sentence[--range.end].text.startsWith(u'시');
    }
    QStringList clauses;
    for (qsizetype at = range.first; at < range.end; ++at) {
        const bool isJoint = !ko::stemOfConnective(sentence[at].text, reading.lexicon).isEmpty();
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
