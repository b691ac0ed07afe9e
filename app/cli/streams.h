#pragma once

#include <QByteArray>

#include <cstdio>
#include <optional>

// The standard streams, which carry UTF-8 and bare line feeds on every system. Windows' console is translated for.
namespace shallot::cli {

// Before anything is read or written.
void prepareStreams();

bool isTerminal(std::FILE* stream);
bool writeTo(std::FILE* stream, const QByteArray& bytes);

// All of standard input.
QByteArray readInput();
// Without its line end; nothing once the input has ended.
std::optional<QByteArray> readLine();

} // namespace shallot::cli
