#pragma once

#include "core/project/own_rule.h"
#include "core/rules/own/replacement.h"
#include "core/rules/own/word_test.h"

namespace shallot {

struct WordMatch {
    TokenRange words;
    std::optional<QString> replacement; // as the rule gives it
    std::optional<Replacement> fitted;  // to the form that the words have; nothing where that is not certain
};

// Finds words and phrases in all their forms: "utilized" for "utilize", 유저에게 for 유저.
class ForbiddenWords {
public:
    ForbiddenWords() = default;
    // `replacement` is for the entries that have none of their own.
    ForbiddenWords(const RuleEntries& entries, const std::optional<QString>& replacement);

    // The longest entry at each place.
    QList<WordMatch> findIn(const Sentence& sentence) const;

private:
    struct Entry {
        QList<Spelling> words;
        std::optional<QString> replacement;
        bool isKoreanVerb = false; // written with 하다, which the words and the replacement are without
    };

    void add(const QString& written, std::optional<QString> replacement);
    static std::optional<Replacement> fittedFor(const Entry& entry, const Sentence& sentence, TokenRange words);
    static std::optional<WordMatch> matchAt(const Entry& entry, const Sentence& sentence, qsizetype at);

    QHash<QChar, QList<Entry>> m_byFirstLetter; // with none, those that may start with any
};

} // namespace shallot
