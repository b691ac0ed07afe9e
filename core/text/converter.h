#pragma once

#include <QString>

#include <optional>

namespace shallot {

// Converts between text and an encoding that is known by its name. Qt's converters need ICU for any but Unicode's, so
// on Windows iconv does that part.
class Converter {
public:
    explicit Converter(QByteArray name);
    // Korean Windows' code page. ICU's "CP949" is a different one.
    static Converter korean();

    // Bytes that mean nothing become U+FFFD, and a byte order mark stays. Empty if the encoding is unknown.
    QString decode(QByteArrayView bytes) const;
    // Nothing if the encoding is unknown or lacks one of the characters.
    std::optional<QByteArray> encode(QStringView text) const;

private:
    bool isUnicode() const { return m_name.startsWith("UTF-"); }

    QByteArray m_name;
};

} // namespace shallot
