#include "core/language/sentence_cutter.h"

#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool followsFullStop(const QList<Token>& tokens, qsizetype at, QStringView text, const Lexicon& lexicon)
{
    static constexpr WordList abbreviations{"abbreviations"};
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
    static constexpr WordList citing{"citing-abbreviations"};
    const bool isDesignation =
        next.kind == TokenKind::Number || next.kind == TokenKind::Name || (next.text.size() == 1 && next.text != u"A");
    if (before.isCapitalised() && lexicon.contains(citing, before.text)
        && (isDesignation || lexicon.contains(citing, next.text)))
        return false;
    // "15 min." is a unit and a full stop.
    const bool isUnit = at > 2 && tokens[at - 3].kind == TokenKind::Number && before.isAnyOf({u"min", u"sec"});
    return before.is(u"etc") || isUnit ? next.isCapitalised() : !lexicon.contains(abbreviations, before.text);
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

struct ListMark {
    QChar kind; // the same for the entries of one level
    qsizetype length = 0;
};

ListMark koreanMarkAt(QStringView text, qsizetype at)
{
    // One group for each of the kinds. A sign is a kind of its own.
    static const QRegularExpression mark(
        uR"(^(?:([①-⑳➀-➓❶-❿])|(\d{1,2}(?:[-.]\d{1,2}){2,3}(?:[.)](?!\d)|(?= \p{Hangul}{2})))"
        uR"()|(\d{1,2}[-.](?:\d{1,2}|(?<=-)[A-Z])(?:[.)](?!\d)|(?= \p{Hangul}{2})))|(\d{1,2}\.(?! ?\d+\.|\d))|(\d{1,2}\)))"
        uR"(|(\((?:\d{1,2}|[a-z가나다라마바사아자차카타파하])\))|([가나다라마바사아자차카타파하]\.|[㉮-㉻]))"
        uR"(|([가나다라마바사아자차카타파하ㄱ-ㅎ][.)]|[㉠-㉭])|((?:[a-zA-Z]|[ivx]{2,4})(?:\)|\.(?=\s|\p{Hangul}))|[ⓐ-ⓩ]))"
        uR"(|[※○◦■□●⚪❍❏❑◯◎◇◆▪▫▶▷►▸‣•∙∘‧·￮ㆍ・･➢➤✓✔❖☞→⇒—―－＊\x{AD}\x{E000}-\x{F8FF}]|[-=]>)"
        uR"(|[-–*+ㅇㅁㄴ](?=[\s\p{Lu}\p{Hangul}'"‘“「(\[])|(?:--|[o>])(?=\s)))"_s);
    constexpr QStringView kinds = u"①321)(가나a";
    constexpr qsizetype longestMark = 16;
    const QChar first = text[at];
    const QChar second = at + 1 < text.size() ? text[at + 1] : QChar();
    // Nearly every sentence starts with a word.
    if (first.isLetter() && first.script() == second.script() && first.unicode() >= 0xAC00)
        return {};
    const QRegularExpressionMatch match = mark.match(text.mid(at, longestMark).toString());
    if (!match.hasMatch())
        return {};
    return {match.lastCapturedIndex() > 0 ? kinds[match.lastCapturedIndex() - 1] : first, match.capturedLength()};
}

class KoreanCutter {
public:
    KoreanCutter(QList<Token> tokens, QStringView text, const Lexicon& lexicon)
        : m_lexicon(lexicon), m_tokens(std::move(tokens)), m_text(text)
    {
    }

    QList<Sentence> cut()
    {
        QList<Sentence> sentences;
        for (qsizetype at = 0; at < m_tokens.size();) {
            const bool opensLine = opensLineAt(at);
            const ListMark mark = isMeasureAt(at) ? ListMark() : koreanMarkAt(m_text, m_tokens[at].span.begin);
            m_markOfLine = opensLine || mark.length > 0 ? mark.kind : m_markOfLine;
            m_nextNumber = mark.kind == u'1' ? m_tokens[at].text.toInt() + 1 : opensLine ? 1 : m_nextNumber;
            const qsizetype first = skipMark(at, mark);
            // A number with nothing after it.
            if (first > at && (first == m_tokens.size() || opensLineAt(first))) {
                at = first;
                continue;
            }
            at = endOfSentenceAt(first);
            sentences.append({.bullet = mark.kind, .tokens = m_tokens.mid(first, at - first)});
        }
        return sentences;
    }

private:
    bool opensLineAt(qsizetype at) const { return at == 0 || startsLine(m_tokens[at], m_tokens[at - 1], m_text); }

    // 1.5 초마다
    bool isMeasureAt(qsizetype at) const
    {
        if (m_tokens[at].kind != TokenKind::Number || at + 1 == m_tokens.size())
            return false;
        static constexpr WordList units{"ko-units-after-decimals"};
        return m_lexicon.contains(units, m_tokens[at + 1].text);
    }

