#include "core/project/python_values.h"

#include "core/base/literals.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using Truth = std::optional<bool>;

bool isPythonList(const QVariant& value)
{
    return value.typeId() == QMetaType::QVariantList;
}

bool isPythonDict(const QVariant& value)
{
    return value.typeId() == QMetaType::QVariantMap;
}

bool isPythonString(const QVariant& value)
{
    return value.typeId() == QMetaType::QString;
}

QVariant valueOfTruth(Truth truth)
{
    return truth ? QVariant(*truth) : QVariant();
}

Truth truthOfValue(const QVariant& value)
{
    if (!value.isValid())
        return std::nullopt;
    if (isPythonList(value) || isPythonDict(value))
        return !value.toList().isEmpty() || !value.toMap().isEmpty();
    return isPythonString(value) ? !value.toString().isEmpty() : value.toDouble() != 0;
}

// A field's value is text here whatever its schema, so "2" is taken to equal 2.
Truth comparedValues(const QVariant& a, QStringView sign, const QVariant& b)
{
    if (!a.isValid() || !b.isValid())
        return std::nullopt;
    bool isNumberA = false;
    bool isNumberB = false;
    const double difference = a.toDouble(&isNumberA) - b.toDouble(&isNumberB);
    const bool areTexts = isPythonString(a) && isPythonString(b);
    if (!areTexts && !(isNumberA && isNumberB)) {
        const bool isFlag = a.typeId() == QMetaType::Bool || b.typeId() == QMetaType::Bool;
        const bool isEqual = isFlag ? a.toString().toLower() == b.toString().toLower() : a == b;
        return sign == u"==" || sign == u"!=" ? Truth(isEqual == (sign == u"==")) : std::nullopt;
    }
    const double order = areTexts ? a.toString().compare(b.toString()) : difference;
    if (order == 0)
        return sign.endsWith(u'=') && sign != u"!=";
    return sign == u"!=" || sign.startsWith(order < 0 ? u'<' : u'>');
}

Truth isAmongValues(const QVariant& part, const QVariant& whole)
{
    if (!part.isValid() || !(isPythonString(whole) || isPythonList(whole) || isPythonDict(whole)))
        return std::nullopt;
    if (!isPythonList(whole))
        return isPythonDict(whole) ? whole.toMap().contains(part.toString())
                                   : whole.toString().contains(part.toString());
    bool isKnown = true;
    for (const QVariant& entry : whole.toList()) {
        const Truth isEqual = comparedValues(part, u"==", entry);
        if (isEqual == true)
            return true;
        isKnown = isKnown && isEqual.has_value();
    }
    return isKnown ? Truth(false) : std::nullopt;
}

QVariant sumOfValues(const QVariant& a, const QVariant& b)
{
    constexpr qsizetype longest = 10'000;
    if (isPythonList(a) || isPythonList(b)) {
        const auto entriesOf = [](const QVariant& value) {
            return isPythonList(value) ? value.toList() : QVariantList(1);
        };
        const QVariantList all = entriesOf(a) + entriesOf(b);
        return all.size() > longest ? QVariant() : all;
    }
    const QString text = a.toString() + b.toString();
    return isPythonString(a) && isPythonString(b) && text.size() <= longest ? text : QVariant();
}

QVariant resultOfMethod(const QVariant& object, const QString& name, const QVariantList& arguments)
{
    const QVariant first = arguments.value(0);
    if (isPythonDict(object))
        return name == u"get" ? object.toMap().value(first.toString(), arguments.value(1, pythonNone()))
                              : object.toMap().value(name);
    const QString text = object.toString();
    if (!isPythonString(object))
        return {};
    if (name == u"lower" || name == u"upper")
        return name == u"lower" ? text.toLower() : text.toUpper();
    if ((name != u"startswith" && name != u"endswith") || !first.isValid())
        return {};
    return std::ranges::any_of(first.toStringList(), [&](const QString& end) {
        return name == u"startswith" ? text.startsWith(end) : text.endsWith(end);
    });
}

QVariant resultOfFunction(const QString& name, const QVariantList& arguments, const QVariantMap& keywords)
{
    const QVariant first = arguments.value(0);
    if (arguments.isEmpty())
        return keywords.isEmpty() && name != u"dict" ? QVariant() : keywords;
    if (name == u"len" && (isPythonList(first) || isPythonString(first)))
        return isPythonList(first) ? first.toList().size() : first.toString().size();
    if (name != u"search" || !isPythonString(first) || !isPythonString(arguments.value(1)))
        return {};
    const QRegularExpression pattern(first.toString());
    return pattern.isValid() ? QVariant(arguments[1].toString().contains(pattern)) : QVariant();
}

