#pragma once

#include "core/base/yaml.h"
#include "core/project/severity.h"

#include <QMap>

namespace shallot {

enum class RuleKind : quint8 { Words, Pattern, Template, Field, Question };
inline constexpr EnumNames<RuleKind, 5> ruleKindNames{{"words", "pattern", "template", "field", "question"}};

// A word, pattern, template or example of a rule, with the line that an error names.
struct RuleEntry {
    QString text;
    std::optional<QString> replacement; // of a word; an empty one deletes it
    int line = 0;

    bool operator==(const RuleEntry& other) const { return text == other.text && replacement == other.replacement; }
};
using RuleEntries = QList<RuleEntry>;

// A rule that is only data, as it is written in shallot.yaml, a profile or the catalogue. docs/own-rules.md has the
// keys.
struct OwnRule {
    QString id;
    RuleKind kind = RuleKind::Words;
    RuleEntries sought; // the words, patterns or templates, or the name of the field
    std::optional<QString> replacement;
    bool changesMeaning = false;
    RuleEntries except; // phrases within which a match is sound
    RuleEntries onlyIf; // the sentence must have one of these
    RuleEntries unless; // and none of these

    bool isRequired = true;
    bool isUnique = false;
    QStringList allowedValues;
    RuleEntry expression;

    std::optional<Language> language;
    QStringList types;               // or patterns of ids; none: every requirement
    QMap<QString, QStringList> when; // by field: one of these values

    Severity severity = Severity::Minor;
    QStringList criteria;
    Bilingual question;
    Bilingual title;
    Bilingual message;
    Bilingual why;
    Bilingual how;
    RuleEntries bad;
    RuleEntries good;

    QString profile; // the name of the one that it comes from; empty for the project's own
    QString file;
    int line = 0;

    // The rule alone, without its id and where it stands.
    YamlNode toYaml() const;
    bool operator==(const OwnRule& other) const;
};

// The node's key is the id. This checks the keys and their values; patterns are checked when the rule is compiled.
Result<OwnRule> readOwnRule(const YamlNode& node, const QString& file);

} // namespace shallot
