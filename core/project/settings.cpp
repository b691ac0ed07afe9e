#include "core/project/settings.h"

#include "core/project/project_lexicon.h"

#include <QDir>

namespace shallot {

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
    static constexpr WordList synonyms{"synonyms"};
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

QStringList Settings::profilePaths() const
{
    QStringList paths;
    for (const Profile& profile : config.profiles) {
        if (profile.isFile())
            paths << profile.file;
    }
    return paths;
}

QString Settings::configName(const QString& file) const
{
    return QFileInfo(configPath()).dir().relativeFilePath(QDir(root).filePath(file));
}

Context Settings::contextFor(const QString& file) const
{
    Context context = config.context;
    for (const auto& [pattern, named] : config.documentContexts) {
        if (matchesPattern(pattern, configName(file)))
            context.insert(named);
    }
    return context;
}

std::optional<SpeechRegister> Settings::registerFor(const QString& file) const
{
    std::optional<SpeechRegister> speech;
    for (const auto& [pattern, chosen] : config.registers) {
        if (pattern == u"**" || matchesPattern(pattern, configName(file)))
            speech = chosen;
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

} // namespace shallot
