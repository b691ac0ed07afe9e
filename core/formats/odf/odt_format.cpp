#include "core/formats/odf/odf_file.h"
#include "core/formats/odf/odf_formats.h"
#include "core/formats/odf/odf_numbering.h"
#include "core/formats/odf/odf_table.h"
#include "core/formats/packaged/packaged_outliner.h"

namespace shallot {

namespace {

std::optional<int> startValueOf(XmlNode node)
{
    const QString value = attributeOf(node, "start-value");
    return value.isEmpty() ? std::nullopt : std::optional(value.toInt());
}

class OdtReader {
public:
    OdtReader(OdfFile& file, const Lexicon& lexicon) : m_file(file), m_lexicon(lexicon)
    {
        readBlocks(file.body(), {.refusal = file.refusal});
        for (const XmlNode page : childOf(file.styleSheet->root(), "master-styles").children()) {
            for (const XmlNode margin : page.children())
                builder.addInset({ContentKind::Margin, marginWordsOf(margin)});
        }
    }

    ContentBuilder builder;

private:
    using Counter = std::shared_ptr<OdfCounter>;

    // What the blocks round a paragraph make of it.
    struct Place {
        MessageId refusal;
        TextRun run;
        int listDepth = 0;
        QString listStyle;
        Counter counter;
    };

    // The styles are another part, whose bytes the reader of paragraphs does not know.
    static QString marginWordsOf(XmlNode margin)
    {
        QStringList lines;
        for (const XmlNode paragraph : descendantsOf(margin, "p"))
            lines << textOf(paragraph).simplified();
        return lines.join(u'\n').trimmed();
    }

    void readBlocks(XmlNode parent, const Place& place)
    {
        for (const XmlNode node : parent.children()) {
            if (isNamed(node, {"p", "h"}))
                readParagraph(node, place);
            else if (isNamed(node, {"list", "numbered-paragraph"}))
                readList(node, place);
            else if (isNamed(node, "table"))
                readTable(node, {place.refusal, place.run});
            else if (isNamed(node, "section"))
                readSection(node, place);
            else if (QByteArrayView(node.name()).startsWith("draw:"))
                readShape(node, 0, place);
        }
    }

    void readSection(XmlNode section, Place place)
    {
        place.run.look.isHidden = place.run.look.isHidden || attributeOf(section, "display") == u"none";
        if (isXmlTrue(attributeOf(section, "protected")) || !childOf(section, "section-source").empty())
            place.refusal = "write.notEditable";
        readBlocks(section, place);
    }

    Counter counterOf(XmlNode list, const QString& style)
    {
        const QString continued = attributeOf(list, "continue-list") + attributeOf(list, "list-id");
        Counter counter = m_listsById.value(continued);
        if (!counter && isXmlTrue(attributeOf(list, "continue-numbering")))
            counter = m_listsByStyle.value(style);
        if (!counter)
            counter = std::make_shared<OdfCounter>();
        if (const QString id = attributeOf(list, "id") + attributeOf(list, "list-id"); !id.isEmpty())
            m_listsById.insert(id, counter);
        return m_listsByStyle[style] = counter;
    }

    void readList(XmlNode list, Place place)
    {
        if (const QString style = attributeOf(list, "style-name"); !style.isEmpty())
            place.listStyle = style;
        if (place.listDepth == 0)
            place.counter = counterOf(list, place.listStyle);
        place.listDepth =
            std::clamp(std::max(place.listDepth + 1, attributeOf(list, "level").toInt()), 1, OdfCounter::levels);
        if (isNamed(list, "numbered-paragraph"))
            readBlocks(list, place);
        for (const XmlNode entry : list.children()) {
            if (isNamed(entry, {"list-item", "list-header"}))
                readBlocks(entry, place);
        }
    }

    void number(Paragraph& paragraph, XmlNode node, const Place& place)
    {
        const OdfStyles& styles = m_file.styles;
        const auto ownList = styles.property("paragraph", attributeOf(node, "style-name"), {}, "list-style-name");
        const XmlNode entry = node.parent();
        const bool opensEntry = isNamed(entry, {"list-item", "numbered-paragraph"}) && entry.find_child([](XmlNode n) {
            return isNamed(n, {"p", "h", "list"});
        }) == node;
        if (isNamed(node, "h"))
            paragraph.heading = std::clamp(attributeOf(node, "outline-level").toInt(), 1, OdfCounter::levels - 1);
        const XmlNode style =
            styles.listStyle(place.listStyle.isEmpty() ? ownList.value_or(QString()) : place.listStyle);
        // An empty name of a list takes a heading out of the outline's numbering.
        const bool isInOutline = paragraph.heading > 0
                                 && (place.listDepth > 0 ? opensEntry && style.empty() : ownList != QString())
                                 && !isXmlTrue(attributeOf(node, "is-list-header"));
        if (isInOutline) {
            paragraph.label = m_outline.next(styles.outlineStyle(), paragraph.heading - 1, startValueOf(node));
        } else if (opensEntry) {
            paragraph.label = place.counter->next(style, place.listDepth - 1, startValueOf(entry));
            paragraph.listDepth = paragraph.heading > 0 || paragraph.label.isEmpty() ? 0 : place.listDepth;
        }
    }

