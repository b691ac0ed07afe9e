#include "core/formats/self_check/passages.h"

#include "core/formats/asciidoc/asciidoc_page.h"
#include "core/formats/common/inline_markup.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/format.h"
#include "core/formats/markdown/blocks.h"
#include "core/formats/packaged/packaged_file.h"
#include "core/formats/tables/labels.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using PassageKind = SourcePassage::Kind;

// Below every heading that the format marks as one.
constexpr int firstTypedLevel = 10;

bool underlinesTitle(QStringView line)
{
    return line.size() > 2 && CharSet(u"=-~^\"'`*+#_").contains(line.front())
           && line.count(line.front()) == line.size();
}

// Directives, comments and literal blocks become blank lines.
void blankExplicitMarkup(QList<Line>& lines, QStringView source)
{
    int blockColumn = -1;
    for (Line& line : lines) {
        if (line.isBlank())
            continue;
        const QStringView text = line.of(source);
        const bool isInBlock = blockColumn >= 0 && line.column > blockColumn;
        const bool opensBlock = text.startsWith(u".. ") || text == u"..";
        if (!isInBlock)
            blockColumn = opensBlock || text.endsWith(u"::") ? line.column : -1;
        if (isInBlock || opensBlock)
            line.span.end = line.span.begin;
    }
}

// "3.1" of "3.1 Functions".
QString sectionNumberOf(const QString& title)
{
    static const QRegularExpression number(uR"(^\d{1,2}(\.\d{1,2})*(?=[.)]?\s))"_s);
    return number.match(title).captured();
}

// "3.1" and "BRK-01" do; "12." and "a)" only count.
bool namesItsParagraph(const QString& label)
{
    return label.size() > 3 || (label.size() == 3 && label[1] == u'.');
}

// Authors often type a heading as an ordinary line.
bool readsAsHeading(const QString& text, const SourcePassage& passage, const Lexicon& lexicon)
{
    constexpr qsizetype mostWords = 7;
    static constexpr WordList asides{"aside-headings"};
    static const QRegularExpression sentence(uR"(([.!?,;다함됨음]|\s\d+)$|[:：]\s*\S)"_s);
    if (text.count(u' ') >= mostWords || text.contains(sentence) || endsInPageNumber(text))
        return false;
    return mentionsRequirements(text) || lexicon.contains(asides, text)
           || (passage.kind != PassageKind::Entry && !sectionNumberOf(text).isEmpty());
}

struct OpenHeading {
    qsizetype index;
    int level;
    QString number;

    bool holds(const OpenHeading& next) const
    {
        if (number.isEmpty() || next.number.isEmpty())
            return level < next.level;
        if (next.number.contains(u'.'))
            return next.number.startsWith(number + u'.');
        return level < next.level && next.number.toInt() != number.section(u'.', 0, 0).toInt() + 1;
    }
};

} // namespace

Passages::Passages(const Document& document, const Lexicon& lexicon)
    : m_source(document.source().text()), m_isRendered(document.format->isRendered())
{
    m_markup = document.format->prose().value_or(Markup::Plain);
    if (const auto* file = dynamic_cast<const PackagedFile*>(document.source().package()))
        cutRendering(file->content(), file->spansIn(document.source()).value_or(QList<Span>()));
    else if (m_markup == Markup::AsciiDoc)
        cutAsciiDoc();
    else if (document.format->prose())
        cutText();
    placeItems(document.items);
    placeUnderHeadings(lexicon);
}

void Passages::addCell(int column, const QList<Span>& lines)
{
    const qsizetype first = m_lines.size();
    std::ranges::copy_if(lines, std::back_inserter(m_lines), [](Span line) { return !line.isEmpty(); });
    if (m_lines.size() > first)
        m_cells.append(Cell{column, {first, m_lines.size()}});
}

// Of the cells that were added since the last one.
void Passages::add(PassageKind kind, int level, qsizetype table)
{
    const Span cells{m_all.isEmpty() ? 0 : m_all.last().cells.end, m_cells.size()};
    if (!cells.isEmpty())
        m_all.append({kind, {sourceOf(m_cells[cells.begin]).begin, m_lines.last().end}, cells, level, table});
}

void Passages::cutText()
{
    const bool isMarkdown = m_markup == Markup::Markdown || m_markup == Markup::Mdx;
    QList<Line> lines = isMarkdown ? QList<Line>() : splitLines(m_source, rstTabWidth);
    if (m_markup == Markup::Rst)
        blankExplicitMarkup(lines, m_source);
    for (const Block& block :
         isMarkdown ? blocksAfterFrontMatter(m_source, m_markup) : readBlocks(m_source, lines, 0, Markup::Plain)) {
        if (block.kind == Block::Kind::Heading && !block.lines.isEmpty()) {
            addCell(0, {block.lines.last().span});
            add(PassageKind::Heading, block.level);
        } else if (block.kind == Block::Kind::Table) {
            m_tableNames << u"T%1"_s.arg(m_tableNames.size() + 1);
            for (qsizetype row = 0; row < block.lines.size(); row += row == 0 ? 2 : 1) {
                int column = 0;
                for (const Span cell : shallot::cellsOf(m_source, block.lines[row].span))
                    addCell(column++, {cell});
                add(PassageKind::Row, 0, m_tableNames.size() - 1);
            }
        } else if (block.kind == Block::Kind::Paragraph
                   || (block.kind == Block::Kind::Other && !block.source.of(m_source).startsWith(u"<s"))) {
            cutParagraph(block);
        }
    }
}

