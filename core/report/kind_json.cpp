#include "core/report/kind_json.h"

#include "core/frs/frs_state.h"
#include "core/kinds/frs/frs.h"
#include "core/kinds/story/story.h"

namespace shallot {

namespace {

Json storyJson(const Document& document)
{
    const Story& story = *storyOf(document);
    Json json{{"no_requirements", story.entriesOf(u"functional").isEmpty()}};
    for (const char* list : {"ids", "schema_errors", "ambiguous", "missing_acceptance", "duplicate_ids"})
        json[list] = Json::array();
    for (const SchemaError& error : story.schemaErrors)
        json["schema_errors"].push_back(error.pointer() + u' ' + error.keyword);
    for (const Item& item : document.items) {
        json["ids"].push_back(item.id);
        if (isTooShort(item.text()))
            json["ambiguous"].push_back(item.id);
        if (story.root[u"functional"].span.contains(item.source) && item.value(u"acceptance").trimmed().isEmpty())
            json["missing_acceptance"].push_back(item.id);
        if (item.hasOwnId && item.key.endsWith(u"~2"))
            json["duplicate_ids"].push_back(item.id);
    }
    return json;
}

} // namespace

void addKindTo(Json& json, const Document& document)
{
    json["frs_profile"] = frsOf(document) ? Json(frsOf(document)->profile->name) : Json();
    if (storyOf(document))
        json["story"] = storyJson(document);
}

QString idOfWhole(const Project& project, qsizetype document)
{
    return frsIdOf(project, document);
}

Json wholeDocumentJson(const Review& review, qsizetype index, const Json& axes)
{
    const Document& document = review.project().document(index);
    const Frs& frs = *frsOf(document);
    return {{"id", idOfWhole(review.project(), index)},
            {"key", document.file + u'#'},
            {"kind", "frs"},
            {"role", roleNames.nameOf(Role::Description)},
            {"type", Json()},
            {"title", frs.title},
            {"file", document.file},
            {"line", 1},
            {"body", ""},
            {"text", ""},
            {"fields", {{"module", frs.module}}},
            {"parent", Json()},
            {"parents", Json::array()},
            {"children", Json::array()},
            {"tests", Json::array()},
            {"lang", codeOf(frs.language)},
            {"checked", false},
            {"pattern", "none"},
            {"safety_pattern", Json()},
            {"axes", axes},
            {"action_items", Json::array()},
            {"overall", Json()},
            {"wording", Json()},
            {"traceability", Json()},
            {"verdict", frsVerdictOf(review, index)}};
}

} // namespace shallot
