#include "core/formats/excel/moved_references.h"

#include "core/formats/excel/sheet_layout.h"
#include "core/formats/packaged/relationships.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// The shapes of notes are not always well-formed XML. Their rows count from 0.
QByteArray withMovedNoteShapes(const QByteArray& shapes, const RowMoves& moves)
{
    static const QRegularExpression row(uR"(:Row>\s*(\d+))"_s);
    const QString text = QString::fromLatin1(shapes);
    TextEdits edits;
    for (const auto& match : row.globalMatch(text))
        edits.append({{match.capturedStart(1), match.capturedEnd(1)},
                      QString::number(moves.moved(match.captured(1).toInt() + 1) - 1)});
    return applied(text, edits).toLatin1();
}

} // namespace

MovedReferences::MovedReferences(const Workbook& book, const std::map<const Xml*, RowMoves>& moves) : m_book(book)
{
    for (const Workbook::Sheet& sheet : book.sheets) {
        if (moves.contains(sheet.xml.get()))
            m_moves.emplace(sheet.xml.get(), SheetMoves(sheet.name, moves.at(sheet.xml.get())));
    }
}

const SheetMoves* MovedReferences::movesOf(const Xml* sheet) const
{
    return m_moves.contains(sheet) ? &m_moves.at(sheet) : nullptr;
}

QString MovedReferences::formula(const QString& text, const Xml* sheet, std::optional<QPoint> cell)
{
    QString now = text;
    for (const auto& [moved, moves] : m_moves) {
        const auto changed = moves.formula(now, moved == sheet, cell);
        hasLostCell = hasLostCell || !changed;
        now = changed.value_or(now);
    }
    return now;
}

const Xml* MovedReferences::open(const QString& part)
{
    return m_opened.emplace_back(Xml::parse(m_book.archive, part).value_or(nullptr)).get();
}

void MovedReferences::setText(const Xml& xml, XmlNode element, const QString& text)
{
    if (text != textOf(element))
        edits[&xml].append({xml.inner(element), escapedForXml(text)});
}

void MovedReferences::followRanges(const Xml& xml, XmlNode node, const SheetMoves& moves)
{
    using Growth = RowMoves::Growth;
    const bool isOfOneCell = isNamed(node, {"comment", "threadedComment", "location"});
    const bool isCopied = isNamed(node, {"mergeCell", "hyperlink"});
    Growth growth = isCopied ? Growth::IfItStartsAbove : Growth::Always;
    growth = isOfOneCell ? Growth::Never : growth;
    for (const char* name : {"ref", "sqref"}) {
        const QString old = isNamed(node, "selection") ? QString() : attributeOf(node, name);
        const QString now = moves.ranges(old, growth);
        if (now.isEmpty() && !old.isEmpty() && isCopied)
            edits[&xml].append({xml.outer(node), {}});
        else if (now.isEmpty())
            hasLostCell = hasLostCell || !old.isEmpty();
        else if (now != old)
            edits[&xml] << xml.setting(node, name, now.toLatin1());
    }
    if (isNamed(node, "sqref"))
        setText(xml, node, moves.ranges(textOf(node), growth));
    else if (isNamed(node, "row") && isNamed(node.parent(), {"from", "to"}))
        setText(xml, node, QString::number(moves.rows().moved(textOf(node).toInt() + 1) - 1));
    else if (isNamed(node, "brk") && isNamed(node.parent(), "rowBreaks"))
        edits[&xml] << xml.setting(node, "id",
                                   QByteArray::number(moves.rows().moved(attributeOf(node, "id").toInt() + 1) - 1));
}

void MovedReferences::follow(const Xml& xml, XmlNode node, const Xml* sheet)
{
    if (node.type() != pugi::node_element || isNamed(node, "sheetData"))
        return;
    if (isNamed(node, {"f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula"})
        && node.first_child().type() != pugi::node_element)
        setText(xml, node, formula(textOf(node), sheet));
    if (const QString target = isNamed(node, "hyperlink") ? attributeOf(node, "location") : QString();
        formula(target, sheet) != target)
        edits[&xml] << xml.setting(node, "location", escapedForXml(formula(target, sheet)));
    if (isNamed(node, "worksheetSource")) {
        const auto source = std::ranges::find(m_book.sheets, attributeOf(node, "sheet"), &Workbook::Sheet::name);
        sheet = source == m_book.sheets.end() ? nullptr : source->xml.get();
    }
    if (const SheetMoves* moves = movesOf(sheet))
        followRanges(xml, node, *moves);
    for (const XmlNode child : node.children())
        follow(xml, child, sheet);
}

void MovedReferences::followPartsOf(const Workbook::Sheet& sheet)
{
    const SheetMoves& moves = *movesOf(sheet.xml.get());
    for (const Relationship& related : relationshipsOf(m_book.archive, sheet.xml->part())) {
        const bool hasRows = u"table comments threadedComment drawing pivotTable"_s.split(u' ').contains(related.type);
        if (const Xml* part = hasRows ? open(related.target) : nullptr)
            follow(*part, part->root(), sheet.xml.get());
        else if (const auto shapes =
                     related.type == u"vmlDrawing" ? m_book.archive.read(related.target) : failure(Message()))
            parts.insert(related.target, withMovedNoteShapes(*shapes, moves.rows()));
    }
}

// Excel adds the cells that the chain lacks, but calls the file damaged if it names one that has no formula.
void MovedReferences::followCalculationChain()
{
    const Xml* chain = open(targetOf(relationshipsOf(m_book.archive, m_book.main->part()), u"calcChain"));
    QString id;
    for (const XmlNode entry : chain ? childrenOf(chain->root(), "c") : QList<XmlNode>()) {
        id = rawAttributeOf(entry, "i").empty() ? id : attributeOf(entry, "i");
        const auto sheet = std::ranges::find(m_book.sheets, id, &Workbook::Sheet::id);
        const SheetMoves* moves = sheet == m_book.sheets.end() ? nullptr : movesOf(sheet->xml.get());
        const QString cell =
            moves ? moves->ranges(attributeOf(entry, "r"), RowMoves::Growth::Never) : attributeOf(entry, "r");
        if (cell.isEmpty())
            edits[chain].append({chain->outer(entry), {}});
        else
            edits[chain] << chain->setting(entry, "r", escapedForXml(cell))
                         << chain->setting(entry, "i", escapedForXml(id));
    }
}

void MovedReferences::followEverywhere()
{
    static const QRegularExpression refersToSheets(
        uR"((?i)/(charts/chart|pivotCache/pivotCacheDefinition)\w*\.xml$)"_s);
    for (const Workbook::Sheet& sheet : m_book.sheets) {
        follow(*sheet.xml, sheet.xml->root(), sheet.xml.get());
        if (movesOf(sheet.xml.get()))
            followPartsOf(sheet);
    }
    follow(*m_book.main, m_book.main->root(), nullptr);
    for (const QString& name : m_book.archive.names().filter(refersToSheets)) {
        if (const Xml* part = open(name))
            follow(*part, part->root(), nullptr);
    }
    followCalculationChain();
}

} // namespace shallot
