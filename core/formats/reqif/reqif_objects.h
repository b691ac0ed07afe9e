#pragma once

#include "core/formats/reqif/reqif_model.h"
#include "core/language/lexicon.h"

namespace shallot {

struct ReqIfObject {
    std::shared_ptr<const ReqIfModel> model;
    XmlNode node;
    QList<ReqIfModel::Value> values;

    QString id(const Lexicon& lexicon) const;
    // By its type, or by an attribute that names its kind.
    bool isNoRequirement(const Lexicon& lexicon) const;
};

enum class RelationWay : quint8 { Up, Down, Other };

// From its source to its target: "satisfies" goes up, and "is satisfied by" down.
RelationWay wayOfRelation(const QString& type, const Lexicon& lexicon);

// The live objects of all the files, with their defaults, ids that tell modules apart, and their links as values.
QList<ReqIfObject> objectsIn(const QList<XmlPtr>& files, ContentBuilder& warnings, const Lexicon& lexicon);

} // namespace shallot
