#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// A changed cell gets a string of its own, so that no cell which shared its text changes with it.
class ExcelFormat : public PackagedFormat {
public:
    QString name() const override { return u"xlsx"_s; }
    QStringList suffixes() const override { return {u"xlsx"_s, u"xlsm"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
};

} // namespace shallot
