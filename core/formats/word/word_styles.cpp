#include "core/formats/word/word_styles.h"

#include "core/formats/packaged/numerals.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString valueOf(XmlNode node, std::string_view child)
{
    return attributeOf(childOf(node, child), "val");
}

XmlNode childAtLevel(XmlNode parent, std::string_view name, int level)
{
    return parent.find_child(
        [&](XmlNode child) { return isNamed(child, name) && attributeOf(child, "ilvl").toInt() == level; });
}

QString formatOf(XmlNode level)
{
    const XmlNode format = descendantsOf(level, "numFmt").value(0);
    return attributeOf(format, attributeOf(format, "val") == u"custom" ? "format" : "val");
}

XmlNode runPropertyAmong(const QList<XmlNode>& owners, std::string_view name)
{
    for (const XmlNode owner : owners) {
        if (const XmlNode found = childOf(owner, {"rPr", name}); !found.empty())
            return found;
    }
    return {};
}

} // namespace

WordStyles::WordStyles(XmlNode styles)
{
    for (const XmlNode style : childrenOf(styles, "style"))
        m_styles.insert(attributeOf(style, "styleId"), style);
}

QList<XmlNode> WordStyles::lineageOf(XmlNode reference) const
{
    constexpr qsizetype mostAncestors = 16; // styles may be based on each other in a ring
    QList<XmlNode> lineage;
    while (!reference.empty() && lineage.size() < mostAncestors) {
        lineage << m_styles.value(attributeOf(reference, "val"));
        reference = childOf(lineage.last(), "basedOn");
    }
    return lineage;
}

XmlNode WordStyles::property(XmlNode paragraph, std::initializer_list<std::string_view> path) const
{
    for (const XmlNode owner : QList{paragraph} + lineageOf(childOf(paragraph, {"pPr", "pStyle"}))) {
        if (const XmlNode found = childOf(childOf(owner, "pPr"), path); !found.empty())
            return found;
    }
    return {};
}

int WordStyles::headingLevel(XmlNode paragraph) const
{
    constexpr int bodyText = 9;
    static const QRegularExpression heading(uR"((?i)^title$|(?:heading|제목) ?(\d)$)"_s);
    if (const XmlNode outline = property(paragraph, {"outlineLvl"}); !outline.empty())
        return (std::clamp(attributeOf(outline, "val").toInt(), 0, bodyText) + 1) % (bodyText + 1);
    const XmlNode reference = childOf(paragraph, {"pPr", "pStyle"});
    const QString name = valueOf(lineageOf(reference).value(0), "name");
    const auto match = heading.match(name.isEmpty() ? attributeOf(reference, "val") : name);
    return match.hasMatch() ? std::max(match.captured(1).toInt(), 1) : 0;
}

bool WordStyles::isContentsEntry(XmlNode paragraph) const
{
    const QString name = valueOf(lineageOf(childOf(paragraph, {"pPr", "pStyle"})).value(0), "name").toLower();
    return name.startsWith(u"toc ") || name == u"table of figures";
}

XmlNode WordStyles::ownProperty(XmlNode run, std::string_view name) const
{
    return runPropertyAmong(QList{run} + lineageOf(childOf(run, {"rPr", "rStyle"})), name);
}

RunLook WordStyles::lookOf(XmlNode run, XmlNode paragraph) const
{
    const XmlNode direct = childOf(run, "rPr");
    const QList<XmlNode> ofRun = lineageOf(childOf(direct, "rStyle"));
    const QList<XmlNode> ofParagraph = lineageOf(childOf(paragraph, {"pPr", "pStyle"}));
    // A switch that both styles set is off again, unless the run itself says which.
    const auto isToggled = [&](std::string_view name) {
        const XmlNode stated = childOf(direct, name);
        return stated.empty()
                   ? isSwitchedOn(runPropertyAmong(ofRun, name)) != isSwitchedOn(runPropertyAmong(ofParagraph, name))
                   : isSwitchedOn(stated);
    };
    const QList<XmlNode> all = QList{run} + ofRun + ofParagraph;
    return {.baseline = baselineNamed(attributeOf(runPropertyAmong(all, "vertAlign"), "val")),
            .isBold = isToggled("b"),
            .isItalic = isToggled("i"),
            .isStruck = isToggled("strike") || isSwitchedOn(runPropertyAmong(all, "dstrike")),
            .isHidden = isToggled("vanish")};
}

