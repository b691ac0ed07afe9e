#include "app/cli/streams.h"

#include <QFile>

#include <iostream>

#ifdef Q_OS_WIN
#include <array>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace shallot::cli {

namespace {

#ifdef Q_OS_WIN
HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

// In UTF-16, so that the console's code page neither matters nor has to be changed.
bool writeToConsole(std::FILE* stream, const QByteArray& bytes)
{
    const std::wstring text = QString::fromUtf8(bytes).toStdWString();
    DWORD written = 0;
    return WriteConsoleW(handleOf(stream), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
}

std::optional<QByteArray> readConsoleLine()
{
    constexpr QChar controlZ(0x1A);
    QString line;
    while (!line.endsWith(u'\n')) {
        std::array<wchar_t, 1024> typed{};
        DWORD count = 0;
        if (!ReadConsoleW(handleOf(stdin), typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr)
            || count == 0)
            return std::nullopt;
        line += QString::fromWCharArray(typed.data(), count);
    }
    return line.startsWith(controlZ) ? std::nullopt : std::optional(line.remove(u'\r').chopped(1).toUtf8());
}
#endif

} // namespace

void prepareStreams()
{
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#endif
}

bool isTerminal(std::FILE* stream)
{
#ifdef Q_OS_WIN
    // Not _isatty(), which NUL passes too.
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

bool writeTo(std::FILE* stream, const QByteArray& bytes)
{
#ifdef Q_OS_WIN
    if (isTerminal(stream))
        return writeToConsole(stream, bytes);
#endif
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<std::size_t>(bytes.size())
           && std::fflush(stream) == 0;
}

QByteArray readInput()
{
#ifdef Q_OS_WIN
    if (isTerminal(stdin)) {
        QByteArray typed;
        while (const auto line = readConsoleLine())
            typed += *line + '\n';
        return typed;
    }
#endif
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray();
}

std::optional<QByteArray> readLine()
{
#ifdef Q_OS_WIN
    if (isTerminal(stdin))
        return readConsoleLine();
#endif
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    if (line.ends_with('\r'))
        line.pop_back();
    return QByteArray::fromStdString(line);
}

} // namespace shallot::cli
