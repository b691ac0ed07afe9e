#include "core/base/legacy_names.h"

#include "core/text/converter.h"
#include "core/text/encoding.h"

#include <QFile>

#include <filesystem>
#include <fstream>

namespace shallot {

namespace {

namespace fs = std::filesystem;

constexpr bool namesAreBytes = std::is_same_v<fs::path::value_type, char>;
constexpr Encoding koreanWindows{Charset::Cp949};

QByteArray bytesOfName(const fs::path& path)
{
    return QByteArray::fromStdString(path.filename().string());
}

void collectLegacyNames(const fs::path& folder, const QString& shownFolder, bool isBelowOne, LegacyNames& found)
{
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const QByteArray bytes = bytesOfName(entry->path());
        const bool isUtf8 = bytes.isValidUtf8();
        std::error_code unknown;
        // Nothing could tell where such a link leads, so none is followed.
        if ((isUtf8 && !isBelowOne) || bytes.startsWith('.') || entry->is_symlink(unknown))
            continue;
        const QString path =
            shownFolder + u'/' + (isUtf8 ? QString::fromUtf8(bytes) : Converter::korean().decode(bytes));
        if (entry->is_directory(unknown))
            collectLegacyNames(entry->path(), path, true, found);
        else
            (!QFile::exists(path) && hasLegacyName(path) ? found.files : found.undecodable) << path;
    }
}

// Empty if no spelling of its parts leads to a file.
fs::path legacyPathOf(const QString& path)
{
    if (!namesAreBytes || std::ranges::all_of(path, [](QChar c) { return c.unicode() < 0x80; }))
        return {};
    std::error_code unknown;
    fs::path found = path.startsWith(u'/') ? "/" : ".";
    for (const QString& name : path.split(u'/', Qt::SkipEmptyParts)) {
        const fs::path plain = found / name.toStdString();
        const auto legacy = fs::exists(plain, unknown) ? std::nullopt : koreanWindows.encode(name);
        found = legacy ? found / legacy->toStdString() : plain;
    }
    return fs::is_regular_file(fs::symlink_status(found, unknown)) ? found : fs::path();
}

} // namespace

LegacyNames legacyNamesIn(const QString& folder)
{
    LegacyNames found;
    if (namesAreBytes)
        collectLegacyNames(folder.toStdString(), folder, false, found);
    found.files.sort();
    return found;
}

bool hasLegacyName(const QString& path)
{
    return !legacyPathOf(path).empty();
}

Result<QByteArray> readLegacyFile(const QString& path, qint64 largestMiB)
{
    const fs::path native = legacyPathOf(path);
    std::error_code error;
    const auto size = static_cast<qint64>(fs::file_size(native, error));
    if (size > largestMiB << 20)
        return failure(Message{"file.tooLarge", {QString::number(largestMiB)}}, path);
    QByteArray bytes(error ? 0 : size, Qt::Uninitialized);
    if (error || !std::ifstream(native, std::ios::binary).read(bytes.data(), size))
        return failure(Message{"file.unreadable", {qt_error_string()}}, path);
    return bytes;
}

} // namespace shallot
