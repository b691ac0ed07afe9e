#include "core/formats/common/construct.h"

#include "core/base/literals.h"

#include <QHash>
#include <QRegularExpression>

namespace shallot {

std::optional<Construct> constructMatching(const QRegularExpression& pattern, QStringView source, Span rest,
                                           bool isLiteral)
{
    const QString text = QString::fromRawData(source.data() + rest.begin, rest.length());
    const auto match =
        pattern.match(text, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
    if (!match.hasMatch())
        return std::nullopt;
    const Span content{rest.begin + match.capturedStart(u"text"), rest.begin + match.capturedEnd(u"text")};
    return Construct{{rest.begin, rest.begin + match.capturedEnd()}, content, isLiteral};
}

std::optional<Construct> entityAt(QStringView source, Span rest)
{
    static const QRegularExpression entity(uR"(&(?<text>#?\w{2,7});)"_s);
    static const QHash<QString, QChar> named{
        {u"amp"_s, u'&'},   {u"lt"_s, u'<'},    {u"gt"_s, u'>'},    {u"quot"_s, u'"'},  {u"nbsp"_s, u' '},
        {u"le"_s, u'≤'},    {u"ge"_s, u'≥'},    {u"deg"_s, u'°'},   {u"micro"_s, u'µ'}, {u"plusmn"_s, u'±'},
        {u"times"_s, u'×'}, {u"mdash"_s, u'—'}, {u"minus"_s, u'−'}, {u"sup2"_s, u'²'},  {u"sup3"_s, u'³'}};
    const auto found = constructMatching(entity, source, rest);
    if (!found)
        return std::nullopt;
    const QString name = found->content.of(source).toString();
    const QChar c = name.startsWith(u'#') ? QChar(name.sliced(1).toUShort()) : named.value(name);
    return c.isPrint() ? std::optional(Construct{.whole = found->whole, .replacement = QString(c)}) : std::nullopt;
}

std::optional<Construct> jsxAt(QStringView source, Span rest)
{
    static const QString attributes = uR"re((?:\s(?:[^<>{}"]|"[^"]*"|\{(?:[^{}]|\{[^{}]*\})*\})*?)?)re"_s;
    static const QRegularExpression hidden(uR"((?s)\{\s*/\*.*?\*/\s*\}|<[A-Z][\w.]*)"_s + attributes + uR"(\s*/>)"_s);
    static const QRegularExpression element(uR"((?s)<([A-Z][\w.]*))"_s + attributes + uR"(>(?<text>.*?)</\1>)"_s);
    static const QRegularExpression loneTag(uR"((?s)</?[A-Z][\w.]*)"_s + attributes + u'>');
    static const QRegularExpression expression(uR"((?<text>\{(?:[^{}]|\{[^{}]*\})*\}))"_s);
    for (const QRegularExpression* pattern : {&hidden, &element, &loneTag, &expression}) {
        if (auto found = constructMatching(*pattern, source, rest, pattern == &expression))
            return found;
    }
    return std::nullopt;
}

} // namespace shallot
