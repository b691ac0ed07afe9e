#include "core/language/step/step_words.h"

#include "core/language/en/english_words.h"
#include "core/language/en/word_classes.h"
#include "core/language/ko/dictionary.h"
#include "core/language/ko/korean_words.h"
#include "core/language/sentence_cutter.h"
#include "core/text/char_set.h"

#include <array>
#include <atomic>

namespace shallot {

namespace {

QString englishBaseOf(const Token& word, const Lexicon& lexicon)
{
    static constexpr WordList formsOfBe{"scn-forms-of-be"};
    if (word.is(formsOfBe))
        return u"be"_s;
    const QStringView folded = word.folded.chopped(word.folded.endsWith(u"'s") ? 2 : 0);
    QString base;
    if (en::isVerbal(word)) {
        base = en::baseOfThirdPerson(folded);
        if (base.isEmpty() && (!word.canBe(Verb) || word.is(WordTag::Participle)))
            base = en::baseOfGerund(folded) + en::baseOfParticiple(folded, lexicon);
    } else if (word.canBe(PluralNoun) && folded.endsWith(u's') && !folded.endsWith(u"ss")) {
        base = folded.endsWith(u"ies") ? folded.chopped(3).toString() + u'y' : folded.chopped(1).toString();
        base.chop((en::classesOf(base) & Noun) == 0 && base.endsWith(u'e') ? 1 : 0);
    }
    return base.isEmpty() ? folded.toString() : base;
}

// Empty for a particle, an ending or a helping verb that stands by itself.
QString koreanBaseOf(const Token& word, const Token& before, const Lexicon& lexicon)
{
    static constexpr WordList parties{"scn-ko-parties"};
    const ko::Morpheme& first = ko::firstMorpheme(word);
    // 회원 갑 and 회원 을 are member A and member B.
    if (word.is(parties) && ko::namesPerson(before, lexicon))
        return word.text.first(1).toString();
    if (first.isParticle() || first.isEnding() || first.is(ko::Tag::Copula) || first.is(ko::Tag::Auxiliary)
        || (word.isJoined && first.is(ko::Tag::VerbSuffix)))
        return {};
    if (first.isNominal())
        return ko::nounOf(word).toString();
    return first.isPredicate() ? first.form : word.text.toString();
}

QString valueOf(const Token& token)
{
    const bool isQuoted = token.text.size() > 2 && CharSet(u"\"'`“‘「").contains(token.text.front());
    return (isQuoted ? token.text.sliced(1).chopped(1) : token.text).toString();
}

StepTerm termAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    static constexpr WordList numberWords{"number-words"};
    const Token& token = sentence[at];
    StepTerm term{.token = at, .lists = token.lists};
    // In "customer A" it is no article.
    if ((token.text == u"A" && at > 0) || (token.kind != TokenKind::Word && token.kind != TokenKind::Hangul)) {
        term.stem = valueOf(token);
        term.isValue = true;
        return term;
    }
    const bool isPronoun = token.is(u"one") && sentence[at - 1].is(WordTag::Adjective) && at + 1 == sentence.wordsEnd();
    const QString figure = token.kind == TokenKind::Word && token.is(numberWords) && !isPronoun
                               ? lexicon.counterpart(numberWords, token.folded)
                               : QString();
    const QString base = token.kind == TokenKind::Hangul ? koreanBaseOf(token, sentence[at - 1], lexicon)
                                                         : englishBaseOf(token, lexicon);
    term.base = base;
    if (token.isAnyOf({u"true", u"false"}))
        return {base, base, at, true, false, token.lists};
    term.isValue = !figure.isEmpty();
    term.stem = term.isValue ? figure : (token.kind == TokenKind::Hangul ? base : roughStem(base));
    const bool isCommon = (en::listedClassesOf(base) & Common) != 0 && token.canBe(Noun | Verb | Adjective);
    term.isName = token.isCapitalised() && !token.is(u"i") && (at > 0 || !isCommon);
    Token asBase{.folded = base};
    lexicon.scan({&asBase, 1});
    term.lists |= asBase.lists;
    for (const PhraseMatch& phrase : sentence.phrases) {
        if (phrase.range.contains(at))
            term.lists.set(phrase.list.index());
    }
    return term;
}

} // namespace

QString roughStem(QStringView word)
{
    for (const QStringView ending : {QStringView(u"ies"), QStringView(u"ied"), QStringView(u"ing"), QStringView(u"ed"),
                                     QStringView(u"es"), QStringView(u"s"), QStringView(u"e"), QStringView(u"y")}) {
        if (word.size() >= ending.size() + 3 && word.endsWith(ending) && !word.endsWith(u"ss")) {
            word.chop(ending.size());
            break;
        }
    }
    return word.chopped(word.size() > 3 && word.back() == word[word.size() - 2] ? 1 : 0).toString();
}

struct StepWords::Data {
    QString text;
    QString folded;
    QString masked;
    std::shared_ptr<const Lexicon> keptLexicon; // the sentence points to it, and steps outlive their settings
    Sentence sentence;                          // its tokens point into the first two
    StepFrame frame;
    StepTerms terms;
    StepTerm verb;
    QStringList content;
    QStringList values;
    WordListSet lists;
    mutable std::array<std::atomic<qint8>, 96> matches{}; // by pattern: 0 until it has been tried

    void cutIntoTokens();
    void parse(const Lexicon& lexicon);
    void findTerms(const Lexicon& lexicon);
};

