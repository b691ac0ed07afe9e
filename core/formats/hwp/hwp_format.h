#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Hancom Office's binary format 5.0 for Hangul documents.
class HwpFormat : public PackagedFormat {
public:
    QString name() const override { return u"hwp"_s; }
    QStringList suffixes() const override { return {u"hwp"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    const Outliner* outliner() const override;
};

// It is one, whatever its name says.
bool looksLikeHwp(const QByteArray& bytes);

} // namespace shallot
