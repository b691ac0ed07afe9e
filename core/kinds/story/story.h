#pragma once

#include "core/kinds/scenario/feature.h"
#include "core/project/document.h"
#include "core/text/json_text.h"

namespace shallot {

// Wherever they stand, so that a retired id is among them and is not given out again.
QSet<QString> idsMentionedIn(const QString& source);

// A place where a story differs from resources/stories/schema.json.
struct SchemaError {
    QStringList path;
    QString keyword;
    QString missing; // the key, for "required"

    QString pointer() const { return path.isEmpty() ? QString() : u'/' + path.join(u'/'); }
};

// A requirements.json.
struct Story {
    static constexpr KindTraits traits{
        .hasHouseStyle = false, .defersAsQuestions = true, .readsOtherFiles = true, .retiredIdsIn = idsMentionedIn};

    static constexpr qsizetype shortestDescription = 10;

    JsonNode root;
    QList<SchemaError> schemaErrors;

    static Result<Story> read(const QString& source);
    // The lists whose entries are requirements.
    static const QStringList& requirementLists();

    QList<const JsonNode*> entriesOf(QStringView list) const;
    const JsonNode& nodeAt(const QStringList& path) const;
    // Many files follow a template that the schema does not allow. That is no mistake of their authors.
    bool isOfTemplateShape(const SchemaError& error) const;
};

// Null if the document is of another kind.
inline const Story* storyOf(const Document& document)
{
    return document.kind.as<Story>();
}

bool isTooShort(const QString& description);
QString nextStoryId(const QString& source, const QString& prefix);

struct CriterionStep {
    Keyword keyword;
    QString text;
};

// Empty unless the acceptance criterion has a When and a Then.
QList<CriterionStep> stepsOfCriterion(const QString& criterion);
QString asGherkinSteps(const QList<CriterionStep>& steps, const QString& indent);
// One a line, but a line that starts with When, Then or And continues the one before.
QStringList criteriaFrom(const QStringList& lines);

} // namespace shallot
