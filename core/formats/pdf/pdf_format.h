#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Read-only. Paragraphs and tables are put together from where the words stand and from the lines that are drawn.
class PdfFormat : public PackagedFormat {
public:
    QString name() const override { return u"pdf"_s; }
    QStringList suffixes() const override { return {u"pdf"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    const Outliner* outliner() const override;
};

} // namespace shallot
