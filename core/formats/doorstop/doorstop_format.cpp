#include "core/formats/doorstop/doorstop_format.h"

#include "core/base/yaml.h"
#include "core/formats/common/rewording.h"
#include "core/formats/common/statement_builder.h"
#include "core/formats/common/typed_text.h"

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

// The front matter's end; 0 if the file is YAML throughout.
qsizetype frontMatterEndOf(const Document& document)
{
    return document.file.endsWith(u".md") ? std::max<qsizetype>(document.source().text().indexOf(u"\n---"), 0) : 0;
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
    static const QStringList own = u"active derived header level normative ref references reviewed text"_s.split(u' ');
    for (const YamlNode& node : root.children) {
        QStringList values = node.strings();
        if (node.key == u"links") {
            values.clear();
            for (const YamlNode& link : node.children)
                values += link.strings();
        }
        values.removeAll(QString());
        if (!own.contains(node.key) && !values.isEmpty() && node.kind != YamlNode::Kind::Map)
            item.fields.append({node.key == u"links" ? u"parent"_s : node.key, values.join(u", ").simplified()});
    }
}

} // namespace

bool DoorstopFormat::claims(const QString& path) const
{
    static const QRegularExpression name(uR"(/[^./][^/]*(?:\.ya?ml|\d\.md)$)"_s);
    if (!path.contains(name) || path.endsWith(u"/shallot.yaml"))
        return false;
    const QDir folder = QFileInfo(path).dir();
    return folder.exists(u".doorstop.yml"_s)
           || (QFileInfo(path).completeBaseName().back().isDigit() && !path.endsWith(u".md")
               && folder.exists(u"../.doorstop.yml"_s));
}

void DoorstopFormat::read(Document& document, const Settings& /*settings*/) const
{
    const QString& source = document.source().text();
    const qsizetype frontMatterEnd = frontMatterEndOf(document);
    const auto root = parseYaml(frontMatterEnd > 0 ? source.first(frontMatterEnd) : source);
    if (!root || root->kind != YamlNode::Kind::Map) {
        document.error = root ? Error{Message{"doorstop.noItem"}} : root.error();
        return;
    }
    const YamlNode& fields = *root;
    for (const QString& step : fields[u"level"].text.split(u'.'))
        document.rank << step.toInt();
    const auto isOff = [&](QStringView key) {
        return u"false no"_s.split(u' ').contains(fields[key].text, Qt::CaseInsensitive);
    };
    if (isOff(u"active") || isOff(u"normative")
        || (frontMatterEnd == 0 && fields[u"level"].isNull() && fields[u"text"].isNull()))
        return;
    Item item{.id = QFileInfo(document.file).completeBaseName(),
              .hasOwnId = true,
              .title = fields[u"header"].text.simplified(),
              .source = {0, source.size()},
              .layout = {.markup = Markup::Markdown, .splitRefusal = "write.splitObject"}};
    ItemText text = frontMatterEnd > 0
                        ? ItemText{trimmed({lineEndAt(source, frontMatterEnd + 1), source.size()}, source)}
                        : textIn(source);
    if (frontMatterEnd > 0 && text.span.of(source).startsWith(u"# ")) {
        const qsizetype end = lineEndAt(source, text.span.begin);
        item.title = Span{text.span.begin + 2, end}.of(source).trimmed().toString();
        text.span = trimmed({end, std::max(end, text.span.end)}, source);
    }
    item.body = frontMatterEnd > 0 ? text.span.of(source).toString() : fields[u"text"].text.trimmed();
    item.segments = {{SegmentRole::Statement, text.isBlock ? readValueLines(source, text.span, Markup::Markdown)
                                                           : scalarOf(source, text.span, item.body)}};
    addItemFields(item, fields);
    noteIfStruck(item);
    document.title = item.title.isEmpty() ? item.id : item.id + u' ' + item.title;
    document.items = {item};
}

const char* DoorstopFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits,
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
    if (frontMatterEndOf(document) > 0)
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
    const QString read = parseYaml(written).value_or(YamlNode())[u"text"].text;
    const auto structureOf = [](const QString& own) { return std::pair(own.simplified(), markdownOf(own).text()); };
    if (ofValue.isEmpty()
        || (!inPlace.isEmpty() && structureOf(read) == structureOf(value)
            && (text.isBlock || isSoundScalar(textIn(written).span.of(written).toString()))))
        return inPlace;
    return {{{text.begin, text.span.end},
             u'"' + value.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s).replace(u'\n', u"\\n"_s) + u'"'}};
}

} // namespace shallot
