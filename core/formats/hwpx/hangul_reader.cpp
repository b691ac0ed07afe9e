#include "core/formats/hwpx/hangul_equation.h"
#include "core/formats/hwpx/hangul_file.h"
#include "core/formats/hwpx/hangul_numbering.h"

namespace shallot {

namespace {

// Only cells have widths. Each tells where its right edge is, once its left one is known.
QList<int> columnWidthsOf(const QList<XmlNode>& rows)
{
    QMap<int, int> edges{{0, 0}};
    for (const XmlNode row : rows) {
        for (const XmlNode cell : childrenOf(row, "tc")) {
            const int column = attributeOf(childOf(cell, "cellAddr"), "colAddr").toShort();
            if (edges.contains(column))
                edges.insert(column + std::max<int>(1, attributeOf(childOf(cell, "cellSpan"), "colSpan").toShort()),
                             edges[column]
                                 + (attributeOf(childOf(cell, "cellSz"), "width").toInt() / hangulUnitsPerPoint));
        }
    }
    QList<int> widths;
    for (auto left = edges.cbegin(), right = std::next(left); right != edges.cend(); left = right++)
        widths.insert(widths.size(), right.key() - left.key(),
                      std::max(1, (*right - *left) / (right.key() - left.key())));
    return widths;
}

class HangulReader {
public:
    HangulReader(const HangulParts& parts, const Lexicon& lexicon)
        : file{hangulLooksIn(parts.headerRoot())}, m_lexicon(lexicon), m_numbering(parts.headerRoot()),
          m_parts(parts.pictures)
    {
        for (const XmlNode shape : descendantsOf(parts.headerRoot(), "paraPr")) {
            m_headings.insert(attributeOf(shape, "id"), descendantsOf(shape, "heading").value(0));
            m_appearances.insert(
                attributeOf(shape, "id"),
                {alignmentNamed(attributeOf(childOf(shape, "align"), "horizontal")),
                 attributeOf(descendantsOf(shape, "left").value(0), "value").toInt() / hangulUnitsPerPoint});
        }
        for (const XmlNode border : descendantsOf(parts.headerRoot(), "borderFill"))
            m_fills.insert(attributeOf(border, "id"),
                           colourOf(attributeOf(childOf(border, {"fillBrush", "winBrush"}), "faceColor")));
    }

    void read(const XmlPtr& section, MessageId refusal)
    {
        m_section = section;
        const XmlNode properties = section->root().find_node([](XmlNode node) { return isNamed(node, "secPr"); });
        if (const QString outline = attributeOf(properties, "outlineShapeIDRef"); !outline.isEmpty())
            m_outline = outline;
        readParagraphs(section->root(), refusal);
    }

    ContentBuilder builder;
    HangulFile file;

private:
    void readParagraphs(XmlNode parent, MessageId refusal)
    {
        for (const XmlNode node : childrenOf(parent, "p")) {
            const bool startsDeleted = m_isDeleted;
            InsetNodes insets;
            const XmlText text = hangulTextOf(*m_section, node, file.looks, m_isDeleted, &insets);
            Paragraph paragraph{.text = text.text(), .refusal = refusal, .runs = text.runs()};
            paragraph.appearance = m_appearances.value(attributeOf(node, "paraPrIDRef"));
            paragraph.appearance.annotations = text.annotations();
            if (!startsDeleted || !m_isDeleted)
                number(paragraph, m_headings.value(attributeOf(node, "paraPrIDRef")));
            // A cell whose only text is its automatic number.
            if (paragraph.runs.isEmpty() && isNamed(parent.parent(), "tc") && childrenOf(parent, "p").size() == 1
                && std::ranges::any_of(paragraph.label, [](QChar c) { return c.isDigit(); }))
                paragraph = {.text = paragraph.label, .refusal = "write.notText"};
            if (builder.add(paragraph))
                file.paragraphs.append({m_section, node, startsDeleted, paragraph.text});
            for (const auto& [inset, at] : std::as_const(insets))
                addInset(inset, at);
            for (const auto& inset : std::as_const(insets))
                readInside(inset.first, refusal);
        }
    }

    void number(Paragraph& paragraph, XmlNode heading)
    {
        const int level = std::clamp(attributeOf(heading, "level").toInt(), 0, HangulNumbering::levels - 1);
        if (const QString type = attributeOf(heading, "type"); type == u"OUTLINE") {
            paragraph.heading = level + 1;
            paragraph.label = m_numbering.next(m_outline, level);
        } else if (type == u"BULLET" || type == u"NUMBER") {
            const QString numeral =
                type == u"NUMBER" ? m_numbering.next(attributeOf(heading, "idRef"), level) : QString();
            paragraph.label = numeral.isEmpty() ? u"•"_s : numeral;
            paragraph.listDepth = level + 1;
        }
    }

    static QList<XmlNode> boxesOf(XmlNode shape)
    {
        return isNamed(shape, {"tbl", "ctrl"}) ? QList<XmlNode>() : descendantsOf(shape, "drawText");
    }

    // A shape that stands in the line, as a section's title often does, is part of the text.
    bool isRead(XmlNode box) const
    {
        return isXmlTrue(attributeOf(childOf(box.parent(), "pos"), "treatAsChar"))
               || holdsSentences(wordsUnder(box), m_lexicon) || !descendantsOf(box, "tbl").isEmpty();
    }

