#pragma once

#include "core/formats/packaged/content.h"
#include "core/formats/packaged/xml_text.h"

#include <QSet>

namespace shallot {

// One ReqIF file, with its references resolved.
class ReqIfModel {
public:
    struct Value {
        QString name;
        QString text;
        XmlNode node; // null for what the object itself says, such as its identifier
        const char* refusal = nullptr;
        qsizetype longest = 0; // 0 if there is no limit
    };

    explicit ReqIfModel(XmlPtr xml);

    const Xml& xml() const { return *m_xml; }
    // Each once, in the order of the specifications, and then those that none of them holds.
    QList<XmlNode> objects(ContentBuilder& warnings) const;
    QString typeOf(XmlNode object) const;
    QList<Value> valuesOf(XmlNode object) const;
    // Of a string or an XHTML value.
    XmlText textOf(XmlNode value) const;
    // The identifiers of the objects that it is linked up to.
    QStringList parentsOf(XmlNode object) const { return m_parents.value(attributeOf(object, "IDENTIFIER")); }

private:
    void index(XmlNode node);
    XmlNode referredTo(XmlNode holder) const;
    Value valueOf(XmlNode node) const;

    XmlPtr m_xml;
    XmlNode m_content;
    QHash<QString, XmlNode> m_byIdentifier;
    QHash<QString, QStringList> m_parents; // identifiers
    QSet<QString> m_locked;
};

} // namespace shallot
