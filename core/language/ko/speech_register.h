#pragma once

#include "core/language/lexicon.h"

#include <QString>

#include <array>
#include <optional>

namespace shallot {

struct Sentence;

// The ending that a document gives its obligations. Those after Polite hold only where a project keeps them.
enum class SpeechRegister : quint8 {
    Standard,
    Formal,
    Polite,
    NominalDuty, // 해야 함
    Directive,   // 할 것
    Nominal,     // 함
    Plain,       // 한다
    PlainPolite, // 합니다
    Outline,     // 개조식: the action noun alone
    AsWritten,   // each sentence keeps its own
};
// Those that `register` in shallot.yaml can name.
inline constexpr std::array<QStringView, 3> registerNames{u"해야 한다", u"하여야 한다", u"해야 합니다"};

// A house style that is none of the forms of ~야 한다.
constexpr bool isKeptStyle(SpeechRegister speech)
{
    return speech > SpeechRegister::Polite;
}

// The verb 하다 in it.
QString nameOf(SpeechRegister speech);

// Words that end in the standard form, as that register has them.
QString inRegister(QString words, SpeechRegister speech, const Lexicon& lexicon);

// The style that the sentence itself is in; nothing if that is a form of ~야 한다.
std::optional<SpeechRegister> keptStyleOf(const Sentence& sentence);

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
