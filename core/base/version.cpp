#include "core/base/version.h"

#include "core/base/message.h"

namespace shallot {

QString version()
{
    return QStringLiteral(SHALLOT_VERSION);
}

QString builtKoreanDictionary()
{
    return QString::fromUtf8(SHALLOT_KOREAN_DICTIONARY);
}

QString buildDescription(Language language)
{
    constexpr bool hasKSyntax = SHALLOT_HAS_KSYNTAX == 1; // NOLINT(misc-redundant-expression): set by the build
    const QStringList versions{version(), QString::fromLatin1(qVersion())};
    return Message{hasKSyntax ? MessageId("build.withKSyntax") : "build.withoutKSyntax", versions}.in(language);
}

} // namespace shallot
