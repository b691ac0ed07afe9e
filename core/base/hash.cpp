#include "core/base/hash.h"

#include <QCryptographicHash>

namespace shallot {

QString shortHash(std::initializer_list<QStringView> parts, int digits)
{
    QByteArray bytes;
    for (const QStringView part : parts)
        bytes.append(part.toUtf8()).append('\0');
    return QString::fromLatin1(
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first((digits + 1) / 2).toHex().first(digits));
}

QString sha256(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace shallot
