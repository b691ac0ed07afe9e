#include "core/language/step_words.h"

#include "core/text/hangul.h"

namespace shallot {

namespace {

QString koreanStem(QStringView word, const Lexicon& lexicon)
{
    static const WordList endings{"scn-ko-endings"};
    constexpr qsizetype longestEnding = 5;
    for (qsizetype length = std::min(longestEnding, word.size() - 1); length > 0; --length) {
        if (lexicon.contains(endings, word.last(length)))
            return word.chopped(length).toString();
    }
    QString stem = word.toString();
    if (stem.size() > 1 && stem.endsWith(u'다') && finalOf(stem[stem.size() - 2]) == Final::N) {
        stem.chop(1);
        stem.back() = Syllable(stem.back()).with(Final::None);
    } else if (isSyllable(stem.back()) && Syllable(stem.back()).vowel == Vowel::Yeo
               && finalOf(stem.back()) == Final::None) {
        stem.back() = Syllable(stem.back()).with(Vowel::I);
    }
    return stem;
}

} // namespace

QString roughStem(QStringView word, const Lexicon& lexicon)
{
    if (isSyllable(word.front()))
        return koreanStem(word, lexicon);
    word.chop(word.endsWith(u"'s") ? 2 : 0);
    for (const QStringView ending : {QStringView(u"ies"), QStringView(u"ied"), QStringView(u"ing"), QStringView(u"ed"),
                                     QStringView(u"es"), QStringView(u"s"), QStringView(u"e"), QStringView(u"y")}) {
        if (word.size() >= ending.size() + 3 && word.endsWith(ending) && !word.endsWith(u"ss")) {
            word.chop(ending.size());
            break;
        }
    }
    return word.chopped(word.size() > 3 && word.back() == word[word.size() - 2] ? 1 : 0).toString();
}

StepWords::StepWords(QString text, const Lexicon& lexicon)
    : m_text(std::move(text)), m_folded(fold(m_text)), m_masked(m_folded)
{
    static const WordList fillers{"scn-fillers"};
    static const WordList negations{"scn-negations"};
    static const WordList endings{"scn-ko-endings"};
    static const QRegularExpression literal(uR"("[^"]*"|<[^<>]+>|`[^`]*`|⟨[^⟩]*⟩|(?<![\p{L}\d])'[^']*'(?![A-Za-z]))"_s);
    Passage passage{m_text, {}};
    for (const auto& found : literal.globalMatch(m_text))
        passage.literals.append({found.capturedStart(), found.capturedEnd()});
    m_tokens = tokenize(passage, m_folded);
    m_phrases = lexicon.scan({m_tokens.data(), m_tokens.data() + m_tokens.size()});
    for (const Token& token : std::as_const(m_tokens)) {
        m_lists |= token.lists;
        m_isKorean = m_isKorean || token.kind == TokenKind::Hangul;
        const bool isParticle =
            token.kind == TokenKind::Hangul && token.isJoined && lexicon.contains(endings, token.text);
        if (token.kind == TokenKind::Literal)
            m_masked.replace(token.span.begin, token.span.length(),
                             u'"' + QString(token.span.length() - 2, u'x') + u'"');
        // In "customer A" it is no article.
        const bool isLabel = token.text == u"A" && token.span.begin > 0;
        if (isLabel || token.kind == TokenKind::Literal || token.kind == TokenKind::Number
            || token.kind == TokenKind::Name)
            m_content << m_values.emplace_back(token.span.of(m_folded).toString());
        else if (token.kind != TokenKind::Sign && !token.is(fillers) && !token.is(negations) && !isParticle)
            m_content << roughStem(token.folded, lexicon);
    }
}

Span StepWords::find(WordList list) const
{
    TokenRange longest;
    for (const PhraseMatch& phrase : m_phrases) {
        if (phrase.list == list
            && (longest.isEmpty() || (phrase.range.first == longest.first && phrase.range.end > longest.end)))
            longest = phrase.range;
    }
    return longest.isEmpty() ? Span() : Span{m_tokens[longest.first].span.begin, m_tokens[longest.end - 1].span.end};
}

bool StepWords::has(const StepPattern& pattern) const
{
    std::atomic<qint8> unkept = 0;
    std::atomic<qint8>& known = pattern.index() < m_matches->size() ? m_matches->at(pattern.index()) : unkept;
    if (known == 0)
        known = pattern.expression().match(m_masked).hasMatch() ? 1 : -1;
    return known > 0;
}

Span StepWords::find(const StepPattern& pattern, qsizetype from) const
{
    if (!has(pattern))
        return {};
    const auto found = pattern.expression().match(m_masked, from);
    return found.hasMatch() ? Span{found.capturedStart(), found.capturedEnd()} : Span();
}

QSet<QString> StepWords::stems() const
{
    return QSet<QString>(m_content.begin(), m_content.end()) - QSet<QString>(m_values.begin(), m_values.end());
}

bool StepWords::isNegative() const
{
    static const WordList negations{"scn-negations"};
    return has(negations);
}

bool StepWords::isRejection() const
{
    static const WordList rejections{"scn-rejections"};
    static const QRegularExpression status(
        uR"(\b(status|code|http|responds? with|returns?|상태|코드)\D{0,12}[45]\d\d\b|\bexit\D{0,16}[1-9]|non-?zero)"_s);
    return (has(rejections) && !isNegative()) || match(status).hasMatch();
}

} // namespace shallot
