#include "core/language/ko/korean_words.h"
#include "core/text/char_set.h"

namespace shallot::ko {

namespace {

// The last noun of a compound, with its suffixes but without the plural: 관리자 in 시스템관리자들은.
QStringView headNounOf(const Token& word)
{
    QStringView noun = nounOf(word);
    noun.chop(noun.size() > 2 && noun.back() == u'들' ? 1 : 0);
    qsizetype begin = 0;
    for (const Morpheme& part : word.morphemes) {
        if (part.isNominal() && part.begin + 1 < noun.size())
            begin = part.begin;
    }
    return noun.sliced(begin);
}

// In "메인 화면으로 이동, 실패 시 …" an action noun has ended a clause, and no ending ties it to the next.
bool endsOutlineClause(const Sentence& sentence, qsizetype at)
{
    const Token& before = sentence[at - 1];
    if (sentence[at].depth > 0 || !sentence[at + 1].is(u",")
        || !(endsIn(before, Tag::AdverbialParticle) || endsIn(before, Tag::Ending) || hasObjectParticle(before)))
        return false;
    const Lexicon& lexicon = sentence.lexicon();
    const bool isListed = isActionNoun(nounOf(sentence[at + 2]), lexicon) && !sentence[at + 3].is(u"시");
    return isActionNoun(sentence[at].text, lexicon) && !isListed;
}

} // namespace

qsizetype lastWordOf(const Sentence& sentence)
{
    qsizetype last = sentence.size() - 1;
    while (last >= 0 && (sentence[last].depth > 0 || sentence[last].kind == TokenKind::Sign))
        --last;
    return last;
}

bool isBareNoun(const Token& token)
{
    static constexpr WordList breaks{"ko-phrase-breaks"};
    if (token.kind != TokenKind::Hangul)
        return true;
    const Morpheme& last = lastMorpheme(token);
    const bool isTime = last.form == u"시" || last.form == u"때" || last.form == u"후";
    return (last.isNominal() || last.is(Tag::NominalEnding)) && !isTime && !token.is(breaks);
}

bool canTakeParticle(const Token& token, const Lexicon& lexicon)
{
    static constexpr WordList modifiers{"ko-modifier-nouns"};
    static constexpr WordList suffixes{"ko-modifier-suffixes"};
    const bool isWord = token.kind != TokenKind::Sign || token.isAnyOf({u")", u"%", u"℃"});
    const bool modifies = token.is(modifiers) || lexicon.contains(suffixes, lastMorpheme(token).form);
    return isWord && isBareNoun(token) && !modifies && !endsIn(token, Tag::Prefix) && !endsIn(token, Tag::Root);
}

bool isLoneParticle(const Sentence& sentence, qsizetype at)
{
    const Token& before = sentence[at - 1];
    const bool followsName = before.kind == TokenKind::Name || before.kind == TokenKind::Literal || before.is(u")")
                             || (before.kind == TokenKind::Word && !before.isAcronym());
    return sentence[at].isJoined || followsName;
}

qsizetype wordStart(const Sentence& sentence, qsizetype at)
{
    while (at > 0
           && (sentence[at].isJoined || sentence[at].depth > sentence[at + 1].depth
               || (sentence[at].depth > 0 && sentence[at - 1].depth > 0)))
        --at;
    return at;
}

bool hasObjectParticle(const Token& token)
{
    // A wrong or a stray particle is none to the dictionary.
    return endsIn(token, Tag::ObjectParticle) || token.text.endsWith(u'를') || token.is(u"을");
}

bool isConnective(const Token& word)
{
    return endsIn(word, Tag::Ending, {u"고", u"며", u"으며", u"거나"});
}

bool isPostposition(const Token& word)
{
    static constexpr WordList postpositions{"ko-postpositions"};
    return word.is(postpositions);
}

TokenRange phraseEndingAt(const Sentence& sentence, qsizetype last, qsizetype limit)
{
    qsizetype first = wordStart(sentence, last);
    while (first > limit && !sentence[first - 1].is(u",")
           && (isBareNoun(sentence[first - 1]) || endsIn(sentence[first - 1], Tag::GenitiveParticle)))
        first = wordStart(sentence, first - 1);
    return {std::max(first, limit), last + 1};
}

QStringView bareMarkerOf(const Token& word, const Lexicon& lexicon)
{
    static constexpr WordList events{"ko-event-nouns"};
    static constexpr WordList mishaps{"ko-mishaps"};
    static constexpr WordList happenings{"ko-happenings"};
    const QStringView head = word.text.chopped(particlesOf(word).size());
    const QStringView particles = word.text.sliced(head.size());
    if (word.morphemes.empty() || !head.endsWith(u'시') || !(particles.isEmpty() || particles.startsWith(u'에')))
        return {};
    const QStringView noun = head.chopped(1);
    const QStringView positive = noun.startsWith(u'미') ? noun.sliced(1) : noun;
    const auto isCutThere = [&noun](const Morpheme& part) { return part.begin == noun.size(); };
    const bool isMarker = noun.isEmpty() || (noun.size() > 1 && std::ranges::any_of(word.morphemes, isCutThere))
                          || isActionNoun(positive, lexicon) || lexicon.contains(events, noun)
                          || lexicon.contains(mishaps, noun) || !lexicon.counterpart(happenings, noun).isEmpty();
    return isMarker ? word.text.sliced(noun.size()) : QStringView();
}

QStringView particleOf(const Token& token)
{
    const QStringView particles = token.text.size() == 1 || token.is(u"으로") ? token.text : particlesOf(token);
    if (particles.endsWith(u"으로"))
        return particles.last(2);
    return !particles.isEmpty() && CharSet(u"은는이가을를과와로").contains(particles.back()) ? particles.last(1)
                                                                                             : QStringView();
}

bool followsStandard(const Sentence& sentence, qsizetype verb)
{
    static constexpr WordList standards{"ko-standards"};
    static constexpr WordList codes{"ko-standard-codes"};
    constexpr qsizetype longestName = 8;
    const Token& object = sentence[verb - 1];
    if (object.is(standards))
        return true;
    if (object.kind == TokenKind::Hangul && object.text.size() > 1)
        return false;
    for (qsizetype at = verb - 2; at >= std::max<qsizetype>(0, verb - longestName); --at) {
        if (sentence[at].is(standards) || (sentence[at].is(codes) && sentence[at].isCapitalised()))
            return true;
        if (sentence[at].kind == TokenKind::Hangul && sentence[at].depth == 0)
            break;
    }
    return false;
}

bool bindsFirmly(const Sentence& sentence)
{
    return sentence.modality == Modality::Shall || sentence.modality == Modality::Binding;
}

bool givesReasonOrContrast(const Sentence& sentence)
{
    static constexpr WordList endings{"ko-arguing-endings"};

    // So many figures are the cells of a table that was read as a line.
    constexpr qsizetype mostFigures = 7;
    if (std::ranges::count(sentence.tokens, TokenKind::Number, &Token::kind)
            - std::ranges::count(sentence.tokens, QStringView(u","), &Token::text)
        > mostFigures)
        return true;
    // An English "shall" in the middle has a subject of its own before it.
    const qsizetype shall = sentence.find(u"shall", sentence.all());
    for (qsizetype at = 0; at < sentence.predicate.first; ++at) {
        const Token& word = sentence[at];
        if (endsOutlineClause(sentence, at) || (word.depth == 0 && word.isAnyOf({u"→", u"⇒", u"➔"})))
            return true;
        if (word.depth == 0 && word.text.contains(u"때문"))
            return true;
        if (word.depth > 0 || !endsIn(word, Tag::Ending))
            continue;
        const QString& form = lastMorpheme(word).form;
        // A finished clause leads into its explanation, or a full stop is missing.
        const bool isFinished = form.endsWith(u'다') && !sentence[at + 1].isAnyOf({u"'", u"’"});
        // "서명해야 위조를 막을 수 있다": only if.
        const Morpheme& next = firstMorpheme(sentence[at + 1]);
        const bool isOnlyIf = form.endsWith(u'야') && sentence[at + 1].kind != TokenKind::Sign
                              && !(next.isPredicate() && (next.form == u"하" || next.form == u"되"));
        if (isFinished || isOnlyIf || sentence.lexicon().contains(endings, form))
            return true;
    }
    return sentence.has(u"아니라", sentence.all()) || (shall < sentence.size() && sentence[shall].depth == 0);
}

bool isBackground(const Sentence& sentence, qsizetype action)
{
    static constexpr WordList judgements{"ko-judging-verbs"};
    static constexpr WordList upper{"trailing-upper-bounds"};
    static constexpr WordList lower{"trailing-lower-bounds"};
    const Action& stated = sentence.actions[action];
    const Action& next = sentence.actions[action + 1];
    const Token& connective = sentence[next.joiner.first];
    const bool statesFact =
        connective.text.endsWith(u'며') && (!next.subject.isEmpty() || connective.text.endsWith(u"이며"));
    // A deed, or a limit such as 200 µA 이하이며, is a demand of its own.
    const bool demands =
        !stated.modal.isEmpty() || !stated.object.isEmpty() || connective.is(upper) || connective.is(lower);
    return !demands && (statesFact || connective.is(judgements));
}

bool namesPerson(const Token& word, const Lexicon& lexicon)
{
    static constexpr WordList people{"people"};
    static constexpr WordList things{"ko-no-people"};
    const QStringView noun = headNounOf(word);
    // 자 makes a person of a deed: 신청자.
    return word.is(people) || lexicon.contains(people, noun)
           || (noun.size() > 2 && noun.back() == u'자' && !lexicon.contains(things, noun));
}

bool namesActor(const Sentence& sentence, TokenRange phrase)
{
    static constexpr WordList actors{"actor-nouns"};
    static constexpr WordList organisations{"ko-organisations"};
    qsizetype head = phrase.end - 1;
    if (sentence[head].kind == TokenKind::Hangul
        && (sentence[head].text.size() == 1 || firstMorpheme(sentence[head]).isParticle())
        && isLoneParticle(sentence, head))
        --head;
    while (head > phrase.first && sentence[head].depth > 0)
        --head;
    const Token& word = sentence[head];
    const Lexicon& lexicon = sentence.lexicon();
    const bool isBareName = word.isAcronym() && head == phrase.first;
    return !phrase.isEmpty()
           && (isBareName || word.is(actors) || word.is(organisations) || namesPerson(word, sentence.lexicon())
               || lexicon.contains(actors, headNounOf(word)) || lexicon.contains(organisations, nounOf(word)));
}

} // namespace shallot::ko
