#pragma once

#include "core/base/message_id.h"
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
        MessageId refusal;
        qsizetype longest = 0; // 0 if there is no limit
        TextRuns runs;
        bool holdsIds = false;
    };
    // Between the objects that have these identifiers, which may be in other files.
    struct Relation {
        QString source;
        QString target;
        XmlNode node;
    };
    struct Module {
        QList<Value> values; // its name among them
        QStringList objects; // their identifiers
    };

    explicit ReqIfModel(XmlPtr xml);

    const Xml& xml() const { return *m_xml; }
    // Each once, in the order of the specifications, and then those that none of them holds.
    QList<XmlNode> objects(ContentBuilder& warnings) const;
    QString typeOf(XmlNode object) const;
    // Its places in the specifications.
    QList<XmlNode> entriesOf(XmlNode object) const { return m_entries.value(attributeOf(object, "IDENTIFIER")); }
    // At its first place: 0 at the top of a specification, and if it has none.
    int depthOf(XmlNode object) const;
    QList<Value> valuesOf(XmlNode object) const;
    // What its type gives the attributes for which it has no value.
    QList<Value> defaultsOf(XmlNode object) const;
    // Of a string or an XHTML value.
    XmlText textOf(XmlNode value) const;
    QList<Relation> relations() const;
    QList<Module> modules() const;

private:
    // What a place in a specification lets its reader change.
    struct Permission {
        bool isLocked = false;
        QStringList attributes; // if there are any, just these definitions
    };

    void index(XmlNode node);
    void notePermissions(XmlNode parent, const Permission& inherited);
    bool isEditable(XmlNode object, XmlNode definition) const;
    XmlNode referredTo(XmlNode holder) const;
    Value valueOf(XmlNode node, XmlNode definition) const;

    XmlPtr m_xml;
    XmlNode m_content;
    QHash<QString, XmlNode> m_byIdentifier;
    QHash<QString, QList<XmlNode>> m_entries;        // by object
    QHash<QString, QList<Permission>> m_permissions; // by object, one for each place that restricts it
};

} // namespace shallot
