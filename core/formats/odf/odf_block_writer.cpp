#include "core/formats/odf/odf_copier.h"

namespace shallot {

namespace {

bool holds(XmlNode outer, XmlNode node)
{
    while (!node.empty() && node != outer)
        node = node.parent();
    return !node.empty();
}

class OdfBlockWriter {
public:
    explicit OdfBlockWriter(const OdfFile& file) : m_file(file), m_xml(*file.content) {}

    Result<QByteArray> write(const BlockChanges& changes)
    {
        for (const Blocks& blocks : changes.removals)
            remove(blocks);
        for (const BlockCopy& copy : changes.copies) {
            if (copy.model.unit == BlockUnit::Rows)
                m_tables[tableOf(copy.model)].moves.copy(rangeOf(rowsOf(copy.model)));
        }
        QHash<QString, RowMoves> moves;
        for (const auto& [table, change] : m_tables) {
            moves.insert(attributeOf(table, "name"), change.moves);
            keepShape(table, change.moves);
        }
        OdfReferences references(moves);
        references.removed = m_removed;
        references.followAll(m_xml, m_xml.root(), {}, m_edits);
        const QMap<QString, QByteArray> charts = followedCharts(references);
        if (references.hasLostCell)
            return failure(Message{"write.rowInUse"});
        QSet<QString> tableNames;
        collectTableNames(m_file.body(), tableNames);
        for (const BlockCopy& copy : changes.copies) {
            OdfCopier copier(m_file, copy, references, tableNames);
            add(copy, copier);
        }
        for (const XmlNode node : m_removed)
            m_edits.append({m_xml.outer(node), {}});
        return m_file.edited(m_edits, charts);
    }

private:
    struct ChangedTable {
        RowMoves moves;
        qsizetype copiesWritten = 0;
    };

    static void collectTableNames(XmlNode parent, QSet<QString>& names)
    {
        for (const XmlNode table : descendantsOf(parent, "table")) {
            names << attributeOf(table, "name");
            collectTableNames(table, names);
        }
    }

    XmlNode firstNodeOf(const Blocks& blocks) const { return m_file.texts[blocks.paragraphs.first()].node; }

    // The outermost, but for a frame.
    XmlNode tableOf(const Blocks& blocks) const
    {
        XmlNode found;
        for (XmlNode node = firstNodeOf(blocks); !node.empty(); node = node.parent()) {
            if (isNamed(node, "table") && (isNamed(node.parent(), "spreadsheet") || !isOdfFrame(node)))
                found = node;
        }
        return found;
    }

    QList<OdfSeries> rowsOf(const Blocks& blocks) const
    {
        const QList<OdfSeries> rows = odfRowsOf(tableOf(blocks));
        const auto first =
            std::ranges::find_if(rows, [&](const OdfSeries& row) { return holds(row.node, firstNodeOf(blocks)); });
        return {first, std::find_if(first, rows.end(),
                                    [&](const OdfSeries& row) { return row.first >= first->first + blocks.rows; })};
    }

    static RowRange rangeOf(const QList<OdfSeries>& rows)
    {
        return rows.isEmpty() ? RowRange() : RowRange{rows.first().first, rows.last().first + rows.last().count - 1};
    }

    void add(const BlockCopy& copy, OdfCopier& copier)
    {
        XmlNode beside;
        QByteArray bytes;
        if (copy.model.unit == BlockUnit::Table) {
            beside = tableOf(copy.model);
            bytes = beside.empty() ? QByteArray() : copier.tableLike(beside);
        } else if (copy.model.unit == BlockUnit::Rows) {
            const XmlNode table = tableOf(copy.model);
            const QList<OdfSeries> rows = rowsOf(copy.model);
            const RowRange model = rangeOf(rows);
            ChangedTable& change = m_tables[table];
            const int rowsDown =
                model.top + change.moves.distanceOf(change.copiesWritten++) - change.moves.moved(model.top);
            for (const OdfSeries& row : rows) {
                beside = row.node;
                bytes += copier.rowLike(row, attributeOf(table, "name"), rowsDown, model.bottom);
            }
        } else {
            beside = besideOf(copy);
            bytes = copier.blocksIn(beside.parent());
        }
        if (!beside.empty())
            m_edits << ByteEdit::insert(copy.goesBefore ? m_xml.outer(beside).begin : m_xml.outer(beside).end, bytes);
    }

