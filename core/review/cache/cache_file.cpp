#include "core/review/cache/cache_file.h"

#include "core/base/literals.h"

#include <QDateTime>
#include <QDir>

#include <zlib.h>

namespace shallot {

namespace {

constexpr QStringView cacheSuffix = u".shallot-cache";

quint32 checksumOf(const QByteArray& key, const QByteArray& bytes)
{
    uLong sum = 0;
    for (const QByteArray* part : {&key, &bytes})
        sum = crc32_z(sum, reinterpret_cast<const Bytef*>(part->constData()), part->size());
    return static_cast<quint32>(sum);
}

} // namespace

CacheFile::CacheFile(const QString& folder, const QString& name)
    : m_folder(folder), m_old(QDir(folder).filePath(name + cacheSuffix.toString())), m_new(m_old.fileName())
{
    if (!m_old.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return;
    qint64 offset = 0;
    while (const auto head = readHead(offset)) {
        m_offsets.insert(QByteArray(head->key.data(), keySize), offset);
        offset += qint64{sizeof(Head)} + head->size;
    }
}

std::optional<CacheFile::Head> CacheFile::readHead(qint64 offset)
{
    Head head;
    const bool isWhole = m_old.seek(offset)
                         && m_old.read(reinterpret_cast<char*>(&head), sizeof head) == qint64{sizeof head}
                         && head.size <= m_old.size() - m_old.pos();
    return isWhole ? std::optional(head) : std::nullopt;
}

std::optional<QByteArray> CacheFile::find(const QByteArray& key)
{
    const qint64 offset = m_offsets.value(key, -1);
    QMutexLocker lock(&m_mutex);
    const auto head = offset < 0 ? std::nullopt : readHead(offset);
    if (!head)
        return std::nullopt;
    const QByteArray bytes = m_old.read(head->size);
    lock.unlock();
    if (checksumOf(key, bytes) != head->checksum)
        return std::nullopt;
    lock.relock();
    m_found.insert(key);
    return bytes;
}

void CacheFile::add(const QByteArray& key, const QByteArray& bytes)
{
    Q_ASSERT(key.size() == keySize);
    Head head{.size = static_cast<quint32>(bytes.size()), .checksum = checksumOf(key, bytes)};
    std::ranges::copy(key, head.key.begin());
    const QMutexLocker lock(&m_mutex);
    if (!m_new.isOpen()) {
        if (!QDir().mkpath(m_folder) || !m_new.open(QIODevice::WriteOnly))
            return;
        // It holds the text of the requirements.
        m_new.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    }
    m_new.write(reinterpret_cast<const char*>(&head), sizeof head);
    m_new.write(bytes);
}

void CacheFile::save()
{
    if (!m_new.isOpen()) {
        if (m_old.isOpen())
            m_old.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
        return;
    }
    for (const QByteArray& key : m_found.values()) {
        if (const auto bytes = find(key))
            add(key, *bytes);
    }
    // Windows replaces no open file.
    m_old.close();
    m_new.commit();
    removeOldFiles();
}

void CacheFile::removeOldFiles() const
{
    constexpr qsizetype mostFiles = 12;
    constexpr int mostDays = 30;
    // The second star takes in what a killed program has left half written.
    const QFileInfoList files =
        QDir(m_folder).entryInfoList({u'*' + cacheSuffix.toString() + u'*'}, QDir::Files, QDir::Time);
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (i >= mostFiles || files[i].lastModified().daysTo(QDateTime::currentDateTime()) > mostDays)
            QFile::remove(files[i].filePath());
    }
}

} // namespace shallot
