#pragma once

#include "core/formats/packaged/runs.h"
#include "core/formats/packaged/xml.h"

#include <QHash>
#include <QSet>

namespace shallot {

inline constexpr int twipsPerPoint = 20;

// What a paragraph has from itself, its style and that style's ancestors.
class WordStyles {
public:
    explicit WordStyles(XmlNode styles);

    // The paragraph property at that path; null if it is set nowhere.
    XmlNode property(XmlNode paragraph, std::initializer_list<std::string_view> path) const;
    // 0 for body text.
    int headingLevel(XmlNode paragraph) const;
    bool isContentsEntry(XmlNode paragraph) const;
    // A property of the run or of its own style; null if neither sets it.
    XmlNode ownProperty(XmlNode run, std::string_view name) const;
    // With what the paragraph's style adds. A link is no matter of style.
    RunLook lookOf(XmlNode run, XmlNode paragraph) const;
    RunInk inkOf(XmlNode run, XmlNode paragraph) const;
    Appearance appearanceOf(XmlNode paragraph) const;

private:
    QList<XmlNode> lineageOf(XmlNode reference) const;

    QHash<QString, XmlNode> m_styles;
};

// Works out the numbers that Word shows, counting in the order in which it is asked.
class WordNumbering {
public:
    struct Label {
        QString text;
        int depth = 0; // 0 if the paragraph is in no list
    };

    WordNumbering(XmlNode numbering, const WordStyles& styles);
    Label next(XmlNode paragraph);
    const WordStyles& styles() const { return m_styles; }

private:
    static constexpr int levels = 9;
    using Counters = std::array<std::optional<int>, levels>;

    XmlNode levelOf(XmlNode list, int level) const;
    int levelIn(XmlNode list, XmlNode paragraph) const;

    const WordStyles& m_styles;
    QHash<QString, XmlNode> m_lists;
    QHash<QString, XmlNode> m_definitions;
    QHash<QString, Counters> m_counters; // lists of one definition count on together
    QSet<QString> m_begun;
};

} // namespace shallot
