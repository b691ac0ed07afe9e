#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Read-only. Tables are found by the lines that are drawn around their rows.
class PdfFormat : public PackagedFormat {
public:
    QString name() const override { return u"pdf"_s; }
    QStringList suffixes() const override { return {u"pdf"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes) const override;
    const Outliner* outliner() const override;
};

} // namespace shallot
