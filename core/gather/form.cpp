#include "core/gather/form.h"

#include "core/base/enum_names.h"
#include "core/base/literals.h"
#include "core/base/yaml.h"
#include "core/kinds/story/story_schema.h"

namespace shallot {

namespace {

FormCategory categoryFrom(const YamlNode& node)
{
    static constexpr EnumNames<FormField::Kind, 5> kinds{{"text", "choice", "lines", "criteria", "flag"}};
    const auto both = [&](QStringView key) {
        return Bilingual{node[u"en"][key].strings().join(u'\n'), node[u"ko"][key].strings().join(u'\n')};
    };
    FormCategory category{node[u"key"].text, node[u"list"].text,  node[u"prefix"].text, both(u"title"),
                          both(u"question"), both(u"follow_ups"), both(u"examples"),    {}};
    for (const YamlNode& field : node[u"fields"].children)
        category.fields.append({field[u"key"].text, kinds.valueOf(field[u"kind"].text).value_or(FormField::Kind::Text),
                                allowedValuesAt({category.list, u"0"_s, field[u"key"].text}),
                                !field[u"required"].isNull(), !field[u"inherited"].isNull()});
    return category;
}

} // namespace

QString FormField::label(Language language) const
{
    return sayKey(u"field."_s + key, language);
}

QString FormField::titleOf(const QString& choice, Language language) const
{
    return choices.contains(choice) ? sayKey(u"choice."_s + choice, language) : choice;
}

bool FormCategory::holdsRequirements() const
{
    return Story::requirementLists().contains(key);
}

const QList<FormCategory>& storyForm()
{
    static const QList<FormCategory> form = [] {
        QList<FormCategory> all;
        const YamlNode root = readYaml(u":/stories/form.yaml"_s).value();
        std::ranges::transform(root.children, std::back_inserter(all), categoryFrom);
        return all;
    }();
    return form;
}

const FormCategory* formCategory(QStringView key)
{
    const auto found = std::ranges::find(storyForm(), key, &FormCategory::key);
    return found == storyForm().end() ? nullptr : &*found;
}

QList<FormField> fieldsOfList(const QString& list)
{
    QList<FormField> fields;
    for (const FormCategory& category : storyForm()) {
        if (category.list == list)
            fields += category.fields;
    }
    return fields;
}

} // namespace shallot
