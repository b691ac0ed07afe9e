#include "core/formats/strictdoc/strictdoc_format.h"

#include "core/formats/common/new_part.h"
#include "core/formats/common/statement_builder.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/strictdoc/grammar.h"
#include "core/project/settings.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct SdocNode {
    QString type;
    Span source;
    QList<Field> fields; // a multi-line value's span lies between >>> and <<<
    qsizetype end = 0;   // of a composite node: with its children and its closing tag

    const Field* field(std::initializer_list<QStringView> names) const
    {
        for (const QStringView name : names) {
            if (const auto found =
                    std::ranges::find_if(fields, [name](const Field& candidate) { return candidate.name == name; });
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
    QList<qsizetype> composites; // those that are open
    QString relation;
    for (qsizetype at = 0; at < text.size();) {
        Span line{at, lineEndAt(text, at)};
        const QString lineText = line.of(text).toString();
        if (const auto opened = tag.match(lineText); opened.hasMatch()) {
            if (lineText.startsWith(u"[[/") && !composites.isEmpty())
                nodes[composites.takeLast()].end = line.end;
            else if (lineText.startsWith(u"[["))
                composites << nodes.size();
            nodes.append({opened.captured(1), line});
        } else if (const auto key = keyed.match(lineText); key.hasMatch() && !nodes.isEmpty()) {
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
            if (lineText.startsWith(u"- "))
                relation = value.of(text).toString().toLower();
            const bool isLink = lineText.startsWith(u' ') && (relation == u"parent" || relation == u"child");
            if (lineText.startsWith(u' '))
                name = name == u"VALUE" || name == u"PATH" ? relation : QString();
            if (!lineText.startsWith(u"- ") && !name.isEmpty() && name != u"RELATIONS" && name != u"REFS")
                nodes.last().fields.append({name, value.of(text).toString(), {at - 1, line.end}, value, isLink});
            nodes.last().source.end = line.end;
        }
        at = line.end + 1;
    }
    return nodes;
}

Markup markupNamedIn(const SdocNode& header, QStringView source)
{
    static const QRegularExpression option(uR"(\n  MARKUP: (\w+))"_s);
    static const QHash<QString, Markup> markups{
        {u"Text"_s, Markup::Plain}, {u"HTML"_s, Markup::Html}, {u"Markdown"_s, Markup::Markdown}};
    return markups.value(option.match(header.source.of(source).toString()).captured(1), Markup::Rst);
}

// StrictDoc's own links are names in every markup, and no line may end within one.
MappedText withLinksAsNames(MappedText text)
{
    static const QRegularExpression link(uR"(\[(?:LINK|ANCHOR): [^\]\n]+\])"_s);
    for (const auto& match : link.globalMatch(text.text())) {
        const Span plain{match.capturedStart(), match.capturedEnd()};
        const Span source = text.toSource(plain);
        if (std::ranges::none_of(text.marks(),
                                 [plain](const auto& mark) { return mark.isLiteral && mark.plain.overlaps(plain); }))
            text.addMark({plain, {source.begin, source.begin}, {source.end, source.end}, true});
    }
    return text;
}

// What a copy's approved status becomes: empty if it is dropped, and nothing if the grammar leaves no way.
std::optional<QString> statusOfCopy(const Item& item, const QHash<QString, SdocFieldRule>& rules,
                                    const Lexicon& lexicon)
{
    const Field* status = approvedStatus(item, lexicon);
    const SdocFieldRule rule = status ? rules.value(status->name) : SdocFieldRule();
    const QString pattern = QRegularExpression::escape(rule.choices.join(u'\t')).replace(u"\\\t"_s, u"|"_s);
    const QString unapproved = unapprovedStatusIn(pattern.isEmpty() ? pattern : u"^(?:%1)$"_s.arg(pattern));
    return unapproved.isEmpty() && rule.isRequired ? std::nullopt : std::optional(unapproved);
}

MessageId splitRefusalOf(const Item& item, const SdocNode& node, const std::optional<SdocGrammar>& grammar,
                         const Lexicon& lexicon)
{
    if (node.field({u"MID"}))
        return "write.splitObject";
    if (!grammar)
        return approvedStatus(item, lexicon)
                       || std::ranges::any_of(item.fields,
                                              [&](const Field& field) { return isUnearned(field, lexicon); })
                   ? MessageId("write.splitGrammar")
                   : nullptr;
    const auto rules = grammar->value(node.type);
    const auto cannotBeReset = [&](const Field& field) {
        const SdocFieldRule rule = rules.value(field.name);
        return (isUnearned(field, lexicon) && rule.isRequired) || (field.name == u"version" && !rule.choices.isEmpty());
    };
    return !statusOfCopy(item, rules, lexicon) || std::ranges::any_of(item.fields, cannotBeReset)
               ? MessageId("write.splitFields")
               : nullptr;
}

bool isOneLineValue(const Item& item, QStringView source)
{
    static const QRegularExpression key(uR"(^[A-Z][\w-]*: )"_s);
    const qsizetype begin = item.statement().sourceSpan().begin;
    return Span{lineStartAt(source, begin), begin}.of(source).toString().contains(key);
}

Item itemOfNode(const SdocNode& node, const Field* statement, const QString& source, Markup markup)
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
            item.fields.append({field.name.toLower(), field.value, field.whole, field.valueSpan, field.holdsIds});
    }
    const Span value = statement ? statement->valueSpan : Span{};
    item.layout.markup = markup;
    item.body = value.of(source).toString();
    item.segments = {{SegmentRole::Statement, withLinksAsNames(readValueLines(source, value, markup))}};
    noteIfStruck(item);
    if (const Span words = item.statement().sourceSpan(); statement && !node.field({u"MID"}))
        item.layout.newPart = NewPartLayout{{node.source.begin, words.begin},
                                            {words.end, node.source.end},
                                            std::max(node.source.end, node.end),
                                            u"\n\n"_s};
    return item;
}

} // namespace

