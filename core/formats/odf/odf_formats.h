#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// OpenDocument, as LibreOffice writes it, packed or as flat XML.
class OdtFormat : public PackagedFormat {
public:
    QString name() const override { return u"odt"_s; }
    QStringList suffixes() const override { return {u"odt"_s, u"fodt"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    const Outliner* outliner() const override;
};

class OdsFormat : public PackagedFormat {
public:
    QString name() const override { return u"ods"_s; }
    QStringList suffixes() const override { return {u"ods"_s, u"fods"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
};

} // namespace shallot
