#pragma once

#include "core/base/result.h"
#include "core/language/ko/speech_register.h"
#include "core/project/glossary.h"
#include "core/project/item.h"
#include "core/project/mapping.h"
#include "core/project/own_rule.h"

#include <QMap>

namespace shallot {

struct Rule;

// Whether a review follows each document's house style, or holds every sentence to the letter of the rules.
enum class Style : quint8 { Follow, Strict };
inline constexpr EnumNames<Style, 2> styleNames{{"follow", "strict"}};

enum class Party : quint8 { System, Supplier, Customer };
inline constexpr EnumNames<Party, 3> partyNames{{"system", "supplier", "customer"}};

// The only names that a rewrite may add.
using Context = QMap<Party, QString>;

struct WordChange {
    QStringList added;
    QStringList removed;

    QStringList appliedTo(QStringList list) const;

    bool operator==(const WordChange&) const = default;
};

// What a link's target is to the item that has the link.
enum class LinkRole : quint8 { Parent, Child, Test, Other };
inline constexpr EnumNames<LinkRole, 4> linkRoleNames{{"parent", "child", "test", "other"}};

// How requirements are tied to tests and which fields they need, where that differs from the default.
struct Conventions {
    bool verifiesByWording = false;
    QStringList verificationLinks;
    std::optional<QStringList> requiredFields;

    bool operator==(const Conventions&) const = default;
};

struct FrsConfig {
    QString profile;
    QStringList forced; // patterns of files that are FRS documents whatever their headings
    QString baseline;
    QString gitlabProject;
    QStringList labels{u"Discussion"_s}; // that a sync may add

    bool operator==(const FrsConfig&) const = default;
};

struct ScenarioConfig {
    std::optional<bool> andIsWhen; // an And after a When is a second When; unset, it is judged by what it does
    QString languages;             // the path of a gherkin-languages.json

    bool operator==(const ScenarioConfig&) const = default;
};

// Settings and rules that several projects share.
struct Profile {
    QString reference; // as `extends` names it; empty if it is written out there
    QString name;
    QString version;
    Bilingual about;
    QString file;
    YamlNode content;

    bool isBundled() const { return file.startsWith(u':'); }
    bool isFile() const { return !isBundled() && !reference.isEmpty(); }
    bool operator==(const Profile& other) const { return name == other.name && version == other.version; }
};

// shallot.yaml
struct Config {
    static constexpr int formatVersion = 1;

    QString path; // empty if there is no file
    QString text; // that it was read from
    Context context;
    QList<std::pair<QString, Context>> documentContexts; // by wildcard pattern
    QMap<QString, std::optional<Severity>> rules;        // no severity: off
    QMap<QString, int> ruleLines;
    QMap<QString, QStringList> allowedWords; // by rule, which does not report them
    QList<Profile> profiles;                 // whose settings are among these, once withProfiles() has read them
    QList<OwnRule> ownRules;
    QList<const Rule*> compiledRules; // of those, once withCompiledRules() has made them
    QMap<QString, ItemKind> typeKinds;
    QMap<QString, ItemKind> itemKinds; // by path from this file's folder, '#' and id
    QMap<QString, Role> roles;         // by the same keys, or with a passage's words or likeness for the id
    QMap<QString, WordChange> words;
    QMap<QString, QString> references;                   // a topic, and the document that specifies it
    QMap<QString, QString> readings;                     // a name, and how it is spoken in Korean
    QList<std::pair<QString, SpeechRegister>> registers; // by wildcard pattern; the last that matches counts
    Style style = Style::Follow;
    QMap<QString, QStringList> houseStyles; // by wildcard pattern: the habits that are kept
    QStringList terms;                      // the project's own names and jargon, which no rule on single words faults
    Glossary glossary;
    QMap<QString, LinkRole> links;
    QStringList rootTypes;           // that need no parent
    QMap<QString, bool> externalIds; // by prefix: whether ids that start so belong to another project
    Conventions conventions;
    FrsConfig frs;
    ScenarioConfig scenarios;
    QMap<QString, Mapping> mappings; // by path from this file's folder, '#' and the table's name
    QStringList excludes;
    QStringList needsJson;
    bool literalAtomicity = false;
    bool allowsWaivers = true;
    bool everyLine = false;
    QList<Error> warnings;

    bool operator==(const Config&) const = default;
};

// The cause, whose first argument is the name; or a pointer to the known name that was likely meant.
Error unknownName(const Message& cause, const QStringList& known, const QString& path, int line);

// The profiles are read first, in their order. Those that the text extends are not looked for.
Result<Config> parseConfig(const QString& text, const QString& path, const QList<Profile>& profiles = {});
// A top-level key that a profile may have too. The others name a project's own files.
bool isSharedSetting(const QString& key);
Result<Config> readConfig(const QString& path);

// "*" stays within a folder and "**" crosses folders. A folder's pattern covers everything below it.
bool matchesPattern(const QString& pattern, const QString& relativePath);

} // namespace shallot