void StrictDocFormat::read(Document& document, const Settings& settings) const
{
    static const QRegularExpression noRequirement(
        u"^(?:/.*|DOCUMENT.*|GRAMMAR|SECTION|TEXT|FREETEXT|TEST(?!.*REQUIREMENT).*|NOTE|COMMENT)$"_s);
    static const QRegularExpression noNode(u"^(?:/.*|DOCUMENT.*|GRAMMAR|SECTION|TEXT|FREETEXT)$"_s);
    const auto nodes = sdocNodesIn(document.source());
    if (!nodes) {
        document.error = nodes.error();
        return;
    }
    const QString& source = document.source().text();
    const auto grammar = sdocGrammarOf(document, settings.boundary);
    const Markup markup = nodes->isEmpty() ? Markup::Rst : markupNamedIn(nodes->first(), source);
    for (const SdocNode& node : *nodes) {
        const Field* statement = node.field({u"STATEMENT", u"CONTENT", u"DESCRIPTION"});
        if (const Field* title = node.field({u"TITLE"}); title && node.type == u"DOCUMENT") {
            document.title = title->value;
        } else if (!node.type.contains(noRequirement) && (statement || node.type.endsWith(u"REQUIREMENT"))) {
            Item& item = document.items.emplace_back(itemOfNode(node, statement, source, markup));
            item.layout.splitRefusal = splitRefusalOf(item, node, grammar, settings.lexicon());
            if (item.layout.splitRefusal)
                item.layout.newPart.reset();
        } else if (!node.type.contains(noNode) && (node.field({u"UID"}) || node.field({u"parent"}))) {
            // Links lead to it or from it. A type makes the project take a test for one.
            Item& item = document.items.emplace_back(itemOfNode(node, statement, source, markup));
            item.statedRole = node.type.startsWith(u"TEST") ? Role::Acceptance : Role::Description;
            item.type = node.type.startsWith(u"TEST") ? node.type.toLower() : QString();
        } else {
            document.setAside << node.source;
        }
    }
}

MessageId StrictDocFormat::refusalOf(const Document& document, const Item& item, const TextEdits& edits,
                                     bool isCopy) const
{
    // In a value of one line, nothing may follow a link that opens it.
    static const QRegularExpression breaksOneLine(uR"(\n|^>>>$|^\[(?:LINK|ANCHOR): )"_s);
    if (const MessageId general = Format::refusalOf(document, item, edits, isCopy))
        return general;
    const auto isRisky = [&](const TextEdit& edit) { return edit.replacement.contains(u'\n') || edit.span.begin == 0; };
    if (std::ranges::none_of(edits, isRisky))
        return nullptr;
    const QString text = applied(item.text(), edits);
    const bool breaksValue = isOneLineValue(item, document.source().text())
                                 ? text.contains(breaksOneLine)
                                 : text.startsWith(u"<<<") || text.contains(u"\n<<<");
    return breaksValue ? MessageId("write.sdocValue") : nullptr;
}

TextEdits StrictDocFormat::reword(const Document& document, const Item& item, const TextEdits& edits) const
{
    return refusalOf(document, item, edits, false) ? TextEdits() : Format::reword(document, item, edits);
}

// The copy of a composite node has no children, and stands after those of the original.
TextEdit StrictDocFormat::addNewParts(const Document& document, const Item& item, const QList<NewPart>& newParts,
                                      const Lexicon& lexicon) const
{
    const QString& source = document.source().text();
    const QString tag = Span{item.source.begin, lineEndAt(source, item.source.begin)}.of(source).trimmed().toString();
    const QString type = QString(tag).remove(u'[').remove(u']');
    // Where the grammar lies outside the project, reading has allowed only the splits that do not depend on it.
    const bool changesFields = approvedStatus(item, lexicon) != nullptr;
    const auto rules =
        (changesFields ? sdocGrammarOf(document, Boundary()) : std::nullopt).value_or(SdocGrammar()).value(type);
    TextEdit insertion = Format::addNewParts(document, item, {}, lexicon);
    for (NewPart newPart : newParts) {
        newPart.status = statusOfCopy(item, rules, lexicon).value_or(QString());
        insertion.replacement += newPartSource(document.source(), item, newPart, lexicon);
        if (tag.startsWith(u"[["))
            insertion.replacement += u"\n\n[[/%1]]"_s.arg(type);
    }
    return insertion;
}

} // namespace shallot
