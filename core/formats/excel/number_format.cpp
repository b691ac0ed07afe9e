#include "core/formats/excel/number_format.h"

#include "core/base/literals.h"
#include "core/formats/excel/format_code.h"

#include <QLocale>

#include <cmath>

namespace shallot {

namespace {

using FormatPieces = QList<FormatSection::Piece>;

bool isDigitPlace(const FormatSection::Piece& piece)
{
    return piece.startsWithOneOf(u"0#?");
}

QString generalNumber(double value)
{
    constexpr int digitsKept = 15;
    const QString text = QString::number(value, 'g', digitsKept);
    const bool isSmall = text.contains(u"e-") && std::abs(value) >= 1e-9;
    return isSmall ? QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest) : text.toUpper();
}

// Excel rounds the decimal number, and a half away from zero.
QString roundedTo(double value, qsizetype decimals)
{
    const bool hasRoom = value * std::pow(10.0, static_cast<double>(decimals)) < 1e13;
    return QString::number(hasRoom ? value * (1 + 1e-15) : value, 'f', static_cast<int>(decimals));
}

// The digits fill their places from the right, and the first place takes all that are left.
QString withWholeDigits(const FormatPieces& pieces, QString digits)
{
    const auto first = std::ranges::find_if(pieces, isDigitPlace);
    const bool isGrouped = std::any_of(first, pieces.end(), [](const auto& piece) { return piece.is(u","); });
    QString text;
    int written = 0;
    const auto write = [&](QChar digit) {
        text.prepend(isGrouped && written > 0 && written % 3 == 0 ? QString(digit) + u',' : QString(digit));
        ++written;
    };
    for (auto piece = pieces.end(); piece != pieces.begin();) {
        if (!isDigitPlace(*--piece)) {
            text.prepend(piece->is(u",") ? QString() : piece->text);
            continue;
        }
        if (digits.isEmpty() && piece->is(u"0"))
            write(u'0');
        for (bool goesOn = true; goesOn && !digits.isEmpty(); goesOn = piece == first) {
            write(digits.back());
            digits.chop(1);
        }
    }
    return text + digits;
}

QString withDecimals(const FormatPieces& pieces, QString digits)
{
    while (digits.endsWith(u'0'))
        digits.chop(1);
    QString text;
    for (qsizetype next = 0; const FormatSection::Piece& piece : pieces) {
        if (!isDigitPlace(piece))
            text += piece.is(u",") ? QString() : piece.text;
        else if (next < digits.size())
            text += digits[next++];
        else if (piece.is(u"0"))
            text += u'0';
    }
    return text;
}

QString fixedNumber(double value, FormatSection section)
{
    // A comma after the last whole digit, or after the decimals, divides by a thousand.
    FormatPieces& pieces = section.pieces;
    for (qsizetype i = pieces.size() - 1; i > 0; --i) {
        if (pieces[i].is(u",") && (i + 1 == pieces.size() || !isDigitPlace(pieces[i + 1]))
            && pieces[i - 1].startsWithOneOf(u"0#?,")) {
            value /= 1000;
            pieces.removeAt(i);
        }
    }
    const qsizetype point = section.indexOf(u".");
    const FormatPieces decimals = point < 0 ? FormatPieces() : pieces.mid(point);
    const QString digits = roundedTo(value, std::ranges::count_if(decimals, isDigitPlace));
    const QString whole = digits.section(u'.', 0, 0);
    return withWholeDigits(pieces.mid(0, point), whole == u"0" ? QString() : whole)
           + withDecimals(decimals, digits.section(u'.', 1));
}

QString scientificNumber(double value, const FormatSection& section, qsizetype sign)
{
    const FormatSection mantissa{section.pieces.mid(0, sign)};
    const auto places = std::ranges::count_if(mantissa.pieces, isDigitPlace);
    const auto whole =
        std::max<qsizetype>(1, std::ranges::count_if(mantissa.pieces.mid(0, mantissa.indexOf(u".")), isDigitPlace));
    const int decimals = static_cast<int>(std::max<qsizetype>(places - whole, 0));
    const int power = QString::number(value, 'e', whole > 1 ? 15 : decimals).section(u'e', 1).toInt();
    const int exponent = static_cast<int>(power - (power % whole + whole) % whole);
    const QString plus = section.pieces[sign].is(u"e+") ? u"+"_s : QString();
    return fixedNumber(value / std::pow(10.0, exponent), mantissa) + u'E' + (exponent < 0 ? u"-"_s : plus)
           + withWholeDigits(section.pieces.mid(sign + 1), QString::number(std::abs(exponent)));
}

QString fractionalNumber(double value, const FormatSection& section, qsizetype slash)
{
    qsizetype begin = slash;
    while (begin > 0 && isDigitPlace(section.pieces[begin - 1]))
        --begin;
    QString below;
    qsizetype end = slash + 1;
    for (; end < section.pieces.size() && (isDigitPlace(section.pieces[end]) || section.pieces[end].text.toInt() > 0);
         ++end)
        below += section.pieces[end].text;
    const FormatPieces before = section.pieces.mid(0, begin);
    double whole = std::ranges::any_of(before, isDigitPlace) ? std::floor(value) : 0;
    const double rest = value - whole;
    const auto errorWith = [rest](int parts) { return std::abs(std::round(rest * parts) / parts - rest); };
    int parts = std::max(1, below.toInt());
    const int most = below.toInt() > 0 ? 0 : QString(std::min<qsizetype>(below.size(), 3), u'9').toInt();
    for (int tried = 2; tried <= most; ++tried)
        parts = errorWith(tried) < errorWith(parts) - 1e-12 ? tried : parts;
    double above = std::round(rest * parts);
    if (above == parts && std::ranges::any_of(before, isDigitPlace))
        std::tie(whole, above) = std::pair(whole + 1, 0.0);
    return (withWholeDigits(before, whole > 0 || above == 0 ? roundedTo(whole, 0) : QString())
            + (above > 0 ? roundedTo(above, 0) + u'/' + QString::number(parts) : QString())
            + withWholeDigits(section.pieces.mid(end), {}));
}

QString unsignedNumber(double value, const FormatSection& section)
{
    const auto isWhole = [](const FormatSection::Piece& piece) { return piece.is(u"general") || piece.is(u"@"); };
    if (std::ranges::any_of(section.pieces, isWhole) || std::ranges::none_of(section.pieces, isDigitPlace)) {
        QString text;
        for (const FormatSection::Piece& piece : section.pieces)
            text += isWhole(piece) ? generalNumber(value) : piece.text;
        return text;
    }
    if (section.indexOf(u"%") >= 0)
        value *= 100;
    if (const qsizetype sign = std::max(section.indexOf(u"e+"), section.indexOf(u"e-")); sign > 0)
        return scientificNumber(value, section, sign);
    const qsizetype slash = section.indexOf(u"/");
    const bool isFraction = slash > 0 && slash + 1 < section.pieces.size() && isDigitPlace(section.pieces[slash - 1]);
    return isFraction ? fractionalNumber(value, section, slash) : fixedNumber(value, section);
}

bool meetsCondition(double value, const QString& condition)
{
    const qsizetype signs = condition.size() > 1 && QStringView(u"=>").contains(condition[1]) ? 2 : 1;
    const double limit = condition.mid(signs).toDouble();
    if (value == limit)
        return condition.left(signs).contains(u'=');
    return condition.left(signs).contains(value < limit ? u'<' : u'>');
}

// Without conditions they are for positive numbers, negative ones and zero.
qsizetype sectionFor(double value, const QList<FormatSection>& sections)
{
    const qsizetype last = std::min<qsizetype>(sections.size(), 3) - 1;
    for (qsizetype i = 0; i < last; ++i) {
        const QString usual = i == 1 ? u"<0"_s : (last == 1 ? u">=0"_s : u">0"_s);
        if (meetsCondition(value, sections[i].condition.isEmpty() ? usual : sections[i].condition))
            return i;
    }
    return last;
}

} // namespace

