#include "core/formats/format.h"
#include "core/servers/lsp/edited_file.h"
#include "core/text/char_set.h"
#include "core/text/hangul.h"

namespace shallot::lsp {

namespace {

bool isIdCharacter(QChar c)
{
    return c.isLetterOrNumber() || CharSet(u"_-.").contains(c);
}

// FR-1 is not in FR-12 or FR-1.2, but it is in "FR-1." and in FR-1의.
bool standsAlone(QStringView text, Span id)
{
    const auto at = [text](qsizetype offset) { return offset >= 0 && offset < text.size() ? text[offset] : QChar(); };
    const auto continues = [](QChar c) { return (c.isLetterOrNumber() && !isSyllable(c)) || c == u'_'; };
    const auto joins = [&](QChar sign, QChar beyond) {
        return continues(sign) || (CharSet(u"-.").contains(sign) && continues(beyond));
    };
    return !joins(at(id.begin - 1), at(id.begin - 2)) && !joins(at(id.end), at(id.end + 1));
}

QList<Span> placesOfId(const QString& text, const QString& id, Span within)
{
    QList<Span> places;
    for (qsizetype at = text.indexOf(id, within.begin); at >= 0 && at < within.end; at = text.indexOf(id, at + 1)) {
        if (standsAlone(text, {at, at + id.size()}))
            places.append({at, at + id.size()});
    }
    return places;
}

// Its id, or its start where the id is not in the text. An id that a link repeats comes later than the field.
Span declarationOf(const Document& document, const Item& item)
{
    const QString& text = document.source(item.part).text();
    const Field* field = item.field(u"id");
    const Span start = field && !field->valueSpan.isEmpty()
                           ? field->valueSpan
                           : Span{lineStartAt(text, item.source.begin), item.source.end};
    return placesOfId(text, item.id, start).value(0, {item.source.begin, item.source.begin});
}

ItemRef targetAt(const EditedFile& file, qsizetype offset)
{
    const Project& project = file.review().project();
    const ItemRef ref = project.resolve(idAt(file, offset).of(file.positions.text()).toString(), {file.index, -1});
    return ref.document < project.documents().size() ? ref : ItemRef();
}

void addLocations(Json& locations, const EditedFile& file, const Part& part, const QList<Span>& spans)
{
    const Positions positions(spans.isEmpty() ? QString() : part.source.text(), file.client.unit);
    for (const Span span : spans)
        locations.push_back({{"uri", file.uriOf(part.path)}, {"range", positions.rangeOf(span)}});
}

} // namespace

Span idAt(const EditedFile& file, qsizetype offset)
{
    constexpr qsizetype longestId = 100;
    const QString& text = file.positions.text();
    Span word{offset, offset};
    while (word.begin > 0 && word.length() < longestId && isIdCharacter(text[word.begin - 1]))
        --word.begin;
    while (word.end < text.size() && word.end - offset < longestId && isIdCharacter(text[word.end]))
        ++word.end;
    for (Span id = word; id.begin <= offset; id = {id.begin + 1, word.end}) {
        for (; id.end >= offset && !id.isEmpty(); --id.end) {
            if (standsAlone(text, id) && file.review().project().findId(id.of(text).toString()))
                return id;
        }
    }
    return {offset, offset};
}

Json definitionAt(const EditedFile& file, qsizetype offset)
{
    Json locations = Json::array();
    const ItemRef target = targetAt(file, offset);
    if (!target.isValid())
        return locations;
    const Document& document = file.review().project().document(target.document);
    const Item& item = document.items[target.item];
    // An editor cannot show a place in a Word file.
    if (!document.format->isRendered())
        addLocations(locations, file, document.parts[item.part], {declarationOf(document, item)});
    return locations;
}

Json referencesAt(const EditedFile& file, qsizetype offset, bool withDefinition)
{
    const Project& project = file.review().project();
    const QString id = idAt(file, offset).of(file.positions.text()).toString();
    const ItemRef target = targetAt(file, offset);
    Json locations = Json::array();
    for (qsizetype index = 0; index < project.documents().size() && !id.isEmpty(); ++index) {
        const Document& document = project.document(index);
        // A document that numbers its own requirements means its own by the same id.
        if (document.parts.isEmpty() || !document.format || document.format->isRendered()
            || (target.isValid() && project.resolve(id, {index, -1}) != target))
            continue;
        QList<Span> places = placesOfId(document.source().text(), id, {0, document.source().text().size()});
        if (!withDefinition && index == target.document)
            places.removeAll(declarationOf(document, project.item(target)));
        addLocations(locations, file, document.parts.first(), places);
    }
    return locations;
}

} // namespace shallot::lsp
