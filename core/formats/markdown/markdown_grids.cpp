#include "core/formats/markdown/markdown_grids.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/markdown/outline.h"
#include "core/formats/tables/labels.h"
#include "core/formats/tables/table_items.h"

#include "core/project/settings.h"

#include <QRegularExpression>

namespace shallot {

namespace {

struct MarkdownGrids {
    struct Origin {
        Span source;
        Markup markup;
        MarkerSlot marker;
    };

    Markup page = Markup::Markdown;
    QList<Grid> grids;
    QList<Origin> origins;
    GridTexts texts;

    void addText(QStringView source, Span span, Markup markup, std::optional<qsizetype> bullet = {})
    {
        span = trimmed(span, source);
        if (MappedText text = readInline(source, span, markup); !text.isEmpty())
            texts.append({std::move(text), span, bullet});
    }

    // Of the texts since `cell.texts.begin`.
    void addCell(Grid& grid, int row, GridCell cell) const
    {
        cell.texts.end = texts.size();
        if (cell.texts.isEmpty())
            return;
        if (grid.rows.isEmpty() || grid.rows.last().number != row)
            grid.rows.append(GridRow{row});
        grid.rows.last().cells << cell;
    }
};

// HTML need not close its rows and cells, so this is no job for an XML parser.
class HtmlTableReader {
public:
    HtmlTableReader(const QString& source, MarkdownGrids& found, Grid& grid)
        : m_source(source), m_found(found), m_grid(grid)
    {
    }

    // Returns where the table ends.
    qsizetype read(qsizetype from)
    {
        static const QRegularExpression tags(
            uR"((?is)<(?:del|s|strike)>(?:(?!</?t[dhr]\b).)*?</(?:del|s|strike)>(*SKIP)(*FAIL)|)"
            uR"(<!--.*?-->|<(/?)(table|thead|tbody|tfoot|tr|td|th|br|p|div|ul|ol|li|h\d)\b([^<>]*)>)"_s);
        qsizetype done = from;
        for (auto each = tags.globalMatch(m_source, from, QRegularExpression::NormalMatch,
                                          QRegularExpression::DontCheckSubjectStringMatchOption);
             each.hasNext();) {
            const auto tag = each.next();
            if (m_cell)
                m_found.addText(m_source, {done, tag.capturedStart()},
                                m_found.page == Markup::Mdx ? Markup::MdxCell : Markup::Html, m_bullet);
            done = tag.capturedEnd();
            follow(tag);
            if (m_depth == 0)
                break;
        }
        endCell();
        return done;
    }

private:
    void follow(const QRegularExpressionMatch& tag)
    {
        const QString name = tag.captured(2).toLower();
        const bool opens = tag.capturedLength(1) == 0;
        if (name != u"p")
            m_bullet = name == u"li" && opens ? std::optional(tag.capturedStart()) : std::nullopt;
        if (name == u"table")
            m_depth += opens ? 1 : -1;
        if (m_depth > 1 || (name != u"tr" && name != u"td" && name != u"th"))
            return;
        endCell();
        if (opens && name == u"tr") {
            ++m_row;
            m_column = 0;
        } else if (opens) {
            beginCell(tag.captured(3));
        }
    }

    void beginCell(const QString& attributes)
    {
        constexpr int largestSpan = 200;
        static const QRegularExpression across(uR"((?i)colspan\W+(\d+))"_s);
        static const QRegularExpression down(uR"((?i)rowspan\W+(\d+))"_s);
        const auto spanOf = [&](const QRegularExpression& name) {
            return std::clamp(name.match(attributes).captured(1).toInt(), 1, largestSpan);
        };
        while (m_coveredUntil.value(m_column) > m_row)
            ++m_column;
        const GridCell cell{m_column, spanOf(across), spanOf(down), {m_found.texts.size(), 0}};
        while (m_column < cell.column + cell.columnSpan)
            m_coveredUntil.insert(m_column++, m_row + cell.rowSpan);
        m_cell = cell;
    }

    void endCell()
    {
        if (const auto cell = std::exchange(m_cell, std::nullopt))
            m_found.addCell(m_grid, m_row, *cell);
    }

