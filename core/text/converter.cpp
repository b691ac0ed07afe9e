#include "core/text/converter.h"

#include <QScopeGuard>
#include <QStringConverter>

#ifdef Q_OS_WIN
#include <array>
#include <cerrno>
#include <iconv.h>
#endif

namespace shallot {

namespace {

#ifdef Q_OS_WIN
constexpr const char* koreanCodePage = "CP949";
constexpr const char* qtStorage = "UTF-16LE";

// Each byte that cannot be converted is replaced by the substitute. Without one, the result is nothing.
std::optional<QByteArray> throughIconv(QByteArrayView input, const char* from, const char* to,
                                       QByteArrayView substitute = {})
{
    const iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<qintptr>(converter) == -1)
        return std::nullopt;
    const auto close = qScopeGuard([converter] { iconv_close(converter); });
    QByteArray output;
    auto* next = const_cast<char*>(input.data());
    for (auto left = static_cast<std::size_t>(input.size()); left > 0;) {
        std::array<char, 4096> chunk;
        char* end = chunk.data();
        std::size_t room = chunk.size();
        const bool isStuck = iconv(converter, &next, &left, &end, &room) == SIZE_MAX && errno != E2BIG;
        output.append(chunk.data(), end - chunk.data());
        if (!isStuck)
            continue;
        if (substitute.isEmpty())
            return std::nullopt;
        output.append(substitute);
        ++next;
        --left;
    }
    return output;
}
#else
constexpr const char* koreanCodePage = "windows-949";
#endif

} // namespace

Converter::Converter(QByteArray name) : m_name(std::move(name))
{
#ifdef Q_OS_WIN
    // Windows takes this name for its superset, which other programs would not read.
    if (m_name == "euc-kr")
        m_name = "CP20949";
#endif
}

Converter Converter::korean()
{
    return Converter(koreanCodePage);
}

QString Converter::decode(QByteArrayView bytes) const
{
#ifdef Q_OS_WIN
    if (!isUnicode()) {
        const QByteArray units = throughIconv(bytes, m_name.constData(), qtStorage, "\xFD\xFF").value_or(QByteArray());
        return QString(reinterpret_cast<const QChar*>(units.constData()), units.size() / 2);
    }
#endif
    QStringDecoder decoder(m_name.constData(),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decoder.isValid() ? QString(decoder(bytes)) : QString();
}

std::optional<QByteArray> Converter::encode(QStringView text) const
{
    // ICU drops some invisible characters without an error, so the bytes are read again.
    const auto checked = [&](const std::optional<QByteArray>& bytes) {
        return bytes && (isUnicode() || decode(*bytes) == text) ? bytes : std::nullopt;
    };
#ifdef Q_OS_WIN
    if (!isUnicode()) {
        const QByteArrayView units(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        return checked(throughIconv(units, qtStorage, m_name.constData()));
    }
#endif
    QStringEncoder encoder(m_name.constData(), QStringEncoder::Flag::Stateless);
    if (!encoder.isValid())
        return std::nullopt;
    const QByteArray bytes = encoder(text);
    return encoder.hasError() ? std::nullopt : checked(bytes);
}

} // namespace shallot
