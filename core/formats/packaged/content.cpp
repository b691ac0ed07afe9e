#include "core/formats/packaged/content.h"

#include "core/formats/markdown/ids.h"

namespace shallot {

namespace {

constexpr QStringView markerOpening = u"\n# shallot: [deferred";

// Every piece of furniture has one of these, so a text that gains one has swallowed a neighbour.
qsizetype furnitureIn(QStringView text)
{
    return text.count(u"\n¶ ") + text.count(u"\n§ ") + text.count(u" │ ");
}

} // namespace

QString Paragraph::shown() const
{
    return markers.isEmpty() ? text : text + u"\n# "_s + markers.join(u"\n# ");
}

QString Content::rendering() const
{
    QString text;
    for (const Paragraph& paragraph : paragraphs)
        text += paragraph.furniture + paragraph.shown();
    return text;
}

std::optional<QList<Span>> Content::align(const QString& text) const
{
    QList<Span> spans;
    spans.reserve(paragraphs.size());
    qsizetype at = 0;
    for (qsizetype i = 0; i < paragraphs.size(); ++i) {
        if (!QStringView(text).sliced(at).startsWith(paragraphs[i].furniture))
            return std::nullopt;
        at += paragraphs[i].furniture.size();
        const QString old = paragraphs[i].shown();
        const QStringView rest = QStringView(text).sliced(at);
        const QStringView next = i + 1 < paragraphs.size() ? paragraphs[i + 1].furniture : QStringView();
        qsizetype length = rest.size();
        if (!next.isEmpty())
            length = rest.startsWith(old) && rest.sliced(old.size()).startsWith(next) ? old.size() : rest.indexOf(next);
        if (length < 0 || (rest.first(length) != old && furnitureIn(rest.first(length)) > furnitureIn(old)))
            return std::nullopt;
        spans.append({at, at + length});
        at += length;
    }
    return at == text.size() ? std::optional(spans) : std::nullopt;
}

Span withoutMarkers(Span paragraph, QStringView text)
{
    const qsizetype marker = paragraph.of(text).indexOf(markerOpening);
    return marker < 0 ? paragraph : Span{paragraph.begin, paragraph.begin + marker};
}

QChar shownAs(QChar c)
{
    if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator || c == u'\v')
        return u'\n';
    // An editor takes U+FDD0 and U+FDD1 for the ends of a frame.
    return (c < u' ' && c != u'\n' && c != u'\t') || c == u'\uFDD0' || c == u'\uFDD1' ? u' ' : c;
}

QString ContentBuilder::cellFurniture()
{
    const qsizetype index = m_content.paragraphs.size();
    if (!m_cell) {
        m_table.rows.last().cells.last().texts.end = index + 1;
        return u'\n' + QString(m_cellName.size(), u' ') + u" │ "_s;
    }
    QString furniture = m_table.rows.isEmpty() && !m_table.name.isEmpty() ? u"\n\n[%1]"_s.arg(m_table.name) : QString();
    if (m_table.rows.isEmpty() || m_table.rows.last().number != m_row.number) {
        m_table.rows.append(m_row);
        furniture += u'\n';
    }
    m_cell->texts = {index, index + 1};
    m_table.rows.last().cells.append(*m_cell);
    m_cell.reset();
    return furniture + u'\n' + m_cellName + u" │ "_s;
}

// All of it is struck, or all but its id.
bool ContentBuilder::isStruckOut(const Paragraph& paragraph)
{
    bool hasStruck = false;
    for (const TextRun& run : paragraph.runs) {
        const auto signs = std::ranges::count_if(run.aside, [](QChar c) { return !c.isSpace(); });
        m_content.notLive += signs;
        hasStruck = hasStruck || (run.look.isStruck && signs > 0);
    }
    if (!hasStruck)
        return false;
    if (!paragraph.text.isEmpty()) {
        QString id = paragraph.text;
        id.removeIf([](QChar c) { return QStringView(u":[]. ").contains(c); });
        return !paragraph.isInTable && !paragraph.runs.last().aside.isEmpty() && !paragraph.text.contains(u' ')
               && shapeOf(id) == IdShape::Lettered;
    }
    if (paragraph.isInTable && (m_table.rows.isEmpty() || m_table.rows.last().number != m_row.number))
        m_rowStartsStruck = true;
    else if (!m_content.paragraphs.isEmpty())
        m_content.paragraphs.last().isBesideStruck = true;
    return true;
}

