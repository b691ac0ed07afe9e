#include "core/formats/hwpx/hwpx_format.h"

#include "core/formats/packaged/prose.h"
#include "core/formats/packaged/relationships.h"
#include "core/formats/packaged/xml_text.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct HangulParagraph {
    XmlPtr section;
    XmlNode node;
    bool startsDeleted = false; // a tracked deletion may run on from the paragraph before
};

XmlText hangulTextOf(const Xml& section, XmlNode paragraph, bool& isDeleted)
{
    XmlText text(section);
    const auto read = [&](XmlNode node) {
        if (isNamed(node, {"deleteBegin", "deleteEnd"}))
            isDeleted = isNamed(node, "deleteBegin");
        else if (isDeleted)
            return;
        else if (isNamed(node, {"fwSpace", "nbSpace", "tab"}))
            text.addSign(u' ', node);
        else if (isNamed(node, {"lineBreak", "hyphen"}))
            text.addSign(isNamed(node, "hyphen") ? u'-' : u'\n', node);
        else
            text.addText(node);
    };
    for (const XmlNode run : childrenOf(paragraph, "run")) {
        for (const XmlNode element : childrenOf(run, "t"))
            std::for_each(element.begin(), element.end(), read);
    }
    text.trim();
    return text;
}

class HangulReader {
public:
    explicit HangulReader(const XmlPtr& header)
    {
        for (const XmlNode shape : header ? descendantsOf(header->root(), "paraPr") : QList<XmlNode>())
            m_headings.insert(attributeOf(shape, "id"), descendantsOf(shape, "heading").value(0));
    }

    void read(const XmlPtr& section)
    {
        m_section = section;
        readParagraphs(section->root());
    }

    ContentBuilder builder;
    QList<HangulParagraph> paragraphs;

private:
    void readParagraphs(XmlNode parent)
    {
        for (const XmlNode node : childrenOf(parent, "p")) {
            const HangulParagraph own{m_section, node, m_isDeleted};
            Paragraph paragraph{hangulTextOf(*m_section, node, m_isDeleted).text()};
            const XmlNode heading = m_headings.value(attributeOf(node, "paraPrIDRef"));
            const int level = std::clamp(attributeOf(heading, "level").toInt(), 0, 9) + 1;
            if (const QString type = attributeOf(heading, "type"); type == u"OUTLINE")
                paragraph.heading = level;
            else if (type == u"BULLET" || type == u"NUMBER")
                std::tie(paragraph.label, paragraph.listDepth) = std::pair(u"•"_s, level);
            if (builder.add(paragraph))
                paragraphs << own;
            for (const XmlNode run : childrenOf(node, "run")) {
                for (const XmlNode table : childrenOf(run, "tbl"))
                    readTable(table);
            }
        }
    }

    void readTable(XmlNode table)
    {
        constexpr int largest = 10000;
        const QList<XmlNode> rows = childrenOf(table, "tr");
        // A single cell is a frame around the text.
        if (rows.size() == 1 && childrenOf(rows.first(), "tc").size() == 1) {
            readParagraphs(childOf(rows.first(), {"tc", "subList"}));
            return;
        }
        builder.beginTable();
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
                readParagraphs(childOf(cell, "subList"));
            }
        }
        builder.endTable();
    }

    QHash<QString, XmlNode> m_headings; // by paragraph shape
    XmlPtr m_section;
    bool m_isDeleted = false;
};

// In the order of the package's spine, or else of their numbers.
QStringList sectionsOf(const Archive& archive)
{
    static const QRegularExpression section(uR"((?i)^Contents/section\d+\.xml$)"_s);
    QStringList names;
    if (const auto package = Xml::parse(archive, u"Contents/content.hpf"_s)) {
        const XmlNode manifest = childOf((*package)->root(), "manifest");
        for (const XmlNode entry : childrenOf(childOf((*package)->root(), "spine"), "itemref"))
            names << attributeOf(manifest.find_child_by_attribute("id", rawAttributeOf(entry, "idref").value()),
                                 "href");
    }
    QStringList present = archive.names().filter(section);
    std::sort(present.begin(), present.end(),
              [](const QString& a, const QString& b) { return std::pair(a.size(), a) < std::pair(b.size(), b); });
    names = names.filter(section) + present;
    names.removeDuplicates();
    return names;
}

QByteArray escapedForHangul(const QString& text, XmlNode anchor)
{
    const QByteArray prefix = prefixOf(anchor.parent());
    return escapedForXml(text).replace('\t', ' ').replace('\n', '<' + prefix + "lineBreak/>");
}

Result<QByteArray> withChangedParagraphs(const Archive& archive, const QList<HangulParagraph>& paragraphs,
                                         const QList<ParagraphChange>& changes)
{
    QHash<const Xml*, ByteEdits> bySection;
    for (const ParagraphChange& change : changes) {
        auto [section, node, isDeleted] = paragraphs[change.index];
        const auto edits = hangulTextOf(*section, node, isDeleted).spliced(change.edits, escapedForHangul);
        if (!edits)
            return failureOf(edits);
        bySection[section.get()] += *edits;
        // Where its lines break, which Hancom Office works out anew. A stale one makes it drop or overprint text.
        for (const XmlNode cache : childrenOf(node, "linesegarray"))
            bySection[section.get()] << ByteEdit{section->outer(cache), {}};
    }
    return withEditedParts(archive, bySection);
}

} // namespace

Result<Unpacked> HwpxFormat::unpack(const QByteArray& bytes) const
{
    const auto archive = Archive::open(bytes);
    if (!archive)
        return failureOf(archive);
    if (archive->read(u"META-INF/manifest.xml"_s).value_or(QByteArray()).contains("encryption-data"))
        return failure(Message{"file.encrypted"});
    const auto header = optionalPart(*archive, u"Contents/header.xml"_s);
    const QStringList sections = sectionsOf(*archive);
    if (!header)
        return failureOf(header);
    if (sections.isEmpty())
        return failure(Message{"file.partMissing", {u"Contents/section0.xml"_s}});
    HangulReader reader(*header);
    for (const QString& name : sections) {
        const auto section = Xml::parse(*archive, name);
        if (!section)
            return failureOf(section);
        reader.read(*section);
    }
    return reader.builder.finish().map([&](Content content) {
        return Unpacked{std::move(content), [archive = *archive, paragraphs = reader.paragraphs](
                                                const QList<ParagraphChange>& changes, const QString&) {
                            return withChangedParagraphs(archive, paragraphs, changes);
                        }};
    });
}

const Outliner* HwpxFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
