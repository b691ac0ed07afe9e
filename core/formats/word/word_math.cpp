#include "core/formats/word/word_math.h"

#include "core/formats/packaged/linear_math.h"

namespace shallot {

namespace {

QString mathIn(XmlNode parent);

QString mathPartOf(XmlNode node, std::string_view name)
{
    return mathIn(childOf(node, name)).trimmed();
}

QString mathPartsOf(XmlNode node, std::string_view name, const QString& between)
{
    QStringList parts;
    for (const XmlNode part : childrenOf(node, name))
        parts << (name == "mr" ? mathPartsOf(part, "e", u", "_s) : mathIn(part).trimmed());
    return parts.join(between);
}

// An element keeps its signs among its properties, and leaves out the usual ones.
QString mathSignOf(XmlNode node, std::string_view name, const QString& usual)
{
    const XmlNode sign = childOf(childOf(node, std::string(localNameOf(node)) + "Pr"), name);
    return sign.empty() ? usual : attributeOf(sign, "val");
}

QString mathScriptsOf(XmlNode node)
{
    return asScript(mathPartOf(node, "sub"), Baseline::Lowered) + asScript(mathPartOf(node, "sup"), Baseline::Raised);
}

QString mathOf(XmlNode node)
{
    const std::string_view name = localNameOf(node);
    if (name == "t")
        return textOf(node);
    if (name.ends_with("Pr") || isNamed(node, {"del", "moveFrom"}) || isSwitchedOn(childOf(node, {"rPr", "strike"})))
        return {};
    if (name == "f")
        return asFraction(mathPartOf(node, "num"), mathPartOf(node, "den"));
    if (isNamed(node, {"sSup", "sSub", "sSubSup"}))
        return (childOf(node, {"e", "f"}).empty() ? mathPartOf(node, "e") : asOneTerm(mathPartOf(node, "e")))
               + mathScriptsOf(node);
    if (name == "sPre")
        return mathScriptsOf(node) + mathPartOf(node, "e");
    if (name == "rad")
        return asRoot(mathPartOf(node, "deg"), mathPartOf(node, "e"));
    if (name == "d")
        return mathSignOf(node, "begChr", u"("_s) + mathPartsOf(node, "e", mathSignOf(node, "sepChr", u"|"_s))
               + mathSignOf(node, "endChr", u")"_s);
    if (name == "nary")
        return mathSignOf(node, "chr", u"∫"_s) + mathScriptsOf(node) + u' ' + mathPartOf(node, "e");
    if (name == "func") {
        const QString argument = mathPartOf(node, "e");
        return mathPartOf(node, "fName") + (argument.startsWith(u'(') ? argument : u' ' + argument);
    }
    if (isNamed(node, {"limLow", "limUpp"}))
        return mathPartOf(node, "e")
               + asScript(mathPartOf(node, "lim"), name == "limLow" ? Baseline::Lowered : Baseline::Raised);
    if (isNamed(node, {"acc", "bar"}))
        return asOneTerm(mathPartOf(node, "e")) + mathSignOf(node, "chr", name == "acc" ? u"\u0302"_s : u"\u0305"_s);
    if (name == "m")
        return u'[' + mathPartsOf(node, "mr", u"; "_s) + u']';
    if (isNamed(node, {"eqArr", "oMathPara"}))
        return mathPartsOf(node, name == "eqArr" ? "e" : "oMath", u"; "_s).remove(u'&');
    return mathIn(node);
}

QString mathIn(XmlNode parent)
{
    QString text;
    for (const XmlNode node : parent.children()) {
        const QString piece = mathOf(node);
        // One and a half is no "11/2".
        const bool followsFactor = !text.isEmpty() && text.back().isLetterOrNumber() && !piece.isEmpty();
        text += followsFactor && (isNamed(node, "f") || isNamed(node.previous_sibling(), "f"))
                        && piece.front().isLetterOrNumber()
                    ? u' ' + piece
                    : piece;
    }
    return text;
}

} // namespace

QString linearOfficeMath(XmlNode math)
{
    return mathOf(math).simplified();
}

} // namespace shallot
