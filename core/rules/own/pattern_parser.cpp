#include "core/rules/own/word_pattern.h"
#include "core/text/char_set.h"

namespace shallot {

// Jumps are relative, so that a repeat is a copy of its steps.
class PatternParser {
public:
    explicit PatternParser(QString written) : m_text(std::move(written)) { m_text.replace(u"..."_s, u"…"_s); }

    Result<WordPattern> parse()
    {
        const Piece whole = choice(0);
        if (m_at < m_text.size())
            refuse(Message{"own.unexpected", {m_text.mid(m_at, 1)}});
        if (whole.mayBeEmpty)
            refuse(Message{"own.matchesNothing"});
        if (m_error)
            return failure(*m_error);
        m_pattern.m_steps = whole.steps;
        m_pattern.m_neededTests = whole.neededTests;
        return m_pattern;
    }

private:
    using Step = WordPattern::Step;
    using Kind = Step::Kind;
    static constexpr qsizetype unbounded = -1;
    static constexpr int deepest = 20;

    struct Piece {
        QList<Step> steps;
        QList<qsizetype> neededTests;
        bool mayBeEmpty = true;
    };

    // It also ends the reading.
    Piece refuse(const Message& cause)
    {
        m_error = m_error.value_or(cause);
        m_at = m_text.size();
        return {};
    }

    Piece tooCostly() { return refuse(Message{"own.costlyPattern", {QString::number(WordPattern::mostSteps)}}); }

    void append(Piece& piece, const Piece& more)
    {
        piece.steps += more.steps;
        piece.neededTests += more.neededTests;
        piece.mayBeEmpty = piece.mayBeEmpty && more.mayBeEmpty;
        if (piece.steps.size() > WordPattern::mostSteps)
            piece = tooCostly();
    }

    QChar next() const { return m_at < m_text.size() ? m_text[m_at] : QChar(); }

    bool skip(QChar sign)
    {
        const bool isThere = next() == sign;
        m_at += int{isThere};
        return isThere;
    }

    Piece choice(int depth)
    {
        Piece all = depth > deepest ? tooCostly() : sequence(depth);
        while (skip(u'|')) {
            const Piece other = sequence(depth);
            Piece either{{{Kind::Fork, 1, all.steps.size() + 2}}};
            append(either, {all.steps + QList<Step>{{Kind::Jump, other.steps.size() + 1}} + other.steps,
                            {},
                            all.mayBeEmpty || other.mayBeEmpty});
            all = either;
        }
        return all;
    }

    Piece sequence(int depth)
    {
        Piece all;
        while (m_at < m_text.size() && !CharSet(u"|)]").contains(next())) {
            if (next().isSpace())
                ++m_at;
            else
                append(all, element(depth));
        }
        return all;
    }

    Piece element(int depth)
    {
        if (next() == u'^' || next() == u'$')
            return {{{m_text[m_at++] == u'^' ? Kind::AtStart : Kind::AtEnd}}};
        if (skip(u'…'))
            return gap();
        if (skip(u'('))
            return withRepeat(closedBy(u')', choice(depth + 1)));
        if (skip(u'<'))
            return withRepeat(test());
        if (!skip(u'['))
            return withRepeat(word());
        if (std::exchange(m_hasMark, true))
            return refuse(Message{"own.oneMark"});
        Piece marked = closedBy(u']', choice(depth + 1));
        marked.steps = QList<Step>{{Kind::MarkStart}} + marked.steps + QList<Step>{{Kind::MarkEnd}};
        return marked.mayBeEmpty ? refuse(Message{"own.matchesNothing"}) : marked;
    }

    Piece closedBy(QChar sign, const Piece& inside)
    {
        return skip(sign) ? inside : refuse(Message{"own.unclosed", {sign}});
    }

    Piece taking(const WordTest& wordTest)
    {
        m_pattern.m_tests.push_back(wordTest);
        const qsizetype index = std::ssize(m_pattern.m_tests) - 1;
        return {{{Kind::Take, index}}, {index}, false};
    }

    // As few words as will do.
    Piece gap()
    {
        const Piece one = taking(WordTest::anyToken());
        Piece words = skip(u'?') ? Piece() : one;
        append(words, {{{Kind::Fork, 3, 1}, one.steps.first(), {Kind::Jump, -2}}});
        return words;
    }

    Piece test()
    {
        const qsizetype end = m_text.indexOf(u'>', m_at);
        if (end < 0)
            return refuse(Message{"own.unclosed", {u">"_s}});
        const auto parsed = WordTest::parse(m_text.sliced(m_at, end - m_at));
        m_at = end + 1;
        return parsed ? taking(*parsed) : refuse(parsed.error().cause);
    }

    Piece word()
    {
        QString written;
        while (m_at < m_text.size() && !next().isSpace() && !CharSet(u"()[]<>{}|?+^$…").contains(next())) {
            skip(u'\\');
            written += m_text.mid(m_at++, 1);
        }
        const bool hasTwoStars = written.size() > 1 && written.startsWith(u'*') && written.endsWith(u'*');
        if (written.isEmpty() || hasTwoStars || (written == u"*" && m_text.mid(m_at - 2, 1) != u"\\"))
            return refuse(Message{"own.unexpected", {written.isEmpty() ? m_text.mid(m_at, 1) : written}});
        Piece tokens;
        for (const Spelling& spelling : Spelling::of(written))
            append(tokens, taking(WordTest(spelling)));
        return tokens;
    }

    Piece withRepeat(const Piece& piece)
    {
        static const QRegularExpression counted(uR"(\G\{(\d{1,4})(,(\d{1,4})?)?\})"_s);
        if (skip(u'?'))
            return repeated(piece, 0, 1);
        if (next() == u'+' || next() == u'*')
            return repeated(piece, m_text[m_at++] == u'+' ? 1 : 0, unbounded);
        const QRegularExpressionMatch count = next() == u'{' ? counted.match(m_text, m_at) : QRegularExpressionMatch();
        if (!count.hasMatch())
            return piece;
        m_at = count.capturedEnd();
        const qsizetype least = count.captured(1).toInt();
        if (count.captured(2) == u",")
            return repeated(piece, least, unbounded);
        const qsizetype most = count.captured(2).isEmpty() ? least : count.captured(3).toInt();
        return most < least ? refuse(Message{"own.unexpected", {count.captured()}}) : repeated(piece, least, most);
    }

    Piece repeated(const Piece& piece, qsizetype least, qsizetype most)
    {
        if (piece.mayBeEmpty && most != 1)
            return refuse(Message{"own.matchesNothing"});
        const qsizetype size = piece.steps.size();
        Piece all;
        for (qsizetype i = 0; i < least && !m_error; ++i)
            append(all, piece);
        if (most == unbounded)
            append(all, {QList<Step>{{Kind::Fork, 1, size + 2}} + piece.steps + QList<Step>{{Kind::Jump, -size - 1}}});
        for (qsizetype i = least; i < most && !m_error; ++i)
            append(all, {QList<Step>{{Kind::Fork, 1, size + 1}} + piece.steps});
        return all;
    }

    QString m_text;
    qsizetype m_at = 0;
    bool m_hasMark = false;
    WordPattern m_pattern;
    std::optional<Message> m_error;
};

Result<WordPattern> WordPattern::parse(const QString& written)
{
    return PatternParser(written).parse();
}

} // namespace shallot
