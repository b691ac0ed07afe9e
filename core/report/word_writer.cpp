#include "core/formats/packaged/new_package.h"
#include "core/formats/packaged/xml.h"
#include "core/report/document_writers.h"

namespace shallot {

namespace {

constexpr int twipsPerPixel = 15;
constexpr int pageMargin = 1020;

QByteArray wordPart(const QByteArray& root, const QByteArray& content)
{
    const QByteArray schemas = "\"http://schemas.openxmlformats.org/";
    return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n<w:" + root + " xmlns:w=" + schemas
           + "wordprocessingml/2006/main\" xmlns:r=" + schemas + "officeDocument/2006/relationships\" xmlns:wp="
           + schemas + "drawingml/2006/wordprocessingDrawing\" xmlns:a=" + schemas
           + "drawingml/2006/main\" xmlns:pic=" + schemas + "drawingml/2006/picture\">" + content + "</w:" + root + '>';
}

QByteArray valued(const QByteArray& name, const QByteArray& value)
{
    return "<w:" + name + " w:val=\"" + value + "\"/>";
}

QByteArray hexOf(const QString& colour)
{
    return colour.mid(1).toLatin1();
}

QByteArray shadingOf(const QString& colour)
{
    return R"(<w:shd w:val="clear" w:color="auto" w:fill=")" + hexOf(colour) + "\"/>";
}

QByteArray wordStyles(const HtmlLook& look)
{
    QByteArray styles =
        R"(<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:eastAsia="Malgun Gothic" w:cs="Arial"/>)"
        R"(<w:sz w:val="18"/><w:lang w:val="en-US" w:eastAsia="ko-KR"/></w:rPr></w:rPrDefault></w:docDefaults>)"
        R"(<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>)";
    for (const auto& [level, halfPoints] : {std::pair{1, "28"}, {2, "21"}}) {
        const QByteArray number = QByteArray::number(level);
        styles +=
            R"(<w:style w:type="paragraph" w:styleId="Heading)" + number + "\">" + valued("name", "heading " + number)
            + R"(<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr><w:keepNext/><w:spacing w:before="200" w:after="80"/>)"
            + valued("outlineLvl", QByteArray::number(level - 1)) + "</w:pPr><w:rPr><w:b/>"
            + valued("color", hexOf(look.inks.at(static_cast<std::size_t>(doc::Tone::Accent))))
            + valued("sz", halfPoints) + "</w:rPr></w:style>";
    }
    return wordPart("styles", styles);
}

class WordBody {
public:
    explicit WordBody(const WordLook& look)
        : m_look(look.colours), m_page(look.isLetter ? QSize(12240, 15840) : QSize(11906, 16838))
    {
    }

    void add(const ReportBlock& part)
    {
        m_startsPage = part.startsPage && !m_xml.isEmpty();
        bool continues = part.isRow;
        for (const doc::Block& block : part.content()) {
            if (block.kind == doc::Block::Kind::Table)
                addTable(block, continues);
            else
                addParagraph(block);
            continues = false;
        }
    }

    QByteArray documentPart()
    {
        closeTable();
        const QByteArray margin = QByteArray::number(pageMargin);
        return wordPart("document",
                        "<w:body>" + m_xml
                            + R"(<w:p/><w:sectPr><w:footerReference w:type="default" r:id="footer.xml"/><w:pgSz w:w=")"
                            + QByteArray::number(m_page.width()) + "\" w:h=\"" + QByteArray::number(m_page.height())
                            + "\"/><w:pgMar w:top=\"" + margin + "\" w:right=\"" + margin + "\" w:bottom=\"" + margin
                            + "\" w:left=\"" + margin
                            + R"(" w:header="500" w:footer="500" w:gutter="0"/><w:titlePg/></w:sectPr></w:body>)");
    }

    QByteArray footerPart(const QString& title) const
    {
        const auto small = [this](const QString& words) {
            return runsOf(doc::sized(doc::Size::Small, doc::quiet(words)));
        };
        return wordPart("ftr", R"(<w:p><w:pPr><w:jc w:val="right"/></w:pPr>)" + small(title + u" · "_s)
                                   + R"(<w:fldSimple w:instr="PAGE">)" + small(u"2"_s) + "</w:fldSimple></w:p>");
    }

    const QByteArrayList& pictures() const { return m_pictures; }
    static QByteArray pictureName(qsizetype index) { return "picture" + QByteArray::number(index + 1) + ".png"; }

