#include "core/base/windows_files.h"

#ifdef Q_OS_WIN

#include "core/base/literals.h"

#include <QDir>
#include <QScopeGuard>

#include <qt_windows.h>

namespace shallot::windows {

namespace {

// The form in which a path may be longer than 260 characters.
constexpr QStringView longDrive = uR"(\\?\)";
constexpr QStringView longShare = uR"(\\?\UNC\)";

QString longFormOf(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return native.startsWith(uR"(\\)") ? longShare.toString() + native.sliced(2) : longDrive.toString() + native;
}

QString plainFormOf(const QString& path)
{
    return QDir::cleanPath(path.startsWith(longShare) ? u"//"_s + path.sliced(longShare.size())
                                                      : path.sliced(longDrive.size()));
}

} // namespace

std::optional<QString> finalPathOf(const QString& path)
{
    // Asking for no access works on a file that another program holds, and the flag admits folders.
    const HANDLE file =
        CreateFileW(longFormOf(path).toStdWString().c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return std::nullopt;
    const auto close = qScopeGuard([file] { CloseHandle(file); });
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, VOLUME_NAME_DOS), L'\0');
    const DWORD length = GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), VOLUME_NAME_DOS);
    if (length == 0 || length >= name.size())
        return std::nullopt;
    return plainFormOf(QString::fromWCharArray(name.data(), length));
}

} // namespace shallot::windows

#endif
