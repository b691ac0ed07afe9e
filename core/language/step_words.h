#pragma once

#include "core/language/lexicon.h"
#include "core/language/step_pattern.h"

#include <array>
#include <atomic>
#include <memory>

namespace shallot {

// A step's words, or those of any short text that is compared with steps.
class StepWords {
public:
    StepWords(QString text, const Lexicon& lexicon);

    const QString& text() const { return m_text; }
    const QList<Token>& tokens() const { return m_tokens; }
    bool isKorean() const { return m_isKorean; }
    bool has(WordList list) const { return m_lists[list.index()]; }
    // The first entry of the list; empty if there is none.
    Span find(WordList list) const;
    // In lower case, with each quotation's and placeholder's inside made x's, and every offset unchanged.
    const QString& masked() const { return m_masked; }
    bool has(const StepPattern& pattern) const;
    Span find(const StepPattern& pattern, qsizetype from = 0) const;
    QRegularExpressionMatch match(const QRegularExpression& pattern) const { return pattern.match(m_masked); }

    // Stems and values, in order, without grammatical words and negations.
    const QStringList& content() const { return m_content; }
    // Quotations, placeholders, numbers and identifiers.
    const QStringList& values() const { return m_values; }
    // The content that is no value.
    QSet<QString> stems() const;
    bool isNegative() const;
    bool isRejection() const;

private:
    QString m_text;
    QString m_folded;
    QString m_masked;
    QList<Token> m_tokens; // they point into the two texts, which copies share
    QList<PhraseMatch> m_phrases;
    std::bitset<WordList::capacity> m_lists;
    QStringList m_content;
    QStringList m_values;
    bool m_isKorean = false;
    // By pattern, and shared by copies: 0 until it has been tried.
    using Matches = std::array<std::atomic<qint8>, 96>;
    std::shared_ptr<Matches> m_matches = std::make_shared<Matches>();
};

// Rough, and only for comparing: "locked" and "locks" give one stem, and so do 열린다 and 열리지.
QString roughStem(QStringView word, const Lexicon& lexicon);

} // namespace shallot
