#include "core/formats/reqif/reqif_format.h"

#include "core/formats/reqif/object_writer.h"
#include "core/formats/reqif/reqif_objects.h"
#include "core/formats/reqif/xhtml.h"
#include "core/formats/tables/labels.h"

namespace shallot {

namespace {

// One column for each name, in the order in which the names are met.
Grid tableOf(const QList<ReqIfObject>& objects, QHash<QString, int>& columns, const Lexicon& lexicon)
{
    Grid table{.isSheet = true};
    QList<qsizetype> sentences;
    for (const ReqIfObject& object : objects) {
        for (const ReqIfModel::Value& value : object.values) {
            const QString name = squeezedLabel(value.name);
            if (!columns.contains(name)) {
                columns.insert(name, static_cast<int>(table.headers.size()));
                table.headers << value.name;
                sentences << 0;
            }
            sentences[columns.value(name)] += int{!value.node.empty() && value.text.count(u' ') > 3
                                                  && !lexicon.entriesOf(WordList{"reqif-titles"}).contains(name)};
        }
    }
    const auto columnsNamed = [&](const QStringList& names) {
        QList<int> found;
        for (const QString& name : names) {
            if (columns.contains(name))
                found << columns.value(name);
        }
        return found;
    };
    table.given = {columnsNamed(lexicon.entriesOf(WordList{"reqif-ids"}) + QStringList{u"identifier"_s}),
                   columnsNamed(lexicon.entriesOf(WordList{"reqif-statements"})),
                   columnsNamed(lexicon.entriesOf(WordList{"reqif-titles"}) + QStringList{u"longname"_s}),
                   columnsNamed({u"parent"_s})};
    // The tools' own names come first; where the text has one of them, another is a remark.
    if (columns.contains(u"reqiftext"_s))
        table.given.statement.resize(1);
    if (const auto most = std::ranges::max_element(sentences);
        table.given.statement.isEmpty() && most != sentences.end() && *most > 0)
        table.given.statement << static_cast<int>(most - sentences.begin());
    return table;
}

QList<StoredValue> addRows(const QList<ReqIfObject>& objects, ContentBuilder& builder, const Lexicon& lexicon)
{
    QList<StoredValue> stored;
    QHash<QString, int> columns;
    builder.beginTable(tableOf(objects, columns, lexicon));
    int number = 0;
    for (const ReqIfObject& object : objects) {
        QMap<int, ReqIfModel::Value> cells;
        for (const ReqIfModel::Value& value : object.values) {
            ReqIfModel::Value& cell = cells[columns.value(squeezedLabel(value.name))];
            cell = cell.name.isEmpty() || cell.text.size() < value.text.size() ? value : cell;
        }
        builder.beginRow(++number, object.isNoRequirement(lexicon), object.model->depthOf(object.node));
        const QString id = object.id(lexicon);
        for (auto cell = cells.cbegin(); cell != cells.cend(); ++cell) {
            builder.beginCell({cell.key()}, cell->name);
            if (builder.add({.text = cell->text,
                             .refusal = cell->refusal,
                             .place = id + u", "_s + cell->name,
                             .line = object.model->xml().lineOf(cell->node.empty() ? object.node : cell->node),
                             .runs = cell->runs,
                             .longest = cell->longest,
                             .holdsIds = cell->holdsIds}))
                stored.append({object.model, cell->node, object.node, cell->name, cell->text});
            for (const Inset& inset : xhtmlInsetsOf(childOf(cell->node, "THE-VALUE")))
                builder.addInset(inset);
        }
    }
    builder.endTable();
    return stored;
}

ByteEdits valueEdits(const StoredValue& value, const ParagraphChange& change)
{
    const XmlText text = value.model->textOf(value.node);
    if (const XmlNode markup = childOf(value.node, "THE-VALUE"); !markup.empty())
        return {changedXhtml(value.model->xml(), markup, text, change)};
    const auto escape = [](const QString& words, XmlNode /*like*/) {
        return escapedForXml(words).replace('\n', "&#10;").replace('\t', "&#9;").replace('\'', "&apos;");
    };
    return text.spliced(change, escape, [](XmlNode /*node*/) { return XmlText::Tags(); });
}

QHash<const Xml*, ByteEdits> objectEdits(const QList<StoredValue>& stored, const QList<ParagraphChange>& changes,
                                         ChangeClock& clock)
{
    QHash<const Xml*, ByteEdits> byFile;
    QMap<std::pair<const Xml*, XmlNode>, QByteArray> times;
    for (const ParagraphChange& change : changes) {
        const StoredValue& value = stored[change.index];
        byFile[&value.model->xml()] += valueEdits(value, change);
        QByteArray& latest = times[{&value.model->xml(), value.node.parent().parent()}];
        latest =
            std::max(latest, clock.timeOf(change.index, applied(value.model->textOf(value.node).text(), change.edits)));
    }
    for (auto time = times.cbegin(); time != times.cend(); ++time)
        byFile[time.key().first] << time.key().first->setting(time.key().second, "LAST-CHANGE", time.value());
    return byFile;
}

Result<QList<XmlPtr>> filesIn(const Archive& archive)
{
    QList<XmlPtr> files;
    for (const QString& name : archive.names()) {
        if (!name.endsWith(u".reqif", Qt::CaseInsensitive) || name.contains(u"__MACOSX/"))
            continue;
        const auto xml = Xml::parse(archive, name);
        if (!xml)
            return failureOf(xml);
        files << *xml;
    }
    return files.isEmpty() ? failure(Message{"file.partMissing", {u"*.reqif"_s}}) : Result<QList<XmlPtr>>(files);
}

} // namespace

Result<Unpacked> ReqIfFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    const bool isPacked = looksLikeArchive(bytes);
    const Result<Archive> archive = isPacked ? Archive::open(bytes) : Archive();
    const auto files =
        isPacked ? archive.and_then(filesIn) : Xml::parse(bytes).map([](const XmlPtr& xml) { return QList{xml}; });
    if (!files)
        return failureOf(files);
    if (std::ranges::any_of(*files, [](const XmlPtr& xml) { return !isNamed(xml->root(), "REQ-IF"); }))
        return failure(Message{"file.noReqIf"});
    ContentBuilder builder;
    const QList<ReqIfObject> objects = objectsIn(*files, builder, lexicon);
    const auto stored = std::make_shared<const QList<StoredValue>>(addRows(objects, builder, lexicon));
    const auto edited = [archive = *archive,
                         isPacked](const QHash<const Xml*, ByteEdits>& edits) -> Result<QByteArray> {
        return isPacked ? withEditedParts(archive, edits) : edits.cbegin().key()->edited(edits.cbegin().value());
    };
    const auto write = [=, clock = std::make_shared<ChangeClock>()](const QList<ParagraphChange>& changes,
                                                                    const QString&) {
        return edited(objectEdits(*stored, changes, *clock));
    };
    const auto writeBlocks = [=, words = lexicon.shared()](const BlockChanges& changes, const QString&) {
        return edited(objectChanges(*stored, changes, *words));
    };
    return builder.finish().map([&](Content content) {
        return Unpacked{.content = std::move(content),
                        .write = write,
                        .writeBlocks = writeBlocks,
                        .readPicture = picturesIn(*archive)};
    });
}

} // namespace shallot
