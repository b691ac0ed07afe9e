#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// The exchange format of requirements tools. Its objects are read as one table, with a column for each attribute's
// name.
class ReqIfFormat : public PackagedFormat {
public:
    QString name() const override { return u"reqif"_s; }
    QStringList suffixes() const override { return {u"reqif"_s, u"reqifz"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    QString placeInWords(const Document& document, qsizetype offset, Language /*language*/) const override
    {
        return document.placeAt(offset).name;
    }
};

} // namespace shallot
