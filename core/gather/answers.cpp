#include "core/gather/answers.h"

#include "core/base/literals.h"
#include "core/base/yaml.h"
#include "core/project/config.h"

namespace shallot {

namespace {

Result<FormValues> valuesFrom(const YamlNode& answer, const QString& list, const QString& path)
{
    const QList<FormField> fields = fieldsOfList(list);
    if (answer.kind != YamlNode::Kind::Map)
        return FormValues{{fields.first().key, answer.strings().join(u' ')}};
    QStringList known{u"id"_s};
    std::ranges::transform(fields, std::back_inserter(known), &FormField::key);
    FormValues values;
    for (const YamlNode& value : answer.children) {
        if (!known.contains(value.key))
            return tl::unexpected(unknownName({"gather.unknownKey", {value.key}}, known, path, value.line));
        const QStringList choices = fields.value(known.indexOf(value.key) - 1).choices;
        if (value.kind == YamlNode::Kind::Map || std::ranges::any_of(value.children, [](const YamlNode& part) {
                return part.kind != YamlNode::Kind::Scalar;
            }))
            return failure(Message{"story.type", {value.key}}, path, value.line);
        if (!choices.isEmpty() && !choices.contains(value.text))
            return failure(Message{"story.enum", {value.key, value.text, choices.join(u", ")}}, path, value.line);
        values.insert(value.key, value.strings().join(u'\n').trimmed());
    }
    return values;
}

EntryRef findEntry(const StoryDraft& draft, const QString& list, const QStringList& keys, const QString& id)
{
    for (const QString& key : keys) {
        for (EntryRef entry{list, 0}; !id.isEmpty() && entry.index < draft.count(list); ++entry.index) {
            if (draft.value(entry, key) == id)
                return entry;
        }
    }
    return {list, -1};
}

void enter(StoryDraft& draft, const QString& list, const FormValues& values)
{
    // The same answers given again change their entries, and add none.
    const QString first = fieldsOfList(list).first().key;
    const bool hasId = values.contains(u"id"_s);
    const EntryRef entry = findEntry(draft, list, hasId ? QStringList{u"id"_s, u"sourceId"_s} : QStringList{first},
                                     values.value(hasId ? u"id"_s : first));
    if (entry.index < 0)
        draft.add(list, values);
    for (const QString& key : entry.index < 0 ? QStringList() : values.keys()) {
        if (key != u"id")
            draft.set(entry, key, values.value(key));
    }
}

} // namespace

Result<void> applyAnswers(const QString& path, StoryDraft& draft)
{
    const auto answers = readYaml(path);
    if (!answers)
        return failureOf(answers);
    if (answers->kind != YamlNode::Kind::Map)
        return failure(Message{"gather.noAnswers"}, path);
    QStringList known;
    std::ranges::transform(storyForm(), std::back_inserter(known), &FormCategory::list);
    for (const YamlNode& list : answers->children) {
        if (!known.contains(list.key))
            return tl::unexpected(unknownName({"gather.unknownKey", {list.key}}, known, path, list.line));
        for (const YamlNode& answer :
             list.kind == YamlNode::Kind::List || list.isNull() ? list.children : std::vector{list}) {
            const auto values = valuesFrom(answer, list.key, path);
            if (!values)
                return failureOf(values);
            enter(draft, list.key, *values);
        }
    }
    return {};
}

} // namespace shallot