void Passages::cutAsciiDoc()
{
    const AsciiDocPage page(m_source);
    for (const Block& block : page.blocks) {
        if (block.kind == Block::Kind::Heading) {
            addCell(0, {block.lines.last().span});
            add(PassageKind::Heading, block.level);
        } else if (block.kind == Block::Kind::Paragraph) {
            cutParagraph(block);
        } else if (block.isReadTable) {
            m_tableNames << u"T%1"_s.arg(m_tableNames.size() + 1);
            addRows(page.tables[m_tableNames.size() - 1]);
        }
    }
}

void Passages::addRows(const AsciiDocTable& table)
{
    for (const AsciiDocTable::Row& row : table.rows) {
        for (const AsciiDocTable::Cell& cell : row) {
            QList<Span> lines;
            for (const Block& paragraph : cell.paragraphs)
                std::ranges::transform(paragraph.lines, std::back_inserter(lines), &Line::span);
            addCell(cell.column, lines);
        }
        add(PassageKind::Row, 0, m_tableNames.size() - 1);
    }
}

// A line that starts anew after a full sentence is a passage of its own, as in a file with a requirement a line.
void Passages::cutParagraph(const Block& block)
{
    static const QRegularExpression opensWithId(uR"(^[*_\[`]*[A-Z][A-Za-z_-]*\d[\w.-]*[*_\]`]*[:.\s])"_s);
    const bool isIndented = block.kind == Block::Kind::Other && !block.source.of(m_source).trimmed().startsWith(u'<');
    QList<Span> lines;
    bool isEntry = block.bullet.has_value();
    const auto close = [&](PassageKind kind, int level) {
        addCell(0, std::exchange(lines, {}));
        add(kind, level);
    };
    for (const Line& line : block.lines) {
        const QStringView text = line.of(m_source);
        const qsizetype bullet = bulletLengthIn(text);
        if (underlinesTitle(text) && lines.size() == 1)
            close(PassageKind::Heading, firstTypedLevel - 1);
        // What is indented as code is taken for code, unless it is plainly a list.
        if (text.isEmpty() || underlinesTitle(text) || (isIndented && bullet == 0))
            continue;
        const bool followsSentence = !lines.isEmpty() && m_markup == Markup::Plain && !text.front().isLower()
                                     && (CharSet(u".:!?").contains(m_source[lines.last().end - 1])
                                         || m_source[lines.last().end - 1].script() == QChar::Script_Hangul);
        if (!lines.isEmpty() && (bullet > 0 || followsSentence || text.toString().contains(opensWithId)))
            close(std::exchange(isEntry, false) ? PassageKind::Entry : PassageKind::Paragraph, block.listDepth);
        isEntry = isEntry || bullet > 0;
        lines.append({line.span.begin + bullet, line.span.end});
    }
    close(isEntry ? PassageKind::Entry : PassageKind::Paragraph, block.listDepth);
}

void Passages::cutRendering(const Content& content, const QList<Span>& spans)
{
    const auto wordsAt = [&](qsizetype index) { return trimmed(withoutMarkers(spans[index], m_source), m_source); };
    qsizetype next = 0;
    const auto addProseUpTo = [&](qsizetype end) {
        for (; next < end; ++next) {
            const Paragraph& paragraph = content.paragraphs[next];
            Span words = wordsAt(next);
            const bool isNumbered = paragraph.heading > 0 || namesItsParagraph(paragraph.label);
            const qsizetype bullet = isNumbered ? 0 : bulletLengthIn(words.of(m_source));
            words.begin += isNumbered && !paragraph.label.isEmpty() ? -paragraph.label.size() - 1 : bullet;
            addCell(0, {words});
            if (paragraph.heading > 0)
                add(PassageKind::Heading, paragraph.heading);
            else if (const int depth = isNumbered ? 0 : std::max(paragraph.listDepth, int{bullet > 0}); depth > 0)
                add(PassageKind::Entry, depth);
            else
                add(PassageKind::Paragraph, 0);
        }
    };
    for (const Grid& table : spans.isEmpty() ? QList<Grid>() : content.tables) {
        m_tableNames << table.name;
        for (const GridRow& row : table.rows) {
            for (const GridCell& cell : row.cells) {
                addProseUpTo(cell.texts.begin);
                QList<Span> lines;
                for (next = cell.texts.begin; next < cell.texts.end; ++next)
                    lines << wordsAt(next);
                addCell(cell.column, lines);
            }
            add(PassageKind::Row, 0, m_tableNames.size() - 1);
            if (!m_all.isEmpty() && row.isAside)
                m_all.last().isSetAside = true;
        }
    }
    addProseUpTo(spans.size());
}