// Works the value out as it reads, since no expression that it knows has an effect.
class PythonReader {
public:
    PythonReader(QStringView code, const PythonNames& names, bool endsWithLine)
        : m_code(code), m_names(names), m_endsWithLine(endsWithLine)
    {
    }

    // Up to the next comma or closing bracket. What it does not understand makes the whole entry unknown.
    QVariant entry()
    {
        constexpr int deepest = 48;
        QVariant value = m_depth < deepest ? conditional() : QVariant();
        return isAtEndOfEntry() ? value : skipEntry();
    }

    bool isDone() { return peek().isNull() || peek() == u'\n'; }

private:
    QChar at(qsizetype offset) const { return offset < m_code.size() ? m_code[offset] : QChar(); }
    static bool isNameLetter(QChar c) { return c.isLetterOrNumber() || c == u'_'; }

    QChar peek()
    {
        for (bool isComment = false; m_at < m_code.size(); ++m_at) {
            const QChar c = m_code[m_at];
            isComment = c == u'#' || (isComment && c != u'\n');
            if (c == u'\\' && !isComment && at(m_at + 1) == u'\n')
                ++m_at;
            else if ((!isComment && !c.isSpace()) || (c == u'\n' && m_endsWithLine && m_depth == 0))
                break;
        }
        return at(m_at);
    }

    bool take(QStringView word)
    {
        if (peek() != word.front() || !m_code.sliced(m_at).startsWith(word)
            || (isNameLetter(word.back()) && isNameLetter(at(m_at + word.size()))))
            return false;
        m_at += word.size();
        return true;
    }

    bool isAtEndOfEntry() { return isDone() || QStringView(u",:)]}").contains(peek()); }

    QVariant skipEntry()
    {
        const int outer = m_depth;
        while (!isDone() && (m_depth > outer || !isAtEndOfEntry())) {
            const QChar c = peek();
            m_depth += int{QStringView(u"([{").contains(c)} - int{QStringView(u")]}").contains(c)};
            if (c == u'"' || c == u'\'')
                string({});
            else
                ++m_at;
        }
        m_depth = outer;
        return {};
    }

    QVariant conditional()
    {
        QVariant value = junction(true);
        if (!take(u"if"))
            return value;
        const Truth holds = truthOfValue(junction(true));
        const QVariant other = take(u"else") ? junction(true) : QVariant();
        if (!holds)
            return {};
        return *holds ? value : other;
    }

    // One operand that decides an `or` or an `and` does so whatever the unknown ones are.
    QVariant junction(bool isOr)
    {
        QVariant value = isOr ? junction(false) : negation();
        while (take(isOr ? u"or" : u"and")) {
            const QVariant next = isOr ? junction(false) : negation();
            if (truthOfValue(value) != isOr && (value.isValid() || truthOfValue(next) == isOr))
                value = next;
        }
        return value;
    }

    QVariant negation()
    {
        int count = 0;
        while (take(u"not"))
            ++count;
        QVariant value = comparison();
        const Truth truth = truthOfValue(value);
        return count > 0 && truth ? QVariant(*truth == (count % 2 == 0)) : value;
    }

    QVariant comparison()
    {
        QVariant left = sum();
        for (const QStringView sign : std::initializer_list<QStringView>{u"==", u"!=", u"<=", u">=", u"<", u">"}) {
            if (take(sign))
                return valueOfTruth(comparedValues(left, sign, sum()));
        }
        if (take(u"is")) {
            const QStringView sign = take(u"not") ? u"!=" : u"==";
            return valueOfTruth(comparedValues(left, sign, sum()));
        }
        const bool isNegated = take(u"not");
        if (!take(u"in"))
            return left;
        const Truth found = isAmongValues(left, sum());
        return found ? QVariant(*found != isNegated) : QVariant();
    }

    QVariant sum()
    {
        QVariant value = chain();
        while (take(u"+"))
            value = sumOfValues(value, chain());
        return value;
    }

    QVariant chain()
    {
        QVariant value = atom();
        for (;;) {
            if (take(u".")) {
                const QString member = name();
                value = take(u"(") ? resultOfMethod(value, member, entries().first) : value.toMap().value(member);
            } else if (take(u"[")) {
                const QVariant key = entries().first.value(0);
                value = isPythonString(key) ? value.toMap().value(key.toString()) : QVariant();
            } else {
                return value;
            }
        }
    }

    QString name()
    {
        peek();
        const qsizetype begin = m_at;
        const bool isNumber = at(m_at).isDigit();
        while (isNameLetter(at(m_at)) || (isNumber && at(m_at) == u'.'))
            ++m_at;
        return m_code.sliced(begin, m_at - begin).toString();
    }

