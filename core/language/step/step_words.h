#pragma once

#include "core/language/step/step_parser.h"
#include "core/language/step/step_pattern.h"

#include <memory>

namespace shallot {

// A word of a step that carries meaning, or a value.
struct StepTerm {
    QString stem; // for comparing: the same for "locked" and "locks". Of a value, the value without its quotes
    QString base; // as a dictionary has the word; empty for a value
    qsizetype token = -1;
    bool isValue = false; // a quotation, a placeholder, a number or an identifier
    bool isName = false;  // capitalised, though it does not merely open the step
    WordListSet lists;    // that have the word, its base form, or a phrase that it is in

    bool is(WordList list) const { return lists[list.index()]; }
};

using StepTerms = QList<StepTerm>;

// The analysis of a step, or of any short text that is compared with steps. Copies share it.
class StepWords {
public:
    StepWords(QString text, const Lexicon& lexicon);

    const QString& text() const;
    const Sentence& sentence() const;
    const QList<Token>& tokens() const { return sentence().tokens; }
    bool isKorean() const { return sentence().isKorean(); }

    const StepFrame& frame() const;
    // In order, without grammatical words and negations.
    const StepTerms& terms() const;
    StepTerms termsIn(TokenRange range) const;
    // Blank if there is none. It is no term if it is "be" or "have".
    const StepTerm& verb() const;
    // The stems of the terms, and those of the values alone.
    const QStringList& content() const;
    const QStringList& values() const;
    // The content that is no value.
    QSet<QString> stems() const;

    // A word, or the base form of a term, is in the list.
    bool has(WordList list) const;
    // In lower case, with each quotation's and placeholder's inside made x's, and every offset unchanged.
    const QString& masked() const;
    bool has(const StepPattern& pattern) const;
    Span find(const StepPattern& pattern, qsizetype from = 0) const;
    QRegularExpressionMatch match(const QRegularExpression& pattern) const { return pattern.match(masked()); }

    // It has a negation anywhere.
    bool isNegative() const;
    // Something fails or is turned down.
    bool isRefusal() const;
    // It is a refusal, or something is left out or warned of.
    bool isRejection() const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
};

// The stem that a term has if it is this English word, in lower case.
QString roughStem(QStringView word);

} // namespace shallot
