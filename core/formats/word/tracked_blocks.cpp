#include "core/formats/packaged/xml_blocks.h"
#include "core/formats/word/block_copier.h"

#include <QDateTime>

#include <set>

namespace shallot {

namespace {

XmlNode nextBlockAfter(XmlNode node)
{
    do
        node = node.next_sibling();
    while (!node.empty() && !isNamed(node, {"p", "tbl", "sdt"}));
    return node;
}

class BlockTracker {
public:
    BlockTracker(const WordFile& file, QString author)
        : m_file(file), m_xml(*file.main), m_author(std::move(author)), m_lastId(file.highestId()),
          m_markup(prefixOf(m_xml.root()), m_author, m_lastId),
          m_time(QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toLatin1())
    {
    }

    Result<QByteArray> write(const BlockChanges& changes)
    {
        for (const Blocks& blocks : changes.removals)
            remove(blocks);
        for (qsizetype i = 0; i < changes.copies.size(); ++i) {
            const BlockCopy& copy = changes.copies[i];
            const bool isLastThere = i + 1 == changes.copies.size() || changes.copies[i + 1].anchor != copy.anchor;
            add(copy, isLastThere);
        }
        return m_file.archive.with({{m_xml.part(), m_xml.edited(m_edits)}});
    }

private:
    XmlNode nodeOf(qsizetype paragraph) const { return m_file.paragraphs[paragraph].last(); }
    QByteArray signature() const { return m_markup.signature(m_markup.newId(), m_time); }

    // With the row that follows them.
    std::pair<QList<XmlNode>, XmlNode> rowsOf(const Blocks& blocks) const
    {
        const XmlNode first = outermostRowOf(nodeOf(blocks.paragraphs.first()));
        const QList<XmlNode> all = liveRowsOf(enclosing(first, "tbl"));
        if (blocks.unit == BlockUnit::Table)
            return {all, {}};
        return {all.mid(all.indexOf(first), blocks.rows), all.value(all.indexOf(first) + blocks.rows)};
    }

    void add(const BlockCopy& copy, bool isLastThere)
    {
        const WordBlockCopier copier(m_file, m_markup, copy, m_time);
        if (copy.model.unit == BlockUnit::Paragraphs) {
            addParagraphs(copy, copier, isLastThere);
            return;
        }
        const auto [rows, below] = rowsOf(copy.model);
        if (rows.isEmpty())
            return;
        // Two tables with no paragraph between them would be one.
        if (const XmlNode table = enclosing(rows.first(), "tbl"); copy.model.unit == BlockUnit::Table)
            m_edits << ByteEdit::insert(m_xml.outer(table).end, copier.paragraphLike({}, {}) + copier.tableLike(table));
        else
            m_edits << ByteEdit::insert(m_xml.outer(rows.last()).end, copier.rowsLike(rows, below));
    }

    void addParagraphs(const BlockCopy& copy, const WordBlockCopier& copier, bool isLastThere)
    {
        QList<std::pair<XmlNode, QByteArray>> contents;
        for (const qsizetype index : copy.model.paragraphs) {
            if (const auto content = copier.contentOf(m_file.paragraphs[index]))
                contents.append({nodeOf(index), *content});
        }
        const WordParagraph& anchor = m_file.paragraphs[copy.anchor];
        const XmlNode beside =
            blockLevelWith(nodeOf(copy.model.paragraphs.first()), copy.goesBefore ? anchor.first() : anchor.last());
        // The last mark of a cell or of the body can never be rejected. So, as when Enter is typed there, the
        // neighbour gets the new mark, and the last new paragraph the old one.
        const bool handsMarkOn = isLastThere && !copy.goesBefore && !contents.isEmpty() && isNamed(beside, "p")
                                 && !isNamed(nextBlockAfter(beside), "p") && !m_removed.contains(beside)
                                 && childOf(beside, {"pPr", "sectPr"}).empty() && markOf(beside, "ins").empty();
        QByteArray bytes;
        for (qsizetype i = 0; i < contents.size(); ++i) {
            const auto& [model, content] = contents[i];
            const bool takesOldMark = handsMarkOn && i + 1 == contents.size();
            const QByteArray formerLayout =
                takesOldMark && copier.layoutOf(model) != copier.layoutOf(beside)
                    ? m_markup.element("pPrChange", m_markup.element("pPr", copier.layoutOf(beside)), signature())
                    : QByteArray();
            bytes += copier.paragraphLike(model, content, !takesOldMark, formerLayout);
        }
        if (handsMarkOn)
            trackMark(beside, "ins");
        m_edits << ByteEdit::insert(copy.goesBefore ? m_xml.outer(beside).begin : m_xml.outer(beside).end, bytes);
    }

    static XmlNode markOf(XmlNode paragraph, std::string_view change)
    {
        return childOf(paragraph, {"pPr", "rPr", change});
    }
    bool isOwn(XmlNode change) const { return !change.empty() && attributeOf(change, "author") == m_author; }

    void prepend(XmlNode parent, const QByteArray& content)
    {
        m_edits << (parent.first_child().empty() ? m_xml.appending(parent, content)
                                                 : ByteEdit::insert(m_xml.inner(parent).begin, content));
    }