RunInk WordStyles::inkOf(XmlNode run, XmlNode paragraph) const
{
    const QList<XmlNode> owners =
        QList{run} + lineageOf(childOf(run, {"rPr", "rStyle"})) + lineageOf(childOf(paragraph, {"pPr", "pStyle"}));
    const auto value = [&](std::string_view name) { return attributeOf(runPropertyAmong(owners, name), "val"); };
    const QString line = value("u");
    return {colourOf(value("color")), value("sz").toFloat() / 2, !line.isEmpty() && line != u"none"};
}

Appearance WordStyles::appearanceOf(XmlNode paragraph) const
{
    const XmlNode indent = property(paragraph, {"ind"});
    return {alignmentNamed(attributeOf(property(paragraph, {"jc"}), "val")),
            std::max(attributeOf(indent, "left").toInt(), attributeOf(indent, "start").toInt()) / twipsPerPoint};
}

WordNumbering::WordNumbering(XmlNode numbering, const WordStyles& styles) : m_styles(styles)
{
    QHash<QString, XmlNode> byStyle;
    for (const XmlNode list : childrenOf(numbering, "num"))
        m_lists.insert(attributeOf(list, "numId"), list);
    for (const XmlNode definition : childrenOf(numbering, "abstractNum")) {
        m_definitions.insert(attributeOf(definition, "abstractNumId"), definition);
        byStyle.insert(valueOf(definition, "styleLink"), definition);
    }
    for (XmlNode& definition : m_definitions) {
        if (const QString style = valueOf(definition, "numStyleLink"); !style.isEmpty())
            definition = byStyle.value(style);
    }
}

XmlNode WordNumbering::levelOf(XmlNode list, int level) const
{
    const XmlNode overriding = childOf(childAtLevel(list, "lvlOverride", level), "lvl");
    return overriding.empty() ? childAtLevel(m_definitions.value(valueOf(list, "abstractNumId")), "lvl", level)
                              : overriding;
}

// A level may name the style that it numbers, which then need not name the level.
int WordNumbering::levelIn(XmlNode list, XmlNode paragraph) const
{
    const XmlNode stated = m_styles.property(paragraph, {"numPr", "ilvl"});
    const QString style = attributeOf(childOf(paragraph, {"pPr", "pStyle"}), "val");
    for (int level = 0; stated.empty() && !list.empty() && !style.isEmpty() && level < levels; ++level) {
        if (valueOf(levelOf(list, level), "pStyle") == style)
            return level;
    }
    return std::clamp(attributeOf(stated, "val").toInt(), 0, levels - 1);
}

WordNumbering::Label WordNumbering::next(XmlNode paragraph)
{
    constexpr int highestStart = 1'000'000;
    constexpr qsizetype longestLabel = 64;
    const QString id = attributeOf(m_styles.property(paragraph, {"numPr", "numId"}), "val");
    const XmlNode list = m_lists.value(id);
    const int level = levelIn(list, paragraph);
    const XmlNode definition = levelOf(list, level);
    if (definition.empty())
        return {};
    const auto startOf = [&](int at) {
        const QString overridden = valueOf(childAtLevel(list, "lvlOverride", at), "startOverride");
        return std::clamp((overridden.isEmpty() ? valueOf(levelOf(list, at), "start") : overridden).toInt(), 0,
                          highestStart);
    };
    Counters& counters = m_counters[valueOf(list, "abstractNumId")];
    const QString use = id + u' ' + QString::number(level);
    if (!m_begun.contains(use) && !childOf(childAtLevel(list, "lvlOverride", level), "startOverride").empty())
        counters.at(level).reset();
    m_begun.insert(use);
    counters.at(level) = counters.at(level).value_or(startOf(level) - 1) + 1;
    for (int deeper = level + 1; deeper < levels; ++deeper) {
        // It names the deepest level, from 1, that starts this one again; 0 is none.
        const QString restart = counters.at(deeper) ? valueOf(levelOf(list, deeper), "lvlRestart") : QString();
        if (restart.isEmpty() || level < restart.toInt())
            counters.at(deeper).reset();
    }

    if (formatOf(definition) == u"bullet")
        return {u"•"_s, level + 1};
    QString text = valueOf(definition, "lvlText").left(longestLabel);
    for (int at = 0; at <= level; ++at) {
        counters.at(at) = counters.at(at).value_or(startOf(at));
        const QString format = formatOf(levelOf(list, at));
        const bool isLegal = isSwitchedOn(childOf(definition, "isLgl")) && format != u"decimalZero";
        text.replace(u'%' + QString::number(at + 1),
                     numeralOf(counters.at(at).value_or(0), isLegal ? QString() : format));
    }
    return {text.simplified(), level + 1};
}

} // namespace shallot