void Passages::placeItems(const QList<Item>& items)
{
    auto first = m_all.begin();
    for (qsizetype i = 0; i < items.size(); ++i) {
        const Item& item = items[i];
        const Span words = item.statement().isEmpty() ? item.source : item.statement().sourceSpan();
        const Span whole{std::min(item.source.begin, words.begin), std::max(item.source.end, words.end)};
        while (first != m_all.end() && first->source.end <= whole.begin)
            ++first;
        for (auto passage = first; passage != m_all.end() && passage->source.begin < whole.end; ++passage)
            passage->item = passage->item < 0 ? i : passage->item;
    }
}

void Passages::placeUnderHeadings(const Lexicon& lexicon)
{
    constexpr qsizetype longestTypedHeading = 70;
    QList<OpenHeading> open;
    for (qsizetype i = 0; i < m_all.size(); ++i) {
        SourcePassage& passage = m_all[i];
        const bool mayBeHeading =
            passage.kind != PassageKind::Row && passage.item < 0 && passage.source.length() < longestTypedHeading;
        const QString title = mayBeHeading || passage.kind == PassageKind::Heading ? textOf(passage) : QString();
        if (passage.kind != PassageKind::Heading && mayBeHeading && readsAsHeading(title, passage, lexicon)) {
            passage.kind = PassageKind::Heading;
            passage.level = firstTypedLevel + int{sectionNumberOf(title).isEmpty()};
        }
        const OpenHeading asHeading{i, passage.level, title.isEmpty() ? title : sectionNumberOf(title)};
        while (passage.kind == PassageKind::Heading && !open.isEmpty() && !open.last().holds(asHeading))
            open.removeLast();
        passage.heading = open.isEmpty() ? -1 : open.last().index;
        if (passage.kind == PassageKind::Heading)
            open << asHeading;
    }
}

const SourcePassage* Passages::at(qsizetype offset) const
{
    const auto found = std::ranges::partition_point(
        m_all, [offset](const SourcePassage& passage) { return passage.source.end < offset; });
    const bool isHere = found != m_all.end() && lineStartAt(m_source, found->source.begin) <= offset;
    return isHere ? &*found : nullptr;
}

std::span<const Passages::Cell> Passages::cellsOf(const SourcePassage& passage) const
{
    return {m_cells.constData() + passage.cells.begin, m_cells.constData() + passage.cells.end};
}

MappedText Passages::wordsOf(const Cell& cell) const
{
    QList<Line> lines;
    for (qsizetype i = cell.lines.begin; i < cell.lines.end; ++i)
        lines.append({m_lines[i]});
    if (!m_isRendered)
        return readInline(m_source, lines, m_markup);
    MappedText words;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (i > 0)
            words.append(u"\n", {lines[i - 1].span.end, lines[i].span.begin}, MappedText::RunKind::Break);
        words.appendSource(m_source, lines[i].span);
    }
    return words;
}

MappedText Passages::wordsOf(const SourcePassage& passage) const
{
    const auto cells = cellsOf(passage);
    return wordsOf(*std::ranges::max_element(cells, {}, [this](const Cell& cell) { return sourceOf(cell).length(); }));
}

QString Passages::textOf(const SourcePassage& passage) const
{
    QStringList texts;
    for (const Cell& cell : cellsOf(passage))
        texts << wordsOf(cell).text().simplified();
    return texts.join(u" | ");
}

QString Passages::idOf(const SourcePassage& passage) const
{
    constexpr std::size_t idCells = 5;
    static const QRegularExpression lead(
        uR"(^(?:\d[\d.]*\s+|\[.\]\s+)?[\[(<]?([A-Z][A-Za-z]*(?:[-_.][A-Za-z]+)*[-_. ]?\d+(?:[-_.]\d+)*[a-z]?)(?![\w-]))"_s);
    const auto cells = cellsOf(passage);
    for (const Cell& cell : cells.first(std::min(idCells, cells.size()))) {
        const QString text = wordsOf(cell).text();
        const QString rowId = passage.kind == PassageKind::Row ? idOrLeadingIdIn(text) : QString();
        QString id = rowId.isEmpty() && &cell == cells.data() ? lead.match(text).captured(1) : rowId;
        if (isLetteredId(id) && !isIdPattern(id) && patternOfId(id) != id)
            return id;
    }
    return {};
}

QString patternOfId(const QString& id)
{
    QString pattern;
    for (const QChar c : id) {
        if (!c.isDigit())
            pattern += c;
        else if (!pattern.endsWith(u'#'))
            pattern += u'#';
    }
    return pattern;
}

bool endsInPageNumber(const QString& text)
{
    static const QRegularExpression leader(uR"(([.·…_] ?){4,}\s*\d*$)"_s);
    return text.contains(leader);
}

} // namespace shallot