    void trackMark(XmlNode paragraph, const QByteArray& change)
    {
        const QByteArray tracked = m_markup.element(change, {}, signature());
        const XmlNode properties = childOf(paragraph, "pPr");
        const XmlNode later = properties.find_child([](XmlNode node) {
            return isNamed(node, {"sectPr", "pPrChange"});
        });
        if (const XmlNode insertion = markOf(paragraph, "ins"); !insertion.empty())
            m_edits << ByteEdit::insert(m_xml.outer(insertion).end, tracked);
        else if (const XmlNode mark = childOf(properties, "rPr"); !mark.empty())
            prepend(mark, tracked);
        else if (!later.empty())
            m_edits << ByteEdit::insert(m_xml.outer(later).begin, m_markup.element("rPr", tracked));
        else if (!properties.empty())
            m_edits << m_xml.appending(properties, m_markup.element("rPr", tracked));
        else
            prepend(paragraph, m_markup.element("pPr", m_markup.element("rPr", tracked)));
    }

    bool holdsOnlyOwnWords(XmlNode block) const
    {
        return std::ranges::all_of(descendantsOf(block, "r"),
                                   [this](XmlNode run) { return isOwn(enclosing(run, "ins")); });
    }

    void erase(XmlNode node)
    {
        m_edits.append({m_xml.outer(node), {}});
        m_removed.insert(node);
    }

    void deleteWords(XmlNode paragraph)
    {
        for (const XmlNode run : descendantsOf(paragraph, "r")) {
            if (!enclosing(run, "del").empty() || !enclosing(run, "moveFrom").empty())
                continue;
            RunChange change;
            for (qsizetype at = m_xml.inner(run).begin; at < m_xml.inner(run).end; ++at)
                change.deleted[at] = m_time;
            m_edits.append({m_xml.outer(run), cutRun(m_xml, m_markup, run, change, m_author)});
        }
    }

    // What the reviewer has inserted leaves no trace, as in Word.
    void removeParagraph(XmlNode paragraph)
    {
        XmlNode previous = paragraph.previous_sibling();
        while (!previous.empty() && (m_removed.contains(previous) || previous.type() != pugi::node_element))
            previous = previous.previous_sibling();
        const bool isLast = !isNamed(nextBlockAfter(paragraph), "p");
        const bool hasOwnMark = isOwn(markOf(paragraph, "ins"));
        if (holdsOnlyOwnWords(paragraph) && (hasOwnMark || isOwn(markOf(previous, "ins")))) {
            if (!hasOwnMark)
                erase(markOf(previous, "ins"));
            erase(paragraph);
            return;
        }
        deleteWords(paragraph);
        if (!isLast && childOf(paragraph, {"pPr", "sectPr"}).empty())
            trackMark(paragraph, "del");
    }

    void deleteRow(XmlNode row)
    {
        const QByteArray tracked = m_markup.element("del", {}, signature());
        if (const XmlNode properties = childOf(row, "trPr"); properties.empty())
            m_edits << ByteEdit::insert(m_xml
                                            .outer(row.find_child([](XmlNode node) {
                                                return node.type() == pugi::node_element && !isNamed(node, "tblPrEx");
                                            }))
                                            .begin,
                                        m_markup.element("trPr", tracked));
        else if (const XmlNode later = childOf(properties, "trPrChange"); !later.empty())
            m_edits << ByteEdit::insert(m_xml.outer(later).begin, tracked);
        else
            m_edits << m_xml.appending(properties, tracked);
        for (const XmlNode paragraph : descendantsOf(row, "p")) {
            deleteWords(paragraph);
            if (markOf(paragraph, "del").empty())
                trackMark(paragraph, "del");
        }
    }

    void remove(const Blocks& blocks)
    {
        if (blocks.unit == BlockUnit::Paragraphs) {
            for (const XmlNode paragraph : m_file.paragraphs[blocks.paragraphs.first()])
                removeParagraph(paragraph);
            return;
        }
        const QList<XmlNode> rows = rowsOf(blocks).first;
        const auto isOwnRow = [this](XmlNode row) {
            return isOwn(childOf(row, {"trPr", "ins"})) && holdsOnlyOwnWords(row);
        };
        if (blocks.unit == BlockUnit::Table && !rows.isEmpty() && std::ranges::all_of(rows, isOwnRow)) {
            const XmlNode table = enclosing(rows.first(), "tbl");
            if (const XmlNode gap = table.previous_sibling();
                isOwn(markOf(gap, "ins")) && descendantsOf(gap, "r").isEmpty())
                erase(gap);
            erase(table);
            return;
        }
        for (const XmlNode row : rows) {
            if (isOwnRow(row))
                erase(row);
            else
                deleteRow(row);
        }
    }

    const WordFile& m_file;
    const Xml& m_xml;
    QString m_author;
    int m_lastId;
    WordMarkup m_markup;
    QByteArray m_time;
    ByteEdits m_edits;
    std::set<XmlNode> m_removed;
};

} // namespace

Result<QByteArray> withTrackedBlocks(const WordFile& file, const BlockChanges& changes, const QString& author)
{
    return BlockTracker(file, author).write(changes);
}

} // namespace shallot
