#include "core/language/analysis.h"

#include "core/language/en/english_parser.h"
#include "core/language/en/word_classes.h"
#include "core/language/ko/dictionary.h"
#include "core/language/ko/korean_parser.h"
#include "core/language/ko/morphology.h"
#include "core/language/quantities.h"
#include "core/text/char_set.h"

#include <algorithm>

namespace shallot {

namespace {

// Longer runs of words are cut, which bounds the work that any one sentence can cause.
constexpr qsizetype mostTokensInSentence = 400;

Language languageOf(const QList<Sentence>& sentences)
{
    static const WordList foreignWords{"foreign-words"};
    static const WordList englishWords{"function-words"};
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

bool startsLine(const Token& token, const Token& previous, QStringView text)
{
    return Span{previous.span.end, token.span.begin}.of(text).contains(u'\n');
}

bool followsFullStop(const QList<Token>& tokens, qsizetype at, QStringView text)
{
    static const WordList abbreviations{"abbreviations"};
    const Token& stop = tokens[at - 1];
    const Token& next = tokens[at];
    if (at < 2 || stop.depth > 0 || stop.text.size() != 1 || !CharSet(u".!?。").contains(stop.text))
        return false;
    const Token& before = tokens[at - 2];
    if (before.kind == TokenKind::Hangul)
        return !next.isJoined || next.kind == TokenKind::Hangul;
    if (endsSentenceWithoutSpace(text, stop.span.begin))
        return true;
    if (next.isJoined || (next.kind == TokenKind::Word && next.text.front().isLower()))
        return false;
    // "15 min." is a unit and a full stop.
    const bool isUnit = at > 2 && tokens[at - 3].kind == TokenKind::Number && before.isAnyOf({u"min", u"sec"});
    return before.is(u"etc") || isUnit ? next.isCapitalised()
                                       : !Lexicon::builtIn().contains(abbreviations, before.text);
}

// "-", "○", "1." or "(a)" at the start of a line.
qsizetype bulletLength(const QList<Token>& tokens, qsizetype at)
{
    const auto text = [&](qsizetype i) { return at + i < tokens.size() ? tokens[at + i].text : QStringView(); };
    if (text(0).size() == 1 && CharSet(u"○◦■□●⚪❍❏◯◎◇◆▪▶▷►‣•∙①②③④⑤⑥⑦⑧⑨⑩").contains(text(0)))
        return text(1).isEmpty() ? 0 : 1;
    if (text(0).size() == 1 && CharSet(u"-–*+ㅇ·∘‧").contains(text(0)))
        return at + 1 < tokens.size() && (!tokens[at + 1].isJoined || tokens[at + 1].kind == TokenKind::Hangul) ? 1 : 0;
    if (text(0) == u"(" && text(1).size() == 1 && text(2) == u")")
        return 3;
    const bool isLabel = text(0).size() == 1 || (text(0).size() == 2 && tokens[at].kind == TokenKind::Number);
    return isLabel && (text(1) == u"." || text(1) == u")") && !text(2).isEmpty() ? 2 : 0;
}

QChar kindOfBullet(QChar mark)
{
    if (mark.isNumber())
        return mark.isDigit() ? u'1' : u'①';
    return mark.isLetter() && mark != u'ㅇ' ? u'a' : mark;
}

QList<Sentence> cutSentences(const QList<Token>& tokens, QStringView text)
{
    QList<Sentence> sentences;
    for (qsizetype at = 0; at < tokens.size();) {
        const bool opensLine = at == 0 || startsLine(tokens[at], tokens[at - 1], text);
        const qsizetype bullet = opensLine ? bulletLength(tokens, at) : 0;
        const qsizetype first = at + bullet;
        for (at = first + 1; at < tokens.size() && at - first < mostTokensInSentence; ++at) {
            // A line break after a comma, as <br> makes in a table's cell, ends no sentence.
            const bool goesOn = tokens[at - 1].is(u",") && bulletLength(tokens, at) == 0;
            if ((!goesOn && startsLine(tokens[at], tokens[at - 1], text)) || followsFullStop(tokens, at, text))
                break;
        }
        if (first >= tokens.size())
            break;
        const bool continuesEntry = !opensLine && sentences.last().role == SentenceRole::ListEntry;
        if (bullet > 0 && !sentences.isEmpty() && sentences.last().role != SentenceRole::ListEntry)
            sentences.last().leadsList = true;
        sentences.append({.role = bullet > 0 || continuesEntry ? SentenceRole::ListEntry : SentenceRole::Obligation,
                          .bullet = bullet > 0 ? kindOfBullet(tokens[first - bullet].text.front()) : QChar(),
                          .tokens = tokens.mid(first, at - first)});
    }
    return sentences;
}

Language sentenceLanguage(const Sentence& sentence)
{
    qsizetype last = sentence.wordsEnd() - 1;
    while (last > 0 && (sentence[last].depth > 0 || sentence[last].kind == TokenKind::Sign))
        --last;
    return sentence[last].kind == TokenKind::Hangul ? Language::Korean : Language::English;
}

int bindingForce(const Sentence& sentence)
{
    static const WordList should{"modal-should"};
    const Token& modal = sentence[sentence.modal.first];
    switch (sentence.modality) {
    case Modality::Shall:
    case Modality::Binding:
        return 2;
    case Modality::Weak:
        return modal.is(should) || modal.isAcronym() ? 2 : 1;
    case Modality::Future:
        return 1;
    default:
        return 0;
    }
}

void markNotes(QList<Sentence>& sentences, QStringView text)
{
    static const WordList noteLabels{"note-labels"};
    static const WordList noteOpeners{"note-openers"};
    bool inNote = false;
    for (qsizetype i = 0; i < sentences.size(); ++i) {
        Sentence& sentence = sentences[i];
        if (inNote && sentence.role != SentenceRole::ListEntry
            && startsLine(sentence[0], sentences[i - 1].tokens.last(), text))
            inNote = false;
        const qsizetype labelEnd = sentence.phraseAt(0, noteLabels).end;
        const bool isLabelled = labelEnd > 0 && (sentence[labelEnd].is(u":") || sentence[labelEnd + 1].is(u":"));
        inNote = inNote || (i > 0 && (isLabelled || sentence[0].is(noteOpeners)));
        if (inNote)
            sentence.role = SentenceRole::Commentary;
    }
}

// Criteria say how the statement above them is checked, even where they too say "shall".
void markAcceptanceCriteria(QList<Sentence>& sentences)
{
    static const WordList labels{"acceptance-labels"};
    bool followsDemand = false;
    bool inCriteria = false;
    for (Sentence& sentence : sentences) {
        const qsizetype end = sentence.phraseAt(0, labels).end;
        inCriteria = inCriteria || (followsDemand && end > 0 && (sentence[end].is(u":") || end == sentence.size()));
        followsDemand = followsDemand || bindingForce(sentence) == 2;
        if (inCriteria)
            sentence.role = SentenceRole::Commentary;
    }
}

// Sentences with a real modal bind. Where there is none, the first with any modal does, or else the very first.
void assignRoles(std::span<Sentence> sentences)
{
    int strongest = 0;
    for (const Sentence& sentence : sentences) {
        if (sentence.role != SentenceRole::Commentary)
            strongest = std::max(strongest, bindingForce(sentence));
    }
    bool found = false;
    bool listBinds = false;
    for (Sentence& sentence : sentences) {
        if (sentence.role == SentenceRole::Commentary)
            continue;
        if (bindingForce(sentence) == strongest && (strongest == 2 || !found)) {
            listBinds = sentence.leadsList || (listBinds && sentence.role == SentenceRole::ListEntry);
            sentence.role = SentenceRole::Obligation;
            found = true;
        } else if (sentence.role != SentenceRole::ListEntry || !listBinds) {
            sentence.role = SentenceRole::Commentary;
            listBinds = false;
        }
    }
}

// Each bullet is a statement of its own, unless it only lists what the statement above it asks for.
void numberStatements(QList<Sentence>& sentences)
{
    Sentence* lead = sentences.data();
    for (Sentence* sentence = lead + 1; sentence < sentences.data() + sentences.size(); ++sentence) {
        const bool isUnder = sentence->bullet != lead->bullet;
        const bool opens =
            !sentence->bullet.isNull() && sentence->role != SentenceRole::Commentary
            && (!isUnder || bindingForce(*lead) < 2 || (bindingForce(*sentence) == 2 && !lead->bullet.isNull()));
        sentence->statement = (sentence - 1)->statement + int{opens};
        if (!opens) {
            (sentence - 1)->leadsList =
                (sentence - 1)->leadsList || (sentence - 1 == lead && !sentence->bullet.isNull());
            continue;
        }
        if (isUnder && sentence - 1 == lead && lead->modality == Modality::None)
            lead->role = SentenceRole::Commentary; // a heading
        lead = sentence;
    }
}

void assignRolesByStatement(QList<Sentence>& sentences)
{
    for (Sentence *first = sentences.data(), *last = first + sentences.size(); first != last;) {
        Sentence* end =
            std::find_if(first, last, [first](const Sentence& s) { return s.statement != first->statement; });
        assignRoles({first, end});
        first = end;
    }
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
    analysis.sentences = cutSentences(tokenize(analysis.passage, analysis.folded), analysis.text());
    for (Sentence& sentence : analysis.sentences) {
        sentence.phrases = lexicon.scan(sentence.tokens);
        for (const PhraseMatch& phrase : std::as_const(sentence.phrases))
            sentence.lists.set(phrase.list.index());
        sentence.language = sentenceLanguage(sentence);
    }
    analysis.language = languageOf(analysis.sentences);
    if (analysis.language == Language::Korean && !ko::dictionaryFailure().isEmpty())
        analysis.language = Language::Other;
    if (analysis.language == Language::Other) {
        analysis.sentences.clear();
        return analysis;
    }
    for (Sentence& sentence : analysis.sentences) {
        const auto isHangul = [](const Token& token) { return token.kind == TokenKind::Hangul; };
        if (analysis.language == Language::Korean && std::ranges::any_of(sentence.tokens, isHangul))
            sentence.language = Language::Korean;
        sentence.quantities = quantitiesOf(sentence);
        if (sentence.isKorean()) {
            ko::findMorphemes(sentence, lexicon);
            ko::parse(sentence, lexicon);
        } else {
            terms.mark(sentence.tokens);
            en::parse(sentence);
        }
    }
    markNotes(analysis.sentences, analysis.text());
    markAcceptanceCriteria(analysis.sentences);
    const auto hasBullet = [](const Sentence& sentence) { return !sentence.bullet.isNull(); };
    if (analysis.language == Language::Korean && !analysis.sentences.isEmpty()
        && (hasBullet(analysis.sentences.first()) || analysis.sentences.first().modality == Modality::None))
        numberStatements(analysis.sentences);
    assignRolesByStatement(analysis.sentences);
    return analysis;
}

} // namespace shallot
