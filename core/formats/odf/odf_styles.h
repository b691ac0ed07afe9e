#pragma once

#include "core/formats/packaged/runs.h"
#include "core/formats/packaged/xml.h"

namespace shallot {

// The styles of an OpenDocument file, with what each inherits.
class OdfStyles {
public:
    // The roots of the parts that may hold styles. A later one's win.
    explicit OdfStyles(const QList<XmlNode>& roots);

    // Such as "background-color" in "table-cell-properties". With no `group`, an attribute of the style itself. Nothing
    // if neither it nor a parent has one.
    std::optional<QString> property(const char* family, const QString& style, std::string_view group,
                                    std::string_view name) const;
    TextRun runIn(const char* family, const QString& style, TextRun around) const;
    Appearance appearanceOf(const QString& paragraphStyle) const;
    XmlNode listStyle(const QString& name) const { return m_listStyles.value(name); }
    XmlNode outlineStyle() const { return m_outline; }

private:
    // The style and its parents, nearest first.
    QList<XmlNode> lineageOf(const char* family, const QString& style) const;

    QHash<std::pair<QByteArray, QString>, XmlNode> m_styles;
    QHash<QString, XmlNode> m_listStyles;
    XmlNode m_outline;
};

// From a length such as "2.5cm"; 0 if it is none.
int pointsOfLength(const QString& length);

} // namespace shallot
