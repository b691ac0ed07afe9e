#include "core/formats/packaged/numerals.h"

#include "core/base/literals.h"

#include <QHash>
#include <QStringList>

#include <array>

namespace shallot {

namespace {

QString romanOf(int number)
{
    static constexpr std::array values{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    static const QStringList signs = u"m cm d cd c xc l xl x ix v iv i"_s.split(u' ');
    QString text;
    for (qsizetype i = 0; const int value : values) {
        text += signs[i++].repeated(number / value);
        number %= value;
    }
    return text;
}

// 십일 for 11. `signs` has the ten digits, and then ten, hundred and thousand.
QString countedWith(int number, QStringView signs)
{
    QString text;
    for (int power = 0; number > 0; ++power, number /= 10) {
        const int digit = number % 10;
        if (digit > 0 && power > 0)
            text.prepend(signs[9 + power]);
        if (digit > int{power > 0})
            text.prepend(signs[digit]);
    }
    return text;
}

QString nativeKoreanOf(int number)
{
    static const QStringList ones = u",하나,둘,셋,넷,다섯,여섯,일곱,여덟,아홉"_s.split(u',');
    static const QStringList tens = u",열,스물,서른,마흔,쉰,예순,일흔,여든,아흔"_s.split(u',');
    return number < 100 ? tens[number / 10] + ones[number % 10] : QString();
}

QString ordinalOf(int number)
{
    static const QStringList endings = u"th st nd rd"_s.split(u' ');
    return QString::number(number) + endings.value(number / 10 % 10 == 1 ? 0 : number % 10, endings.first());
}

// Empty if the format has no numeral of its own for it.
QString writtenNumeralOf(int number, const QString& format)
{
    constexpr QStringView korean = u"영일이삼사오육칠팔구십백천";
    constexpr QStringView hanja = u"〇一二三四五六七八九十百千";
    static const QHash<QString, QStringView> rings{{u"ganada"_s, u"가나다라마바사아자차카타파하"},
                                                   {u"chosung"_s, u"ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"},
                                                   {u"circledGanada"_s, u"㉮㉯㉰㉱㉲㉳㉴㉵㉶㉷㉸㉹㉺㉻"},
                                                   {u"circledChosung"_s, u"㉠㉡㉢㉣㉤㉥㉦㉧㉨㉩㉪㉫㉬㉭"}};
    // The first sign, and how many follow it in Unicode.
    static const QHash<QString, std::pair<char16_t, int>> rows{
        {u"decimalEnclosedCircle"_s, {u'①', 20}},   {u"decimalEnclosedCircleChinese"_s, {u'①', 20}},
        {u"decimalEnclosedParen"_s, {u'⑴', 20}},    {u"decimalEnclosedFullstop"_s, {u'⒈', 20}},
        {u"circledLowerLetter"_s, {u'ⓐ', 26}},      {u"circledUpperLetter"_s, {u'Ⓐ', 26}},
        {u"ideographEnclosedCircle"_s, {u'㊀', 10}}};
    if (const QStringView ring = rings.value(format); !ring.isEmpty())
        return ring[(number - 1) % ring.size()];
    if (const auto [first, count] = rows.value(format); number <= count)
        return QChar(first + number - 1);
    if (format == u"lowerLetter" || format == u"upperLetter")
        return QString((number - 1) / 26 + 1, QChar((format.front() == u'l' ? u'a' : u'A') + (number - 1) % 26));
    if (format.endsWith(u"Roman"))
        return format.startsWith(u"upper") ? romanOf(number).toUpper() : romanOf(number);
    if (format == u"koreanLegal")
        return nativeKoreanOf(number);
    const QStringView signs = format == u"koreanCounting" || format == u"koreanDigital" ? korean : hanja;
    if (format.contains(u"Counting"))
        return countedWith(number, signs);
    if (format.contains(u"Digital")) {
        QString digits = QString::number(number);
        for (QChar& digit : digits)
            digit = signs[digit.digitValue()];
        return digits;
    }
    return format == u"ordinal" ? ordinalOf(number) : QString();
}

} // namespace

QString numeralOf(int number, const QString& format)
{
    constexpr int highestWritten = 3999;
    if (format == u"none")
        return {};
    if (format == u"hex")
        return QString::number(number, 16).toUpper();
    if (QString numeral = number > 0 && number <= highestWritten ? writtenNumeralOf(number, format) : QString();
        !numeral.isEmpty())
        return numeral;
    // A custom format is an example, such as "001, 002, 003, ...".
    const qsizetype width = format == u"decimalZero" ? 2 : format.indexOf(u"1,") + 1;
    return QString::number(number).rightJustified(width, u'0');
}

} // namespace shallot
