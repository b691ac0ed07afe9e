#include "core/formats/excel/excel_format.h"

#include "core/base/parallel.h"
#include "core/formats/excel/new_workbook.h"
#include "core/formats/excel/sheet_layout.h"
#include "core/formats/excel/workbook.h"
#include "core/formats/packaged/hidden_cells.h"
#include "core/formats/packaged/insets.h"
#include "core/formats/packaged/relationships.h"

namespace shallot {

namespace {

class SheetReader {
public:
    SheetReader(Workbook& book, XmlPtr sheet, QString name, ContentBuilder& builder, const Lexicon& lexicon)
        : m_lexicon(lexicon), m_book(book), m_sheet(std::move(sheet)), m_layout(book.archive, *m_sheet),
          m_name(std::move(name)), m_builder(builder)
    {
    }

    void read(bool isHidden)
    {
        m_builder.beginTable({.name = m_name, .isSheet = true});
        HiddenCells hidden(m_name, isHidden, m_lexicon);
        constexpr qsizetype rowsAtOnce = 2000;
        constexpr qsizetype rowsOfRun = 100;
        const auto rows = numberedRowsOf(*m_sheet);
        for (qsizetype first = 0; first < rows.size(); first += rowsAtOnce) {
            std::vector<std::vector<ReadCell>> read(std::min(rowsAtOnce, rows.size() - first));
            parallelForRuns(std::ssize(read), rowsOfRun, [&](qsizetype begin, qsizetype end) {
                for (qsizetype i = begin; i < end; ++i)
                    read[i] = cellsOf(rows[first + i].first, rows[first + i].second);
            });
            for (qsizetype i = 0; i < std::ssize(read); ++i) {
                m_builder.beginRow(rows[first + i].first);
                for (ReadCell& cell : read[i]) {
                    m_book.hasFormulas = m_book.hasFormulas || !childOf(cell.node, "f").empty();
                    if (!isHidden && !m_layout.hides(cell.at))
                        add(std::move(cell));
                    else
                        hidden.note(cell.paragraph.text, cell.at);
                }
            }
        }
        m_builder.setColumnWidths(m_layout.columnWidths(*m_sheet, m_columns));
        m_builder.endTable();
        if (!isHidden)
            addInsets();
        hidden.report(m_builder);
    }

private:
    struct ReadCell {
        XmlNode node;
        QPoint at;
        Paragraph paragraph;
    };

    std::vector<ReadCell> cellsOf(int number, XmlNode row) const
    {
        const QList<XmlNode> nodes = childrenOf(row, "c");
        std::vector<ReadCell> cells;
        cells.reserve(nodes.size());
        int column = -1;
        for (const XmlNode cell : nodes) {
            column = std::max(column + 1, cellAddressOf(attributeOf(cell, "r")).x());
            if (!cell.first_child().empty())
                cells.push_back({cell, {column, number}, paragraphOf({m_sheet, cell, number}, {column, number})});
        }
        return cells;
    }

    void addInsets()
    {
        const QList<Relationship> related = relationshipsOf(m_book.archive, m_sheet->part());
        QSet<QString> seen; // an object stands twice, once for older programs
        for (const XmlNode object : descendantsOf(childOf(m_sheet->root(), "oleObjects"), "oleObject")) {
            const auto part = std::ranges::find(related, attributeOf(object, "id"), &Relationship::id);
            if (part != related.end() && !seen.contains(part->id)) {
                seen.insert(part->id);
                m_builder.addInset(embeddedObject(attributeOf(object, "progId"), part->target));
            }
        }
        const XmlPtr drawing = optionalPart(m_book.archive, targetOf(related, u"drawing")).value_or(nullptr);
        for (const XmlNode box : descendantsOf(drawing ? drawing->root() : XmlNode(), "txBody"))
            m_builder.addInset({ContentKind::TextBox, wordsUnder(box)});
        const QList<Relationship> drawn =
            drawing ? relationshipsOf(m_book.archive, drawing->part()) : QList<Relationship>();
        for (const XmlNode picture : descendantsOf(drawing ? drawing->root() : XmlNode(), "pic")) {
            const auto image = std::ranges::find(drawn, attributeOf(childOf(picture, {"blipFill", "blip"}), "embed"),
                                                 &Relationship::id);
            if (image != drawn.end())
                m_builder.addInset(
                    {.picture = image->target, .size = sizeOfExtent(childOf(picture, {"spPr", "xfrm", "ext"}))});
        }
    }

