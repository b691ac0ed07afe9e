#include "core/formats/excel/excel_format.h"

#include "core/formats/packaged/relationships.h"
#include "core/formats/packaged/xml_text.h"

#include <QPoint>
#include <QRect>
#include <QRegularExpression>

namespace shallot {

namespace {

constexpr int lastSheetRow = 1 << 20;

struct SheetCell {
    XmlPtr sheet;
    XmlNode cell;
    QString place;
};

struct Workbook {
    Archive archive;
    XmlPtr strings; // may be null
    QList<XmlNode> shared;
    QList<SheetCell> cells; // one for each of the content's paragraphs

    // The element that holds a cell's runs of text, and its part; null for a number or a formula.
    std::pair<const Xml*, XmlNode> stringOf(const Xml& sheet, XmlNode cell) const
    {
        if (attributeOf(cell, "t") == u"s" && !childOf(cell, "v").empty())
            return {strings.get(), shared.value(textOf(childOf(cell, "v")).toInt())};
        return {&sheet, childOf(cell, "is")};
    }
};

// Without the phonetic hints.
QList<XmlNode> textElementsOf(XmlNode string)
{
    QList<XmlNode> elements = childrenOf(string, "t");
    for (const XmlNode run : childrenOf(string, "r"))
        elements << childOf(run, "t");
    return elements;
}

XmlText cellTextOf(const Xml& xml, const QList<XmlNode>& elements)
{
    XmlText text(xml, XmlText::Dialect::Spreadsheet);
    for (const XmlNode element : elements) {
        for (const XmlNode node : element.children())
            text.addText(node);
    }
    text.trim();
    return text;
}

// The column from 0, and the row from 1.
QPoint addressOf(QStringView reference)
{
    const qsizetype digits = std::ranges::find_if(reference, [](QChar c) { return c.isDigit(); }) - reference.begin();
    return {columnNamed(reference.first(digits)), std::clamp(reference.sliced(digits).toInt(), 0, lastSheetRow)};
}

QRect rangeOf(XmlNode node)
{
    const QString range = attributeOf(node, "ref");
    return {addressOf(range.section(u':', 0, 0)), addressOf(range.section(u':', -1))};
}

class SheetReader {
public:
    SheetReader(Workbook& book, XmlPtr sheet, QString name, ContentBuilder& builder)
        : m_book(book), m_sheet(std::move(sheet)), m_name(std::move(name)), m_builder(builder)
    {
        for (const XmlNode merge : childrenOf(childOf(m_sheet->root(), "mergeCells"), "mergeCell")) {
            const QRect range = rangeOf(merge);
            m_merges.insert({range.left(), range.top()}, range.size());
        }
        for (const Relationship& related : relationshipsOf(book.archive, m_sheet->part())) {
            if (const auto table =
                    related.type == u"table" ? Xml::parse(book.archive, related.target).value_or(nullptr) : nullptr)
                m_tableHeaders << QRect(rangeOf(table->root()).topLeft(), QSize(rangeOf(table->root()).width(), 1));
        }
    }

    void read()
    {
        int number = 0;
        for (const XmlNode row : childrenOf(childOf(m_sheet->root(), "sheetData"), "row")) {
            number = std::clamp(attributeOf(row, "r").toInt(), number + 1, std::max(number + 1, lastSheetRow));
            m_builder.beginRow(number);
            int column = -1;
            for (const XmlNode cell : childrenOf(row, "c")) {
                column = std::max(column + 1, addressOf(attributeOf(cell, "r")).x());
                if (!cell.first_child().empty())
                    readCell(cell, {column, number});
            }
        }
    }

private:
    void readCell(XmlNode cell, QPoint at)
    {
        constexpr int digitsShown = 15;
        const QSize span = m_merges.value({at.x(), at.y()}).expandedTo({1, 1});
        Paragraph paragraph{.place = m_name + u'!' + columnName(at.x()) + QString::number(at.y())};
        if (const auto [part, string] = m_book.stringOf(*m_sheet, cell); !string.empty()) {
            paragraph.text = cellTextOf(*part, textElementsOf(string)).text();
        } else {
            bool isNumber = false;
            paragraph.text = cellTextOf(*m_sheet, {childOf(cell, "v")}).text();
            const double number = paragraph.text.toDouble(&isNumber);
            if (isNumber && attributeOf(cell, "t") != u"str")
                paragraph.text = QString::number(number, 'g', digitsShown);
            paragraph.refusal = "write.notText";
        }
        // A table's definition repeats its headers, and Excel calls the file damaged if they differ.
        if (std::ranges::any_of(m_tableHeaders, [at](const QRect& header) { return header.contains(at); }))
            paragraph.refusal = "write.notText";
        if (!childOf(cell, "f").empty())
            paragraph.refusal = "write.formula";
        m_builder.beginCell({at.x(), span.width(), span.height()});
        if (m_builder.add(paragraph))
            m_book.cells.append({m_sheet, cell, paragraph.place});
    }