    const QString& m_source;
    MarkdownGrids& m_found;
    Grid& m_grid;
    int m_depth = 0;
    int m_row = 0;
    int m_column = 0;
    QHash<int, int> m_coveredUntil; // by column
    std::optional<GridCell> m_cell;
    std::optional<qsizetype> m_bullet;
};

void readPipeTable(const QString& source, const Block& table, MarkdownGrids& found, Grid& grid)
{
    for (int line = 0; line < table.lines.size(); line += line == 0 ? 2 : 1) {
        int column = 0;
        for (const Span cell : cellsOf(source, table.lines[line].span)) {
            const qsizetype first = found.texts.size();
            found.addText(source, cell, cellMarkupOf(found.page));
            found.addCell(grid, std::max(line, 1), {.column = column++, .texts = {first, 0}});
        }
    }
}

bool isLeftOver(const Document& document, const Block& table, const Lexicon& lexicon)
{
    const QString& source = document.source().text();
    const auto next = std::partition_point(document.items.begin(), document.items.end(),
                                           [&](const Item& item) { return item.source.end <= table.source.begin; });
    if (next != document.items.end() && next->source.begin < table.source.end)
        return false;
    const QList<Span> headers = cellsOf(source, table.lines.first().span);
    const bool opensCard = headers.size() > 1 && namesAnId(roleOfLabel(headers[0].of(source).toString(), lexicon))
                           && !idInCell(headers[1].of(source).toString().remove(u'*')).isEmpty();
    return opensCard || std::ranges::any_of(table.lines.first().of(source), [](QChar c) {
               return c.script() == QChar::Script_Hangul;
           });
}

MarkdownGrids gridsIn(const Document& document, const QList<Block>& blocks, Markup markup, const Lexicon& lexicon)
{
    const QString& source = document.source().text();
    MarkdownGrids found{markup};
    const Block* heading = nullptr;
    int count = 0;
    qsizetype done = 0;
    const auto textOf = [&](const Block* block) {
        return block && block->kind <= Block::Kind::Heading ? readInline(source, block->lines, markup).text()
                                                            : QString();
    };
    for (const Block& block : blocks) {
        const auto begin = [&] {
            return Grid{u"T%1"_s.arg(count), textOf(heading), textOf(&block == &blocks.first() ? nullptr : &block - 1)};
        };
        const auto keep = [&](const Grid& grid, const MarkdownGrids::Origin& origin) {
            if (!grid.rows.isEmpty()) {
                found.grids << grid;
                found.origins << origin;
            }
        };
        heading = block.kind == Block::Kind::Heading ? &block : heading;
        if (const auto title = heading == &block && block.source.begin >= done ? readInline(source, block.lines, markup)
                                                                               : MappedText();
            !title.isEmpty())
            found.texts.append({.text = title, .source = block.source, .isHeading = true, .headingLevel = block.level});
        count += int{block.kind == Block::Kind::Table};
        if (block.kind == Block::Kind::Table && isLeftOver(document, block, lexicon)) {
            Grid grid = begin();
            readPipeTable(source, block, found, grid);
            keep(grid, {block.source, cellMarkupOf(markup), slotBelow(source, block, markup)});
        }
        const QStringView upToEnd = QStringView(source).first(block.source.end);
        while ((block.kind == Block::Kind::Other || block.kind == Block::Kind::Paragraph)
               && block.source.of(source).startsWith(u'<')) {
            const qsizetype at = upToEnd.indexOf(u"<table", std::max(done, block.source.begin), Qt::CaseInsensitive);
            if (at < 0)
                break;
            ++count;
            Grid grid = begin();
            done = std::max(at + 1, HtmlTableReader(source, found, grid).read(at));
            const bool isJsx = markup == Markup::Mdx;
            keep(grid, {{at, done},
                        isJsx ? Markup::MdxCell : Markup::Html,
                        {isJsx ? CommentStyle::Jsx : CommentStyle::Html, MarkerSlot::Placement::Below, done}});
        }
    }
    return found;
}

} // namespace

void addGridItems(Document& document, const QList<Block>& blocks, Markup markup, const Settings& settings)
{
    const MarkdownGrids found = gridsIn(document, blocks, markup, settings.lexicon());
    if (found.grids.isEmpty())
        return;
    const auto originOf = [&](const Item& item) {
        const auto nearest =
            std::partition_point(found.origins.begin(), found.origins.end(), [&](const MarkdownGrids::Origin& origin) {
                return origin.source.end <= item.source.begin;
            });
        return nearest != found.origins.end() && nearest->source.contains(item.source.begin) ? &*nearest : nullptr;
    };
    // After a blank line, the inside of an HTML table has been taken for paragraphs.
    document.items.removeIf(originOf);
    addTableItems(document, found.grids, found.texts, settings);
    for (Item& item : document.items) {
        if (const MarkdownGrids::Origin* origin = originOf(item))
            item.layout = {.markup = origin->markup, .marker = origin->marker, .splitRefusal = "write.split"};
    }
}

} // namespace shallot
