#pragma once

#include "core/base/result.h"

namespace shallot {

enum class Charset : quint8 { Utf8, Utf16LE, Utf16BE, Cp949, Windows1252 };

struct Encoding {
    Charset charset = Charset::Utf8;
    bool hasBom = false;

    QString name() const;
    // Nothing if the charset lacks one of the characters.
    std::optional<QByteArray> encode(QStringView text) const;

    bool operator==(const Encoding&) const = default;
};

struct Decoded {
    QString text;
    Encoding encoding;
};

// An encoding is trusted only if it gives the same bytes back.
Result<Decoded> decode(const QByteArray& bytes);

} // namespace shallot
