#include "core/rewrite/step_tense.h"

#include "core/language/en/word_classes.h"
#include "core/text/hangul.h"
#include "core/text/text_edit.h"

namespace shallot {

namespace {

bool isPerson(const Token& token)
{
    static const WordList people{"people"};
    static const WordList others{"scn-people"};
    static const QRegularExpression koreanAgent(u"^[가-힣]+(?:[자사](?:가|는)|[원객인생관님](?:이|은))$"_s);
    if (token.kind == TokenKind::Hangul && koreanAgent.match(token.text.toString()).hasMatch())
        return true;
    return token.is(people) || token.is(others)
           || (token.kind == TokenKind::Word && (en::classesOf(token.folded.toString()) & Person) != 0);
}

struct EnglishVerb {
    qsizetype at = -1;
    QString base;
    bool hasPerson = false;
};

// The present tense of a verb that directly follows the subject.
EnglishVerb englishVerbOf(const QList<Token>& tokens)
{
    static const WordList auxiliaries{"scn-auxiliaries"};
    static const WordList subordinators{"scn-subordinators"};
    const auto isBoundary = [](const Token& token) { return token.is(auxiliaries) || token.is(subordinators); };
    bool hasPerson = false;
    bool isPlural = false;
    for (qsizetype at = 0; at < tokens.size() && !isBoundary(tokens[at]); ++at) {
        const Token& token = tokens[at];
        const Token& before = tokens[std::max<qsizetype>(at - 1, 0)];
        const bool mayBeVerb = at > 0 && token.kind == TokenKind::Word && !token.isCapitalised()
                               && !before.folded.endsWith(u"'s")
                               && !before.isAnyOf({u"the", u"my", u"some", u"no", u"two", u"three", u"all", u"both"})
                               && (at > 1 || (before.kind != TokenKind::Number && !before.is(u"a")));
        const QString word = token.folded.toString();
        const QString base = isPlural && (en::classesOf(word) & Verb) != 0 ? word : en::baseOfThirdPerson(word);
        // In "the user accounts are locked" it is a noun.
        const auto next = std::find_if(tokens.begin() + at, tokens.end(), isBoundary);
        const bool isNoun = !isPlural && next != tokens.end() && next->is(auxiliaries)
                            && next - tokens.begin() - at <= 2
                            && std::none_of(tokens.begin() + at, next, [](const Token& t) {
                                   return t.isAnyOf({u"the", u"a", u"it"});
                               });
        if (mayBeVerb && !base.isEmpty() && !isNoun && (hasPerson || at + 1 < tokens.size()))
            return {at, base, hasPerson};
        const bool namesPerson = token.kind != TokenKind::Word || token.isCapitalised() || token.folded.endsWith(u"ly")
                                 || token.isAnyOf({u"then", u"also"});
        isPlural = token.isAnyOf({u"i", u"we", u"they", u"you"}) || (isPerson(token) && word.endsWith(u's'))
                   || (isPlural && namesPerson);
        // A step starts in lower case, so a capital there is a name's.
        const bool isName = at == 0 && token.isCapitalised() && tokens.size() > 2
                            && !token.isAnyOf({u"the", u"a", u"an", u"my", u"no", u"all", u"some"})
                            && (en::classesOf(word) & Common) == 0 && !word.endsWith(u's');
        hasPerson = isPerson(token) || isName || (hasPerson && namesPerson);
    }
    return {};
}

QString participleOf(const QString& base, const Lexicon& lexicon)
{
    static const WordList irregular{"scn-participles"};
    static const QRegularExpression doubling(u"^[^aeiou]*[aeiou][bdgmnpt]$"_s);
    if (QString known = lexicon.counterpart(irregular, base); !known.isEmpty())
        return known;
    QString regular =
        base + (doubling.match(base).hasMatch() ? base.right(1) : QString()) + (base.endsWith(u'e') ? u"d"_s : u"ed"_s);
    if (base.size() > 2 && base.endsWith(u'y') && !QStringView(u"aeiou").contains(base[base.size() - 2]))
        regular = base.chopped(1) + u"ied"_s;
    return regular;
}

// The last word, if it is a verb in the present or with a joining ending, and not a passive.
Span koreanVerbOf(const StepWords& step)
{
    static const QRegularExpression last(uR"(([가-힣]*(?:[가-힣]다|고|면))[.,]?$)"_s);
    static const QRegularExpression state(
        uR"((있|없|되|된|됩|았|었|했|였|졌|않|이고$|이면$|이다$|입니다$|[태중]고$))"_s);
    const auto match = step.match(last);
    const QString word = match.captured(1);
    const bool isPresent =
        !word.endsWith(u'다') || word.endsWith(u"합니다") || finalOf(word[word.size() - 2]) == Final::N;
    return word.size() < 2 || !isPresent || state.match(word).hasMatch()
               ? Span()
               : Span{match.capturedStart(1), match.capturedEnd(1)};
}

std::optional<QString> koreanState(const StepWords& step, const Lexicon& lexicon)
{
    static const WordList regular{"scn-ko-regular-stems"};
    const Span verb = koreanVerbOf(step);
    const QString word = verb.of(step.text()).toString().replace(u"합니다"_s, u"한다"_s);
    if (word.isEmpty())
        return std::nullopt;
    QString stem = word.chopped(word.endsWith(u"는다") || word.endsWith(u"으면") ? 2 : 1);
    if (stem.isEmpty())
        return std::nullopt;
    const Final final = finalOf(stem.back());
    const bool mayBeIrregular = final == Final::D || final == Final::B || final == Final::S;
    if (mayBeIrregular && !lexicon.contains(regular, stem.right(1)))
        return std::nullopt;
    if (final == Final::None || final == Final::L)
        stem.back() = Syllable(stem.back()).with(Final::N);
    else if (!word.endsWith(u'다') || word.endsWith(u"는다"))
        stem += u'은';
    return applied(step.text(), {{verb, stem + (word.endsWith(u'다') ? u" 상태이다"_s : u" 상태이고"_s)}});
}

} // namespace

Span actionVerbOf(const StepWords& step, const Lexicon& lexicon)
{
    static const WordList stative{"scn-stative-verbs"};
    static const WordList actions{"scn-action-verbs"};
    static const QRegularExpression object(uR"([을를] )"_s);
    if (step.isKorean()) {
        const Span verb = koreanVerbOf(step);
        const QStringView word = verb.of(step.text());
        const bool isDone = lexicon.contains(actions, word)
                            || (std::ranges::any_of(step.tokens(), isPerson) && step.match(object).hasMatch());
        return !verb.isEmpty() && isDone && !lexicon.contains(stative, word) ? verb : Span();
    }
    const EnglishVerb verb = englishVerbOf(step.tokens());
    const bool isDone =
        verb.at >= 0 && (verb.hasPerson ? !lexicon.contains(stative, verb.base) : lexicon.contains(actions, verb.base));
    return isDone ? step.tokens()[verb.at].span : Span();
}

std::optional<QString> asState(const StepWords& step, const Lexicon& lexicon)
{
    if (step.isKorean())
        return koreanState(step, lexicon);
    const QList<Token>& tokens = step.tokens();
    const EnglishVerb verb = englishVerbOf(tokens);
    if (verb.at < 0 || (!verb.hasPerson && actionVerbOf(step, lexicon).isEmpty()))
        return std::nullopt;
    const bool isPlural = tokens[verb.at].folded == verb.base;
    TextEdits edits{{tokens[verb.at].span, (isPlural ? u"have "_s : u"has "_s) + participleOf(verb.base, lexicon)}};
    for (qsizetype at = verb.at + 2; at < tokens.size(); ++at) {
        const QString word = tokens[at].folded.toString();
        const QString base = isPlural ? word : en::baseOfThirdPerson(word);
        if (!tokens[at - 1].isAnyOf({u"and", u"then", u",", u"or"}) || base.isEmpty()
            || (en::classesOf(base) & Verb) == 0)
            continue;
        // With no object after it, it may as well be a noun.
        const bool hasObject = at + 1 < tokens.size()
                               && (tokens[at + 1].kind != TokenKind::Word
                                   || tokens[at + 1].isAnyOf({u"the", u"a", u"an", u"it", u"my", u"their", u"in"}));
        if (!hasObject)
            return std::nullopt;
        edits.append({tokens[at].span, participleOf(base, lexicon)});
    }
    return applied(step.text(), edits);
}

} // namespace shallot