    Paragraph paragraphOf(const Workbook::Cell& cell, QPoint at) const
    {
        const XmlText text = m_book.textOf(cell);
        const Workbook::CellStyle style = m_book.styleOf(cell.node);
        Paragraph paragraph{.text = text.text(),
                            .refusal = m_book.refusal ? m_book.refusal : m_layout.refusalAt(at, style.isLocked),
                            .place = m_name + u'!' + cellNameOf(at),
                            .runs = text.runs(),
                            .longest = m_layout.longestAt(at),
                            .copyRefusal = m_layout.refusalOfRowAfter(at.y()),
                            .appearance = {style.alignment}};
        if (m_book.stringOf(cell).second.empty() && !paragraph.refusal)
            paragraph.refusal = "write.notText";
        if (!childOf(cell.node, "f").empty())
            paragraph.refusal = "write.formula";
        return paragraph;
    }

    void add(ReadCell cell)
    {
        const QSize span = m_layout.spanAt(cell.at);
        m_builder.beginCell({cell.at.x(), span.width(), span.height()});
        m_builder.fillCell(m_book.styleOf(cell.node).fill);
        m_columns = std::max(m_columns, cell.at.x() + span.width());
        if (m_builder.add(std::move(cell.paragraph)))
            m_book.cells << Workbook::Cell{m_sheet, cell.node, cell.at.y()};
    }

    const Lexicon& m_lexicon;
    Workbook& m_book;
    XmlPtr m_sheet;
    SheetLayout m_layout;
    QString m_name;
    ContentBuilder& m_builder;
    int m_columns = 0;
};

MessageId workbookRefusalOf(const Archive& archive, XmlNode workbook)
{
    const XmlNode sharing = childOf(workbook, "fileSharing");
    const bool isReserved = isXmlTrue(attributeOf(sharing, "readOnlyRecommended"))
                            || !attributeOf(sharing, "reservationPassword").isEmpty()
                            || !attributeOf(sharing, "hashValue").isEmpty();
    return isReserved ? MessageId("write.readOnly") : packageRefusalOf(archive);
}

} // namespace

Result<Unpacked> ExcelFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    const auto archive = Archive::open(bytes);
    if (!archive)
        return failureOf(archive);
    // A table that Shallot has exported only repeats the requirements.
    if (isOwnWorkbook(*archive))
        return Unpacked{};
    const QString named = targetOf(relationshipsOf(*archive), u"officeDocument");
    const QString name = named.isEmpty() ? u"xl/workbook.xml"_s : named;
    const QList<Relationship> related = relationshipsOf(*archive, name);
    const auto main = Xml::parse(*archive, name);
    const auto strings = optionalPart(*archive, targetOf(related, u"sharedStrings"));
    const auto styles = optionalPart(*archive, targetOf(related, u"styles"));
    for (const Result<XmlPtr>* part : {&main, &strings, &styles}) {
        if (!*part)
            return failureOf(*part);
    }
    if (!isNamed((*main)->root(), "workbook"))
        return failure(Message{"file.partMissing", {u"xl/workbook.xml"_s}});
    const XmlPtr theme = optionalPart(*archive, targetOf(related, u"theme")).value_or(nullptr);
    const auto book = std::make_shared<Workbook>(
        Workbook{*archive, *main, *strings, *strings ? childrenOf((*strings)->root(), "si") : QList<XmlNode>(),
                 cellStylesIn(*styles ? (*styles)->root() : XmlNode(), theme ? theme->root() : XmlNode()),
                 workbookRefusalOf(*archive, (*main)->root()),
                 isXmlTrue(attributeOf(childOf((*main)->root(), "workbookPr"), "date1904"))});
    ContentBuilder builder;
    QSet<QString> seen;
    for (const XmlNode tab : childrenOf(childOf((*main)->root(), "sheets"), "sheet")) {
        const auto relationship = std::ranges::find(related, attributeOf(tab, "id"), &Relationship::id);
        if (relationship == related.end() || relationship->type != u"worksheet" || seen.contains(relationship->target))
            continue;
        seen.insert(relationship->target);
        const auto sheet = Xml::parse(*archive, relationship->target);
        if (!sheet)
            return failureOf(sheet);
        book->sheets.append({attributeOf(tab, "name"), attributeOf(tab, "sheetId"), *sheet});
        const QString title = attributeOf(tab, "name").simplified().normalized(QString::NormalizationForm_C);
        SheetReader(*book, *sheet, title, builder, lexicon)
            .read(attributeOf(tab, "state").contains(u"hidden", Qt::CaseInsensitive));
    }
    return builder.finish().map([&](Content content) {
        return Unpacked{.content = std::move(content),
                        .write = [book](const QList<ParagraphChange>& changes,
                                        const QString&) { return withChangedCells(*book, changes); },
                        .writeBlocks = [book](const BlockChanges& changes,
                                              const QString&) { return withChangedRows(*book, changes); },
                        .readPicture = picturesIn(*archive)};
    });
}

} // namespace shallot
