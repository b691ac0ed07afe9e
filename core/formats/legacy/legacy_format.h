#pragma once

#include "core/formats/packaged/packaged_format.h"
#include "core/project/project.h"

namespace shallot {

// An old binary format of Office. Its file is read as LibreOffice converts it, and is never written.
class LegacyFormat : public PackagedFormat {
public:
    Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const final;
    const Outliner* outliner() const final { return successor().outliner(); }

    virtual const PackagedFormat& successor() const = 0;
    // "docx" or "xlsx".
    QString newSuffix() const { return successor().name(); }
};

class DocFormat : public LegacyFormat {
public:
    QString name() const override { return u"doc"_s; }
    QStringList suffixes() const override { return {u"doc"_s}; }
    const PackagedFormat& successor() const override;
};

class XlsFormat : public LegacyFormat {
public:
    QString name() const override { return u"xls"_s; }
    QStringList suffixes() const override { return {u"xls"_s, u"xlsb"_s}; }
    const PackagedFormat& successor() const override;
};

// Those that are read from a converted copy.
QList<DocumentPtr> convertedDocumentsOf(const Project& project);

// Writes the converted file beside the old one, which stays, and returns its path. It replaces no file.
Result<QString> saveInNewFormat(const QString& path);

} // namespace shallot
