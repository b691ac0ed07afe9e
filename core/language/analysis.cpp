#include "core/language/analysis.h"

#include "core/language/en/english_parser.h"
#include "core/language/en/word_classes.h"
#include "core/language/ko/dictionary.h"
#include "core/language/ko/korean_parser.h"
#include "core/language/ko/morphology.h"
#include "core/language/ko/wrapped_lines.h"
#include "core/language/quantities.h"
#include "core/language/sentence_cutter.h"
#include "core/language/sentence_roles.h"

#include <QRegularExpression>
#include <algorithm>

namespace shallot {

namespace {

Language languageOf(const QList<Sentence>& sentences)
{
    static constexpr WordList foreignWords{"foreign-words"};
    static constexpr WordList englishWords{"function-words"};
    qsizetype hangul = 0;
    qsizetype latin = 0;
    qsizetype otherScript = 0;
    qsizetype foreignLead = 0;
    qsizetype unknownLead = 0;
    bool hasEnglish = false;
    for (const Sentence& sentence : sentences) {
        for (const Token& token : sentence.tokens) {
            if (token.kind == TokenKind::Hangul) {
                hangul += token.text.size();
            } else if (token.kind == TokenKind::Word || token.kind == TokenKind::Name) {
                const auto others =
                    std::ranges::count_if(token.text, [](QChar c) { return c.script() > QChar::Script_Latin; });
                otherScript += others;
                latin += token.text.size() - others;
                // "A", "no", "do" and "as" are Portuguese and Spanish too.
                const bool isEnglish = token.is(englishWords) && !token.isAnyOf({u"a", u"no", u"do", u"as"});
                const bool isAccented = token.text.size() > 2 && std::ranges::any_of(token.text, [](QChar c) {
                                            return c.unicode() > 0x7F && c.script() == QChar::Script_Latin;
                                        });
                foreignLead += int{token.is(foreignWords) || isAccented} - int{isEnglish};
                hasEnglish = hasEnglish || isEnglish;
                if (!hasEnglish && token.kind == TokenKind::Word && token.text.size() > 2 && !token.isCapitalised())
                    unknownLead += en::classesOf(token.folded) == 0 ? 1 : -1;
            }
        }
    }
    // Korean is full of Latin names, so a little Hangul is enough, as long as it ends a sentence.
    const bool endsInHangul = std::ranges::any_of(sentences, [](const Sentence& s) { return s.isKorean(); });
    if (hangul > otherScript && (endsInHangul || hangul * 3 > latin))
        return Language::Korean;
    // With no accent and few small words, a third language shows in words that English does not have.
    const bool isUnknown = !hasEnglish && hangul == 0 && unknownLead + foreignLead >= 4;
    return otherScript * 5 > latin || foreignLead >= 2 || isUnknown ? Language::Other : Language::English;
}

Language sentenceLanguage(const Sentence& sentence)
{
    qsizetype last = sentence.wordsEnd() - 1;
    while (last > 0 && (sentence[last].depth > 0 || sentence[last].kind == TokenKind::Sign))
        --last;
    return sentence[last].kind == TokenKind::Hangul ? Language::Korean : Language::English;
}

void readWordsInKoreanText(Sentence& sentence, const Lexicon& lexicon)
{
    sentence.scan(lexicon);
    const bool hasHangul = std::ranges::find(sentence.tokens, TokenKind::Hangul, &Token::kind) != sentence.tokens.end();
    sentence.language = hasHangul ? Language::Korean : Language::English;
    if (hasHangul)
        ko::findMorphemes(sentence, lexicon);
}

// Only its morphemes tell whether a line is finished, so each is read alone first.
QList<Sentence> koreanSentencesOf(const QList<Token>& tokens, QStringView text, const Lexicon& lexicon)
{
    QList<Sentence> pieces = cutKoreanSentences(tokens, text, lexicon);
    for (Sentence& piece : pieces)
        readWordsInKoreanText(piece, lexicon);
    QList<Sentence> sentences;
    for (qsizetype first = 0, end = 1; first < pieces.size(); first = end++) {
        Sentence sentence = pieces[first];
        for (; end < pieces.size() && sentence.size() + pieces[end].size() <= mostTokensInSentence
               && startsLine(pieces[end][0], sentence.tokens.last(), text)
               && ko::goesOn(pieces[end - 1], pieces[end], lexicon);
             ++end)
            ko::appendLine(sentence, pieces[end]);
        if (end > first + 1)
            readWordsInKoreanText(sentence, lexicon);
        sentences << std::move(sentence);
    }
    return sentences;
}

} // namespace

qsizetype Analysis::obligationsBeside(const Sentence& sentence, int direction, qsizetype most) const
{
    qsizetype count = 0;
    for (qsizetype at = &sentence - sentences.constData() + direction;
         count < most && at >= 0 && at < sentences.size() && sentences[at].statement == sentence.statement;
         at += direction)
        count += int{sentences[at].role == SentenceRole::Obligation};
    return count;
}

QList<const Sentence*> Analysis::obligations() const
{
    QList<const Sentence*> found;
    for (const Sentence& sentence : sentences) {
        if (sentence.role == SentenceRole::Obligation)
            found.append(&sentence);
    }
    return found;
}

Analysis analyse(const Passage& passage, const Lexicon& lexicon, const DocumentTerms& terms)
{
    Analysis analysis{.passage = passage, .folded = fold(passage.text), .terms = terms};
    const QList<Token> tokens = tokenize(analysis.passage, analysis.folded);
    analysis.sentences = cutSentences(tokens, analysis.text(), lexicon);
    for (Sentence& sentence : analysis.sentences) {
        sentence.scan(lexicon);
        sentence.language = sentenceLanguage(sentence);
    }
    analysis.language = languageOf(analysis.sentences);
    const bool hasKorean =
        analysis.language == Language::Korean || std::ranges::any_of(analysis.sentences, &Sentence::isKorean);
    if (analysis.language == Language::Other || (hasKorean && !ko::dictionaryFailure().isEmpty())) {
        analysis.language = Language::Other;
        analysis.sentences.clear();
        return analysis;
    }
    if (analysis.language == Language::Korean)
        analysis.sentences = koreanSentencesOf(tokens, analysis.text(), lexicon);
    for (Sentence& sentence : analysis.sentences) {
        sentence.quantities = quantitiesOf(sentence);
        if (sentence.isKorean()) {
            if (sentence.morphemes.isEmpty())
                ko::findMorphemes(sentence, lexicon);
            ko::parse(sentence, lexicon);
        } else {
            terms.mark(sentence.tokens);
            en::parse(sentence);
        }
    }
    if (analysis.language == Language::Korean)
        assignKoreanRoles(analysis.sentences, analysis.text(), lexicon);
    else
        assignEnglishRoles(analysis.sentences, analysis.text());
    return analysis;
}

Passage passageOf(const QString& input)
{
    static const QRegularExpression code(u"`[^`\n]+`"_s);
    Passage passage{input.normalized(QString::NormalizationForm_C).remove(u'\r').trimmed(), {}};
    for (const auto& match : code.globalMatch(passage.text))
        passage.literals.append({match.capturedStart(), match.capturedEnd()});
    return passage;
}

} // namespace shallot
