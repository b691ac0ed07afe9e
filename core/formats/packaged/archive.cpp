#include "core/formats/packaged/archive.h"

#include <cstdlib>
#include <cstring>
#include <memory>
#include <zip.h>

namespace shallot {

namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource zipSourceOf(const QByteArray& bytes)
{
    return {zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free};
}

// When libzip 1.7 rewrites an archive that starts with much unchanged data, it frees that data, whoever owns it.
ZipSource writableSourceOf(const QByteArray& bytes)
{
    void* copy = std::malloc(bytes.size()); // NOLINT(cppcoreguidelines-no-malloc): libzip calls free()
    return {copy
                ? zip_source_buffer_create(std::memcpy(copy, bytes.constData(), bytes.size()), bytes.size(), 1, nullptr)
                : nullptr,
            zip_source_free};
}

Zip zipIn(const ZipSource& source)
{
    Zip zip(source ? zip_open_from_source(source.get(), 0, nullptr) : nullptr, zip_discard);
    if (zip)
        zip_source_keep(source.get());
    return zip;
}

bool putEntry(zip_t* zip, qsizetype index, const QString& name, const QByteArray& content)
{
    ZipSource source = zipSourceOf(content);
    zip_stat_t old{};
    const bool isNew = index < 0;
    if (isNew)
        index = zip_file_add(zip, name.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
    if (index < 0
        || (!isNew && (zip_stat_index(zip, index, 0, &old) != 0 || zip_file_replace(zip, index, source.get(), 0) != 0)))
        return false;
    std::ignore = source.release(); // the archive owns it now
    // Not the clock's time, or an undo would not give the same bytes again. Given the old time, libzip takes the
    // clock's.
    constexpr time_t early1980 = 315'705'600;
    constexpr time_t smallestStep = 2;
    constexpr zip_uint32_t usualLevel = 6;
    const bool isStored = !isNew && old.comp_method == ZIP_CM_STORE;
    return zip_file_set_mtime(zip, index, std::max(old.mtime, early1980) + smallestStep, 0) == 0
           && (isNew
               || zip_set_file_compression(zip, index, isStored ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                           isStored ? 0 : usualLevel)
                      == 0);
}

} // namespace

bool looksLikeArchive(const QByteArray& bytes)
{
    return bytes.startsWith("PK");
}

Result<Archive> Archive::open(const QByteArray& bytes)
{
    // The container of the old Office formats, in which an encrypted new one is wrapped too.
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return failure(Message{"file.encryptedOrOld"});
    const Zip zip = zipIn(zipSourceOf(bytes));
    if (!zip || bytes.isEmpty())
        return failure(Message{"file.noArchive"});
    const auto tooLarge =
        failure(Message{"file.archiveTooLarge", {QString::number(mostEntries), QString::number(mostUnpackedMiB)}});
    const zip_int64_t count = zip_get_num_entries(zip.get(), 0);
    if (count > mostEntries)
        return tooLarge;
    Archive archive;
    archive.m_bytes = bytes;
    zip_uint64_t room = mostUnpackedMiB << 20;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(zip.get(), index, 0, &entry) != 0)
            return failure(Message{"file.noArchive"});
        if (entry.encryption_method != ZIP_EM_NONE)
            return failure(Message{"file.encrypted"});
        if (entry.size > room)
            return tooLarge;
        room -= entry.size;
        archive.m_names << QString::fromUtf8(entry.name).replace(u'\\', u'/');
    }
    return archive;
}

qsizetype Archive::indexOf(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_names, [&](const QString& stored) { return stored.compare(name, Qt::CaseInsensitive) == 0; });
    return found == m_names.end() ? -1 : found - m_names.begin();
}

Result<QByteArray> Archive::read(const QString& name) const
{
    const Zip zip = zipIn(zipSourceOf(m_bytes));
    const qsizetype index = indexOf(name);
    zip_stat_t entry{};
    if (!zip || index < 0 || zip_stat_index(zip.get(), index, 0, &entry) != 0)
        return failure(Message{"file.partMissing", {name}});
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip.get(), index, 0), zip_fclose);
    // One byte more is asked for: an entry may be longer than it says, and the checksum is compared only at its end.
    QByteArray content(static_cast<qsizetype>(entry.size) + 1, Qt::Uninitialized);
    const zip_int64_t size = file ? zip_fread(file.get(), content.data(), content.size()) : -1;
    if (size != content.size() - 1 || zip_fread(file.get(), content.data() + size, 1) != 0)
        return failure(Message{"file.partDamaged", {name}});
    content.chop(1);
    return content;
}

Result<QByteArray> Archive::with(const QMap<QString, QByteArray>& entries) const
{
    const auto cannot = failure(Message{"decide.wouldNotReadBack"});
    const ZipSource source = writableSourceOf(m_bytes);
    Zip zip = zipIn(source);
    for (auto entry = entries.cbegin(); entry != entries.cend(); ++entry) {
        if (!zip || !putEntry(zip.get(), indexOf(entry.key()), entry.key(), entry.value()))
            return cannot;
    }
    if (!zip || zip_close(zip.get()) != 0)
        return cannot;
    std::ignore = zip.release(); // closing has freed it
    zip_stat_t written{};
    if (zip_source_stat(source.get(), &written) != 0 || zip_source_open(source.get()) != 0)
        return cannot;
    QByteArray bytes(static_cast<qsizetype>(written.size), Qt::Uninitialized);
    const bool isWhole = zip_source_read(source.get(), bytes.data(), bytes.size()) == bytes.size();
    zip_source_close(source.get());
    return isWhole ? Result<QByteArray>(bytes) : cannot;
}

} // namespace shallot
