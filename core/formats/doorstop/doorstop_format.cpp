#include "core/formats/doorstop/doorstop_format.h"

#include "core/base/paths.h"
#include "core/base/yaml.h"
#include "core/formats/common/rewording.h"
#include "core/formats/common/statement_builder.h"
#include "core/formats/common/typed_text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace shallot {

namespace {

struct ItemText {
    Span span;           // with its quotes
    bool isBlock = true; // its lines are its value as they stand
    qsizetype begin = 0; // with the sign of a block
};

// yaml-cpp does not say where a value ends.
ItemText textIn(const QString& source)
{
    static const QRegularExpression key(uR"((?m)^text:[ \t]*([|>][-+\d]*[ \t]*(?:#.*)?$)?)"_s);
    static const QRegularExpression nextKey(uR"((?m)^[^\s'"])"_s);
    const auto match = key.match(source);
    if (!match.hasMatch())
        return {};
    const qsizetype end = source.indexOf(nextKey, lineEndAt(source, match.capturedEnd()));
    return {trimmed({match.capturedEnd(), end < 0 ? source.size() : end}, source), match.capturedLength(1) > 0,
            match.capturedEnd() - match.capturedLength(1)};
}

// Teams without Doorstop keep such records too, in the front matter of a page whose body only comments on it.
bool hasRecordInFrontMatter(const QString& text)
{
    static const QRegularExpression id(uR"((?m)^id:\h*\S)"_s);
    static const QRegularExpression statement(uR"((?m)^text:\h*\S)"_s);
    const QString matter =
        text.startsWith(u"---\n") ? text.left(std::max<qsizetype>(0, text.indexOf(u"\n---"))) : QString();
    return matter.contains(id) && matter.contains(statement);
}

bool isMarkdownItem(const Document& document)
{
    return document.file.endsWith(u".md", Qt::CaseInsensitive) && !hasRecordInFrontMatter(document.source().text());
}

// The part of the file that is YAML.
QString recordIn(const QString& source)
{
    return hasRecordInFrontMatter(source) ? source.left(source.indexOf(u"\n---") + 1) : source;
}

bool opensWithRecord(const QString& path)
{
    QFile file(path);
    constexpr qint64 headSize = 8;
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(headSize).contains("---")
           && hasRecordInFrontMatter(readSource(path).value_or(SourceText()).text());
}

// The .doorstop.yml in the file's folder or the nearest above it, but never beyond the repository.
QString doorstopSettingsAbove(const QString& path)
{
    for (QDir folder = QFileInfo(path).dir();;) {
        if (folder.exists(u".doorstop.yml"_s))
            return folder.filePath(u".doorstop.yml"_s);
        if (folder.exists(u".git"_s) || !climb(folder))
            return {};
    }
}

// The front matter's end; 0 if there is none.
qsizetype frontMatterEndOf(const Document& document)
{
    const QString& text = document.source().text();
    return isMarkdownItem(document) && QStringView(text).trimmed().startsWith(u"---")
               ? std::max<qsizetype>(text.indexOf(u"\n---", text.indexOf(u"---")), 0)
               : 0;
}

MappedText markdownOf(const QString& value)
{
    return readValueLines(value, {0, value.size()}, Markup::Markdown);
}

MappedText scalarOf(const QString& source, Span span, const QString& value)
{
    const qsizetype quote = span.of(source).startsWith(u'"') || span.of(source).startsWith(u'\'') ? 1 : 0;
    const MappedText inPlace = readValueLines(source, {span.begin + quote, span.end - quote}, Markup::Markdown);
    return inPlace.text() == markdownOf(value).text() ? inPlace
                                                      : MappedText::detached(markdownOf(value).passage(), span.begin);
}

// The item as if its value were a file of its own.
Item bareItemOf(const Item& item)
{
    return {.segments = {{SegmentRole::Statement, markdownOf(item.body)}}, .layout = item.layout};
}

