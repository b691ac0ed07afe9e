#include "core/language/token.h"

#include "core/text/char_set.h"
#include "core/text/hangul.h"

namespace shallot {

namespace {

constexpr qsizetype longestQuotation = 200;

bool isLatinPart(QChar c)
{
    return (!isSyllable(c) && c.isLetterOrNumber()) || c == u'_';
}

class Tokenizer {
public:
    explicit Tokenizer(const Passage& passage) : m_text(passage.text), m_literals(passage.literals)
    {
        std::sort(m_literals.begin(), m_literals.end(), [](Span a, Span b) { return a.begin > b.begin; });
    }

    std::pair<TokenKind, qsizetype> tokenAt(qsizetype begin)
    {
        while (!m_literals.isEmpty() && m_literals.last().end <= begin)
            m_literals.removeLast();
        if (!m_literals.isEmpty() && m_literals.last().contains(begin))
            return {TokenKind::Literal, m_literals.last().end};
        m_limit = m_literals.isEmpty() ? m_text.size() : m_literals.last().begin;

        const QChar first = m_text[begin];
        if (isSyllable(first))
            return {TokenKind::Hangul, skip(begin, isSyllable)};
        if (first.isDigit())
            return number(begin);
        if (isAddress(begin))
            return {TokenKind::Name, addressEnd(begin)};
        if (isLatinPart(first))
            return word(begin);
        if (const auto end = quotationEnd(begin))
            return {TokenKind::Literal, *end};
        if (m_text.sliced(begin).startsWith(u"..."))
            return {TokenKind::Sign, begin + 3};
        return {TokenKind::Sign, std::min(m_text.size(), begin + (first.isHighSurrogate() ? 2 : 1))};
    }

private:
    QChar at(qsizetype i) const { return i >= 0 && i < m_limit ? m_text[i] : QChar(); }

    template<class Predicate>
    qsizetype skip(qsizetype i, Predicate belongs) const
    {
        while (i < m_limit && belongs(m_text[i]))
            ++i;
        return i;
    }

    std::pair<TokenKind, qsizetype> number(qsizetype begin) const
    {
        if (at(begin) == u'0' && at(begin + 1) == u'x')
            return {TokenKind::Name, skip(begin, isLatinPart)};
        qsizetype end = begin;
        while (at(end).isDigit() || ((at(end) == u'.' || at(end) == u',') && at(end + 1).isDigit()))
            ++end;
        return {TokenKind::Number, end};
    }

    std::pair<TokenKind, qsizetype> word(qsizetype begin) const
    {
        bool isName = false;
        qsizetype end = begin;
        for (;; ++end) {
            const QChar c = at(end);
            if (isLatinPart(c)) {
                isName = isName || c.isDigit() || c == u'_' || (c.isUpper() && end > begin && at(end - 1).isLower());
            } else if (c == u':' && at(end + 1) == u':' && isLatinPart(at(end + 2))) {
                isName = true;
                ++end;
            } else if (isLatinPart(at(end + 1)) && CharSet(u"-'’.").contains(c)
                       && !endsSentenceWithoutSpace(m_text, end)) {
                isName = isName || c == u'.';
            } else {
                return {isName ? TokenKind::Name : TokenKind::Word, end};
            }
        }
    }

    bool isAddress(qsizetype begin) const
    {
        const QStringView rest = m_text.sliced(begin);
        if (rest.front() == u'h')
            return rest.startsWith(u"http://") || rest.startsWith(u"https://");
        return rest.front() == u'/' && (begin == 0 || at(begin - 1).isSpace()) && isLatinPart(at(begin + 1));
    }

    qsizetype addressEnd(qsizetype begin) const
    {
        qsizetype end = skip(begin, [](QChar c) { return !c.isSpace() && !isSyllable(c); });
        while (end > begin + 1 && CharSet(u".,;:)").contains(m_text[end - 1]))
            --end;
        return end;
    }

    std::optional<qsizetype> quotationEnd(qsizetype begin) const
    {
        const qsizetype kind = QStringView(u"\"“「'‘").indexOf(m_text[begin]);
        if (kind < 0 || (begin > 0 && m_text[begin - 1].isLetterOrNumber()))
            return std::nullopt;
        const QChar closer = QStringView(u"\"”」'’")[kind];
        const bool isSingle = kind >= 3;
        for (qsizetype i = begin + 1; i < std::min(m_text.size(), begin + longestQuotation); ++i) {
            // Korean uses single quotes for emphasis, so the words inside still count.
            if (m_text[i] == u'\n' || (isSingle && isSyllable(m_text[i])))
                break;
            if (m_text[i] == closer && !(isSingle && i + 1 < m_text.size() && isLatinPart(m_text[i + 1])))
                return i + 1;
        }
        return std::nullopt;
    }

    QStringView m_text;
    QList<Span> m_literals; // the next one last
    qsizetype m_limit = 0;
};

} // namespace

bool endsSentenceWithoutSpace(QStringView text, qsizetype at)
{
    static constexpr std::array<QStringView, 8> openers{u"The ",  u"This ", u"These ", u"If ",
                                                        u"When ", u"Each ", u"It ",    u"All "};
    const auto follows = [rest = text.sliced(at + 1)](QStringView word) { return rest.startsWith(word); };
    return text[at] == u'.' && std::ranges::any_of(openers, follows);
}

QString fold(const QString& text)
{
    // Most words are folded already, and are not copied.
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() > 0x7F ? isSyllable(c) : c < u'A' || c > u'Z'; }))
        return text;
    QString folded = text;
    for (QChar& c : folded) {
        if (c >= u'A' && c <= u'Z')
            c = QChar(c.unicode() + u'a' - u'A');
        else if (c.unicode() > 0x7F && !isSyllable(c))
            c = c == u'’' ? u'\'' : c.toLower();
    }
    return folded;
}

QList<Token> tokenize(const Passage& passage, QStringView folded)
{
    const QStringView text = passage.text;
    Tokenizer tokenizer(passage);
    QList<Token> tokens;
    tokens.reserve(text.size() / 5 + 2);
    quint8 depth = 0;
    for (qsizetype at = 0; at < text.size();) {
        if (text[at].isSpace()) {
            depth = text[at++] == u'\n' ? 0 : depth;
            continue;
        }
        const auto [kind, end] = tokenizer.tokenAt(at);
        const Span span{at, end};
        const bool isSign = kind == TokenKind::Sign;
        if (isSign && depth < 200 && CharSet(u"([（").contains(text[at]))
            ++depth;
        tokens.append({.span = span,
                       .text = span.of(text),
                       .folded = kind == TokenKind::Literal ? QStringView() : span.of(folded),
                       .kind = kind,
                       .isJoined = at > 0 && !text[at - 1].isSpace(),
                       .depth = depth});
        if (isSign && depth > 0 && CharSet(u")]）").contains(text[at]))
            --depth;
        at = end;
    }
    return tokens;
}

} // namespace shallot
