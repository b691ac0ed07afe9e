#pragma once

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
// Null if the file has no such part.
Result<XmlPtr> optionalPart(const Archive& archive, const QString& name);

} // namespace shallot