// yaml-cpp takes more for a value without quotes than Doorstop's parser does.
bool isSoundScalar(const QString& written)
{
    static const QRegularExpression unsound(uR"(^[^\p{L}\p{N}"'(]|^[^"'](?s:.*)(?::\s|:$|\s#))"_s);
    return !written.contains(unsound);
}

void addItemFields(Item& item, const YamlNode& root)
{
    static const QStringList builtInKeys =
        u"active derived header id level normative ref references reviewed text"_s.split(u' ');
    for (const YamlNode& node : root.children) {
        QStringList values = node.strings();
        if (node.key == u"links") {
            values.clear();
            for (const YamlNode& link : node.children)
                values << link.strings().value(0).section(u':', 0, 0);
        }
        values.removeAll(QString());
        if (!builtInKeys.contains(node.key) && !values.isEmpty() && node.kind != YamlNode::Kind::Map)
            item.fields.append({.name = node.key == u"links" ? u"parent"_s : node.key,
                                .value = values.join(u", ").simplified(),
                                .holdsIds = node.key == u"links"});
    }
    if (u"true yes on"_s.split(u' ').contains(root[u"derived"].text, Qt::CaseInsensitive))
        item.fields.append({u"derived"_s, u"true"_s});
}

// Doorstop also hashes references and any attributes that the document names, in Python's own notation.
QString contentHashOf(const Document& document, const Item& item, const YamlNode& fields)
{
    static const QRegularExpression ignored(uR"(\A\n+|\n+\z|[^\S\n]+(?=\n|\z))"_s);
    const QString& path = document.parts.first().path;
    if (path.isEmpty() || isMarkdownItem(document) || !fields[u"references"].children.empty()
        || !readYaml(doorstopSettingsAbove(path)).value_or(YamlNode())[u"attributes"][u"reviewed"].children.empty())
        return {};
    const QString content = item.id + QString(fields[u"text"].text).remove(ignored) + fields[u"ref"].text.trimmed();
    return QString::fromLatin1(
        QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256).toBase64(QByteArray::Base64UrlEncoding));
}

QHash<QString, QString> pinnedHashesIn(const YamlNode& links)
{
    // Before version 2 Doorstop wrote shorter hashes of another kind.
    constexpr qsizetype hashLength = 44;
    QHash<QString, QString> hashes;
    for (const YamlNode& link : links.children) {
        for (const YamlNode& pin : link.children) {
            if (pin.text.size() == hashLength)
                hashes.insert(pin.key, pin.text);
        }
    }
    return hashes;
}

} // namespace

bool DoorstopFormat::claims(const QString& path) const
{
    static const QRegularExpression name(uR"((?i)/[^./][^/]*\.(?:ya?ml|md)$)"_s);
    static const QRegularExpression uid(uR"(^[\w.-]+[-_.]\w|^[\w.-]*\D\d)"_s);
    static const QRegularExpression itemKey(uR"((?m)^(?:level|normative):)"_s);
    const QString settingsPath =
        path.contains(name) && !path.endsWith(u"/shallot.yaml") ? doorstopSettingsAbove(path) : QString();
    if (settingsPath.isEmpty())
        return path.endsWith(u".md", Qt::CaseInsensitive) && opensWithRecord(path);
    const QFileInfo file(path);
    const bool isMarkdown = path.endsWith(u".md", Qt::CaseInsensitive);
    if (!isMarkdown && file.dir() == QFileInfo(settingsPath).dir())
        return true;
    if (!file.completeBaseName().contains(uid))
        return false;
    // Doorstop would take release-notes.md too, so a file without the document's prefix must look like an item.
    const YamlNode settings = readYaml(settingsPath).value_or(YamlNode())[u"settings"];
    const QString prefix = settings[u"prefix"].text;
    if (!prefix.isEmpty() && isMarkdown == (settings[u"itemformat"].text == u"markdown")
        && file.fileName().startsWith(prefix + settings[u"sep"].text))
        return true;
    const QString text = readSource(path).value_or(SourceText()).text();
    return (!isMarkdown || text.startsWith(u"---")) && text.contains(itemKey);
}

