#include "core/formats/odf/odf_file.h"
#include "core/formats/odf/odf_formats.h"
#include "core/formats/odf/odf_table.h"
#include "core/formats/packaged/hidden_cells.h"

#include <QSet>

namespace shallot {

namespace {

class OdsReader {
public:
    OdsReader(OdfFile& file, const Lexicon& lexicon) : m_file(file), m_lexicon(lexicon)
    {
        for (const XmlNode rule : childOf(file.body(), "content-validations").children()) {
            if (attributeOf(rule, "condition").contains(u"cell-content-is-in-list"))
                m_choices << attributeOf(rule, "name");
        }
        for (const XmlNode sheet : childrenOf(file.body(), "table"))
            readSheet(sheet);
    }

    ContentBuilder builder;

private:
    struct Sheet {
        QString name;
        bool isHidden = false;
        bool isProtected = false;
        QList<OdfSeries> columns;
        int width = 0;

        OdfSeries columnAt(int column) const
        {
            const auto next = std::ranges::upper_bound(columns, column, {}, &OdfSeries::first);
            return next == columns.begin() ? OdfSeries() : *(next - 1);
        }
    };

    void readSheet(XmlNode table)
    {
        m_sheet = {attributeOf(table, "name").simplified().normalized(QString::NormalizationForm_C),
                   m_file.styles.property("table", attributeOf(table, "style-name"), "table-properties", "display")
                       == u"false"_s,
                   isXmlTrue(attributeOf(table, "protected")), odfColumnsOf(table)};
        HiddenCells hidden(m_sheet.name, m_sheet.isHidden, m_lexicon);
        builder.beginTable({.name = m_sheet.name, .isSheet = true});
        for (const OdfSeries& row : odfRowsOf(table)) {
            QList<OdfSeries> cells = odfCellsOf(row.node);
            cells.removeIf([](const OdfSeries& cell) {
                return !isNamed(cell.node, "table-cell") || childOf(cell.node, "p").empty();
            });
            for (int number = row.first; !cells.isEmpty() && takesTurn(row, number); ++number) {
                builder.beginRow(number);
                for (const OdfSeries& cell : std::as_const(cells)) {
                    for (int column = cell.first; takesTurn(cell, column); ++column)
                        readCell(row, cell, {column, number}, hidden);
                }
            }
        }
        builder.setColumnWidths(odfColumnWidthsOf(table, m_file.styles, m_sheet.width));
        builder.endTable();
        hidden.report(builder);
        if (!m_sheet.isHidden)
            addShapes(table);
    }

    // A few bytes can repeat a cell over a whole sheet.
    bool takesTurn(const OdfSeries& series, int at) const
    {
        constexpr qsizetype mostRepeatedBytes = 32 << 20;
        return at == series.first || (at < series.first + series.count && m_repeatedBytes < mostRepeatedBytes);
    }

    MessageId refusalOf(XmlNode cell, const QString& style, bool isRepeated) const
    {
        const QString type = attributeOf(cell, "value-type");
        const auto lock = m_file.styles.property("table-cell", style, "table-cell-properties", "cell-protect");
        if (m_file.refusal)
            return m_file.refusal;
        if (!rawAttributeOf(cell, "formula").empty())
            return "write.formula";
        if (m_sheet.isProtected && lock.value_or(u"protected"_s).contains(u"protected"))
            return "write.lockedCell";
        if (m_choices.contains(attributeOf(cell, "content-validation-name")))
            return "write.choice";
        if (!type.isEmpty() && type != u"string")
            return "write.notText";
        return isRepeated ? MessageId("write.repeatedCell") : nullptr;
    }

    void readCell(const OdfSeries& row, const OdfSeries& cell, QPoint at, HiddenCells& hidden)
    {
        constexpr int mostColumns = 16384;
        const OdfSeries column = m_sheet.columnAt(at.x());
        QString style = attributeOf(cell.node, "style-name");
        for (const XmlNode line : {row.node, column.node})
            style = style.isEmpty() ? attributeOf(line, "default-cell-style-name") : style;
        const OdfFile::Text source{cell.node, m_file.styles.runIn("table-cell", style, {})};
        const XmlText text = m_file.textOf(source);
        const bool isRepeated = row.count > 1 || cell.count > 1;
        m_repeatedBytes += isRepeated ? m_file.content->outer(cell.node).length() : 0;
        if (m_sheet.isHidden || row.isHidden || column.isHidden || at.x() >= mostColumns) {
            hidden.note(text.text(), at);
            return;
        }
        const QSize span = odfSpanOf(cell.node);
        builder.beginCell({at.x(), span.width(), span.height()});
        builder.fillCell(odfFillOf(style, m_file.styles));
        m_sheet.width = std::max(m_sheet.width, at.x() + span.width());
        const auto alignment = m_file.styles.property("table-cell", style, "paragraph-properties", "text-align");
        if (builder.add({.text = text.text(),
                         .refusal = refusalOf(cell.node, style, isRepeated),
                         .place = m_sheet.name + u'!' + cellNameOf(at),
                         .runs = text.runs(),
                         .appearance = {alignmentNamed(alignment.value_or(QString()))}}))
            m_file.texts << source;
    }

    // They stand in a list of their own, or in the cell that they are anchored to.
    void addShapes(XmlNode parent)
    {
        for (const XmlNode node : parent.children()) {
            if (!QByteArrayView(node.name()).startsWith("draw:")) {
                if (!isNamed(node, {"p", "annotation"}))
                    addShapes(node);
            } else if (const auto inset = m_file.insetOf(node)) {
                builder.addInset(*inset);
            } else {
                builder.addInset({ContentKind::TextBox, m_file.wordsIn(node)});
            }
        }
    }

    OdfFile& m_file;
    const Lexicon& m_lexicon;
    QSet<QString> m_choices; // the validations that allow only a list's values
    Sheet m_sheet;
    qsizetype m_repeatedBytes = 0;
};

} // namespace

Result<Unpacked> OdsFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    return OdfFile::open(bytes, "spreadsheet").and_then([&](OdfFile file) {
        return OdsReader(file, lexicon).builder.finish().map([&](Content content) {
            return unpackedOdf(std::move(file), std::move(content));
        });
    });
}

} // namespace shallot
