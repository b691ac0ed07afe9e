#pragma once

#include <QFile>
#include <QHash>
#include <QMutex>
#include <QSaveFile>
#include <QSet>

#include <optional>

namespace shallot {

// Bytes by their keys, in one file. A file that is missing, damaged or cannot be written only makes for fewer entries,
// so nothing here fails. Any thread may find and add.
class CacheFile {
public:
    static constexpr qsizetype keySize = 32;

    CacheFile(const QString& folder, const QString& name);

    bool isEmpty() const { return m_offsets.isEmpty(); }
    std::optional<QByteArray> find(const QByteArray& key);
    void add(const QByteArray& key, const QByteArray& bytes);
    // Leaves the file with the entries that were found or added, and the folder with the files that were used last.
    void save();

private:
    struct Head {
        std::array<char, keySize> key{};
        quint32 size = 0;
        quint32 checksum = 0;
    };

    std::optional<Head> readHead(qint64 offset);
    void removeOldFiles() const;

    QString m_folder;
    QMutex m_mutex;
    QFile m_old;
    QSaveFile m_new;
    QHash<QByteArray, qint64> m_offsets;
    QSet<QByteArray> m_found;
};

} // namespace shallot