void DoorstopFormat::read(Document& document, const Settings& /*settings*/) const
{
    const QString& source = document.source().text();
    const qsizetype frontMatterEnd = frontMatterEndOf(document);
    const bool isMarkdown = isMarkdownItem(document);
    const auto root = isMarkdown && frontMatterEnd <= 4
                          ? YamlNode{YamlNode::Kind::Map}
                          : parseYaml(isMarkdown ? source.first(frontMatterEnd) : recordIn(source));
    if (!root || root->kind != YamlNode::Kind::Map) {
        document.error = root ? Error{Message{"doorstop.noItem"}} : root.error();
        return;
    }
    const YamlNode& fields = *root;
    for (const QString& step : fields[u"level"].text.split(u'.'))
        document.rank << step.toInt();
    const auto isOff = [&](QStringView key) {
        return u"false no off 0"_s.split(u' ').contains(fields[key].text, Qt::CaseInsensitive);
    };
    if (isOff(u"active") || (!isMarkdown && fields[u"level"].isNull() && fields[u"text"].isNull())) {
        document.setAside << Span{0, source.size()};
        return;
    }
    Item item{.id = hasRecordInFrontMatter(source) ? fields[u"id"].text : QFileInfo(document.file).completeBaseName(),
              .hasOwnId = true,
              .title = fields[u"header"].text.simplified(),
              .source = {0, source.size()},
              .layout = {.markup = Markup::Markdown, .splitRefusal = "write.splitObject"}};
    // Doorstop lets links lead to these, with a warning.
    if (isOff(u"normative"))
        item.statedRole = fields[u"level"].text.endsWith(u".0") ? Role::Heading : Role::Description;
    const qsizetype bodyStart = frontMatterEnd > 0 ? lineEndAt(source, frontMatterEnd + 1) : 0;
    ItemText text = isMarkdown ? ItemText{trimmed({bodyStart, source.size()}, source)} : textIn(source);
    if (isMarkdown && text.span.of(source).startsWith(u"# ")) {
        const qsizetype end = lineEndAt(source, text.span.begin);
        item.title = Span{text.span.begin + 2, end}.of(source).trimmed().toString();
        text.span = trimmed({end, std::max(end, text.span.end)}, source);
    }
    item.body = isMarkdown ? text.span.of(source).toString() : fields[u"text"].text.trimmed();
    item.segments = {{SegmentRole::Statement, text.isBlock ? readValueLines(source, text.span, Markup::Markdown)
                                                           : scalarOf(source, text.span, item.body)}};
    addItemFields(item, fields);
    noteIfStruck(item);
    document.title = item.title.isEmpty() ? item.id : item.id + u' ' + item.title;
    document.contentHash = contentHashOf(document, item, fields);
    document.pinnedHashes = pinnedHashesIn(fields[u"links"]);
    document.items = {item};
}

MessageId DoorstopFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits,
                                    bool isCopy) const
{
    const bool isDetached = canEdit(item) && !isCopy && item.statement().sourceSpan().isEmpty();
    return isDetached ? rewordingRefusal(SourceText(item.body), bareItemOf(item), edits, false)
                      : Format::refusalOf(document, item, edits, isCopy);
}

// A value is changed where it stands if YAML then reads it as meant, and is written anew in quotes if not.
TextEdits DoorstopFormat::reword(const Document& document, const Item& item, const TextEdits& edits) const
{
    const QString& source = document.source().text();
    if (isMarkdownItem(document))
        return Format::reword(document, item, edits);
    const ItemText text = textIn(source);
    const bool isLiteral = text.isBlock && source[text.begin] == u'|';
    const Item bare = bareItemOf(item);
    if (isLiteral || (text.isBlock && bare.text() != item.text()))
        return Format::reword(document, item, edits);
    const TextEdits ofValue = rewordInPlace(SourceText(item.body), bare, edits);
    QString value = applied(item.body, ofValue);
    TextEdits inPlace = item.statement().sourceSpan().isEmpty() ? TextEdits() : Format::reword(document, item, edits);
    const QString written = applied(source, inPlace);
    const QString read = parseYaml(recordIn(written)).value_or(YamlNode())[u"text"].text;
    const auto structureOf = [](const QString& wording) {
        return std::pair(wording.simplified(), markdownOf(wording).text());
    };
    if (ofValue.isEmpty()
        || (!inPlace.isEmpty() && structureOf(read) == structureOf(value)
            && (text.isBlock || isSoundScalar(textIn(written).span.of(written).toString()))))
        return inPlace;
    return {{{text.begin, text.span.end},
             u'"' + value.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s).replace(u'\n', u"\\n"_s) + u'"'}};
}

} // namespace shallot
