#include "core/text/encoding.h"

#include "core/base/enum_names.h"
#include "core/text/converter.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

#include <uchardet/uchardet.h>

#include <algorithm>
#include <memory>

namespace shallot {

namespace {

constexpr EnumNames<Charset, 5> charsetLabels{{"UTF-8", "UTF-16LE", "UTF-16BE", "CP949", "Windows-1252"}};

constexpr std::array byteOrderMarks{"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};

Converter converterFor(Charset charset)
{
    return charset == Charset::Cp949 ? Converter::korean() : Converter(charsetLabels.nameOf(charset).toLatin1());
}

QByteArray bomOf(Encoding encoding)
{
    return encoding.hasBom ? byteOrderMarks.at(static_cast<std::size_t>(encoding.charset)) : "";
}

QString decodeLeniently(const QByteArray& bytes, Encoding encoding)
{
    return converterFor(encoding.charset).decode(QByteArrayView(bytes).sliced(bomOf(encoding).size()));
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

QByteArray detectedCharsetOf(const QByteArray& bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.constData(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

// "°C" and "µs" in Windows-1252 are valid CP949 too, but only as rare syllables with an ASCII second byte.
bool bearsOutKorean(const QString& text, const QByteArray& bytes)
{
    const auto foreign = std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x80; });
    const auto ideographs = std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Han; });
    const auto highBytes = std::ranges::count_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
    return highBytes * 2 > foreign * 3 && ideographs * 3 <= foreign;
}

// Another script gives runs of accents. Mac Roman gives "userÕs", "cafŽ" and "40 ¡C", and "Ð" for a dash.
bool bearsOutWestern(const QString& text)
{
    static const QRegularExpression garbled(
        uR"([^\x00-\x7F]{4}|[\x00-\x08\x0E-\x1F\x7F-\x9F]|[a-z][À-ÖÙ-ÞŠŽŸ]|\d ?¡[CF\s]|\sÐ\s|(?m:^)¥\s+\pL|Ò[^\n]*Ó(?!\pL))"_s);
    return !text.contains(garbled);
}

// The detector is sure of multi-byte text. For a few accents or syllables among English it names one single-byte
// code page or another, so there the decoded text has to bear the choice out.
std::optional<Decoded> decodeLegacy(const QByteArray& bytes)
{
    static const QByteArrayList otherMultiByte{"SHIFT_JIS", "EUC-JP", "GB18030", "BIG5", "EUC-TW"};
    const QByteArray detected = detectedCharsetOf(bytes);
    auto korean = decodeExactly(bytes, {Charset::Cp949});
    if (otherMultiByte.contains(detected)) {
        // A line of Korean can pass for EUC-JP, but Japanese never comes out as nothing but syllables.
        const auto isPlain = [](QChar c) { return c.unicode() < 0x80 || isSyllable(c); };
        return detected == "EUC-JP" && korean && std::ranges::all_of(korean->text, isPlain) ? korean : std::nullopt;
    }
    if (korean && (detected == "UHC" || detected == "EUC-KR" || bearsOutKorean(korean->text, bytes)))
        return korean;
    auto western = decodeExactly(bytes, {Charset::Windows1252});
    return western && bearsOutWestern(western->text) ? western : std::nullopt;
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
    const auto bytes = converterFor(charset).encode(text);
    return bytes ? std::optional<QByteArray>(bomOf(*this) + *bytes) : std::nullopt;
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
    if (auto legacy = mayBeLegacy ? decodeLegacy(bytes) : std::nullopt)
        return *legacy;
    const int line = static_cast<int>(lenient.left(lenient.indexOf(QChar::ReplacementCharacter)).count(u'\n')) + 1;
    return failure(mayBeLegacy ? Message{"file.unknownEncoding"} : Message{"file.damaged", {unicode.name()}}, {}, line);
}

} // namespace shallot
