#pragma once

#include "core/formats/packaged/packaged_format.h"

namespace shallot {

// Changes are written as tracked changes, and deferrals as comments.
class WordFormat : public PackagedFormat {
public:
    QString name() const override { return u"docx"_s; }
    QStringList suffixes() const override { return {u"docx"_s, u"docm"_s}; }
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const override;
    const Outliner* outliner() const override;
};

} // namespace shallot
