#pragma once

#include <QString>

#include <array>
#include <optional>

namespace shallot {

// The ending that a document gives its obligations.
enum class SpeechRegister : quint8 { Standard, Formal, Polite };
inline constexpr std::array<QStringView, 3> registerNames{u"해야 한다", u"하여야 한다", u"해야 합니다"};

QString nameOf(SpeechRegister speech);

// Words that end in the standard form, as that register has them.
QString inRegister(QString words, SpeechRegister speech);

// Counts a document's obligations by their endings.
class RegisterCount {
public:
    void add(QStringView text);
    // Standard, unless nearly all of several obligations keep to another.
    SpeechRegister usual() const;

private:
    std::array<qsizetype, 3> m_counts{};
};

} // namespace shallot
