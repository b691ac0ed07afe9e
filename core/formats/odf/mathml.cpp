#include "core/formats/odf/mathml.h"

#include "core/formats/packaged/linear_math.h"

namespace shallot {

QString linearMathMl(XmlNode math)
{
    if (isNamed(math, {"mi", "mn", "mo", "mtext", "ms"}))
        return textOf(math).simplified();
    QStringList parts;
    for (const XmlNode node : math.children()) {
        if (node.type() == pugi::node_element && !isNamed(node, {"annotation", "annotation-xml", "mphantom"}))
            parts << linearMathMl(node);
    }
    const auto script = [&](qsizetype at, Baseline height) { return asScript(parts.value(at), height); };
    if (isNamed(math, "mfrac"))
        return asFraction(parts.value(0), parts.value(1));
    if (isNamed(math, {"msup", "mover"}))
        return asOneTerm(parts.value(0)) + script(1, Baseline::Raised);
    if (isNamed(math, {"msub", "munder", "msubsup", "munderover"}))
        return parts.value(0) + script(1, Baseline::Lowered) + script(2, Baseline::Raised);
    if (isNamed(math, "mroot"))
        return asRoot(parts.value(1), parts.value(0));
    if (isNamed(math, "msqrt"))
        return asRoot({}, parts.join(QString()));
    if (isNamed(math, {"mtable", "mtr"}))
        return parts.join(isNamed(math, "mtr") ? u", " : u"; ");
    return isNamed(math, "mfenced") ? u'(' + parts.join(u',') + u')' : parts.join(QString());
}

} // namespace shallot
