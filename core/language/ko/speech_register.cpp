#include "core/language/ko/speech_register.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shallot {

QString nameOf(SpeechRegister speech)
{
    constexpr std::array<QStringView, 7> keptNames{u"해야 함", u"할 것", u"함",       u"한다",
                                                   u"합니다",  u"함",    u"해야 한다"};
    const auto index = static_cast<std::size_t>(speech);
    return (isKeptStyle(speech) ? keptNames.at(index - registerNames.size()) : registerNames.at(index)).toString();
}

QString inRegister(QString words, SpeechRegister speech)
{
    if (speech == SpeechRegister::Formal)
        return words.replace(u"해야 한다"_s, u"하여야 한다"_s);
    if (speech != SpeechRegister::Polite)
        return words;
    return words == u"한다" ? u"합니다"_s
                            : words.replace(u"야 한다"_s, u"야 합니다"_s).replace(u"안 된다"_s, u"안 됩니다"_s);
}

void RegisterCount::add(QStringView text)
{
    if (!text.contains(u'야'))
        return;
    // 되어야 한다 and 있어야 한다 are the same in the first two, so they are not counted.
    m_counts[0] += text.count(u"해야 한다");
    m_counts[1] += text.count(u"하여야 한다") - text.count(u" 이하여야 한다");
    m_counts[2] += text.count(u"야 합니다");
}

SpeechRegister RegisterCount::usual() const
{
    constexpr qsizetype fewestToTell = 3;
    constexpr qsizetype mostStraysInTen = 1;
    const qsizetype all = m_counts[0] + m_counts[1] + m_counts[2];
    const auto* most = std::ranges::max_element(m_counts);
    const bool isKept = *most >= fewestToTell && (all - *most) * 10 <= all * mostStraysInTen;
    return isKept ? static_cast<SpeechRegister>(most - m_counts.begin()) : SpeechRegister::Standard;
}

} // namespace shallot
