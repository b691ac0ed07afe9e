#include "core/formats/odf/odf_numbering.h"

#include "core/formats/packaged/numerals.h"

namespace shallot {

namespace {

// The file names a format by its first numerals: "a", "가, 나, 다, ...".
QString odfNumeralOf(int number, const QString& format)
{
    static const QHash<QChar, QString> inWord{
        {u'a', u"lowerLetter"_s}, {u'A', u"upperLetter"_s},           {u'i', u"lowerRoman"_s}, {u'I', u"upperRoman"_s},
        {u'0', u"decimalZero"_s}, {u'①', u"decimalEnclosedCircle"_s}, {u'가', u"ganada"_s},    {u'ㄱ', u"chosung"_s}};
    return format.isEmpty() ? QString() : numeralOf(number, inWord.value(format.front()));
}

} // namespace

QString OdfCounter::next(XmlNode style, int level, std::optional<int> start)
{
    constexpr int highestStart = 1'000'000;
    constexpr qsizetype longestAffix = 32;
    const auto styleAt = [style](int at) {
        return style.find_child([at](XmlNode node) { return attributeOf(node, "level").toInt() == at + 1; });
    };
    const auto startAt = [&](int at) {
        const QString value = attributeOf(styleAt(at), "start-value");
        return value.isEmpty() ? 1 : std::clamp(value.toInt(), 0, highestStart);
    };
    m_numbers.at(level) =
        start ? std::clamp(*start, 0, highestStart) : m_numbers.at(level).value_or(startAt(level) - 1) + 1;
    std::fill(m_numbers.begin() + level + 1, m_numbers.end(), std::nullopt);
    const XmlNode own = styleAt(level);
    if (!isNamed(own, {"list-level-style-number", "outline-level-style"}))
        return isNamed(style, "outline-style") ? QString() : u"•"_s;
    const int shownLevels = std::clamp(attributeOf(own, "display-levels").toInt(), 1, levels);
    QStringList numerals;
    for (int at = 0; at <= level; ++at) {
        const int number = m_numbers.at(at).value_or(startAt(at));
        m_numbers.at(at) = number;
        if (at > level - shownLevels)
            numerals << odfNumeralOf(number, attributeOf(styleAt(at), "num-format"));
    }
    numerals.removeAll(QString());
    return (attributeOf(own, "num-prefix").left(longestAffix) + numerals.join(u'.')
            + attributeOf(own, "num-suffix").left(longestAffix))
        .simplified();
}

} // namespace shallot
