#include "core/gather/draft.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/base/literals.h"
#include "core/base/paths.h"
#include "core/base/stored_json.h"
#include "core/base/write_lock.h"
#include "core/gather/field_text.h"
#include "core/rewrite/slots.h"
#include "core/rules/story/story_rules.h"

#include <QDateTime>
#include <QDir>

namespace shallot {

namespace {

constexpr int draftVersion = 1;

// One folder name, on any system.
bool isFolderName(const QString& id)
{
    static const QRegularExpression allowed(
        uR"(\A(?!(?i:con|nul|prn|aux|com\d|lpt\d)(?:\.|\z))(?![. ])[^/\\<>:"|?*\x00-\x1F]{1,80}(?<![. ])\z)"_s);
    return allowed.match(id).hasMatch();
}

bool passesLink(const QString& stories, const QString& path)
{
    for (QString part = path; part != stories; part = QFileInfo(part).path()) {
        if (isLink(QFileInfo(part)) && !isBelow(realPathOf(part), realPathOf(stories)))
            return true;
    }
    return false;
}

SourceText blankStory(const QString& id, const QString& author)
{
    const Json json{{"storyId", id},
                    {"gatheredAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                    {"source", "user"},
                    {"gatheredBy", author},
                    {"elicitationVersion", "2.0"},
                    {"functional", Json::array()}};
    return SourceText(QString::fromUtf8(dumped(json, 2)) + u'\n');
}

QString textHash(const std::optional<SourceText>& source)
{
    return source ? sha256(source->text().toUtf8()) : QString();
}

FormField fieldNamed(const QString& list, const QString& key)
{
    const QList<FormField> fields = fieldsOfList(list);
    const auto found = std::ranges::find(fields, key, &FormField::key);
    return found == fields.end() ? FormField{key} : *found;
}

} // namespace

Result<StoryDraft> StoryDraft::open(const QString& root, const QString& id, const QString& author)
{
    StoryDraft draft;
    draft.m_root = QDir(root).absolutePath();
    draft.m_id = id;
    if (!QFileInfo(root).isDir())
        return failure(Message{"file.missing"}, root);
    if (!isFolderName(id) || passesLink(draft.m_root + u"/docs/stories"_s, draft.path()))
        return failure(Message{"gather.badId", {id}});
    if (QFileInfo::exists(draft.path())) {
        const auto saved = readSource(draft.path());
        if (!saved)
            return failure(saved.error(), draft.path());
        draft.m_saved = *saved;
    }
    draft.m_baseHash = textHash(draft.m_saved);
    draft.m_start = draft.m_saved.value_or(blankStory(id, author));
    SourceText current = draft.m_start;
    draft.m_kept = readFile(draft.draftPath()).value_or(QByteArray());
    const auto kept = readStoredJson(draft.draftPath(), draftVersion, [&](const Json& json) {
        draft.m_baseHash = json.at("base").get<QString>();
        current = SourceText(json.at("text").get<QString>(), current.encoding());
    });
    return kept.and_then([&] { return draft.adopt(current); }).map([&] { return draft; });
}

QStringList StoryDraft::storiesIn(const QString& root)
{
    const QDir stories(root + u"/docs/stories"_s);
    QStringList ids = stories.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    ids.removeIf([&](const QString& id) { return !stories.exists(id + u"/spec/requirements.json"_s); });
    for (const QFileInfo& draft : QDir(root + u"/.shallot/drafts"_s).entryInfoList({u"*.json"_s}))
        ids << draft.completeBaseName();
    ids.removeDuplicates();
    return ids;
}

QString StoryDraft::path() const
{
    return m_root + u"/docs/stories/"_s + m_id + u"/spec/requirements.json"_s;
}

QString StoryDraft::draftPath() const
{
    return m_root + u"/.shallot/drafts/"_s + m_id + u".json"_s;
}

Result<void> StoryDraft::adopt(const SourceText& source)
{
    auto story = Story::read(source.text());
    if (!story)
        return failure(story.error(), path());
    for (const FormCategory& category : storyForm()) {
        const JsonNode& list = story->root[category.list];
        if (!list.isAbsent()
            && (list.kind != JsonNode::Kind::Array || story->entriesOf(category.list).size() != list.size()))
            return failure(Message{"story.type", {category.list}}, path(), source.lineAt(list.begin));
    }
    m_source = source;
    m_story = std::move(*story);
    return {};
}

void StoryDraft::change(const TextEdits& edits)
{
    [[maybe_unused]] const auto changed = adopt(m_source.edited(edits));
    Q_ASSERT(changed);
}

QString StoryDraft::value(const EntryRef& entry, const QString& key) const
{
    return fieldText(node(entry)[key]);
}

QString StoryDraft::nameOf(const EntryRef& entry) const
{
    return (value(entry, u"id"_s) + u' ' + value(entry, fieldsOfList(entry.list).first().key)).simplified();
}

EntryRef StoryDraft::add(const QString& list, const FormValues& values)
{
    QList<std::pair<QString, QString>> members;
    if (const QString& prefix = formCategory(list)->prefix; !prefix.isEmpty()) {
        const QString next = nextStoryId(m_source.text() + m_start.text(), prefix);
        const QString wanted = values.value(u"id"_s);
        // A gap in a saved story's numbers may be a retired id.
        const bool isFree = !idsMentionedIn(m_source.text()).contains(wanted)
                            && (!isSaved() || wanted.section(u'-', 1).toInt() >= next.section(u'-', 1).toInt());
        members.append(
            {u"id"_s,
             jsonString(isFree && QRegularExpression(uR"(\A%1-\d{1,8}\z)"_s.arg(prefix)).match(wanted).hasMatch()
                            ? wanted
                            : next)});
    }
    QStringList keys;
    std::ranges::transform(fieldsOfList(list), std::back_inserter(keys), &FormField::key);
    keys += values.keys();
    keys.removeDuplicates();
    keys.removeAll(u"id"_s);
    for (const QString& key : std::as_const(keys)) {
        // The first field is there even if it is empty, so that it keeps its place.
        if (key == keys.first() || !values.value(key).isEmpty())
            members.append({key, fieldJson(fieldNamed(list, key), values.value(key), {}, {})});
    }
    change({jsonAppendToList(m_source.text(), m_story.root, list, jsonObject(members))});
    return {list, count(list) - 1};
}

void StoryDraft::set(const EntryRef& entry, const QString& key, const QString& text)
{
    const JsonNode& object = node(entry);
    const JsonNode& now = object[key];
    if (object.isAbsent() || text == fieldText(now))
        return;
    const QString json = fieldJson(fieldNamed(entry.list, key), text, now, m_source.text());
    if (text.trimmed().isEmpty() && key != fieldsOfList(entry.list).first().key && now.children.empty())
        change(jsonRemovals(object, [&](const JsonNode& member) { return member.key == key; }));
    else
        change({now.isAbsent() ? jsonAppend(m_source.text(), object, key, json) : TextEdit{now.span, json}});
}

void StoryDraft::remove(const EntryRef& entry)
{
    const QString id = value(entry, u"id"_s);
    change(jsonRemovals(m_story.root[entry.list],
                        [gone = &node(entry)](const JsonNode& child) { return &child == gone; }));
    if (idsMentionedIn(m_start.text()).contains(id) && !idsMentionedIn(m_source.text()).contains(id))
        change({jsonAppendToList(m_source.text(), m_story.root, u"_retiredIds"_s, jsonString(id))});
}

void StoryDraft::rewrite(const EntryRef& entry, const QStringList& parts)
{
    FormValues values;
    for (const FormField& field : formCategory(entry.list)->fields)
        values.insert(field.key, value(entry, field.key));
    set(entry, u"description"_s, parts.value(0));
    for (const QString& part : parts.mid(1)) {
        values.insert(u"description"_s, part);
        add(entry.list, values);
    }
}

void StoryDraft::setSource(const QString& source)
{
    if (const JsonNode& now = m_story.root[u"source"]; !isSaved() && !now.isAbsent())
        change({{now.span, jsonString(source)}});
}

void StoryDraft::tidy(Language language)
{
    for (const FormCategory& category : storyForm()) {
        for (EntryRef entry{category.list, category.hasOwnEntries() ? count(category.list) - 1 : -1}; entry.index >= 0;
             --entry.index) {
            QStringList said;
            for (const FormField& field : fieldsOfList(category.list)) {
                if (field.kind != FormField::Kind::Choice && !value(entry, field.key).trimmed().isEmpty())
                    said << value(entry, field.key);
            }
            const bool isShort = !category.prefix.isEmpty() && isTooShort(value(entry, u"description"_s));
            if (m_start.text().contains(node(entry).span.of(m_source.text()))
                || idsMentionedIn(m_start.text()).contains(value(entry, u"id"_s)) || (!said.isEmpty() && !isShort))
                continue;
            remove(entry);
            if (!said.isEmpty())
                add(u"openQuestions"_s, {{u"question"_s, say("gather.clarify", language,
                                                             {said.join(u" / "_s), category.title.in(language)})}});
        }
    }
}

QList<DraftProblem> StoryDraft::schemaProblems() const
{
    const auto keyOf = [](const Story& story, const SchemaError& error) {
        return QStringList{error.path.value(0), story.nodeAt(error.path.mid(0, 2))[u"id"].text, error.path.value(2),
                           error.keyword, error.missing};
    };
    // What was wrong with the file before is for its review, and does not hold up other changes.
    QList<QStringList> known;
    const Story before = Story::read(m_start.text()).value_or(Story());
    for (const SchemaError& error : before.schemaErrors)
        known << keyOf(before, error);
    QList<DraftProblem> found;
    for (const SchemaError& error : m_story.schemaErrors) {
        const bool isKnown = isSaved() && error.keyword != u"minItems" && error.missing != u"functional"
                             && known.removeOne(keyOf(m_story, error));
        if (!isKnown && !(isSaved() && m_story.isOfTemplateShape(error)))
            found.append({{error.path.value(0, u"functional"_s), error.path.size() > 1 ? error.path[1].toInt() : -1},
                          messageOf(m_story, error)});
    }
    return found;
}

QList<DraftProblem> StoryDraft::problems() const
{
    StoryDraft tidied = *this;
    tidied.tidy(Language::English);
    QList<DraftProblem> found = tidied.schemaProblems();
    for (const FormCategory& category : storyForm()) {
        for (EntryRef entry{category.list, 0}; category.hasOwnEntries() && entry.index < tidied.count(category.list);
             ++entry.index) {
            if (const QString slot = unfilledSlot(m_start.text(), tidied.node(entry).span.of(tidied.m_source.text()));
                !slot.isEmpty())
                found.append({entry, {"decide.unfilledSlot", {slot}}});
        }
    }
    // Tidying has moved the entries.
    for (DraftProblem& problem : found) {
        const QString name = problem.entry.index < 0 ? QString() : tidied.nameOf(problem.entry);
        while (problem.entry.index >= 0 && problem.entry.index + 1 < count(problem.entry.list)
               && nameOf(problem.entry) != name)
            ++problem.entry.index;
    }
    return found;
}

Result<void> StoryDraft::keep() const
{
    if (!isModified())
        return discard();
    QDir().mkpath(QFileInfo(draftPath()).path());
    const auto lock = WriteLock::on({draftPath()});
    if (!lock)
        return failureOf(lock);
    if (readFile(draftPath()).value_or(m_kept) != m_kept)
        return failure(Message{"file.otherDraft"}, draftPath());
    return writeStoredJson(draftPath(),
                           {{"version", draftVersion}, {"base", m_baseHash}, {"text", m_source.characters()}})
        .map([this] { m_kept = readFile(draftPath()).value_or(QByteArray()); });
}

Result<void> StoryDraft::discard() const
{
    // A draft that another Shallot has kept since is not this one's to remove.
    QFile file(draftPath());
    if (readFile(draftPath()) == m_kept && !file.remove())
        return failure(Message{"file.unwritable", {file.errorString()}}, draftPath());
    return {};
}

Result<void> StoryDraft::save(Language language)
{
    if (const QList<DraftProblem> open = problems(); !open.isEmpty())
        return failure(open.first().cause, path());
    QDir().mkpath(QFileInfo(path()).path());
    const auto lock = WriteLock::on({path()});
    if (!lock)
        return failureOf(lock);
    if (readSource(path()).map(textHash).value_or(QString()) != m_baseHash)
        return failure(Message{"gather.changedOnDisk"}, path());
    StoryDraft saved = *this;
    saved.tidy(language);
    const auto written =
        saved.m_source.bytes().and_then([this](const QByteArray& bytes) { return writeFile(path(), bytes); });
    if (!written)
        return failure(written.error(), path());
    *this = saved;
    m_saved = m_start = m_source;
    m_baseHash = textHash(m_saved);
    return discard();
}

} // namespace shallot