private:
    QByteArray runOf(const doc::Run& run, const QString& colour) const
    {
        QByteArray look = QByteArray(run.isBold ? "<w:b/>" : "") + (run.isStruck ? "<w:strike/>" : "");
        if (!colour.isEmpty())
            look += valued("color", hexOf(colour));
        if (run.size != doc::Size::Normal)
            look += valued("sz", QByteArray::number(2 * pointSizes.at(static_cast<std::size_t>(run.size))));
        look += (run.isUnderlined ? valued("u", "single") : QByteArray())
                + (run.isMarked ? shadingOf(m_look.marker) : QByteArray());
        QByteArrayList lines;
        for (const QString& line : run.text.split(u'\n'))
            lines << "<w:t xml:space=\"preserve\">" + escapedForXml(line) + "</w:t>";
        return "<w:r><w:rPr>" + look + "</w:rPr>" + lines.join("<w:br/>") + "</w:r>";
    }

    QByteArray runsOf(const doc::Text& text) const
    {
        QByteArray xml;
        for (const doc::Run& run : text.runs)
            xml += run.text.isEmpty() ? QByteArray() : runOf(run, m_look.inks.at(static_cast<std::size_t>(run.tone)));
        return xml;
    }

    QByteArray barOf(const doc::Bar& bar) const
    {
        constexpr qsizetype blocks = 9;
        QByteArray xml;
        for (const auto& [count, tone] : bar.parts)
            xml +=
                runOf({.text = QString((count * blocks + bar.whole - 1) / bar.whole, u'█'), .size = doc::Size::Small},
                      m_look.fills.at(static_cast<std::size_t>(tone)));
        return xml;
    }

    QByteArray drawingOf(const doc::Picture& picture)
    {
        constexpr int unitsPerPixel = 9525;
        const QByteArray name = pictureName(m_pictures.size());
        m_pictures << picture.png;
        const QByteArray size = " cx=\"" + QByteArray::number(picture.size.width() * unitsPerPixel) + "\" cy=\""
                                + QByteArray::number(picture.size.height() * unitsPerPixel) + "\"/>";
        const QByteArray identity = " id=\"" + QByteArray::number(m_pictures.size()) + "\" name=\"" + name + "\"/>";
        return "<w:r><w:drawing><wp:inline><wp:extent" + size + "<wp:docPr" + identity
               + R"(<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:nvPicPr><pic:cNvPr)"
               + identity + "<pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed=\"" + name
               + R"("/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext)"
               + size
               + R"(</a:xfrm><a:prstGeom prst="rect"/></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>)";
    }

    QByteArray pageBreak() { return std::exchange(m_startsPage, false) ? "<w:pageBreakBefore/>" : ""; }

    void closeTable()
    {
        if (!std::exchange(m_openWidths, {}).isEmpty())
            m_xml += "</w:tbl>";
    }

    void addParagraph(const doc::Block& block)
    {
        closeTable();
        const bool isHeading = block.kind == doc::Block::Kind::Heading;
        const doc::Text bullet = block.kind == doc::Block::Kind::Item ? u"• "_s : QString();
        const QByteArray look = isHeading ? valued("pStyle", block.level <= 2 ? "Heading1" : "Heading2") + pageBreak()
                                          : pageBreak() + R"(<w:spacing w:after="60" w:before=")"
                                                + QByteArray::number((4 + block.spaceAbove) * twipsPerPixel) + "\"/>";
        m_xml += "<w:p><w:pPr>" + look + "</w:pPr>" + runsOf(bullet + doc::joined(block.lines, u"\n"_s)) + "</w:p>";
    }

    QByteArray twipsOf(int percent) const
    {
        return QByteArray::number(std::abs(percent) * (m_page.width() - 2 * pageMargin) / 100);
    }

    // Word joins tables that touch, so a thin paragraph stands before each.
    void openTable(const doc::Block& table)
    {
        closeTable();
        m_xml += "<w:p><w:pPr><w:keepNext/>" + pageBreak() + R"(<w:spacing w:lineRule="exact" w:line=")"
                 + QByteArray::number((table.spaceAbove + 4) * twipsPerPixel) + "\"/></w:pPr></w:p>"
                 + R"(<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblLayout w:type="fixed"/><w:tblCellMar>)";
        for (const QByteArray side : {"top", "left", "bottom", "right"})
            m_xml +=
                "<w:" + side + " w:w=\"" + QByteArray::number(table.padding * twipsPerPixel) + R"(" w:type="dxa"/>)";
        m_xml += "</w:tblCellMar></w:tblPr><w:tblGrid>";
        for (const int width : table.widths)
            m_xml += "<w:gridCol w:w=\"" + twipsOf(width) + "\"/>";
        m_xml += "</w:tblGrid>";
        m_openWidths = table.widths;
    }

    QByteArray cellOf(const doc::Block& table, const doc::Row& row, qsizetype column)
    {
        const doc::Cell cell = row.cells.value(column);
        const bool isShaded = row.look == doc::Row::Look::Shaded;
        QByteArray look = "<w:tcW w:w=\"" + twipsOf(table.widths[column]) + R"(" w:type="dxa"/>)";
        if (row.look == doc::Row::Look::Ruled)
            look +=
                R"(<w:tcBorders><w:top w:val="single" w:sz="4" w:color=")" + hexOf(m_look.rule) + "\"/></w:tcBorders>";
        else if (isShaded)
            look += shadingOf(m_look.shadeOf(row));
        const QByteArray side = table.widths[column] < 0 ? "right" : "left";
        const QByteArray content = cell.picture ? drawingOf(*cell.picture) : runsOf(cell.text);
        return "<w:tc><w:tcPr>" + look + "</w:tcPr><w:p><w:pPr>" + (isShaded ? "<w:keepNext/>" : "")
               + valued("jc", column >= table.firstCentred ? "center" : side) + "</w:pPr>"
               + (cell.bar ? barOf(*cell.bar) : content) + "</w:p></w:tc>";
    }

    void addTable(const doc::Block& table, bool continues)
    {
        bool isFirstRow = !continues || m_openWidths != table.widths;
        if (isFirstRow && !table.rows.isEmpty())
            openTable(table);
        for (const doc::Row& row : table.rows) {
            const bool repeats =
                std::exchange(isFirstRow, false) && row.look == doc::Row::Look::Shaded && table.rows.size() > 1;
            m_xml += QByteArray("<w:tr><w:trPr><w:cantSplit/>") + (repeats ? "<w:tblHeader/>" : "") + "</w:trPr>";
            for (qsizetype column = 0; column < table.widths.size(); ++column)
                m_xml += cellOf(table, row, column);
            m_xml += "</w:tr>";
        }
    }

    const HtmlLook& m_look;
    QSize m_page; // in twentieths of a point
    QByteArray m_xml;
    QList<int> m_openWidths;
    QByteArrayList m_pictures;
    bool m_startsPage = false;
};

} // namespace

