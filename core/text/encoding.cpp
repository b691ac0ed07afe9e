#include "core/text/encoding.h"

#include "core/base/enum_names.h"
#include "core/text/hangul.h"

#include <QStringConverter>

#include <algorithm>

namespace shallot {

namespace {

constexpr EnumNames<Charset, 5> charsetLabels{{"UTF-8", "UTF-16LE", "UTF-16BE", "CP949", "Windows-1252"}};

// ICU's "CP949" is a different code page.
constexpr std::array converterNames{"UTF-8", "UTF-16LE", "UTF-16BE", "windows-949", "windows-1252"};
constexpr std::array byteOrderMarks{"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};

const char* converterFor(Charset charset)
{
    return converterNames.at(static_cast<std::size_t>(charset));
}

QByteArray bomOf(Encoding encoding)
{
    return encoding.hasBom ? byteOrderMarks.at(static_cast<std::size_t>(encoding.charset)) : "";
}

QString decodeLeniently(const QByteArray& bytes, Encoding encoding)
{
    QStringDecoder decoder(converterFor(encoding.charset),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decoder.isValid() ? QString(decoder(QByteArrayView(bytes).sliced(bomOf(encoding).size()))) : QString();
}

std::optional<Decoded> decodeExactly(const QByteArray& bytes, Encoding encoding)
{
    const QString text = decodeLeniently(bytes, encoding);
    if (text.contains(u'\0') || !text.isValidUtf16() || encoding.encode(text) != bytes)
        return std::nullopt;
    return Decoded{text, encoding};
}

Encoding unicodeEncodingOf(const QByteArray& bytes)
{
    for (const Charset charset : {Charset::Utf8, Charset::Utf16LE, Charset::Utf16BE}) {
        if (bytes.startsWith(bomOf({charset, true})))
            return {charset, true};
    }
    // With no mark, UTF-16 shows by the zero half of each space and Latin letter.
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype i = 0; i < sample; ++i)
        zeros.at(i % 2) += bytes[i] == '\0' ? 1 : 0;
    const auto [few, many] = std::minmax(zeros[0], zeros[1]);
    if (many * 12 > sample && few * 4 < many)
        return {zeros[1] > zeros[0] ? Charset::Utf16LE : Charset::Utf16BE};
    return {};
}

bool isHighByte(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

// "°C" and "µs" in Windows-1252 are valid CP949 too, but only as rare syllables with an ASCII second byte.
bool readsAsKorean(const QString& text, const QByteArray& bytes)
{
    const auto foreign = std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x80; });
    const auto ideographs = std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Han; });
    return std::ranges::count_if(bytes, isHighByte) * 2 > foreign * 3 && ideographs * 3 <= foreign;
}

// Western text has its accents among plain letters; long runs of them are some other encoding.
bool readsAsWestern(const QString& text)
{
    int run = 0;
    for (const QChar c : text) {
        run = c.unicode() >= 0x80 ? run + 1 : 0;
        if (run > 3 || (c.category() == QChar::Other_Control && !c.isSpace()))
            return false;
    }
    return true;
}

bool isDamagedUtf8(const QString& lenient)
{
    const qsizetype broken = lenient.count(QChar::ReplacementCharacter);
    return std::ranges::count_if(lenient, [](QChar c) { return c.unicode() >= 0x80; }) > 2 * broken;
}

} // namespace

QString Encoding::name() const
{
    return charsetLabels.nameOf(charset) + (hasBom && charset == Charset::Utf8 ? u" BOM"_s : QString());
}

std::optional<QByteArray> Encoding::encode(QStringView text) const
{
    QStringEncoder encoder(converterFor(charset), QStringEncoder::Flag::Stateless);
    if (!encoder.isValid())
        return std::nullopt;
    const QByteArray bytes = bomOf(*this) + QByteArray(encoder(text));
    // ICU drops some invisible characters without an error.
    const bool isLegacy = charset == Charset::Cp949 || charset == Charset::Windows1252;
    if (encoder.hasError() || (isLegacy && decodeLeniently(bytes, *this) != text))
        return std::nullopt;
    return bytes;
}

Result<Decoded> decode(const QByteArray& bytes)
{
    const Encoding unicode = unicodeEncodingOf(bytes);
    if (auto decoded = decodeExactly(bytes, unicode))
        return *decoded;
    const QString lenient = decodeLeniently(bytes, unicode);
    if (lenient.contains(u'\0'))
        return failure(Message{"file.binary"});
    const bool mayBeLegacy = unicode == Encoding{} && !isDamagedUtf8(lenient);
    if (mayBeLegacy) {
        if (auto korean = decodeExactly(bytes, {Charset::Cp949}); korean && readsAsKorean(korean->text, bytes))
            return *korean;
        if (auto western = decodeExactly(bytes, {Charset::Windows1252}); western && readsAsWestern(western->text))
            return *western;
    }
    const int line = static_cast<int>(lenient.left(lenient.indexOf(QChar::ReplacementCharacter)).count(u'\n')) + 1;
    return failure(mayBeLegacy ? Message{"file.unknownEncoding"} : Message{"file.damaged", {unicode.name()}}, {}, line);
}

} // namespace shallot
