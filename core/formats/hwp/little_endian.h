#pragma once

#include <QByteArray>
#include <QString>
#include <QtEndian>

namespace shallot {

// 0 past the end, since older versions of a record leave out its last fields.
template<class Number>
Number numberAt(QByteArrayView bytes, qsizetype at)
{
    return at >= 0 && at + qsizetype{sizeof(Number)} <= bytes.size() ? qFromLittleEndian<Number>(bytes.data() + at)
                                                                     : Number{};
}

// Does nothing past the end.
template<class Number>
void setNumberAt(QByteArray& bytes, qsizetype at, qint64 value)
{
    if (at + qsizetype{sizeof(Number)} <= bytes.size())
        qToLittleEndian(static_cast<Number>(value), bytes.data() + at);
}

template<class Number>
void appendNumber(QByteArray& bytes, qint64 value)
{
    bytes.resize(bytes.size() + qsizetype{sizeof(Number)});
    setNumberAt<Number>(bytes, bytes.size() - qsizetype{sizeof(Number)}, value);
}

// As many of the UTF-16 units as are there.
inline QString unitsAt(QByteArrayView bytes, qsizetype at, qsizetype count)
{
    QString text(std::clamp<qsizetype>((bytes.size() - at) / 2, 0, count), Qt::Uninitialized);
    if (!text.isEmpty())
        qFromLittleEndian<quint16>(bytes.data() + at, text.size(), text.data());
    return text;
}

inline QByteArray bytesOfUnits(QStringView text)
{
    QByteArray bytes(text.size() * 2, Qt::Uninitialized);
    if (!text.isEmpty())
        qToLittleEndian<quint16>(text.utf16(), text.size(), bytes.data());
    return bytes;
}

} // namespace shallot
