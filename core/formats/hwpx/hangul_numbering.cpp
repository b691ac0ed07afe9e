#include "core/formats/hwpx/hangul_numbering.h"

#include "core/formats/packaged/numerals.h"

namespace shallot {

QString hangulNumeralOf(int number, const QString& format)
{
    static const QHash<QString, QString> inWord{{u"CIRCLED_DIGIT"_s, u"decimalEnclosedCircle"_s},
                                                {u"ROMAN_CAPITAL"_s, u"upperRoman"_s},
                                                {u"ROMAN_SMALL"_s, u"lowerRoman"_s},
                                                {u"LATIN_CAPITAL"_s, u"upperLetter"_s},
                                                {u"LATIN_SMALL"_s, u"lowerLetter"_s},
                                                {u"CIRCLED_LATIN_CAPTION"_s, u"circledUpperLetter"_s},
                                                {u"CIRCLED_LATIN_CAPITAL"_s, u"circledUpperLetter"_s},
                                                {u"CIRCLED_LATIN_SMALL"_s, u"circledLowerLetter"_s},
                                                {u"HANGUL_SYLLABLE"_s, u"ganada"_s},
                                                {u"CIRCLED_HANGUL_SYLLABLE"_s, u"circledGanada"_s},
                                                {u"HANGUL_JAMO"_s, u"chosung"_s},
                                                {u"CIRCLED_HANGUL_JAMO"_s, u"circledChosung"_s},
                                                {u"HANGUL_PHONETIC"_s, u"koreanCounting"_s},
                                                {u"IDEOGRAPH"_s, u"chineseCounting"_s},
                                                {u"CIRCLED_IDEOGRAPH"_s, u"ideographEnclosedCircle"_s}};
    return numeralOf(number, inWord.value(format));
}

HangulNumbering::HangulNumbering(XmlNode header)
{
    for (const XmlNode numbering : descendantsOf(header, "numbering"))
        m_numberings.insert(attributeOf(numbering, "id"), numbering);
}

QString HangulNumbering::next(const QString& numberingId, int level)
{
    constexpr int highestStart = 1'000'000;
    constexpr qsizetype longestLabel = 64;
    const auto headAt = [numbering = m_numberings.value(numberingId)](int at) {
        return numbering.find_child([at](XmlNode head) { return attributeOf(head, "level").toInt() == at + 1; });
    };
    const auto startAt = [&](int at) { return std::clamp(attributeOf(headAt(at), "start").toInt(), 1, highestStart); };
    auto& counters = m_counters[numberingId];
    counters.at(level) = counters.at(level).value_or(startAt(level) - 1) + 1;
    std::fill(counters.begin() + level + 1, counters.end(), std::nullopt);

    QString text = textOf(headAt(level)).left(longestLabel);
    QStringList path;
    // From the deepest, since "^10" starts with "^1".
    for (int at = level; at >= 0; --at) {
        const int number = counters.at(at).value_or(startAt(at));
        counters.at(at) = number;
        path.prepend(QString::number(number));
        text.replace(u'^' + QString::number(at + 1), hangulNumeralOf(number, attributeOf(headAt(at), "numFormat")));
    }
    return text.replace(u"^n"_s, path.join(u'.')).replace(u"^N"_s, path.join(u'.') + u'.').simplified();
}

} // namespace shallot
