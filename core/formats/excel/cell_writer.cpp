#include "core/formats/excel/workbook.h"

#include <QRegularExpression>

namespace shallot {

namespace {

XmlText::Tags richTextTagsOf(const Xml& part, XmlNode text)
{
    const XmlNode element = text.parent();
    const XmlNode run = element.parent();
    if (!isNamed(run, "r"))
        return {};
    return {{part.bytesOf({part.startTag(run).begin, part.startTag(element).begin}) + '<' + element.name()
                 + " xml:space=\"preserve\">",
             "</" + QByteArray(element.name()) + "></" + run.name() + '>'}};
}

// A hint names the offsets of its words. It follows them, and goes if they change or cannot be told.
ByteEdits phoneticEdits(const Xml& part, XmlNode string, const QString& live, const TextEdits& edits)
{
    QString stored = textOf(childOf(string, "t"));
    for (const XmlNode run : childrenOf(string, "r"))
        stored += textOf(childOf(run, "t"));
    ByteEdits changes;
    for (const XmlNode hint : childrenOf(string, "rPh")) {
        const Span words{attributeOf(hint, "sb").toInt(), attributeOf(hint, "eb").toInt()};
        const auto touches = [words](const TextEdit& edit) { return edit.span.overlaps(words); };
        if (!stored.startsWith(live) || words.end > live.size() || std::ranges::any_of(edits, touches))
            changes.append({part.outer(hint), {}});
        else
            changes << part.setting(hint, "sb", QByteArray::number(shifted(words.begin, edits, Side::After)))
                    << part.setting(hint, "eb", QByteArray::number(shifted(words.end, edits, Side::Before)));
    }
    return changes;
}

ByteEdits cellEdits(const Workbook& book, const ParagraphChange& change)
{
    static const QRegularExpression emptied(
        uR"((?s)<((?:[\w.-]+:)?)r>(?:(?!</\1r>).)*?<\1t(?:\s[^<>]*)?(?<!/)></\1t>\s*</\1r>)"_s);
    const Workbook::Cell& cell = book.cells[change.index];
    const auto stored = book.stringOf(cell);
    const Xml& part = *stored.first;
    const XmlNode string = stored.second;
    const XmlText text = book.textOf(cell);
    const auto escape = [](const QString& words, XmlNode /*like*/) { return escapedForCell(words); };
    ByteEdits changes = text.spliced(change, escape, [&](XmlNode node) { return richTextTagsOf(part, node); })
                        + phoneticEdits(part, string, text.text(), change.edits);
    for (const XmlNode holder : childrenOf(string, "r") + QList{string}) {
        if (const XmlNode element = childOf(holder, "t"); !element.empty())
            changes << part.setting(element, "xml:space", "preserve");
    }
    const Span inner = part.inner(string);
    const QByteArray runs = withoutEmptied(part.edited(inner, changes), part.bytesOf(inner), emptied);
    if (&part == cell.sheet.get())
        return {{inner, runs}};
    // The copy keeps the prefix that the shared strings have, which the sheet may not know.
    const QByteArray prefix = prefixOf(string);
    const QByteArray declaration = ("xmlns:" + prefix).chopped(1);
    const QByteArray space =
        prefix == prefixOf(cell.node)
            ? QByteArray()
            : ' ' + declaration + "=\"" + part.root().attribute(declaration.constData()).value() + '"';
    return {
        cell.sheet->setting(cell.node, "t", "inlineStr"),
        {cell.sheet->outer(childOf(cell.node, "v")), '<' + prefix + "is" + space + '>' + runs + "</" + prefix + "is>"}};
}

} // namespace

QByteArray escapedForCell(QString text)
{
    static const QRegularExpression escapeLike(uR"(_(?=x[0-9A-Fa-f]{4}_))"_s);
    return escapedForXml(text.replace(escapeLike, u"_x005F_"_s));
}

ByteEdit recalculation(const Xml& main)
{
    if (const XmlNode settings = childOf(main.root(), "calcPr"); !settings.empty())
        return main.setting(settings, "fullCalcOnLoad", "1");
    qsizetype at = 0;
    for (const XmlNode node : main.root().children()) {
        if (isNamed(node, {"sheets", "functionGroups", "externalReferences", "definedNames"}))
            at = main.outer(node).end;
    }
    return ByteEdit::insert(at, '<' + prefixOf(main.root()) + "calcPr fullCalcOnLoad=\"1\"/>");
}

Result<QByteArray> withChangedCells(const Workbook& book, const QList<ParagraphChange>& changes)
{
    QHash<const Xml*, ByteEdits> byPart;
    for (const ParagraphChange& change : changes)
        byPart[book.cells[change.index].sheet.get()] += cellEdits(book, change);
    if (book.hasFormulas)
        byPart[book.main.get()] << recalculation(*book.main);
    return withEditedParts(book.archive, byPart);
}

} // namespace shallot
