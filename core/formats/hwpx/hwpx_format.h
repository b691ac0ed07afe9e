#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Hancom Office's open format for Hangul documents.
class HwpxFormat : public PackagedFormat {
public:
    QString name() const override { return u"hwpx"_s; }
    QStringList suffixes() const override { return {u"hwpx"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    const Outliner* outliner() const override;
};

} // namespace shallot
