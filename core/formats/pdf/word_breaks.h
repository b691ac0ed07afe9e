#pragma once

#include "core/formats/pdf/pdf_page.h"
#include "core/language/lexicon.h"

#include <QHash>

namespace shallot {

// Korean lines may end in the middle of a word, and nothing marks where. The document's own words tell which syllables
// end one, start one or stand together.
class WordBreaks {
public:
    WordBreaks(const QList<PdfPage>& pages, const Lexicon& lexicon);

    // Of the last word of a full line and the first of the next.
    bool areOneWord(const QString& last, const QString& first) const;

private:
    struct Counts {
        int joined = 0;
        int apart = 0;

        double oddsOfSpace() const { return (apart + 0.4) / (joined + 1.0); }
    };

    void count(QChar before, QChar after, int Counts::*way);

    const Lexicon& m_lexicon;
    QHash<std::pair<QChar, QChar>, Counts> m_pairs;
    QHash<QChar, Counts> m_after;
    QHash<QChar, Counts> m_before;
};

} // namespace shallot
