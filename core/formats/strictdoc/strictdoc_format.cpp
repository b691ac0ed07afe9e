#include "core/formats/strictdoc/strictdoc_format.h"

#include "core/formats/common/typed_text.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct SdocNode {
    QString type;
    Span source;
    QList<Field> fields; // a multi-line value's span lies between >>> and <<<

    const Field* field(std::initializer_list<QStringView> names) const
    {
        for (const QStringView name : names) {
            if (const auto found = std::ranges::find_if(fields, [name](const Field& own) { return own.name == name; });
                found != fields.end())
                return &*found;
        }
        return nullptr;
    }
};

Result<QList<SdocNode>> sdocNodesIn(const SourceText& source)
{
    static const QRegularExpression tag(uR"(^\[\[?(/?[A-Z][A-Z0-9_]*)\]\]?\s*$)"_s);
    static const QRegularExpression keyed(uR"(^(?:- |  )?([A-Za-z][\w.-]*):[ \t]*)"_s);
    static const QRegularExpression closer(uR"((?m)^<<<[ \t]*$)"_s);
    const QString& text = source.text();
    QList<SdocNode> nodes;
    QString relation;
    for (qsizetype at = 0; at < text.size();) {
        Span line{at, lineEndAt(text, at)};
        const QString own = line.of(text).toString();
        if (const auto opened = tag.match(own); opened.hasMatch()) {
            nodes.append({opened.captured(1), line});
        } else if (const auto key = keyed.match(own); key.hasMatch() && !nodes.isEmpty()) {
            Span value = trimmed({at + key.capturedEnd(), line.end}, text);
            if (value.of(text) == u">>>") {
                const auto close = closer.match(text, line.end, QRegularExpression::NormalMatch,
                                                QRegularExpression::DontCheckSubjectStringMatchOption);
                if (!close.hasMatch())
                    return failure(Message{"sdoc.openValue"}, {}, source.lineAt(at));
                value = trimmed({line.end, close.capturedStart()}, text);
                line.end = close.capturedEnd();
            }
            QString name = key.captured(1);
            if (own.startsWith(u"- "))
                relation = value.of(text).toString().toLower();
            if (own.startsWith(u' '))
                name = name == u"VALUE" ? relation : QString();
            if (!own.startsWith(u"- ") && !name.isEmpty() && name != u"RELATIONS" && name != u"REFS")
                nodes.last().fields.append({name, value.of(text).toString(), {at - 1, line.end}, value});
            nodes.last().source.end = line.end;
        }
        at = line.end + 1;
    }
    return nodes;
}

Item itemOfNode(const SdocNode& node, const Field* statement, const QString& source)
{
    const Field* id = node.field({u"UID"});
    const Field* title = node.field({u"TITLE"});
    Item item{.id = id ? id->value : QString(),
              .hasOwnId = id != nullptr,
              .title = title ? title->value : QString(),
              .source = node.source};
    for (const Field& field : node.fields) {
        const auto same = std::ranges::find(item.fields, field.name.toLower(), &Field::name);
        if (same != item.fields.end())
            same->value += u", "_s + field.value;
        else if (&field != id && &field != title && &field != statement)
            item.fields.append({field.name.toLower(), field.value, field.whole, field.valueSpan});
    }
    const Span value = statement ? statement->valueSpan : Span{};
    item.layout.markup = statement && value.end < statement->whole.end && statement->whole.of(source).endsWith(u"<<<")
                             ? Markup::Rst
                             : Markup::Plain;
    item.body = value.of(source).toString();
    item.segments = {{SegmentRole::Statement, readValueLines(source, value, item.layout.markup)}};
    if (node.field({u"MID"}))
        item.layout.splitRefusal = "write.splitObject";
    else if (const Span words = item.statement().sourceSpan(); statement)
        item.layout.twin =
            TwinLayout{{node.source.begin, words.begin}, {words.end, node.source.end}, node.source.end, u"\n\n"_s};
    return item;
}

} // namespace

void StrictDocFormat::read(Document& document, const Settings& /*settings*/) const
{
    static const QRegularExpression noRequirement(
        u"^(?:/.*|DOCUMENT.*|GRAMMAR|SECTION|TEXT|FREETEXT|TEST.*|NOTE|COMMENT)$"_s);
    const auto nodes = sdocNodesIn(document.source());
    if (!nodes) {
        document.error = nodes.error();
        return;
    }
    for (const SdocNode& node : *nodes) {
        const Field* statement = node.field({u"STATEMENT", u"CONTENT", u"DESCRIPTION"});
        if (const Field* title = node.field({u"TITLE"}); title && node.type == u"DOCUMENT")
            document.title = title->value;
        else if (!node.type.contains(noRequirement) && (statement || node.type.endsWith(u"REQUIREMENT")))
            document.items.append(itemOfNode(node, statement, document.source().text()));
    }
}

} // namespace shallot
