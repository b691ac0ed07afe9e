#pragma once

#include "core/rules/own/forbidden_words.h"
#include "core/rules/own/word_pattern.h"
#include "core/rules/sentence/sentence_rules.h"

namespace shallot {

class Project;

// A field as a rule sees it. "id", "title", "type" and "asil" stand for the item's own, whatever its format calls them.
// With a project, what its needextend directives add counts too.
QString fieldValueOf(const Item& item, const QString& name, const Lexicon& lexicon, const Project* project = nullptr);

// What a rule that is only data looks for, ready to run.
class RuleTest {
public:
    // An error names the file and the line of the pattern.
    static Result<RuleTest> of(const OwnRule& rule);

    const OwnRule& written() const { return m_rule; }
    RuleKind kind() const { return m_rule.kind; }
    bool readsSentences() const { return m_rule.kind <= RuleKind::Template; }
    bool offersFix() const;
    // It names types or values of fields, and so says nothing of a sentence by itself.
    bool isLimited() const { return !m_types.isEmpty() || !m_when.isEmpty(); }
    bool covers(const Item& item, const Lexicon& lexicon, const Project* project = nullptr) const;

    // Of words, a pattern or a template.
    void check(const Sentence& sentence, SentenceCheck& check) const;
    // Of a field: the variant that the value fails by, or null.
    const char* faultOfValue(const QString& value) const;
    // Of a question: whether it is put only where the wording calls for it, and whether this wording does.
    bool dependsOnWording() const { return !m_onlyIf.isEmpty() || !m_unless.isEmpty() || m_rule.language; }
    bool asksAbout(const Analysis& analysis) const;

private:
    // The words that `only_if` has found, or an empty range if it is not given. Nothing if the sentence is left alone.
    std::optional<TokenRange> groundsIn(const PlacedSentence& placed) const;
    QList<WordMatch> matchesIn(const PlacedSentence& placed) const;
    void checkTemplates(const PlacedSentence& placed, SentenceCheck& check) const;

    OwnRule m_rule;
    ForbiddenWords m_words;
    QList<WordPattern> m_patterns;
    QList<WordPattern> m_except;
    QList<WordPattern> m_onlyIf;
    QList<WordPattern> m_unless;
    bool m_findsForms = false;              // of a word, with a lemma or a wildcard
    std::optional<WordList> m_replacements; // a list of "from=to"
    QList<std::optional<Language>> m_templateLanguages;
    std::optional<BoundedExpression> m_expression;
    QList<QRegularExpression> m_types;
    QMap<QString, QList<QRegularExpression>> m_when;
};

} // namespace shallot
