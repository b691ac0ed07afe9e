#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QMap>

namespace shallot {

// Microsoft's compound file (MS-CFB) in memory: a small file system of named streams.
class CompoundFile {
public:
    static constexpr qsizetype mostEntries = 20000;
    static constexpr int deepestStorage = 16;

    // Refuses a file whose streams claim more bytes than it has, so reading them all takes no more memory than that.
    static Result<CompoundFile> open(const QByteArray& bytes);

    // Paths of the streams, such as "BodyText/Section0". They are compared without case.
    QStringList names() const;
    bool contains(const QString& name) const { return m_streams.contains(name.toLower()); }
    Result<QByteArray> read(const QString& name) const;

    // Replaces streams that are there. The others and the directory stay as they are, but all sectors are laid out
    // anew.
    Result<QByteArray> with(const QMap<QString, QByteArray>& streams) const;

private:
    struct Stream {
        QString name;
        qsizetype entry = 0; // its offset in the directory
    };

    QByteArray sectorAt(quint32 sector) const;
    bool readTables();
    Result<void> listStreams();

    QByteArray m_bytes;
    qsizetype m_sectorSize = 0;
    QByteArray m_table;     // the next sector of each
    QByteArray m_miniTable; // the same within the mini stream, which holds the short streams
    QByteArray m_miniStream;
    QByteArray m_directory;
    QMap<QString, Stream> m_streams;
};

bool looksLikeCompoundFile(const QByteArray& bytes);

} // namespace shallot