QString builtInNumberFormat(int id)
{
    static const QStringList first =
        u"General|0|0.00|#,##0|#,##0.00|||||0%|0.00%|0.00E+00|# ?/?|# ?\?/??|yyyy-mm-dd|"
        u"d-mmm-yy|d-mmm|mmm-yy|h:mm AM/PM|h:mm:ss AM/PM|h:mm|h:mm:ss|yyyy-mm-dd h:mm"_s.split(u'|');
    static const QStringList from37 =
        u"#,##0;(#,##0)|#,##0;(#,##0)|#,##0.00;(#,##0.00)|#,##0.00;(#,##0.00)|#,##0|#,##0|"
        u"#,##0.00|#,##0.00|mm:ss|[h]:mm:ss|mm:ss.0|##0.0E+0|@"_s.split(u'|');
    // These ids are the dates and times of East Asian locales.
    if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58))
        return id == 32 || id == 33 ? first[id - 12] : first[14];
    return id < first.size() ? first.value(id) : from37.value(id - 37);
}

QString formattedNumber(double value, const QString& code, bool countsFrom1904)
{
    if (code.isEmpty() || code == u"General" || !std::isfinite(value))
        return generalNumber(value);
    QList<FormatSection> sections = sectionsOfFormat(code);
    if (sections.size() > 1 && sections.last().indexOf(u"@") >= 0)
        sections.removeLast();
    const qsizetype index = sectionFor(value, sections);
    const FormatSection& section = sections[index];
    if (section.showsTime()) {
        const QString time = formattedTime(value, section, countsFrom1904);
        return time.isEmpty() ? generalNumber(value) : time.simplified();
    }
    // The section for negative numbers brings its own sign.
    const bool hasOwnSign = index == 1 && sections.first().condition.isEmpty();
    const QString text = unsignedNumber(std::abs(value), section).simplified();
    const bool isZero = std::ranges::none_of(text, [](QChar c) { return c.digitValue() > 0; });
    return value < 0 && !hasOwnSign && !isZero ? u'-' + text : text;
}

std::pair<QString, QString> textAffixesOf(const QString& code)
{
    std::pair<QString, QString> affixes;
    const FormatSection section = code.contains(u'@') ? sectionsOfFormat(code).last() : FormatSection();
    const qsizetype text = section.indexOf(u"@");
    for (qsizetype i = 0; text >= 0 && i < section.pieces.size(); ++i)
        (i < text ? affixes.first : affixes.second) += i == text ? QString() : section.pieces[i].text;
    return affixes;
}

} // namespace shallot