    // After an opening bracket, up to and including the closing one: plain entries, and those with a key.
    std::pair<QVariantList, QVariantMap> entries()
    {
        std::pair<QVariantList, QVariantMap> all;
        ++m_depth;
        while (!isDone() && !take(u")") && !take(u"]") && !take(u"}")) {
            const qsizetype begin = m_at;
            if (const QString keyword = name(); !keyword.isEmpty() && !take(u"==") && take(u"=")) {
                all.second.insert(keyword, entry());
            } else {
                m_at = begin;
                const bool isSpread = take(u"**");
                const QVariant value = entry();
                if (isSpread)
                    all.second.insert(value.toMap());
                else if (take(u":"))
                    all.second.insert(value.toString(), entry());
                else
                    all.first << value;
            }
            m_endsWithComma = take(u",");
        }
        --m_depth;
        return all;
    }

    QVariant string(const QString& prefix)
    {
        const QChar quote = at(m_at);
        const QString closer(at(m_at + 1) == quote && at(m_at + 2) == quote ? 3 : 1, quote);
        QString text;
        for (m_at += closer.size(); m_at < m_code.size() && !m_code.sliced(m_at).startsWith(closer); ++m_at) {
            if (at(m_at) == u'\\' && QStringView(u"\\\"'").contains(at(m_at + 1))) {
                ++m_at;
                text += prefix.contains(u'r') ? u"\\"_s : QString();
            }
            text += at(m_at);
        }
        m_at = std::min(m_at + closer.size(), m_code.size());
        return prefix.contains(u'f') && text.contains(u'{') ? QVariant() : text;
    }

    QVariant atom()
    {
        if (take(u"["))
            return entries().first;
        if (take(u"{")) {
            const auto [plain, keyed] = entries();
            return plain.isEmpty() ? QVariant(keyed) : plain;
        }
        if (take(u"(")) {
            const QVariantList plain = entries().first;
            return plain.size() == 1 && !m_endsWithComma ? plain.first() : plain;
        }
        const int sign = take(u"-") ? -1 : 1;
        const QString word = name();
        if (at(m_at) == u'"' || at(m_at) == u'\'') {
            QVariant text = string(word.toLower());
            while (peek() == u'"' || peek() == u'\'')
                text = sumOfValues(text, string({}));
            return text;
        }
        if (word.isEmpty() || word.front().isDigit())
            return word.isEmpty() ? QVariant() : sign * word.toDouble();
        if (word == u"True" || word == u"False")
            return word == u"True";
        if (!take(u"("))
            return word == u"None" ? pythonNone() : m_names(word);
        const auto [plain, keyed] = entries();
        return resultOfFunction(word, plain, keyed);
    }

    QStringView m_code;
    const PythonNames& m_names;
    bool m_endsWithLine;
    qsizetype m_at = 0;
    int m_depth = 0;
    bool m_endsWithComma = false;
};

} // namespace

QVariant pythonNone()
{
    return QVariant::fromValue(nullptr);
}

QVariant pythonValueOf(QStringView expression, const PythonNames& names)
{
    PythonReader reader(expression, names, false);
    const QVariant value = reader.entry();
    return reader.isDone() ? value : QVariant();
}

std::optional<bool> pythonTruthOf(QStringView expression, const PythonNames& names)
{
    return truthOfValue(pythonValueOf(expression, names));
}

QVariantMap pythonVariablesIn(const QString& code)
{
    static const QRegularExpression statement(
        uR"re((?m)^(?<name>\w+)(?:\[["'](?<key>\w+)["']\])?(?:\.(?<verb>append|extend|update)(?=\()|[ \t]*(?::[^=\n]*)?(?<verb2>\+?)=))re"_s);
    QVariantMap variables;
    const PythonNames names = [&](const QString& name) { return variables.value(name); };
    for (const auto& match : statement.globalMatch(code)) {
        QVariant value = PythonReader(QStringView(code).sliced(match.capturedEnd()), names, true).entry();
        const QString verb = match.captured(u"verb") + match.captured(u"verb2");
        const QString key = match.captured(u"key");
        QVariant& variable = variables[match.captured(u"name")];
        if (!key.isEmpty() && !verb.isEmpty())
            continue;
        if (!key.isEmpty() || verb == u"update") {
            QVariantMap entries = variable.toMap();
            entries.insert(key.isEmpty() ? value.toMap() : QVariantMap{{key, value}});
            variable = entries;
        } else {
            if (verb == u"append")
                value = QVariantList(1, value);
            variable = verb.isEmpty() ? value : sumOfValues(variable, value);
        }
    }
    return variables;
}

} // namespace shallot