bool ContentBuilder::add(Paragraph paragraph)
{
    paragraph.isInTable = m_tableDepth > 0;
    m_characters += paragraph.text.size() + paragraph.label.size();
    if (isStruckOut(paragraph) || paragraph.text.isEmpty() || m_characters > mostCharacters
        || (paragraph.isInTable && !m_cell && m_table.rows.isEmpty()))
        return false;
    const QString label = paragraph.label.isEmpty() ? QString() : paragraph.label + u' ';
    if (paragraph.isInTable) {
        paragraph.furniture = cellFurniture();
        paragraph.isBesideStruck = m_rowStartsStruck;
    } else if (paragraph.heading > 0) {
        paragraph.furniture = u"\n\n§ "_s;
        m_heading = (label + paragraph.text).simplified();
    } else {
        paragraph.furniture = paragraph.listDepth > 0 ? u"\n¶ "_s : u"\n\n¶ "_s;
    }
    if (m_content.paragraphs.isEmpty())
        paragraph.furniture = paragraph.furniture.trimmed() + u' ';
    paragraph.furniture += QString(qsizetype{2} * std::clamp(paragraph.listDepth - 1, 0, 8), u' ') + label;

    if (paragraph.place.isEmpty()) {
        constexpr qsizetype longestHeading = 40;
        const QString cell = m_table.name.isEmpty() ? m_cellName : m_table.name + u'!' + m_cellName;
        QStringList parts{m_heading.isEmpty() ? QString() : u"§ "_s + m_heading.left(longestHeading),
                          paragraph.isInTable ? cell : QString()};
        parts.removeAll(QString());
        paragraph.place = parts.isEmpty() ? u"¶ %1"_s.arg(m_content.paragraphs.size() + 1) : parts.join(u", ");
    }
    m_content.paragraphs.append(std::move(paragraph));
    return true;
}

void ContentBuilder::beginTable(Grid table)
{
    if (++m_tableDepth > 1)
        return;
    m_table = std::move(table);
    if (!m_table.isSheet)
        m_table.name = u"T%1"_s.arg(m_content.tables.size() + 1);
    m_table.context = m_heading;
    if (!m_content.paragraphs.isEmpty() && !m_content.paragraphs.last().isInTable)
        m_table.caption = (m_content.paragraphs.last().label + u' ' + m_content.paragraphs.last().text).simplified();
}

void ContentBuilder::beginRow(int number, bool isAside)
{
    if (m_tableDepth != 1)
        return;
    m_row = {number, {}, isAside};
    m_rowStartsStruck = false;
}

void ContentBuilder::beginCell(GridCell cell, const QString& name)
{
    if (m_tableDepth > 1)
        return;
    m_cellName = name.isEmpty() ? columnName(cell.column) + QString::number(m_row.number) : name.simplified();
    m_cell = cell;
}

void ContentBuilder::extendDown(int column)
{
    for (auto row = m_table.rows.rbegin(); m_tableDepth == 1 && row != m_table.rows.rend(); ++row) {
        const auto above = std::ranges::find(row->cells, column, &GridCell::column);
        if (above != row->cells.end()) {
            above->rowSpan += int{row->number + above->rowSpan == m_row.number};
            return;
        }
    }
}

void ContentBuilder::endTable()
{
    if (--m_tableDepth > 0)
        return;
    m_cell.reset();
    if (!m_table.rows.isEmpty())
        m_content.tables.append(std::exchange(m_table, {}));
}

Result<Content> ContentBuilder::finish()
{
    if (m_characters > mostCharacters)
        return failure(Message{"file.tooMuchText", {QString::number(mostCharacters / 1'000'000)}});
    return std::move(m_content);
}

} // namespace shallot
