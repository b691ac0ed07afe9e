#include "core/formats/gherkin/dialects.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/yaml.h"

namespace shallot {

namespace {

// In the order of Keyword.
constexpr std::array keys{
    "given", "when", "then", "and", "but", "feature", "rule", "background", "scenario", "scenarioOutline", "examples"};

} // namespace

const Dialects& builtInDialects()
{
    static const Dialects dialects = [] {
        Dialects all;
        const std::vector<YamlNode> files = bundledYaml(u":/gherkin"_s);
        for (const YamlNode& language : files.front().children) {
            Dialect& dialect = all[language.key] = {language.key};
            for (std::size_t i = 0; i < keys.size(); ++i) {
                const bool takesSpace = i < static_cast<std::size_t>(Keyword::Feature) && language[u"joined"].isNull();
                for (const QString& word : language[QString::fromLatin1(keys.at(i))].strings())
                    dialect.words.at(i) << (takesSpace && !word.endsWith(u'\'') ? word + u' ' : word);
            }
        }
        return all;
    }();
    return dialects;
}

Result<Dialects> readDialects(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Dialects> {
        Dialects all = builtInDialects();
        try {
            const Json languages = Json::parse(bytes.begin(), bytes.end());
            for (const auto& entry : languages.items()) {
                Dialect dialect{QString::fromStdString(entry.key())};
                for (std::size_t i = 0; i < keys.size(); ++i) {
                    // Older editions have no "rule".
                    if (static_cast<Keyword>(i) == Keyword::Feature || entry.value().contains(keys.at(i)))
                        dialect.words.at(i) = entry.value().at(keys.at(i)).get<QStringList>();
                    dialect.words.at(i).removeAll(u"* ");
                }
                all.insert(dialect.code, dialect);
            }
        } catch (const Json::exception& error) {
            return failure(Message{"gherkin.badLanguages", {QString::fromUtf8(error.what())}}, path);
        }
        return all;
    });
}

} // namespace shallot
