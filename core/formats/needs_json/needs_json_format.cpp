#include "core/formats/needs_json/needs_json_format.h"

#include "core/base/json.h"
#include "core/formats/markdown/myst_reader.h"
#include "core/formats/rst/rst_reader.h"
#include "core/language/obligation.h"

#include <QFile>
#include <QFileInfo>

namespace shallot {

namespace {

// Keeps its keys sorted in a tree; the ordered kind would take quadratic time on a large export.
using Export = nlohmann::json;

const Export& member(const Export& object, const char* key)
{
    static const Export absent;
    const auto found = object.is_object() ? object.find(key) : object.end();
    return found == object.end() ? absent : *found;
}

QString valueText(const Export& value)
{
    if (value.is_string())
        return value.get<QString>();
    if (value.is_number())
        return QString::fromStdString(value.dump());
    QStringList parts;
    if (value.is_array()) {
        for (const Export& part : value)
            parts.append(valueText(part));
    }
    return parts.join(u", ");
}

// Without a schema, as in old exports, the bookkeeping keys are known by name.
bool isAuthorsField(const std::string& key, const Export& schema, const Lexicon& lexicon)
{
    static constexpr WordList bookkeeping{"export-keys"};
    const QString kind = valueText(member(member(schema, key.c_str()), "field_type"));
    if (key == "status" || key == "tags" || kind == u"extra" || kind == u"links")
        return true;
    return kind.isEmpty() && !lexicon.contains(bookkeeping, QString::fromStdString(key));
}

Passage statementOf(const Item& need, bool isMarkdown, const Settings& settings)
{
    const Field* option = statementOptionOf(need, settings.lexicon());
    Document content{.parts = {{{}, SourceText(option ? option->value : need.body)}}};
    NeedCollector collector(content, settings);
    StatementBuilder statement(collector.source(), settings.lexicon());
    const QList<Line> lines = splitLines(collector.source(), isMarkdown ? markdownTabWidth : rstTabWidth);
    if (isMarkdown)
        readMyst(collector, readBlocks(collector.source(), lines, 0, Markup::Markdown), {.statement = &statement});
    else
        readRst(collector, lines, {.statement = &statement});
    const Passage title{need.title.simplified(), {}};
    const bool isInTitle =
        !option && need.body.isEmpty() && obligationSignOf(title, settings.lexicon()) != ObligationSign::None;
    return isInTitle ? title : statement.segments().first().text.passage();
}

// Where each key that opens an object stands. An export may hold several versions, so the search starts at ours.
QHash<QString, Span> keyPlaces(const QString& source, const QString& version)
{
    static const QRegularExpression key(uR"re("((?:[^"\\]|\\.)*+)"(\s*:\s*\{)?)re"_s);
    QHash<QString, Span> places;
    bool isInVersion = false;
    for (const auto& match : key.globalMatch(source)) {
        if (match.capturedLength(2) == 0)
            continue;
        isInVersion = isInVersion || match.captured(1) == version;
        if (isInVersion && !places.contains(match.captured(1)))
            places.insert(match.captured(1), {match.capturedStart(1), match.capturedEnd(1)});
    }
    return places;
}

} // namespace

bool NeedsJsonFormat::looksLikeExport(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = file.read(4096).replace('\0', "");
    return QFileInfo(path).fileName() == u"needs.json"
           || (start.contains("\"versions\"")
               && (start.contains("\"current_version\"") || start.contains("\"needs\"")));
}

void NeedsJsonFormat::read(Document& document, const Settings& settings) const
{
    readVersion(document, settings, {});
}

void NeedsJsonFormat::readVersion(Document& document, const Settings& settings, const QString& wanted)
{
    const QString& source = document.source().text();
    const QByteArray utf8 = source.toUtf8();
    Export root;
    try {
        root = Export::parse(utf8.begin(), utf8.end());
    } catch (const Export::parse_error& error) {
        const int line = static_cast<int>(utf8.left(static_cast<qsizetype>(error.byte) - 1).count('\n')) + 1;
        document.error =
            Error{Message{"file.badJson", {QString::fromUtf8(error.what()).section(u": "_s, 1)}}, {}, line};
        return;
    } catch (const Export::exception& error) {
        document.error = Error{Message{"file.badJson", {QString::fromUtf8(error.what())}}};
        return;
    }
    const Export& versions = member(root, "versions");
    std::string current = valueText(member(root, "current_version")).toStdString();
    if (versions.is_object() && versions.size() == 1)
        current = versions.begin().key();
    if (!wanted.isEmpty())
        current = wanted.toStdString();
    const Export& version = member(versions, current.c_str());
    if (!member(version, "needs").is_object()) {
        document.error = Error{Message{"file.noNeedsJson"}};
        return;
    }
    document.title = valueText(member(root, "project"));
    const Export& schema = member(member(version, "needs_schema"), "properties");
    const QHash<QString, Span> places = keyPlaces(source, QString::fromStdString(current));
    for (const auto& entry : member(version, "needs").items()) {
        const auto text = [&](const char* key) {
            return valueText(entry.value().contains(key) ? member(entry.value(), key)
                                                         : member(member(schema, key), "default"));
        };
        Item need{.id = QString::fromStdString(entry.key()),
                  .hasOwnId = true,
                  .type = text("type").isEmpty() ? u"need"_s : text("type"),
                  .title = text("title"),
                  .parent = text("parent_need"),
                  .body =
                      text(entry.value().contains("description") && !entry.value().contains("content") ? "description"
                                                                                                       : "content"),
                  .layout = {.isEditable = false}};
        need.source = places.value(need.id);
        for (const auto& field : entry.value().items()) {
            const QString value = valueText(field.value());
            if (!value.isEmpty() && isAuthorsField(field.key(), schema, settings.lexicon()))
                need.fields.append({QString::fromStdString(field.key()), value});
        }
        need.segments = {
            {SegmentRole::Statement,
             MappedText::detached(statementOf(need, text("doctype") == u".md", settings), need.source.begin)}};
        document.items.append(std::move(need));
    }
}

} // namespace shallot
