#pragma once

#include "core/language/analysis.h"
#include "core/rules/diagnosis.h"

namespace shallot {

// Runs the sentence rules with one document's settings.
class SentenceChecker {
public:
    // `usual` is the document's own register, which holds until the project says otherwise.
    SentenceChecker(const Settings& settings, const QString& file, SpeechRegister usual = SpeechRegister::Standard,
                    DocumentTerms terms = {});

    // It tells the rules which item they read wherever `check` is given no key, which leaves the findings' ids alone.
    SentenceChecker forItem(const QString& key) const;
    // With the own rules that are limited to its type or its fields. The item must outlive the checker.
    SentenceChecker forItem(const Item& item) const;

    Analysis analyse(const Passage& statement) const
    {
        return shallot::analyse(statement, m_settings.lexicon(), m_terms);
    }

    const Lexicon& lexicon() const { return m_settings.lexicon(); }
    // In the order of the text, with the fixes that pass the guard. The same words twice are one finding with two
    // places.
    QList<Diagnosis> check(const Analysis& analysis, QStringView itemKey) const;
    // The same before the guard, which costs an analysis for each fix.
    QList<Diagnosis> checkUnguarded(const Analysis& analysis, QStringView itemKey) const;
    // One rule that is only data, whether or not the project has it.
    QList<Diagnosis> checkOnly(const Rule& rule, const Analysis& analysis) const;

private:
    struct Run;

    const Settings& m_settings;
    Context m_context;
    SpeechRegister m_usualRegister;
    SpeechRegister m_register; // a kept style, or else the usual one
    DocumentTerms m_terms;
    QString m_itemKey;
    const Item* m_item = nullptr;
};

} // namespace shallot