Result<QByteArray> wordFileOf(const QList<ReportBlock>& blocks, const WordLook& look)
{
    WordBody body(look);
    for (const ReportBlock& block : blocks) {
        throwIfCancelled();
        body.add(block);
    }
    NamedTypes related{{"styles", "styles.xml"}, {"footer", "footer.xml"}, {"settings", "settings.xml"}};
    QMap<QString, QByteArray> parts;
    for (const QByteArray& png : body.pictures()) {
        const QByteArray name = WordBody::pictureName(parts.size());
        related.append({"image", name});
        parts.insert(QString::fromLatin1("word/" + name), png);
    }
    const QByteArray property =
        R"(<property fmtid="{D5CDD505-2E9C-101B-9397-08002B2CF9AE}" pid="2" name=")" + ownReportProperty.toByteArray()
        + R"("><vt:bool xmlns:vt="http://schemas.openxmlformats.org/officeDocument/2006/docPropsVTypes">true</vt:bool></property>)";
    const QByteArray mode =
        R"(<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)";
    parts.insert({{u"[Content_Types].xml"_s, contentTypesPart({{"word/document", "wordprocessingml.document.main"},
                                                               {"word/styles", "wordprocessingml.styles"},
                                                               {"word/settings", "wordprocessingml.settings"},
                                                               {"word/footer", "wordprocessingml.footer"},
                                                               {"docProps/app", "extended-properties"},
                                                               {"docProps/custom", "custom-properties"}})},
                  {u"_rels/.rels"_s, relationshipsPart({{"officeDocument", "word/document.xml"},
                                                        {"extended-properties", "docProps/app.xml"},
                                                        {"custom-properties", "docProps/custom.xml"}})},
                  {u"docProps/app.xml"_s, applicationPart(ownApplication)},
                  {u"docProps/custom.xml"_s, partWith("Properties", "officeDocument/2006/custom-properties", property)},
                  {u"word/_rels/document.xml.rels"_s, relationshipsPart(related)},
                  {u"word/document.xml"_s, body.documentPart()},
                  {u"word/footer.xml"_s, body.footerPart(look.title)},
                  {u"word/settings.xml"_s, wordPart("settings", mode)},
                  {u"word/styles.xml"_s, wordStyles(look.colours)}});
    return packageOf(parts);
}

} // namespace shallot
