#include "core/formats/pdf/word_breaks.h"

#include "core/language/lexicon.h"
#include "core/text/hangul.h"

namespace shallot {

WordBreaks::WordBreaks(const QList<PdfPage>& pages, const Lexicon& lexicon) : m_lexicon(lexicon)
{
    for (const PdfPage& page : pages) {
        for (qsizetype i = 0; i < page.words.size(); ++i) {
            const PdfWord& word = page.words[i];
            for (qsizetype at = 1; at < word.text.size(); ++at)
                count(word.text[at - 1], word.text[at], &Counts::joined);
            if (word.hasSpaceAfter && i + 1 < page.words.size())
                count(word.text.back(), page.words[i + 1].text.front(), &Counts::apart);
        }
    }
}

void WordBreaks::count(QChar before, QChar after, int Counts::*way)
{
    if (!isSyllable(before) || !isSyllable(after))
        return;
    ++(m_pairs[{before, after}].*way);
    ++(m_after[before].*way);
    ++(m_before[after].*way);
}

bool WordBreaks::areOneWord(const QString& last, const QString& first) const
{
    static constexpr WordList tails{"word-tails"};
    if (!isSyllable(last.back()) || !isSyllable(first.front()))
        return false;
    QString tail = first;
    tail.removeIf([](QChar c) { return c.isPunct(); });
    if (m_lexicon.contains(tails, tail) && !last.endsWith(u'야'))
        return true;
    if (const Counts pair = m_pairs.value({last.back(), first.front()}); pair.joined != pair.apart)
        return pair.joined > pair.apart;
    // A wrong space harms less than a missing one, so it takes some evidence.
    return m_after.value(last.back()).oddsOfSpace() * m_before.value(first.front()).oddsOfSpace()
               / Counts().oddsOfSpace()
           < 0.15;
}

} // namespace shallot
