#include "core/formats/hwpx/hangul_equation.h"

#include "core/formats/packaged/linear_math.h"

#include <QHash>
#include <QRegularExpression>

namespace shallot {

namespace {

// The word itself if it is no command.
QString equationSignOf(const QString& word)
{
    static const QHash<QString, QString> signs = [] {
        QHash<QString, QString> all;
        for (const QString& pair :
             u"times:× div:÷ divide:÷ cdot:· pm:± plusminus:± +-:± mp:∓ leq:≤ le:≤ <=:≤ geq:≥ ge:≥ >=:≥ neq:≠ ne:≠ "
             u"!=:≠ "
             u"approx:≈ sim:∼ simeq:≃ equiv:≡ propto:∝ inf:∞ infty:∞ sum:∑ prod:∏ int:∫ partial:∂ nabla:∇ deg:° circ:∘ "
             u"centigrade:℃ prime:′ ohm:Ω cdots:⋯ ldots:… ->:→ rarrow:→ larrow:← in:∈ cap:∩ cup:∪ lbrace:{ rbrace:} "
             u"rm: it: bold: left: right: &:"_s.split(u' '))
            all.insert(pair.section(u':', 0, 0), pair.section(u':', 1));
        return all;
    }();
    static const QStringList greek =
        u"alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron "
        u"pi rho varsigma sigma tau upsilon phi chi psi omega"_s.split(u' ');
    if (const qsizetype letter = greek.indexOf(word.toLower()); letter >= 0) {
        const QChar small(u'α' + static_cast<int>(letter));
        return word.front().isUpper() ? small.toUpper() : small;
    }
    if (word == u"~" || word == u"`" || word == u"#")
        return word == u"#" ? u"; "_s : u" "_s;
    return word.startsWith(u'"') ? QString(word).remove(u'"') : signs.value(word.toLower(), word);
}

class EquationReader {
public:
    explicit EquationReader(const QString& script)
    {
        static const QRegularExpression token(uR"("[^"]*"|rm|[A-Za-z]+|\d+(?:\.\d+)?|[<>!]=|\+-|->|\S)"_s);
        for (const auto& match : token.globalMatch(script))
            m_tokens << match.captured();
    }

    QString read()
    {
        QString text;
        while (m_next < m_tokens.size())
            text += sequence(0);
        return text.simplified();
    }

private:
    bool takes(std::initializer_list<QStringView> words)
    {
        const bool isNext = std::ranges::any_of(
            words, [this](QStringView word) { return m_tokens.value(m_next).compare(word, Qt::CaseInsensitive) == 0; });
        m_next += int{isNext};
        return isNext;
    }

    // Up to the closing brace.
    QString sequence(int depth)
    {
        static const QRegularExpression function(uR"((?:sin|cos|tan|log|ln|lim|exp|max|min)$)"_s);
        QString text;
        bool followsFraction = false;
        while (m_next < m_tokens.size() && !takes({u"}"})) {
            QString piece = term(depth);
            const bool isFraction = takes({u"over"});
            if (isFraction)
                piece = asFraction(piece, term(depth));
            const bool wouldJoin = !text.isEmpty() && !piece.isEmpty() && text.back().isLetterOrNumber()
                                   && piece.front().isLetterOrNumber();
            text +=
                wouldJoin && (isFraction || followsFraction || text.right(3).contains(function)) ? u' ' + piece : piece;
            followsFraction = isFraction;
        }
        return text.trimmed();
    }

    QString term(int depth)
    {
        const bool isGroup = m_tokens.value(m_next) == u"{";
        QString text = operand(depth);
        for (bool isFirst = true;; isFirst = false) {
            const bool isRaised = takes({u"^", u"sup"});
            if (!isRaised && !takes({u"_", u"sub"}))
                return text;
            const QString sign = takes({u"-", u"+"}) ? m_tokens[m_next - 1] : QString();
            text = (isGroup && isFirst ? asOneTerm(text) : text)
                   + asScript(sign + operand(depth), isRaised ? Baseline::Raised : Baseline::Lowered);
        }
    }

    QString operand(int depth)
    {
        constexpr int deepest = 64;
        if (m_next == m_tokens.size())
            return {};
        if (depth > deepest)
            return m_tokens[m_next++];
        if (takes({u"{"}))
            return sequence(depth + 1);
        if (takes({u"sqrt", u"root"})) {
            const QString first = operand(depth + 1);
            return takes({u"of"}) ? asRoot(first, operand(depth + 1)) : asRoot({}, first);
        }
        if (takes({u"bar", u"overline"}))
            return asOneTerm(operand(depth + 1)) + u'\u0305';
        if (takes({u"hat"}))
            return asOneTerm(operand(depth + 1)) + u'\u0302';
        return equationSignOf(m_tokens[m_next++]);
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
};

} // namespace

QString linearHangulEquation(const QString& script)
{
    return EquationReader(script).read();
}

} // namespace shallot