    // ① and ㅇ count as letters, so a Latin word may have taken them in.
    qsizetype skipMark(qsizetype at, ListMark mark)
    {
        const qsizetype end = m_tokens[at].span.begin + mark.length;
        while (at < m_tokens.size() && m_tokens[at].span.end <= end)
            ++at;
        if (at < m_tokens.size() && m_tokens[at].span.begin < end) {
            Token& word = m_tokens[at];
            word.text = word.text.last(word.span.end - end);
            word.folded = word.folded.right(word.text.size());
            word.span.begin = end;
        }
        if (mark.length > 0 && at < m_tokens.size())
            m_tokens[at].isJoined = false;
        return at;
    }

    qsizetype endOfSentenceAt(qsizetype first) const
    {
        qsizetype at = first + 1;
        for (; at < m_tokens.size() && at - first < mostTokensInSentence; ++at) {
            at = std::max(at, afterQuotationAt(at - 1));
            if (at == m_tokens.size() || opensSentence(at))
                break;
        }
        return at;
    }

    // A message in single quotes has full stops of its own. 0 if none starts here.
    qsizetype afterQuotationAt(qsizetype first) const
    {
        constexpr qsizetype longestQuotation = 40;
        const auto isQuote = [this](qsizetype at) { return m_tokens[at].is(u"'"); };
        if (!isQuote(first) && !m_tokens[first].is(u"‘"))
            return 0;
        const qsizetype limit = m_tokens[first].isJoined ? 0 : std::min(m_tokens.size(), first + longestQuotation);
        for (qsizetype at = first + 1; at < limit && !opensLineAt(at); ++at) {
            if (isQuote(at))
                return at + 1;
        }
        return 0;
    }

    // 1. 주문 접수 2. 재고 확인
    bool isNextNumber(qsizetype at) const
    {
        const Token& number = m_tokens[at];
        if (number.kind != TokenKind::Number || number.text.toInt() != m_nextNumber
            || koreanMarkAt(m_text, number.span.begin).kind != u'1')
            return false;
        constexpr qsizetype longestEntry = 200;
        const QStringView rest = m_text.mid(number.span.end, longestEntry);
        return m_nextNumber > 1 || rest.left(rest.indexOf(u'\n')).contains(u" 2. ");
    }

    bool opensSentence(qsizetype at) const
    {
        const auto isNumber = [this](qsizetype i) { return i >= 0 && m_tokens[i].kind == TokenKind::Number; };
        const bool isInDate = isNumber(at - 2) && (isNumber(at) || (isNumber(at - 4) && m_tokens[at - 3].is(u".")));
        return opensLineAt(at) || (!isInDate && followsFullStop(m_tokens, at, m_text, m_lexicon))
               || (!m_tokens[at].isJoined && m_tokens[at].depth == 0
                   && (isMarkInLine(at) || isNextNumber(at) || followsDemand(at)));
    }

    // Between two nouns, "•" is only a middle dot.
    bool isMarkInLine(qsizetype at) const
    {
        const QChar first = m_tokens[at].text.front();
        if (first == u'※')
            return true;
        const bool isCircled = first.isNumber() && !first.isDigit();
        if (!isCircled && !CharSet(u"•○◦●■□￮❍▶ㅇ－").contains(first))
            return false;
        const QStringView before = m_tokens[at - 1].text;
        return koreanMarkAt(m_text, m_tokens[at].span.begin).kind == m_markOfLine ? !m_markOfLine.isNull()
                                                                                  : before.endsWith(u'다');
    }

    // 있어야 함 로그인한 경우 …: the full stop was left out.
    bool followsDemand(qsizetype at) const
    {
        const Token& word = m_tokens[at];
        return at > 1 && m_tokens[at - 1].isAnyOf({u"함", u"한다"}) && m_tokens[at - 2].text.endsWith(u'야')
               && word.kind == TokenKind::Hangul && !word.text.startsWith(u'라')
               && (word.text.size() > 1 || word.is(u"단")) && !word.isAnyOf({u"또는", u"등의", u"등을"});
    }

    const Lexicon& m_lexicon;
    QList<Token> m_tokens;
    QStringView m_text;
    QChar m_markOfLine;
    int m_nextNumber = 1;
};

} // namespace

bool startsLine(const Token& token, const Token& previous, QStringView text)
{
    return Span{previous.span.end, token.span.begin}.of(text).contains(u'\n');
}

QList<Sentence> cutSentences(const QList<Token>& tokens, QStringView text, const Lexicon& lexicon)
{
    QList<Sentence> sentences;
    for (qsizetype at = 0; at < tokens.size();) {
        const bool opensLine = at == 0 || startsLine(tokens[at], tokens[at - 1], text);
        const qsizetype bullet = opensLine ? bulletLength(tokens, at) : 0;
        const qsizetype first = at + bullet;
        for (at = first + 1; at < tokens.size() && at - first < mostTokensInSentence; ++at) {
            // A line break after a comma, as <br> makes in a table's cell, ends no sentence.
            const bool goesOn = tokens[at - 1].is(u",") && bulletLength(tokens, at) == 0;
            if ((!goesOn && startsLine(tokens[at], tokens[at - 1], text)) || followsFullStop(tokens, at, text, lexicon))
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

QList<Sentence> cutKoreanSentences(QList<Token> tokens, QStringView text, const Lexicon& lexicon)
{
    return KoreanCutter(std::move(tokens), text, lexicon).cut();
}

} // namespace shallot
