#include "core/review/cache/settings_digest.h"

#include "core/base/version.h"
#include "core/language/en/dictionaries.h"
#include "core/language/ko/dictionary.h"
#include "core/review/cache/packed_results.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

namespace shallot {

// The files whose lookup it limits keep their document out of the cache.
SHALLOT_NOT_PACKED(Boundary)
// Made from the configuration and the documented terms.
SHALLOT_NOT_PACKED(std::shared_ptr<const Lexicon>)
// Only the other kinds of review read these, and their documents are not cached.
SHALLOT_NOT_PACKED(std::shared_ptr<const FrsInputs>)
SHALLOT_NOT_PACKED(std::shared_ptr<const ScenarioInputs>)
SHALLOT_NOT_PACKED(SkippedFile)

// The packer would not find these in an unnamed namespace.
static void transfer(Packer& packer, const YamlNode& node)
{
    packer(node.key, inFlowStyle(node));
}

static void transfer(Packer& packer, const QRegularExpression& expression)
{
    packer(expression.pattern());
}

static void transfer(Packer& packer, const QVariant& value)
{
    packer(QString::fromUtf8(QJsonDocument::fromVariant(QVariantList{value}).toJson()));
}

SHALLOT_PACKED_FIELDS(Bilingual, english, korean)
SHALLOT_PACKED_FIELDS(WordChange, added, removed)
SHALLOT_PACKED_FIELDS(Conventions, verifiesByWording, verificationLinks, requiredFields)
SHALLOT_PACKED_FIELDS(FrsConfig, profile, forced, baseline, gitlabProject, labels)
SHALLOT_PACKED_FIELDS(ScenarioConfig, andIsWhen, languages)
SHALLOT_PACKED_FIELDS(Profile, reference, name, version, about, file, content)
SHALLOT_PACKED_FIELDS(Mapping, isSkipped, headerRow, columns, only, except)
SHALLOT_PACKED_FIELDS(RuleEntry, text, replacement, line)
SHALLOT_PACKED_FIELDS(OwnRule, id, kind, sought, replacement, changesMeaning, except, onlyIf, unless, isRequired,
                      isUnique, allowedValues, expression, language, types, when, severity, criteria, question, title,
                      message, why, how, bad, good, profile, file, line)
SHALLOT_PACKED_FIELDS(Config, path, text, context, documentContexts, rules, ruleLines, allowedWords, profiles, ownRules,
                      compiledRules, typeKinds, itemKinds, roles, words, references, readings, registers, style,
                      houseStyles, terms, glossary, links, rootTypes, externalIds, conventions, frs, scenarios,
                      mappings, excludes, needsJson, literalAtomicity, allowsWaivers, everyLine, warnings)
SHALLOT_PACKED_FIELDS(NeedImport, path, prefix, version, ids, filter)
SHALLOT_PACKED_FIELDS(NeedType, prefix, isDeclared, kind, mandatoryFields, valuePatterns, fieldDefaults, base)
SHALLOT_PACKED_FIELDS(NeedTypes, types, links, linkTitles, fieldDefaults, variantData, idPattern, idLength, idFromTitle,
                      titleFromContent, sourceFolder, knowsBuiltFiles, excludes, needsJson, externals, importKeys)
SHALLOT_PACKED_FIELDS(ProjectChecklist, file, types, questions)
SHALLOT_PACKED_FIELDS(Tailoring, requiredFields, lifecycles, idPattern, idPatternExceptions, verificationLinks,
                      placeholder, checklists, isPresent, missingFiles, problems)
SHALLOT_PACKED_FIELDS(Settings, root, boundary, config, named, needs, tailoring, ownLexicon, warnings, skipped,
                      documentedTerms, frsInputs, scenarioInputs, isAuthoring, assessmentFolder, learnt, configRevision)

namespace {

// As they were when it was first asked: an update may replace them while the program runs.
const QByteArray& programAndDictionaries()
{
    static const QByteArray identity = [] {
        QFileInfoList files = QDir(ko::dictionaryFolder()).entryInfoList(QDir::Files, QDir::Name);
        for (const QString& path : en::dictionaryFiles() + QStringList{QCoreApplication::applicationFilePath()})
            files << QFileInfo(path);
        Packer packer;
        packer(buildDescription(systemLanguage()));
        for (const QFileInfo& file : std::as_const(files))
            packer(file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch());
        return packer.bytes();
    }();
    return identity;
}

} // namespace

QByteArray digestOf(const Settings& settings)
{
    // No rule reads what is only there to be shown, and a stray file should not empty the cache.
    Settings decisive = settings;
    decisive.warnings.clear();
    decisive.skipped.clear();
    Packer packer;
    packer(decisive);
    return digestOf({programAndDictionaries(), packer.bytes()});
}

QByteArray digestOf(std::initializer_list<QByteArrayView> parts)
{
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (const QByteArrayView part : parts) {
        hash.addData(QByteArray::number(part.size()).append(':'));
        hash.addData(part);
    }
    return hash.result();
}

} // namespace shallot
