#include "core/kinds/story/story_schema.h"

#include "core/base/files.h"
#include "core/base/literals.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace shallot {

namespace {

using Adapter = valijson::adapters::NlohmannJsonAdapter;

QByteArray schemaBytes()
{
    return readFile(u":/stories/schema.json"_s).value();
}

struct BundledSchema {
    BundledSchema()
    {
        const auto json = nlohmann::json::parse(schemaBytes().toStdString());
        valijson::SchemaParser().populateSchema(Adapter(json), schema);
    }

    valijson::Schema schema;
};

// valijson gives a sentence and no keyword. Empty for those that only say that something inside has failed.
QString keywordOf(const QString& description)
{
    static const QList<std::pair<QString, QString>> signs{{u"Missing required"_s, u"required"_s},
                                                          {u"'type' constraint"_s, u"type"_s},
                                                          {u"String should be no fewer"_s, u"minLength"_s},
                                                          {u"any enum values"_s, u"enum"_s},
                                                          {u"Array should contain no fewer"_s, u"minItems"_s},
                                                          {u"match regex"_s, u"pattern"_s}};
    const auto found = std::ranges::find_if(signs, [&](const auto& sign) { return description.contains(sign.first); });
    return found == signs.end() ? QString() : found->second;
}

} // namespace

QStringList allowedValuesAt(const QStringList& path)
{
    static const JsonNode schema = parseJsonText(QString::fromUtf8(schemaBytes())).value();
    const JsonNode* node = &schema;
    for (const QString& name : path)
        node = name.front().isDigit() ? &(*node)[u"items"] : &(*node)[u"properties"][name];
    const JsonNode& reference = (*node)[u"$ref"];
    return (reference.isAbsent() ? *node : schema[u"definitions"][reference.text.section(u'/', -1)])[u"enum"].strings();
}

QList<SchemaError> schemaErrorsOf(const QString& source)
{
    static const BundledSchema bundled;
    const auto json = nlohmann::json::parse(source.toStdString());
    valijson::ValidationResults results;
    valijson::Validator().validate(bundled.schema, Adapter(json), &results);
    QList<SchemaError> errors;
    for (const auto& result : results) {
        const QString description = QString::fromStdString(result.description);
        SchemaError error{{},
                          keywordOf(description),
                          description.startsWith(u"Missing") ? description.section(u'\'', 1, 1) : QString()};
        for (std::size_t i = 1; i < result.context.size(); ++i)
            error.path << QString::fromStdString(result.context[i]).sliced(1).chopped(1).remove(u'"');
        if (!error.keyword.isEmpty())
            errors << error;
    }
    return errors;
}

} // namespace shallot