    // The block round the anchor whose parent holds the whole model too. An entry is copied as an entry.
    XmlNode besideOf(const BlockCopy& copy) const
    {
        const XmlNode first = firstNodeOf(copy.model);
        const XmlNode last = m_file.texts[copy.model.paragraphs.last()].node;
        const auto isTooDeep = [&](XmlNode parent) {
            const bool opensEntry =
                isNamed(parent, {"list-item", "numbered-paragraph"}) && parent.find_child([](XmlNode n) {
                    return isNamed(n, {"p", "h"});
                }) == first;
            return !parent.empty() && (!holds(parent, first) || !holds(parent, last) || opensEntry);
        };
        XmlNode beside = m_file.texts[copy.anchor].node;
        while (isTooDeep(beside.parent()))
            beside = beside.parent();
        return beside;
    }

    void remove(const Blocks& blocks)
    {
        if (blocks.unit == BlockUnit::Rows) {
            m_tables[tableOf(blocks)].moves.remove(rangeOf(rowsOf(blocks)));
            for (const OdfSeries& row : rowsOf(blocks))
                m_removed.insert(row.node);
        } else if (blocks.unit == BlockUnit::Table && !tableOf(blocks).empty()) {
            m_removed.insert(tableOf(blocks));
        } else {
            for (const qsizetype index : blocks.paragraphs)
                removeParagraph(m_file.texts[index]);
        }
    }

    void removeParagraph(const OdfFile::Text& text)
    {
        // A paragraph stays for whatever else it holds, such as a picture.
        InsetNodes insets;
        m_file.textOf(text, &insets);
        const auto stays = [&](XmlNode node) {
            return std::ranges::any_of(insets, [&](const auto& inset) {
                return holds(node, inset.first)
                       && m_file.insetOf(inset.first).value_or(Inset()).kind != ContentKind::Equation;
            });
        };
        if (stays(text.node)) {
            std::copy_if(text.node.begin(), text.node.end(), std::inserter(m_removed, m_removed.end()),
                         std::not_fn(stays));
            return;
        }
        const auto isLeft = [this](XmlNode node) {
            return node.type() == pugi::node_element && !m_removed.contains(node);
        };
        m_removed.insert(text.node);
        for (XmlNode parent = text.node.parent();
             isNamed(parent, {"list", "list-item", "numbered-paragraph"}) && parent.find_child(isLeft).empty();
             parent = parent.parent())
            m_removed.insert(parent);
    }

    void setCount(XmlNode node, std::string_view attribute, int count)
    {
        m_edits.append({m_xml.valueOf(rawAttributeOf(node, attribute)), QByteArray::number(count)});
    }

    // Merged cells grow and shrink with their rows, and a sheet's empty last rows give way.
    void keepShape(XmlNode table, const RowMoves& moves)
    {
        constexpr int fewestFillers = 1000;
        const QList<OdfSeries> rows = odfRowsOf(table);
        for (const OdfSeries& row : rows) {
            for (const OdfSeries& cell : moves.isRemoved(row.first) ? QList<OdfSeries>() : odfCellsOf(row.node)) {
                const RowRange old{row.first, row.first + odfSpanOf(cell.node).height() - 1};
                const RowRange now = moves.moved(old, RowMoves::Growth::IfItStartsAbove).value_or(old);
                if (old.height() > 1 && now.height() != old.height())
                    setCount(cell.node, "number-rows-spanned", now.height());
            }
        }
        const auto filler = std::ranges::max_element(rows, {}, &OdfSeries::count);
        const auto isBlank = [](const OdfSeries& row) { return textOf(row.node).trimmed().isEmpty(); };
        if (filler != rows.end() && filler->count > fewestFillers && std::all_of(filler, rows.end(), isBlank))
            setCount(filler->node, "number-rows-repeated",
                     std::max(1, filler->count + filler->first - moves.moved(filler->first)));
    }

    QMap<QString, QByteArray> followedCharts(OdfReferences& references) const
    {
        QMap<QString, QByteArray> parts;
        const Archive archive = m_tables.empty() ? Archive() : m_file.archive.value_or(Archive());
        for (const QString& name : archive.names()) {
            const XmlPtr part = name.endsWith(u"/content.xml") ? Xml::parse(archive, name).value_or(nullptr) : nullptr;
            ByteEdits edits;
            if (part)
                references.followAll(*part, childOf(part->root(), {"body", "chart"}), {}, edits);
            if (!edits.isEmpty())
                parts.insert(name, part->edited(edits));
        }
        return parts;
    }

    const OdfFile& m_file;
    const Xml& m_xml;
    ByteEdits m_edits;
    std::map<XmlNode, ChangedTable> m_tables;
    std::set<XmlNode> m_removed;
};

} // namespace

Result<QByteArray> withChangedBlocks(const OdfFile& file, const BlockChanges& changes)
{
    return OdfBlockWriter(file).write(changes);
}

} // namespace shallot
