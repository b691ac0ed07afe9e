#include "core/formats/common/inline_markup.h"
#include "core/formats/common/needs.h"

// list2need: * (ID) Title. Body ((status="open"))
namespace shallot {

namespace {

struct ListedEntry {
    Item need;
    int level = 0;
    Span title;
    QList<Line> content;
    Span options; // with their brackets
};

QList<ListedEntry> listedEntriesIn(QStringView source, Lines body, const QString& delimiter)
{
    constexpr int optionIndent = 3;
    const int margin = marginOf(body);
    QList<ListedEntry> entries;
    for (const Line& line : body) {
        if (line.of(source).startsWith(u'*') && line.span.length() > 1) {
            const Span text = trimmed({line.span.begin + 1, line.span.end}, source);
            const qsizetype cut = text.of(source).indexOf(delimiter);
            const Span title{text.begin, cut < 0 ? text.end : text.begin + cut};
            const Span rest = trimmed({std::min(text.end, title.end + delimiter.size()), text.end}, source);
            entries.append({Item{.source = line.span}, (line.column - margin) / 2, title, {Line{rest}}});
        } else if (!entries.isEmpty()) {
            entries.last().content.append({line.span, line.of(source).startsWith(u':') ? optionIndent : 0});
            if (!line.isBlank())
                entries.last().need.source.end = line.span.end;
        }
    }
    return entries;
}

void takeListedOptions(ListedEntry& entry, QStringView source)
{
    static const QRegularExpression area(uR"(\(\(.*\)\))"_s);
    static const QRegularExpression option(uR"re((\w+)=(?|"([^"]*)"|'([^']*)'))re"_s);
    const auto found = area.match(entry.need.source.of(source).toString());
    if (!found.hasMatch())
        return;
    const qsizetype begin = entry.need.source.begin + found.capturedStart();
    entry.options = {begin, begin + found.capturedLength()};
    for (const auto& match : option.globalMatch(found.captured()))
        entry.need.fields.append(
            {match.captured(1), match.captured(2), {}, {begin + match.capturedStart(2), begin + match.capturedEnd(2)}});
    QList<Line> kept;
    for (const Line& line : std::as_const(entry.content)) {
        if (!line.span.overlaps(entry.options)) {
            kept << line;
            continue;
        }
        for (const Span side : {Span{line.span.begin, entry.options.begin}, Span{entry.options.end, line.span.end}}) {
            if (side.begin < side.end && !trimmed(side, source).isEmpty())
                kept.append({trimmed(side, source)});
        }
    }
    entry.content = kept;
}

void nameListedNeed(ListedEntry& entry, QStringView source, const NeedTypes& types)
{
    static const QRegularExpression bracketedId(uR"(\(([^"'=\n]+)?\))"_s);
    static const QRegularExpression area(uR"(\(\(.*)"_s);
    Item& need = entry.need;
    QString title = entry.title.of(source).toString();
    const QString written = bracketedId.match(title).captured(1);
    title.remove(bracketedId);
    need.id = need.field(u"id") ? need.value(u"id") : written;
    need.hasOwnId = !need.id.isEmpty();
    if (!need.hasOwnId) {
        // The hash is of the title with its options, and takes no words from it.
        const NeedTypes hashing{.types = types.types, .idLength = types.idLength};
        need.id = hashing.generatedId({.type = need.type, .title = title});
    }
    need.fields.removeIf([](const Field& field) { return field.name == u"id"; });
    need.title = title.remove(area).trimmed();
    if (const qsizetype words = entry.title.of(source).indexOf(need.title); words >= 0)
        entry.title = {entry.title.begin + words, entry.title.begin + words + need.title.size()};
}

Field& appendToListedField(Item& need, const QString& name, const QString& value)
{
    const auto field = std::ranges::find(need.fields, name, &Field::name);
    if (field == need.fields.end())
        return need.fields.emplace_back(Field{name, value});
    field->value += u", "_s + value;
    return *field;
}

} // namespace

void NeedCollector::addListedNeeds(const Directive& list, const Nesting& nesting, const BodyReader& readBody)
{
    const Item options{.fields = list.options};
    const QList<Link> types = linksIn(options.value(u"types"));
    const QList<Link> linksDown = linksIn(options.value(u"links-down"));
    const QString delimiter = options.value(u"delimiter").isEmpty() ? u"."_s : options.value(u"delimiter");
    if (types.isEmpty()) {
        m_document.unread.append({list.source, UnreadReason::BrokenMarkup});
        return;
    }
    QList<ListedEntry> entries = listedEntriesIn(source(), list.body, delimiter);
    QList<ListedEntry*> above;
    for (ListedEntry& entry : entries) {
        Item& need = entry.need;
        need.type = types.value(entry.level, types.last()).target;
        takeListedOptions(entry, source());
        nameListedNeed(entry, source(), m_settings.needs);
        if (!options.value(u"tags").isEmpty())
            appendToListedField(need, u"tags"_s, options.value(u"tags"));
        while (!above.isEmpty() && above.last()->level >= entry.level)
            above.removeLast();
        const bool isNested = !above.isEmpty() && options.value(u"presentation") != u"standalone";
        need.parent = isNested ? above.last()->need.id : nesting.parent;
        if (!above.isEmpty() && above.last()->level + 1 == entry.level && entry.level <= linksDown.size())
            appendToListedField(above.last()->need, linksDown[entry.level - 1].target, need.id).pointsDown = true;
        above << &entry;
    }
    for (ListedEntry& entry : entries) {
        Item& need = entry.need;
        const Lines content = withoutOuterBlanks(entry.content);
        need.body = dedented(content, 0, source());
        if (need.value(u"delete").compare(u"true", Qt::CaseInsensitive) == 0 || need.value(u"delete") == u"yes")
            continue;
        // Flowing the words anew would carry off options that stand among them.
        const bool holdsOptions = !content.empty() && content.front().span.begin < entry.options.begin
                                  && entry.options.end < content.back().span.end;
        need.layout = {.markup = list.markup, .isEditable = nesting.isEditable && !holdsOptions, .marker = list.marker};
        StatementBuilder statement(source(), m_settings.lexicon());
        readBody(content, {nesting.depth + 1, &statement, need.id, list.marker, need.layout.isEditable});
        add(need, statement, readInline(source(), entry.title, list.markup));
    }
}

} // namespace shallot
