#include "core/project/settings.h"

#include "core/language/obligation.h"

#include <QDir>

#include <QRegularExpression>

namespace shallot {

namespace {

bool typeNameHas(const QString& type, WordList list, const Lexicon& lexicon)
{
    static const QRegularExpression separator(u"[-_]"_s);
    return std::ranges::any_of(type.split(separator),
                               [&](const QString& part) { return lexicon.contains(list, part); });
}

struct TypeUse {
    int looked = 0;
    int withObligation = 0;
};

// Null if the built-in lists will do.
std::shared_ptr<const Lexicon> lexiconFor(const Config& config, const Glossary& glossary)
{
    if (config.words.isEmpty() && config.terms.isEmpty() && config.readings.isEmpty() && glossary.isEmpty())
        return nullptr;
    Lexicon::Lists lists = Lexicon::builtIn().lists();
    for (auto change = config.words.cbegin(); change != config.words.cend(); ++change)
        lists[change.key()] = change->appliedTo(lists.value(change.key()));
    // A Korean term may carry a particle.
    for (const QString& term : config.terms)
        lists[u"project-terms"_s].append(term.normalized(QString::NormalizationForm_C) + u'~');
    for (const GlossaryEntry& entry : glossary) {
        lists[u"project-terms"_s] << entry.term + u'~' << entry.term + u's';
        if (!entry.avoided.isEmpty())
            lists[u"synonyms"_s].append(entry.term + u'|' + entry.avoided.join(u'|'));
    }
    // The Korean analyser takes each word of a term for a noun, whatever its dictionary says.
    static const QRegularExpression otherThanHangul(u"[^가-힣]+"_s);
    lists[u"ko-nouns"_s] += lists.value(u"project-terms"_s).join(u' ').split(otherThanHangul, Qt::SkipEmptyParts);
    for (auto reading = config.readings.cbegin(); reading != config.readings.cend(); ++reading)
        lists[u"ko-readings"_s].prepend(reading.key() + u'=' + reading.value());
    return std::make_shared<const Lexicon>(lists);
}

} // namespace

void Settings::setConfig(Config newConfig)
{
    config = std::move(newConfig);
    ownLexicon = lexiconFor(config, documentedTerms + config.glossary);
    ++configRevision;
}

bool Settings::setDocumentedTerms(Glossary glossary)
{
    for (GlossaryEntry& entry : glossary)
        entry = {entry.term, {}, entry.avoided};
    if (glossary == documentedTerms)
        return false;
    documentedTerms = glossary;
    ownLexicon = lexiconFor(config, documentedTerms + config.glossary);
    return true;
}

QString Settings::preferredName(const QString& group) const
{
    static const WordList synonyms{"synonyms"};
    for (const GlossaryEntry& entry : config.glossary + documentedTerms) {
        const Sense* sense = lexicon().senseOf(synonyms, fold(entry.term).remove(u' ').remove(u'-'));
        if (sense && sense->group == group)
            return sense->word;
    }
    return {};
}

QString Settings::configPath() const
{
    return config.path.isEmpty() ? QDir(root).filePath(u"shallot.yaml"_s) : config.path;
}

QString Settings::configName(const QString& file) const
{
    return QFileInfo(configPath()).dir().relativeFilePath(QDir(root).filePath(file));
}

Context Settings::contextFor(const QString& file) const
{
    Context context = config.context;
    for (const auto& [pattern, own] : config.documentContexts) {
        if (matchesPattern(pattern, configName(file)))
            context.insert(own);
    }
    return context;
}

std::optional<SpeechRegister> Settings::registerFor(const QString& file) const
{
    std::optional<SpeechRegister> speech;
    for (const auto& [pattern, own] : config.registers) {
        if (pattern == u"**" || matchesPattern(pattern, configName(file)))
            speech = own;
    }
    return speech;
}

QStringList Settings::keptHabitsOf(const QString& file) const
{
    QStringList habits;
    for (auto kept = config.houseStyles.cbegin(); kept != config.houseStyles.cend(); ++kept) {
        if (kept.key() == u"**" || matchesPattern(kept.key(), configName(file)))
            habits += kept.value();
    }
    return habits;
}

ItemKind Settings::kindOf(const Item& item, const QString& file) const
{
    if (item.kind == ItemKind::Scenario)
        return item.kind;
    ItemKind kind = ItemKind::Requirement;
    if (item.isNeed() && !needs.types.contains(item.type) && isTestType(item.type))
        kind = ItemKind::Need;
    if (item.isNeed())
        kind = config.typeKinds.value(item.type, needs.types.value(item.type).kind.value_or(kind));
    if ((item.statement().isEmpty() && item.field(u"struck")) || !isDemand(item.statedRole.value_or(Role::Obligation)))
        kind = ItemKind::Need;
    else if (item.isRoleChosen)
        kind = ItemKind::Requirement;
    return config.itemKinds.isEmpty() ? kind : config.itemKinds.value(configName(file) + u'#' + item.id, kind);
}

bool Settings::isTestType(const QString& type) const
{
    static const WordList tests{"test-types"};
    static const WordList requirements{"requirement-types"};
    return typeNameHas(type, tests, lexicon()) && !typeNameHas(type, requirements, lexicon());
}

Conventions Settings::conventions() const
{
    Conventions own = config.conventions;
    if (config.style == Style::Strict)
        return own;
    if (!own.requiredFields)
        own.requiredFields = learnt.requiredFields;
    if (!own.verifiesByWording && own.verificationLinks.isEmpty())
        return {learnt.verifiesByWording, learnt.verificationLinks, own.requiredFields};
    return own;
}

QStringList Settings::verificationLinks() const
{
    const QStringList own = conventions().verificationLinks;
    return own.isEmpty() ? tailoring.verificationLinks : own;
}

std::optional<QStringList> Settings::declaredFields(const QString& type) const
{
    if (config.conventions.requiredFields)
        return config.conventions.requiredFields;
    if (tailoring.requiredFields.contains(type))
        return tailoring.requiredFields.value(type);
    const QStringList mandatory = needs.types.value(type).mandatoryFields;
    return mandatory.isEmpty() ? std::nullopt : std::optional(mandatory);
}

QStringList Settings::requiredFields(const QString& type) const
{
    static const QStringList builtIn{u"id"_s, u"status"_s, u"satisfies"_s};
    const auto declared = declaredFields(type);
    return declared ? *declared : conventions().requiredFields.value_or(builtIn);
}

QString Settings::idPattern(const QString& type) const
{
    return tailoring.idPatternExceptions.value(type,
                                               tailoring.idPattern.isEmpty() ? needs.idPattern : tailoring.idPattern);
}

void Settings::learnTypes(const QList<Document>& documents)
{
    static const WordList requirements{"requirement-types"};
    static const WordList others{"other-types"};
    constexpr int enoughToTell = 200;
    QMap<QString, TypeUse> uses;
    for (const Document& document : documents) {
        for (const Item& item : document.items) {
            if (item.isNeed() && uses[item.type].looked < enoughToTell) {
                ++uses[item.type].looked;
                uses[item.type].withObligation += int{hasObligation(item.statement(), lexicon())};
            }
        }
    }
    for (auto use = uses.cbegin(); use != uses.cend(); ++use)
        needs.types.insert(use.key(), needs.types.value(use.key()));
    for (auto type = needs.types.begin(); type != needs.types.end(); ++type) {
        if (type->kind)
            continue;
        const TypeUse use = uses.value(type.key());
        const bool isExcluded = isTestType(type.key()) || typeNameHas(type.key(), others, lexicon());
        const bool isRequirement =
            typeNameHas(type.key(), requirements, lexicon()) || (!isExcluded && use.withObligation * 2 > use.looked);
        type->kind = isRequirement ? ItemKind::Requirement : ItemKind::Need;
    }
}

} // namespace shallot
