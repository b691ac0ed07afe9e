#include "core/formats/packaged/content.h"

#include "core/formats/markdown/ids.h"

#include <QStringBuilder>

namespace shallot {

const ContentBlock* Content::blockWithId(QStringView id) const
{
    const auto leadsThere = [id](const ContentBlock& block) {
        return id.startsWith(block.id) && (id.size() == block.id.size() || id[block.id.size()] == u'/');
    };
    for (const ContentBlocks* level = &blocks;;) {
        const auto found = std::ranges::find_if(*level, leadsThere);
        if (found == level->end())
            return nullptr;
        if (found->id == id)
            return &*found;
        level = &found->children;
    }
}

std::pair<const Grid*, const GridRow*> Content::rowOf(qsizetype paragraph) const
{
    const auto endsBefore = [paragraph](const GridRow& row) { return row.texts().end <= paragraph; };
    const auto table = std::partition_point(tables.begin(), tables.end(),
                                            [&](const Grid& grid) { return endsBefore(grid.rows.last()); });
    if (table == tables.end() || paragraph < table->rows.first().texts().begin)
        return {};
    return {&*table, &*std::partition_point(table->rows.begin(), table->rows.end(), endsBefore)};
}

QChar shownAs(QChar c)
{
    if (c == QChar::LineSeparator || c == QChar::ParagraphSeparator || c == u'\v')
        return u'\n';
    // An editor takes U+FDD0 and U+FDD1 for the ends of a frame.
    return (c < u' ' && c != u'\n' && c != u'\t') || c == u'\uFDD0' || c == u'\uFDD1' ? u' ' : c;
}

ContentBuilder::ContentBuilder() : m_open(1) {}

QString ContentBuilder::idFor(char letter, qsizetype number) const
{
    const QStringView parent = m_open.size() == 1 ? QStringView() : QStringView(m_open.back().block.id);
    return parent % QStringView(parent.isNull() ? u"" : u"/") % QLatin1Char(letter) % QString::number(number);
}

void ContentBuilder::close()
{
    ContentBlock block = std::move(m_open.back().block);
    m_open.pop_back();
    m_lastWasAdded = false;
    // An empty cell keeps its place in its row.
    if (!block.children.empty() || block.kind == ContentKind::Cell)
        m_open.back().block.children.push_back(std::move(block));
}

void ContentBuilder::closeIfOpen(ContentKind kind)
{
    if (m_open.back().block.kind == kind)
        close();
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
    if (paragraph.isInTable && !m_rowHasText)
        m_rowStartsStruck = true;
    else if (!m_content.paragraphs.isEmpty())
        m_content.paragraphs.last().isBesideStruck = true;
    return true;
}

void ContentBuilder::addWithdrawn(const Paragraph& paragraph, int number)
{
    QString words = paragraph.text;
    for (const TextRun& run : paragraph.runs)
        words += run.look.isHidden ? QString() : run.aside;
    for (const Annotation& annotation : paragraph.appearance.annotations)
        words += annotation.kind == Annotation::Kind::Deleted ? annotation.text : QString();
    if (!words.trimmed().isEmpty() && m_characters <= mostCharacters)
        m_open.back().block.children.push_back(
            {.kind = ContentKind::Withdrawn, .id = idFor('p', number), .text = words.simplified()});
}

bool ContentBuilder::add(Paragraph paragraph)
{
    const int number = ++m_open.back().paragraphs;
    paragraph.isInTable = m_tableDepth > 0;
    m_characters += paragraph.text.size() + paragraph.label.size();
    m_lastWasAdded = !isStruckOut(paragraph) && !paragraph.text.isEmpty() && m_characters <= mostCharacters
                     && m_open.back().block.kind != ContentKind::Table && m_open.back().block.kind != ContentKind::Row;
    if (!m_lastWasAdded) {
        addWithdrawn(paragraph, number);
        return false;
    }
    m_rowHasText = true;
    paragraph.isBesideStruck = paragraph.isInTable && m_rowStartsStruck;
    const ContentKind inBody = paragraph.listDepth > 0 ? ContentKind::ListEntry : ContentKind::Paragraph;
    m_open.back().block.children.push_back(
        {paragraph.heading > 0 ? ContentKind::Heading : inBody, idFor('p', number), m_content.paragraphs.size()});
    m_content.paragraphs.append(std::move(paragraph));
    return true;
}

void ContentBuilder::addInset(const Inset& inset)
{
    ContentBlock block{.kind = inset.kind, .text = inset.text, .isOpaque = inset.isOpaque};
    ContentBlocks& siblings = m_open.back().block.children;
    const bool isHeld = m_lastWasAdded && inset.kind != ContentKind::Margin;
    if (isHeld) {
        block.id = siblings.back().id + u"/i"_s + QString::number(siblings.back().children.size() + 1);
        block.position = std::clamp<qsizetype>(inset.at, 0, m_content.paragraphs.last().text.size());
    } else {
        m_lastWasAdded = false;
        block.id = idFor('i', ++m_open.back().insets);
    }
    if (!inset.picture.isEmpty())
        m_content.pictures.insert(block.id, {inset.picture, inset.size});
    (isHeld ? siblings.back().children : siblings).push_back(std::move(block));
}

void ContentBuilder::beginBox(ContentKind kind)
{
    m_lastWasAdded = false;
    m_open.push_back({{kind, idFor('b', ++m_open.back().boxes)}});
}

void ContentBuilder::endBox()
{
    close();
}

void ContentBuilder::beginTable(Grid table)
{
    m_lastWasAdded = false;
    m_open.push_back({{.kind = ContentKind::Table, .id = idFor('t', ++m_open.back().tables), .text = table.name}});
    if (++m_tableDepth == 1)
        m_heads[m_open.back().block.id] = std::move(table);
}

void ContentBuilder::setColumnWidths(const QList<int>& points)
{
    m_content.columnWidths.insert(m_open.back().block.id, points);
}

void ContentBuilder::beginRow(int number, bool isAside, int depth)
{
    closeIfOpen(ContentKind::Cell);
    closeIfOpen(ContentKind::Row);
    m_open.push_back(
        {{.kind = ContentKind::Row, .id = idFor('r', number), .position = number, .isAside = isAside, .depth = depth}});
    if (m_tableDepth == 1)
        m_rowHasText = m_rowStartsStruck = false;
}

void ContentBuilder::beginCell(GridCell cell, const QString& name)
{
    closeIfOpen(ContentKind::Cell);
    m_open.push_back({{.kind = ContentKind::Cell,
                       .id = idFor('c', cell.column + 1),
                       .text = name.simplified(),
                       .position = cell.column,
                       .columnSpan = cell.columnSpan,
                       .rowSpan = cell.rowSpan}});
}

void ContentBuilder::extendDown(int column)
{
    closeIfOpen(ContentKind::Cell);
    if (m_open.back().block.kind != ContentKind::Row)
        return;
    ContentBlocks& rows = m_open[m_open.size() - 2].block.children;
    for (auto row = rows.end(); row != rows.begin();) {
        --row;
        const auto above = std::ranges::find(row->children, qsizetype{column}, &ContentBlock::position);
        if (above != row->children.end()) {
            above->rowSpan += int{row->position + above->rowSpan == m_open.back().block.position};
            return;
        }
    }
}

void ContentBuilder::endTable()
{
    closeIfOpen(ContentKind::Cell);
    closeIfOpen(ContentKind::Row);
    close();
    --m_tableDepth;
}

Result<Content> ContentBuilder::finish()
{
    if (m_characters > mostCharacters)
        return failure(Message{"file.tooMuchText", {QString::number(mostCharacters / 1'000'000)}});
    m_content.blocks = std::move(m_open.front().block.children);
    m_content.makeViews(m_heads);
    return std::move(m_content);
}

} // namespace shallot
