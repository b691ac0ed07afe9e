#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace shallot {

// A ZIP file in memory.
class Archive {
public:
    static constexpr qint64 mostEntries = 20000;
    static constexpr qint64 mostUnpackedMiB = 512;

    // Refuses an archive that is past the limits before anything is unpacked.
    static Result<Archive> open(const QByteArray& bytes);

    const QStringList& names() const { return m_names; }
    // Names are compared without case, as Office does.
    bool contains(const QString& name) const { return m_names.contains(name, Qt::CaseInsensitive); }
    Result<QByteArray> read(const QString& name) const;

    // The other entries are copied as they are packed, in their order. New ones come last.
    Result<QByteArray> with(const QMap<QString, QByteArray>& entries) const;

private:
    qsizetype indexOf(const QString& name) const;

    QByteArray m_bytes;
    QStringList m_names;
};

bool looksLikeArchive(const QByteArray& bytes);

} // namespace shallot
