#include "core/language/ko/wrapped_lines.h"

#include "core/language/ko/korean_words.h"
#include "core/language/ko/word_parts.h"
#include "core/language/ko/word_readings.h"
#include "core/text/char_set.h"

namespace shallot::ko {

namespace {

bool isClosingBracket(const Token& token)
{
    return token.kind == TokenKind::Sign && CharSet(u")]）").contains(token.text);
}

int bracketsOpenAfter(const Token& token)
{
    return token.depth - int{token.depth > 0 && isClosingBracket(token)};
}

bool closesEarlierBracket(const Sentence& line)
{
    return std::ranges::any_of(line.tokens,
                               [](const Token& token) { return token.depth == 0 && isClosingBracket(token); });
}

// "입력 내용: …"
bool opensWithLabel(const Sentence& line)
{
    constexpr qsizetype longestLabel = 4;
    const TokenRange start{0, std::min(longestLabel + 1, line.size())};
    const qsizetype colon = line.find(u":", start);
    return colon < start.end && line[colon + 1].kind != TokenKind::Number && line[colon].depth == 0;
}

// 사용|자는, 이후에|는, 저장|해야
bool breaksWord(const Token& end, const Token& start, const Lexicon& lexicon)
{
    if (end.kind != TokenKind::Hangul || end.isJoined || start.kind != TokenKind::Hangul)
        return false;
    const auto isDeterminer = [](const WordReading& reading) {
        return reading.morphemes.size() == 1 && reading.morphemes.first().is(Tag::Determiner);
    };
    const QList<WordReading> readings = readingsOf(end.text.toString() + start.text.toString(), lexicon);
    if (readings.isEmpty() || std::ranges::any_of(readingsOf(start.text, lexicon), isDeterminer))
        return false;
    const QList<Morpheme>& whole = std::ranges::min_element(readings, {}, &WordReading::cost)->morphemes;
    const auto after = std::ranges::find_if(whole, [&](const Morpheme& one) { return one.begin >= end.text.size(); });
    if (after != whole.end() && after->begin == end.text.size()) {
        const bool isBound =
            after->isParticle() || after->isEnding() || after->is(Tag::VerbSuffix) || after->is(Tag::AdjectiveSuffix);
        return isBound && std::none_of(after, whole.end(), std::mem_fn(&Morpheme::isNominal));
    }
    // Two whole nouns may be a compound of the dictionary and yet belong to two lines.
    const bool areWholeNouns = lastMorpheme(end).form.size() > 1 && firstMorpheme(start).isNominal()
                               && firstMorpheme(start).form.size() > 1 && !firstMorpheme(start).isGuessed;
    return after != whole.begin() && !(after - 1)->isGuessed && !areWholeNouns;
}

// "변경된 요율은 이후": a subject or an object has no verb yet, and the last noun cannot be one.
bool waitsForVerb(const Sentence& line, const Sentence& next, const Lexicon& lexicon)
{
    static constexpr WordList verdicts{"ko-outline-predicates"};
    const Token& last = line.tokens.last();
    const auto marksTopic = [](const Token& word) { return endsIn(word, Tag::FocusParticle, {u"은", u"는"}); };
    if (!endsIn(last, Tag::Noun) || last.isJoined || last.is(verdicts) || isActionNoun(lastMorpheme(last).form, lexicon)
        || isActionNoun(last.text, lexicon) || !lastMorpheme(next[lastWordOf(next)]).isEnding()
        || std::ranges::any_of(next.tokens, marksTopic))
        return false;
    for (qsizetype at = line.size() - 2; at >= 0 && !predicateOf(line[at]).isPredicate(); --at) {
        if (marksTopic(line[at]) || endsIn(line[at], Tag::ObjectParticle) || endsIn(line[at], Tag::SubjectParticle))
            return true;
    }
    return false;
}

} // namespace

bool needsSequel(const Token& word)
{
    const Morpheme& last = lastMorpheme(word);
    // The analyser has one tag for the endings of clauses and of sentences.
    const bool endsSentence = !last.form.isEmpty() && CharSet(u"다요오까죠라").contains(last.form.back());
    return last.isParticle() || last.is(Tag::AdnominalEnding) || (last.is(Tag::Ending) && !endsSentence);
}

bool goesOn(const Sentence& line, const Sentence& next, const Lexicon& lexicon)
{
    static constexpr WordList closers{"ko-words-before-more"};
    static constexpr WordList openers{"ko-words-after-more"};
    static constexpr WordList provisos{"ko-proviso-openers"};
    const Token& last = line.tokens.last();
    if (!next.bullet.isNull())
        return false;
    if (bracketsOpenAfter(last) > 0 && closesEarlierBracket(next))
        return true;
    if (last.kind == TokenKind::Sign)
        return CharSet(u",，·ㆍ&→").contains(last.text);
    if (opensWithLabel(next) || next[0].is(provisos))
        return false;
    if (needsSequel(last) || last.is(closers) || endsIn(last, Tag::Determiner))
        return true;
    return !lastMorpheme(last).isEnding()
           && (next[0].is(openers) || breaksWord(last, next[0], lexicon) || waitsForVerb(line, next, lexicon));
}

void appendLine(Sentence& sentence, const Sentence& next)
{
    int open = closesEarlierBracket(next) ? bracketsOpenAfter(sentence.tokens.last()) : 0;
    for (Token token : next.tokens) {
        const bool closes = open > 0 && token.depth == 0 && isClosingBracket(token);
        token.depth = static_cast<quint8>(std::min(token.depth + open, 200));
        open -= int{closes};
        sentence.tokens << token;
    }
}

} // namespace shallot::ko
