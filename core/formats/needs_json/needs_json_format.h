#pragma once

#include "core/formats/format.h"

namespace shallot {

// A sphinx-needs export of any version. It is a build's output, so it is reviewed but never edited.
class NeedsJsonFormat : public Format {
public:
    QString name() const override { return u"needs-json"_s; }
    QStringList suffixes() const override { return {u"json"_s}; }
    void read(Document& document, const Settings& settings) const override;
    // With no version named, the current one.
    static void readVersion(Document& document, const Settings& settings, const QString& wanted);

    // By its first bytes, so that a folder's other JSON files are not parsed.
    static bool looksLikeExport(const QString& path);
};

} // namespace shallot
