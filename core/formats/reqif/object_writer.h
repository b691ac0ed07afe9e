#pragma once

#include "core/formats/packaged/block_changes.h"
#include "core/formats/reqif/reqif_model.h"
#include "core/language/lexicon.h"

namespace shallot {

// Where the file keeps one of the content's paragraphs.
struct StoredValue {
    std::shared_ptr<const ReqIfModel> model;
    XmlNode node; // null for one that cannot be written
    XmlNode object;
    QString name;
    QString text;
};

// A copy of an object gets identifiers of its own, a place beside each of its model's, and its model's links upwards.
QHash<const Xml*, ByteEdits> objectChanges(const QList<StoredValue>& stored, const BlockChanges& changes,
                                           const Lexicon& lexicon);

} // namespace shallot