    Workbook& m_book;
    XmlPtr m_sheet;
    QString m_name;
    ContentBuilder& m_builder;
    QMap<std::pair<int, int>, QSize> m_merges;
    QList<QRect> m_tableHeaders;
};

QByteArray escapedForCell(QString text, XmlNode /*anchor*/)
{
    static const QRegularExpression escapeLike(uR"(_(?=x[0-9A-Fa-f]{4}_))"_s);
    return escapedForXml(text.replace(escapeLike, u"_x005F_"_s));
}

Result<ByteEdits> cellEdits(const Workbook& book, const SheetCell& own, const TextEdits& edits)
{
    constexpr qsizetype longestCell = 32767;
    const auto [part, string] = book.stringOf(*own.sheet, own.cell);
    const XmlText text = cellTextOf(*part, textElementsOf(string));
    if (applied(text.text(), edits).size() > longestCell)
        return failure(Message{"write.tooLong", {own.place, QString::number(longestCell)}});
    auto changes = text.spliced(edits, escapedForCell);
    if (!changes)
        return changes;
    for (const XmlNode element : textElementsOf(string)) {
        if (!element.empty())
            *changes << part->setting(element, "xml:space", "preserve");
    }
    if (part == own.sheet.get())
        return changes;
    // The copy keeps the prefix that the shared strings have, which the sheet may not know.
    const QByteArray prefix = prefixOf(string);
    const QByteArray declaration = ("xmlns:" + prefix).chopped(1);
    const QByteArray space =
        prefix == prefixOf(own.cell)
            ? QByteArray()
            : ' ' + declaration + "=\"" + part->root().attribute(declaration.constData()).value() + '"';
    return ByteEdits{
        own.sheet->setting(own.cell, "t", "inlineStr"),
        {own.sheet->outer(childOf(own.cell, "v")),
         '<' + prefix + "is" + space + '>' + part->edited(part->inner(string), *changes) + "</" + prefix + "is>"}};
}

Result<QByteArray> withChangedCells(const Workbook& book, const QList<ParagraphChange>& changes)
{
    QHash<const Xml*, ByteEdits> bySheet;
    for (const ParagraphChange& change : changes) {
        const auto edits = cellEdits(book, book.cells[change.index], change.edits);
        if (!edits)
            return failureOf(edits);
        bySheet[book.cells[change.index].sheet.get()] += *edits;
    }
    return withEditedParts(book.archive, bySheet);
}

} // namespace

Result<Unpacked> ExcelFormat::unpack(const QByteArray& bytes) const
{
    const auto archive = Archive::open(bytes);
    if (!archive)
        return failureOf(archive);
    const QString named = targetOf(relationshipsOf(*archive), u"officeDocument");
    const QString name = named.isEmpty() ? u"xl/workbook.xml"_s : named;
    const QList<Relationship> related = relationshipsOf(*archive, name);
    const auto main = Xml::parse(*archive, name);
    const auto strings = optionalPart(*archive, targetOf(related, u"sharedStrings"));
    if (!main || !strings)
        return failureOf(main ? strings : main);
    if (!isNamed((*main)->root(), "workbook"))
        return failure(Message{"file.partMissing", {u"xl/workbook.xml"_s}});
    const auto book = std::make_shared<Workbook>(
        Workbook{*archive, *strings, *strings ? childrenOf((*strings)->root(), "si") : QList<XmlNode>()});
    ContentBuilder builder;
    QSet<QString> seen;
    for (const XmlNode tab : childrenOf(childOf((*main)->root(), "sheets"), "sheet")) {
        const auto own = std::ranges::find(related, attributeOf(tab, "id"), &Relationship::id);
        if (own == related.end() || own->type != u"worksheet" || seen.contains(own->target))
            continue;
        seen.insert(own->target);
        const auto sheet = Xml::parse(*archive, own->target);
        if (!sheet)
            return failureOf(sheet);
        const QString title = attributeOf(tab, "name").simplified().normalized(QString::NormalizationForm_C);
        builder.beginTable({.name = title,
                            .isSheet = true,
                            .isHidden = attributeOf(tab, "state").contains(u"hidden", Qt::CaseInsensitive)});
        SheetReader(*book, *sheet, title, builder).read();
        builder.endTable();
    }
    return builder.finish().map([&](Content content) {
        return Unpacked{std::move(content), [book](const QList<ParagraphChange>& changes, const QString&) {
                            return withChangedCells(*book, changes);
                        }};
    });
}

} // namespace shallot
