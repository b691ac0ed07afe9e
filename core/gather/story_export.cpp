#include "core/gather/story_export.h"

#include "core/base/hash.h"
#include "core/formats/common/inline_markup.h"
#include "core/gather/field_text.h"
#include "core/kinds/frs/frs_inputs.h"
#include "core/report/export_file.h"

namespace shallot {

namespace {

QString escapedFor(Markup markup, const QString& text)
{
    const QString line = text.simplified();
    QString escaped;
    for (qsizetype at = 0; at < line.size(); ++at)
        escaped += escapedAt(line, at, markup);
    return escaped;
}

QString inMarkdown(const JsonNode& node)
{
    return escapedFor(Markup::MarkdownCell, fieldText(node).replace(u'\n', u"; "_s));
}

QString asNeeds(const Story& story, Language language)
{
    static const QRegularExpression foreign(u"[^A-Z0-9]+"_s);
    const QString storyId = story.root[u"storyId"].text;
    const QString title = escapedFor(Markup::Rst, storyId);
    // Twice as long, since a Hangul syllable is two columns wide.
    QString text = title + u'\n' + QString(2 * title.size(), u'=') + u'\n';
    for (const QString& list : Story::requirementLists()) {
        for (const JsonNode* node : story.entriesOf(list)) {
            const JsonNode& entry = *node;
            const QStringList tags = QStringList{list} + entry[u"priority"].strings() + entry[u"category"].strings()
                                     + entry[u"type"].strings();
            text += u"\n.. req:: %1\n   :id: %2\n   :status: draft\n   :tags: %3\n\n   %4\n"_s.arg(
                (entry[u"title"].isAbsent() ? entry[u"id"] : entry[u"title"]).text.simplified(),
                (storyId + u'_' + entry[u"id"].text).toUpper().replace(foreign, u"_"_s), tags.join(u", ").simplified(),
                escapedFor(Markup::Rst, entry[u"description"].text));
            for (const FormField& field : fieldsOfList(list).mid(1)) {
                for (const QString& line :
                     field.kind == FormField::Kind::Choice ? QStringList() : entry[field.key].strings())
                    text += u"\n   .. note:: %1: %2\n"_s.arg(field.label(language), escapedFor(Markup::Rst, line));
            }
        }
    }
    return text;
}

QString tableRow(const QStringList& cells)
{
    return u"| "_s + cells.join(u" | ") + u" |\n"_s;
}

QString storyAsMarkdown(const Story& story, Language language)
{
    QString text = u"# "_s + inMarkdown(story.root[u"storyId"]) + u'\n';
    for (const FormCategory& category : storyForm()) {
        const QList<const JsonNode*> entries =
            category.hasOwnEntries() ? story.entriesOf(category.list) : QList<const JsonNode*>();
        QList<FormField> columns = fieldsOfList(category.list);
        columns.prepend({u"id"_s});
        columns.removeIf([&](const FormField& field) {
            return std::ranges::all_of(entries,
                                       [&](const JsonNode* entry) { return fieldText((*entry)[field.key]).isEmpty(); });
        });
        const auto row = [&](const std::function<QString(const FormField&)>& cell) {
            QStringList cells;
            std::ranges::transform(std::as_const(columns), std::back_inserter(cells), cell);
            return tableRow(cells);
        };
        if (!columns.isEmpty())
            text += u"\n## "_s + category.title.in(language) + u"\n\n"_s
                    + row([&](const FormField& field) { return field.label(language); })
                    + row([](const FormField&) { return u"---"_s; });
        for (const JsonNode* entry : columns.isEmpty() ? QList<const JsonNode*>() : entries)
            text += row([&](const FormField& field) { return inMarkdown((*entry)[field.key]); });
    }
    return text;
}

// A criterion that is no Given/When/Then stays as a comment.
QString asFeature(const Story& story)
{
    QString text = u"Feature: "_s + story.root[u"storyId"].text.simplified() + u'\n';
    for (const JsonNode* entry : story.entriesOf(u"functional")) {
        const QString id = (*entry)[u"id"].text.simplified();
        text += u"\n  Rule: %1 — %2\n"_s.arg(id, (*entry)[u"description"].text.simplified());
        int number = 0;
        for (const QString& criterion : (*entry)[u"acceptance"].strings()) {
            const QList<CriterionStep> steps = stepsOfCriterion(criterion);
            text += steps.isEmpty() ? u"\n    # "_s + criterion.simplified() + u'\n'
                                    : u"\n    Scenario: %1.%2\n"_s.arg(id, QString::number(++number))
                                          + asGherkinSteps(steps, u"      "_s);
        }
    }
    return text;
}

QString asFrs(const Story& story, const FrsProfile& profile, Language language)
{
    QMap<QString, QString> contents;
    for (const QString& key : {u"functional"_s, u"acceptance"_s})
        contents[key] = sayKey(u"frs.template."_s + key, language) + u'\n';
    int criteria = 0;
    for (const JsonNode* entry : story.entriesOf(u"functional")) {
        const QString id = inMarkdown((*entry)[u"id"]);
        contents[u"functional"_s] +=
            tableRow({id, inMarkdown((*entry)[u"description"]), inMarkdown((*entry)[u"priority"])});
        for (const JsonNode& criterion : (*entry)[u"acceptance"].children)
            contents[u"acceptance"_s] += tableRow({u"AC-%1"_s.arg(++criteria), inMarkdown(criterion), id});
    }
    static const QList<std::pair<QString, QString>> sections{
        {u"nonFunctional"_s, u"non-functional"_s}, {u"constraints"_s, u"business-rules"_s},
        {u"assumptions"_s, u"assumptions"_s},      {u"domainModel"_s, u"entities"_s},
        {u"interactions"_s, u"main-flow"_s},       {u"edgeCases"_s, u"edge-cases"_s},
        {u"terminology"_s, u"glossary"_s},         {u"openQuestions"_s, u"open-questions"_s}};
    for (const auto& [list, section] : sections) {
        for (const JsonNode* entry : story.entriesOf(list)) {
            QStringList parts{inMarkdown((*entry)[u"id"])};
            for (const FormField& field : fieldsOfList(list))
                parts << (field.isRequired && field.kind == FormField::Kind::Text ? inMarkdown((*entry)[field.key])
                                                                                  : QString());
            parts.removeAll(QString());
            contents[section] += u"- "_s + parts.join(u": ") + u'\n';
        }
    }
    return profile.skeleton(language, contents);
}

QString storyAs(const Story& story, StoryExport kind, const Settings& settings, Language language)
{
    switch (kind) {
    case StoryExport::Needs:
        return asNeeds(story, language);
    case StoryExport::Markdown:
        return storyAsMarkdown(story, language);
    case StoryExport::Feature:
        return asFeature(story);
    default:
        return asFrs(story, *frsInputsOf(settings).profiles.first(), language);
    }
}

QString checksumOf(const QString& text)
{
    return u"Exported by Shallot, checksum "_s + shortHash({text});
}

// An export is a document too, and must stay once somebody has worked on it.
bool isUntouched(const QString& text)
{
    const qsizetype end = text.lastIndexOf(u"\n\n") + 1;
    return end > 0 && text.count(u'\n') == text.first(end).count(u'\n') + 2
           && text.sliced(end).contains(checksumOf(text.first(end)));
}

} // namespace

QString exportedStory(const Story& story, StoryExport kind, const Settings& settings, Language language)
{
    const QStringList comments{u".. %1"_s, u"<!-- %1 -->"_s, u"# %1"_s, u"<!-- %1 -->"_s};
    const QString text = storyAs(story, kind, settings, language);
    return text + u'\n' + comments[static_cast<int>(kind)].arg(checksumOf(text)) + u'\n';
}

Result<void> writeStoryExport(const QString& path, const Story& story, StoryExport kind, const Settings& settings,
                              Language language)
{
    const auto isEarlier = [&](const QByteArray& bytes) {
        const QString text = QString::fromUtf8(bytes).remove(u'\r');
        // One with no checksum is known only while the story is as it was.
        return isUntouched(text) || text == storyAs(story, kind, settings, Language::English)
               || text == storyAs(story, kind, settings, Language::Korean);
    };
    return writeExport(path, exportedStory(story, kind, settings, language).toUtf8(), isEarlier);
}

QString suffixOf(StoryExport kind)
{
    return QStringList{u".rst"_s, u".md"_s, u".feature"_s, u"-frs.md"_s}[static_cast<int>(kind)];
}

} // namespace shallot
