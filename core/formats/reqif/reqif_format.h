#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// The exchange format of requirements tools. Its objects are read as one table, with a column for each attribute's
// name.
class ReqIfFormat : public PackagedFormat {
public:
    QString name() const override { return u"reqif"_s; }
    QStringList suffixes() const override { return {u"reqif"_s, u"reqifz"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;

protected:
    MessageId splitRefusal() const override { return "write.splitObject"; }
};

} // namespace shallot
