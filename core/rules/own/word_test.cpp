#include "core/rules/own/word_test.h"

#include "core/language/en/english_words.h"
#include "core/language/en/inflection.h"
#include "core/language/ko/word_parts.h"
#include "core/text/hangul.h"
#include "core/text/nearest.h"

namespace shallot {

namespace {

using FramePart = TokenRanges (*)(const PlacedSentence&);
using WordKind = bool (*)(const Token&);

template<class Entry, class Pick>
TokenRanges rangesAmong(const QList<Entry>& entries, Pick pick)
{
    TokenRanges ranges;
    for (const Entry& entry : entries)
        ranges << pick(entry);
    return ranges;
}

template<ConditionKind Kind>
TokenRanges conditionsOfKind(const PlacedSentence& placed)
{
    return rangesAmong(placed.sentence.conditions, [](const Condition& condition) {
        return condition.kind == Kind ? condition.range : TokenRange();
    });
}

// The first action stands after the subject in both languages, and in English after the modal too.
TokenRanges actionsOf(const PlacedSentence& placed)
{
    const Sentence& sentence = placed.sentence;
    return rangesAmong(sentence.actions, [&](const Action& action) {
        const qsizetype after = sentence.isKorean() ? sentence.subject.end : sentence.modal.end;
        return TokenRange{std::max(action.range.first, std::min(after, action.verb)), action.range.end};
    });
}

TokenRanges bracketsOf(const PlacedSentence& placed)
{
    TokenRanges ranges;
    for (qsizetype at = 0; at < placed.sentence.size(); ++at) {
        if (placed.sentence[at].depth > 0 && placed.sentence[at - 1].depth == 0)
            ranges.append({at, at});
        if (placed.sentence[at].depth > 0)
            ranges.last().end = at + 1;
    }
    return ranges;
}

const QMap<QString, FramePart>& frameParts()
{
    using Placed = const PlacedSentence&;
    static const QMap<QString, FramePart> parts{
        {u"subject"_s,
         [](Placed in) {
             return rangesAmong(in.sentence.actions, std::mem_fn(&Action::subject)) << in.sentence.subject;
         }},
        {u"modal"_s,
         [](Placed in) { return rangesAmong(in.sentence.actions, std::mem_fn(&Action::modal)) << in.sentence.modal; }},
        {u"action"_s, actionsOf},
        {u"main-verb"_s,
         [](Placed in) {
             return rangesAmong(in.sentence.actions, [](const Action& a) { return TokenRange{a.verb, a.verb + 1}; });
         }},
        {u"passive"_s,
         [](Placed in) {
             return rangesAmong(in.sentence.actions, [](const Action& a) {
                 return TokenRange{a.verb, a.verb + int{a.isPassive}};
             });
         }},
        {u"object"_s, [](Placed in) { return rangesAmong(in.sentence.actions, std::mem_fn(&Action::object)); }},
        {u"condition"_s, [](Placed in) { return rangesAmong(in.sentence.conditions, std::mem_fn(&Condition::range)); }},
        {u"event"_s, conditionsOfKind<ConditionKind::Event>},
        {u"state"_s, conditionsOfKind<ConditionKind::State>},
        {u"option"_s, conditionsOfKind<ConditionKind::Optional>},
        {u"unwanted"_s, conditionsOfKind<ConditionKind::Unwanted>},
        {u"quantity"_s,
         [](Placed in) {
             return rangesAmong(in.sentence.quantities,
                                [](const Quantity& q) { return q.isLabel ? TokenRange() : q.range; });
         }},
        {u"time"_s,
         [](Placed in) {
             return rangesAmong(in.sentence.quantities,
                                [](const Quantity& q) { return q.isTime ? q.range : TokenRange(); });
         }},
        {u"phrase"_s, [](Placed in) { return rangesAmong(in.sentence.nounPhrases, std::identity()); }},
        {u"brackets"_s, bracketsOf},
        {u"last-sentence"_s, [](Placed in) { return TokenRanges{in.isLast ? in.sentence.all() : TokenRange()}; }}};
    return parts;
}

template<WordTag English, ko::Tag Korean>
bool isTagged(const Token& word)
{
    return word.is(English) || (Korean != ko::Tag::None && ko::firstMorpheme(word).is(Korean));
}

// In digits or in words, "forty-five" too.
bool isNumberInAnyForm(const Token& word)
{
    static constexpr WordList numbers{"number-words"};
    return word.kind == TokenKind::Number || word.is(numbers) || isTagged<WordTag::Number, ko::Tag::Numeral>(word)
           || (word.folded.contains(u"ty-") && word.kind == TokenKind::Word
               && !Lexicon::builtIn()
                       .counterpart(numbers, word.folded.sliced(word.folded.indexOf(u'-') + 1))
                       .isEmpty());
}

bool isNounInAnyLanguage(const Token& word)
{
    return word.is(WordTag::Noun) || (ko::firstMorpheme(word).isNominal() && !ko::predicateOf(word).isPredicate());
}

const QMap<QString, WordKind>& wordKinds()
{
    using ko::Tag;
    using Word = const Token&;
    static const QMap<QString, WordKind> kinds{
        {u"any"_s, [](Word) { return true; }},
        {u"word"_s, [](Word word) { return word.kind != TokenKind::Sign; }},
        {u"sign"_s, [](Word word) { return word.kind == TokenKind::Sign; }},
        {u"number"_s, isNumberInAnyForm},
        {u"name"_s, [](Word word) { return word.kind == TokenKind::Name || word.kind == TokenKind::Literal; }},
        {u"acronym"_s, [](Word word) { return word.kind == TokenKind::Word && word.isAcronym(); }},
        {u"noun"_s, isNounInAnyLanguage},
        {u"plural"_s, [](Word word) { return en::isPluralNoun(word) || ko::nounOf(word).endsWith(u'들'); }},
        {u"verb"_s,
         [](Word word) {
             return en::isVerbal(word) || ko::hasMorpheme(word, Tag::Verb) || ko::hasMorpheme(word, Tag::VerbSuffix);
         }},
        {u"adjective"_s,
         [](Word word) {
             return isTagged<WordTag::Adjective, Tag::Adjective>(word) || ko::hasMorpheme(word, Tag::AdjectiveSuffix);
         }},
        {u"adverb"_s, isTagged<WordTag::Adverb, Tag::Adverb>},
        {u"pronoun"_s, isTagged<WordTag::Pronoun, Tag::Pronoun>},
        {u"determiner"_s, isTagged<WordTag::Determiner, Tag::Determiner>},
        {u"participle"_s, isTagged<WordTag::Participle, Tag::None>},
        {u"gerund"_s, isTagged<WordTag::Gerund, Tag::None>},
        {u"preposition"_s, isTagged<WordTag::Preposition, Tag::None>},
        {u"conjunction"_s, [](Word word) { return word.is(WordTag::Conjunction) || word.is(WordTag::Subordinator); }}};
    return kinds;
}

tl::unexpected<Error> unknownTerm(const QString& name, const QStringList& known)
{
    const QString nearest = nearestTo(name, known);
    if (nearest.isEmpty())
        return failure(Message{"own.unknownTerm", {name, known.join(u", ")}});
    return failure(Message{"own.mistyped", {name, nearest}});
}

using TokenTest = std::function<bool(const PlacedSentence&, qsizetype)>;

TokenTest testOfPart(FramePart part)
{
    return [part](const PlacedSentence& placed, qsizetype at) {
        return std::ranges::any_of(part(placed), [at](TokenRange range) { return range.contains(at); });
    };
}

Result<WordList> listCalled(const QString& name)
{
    if (const auto list = WordList::named(name))
        return *list;
    const QString nearest = nearestTo(name, Lexicon::builtIn().lists().keys());
    return failure(nearest.isEmpty() ? Message{"config.unknownList", {name}}
                                     : Message{"own.mistyped", {name, nearest}});
}

Result<TokenTest> testOfValue(const QString& key, const QString& value)
{
    using Placed = const PlacedSentence&;
    if (key == u"lemma")
        return [lemma = fold(value)](Placed in, qsizetype at) {
            return hasLemma(in.sentence[at], lemma, in.sentence.lexicon());
        };
    if (key == u"exact")
        return [value](Placed in, qsizetype at) { return in.sentence[at].text == value; };
    if (key == u"particle")
        return [value](Placed in, qsizetype at) { return ko::particlesOf(in.sentence[at]).endsWith(value); };
    if (key == u"in")
        return frameParts().contains(value) ? Result<TokenTest>(testOfPart(frameParts().value(value)))
                                            : unknownTerm(value, frameParts().keys());
    if (key == u"list")
        return listCalled(value).map([](WordList list) -> TokenTest {
            return [list](Placed in, qsizetype at) { return in.sentence.isWithin(at, list); };
        });
    if (key == u"matches")
        return BoundedExpression::of(value).map([](const BoundedExpression& expression) -> TokenTest {
            return
                [expression](Placed in, qsizetype at) { return expression.matches(in.sentence[at].text.toString()); };
        });
    if (key != u"text")
        return unknownTerm(key, u"text exact lemma particle list in matches"_s.split(u' '));
    const QList<Spelling> spellings = Spelling::of(value);
    if (spellings.size() != 1)
        return failure(Message{"own.notOneWord", {value}});
    return [spelling = spellings.first()](Placed in, qsizetype at) {
        return spelling.fits(in.sentence[at], in.sentence.lexicon());
    };
}

} // namespace

QList<Spelling> Spelling::of(QString written)
{
    const bool fitsEnd = written.size() > 1 && written.front() == u'*';
    written.remove(0, fitsEnd ? 1 : 0);
    const QChar last = written.size() > 1 && !fitsEnd ? written.back() : QChar();
    written.chop(last == u'*' || last == u'~' ? 1 : 0);
    // A hyphen is part of a word only where a letter follows it, as in "MIL-*".
    const bool startsCompound =
        last == u'*' && written.size() > 1 && written.endsWith(u'-') && !isSyllable(written[written.size() - 2]);
    const bool endsCompound = fitsEnd && written.size() > 1 && written.startsWith(u'-') && !isSyllable(written[1]);
    const Passage passage{(endsCompound ? u"x"_s : QString()) + fold(written) + (startsCompound ? u"x"_s : QString()),
                          {}};
    QList<Spelling> spellings;
    for (const Token& token : tokenize(passage, passage.text))
        spellings.append({token.text.toString()});
    if (startsCompound)
        spellings.last().text.chop(1);
    if (endsCompound)
        spellings.first().text.remove(0, 1);
    if (!spellings.isEmpty() && fitsEnd)
        spellings.first().fit = Fit::End;
    else if (!spellings.isEmpty() && (last == u'*' || last == u'~'))
        spellings.last().fit = last == u'*' ? Fit::Start : Fit::WithParticle;
    return spellings;
}

bool Spelling::fits(const Token& token, const Lexicon& lexicon) const
{
    static constexpr WordList particles{"ko-particles"};
    if (fit == Fit::Whole || token.is(text))
        return token.is(text);
    if (fit == Fit::End)
        return token.folded.endsWith(text);
    return token.folded.startsWith(text)
           && (fit == Fit::Start || lexicon.contains(particles, token.folded.sliced(text.size())));
}

std::optional<QStringView> tailAfter(const Token& token, const QString& noun)
{
    if (token.kind != TokenKind::Hangul || !token.text.startsWith(noun))
        return std::nullopt;
    // These are read as nouns, and yet leave the word what it is.
    static const QRegularExpression suffix(u"^(?:들|별|당|용|님|일$|인$|임$|랑$|이랑$)"_s);
    const QStringView tail = token.text.sliced(noun.size());
    const auto next =
        std::ranges::find_if(token.morphemes, [&](const ko::Morpheme& part) { return part.begin >= noun.size(); });
    const bool isCut = next != token.morphemes.end() && next->begin == noun.size();
    const bool isInflection =
        isCut && (!next->isNominal() || (next->form.size() == 1 && tail.toString().contains(suffix)));
    return isInflection || tail.isEmpty() ? std::optional(tail) : std::nullopt;
}

bool hasLemma(const Token& token, const QString& lemma, const Lexicon& lexicon)
{
    if (token.kind != TokenKind::Hangul)
        return en::isFormOf(token, lemma, lexicon);
    if (tailAfter(token, lemma))
        return true;
    const ko::Morpheme& first = ko::firstMorpheme(token);
    return lemma.endsWith(u'다') && lemma.size() > 1
           && (ko::stemOf(token) == lemma.chopped(1) || (first.isPredicate() && first.form == lemma.chopped(1)));
}

QStringList readingOf(const Sentence& sentence)
{
    QStringList words;
    for (const Token& token : sentence.tokens) {
        QStringList classes = wordKinds().keys();
        classes.removeIf([&](const QString& name) {
            return name == u"any" || name == u"word" || name == u"sign" || !wordKinds()[name](token);
        });
        words << token.text.toString() + (classes.isEmpty() ? QString() : u" <%1>"_s.arg(classes.join(u' ')));
    }
    QStringList lines{words.join(u" · ")};
    for (auto part = frameParts().cbegin(); part != frameParts().cend(); ++part) {
        for (const TokenRange range : part.value()({sentence})) {
            if (!range.isEmpty())
                lines << u"<%1> %2"_s.arg(part.key(), sentence.textOf(range));
        }
    }
    lines.removeDuplicates();
    return lines;
}

WordTest::WordTest(const Spelling& spelling) : m_spelling(spelling) {}

Result<WordTest> WordTest::parse(const QString& written)
{
    WordTest test;
    const QStringList terms = written.simplified().split(u' ');
    for (const QString& term : terms) {
        if (const auto added = test.add(term); !added)
            return failureOf(added);
    }
    test.m_takesEntry = test.m_list && terms.first().startsWith(u"list:");
    return test;
}

Result<void> WordTest::add(QString term)
{
    const bool isNegated = term.startsWith(u'!');
    term.remove(0, isNegated ? 1 : 0);
    if (term.contains(u':')) {
        const QString key = term.section(u':', 0, 0);
        const QString value = term.section(u':', 1);
        if (value.isEmpty())
            return failure(Message{"config.needsText", {key}});
        return addValued(key, key == u"matches" ? QStringList{value} : value.split(u'|', Qt::SkipEmptyParts),
                         isNegated);
    }
    if (const FramePart part = frameParts().value(term); part && !isNegated && !m_part && m_terms.empty())
        m_part = part;
    else if (part)
        m_terms.push_back({testOfPart(part), isNegated});
    else if (const WordKind kind = wordKinds().value(term))
        m_terms.push_back(
            {[kind](const PlacedSentence& in, qsizetype at) { return kind(in.sentence[at]); }, isNegated});
    else
        return unknownTerm(term, wordKinds().keys() + frameParts().keys());
    return {};
}

Result<void> WordTest::addValued(const QString& key, const QStringList& values, bool isNegated)
{
    std::vector<TokenTest> choices;
    for (const QString& value : values) {
        auto choice = testOfValue(key, value);
        if (!choice)
            return failureOf(choice);
        choices.push_back(std::move(*choice));
    }
    if (key == u"list" && !isNegated && values.size() == 1 && !m_list)
        m_list = WordList::named(values.first());
    const auto anyHolds = [choices](const PlacedSentence& placed, qsizetype at) {
        return std::ranges::any_of(choices, [&](const TokenTest& holds) { return holds(placed, at); });
    };
    m_terms.push_back({anyHolds, isNegated});
    return {};
}

std::optional<qsizetype> WordTest::endFrom(const PlacedSentence& placed, qsizetype at) const
{
    const Sentence& sentence = placed.sentence;
    if (at >= sentence.size() || (m_spelling && !m_spelling->fits(sentence[at], sentence.lexicon())))
        return std::nullopt;
    qsizetype end = m_part ? at : at + 1;
    if (m_takesEntry && m_list)
        end = sentence.phraseAt(at, *m_list).end;
    for (const TokenRange range : m_part ? m_part(placed) : TokenRanges())
        end = range.first == at ? std::max(end, range.end) : end;
    // Of several words, one must meet a term, and none a negated one.
    const auto isMet = [&](const Term& term) {
        qsizetype word = at;
        while (word < end && !term.holds(placed, word))
            ++word;
        return (word < end) != term.isNegated;
    };
    return end > at && std::ranges::all_of(m_terms, isMet) ? std::optional(std::min(end, sentence.size()))
                                                           : std::nullopt;
}

bool WordTest::mayFitIn(const Sentence& sentence) const
{
    const auto fits = [&](const Token& token) { return m_spelling && m_spelling->fits(token, sentence.lexicon()); };
    return (!m_list || sentence.has(*m_list)) && (!m_spelling || std::ranges::any_of(sentence.tokens, fits));
}

} // namespace shallot
