#include "core/rules/sentence/korean_rules.h"

namespace shallot {

namespace {

bool isFormOf(const ko::Morpheme& part, std::initializer_list<QStringView> forms)
{
    return std::ranges::find(forms, QStringView(part.form)) != forms.end();
}

// The auxiliaries that may not be joined to their verb, as those after ~아 and ~어 may.
bool needsSpaceBeforeVerb(const ko::Morpheme& ending, const ko::Morpheme& verb)
{
    if (ending.form.endsWith(u'야') || isFormOf(ending, {u"도록", u"게", u"게끔", u"고자"}))
        return isFormOf(verb, {u"하", u"되"});
    return (ending.form == u"고" && isFormOf(verb, {u"있", u"싶"}))
           || (ending.form == u"지" && isFormOf(verb, {u"않", u"못하"}));
}

bool needsSpaceBefore(const Token& word, std::size_t index, const Lexicon& lexicon)
{
    static constexpr WordList boundNouns{"ko-spaced-nouns"};
    static constexpr WordList postpositions{"ko-spaced-verbs"};
    const ko::Morpheme& before = word.morphemes[index - 1];
    const ko::Morpheme& part = word.morphemes[index];
    if (part.begin == before.begin && !before.isEnding())
        return false;
    if (before.is(ko::Tag::Ending))
        return part.isPredicate() && needsSpaceBeforeVerb(before, part);
    if (before.is(ko::Tag::AdnominalEnding))
        return part.isNominal() && lexicon.contains(boundNouns, part.form);
    if (before.is(ko::Tag::ObjectParticle) || before.is(ko::Tag::AdverbialParticle))
        return part.isPredicate() && lexicon.contains(postpositions, part.form);
    // 할 수있다, 해서는안 된다
    return (before.form == u"수" && isFormOf(part, {u"있", u"없"}) && (index == 1 || before.is(ko::Tag::BoundNoun)))
           || (before.is(ko::Tag::FocusParticle) && part.is(ko::Tag::Adverb, u"안"));
}

// Where the word lacks a space, counted in syllables.
QList<qsizetype> gapsIn(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    const Token& word = sentence[at];
    QList<qsizetype> gaps;
    if (std::ranges::any_of(word.morphemes, &ko::Morpheme::isGuessed))
        return gaps;
    for (std::size_t index = 1; index < word.morphemes.size(); ++index) {
        const qsizetype begin = word.morphemes[index].begin;
        if (begin > 0 && needsSpaceBefore(word, index, lexicon))
            gaps << begin;
    }
    // 안되다 by itself is a word, which means to go badly.
    const QStringView lead = gaps.isEmpty() ? sentence[at - 1].text : word.text.first(gaps.last());
    const QStringView rest = word.text.sliced(gaps.isEmpty() ? 0 : gaps.last());
    if ((lead.endsWith(u"서는") || lead.endsWith(u'면')) && rest.size() > 1 && rest.front() == u'안'
        && QStringView(u"되된됨됩돼").contains(rest[1]))
        gaps << word.text.size() - rest.size() + 1;
    return gaps;
}

// 확인 할, 전송 된. After a modifier, as in 빠른 확인 할, the noun is an object that lacks its particle.
bool isSplitVerb(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList roots{"ko-adjective-nouns"};
    static constexpr WordList lookAlikes{"ko-no-split-verbs"};
    const Token& noun = sentence[at - 1];
    static constexpr WordList occasions{"ko-after-past-verb"};
    const Token& modifier = sentence[at - 2];
    const ko::Morpheme& verb = ko::firstMorpheme(sentence[at]);
    // The dictionary takes the 한 of 저장 한 후 for a number.
    const bool isVerb = (verb.isPredicate() && isFormOf(verb, {u"하", u"되", u"시키"}))
                        || (sentence[at].is(u"한") && sentence[at + 1].is(occasions));
    if (!isVerb || !ko::lastMorpheme(noun).isNominal() || sentence.isWithin(at, lookAlikes)
        || ko::endsIn(modifier, ko::Tag::AdnominalEnding)
        || (ko::endsIn(modifier, ko::Tag::Determiner) && !modifier.isJoined)
        || ko::endsIn(modifier, ko::Tag::GenitiveParticle))
        return false;
    return noun.is(roots) || ko::isActionNoun(noun.text, lexicon);
}

// Only particles that are no words of their own, and seldom start one.
bool isSplitParticle(const Sentence& sentence, qsizetype at)
{
    static constexpr WordList particles{"ko-never-apart"};
    const Token& noun = sentence[at - 1];
    const ko::Morpheme& last = ko::lastMorpheme(noun);
    return sentence[at].is(particles) && (noun.text.size() > 1 || noun.is(u"때"))
           && (last.isNominal() || (last.is(ko::Tag::AdverbialParticle) && sentence[at].text.startsWith(u"부터")));
}

} // namespace

void checkKoreanSpacing(const Sentence& sentence, SentenceCheck& check)
{
    const QString& text = check.analysis.text();
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const Token& word = sentence[at];
        if (word.kind != TokenKind::Hangul)
            continue;
        const Span space{sentence[at - 1].span.end, word.span.begin};
        const bool isSplit = sentence[at - 1].kind == TokenKind::Hangul && space.of(text) == u" "
                             && (isSplitVerb(sentence, at, check.lexicon) || isSplitParticle(sentence, at));
        const QList<qsizetype> gaps = gapsIn(sentence, at, check.lexicon);
        if (!isSplit && gaps.isEmpty())
            continue;
        Fix fix{Safety::Safe, isSplit ? TextEdits{TextEdit::remove(space)} : TextEdits()};
        QString right = word.text.toString();
        for (qsizetype done = 0; done < gaps.size(); ++done) {
            fix.edits << TextEdit::insert(word.span.begin + gaps[done], u" "_s);
            right.insert(gaps[done] + done, u' ');
        }
        if (isSplit)
            right.prepend(sentence[at - 1].text);
        check.report(
            {.words = {isSplit ? at - 1 : at, at + 1},
             .variant = isSplit ? "split" : "joined",
             .arguments = {right},
             .fix = fix,
             .detail = Misspelling{isSplit ? Misspelling::Kind::SplitWord : Misspelling::Kind::JoinedWords, right}});
    }
}

} // namespace shallot
