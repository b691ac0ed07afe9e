#include "core/formats/common/construct.h"
#include "core/formats/markdown/ids.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QRegularExpression inAnyScript(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption
                                           | QRegularExpression::DotMatchesEverythingOption);
}

// "*bold*" must stand between words, and "**bold**" need not. Either may have roles before it: "[.line-through]#".
std::optional<Construct> formattedAt(QStringView source, Span rest, bool followsWord)
{
    static const auto doubled = inAnyScript(uR"((?:\[[^\[\]]+\])?(([*_`#+])\2)(?<text>.+?)\1)"_s);
    static const auto single = inAnyScript(uR"((?:\[[^\[\]]+\])?([*_`#+])(?<text>\S|\S.*?\S)\1(?!\w))"_s);
    auto found = constructMatching(doubled, source, rest);
    if (!found && !followsWord)
        found = constructMatching(single, source, rest);
    if (!found)
        return std::nullopt;
    const QStringView opener = Span{rest.begin, found->content.begin}.of(source);
    found->isLiteral = opener.endsWith(u'`') || opener.endsWith(u'+');
    found->styling = opener.contains(u"line-through") ? Styling::Struck : Styling::Emphasis;
    return found;
}

std::optional<Construct> scriptAt(QStringView source, Span rest)
{
    static const QRegularExpression script(
        uR"((?!~[\w.-]{3,}~\d)([~^])(?<text>\S+?)\1)"_s); // but for OpenFastTrace's "req~fan~1"
    auto found = constructMatching(script, source, rest);
    if (found)
        found->styling = stylingOf(source.sliced(rest.begin, 1));
    return found;
}

std::optional<Construct> macroAt(QStringView source, Span rest)
{
    static const auto hidden =
        inAnyScript(uR"((?:footnote|image|anchor|icon|indexterm):[^\s\[]*\[(?:[^\]\\]|\\.)*\])"_s);
    static const auto link = inAnyScript(uR"((?:link:|xref:|mailto:|https?://)[^\s\[]+\[(?<text>[^\]]+?)\^?\])"_s);
    static const auto name = inAnyScript(
        uR"((?|(?:link|xref|mailto):(?<text>[^\s\[]+)\[\]|(?<text>https?://[^\s\[\]<>]*[^\s\[\]<>,.?!);:])(?:\[\])?)"
        uR"(|(?:pass|stem|latexmath|asciimath|kbd|btn):[a-z,]*\[(?<text>(?:[^\]\\]|\\.)+)\]))"_s);
    for (const QRegularExpression* pattern : {&hidden, &link, &name}) {
        if (auto found = constructMatching(*pattern, source, rest, pattern == &name))
            return found;
    }
    return std::nullopt;
}

// One that opens a paragraph shows as its id, unless the words repeat that.
std::optional<Construct> anchorAt(QStringView source, Span rest, bool opensParagraph)
{
    static const QRegularExpression anchor(uR"(\[(?<text>\[[\w:.-]+(?:,[^\[\]]*)?\])\])"_s);
    auto found = constructMatching(anchor, source, rest);
    if (!found)
        return std::nullopt;
    const QStringView id = found->content.of(source).sliced(1).chopped(1);
    const QStringView after = Span{found->whole.end, rest.end}.of(source);
    if (!opensParagraph || !id.front().isUpper() || shapeOf(id) != IdShape::Lettered || !after.startsWith(u' ')
        || after.left(2 * id.size()).contains(id))
        found->content = {};
    return found;
}

std::optional<Construct> attributeAt(QStringView source, Span rest)
{
    static const QRegularExpression reference(uR"((?<text>\{\w[\w-]*(?::[^{}\n]*)?\}))"_s);
    static const QHash<QString, QString> builtIn{
        {u"{empty}"_s, {}},     {u"{blank}"_s, {}},     {u"{zwsp}"_s, {}},        {u"{nbsp}"_s, u" "_s},
        {u"{sp}"_s, u" "_s},    {u"{deg}"_s, u"°"_s},   {u"{plus}"_s, u"+"_s},    {u"{vbar}"_s, u"|"_s},
        {u"{lt}"_s, u"<"_s},    {u"{gt}"_s, u">"_s},    {u"{amp}"_s, u"&"_s},     {u"{asterisk}"_s, u"*"_s},
        {u"{caret}"_s, u"^"_s}, {u"{tilde}"_s, u"~"_s}, {u"{startsb}"_s, u"["_s}, {u"{endsb}"_s, u"]"_s}};
    auto found = constructMatching(reference, source, rest, true);
    const QString name = found ? found->whole.of(source).toString() : QString();
    if (found && (builtIn.contains(name) || name.startsWith(u"{set:")))
        return Construct{.whole = found->whole, .replacement = builtIn.value(name)};
    return found;
}

// A backslash takes the meaning from markup, and is itself before anything else.
std::optional<Construct> escapeAt(QStringView source, Span rest)
{
    const Span next{rest.begin + 1, rest.end};
    if (next.isEmpty() || source[next.begin] == u'\\')
        return std::nullopt;
    const QChar sign = source[next.begin];
    if (sign != u'|' && (sign.isSpace() || sign == u':' || !asciiDocConstructAt(source, next, false)))
        return std::nullopt;
    return Construct{.whole = {rest.begin, rest.begin + 2}, .replacement = QString(sign)};
}

} // namespace

std::optional<Construct> asciiDocConstructAt(QStringView source, Span rest, bool opensParagraph)
{
    static const QRegularExpression hardBreak(uR"( \+[ \t]*(?:\n[ \t]*|$))"_s);
    static const QRegularExpression termEnd(uR"(:{2,4}(?=\s|$))"_s);
    static const auto titledReference = inAnyScript(uR"(<<[^\s,<>][^,<>]*,\s*(?<text>[^<>]+)>>)"_s);
    static const auto reference = inAnyScript(uR"(<<(?<text>[\w#./:][^,<>]*)>>)"_s);
    const QChar before = rest.begin > 0 ? source[rest.begin - 1] : u' ';
    const bool followsWord = before.isLetterOrNumber() || before == u';' || before == u':' || before == u'}';
    const auto replaced = [&](const QRegularExpression& pattern, const QString& replacement) {
        const auto found = constructMatching(pattern, source, rest);
        return found ? std::optional(Construct{.whole = found->whole, .replacement = replacement}) : std::nullopt;
    };
    switch (const QChar sign = source[rest.begin]; sign.unicode()) {
    case u' ':
        return rest.of(source).startsWith(u" +") ? replaced(hardBreak, u"\n"_s) : std::nullopt;
    case u':':
        return replaced(termEnd, u":"_s);
    case u'\\':
        return escapeAt(source, rest);
    case u'&':
        return entityAt(source, rest);
    case u'{':
        return attributeAt(source, rest);
    case u'^':
    case u'~':
        return scriptAt(source, rest);
    case u'<':
        if (auto found = constructMatching(titledReference, source, rest))
            return found;
        return constructMatching(reference, source, rest, true);
    case u'[':
        if (auto found = anchorAt(source, rest, opensParagraph))
            return found;
        [[fallthrough]];
    case u'*':
    case u'_':
    case u'`':
    case u'#':
    case u'+':
        return formattedAt(source, rest, followsWord);
    default:
        constexpr qsizetype longestName = 10;
        const bool mayBeMacro = sign.isLower() && rest.of(source).left(longestName).contains(u':')
                                && (!before.isLetter() || rest.of(source).startsWith(u"footnote:"));
        return mayBeMacro ? macroAt(source, rest) : std::nullopt;
    }
}

} // namespace shallot