    Inset pictureOf(XmlNode node, qsizetype at) const
    {
        const QString id = attributeOf(childOf(node, "img"), "binaryItemIDRef");
        const QSize size(attributeOf(childOf(node, "sz"), "width").toInt(),
                         attributeOf(childOf(node, "sz"), "height").toInt());
        return {ContentKind::Picture, id, false, at, m_parts.value(id), size / hangulUnitsPerPoint};
    }

    void addInset(XmlNode node, qsizetype at)
    {
        if (isNamed(node, "equation"))
            builder.addInset({ContentKind::Equation, linearHangulEquation(textOf(childOf(node, "script"))), false, at});
        else if (isNamed(node, "pic"))
            builder.addInset(pictureOf(node, at));
        else if (isNamed(node, "ole") && attributeOf(node, "objectType") != u"STATIC")
            builder.addInset({ContentKind::EmbeddedPart, u"OLE "_s + attributeOf(node, "binaryItemIDRef"), true, at});
        for (const XmlNode control : node.children()) {
            if (isNamed(control, {"footNote", "endNote"}))
                builder.addInset({ContentKind::Note, wordsUnder(control), false, at});
        }
        for (const XmlNode box : boxesOf(node)) {
            if (!isRead(box))
                builder.addInset({ContentKind::TextBox, wordsUnder(box), false, at});
        }
    }

    void readInside(XmlNode node, MessageId refusal)
    {
        for (const XmlNode margin : childrenOf(node, "header") + childrenOf(node, "footer"))
            builder.addInset({ContentKind::Margin, wordsUnder(margin)});
        const XmlNode caption = childOf(node, "caption");
        const bool isAbove = attributeOf(caption, "side") == u"TOP";
        readParagraphs(isAbove ? childOf(caption, "subList") : XmlNode(), refusal);
        if (isNamed(node, "tbl"))
            readTable(node, refusal);
        for (const XmlNode box : boxesOf(node)) {
            if (!isRead(box))
                continue;
            builder.beginBox(ContentKind::TextBox);
            readParagraphs(childOf(box, "subList"), refusal);
            builder.endBox();
        }
        readParagraphs(isAbove ? XmlNode() : childOf(caption, "subList"), refusal);
    }

    void readCell(XmlNode cell, MessageId refusal)
    {
        readParagraphs(childOf(cell, "subList"),
                       isXmlTrue(attributeOf(cell, "protect")) ? MessageId("write.lockedCell") : refusal);
    }

    void readTable(XmlNode table, MessageId refusal)
    {
        constexpr int largest = 10000;
        const QList<XmlNode> rows = childrenOf(table, "tr");
        // A single cell is a frame around the text.
        if (rows.size() == 1 && childrenOf(rows.first(), "tc").size() == 1) {
            builder.beginBox(ContentKind::Frame);
            readCell(childOf(rows.first(), "tc"), refusal);
            builder.endBox();
            return;
        }
        builder.beginTable();
        builder.setColumnWidths(columnWidthsOf(rows));
        int number = 0;
        for (const XmlNode row : rows) {
            builder.beginRow(++number);
            int column = -1;
            for (const XmlNode cell : childrenOf(row, "tc")) {
                const auto spanOf = [&](std::string_view name) {
                    return std::clamp(attributeOf(childOf(cell, "cellSpan"), name).toInt(), 1, largest);
                };
                column =
                    std::max(column + 1, std::min(attributeOf(childOf(cell, "cellAddr"), "colAddr").toInt(), largest));
                builder.beginCell({column, spanOf("colSpan"), spanOf("rowSpan")});
                builder.fillCell(m_fills.value(attributeOf(cell, "borderFillIDRef")));
                readCell(cell, refusal);
            }
        }
        builder.endTable();
    }

    const Lexicon& m_lexicon;
    HangulNumbering m_numbering;
    QString m_outline;                        // the numbering of the section's headings
    QHash<QString, XmlNode> m_headings;       // by paragraph shape
    QHash<QString, Appearance> m_appearances; // the same
    QHash<QString, Colour> m_fills;
    QHash<QString, QString> m_parts; // the pictures' names, by their ids
    XmlPtr m_section;
    bool m_isDeleted = false;
};

} // namespace

Result<Unpacked> unpackHangul(const HangulParts& parts, const Lexicon& lexicon)
{
    HangulReader reader(parts, lexicon);
    for (const XmlPtr& section : parts.sections)
        reader.read(section, parts.refusal);
    return reader.builder.finish().map([&](Content content) {
        const auto file = std::make_shared<const HangulFile>(std::move(reader.file));
        const auto write = [file, save = parts.save](const QList<ParagraphChange>& changes, const QString&) {
            return save(paragraphEditsOf(*file, changes),
                        [&](const QString& preview) { return withChangedPreview(preview, *file, changes); });
        };
        const auto writeBlocks = [file, save = parts.save](const BlockChanges& changes, const QString&) {
            return save(blockEditsOf(*file, changes), {});
        };
        return Unpacked{.content = std::move(content),
                        .write = write,
                        .writeBlocks = writeBlocks,
                        .hasParagraphs = true,
                        .readPicture = parts.readPicture};
    });
}

} // namespace shallot