void StepWords::Data::cutIntoTokens()
{
    // Quotations, placeholders and slots; patterns, structures, options and negative numbers; a message after a colon.
    static const QRegularExpression literal(
        uR"("[^"]*"|<[^<>]+>|`[^`]*`|⟨[^⟩]*⟩|(?<![\p{L}\d])'[^']*'(?![A-Za-z]))"
        uR"(|(?<!\S)(?:/(?:\\.|[^/\\])+/(?!\S)|%?\{[^{}]*\}|\[[^\[\]]*\]|--?\w[\w.-]*))"
        uR"(|\b(?:messages?|errors?|text|problem|warning|reason|says) ?: +\K[^"<].*)"_s);
    Passage passage{text, {}};
    for (const auto& found : literal.globalMatch(text))
        passage.literals.append({found.capturedStart(), found.capturedEnd()});
    masked = folded = fold(text);
    sentence.tokens = tokenize(passage, folded);
    for (const Token& token : std::as_const(sentence.tokens)) {
        if (token.kind == TokenKind::Hangul)
            sentence.language = Language::Korean;
        if (token.kind == TokenKind::Literal && token.span.length() > 1)
            masked.replace(token.span.begin, token.span.length(), u'"' + QString(token.span.length() - 2, u'x') + u'"');
    }
}

void StepWords::Data::parse(const Lexicon& lexicon)
{
    sentence.scan(lexicon);
    if (sentence.tokens.isEmpty() || sentence.size() > mostTokensInSentence)
        return;
    if (!sentence.isKorean())
        frame = parseEnglishStep(sentence);
    else if (ko::dictionaryFailure().isEmpty())
        frame = parseKoreanStep(sentence, lexicon);
}

void StepWords::Data::findTerms(const Lexicon& lexicon)
{
    static constexpr WordList fillers{"scn-fillers"};
    static constexpr WordList negations{"scn-negations"};
    lists = sentence.lists;
    for (qsizetype at = frame.start; at < sentence.size(); ++at) {
        const Token& token = sentence[at];
        if (token.kind == TokenKind::Sign || token.is(WordTag::Modal))
            continue;
        const StepTerm term = termAt(sentence, at, lexicon);
        if (at == frame.verb)
            verb = term;
        if (term.stem.isEmpty() || (!term.isValue && (term.is(fillers) || token.is(negations))))
            continue;
        terms << term;
        content << term.stem;
        lists |= term.lists;
        if (term.isValue)
            values << term.stem;
    }
}

StepWords::StepWords(QString text, const Lexicon& lexicon)
{
    auto data = std::make_shared<Data>();
    data->text = std::move(text);
    data->keptLexicon = lexicon.shared();
    data->cutIntoTokens();
    data->parse(lexicon);
    data->findTerms(lexicon);
    m_data = std::move(data);
}

const QString& StepWords::text() const
{
    return m_data->text;
}

const Sentence& StepWords::sentence() const
{
    return m_data->sentence;
}

const StepFrame& StepWords::frame() const
{
    return m_data->frame;
}

const StepTerms& StepWords::terms() const
{
    return m_data->terms;
}

const StepTerm& StepWords::verb() const
{
    return m_data->verb;
}

const QStringList& StepWords::content() const
{
    return m_data->content;
}

const QStringList& StepWords::values() const
{
    return m_data->values;
}

const QString& StepWords::masked() const
{
    return m_data->masked;
}

StepTerms StepWords::termsIn(TokenRange range) const
{
    StepTerms found;
    std::ranges::copy_if(terms(), std::back_inserter(found),
                         [range](const StepTerm& term) { return range.contains(term.token); });
    return found;
}

QSet<QString> StepWords::stems() const
{
    QSet<QString> all;
    for (const StepTerm& term : terms()) {
        if (!term.isValue)
            all << term.stem;
    }
    return all;
}

bool StepWords::has(WordList list) const
{
    return m_data->lists[list.index()];
}

bool StepWords::has(const StepPattern& pattern) const
{
    std::atomic<qint8> unkept = 0;
    std::atomic<qint8>& known = pattern.index() < m_data->matches.size() ? m_data->matches.at(pattern.index()) : unkept;
    if (known == 0)
        known = pattern.expression().match(masked()).hasMatch() ? 1 : -1;
    return known > 0;
}

Span StepWords::find(const StepPattern& pattern, qsizetype from) const
{
    if (!has(pattern))
        return {};
    const auto found = pattern.expression().match(masked(), from);
    return found.hasMatch() ? Span{found.capturedStart(), found.capturedEnd()} : Span();
}

bool StepWords::isNegative() const
{
    static constexpr WordList negations{"scn-negations"};
    return sentence().has(negations);
}

bool StepWords::isRefusal() const
{
    static constexpr WordList refusals{"scn-rejections"};
    static constexpr WordList successes{"scn-successes"};
    static const StepPattern failingStatus{"failing-status"};
    // "The failed jobs are listed" is none.
    const auto refuses = [this](const StepTerm& term) {
        return term.is(refusals)
               && !(frame().subject.contains(term.token) && sentence()[term.token].is(WordTag::Adjective));
    };
    const bool isUndone = frame().isDenied && verb().is(successes);
    return isUndone
           || (!isNegative()
               && (std::ranges::any_of(terms(), refuses)
                   || failingStatus.expression().match(m_data->folded).hasMatch()));
}

bool StepWords::isRejection() const
{
    static constexpr WordList exclusions{"scn-exclusions"};
    return isRefusal() || (has(exclusions) && !isNegative());
}

} // namespace shallot
