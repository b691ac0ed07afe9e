#pragma once

#include <QChar>

namespace shallot {

inline bool isSyllable(QChar c)
{
    return c.unicode() >= 0xAC00 && c.unicode() <= 0xD7A3;
}

// The letters that a decomposed syllable is made of.
inline bool isJamo(QChar c)
{
    return c.unicode() >= 0x1100 && c.unicode() <= 0x11FF;
}

inline bool isLeadingJamo(QChar c)
{
    return c.unicode() >= 0x1100 && c.unicode() <= 0x1112;
}

// In Unicode's order; only those that the grammar needs are named.
enum class Vowel : quint8 {
    A = 0,
    Ae = 1,
    Ya = 2,
    Eo = 4,
    E = 5,
    Yeo = 6,
    O = 8,
    Wa = 9,
    U = 13,
    Wo = 14,
    Eu = 18,
    I = 20
};
enum class Final : quint8 { None = 0, N = 4, D = 7, L = 8, Lm = 10, M = 16, B = 17, S = 19, Ss = 20 };

struct Syllable {
    int initial;
    Vowel vowel;
    Final final;

    explicit Syllable(QChar c)
        : initial((c.unicode() - 0xAC00) / (21 * 28)), vowel(static_cast<Vowel>((c.unicode() - 0xAC00) / 28 % 21)),
          final(static_cast<Final>((c.unicode() - 0xAC00) % 28))
    {
    }

    QChar with(Vowel newVowel, Final newFinal) const
    {
        return QChar(0xAC00 + (initial * 21 + static_cast<int>(newVowel)) * 28 + static_cast<int>(newFinal));
    }
    QChar with(Vowel newVowel) const { return with(newVowel, final); }
    QChar with(Final newFinal) const { return with(vowel, newFinal); }
};

inline Final finalOf(QChar c)
{
    return isSyllable(c) ? Syllable(c).final : Final::None;
}

} // namespace shallot
