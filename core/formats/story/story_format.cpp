#include "core/formats/story/story_format.h"

#include "core/base/files.h"
#include "core/formats/common/marker.h"
#include "core/kinds/story/story.h"

#include <QFileInfo>

namespace shallot {

namespace {

Item storyItem(const JsonNode& entry, const QString& source)
{
    const QString id = entry[u"id"].text.simplified();
    Item item{.id = id.isEmpty() ? u"no-id"_s : id,
              .hasOwnId = !id.isEmpty(),
              .title = entry[u"title"].text,
              .body = entry[u"description"].text,
              .source = entry.span};
    item.segments = {{SegmentRole::Statement, mappedString(source, entry[u"description"])}};
    if (item.hasOwnId)
        item.layout.newPart = NewPartLayout();
    for (const QString& name :
         {u"priority"_s, u"category"_s, u"type"_s, u"rationale"_s, u"metric"_s, u"impact"_s, u"acceptance"_s}) {
        if (const JsonNode& field = entry[name]; !field.strings().isEmpty())
            item.fields.append({name, field.strings().join(u'\n'), {field.begin, field.span.end}, field.span});
    }
    return item;
}

} // namespace

const JsonNode& entryOf(const Story& story, const Item& item)
{
    for (const QString& list : Story::requirementLists()) {
        const std::vector<JsonNode>& entries = story.root[list].children;
        const auto found = std::ranges::lower_bound(entries, item.source.begin, {}, &JsonNode::begin);
        if (found != entries.end() && found->span == item.source)
            return *found;
    }
    return story.root.at(-1);
}

bool StoryFormat::looksLikeStory(const QString& path)
{
    if (QFileInfo(path).fileName() != u"requirements.json")
        return false;
    const QByteArray bytes = readFile(path).value_or(QByteArray()).replace('\0', "");
    return path.endsWith(u"/spec/requirements.json") || bytes.contains("\"storyId\"");
}

void StoryFormat::read(Document& document, const Settings& /*settings*/) const
{
    const SourceText& source = document.source();
    auto read = Story::read(source.text());
    if (!read) {
        document.error = read.error();
        return;
    }
    document.kind = DocumentKind(std::make_shared<const Story>(std::move(*read)));
    const Story& story = *storyOf(document);
    document.title = story.root[u"storyId"].text;
    for (const QString& list : Story::requirementLists()) {
        for (const JsonNode* entry : story.entriesOf(list))
            document.items << storyItem(*entry, source.text());
    }
    for (const JsonNode* entry : story.entriesOf(u"terminology")) {
        const JsonNode& term = *entry;
        if (const QString name = mappedString(source.text(), term[u"term"]).text(); !name.isEmpty())
            document.glossary.append(
                {name, term[u"definition"].text,
                 term[u"avoid"].strings() + term[u"aliases"].strings() + term[u"synonyms"].strings(),
                 source.lineAt(term.begin)});
    }
    for (const JsonNode* entry : story.entriesOf(u"openQuestions")) {
        for (Marker& marker : readMarkers(u"# "_s + (*entry)[u"question"].text.simplified())) {
            marker.line = entry->span;
            document.markers << marker;
        }
    }
}

TextEdits StoryFormat::reword(const Document& document, const Item& item, const TextEdits& edits) const
{
    const MappedText& statement = item.statement();
    TextEdits inSource;
    for (const TextEdit& edit : edits) {
        const qsizetype end = statement.sourceSpan().end;
        inSource.append({edit.span.begin == statement.text().size() ? Span{end, end} : statement.toSource(edit.span),
                         jsonEscaped(document.source().inOwnForm(edit.replacement))});
    }
    return inSource;
}

// The copy has no acceptance criteria: they were written for the whole.
TextEdit StoryFormat::addNewParts(const Document& document, const Item& item, const QList<NewPart>& newParts,
                                  const Lexicon& /*lexicon*/) const
{
    const QString& source = document.source().text();
    const JsonNode& entry = entryOf(*storyOf(document), item);
    QString text;
    for (const NewPart& newPart : newParts) {
        TextEdits edits = reword(document, item, newPart.edits)
                          + jsonRemovals(entry, [](const JsonNode& member) { return member.key == u"acceptance"; });
        edits.append({entry[u"id"].span, jsonString(newPart.id)});
        for (TextEdit& edit : edits)
            edit.span = {edit.span.begin - entry.begin, edit.span.end - entry.begin};
        text += jsonSeparatorOf(source, entry) + applied(entry.span.of(source), edits);
    }
    return TextEdit::insert(entry.span.end, text);
}

std::optional<TextEdit> StoryFormat::addMarker(const Document& document, const MarkerSlot& /*slot*/,
                                               const Marker& marker) const
{
    const SourceText& source = document.source();
    const JsonNode& model = storyOf(document)->root[u"openQuestions"].at(0);
    QList<std::pair<QString, QString>> members{
        {u"question"_s, jsonString(markerText(marker, source.encoding()))},
        {model[u"blocking"].isAbsent() ? u"blocksProgress"_s : u"blocking"_s, u"false"_s}};
    if (!model[u"id"].isAbsent())
        members.prepend({u"id"_s, jsonString(nextStoryId(source.text(), u"OQ"_s))});
    return jsonAppendToList(source.text(), storyOf(document)->root, u"openQuestions"_s, jsonObject(members));
}

TextEdits StoryFormat::removeMarkers(const Document& document, int /*part*/, const QList<Span>& markers) const
{
    return jsonRemovals(storyOf(document)->root[u"openQuestions"],
                        [&](const JsonNode& entry) { return markers.contains(entry.span); });
}

} // namespace shallot
