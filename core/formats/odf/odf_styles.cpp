#include "core/formats/odf/odf_styles.h"

namespace shallot {

namespace {

// "super 58%", or how far it is raised: "-33% 58%".
Baseline baselineAt(const QString& position)
{
    if (const double raised = position.section(u'%', 0, 0).toDouble(); raised != 0)
        return raised > 0 ? Baseline::Raised : Baseline::Lowered;
    return baselineNamed(position);
}

void applyTextProperty(TextRun& run, std::string_view name, const QString& value)
{
    constexpr int lightestBold = 600;
    if (name == "font-weight")
        run.look.isBold = value == u"bold" || value.toInt() >= lightestBold;
    else if (name == "font-style")
        run.look.isItalic = value != u"normal";
    else if (name == "text-line-through-style")
        run.look.isStruck = value != u"none";
    else if (name == "display")
        run.look.isHidden = value == u"none";
    else if (name == "text-position")
        run.look.baseline = baselineAt(value);
    else if (name == "text-underline-style")
        run.ink.isUnderlined = value != u"none";
    else if (name == "color")
        run.ink.colour = colourOf(value);
    else if (name == "font-size" && value.endsWith(u"pt"))
        run.ink.points = static_cast<float>(pointsOfLength(value));
}

} // namespace

OdfStyles::OdfStyles(const QList<XmlNode>& roots)
{
    for (const XmlNode root : roots) {
        for (const XmlNode group : {childOf(root, "styles"), childOf(root, "automatic-styles")}) {
            for (const XmlNode style : group.children()) {
                if (isNamed(style, "style"))
                    m_styles.insert({attributeOf(style, "family").toUtf8(), attributeOf(style, "name")}, style);
                else if (isNamed(style, "list-style"))
                    m_listStyles.insert(attributeOf(style, "name"), style);
                else if (isNamed(style, "outline-style"))
                    m_outline = style;
            }
        }
    }
}

QList<XmlNode> OdfStyles::lineageOf(const char* family, const QString& style) const
{
    constexpr qsizetype longest = 16;
    QList<XmlNode> lineage;
    for (XmlNode node = m_styles.value({family, style}); !node.empty() && lineage.size() < longest;
         node = m_styles.value({family, attributeOf(node, "parent-style-name")}))
        lineage << node;
    return lineage;
}

std::optional<QString> OdfStyles::property(const char* family, const QString& style, std::string_view group,
                                           std::string_view name) const
{
    for (const XmlNode node : lineageOf(family, style)) {
        if (const XmlNode holder = group.empty() ? node : childOf(node, group); !rawAttributeOf(holder, name).empty())
            return attributeOf(holder, name);
    }
    return std::nullopt;
}

TextRun OdfStyles::runIn(const char* family, const QString& style, TextRun around) const
{
    for (QList<XmlNode> lineage = lineageOf(family, style); !lineage.isEmpty();) {
        for (const pugi::xml_attribute attribute : childOf(lineage.takeLast(), "text-properties").attributes()) {
            const std::string_view name = attribute.name();
            applyTextProperty(around, name.substr(name.find(':') + 1), QString::fromUtf8(attribute.value()));
        }
    }
    return around;
}

Appearance OdfStyles::appearanceOf(const QString& paragraphStyle) const
{
    const auto value = [&](std::string_view name) {
        return property("paragraph", paragraphStyle, "paragraph-properties", name).value_or(QString());
    };
    return {alignmentNamed(value("text-align")), pointsOfLength(value("margin-left"))};
}

int pointsOfLength(const QString& length)
{
    constexpr double longest = 100'000;
    static const QHash<QString, double> pointsPer{
        {u"cm"_s, 72 / 2.54}, {u"mm"_s, 7.2 / 2.54}, {u"in"_s, 72}, {u"pt"_s, 1}, {u"pc"_s, 12}};
    const double points = length.left(length.size() - 2).toDouble() * pointsPer.value(length.right(2));
    return points > 0 && points < longest ? qRound(points) : 0;
}

} // namespace shallot