    void readParagraph(XmlNode node, const Place& place)
    {
        InsetNodes insets;
        const XmlText text = m_file.textOf({node, place.run}, &insets);
        Paragraph paragraph{.text = text.text(), .refusal = place.refusal, .runs = text.runs()};
        paragraph.boldEnd = boldEndOf(paragraph.text, paragraph.runs);
        paragraph.appearance = m_file.styles.appearanceOf(attributeOf(node, "style-name"));
        paragraph.appearance.annotations = text.annotations();
        number(paragraph, node, place);
        // A cell whose only text is its automatic number.
        if (paragraph.runs.isEmpty() && m_isInBareCell
            && std::ranges::any_of(paragraph.label, [](QChar c) { return c.isDigit(); }))
            paragraph = {.text = paragraph.label, .refusal = "write.notText"};
        if (builder.add(paragraph))
            m_file.texts.append({node, place.run});
        for (const auto& [inset, at] : std::as_const(insets)) {
            if (isNamed(inset, "note"))
                builder.addInset({ContentKind::Note, m_file.wordsIn(childOf(inset, "note-body")), false, at});
            else
                readShape(inset, at, place);
        }
    }

    void readShape(XmlNode shape, qsizetype at, const Place& place)
    {
        if (auto inset = m_file.insetOf(shape)) {
            inset->at = at;
            builder.addInset(*inset);
            return;
        }
        if (isNamed(shape, {"g", "a"})) {
            readBlocks(shape, {place.refusal});
            return;
        }
        const XmlNode box = isNamed(shape, "frame") ? childOf(shape, "text-box") : shape;
        const QString words = m_file.wordsIn(box);
        // A picture stands in one box with its caption.
        const bool holdsMore = !box.find_node([](XmlNode node) { return isNamed(node, {"table", "frame"}); }).empty();
        if (holdsMore || holdsSentences(words, m_lexicon)) {
            builder.beginBox(ContentKind::TextBox);
            readBlocks(box, {place.refusal});
            builder.endBox();
        } else if (!words.isEmpty()) {
            builder.addInset({ContentKind::TextBox, words, false, at});
        }
    }

    void readCell(XmlNode cell, Place place)
    {
        if (isXmlTrue(attributeOf(cell, "protected")))
            place.refusal = "write.lockedCell";
        else if (!rawAttributeOf(cell, "formula").empty())
            place.refusal = "write.formula";
        m_isInBareCell = descendantsOf(cell, "p").size() == 1;
        readBlocks(cell, place);
        m_isInBareCell = false;
    }

    void readTable(XmlNode table, const Place& place)
    {
        constexpr int mostColumns = 256;
        const QList<OdfSeries> rows = odfRowsOf(table);
        if (isOdfFrame(table)) {
            builder.beginBox(ContentKind::Frame);
            readCell(childOf(rows.first().node, "table-cell"), place);
            builder.endBox();
            return;
        }
        builder.beginTable();
        builder.setColumnWidths(odfColumnWidthsOf(table, m_file.styles, mostColumns));
        for (const OdfSeries& row : rows) {
            builder.beginRow(row.first);
            for (const OdfSeries& cell : odfCellsOf(row.node)) {
                if (!isNamed(cell.node, "table-cell") || cell.first >= mostColumns)
                    continue;
                builder.beginCell({cell.first, odfSpanOf(cell.node).width(), odfSpanOf(cell.node).height()});
                builder.fillCell(odfFillOf(attributeOf(cell.node, "style-name"), m_file.styles));
                readCell(cell.node, place);
            }
        }
        builder.endTable();
    }

    OdfFile& m_file;
    const Lexicon& m_lexicon;
    OdfCounter m_outline;
    QHash<QString, Counter> m_listsById;
    QHash<QString, Counter> m_listsByStyle; // the latest of each
    bool m_isInBareCell = false;
};

} // namespace

Result<Unpacked> OdtFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    return OdfFile::open(bytes, "text").and_then([&](OdfFile file) {
        return OdtReader(file, lexicon).builder.finish().map([&](Content content) {
            return unpackedOdf(std::move(file), std::move(content));
        });
    });
}

const Outliner* OdtFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
