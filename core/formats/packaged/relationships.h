#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/xml.h"

namespace shallot {

// What a part of an Office file refers to, without the links that lead out of the file.
struct Relationship {
    QString id;
    QString type;   // its last step, such as "styles"
    QString target; // the entry's name
};

QString relationshipsPartOf(const QString& part);
// With no part, those of the file itself.
QList<Relationship> relationshipsOf(const Archive& archive, const QString& part = {});
// Empty if there is none.
QString targetOf(const QList<Relationship>& relationships, QStringView type);
// The targets of a part's hyperlinks, by their ids.
QHash<QString, QString> hyperlinksOf(const Archive& archive, const QString& part);
// The message that says why nothing in an Office file may change: it is signed, or marked as final. Null otherwise.
MessageId packageRefusalOf(const Archive& archive);
// Null if the file has no such part.
Result<XmlPtr> optionalPart(const Archive& archive, const QString& name);

} // namespace shallot
