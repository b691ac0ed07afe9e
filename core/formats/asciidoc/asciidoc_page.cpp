#include "core/formats/asciidoc/asciidoc_page.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/markdown/ids.h"
#include "core/formats/prose/wording.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// The lines in brackets before a block: "[[FR-1]]", "[#FR-1.big]", "[source,c]", "[req,id=FR-1]".
struct BlockHead {
    QString attributes;
    std::optional<Line> id;

    QString style() const
    {
        static const QRegularExpression first(uR"((?m)^\[(\w+))"_s);
        return first.match(attributes).captured(1);
    }

    void add(const Line& line, QStringView source)
    {
        static const QRegularExpression named(uR"re((?:^\[\[|^\[[\w.%]*#|\b(?:oft-s)?id="?)([\w~-]+(?:\.\d+)*))re"_s);
        const QString text = line.of(source).toString();
        attributes += text + u'\n';
        const auto match = named.match(text);
        const QString name = match.captured(1);
        // Authors anchor figures and sections too, mostly in small letters.
        if (shapeOf(name) == IdShape::Lettered
            && (name.front().isUpper() || name.startsWith(u"req") || name.contains(u'~')))
            id = Line{{line.span.begin + match.capturedStart(1), line.span.begin + match.capturedEnd(1)}};
    }

    // The id, unless the block's first line has it too.
    std::optional<Line> idBeside(const Line& line, QStringView source) const
    {
        return id && !line.of(source).contains(id->of(source), Qt::CaseInsensitive) ? id : std::nullopt;
    }
};

bool isDelimiter(QStringView text)
{
    static const QRegularExpression delimiter(uR"(^(?:--|([-=*_.+/])\1{3,}|[|,:!]={3,}|```\w*)$)"_s);
    return !text.isEmpty() && !text.front().isLetterOrNumber() && delimiter.match(text.toString()).hasMatch();
}

bool isAttributeList(QStringView text)
{
    static const QRegularExpression list(uR"(^\[(?:\[[^\[\]]+\]|(?:[\w.#%{,"'][^\[\]]*)?)\]$)"_s);
    return text.startsWith(u'[') && list.match(text.toString()).hasMatch();
}

// It shows nothing: an attribute's value, a condition, an inclusion.
bool isDirective(QStringView text)
{
    static const QRegularExpression directive(uR"(^(?::!?\w[\w-]*!?:(?:\s|$)|(?:ifn?def|ifeval|endif|include)::))"_s);
    return text.contains(u':') && directive.match(text.toString()).hasMatch();
}

bool opensWithTerm(QStringView text)
{
    static const QRegularExpression term(uR"(\S(?::{2,4}|;;)(?:\s|$))"_s);
    return (text.contains(u"::") || text.contains(u";;")) && term.match(text.toString()).hasMatch();
}

class AsciiDocReader {
public:
    AsciiDocReader(QStringView source, AsciiDocPage& page) : m_source(source), m_page(page) {}

    void read(Lines lines, int depth)
    {
        while (!lines.empty()) {
            const Line line = lines.front();
            lines = lines.subspan(1);
            const QStringView text = line.of(m_source);
            if (line.isBlank())
                m_followsBlank = true;
            else if (line.column == 0 && text.startsWith(u"//") && !isDelimiter(text))
                m_page.blocks.append({.kind = Block::Kind::Comment, .lines = {line}, .source = line.span});
            else if (text == u"+")
                m_followsBlank = false;
            else if (line.column == 0 && isAttributeList(text))
                m_head.add(line, m_source);
            else if (line.column > 0 || !isDirective(text))
                readBlock(line, lines, depth);
        }
    }

private:
    struct Entry {
        QString mark;
        qsizetype block;
    };

    void readBlock(const Line& line, Lines& rest, int depth)
    {
        static const QRegularExpression title(uR"(^\.[^\s.])"_s);
        static const QRegularExpression macro(uR"(^(?:\w+::\S*\[.*\]|'''+|<<<|---|\*\*\*)$)"_s);
        const QString text = line.of(m_source).toString();
        const bool isFlush = line.column == 0;
        const bool opensEntry = asciiDocMarkLength(text) > 0 || opensWithTerm(text);
        if (m_followsBlank && !opensEntry && isFlush) {
            m_entries.clear();
            m_isInTerm = false;
        }
        if (isFlush && isDelimiter(text)) {
            readDelimited(line, rest, depth);
        } else if (isFlush && text.contains(title)) {
            addId(line);
            const Line words = advanced(line, 1, m_source, markdownTabWidth);
            add({.lines = {words}, .source = words.span, .takesComment = false});
            m_head.id.reset();
            m_followsBlank = false;
            return;
        } else if (isFlush && text.contains(macro)) {
            add({.kind = Block::Kind::Other, .source = line.span});
        } else if (!readNamingTerm(line, rest) && (!isFlush || !readHeading(line, rest))) {
            readParagraph(line, rest);
        }
        m_head = {};
        m_followsBlank = false;
    }

    void add(Block block)
    {
        block.listDepth = static_cast<int>(m_entries.size());
        block.quoteDepth = m_namedDepth + int{m_isInTerm};
        m_page.blocks << block;
        reach(block.source.end);
    }

    void reach(qsizetype end)
    {
        for (const Entry& entry : std::as_const(m_entries))
            m_page.blocks[entry.block].entryEnd = end;
    }

    void addId(const Line& next)
    {
        if (const auto id = m_head.idBeside(next, m_source))
            add({.lines = {*id}, .source = id->span, .takesComment = false});
    }

    bool readHeading(const Line& line, Lines& rest)
    {
        static const QRegularExpression marked(uR"(^(={1,6}|#{1,6})[ \t]+(\S.*?)(?:\s+\1)?$)"_s);
        const QString underline =
            rest.empty() || rest.front().column > 0 ? QString() : rest.front().of(m_source).toString();
        Block heading{.kind = Block::Kind::Heading, .lines = {line}, .source = line.span};
        if (const auto match = marked.match(line.of(m_source).toString()); match.hasMatch()) {
            heading.level = static_cast<int>(match.capturedLength(1));
            heading.lines.first().span = {line.span.begin + match.capturedStart(2),
                                          line.span.begin + match.capturedEnd(2)};
        } else if (underline.size() > 1 && std::abs(underline.size() - line.span.length()) < 2 && m_entries.isEmpty()
                   && underline.count(underline.front()) == underline.size()
                   && u"=-~^+"_s.contains(underline.front())) {
            heading.level = static_cast<int>(u"=-~^+"_s.indexOf(underline.front())) + 1;
            heading.source.end = rest.front().span.end;
            rest = rest.subspan(1);
        } else {
            return false;
        }
        if (const auto id = m_head.idBeside(line, m_source)) {
            heading.lines.prepend(*id);
            heading.source.begin = id->span.begin;
        }
        m_entries.clear();
        m_isInTerm = false;
        add(heading);
        return true;
    }

    // "FR-1::" alone on its line names all that is attached to it, of which the first line may be a title.
    bool readNamingTerm(const Line& line, Lines& rest)
    {
        const Line id{{line.span.begin, line.span.end - 2}};
        if (!line.of(m_source).endsWith(u"::") || shapeOf(id.of(m_source)) != IdShape::Lettered)
            return false;
        Block heading{.kind = Block::Kind::Heading,
                      .lines = {id},
                      .source = line.span,
                      .level = typedHeadingLevel - 1,
                      .takesComment = false};
        if (rest.size() > 1 && rest[1].of(m_source) == u"+" && readsAsTitle(rest.front().of(m_source).toString())) {
            heading.lines << rest.front();
            heading.source.end = rest.front().span.end;
            rest = rest.subspan(1);
        }
        m_entries.clear();
        m_isInTerm = false;
        add(heading);
        m_isInTerm = true;
        return true;
    }

    void readDelimited(const Line& opener, Lines& rest, int depth)
    {
        const QStringView delimiter = opener.of(m_source).startsWith(u'`') ? u"```" : opener.of(m_source);
        const auto closer = std::ranges::find_if(
            rest, [&](const Line& line) { return line.column == 0 && line.of(m_source) == delimiter; });
        const Lines content(rest.begin(), closer);
        const Span whole{opener.span.begin, closer == rest.end() ? m_source.size() : closer->span.end};
        rest = Lines(closer == rest.end() ? closer : closer + 1, rest.end());
        static const QStringList aside = u"source listing literal verse pass stem comment NOTE TIP"_s.split(u' ');
        const bool holdsBlocks = (delimiter == u"--" || QStringView(u"=*_").contains(delimiter.front()))
                                 && !aside.contains(m_head.style()) && depth < deepestNesting;
        if (delimiter.startsWith(u'|') && !m_head.attributes.contains(u"format=")) {
            m_page.tables.append({whole, asciiDocRowsOf(m_source, m_head.attributes, content)});
            add({.kind = Block::Kind::Other, .source = whole, .isReadTable = true});
        } else if (holdsBlocks) {
            readEnclosed(whole, content, depth);
        } else {
            add({.kind = delimiter.startsWith(u'/') ? Block::Kind::Comment : Block::Kind::Fence, .source = whole});
        }
    }

    // One that has an id is a requirement, as a heading with that id would make it.
    void readEnclosed(Span whole, Lines content, int depth)
    {
        const BlockHead head = std::exchange(m_head, {});
        const QList<Entry> entries = std::exchange(m_entries, {});
        if (head.id) {
            add({.kind = Block::Kind::Heading,
                 .lines = {*head.id},
                 .source = head.id->span,
                 .level = typedHeadingLevel - 1,
                 .isDeclared = head.style().startsWith(u"req"),
                 .takesComment = false});
        }
        m_page.enclosures << whole;
        m_namedDepth += int{head.id.has_value()};
        read(content, depth + 1);
        m_namedDepth -= int{head.id.has_value()};
        m_entries = head.id ? QList<Entry>() : entries;
        reach(whole.end);
    }

    // A mark that is open already makes a sibling, and any other a list within the last entry.
    void openEntry(QString mark)
    {
        static const QRegularExpression counted(uR"(\d+|[a-z]+|[A-Z]+)"_s);
        mark = mark.trimmed().replace(counted, mark.front().isDigit() ? u"1"_s : u"a"_s);
        const auto sibling = std::ranges::find(m_entries, mark, &Entry::mark);
        m_entries.resize(std::min<qsizetype>(sibling - m_entries.begin(), deepestNesting));
        m_entries.append({mark, m_page.blocks.size()});
    }

    void readParagraph(Line line, Lines& rest)
    {
        static const QStringList verbatim = u"source listing literal verse pass stem comment"_s.split(u' ');
        const QStringView text = line.of(m_source);
        const qsizetype mark = asciiDocMarkLength(text);
        const bool isTerm = mark == 0 && opensWithTerm(text);
        const bool isLiteral = verbatim.contains(m_head.style())
                               || (line.column > 0 && mark == 0 && !isTerm && m_entries.isEmpty() && !m_isInTerm);
        Block block{.kind = isLiteral ? Block::Kind::Fence : Block::Kind::Paragraph};
        if (!isLiteral && (mark > 0 || isTerm)) {
            block.bullet = line.span.begin;
            openEntry(isTerm ? u"::"_s : text.first(mark).toString());
            line = advanced(line, mark, m_source, markdownTabWidth);
        } else if (!isLiteral) {
            addId(line);
        }
        block.lines = {line};
        // A term's words that start on a line of their own are a paragraph under it.
        const bool isBareTerm = isTerm && (text.endsWith(u"::") || text.endsWith(u";;"));
        for (; !isBareTerm && !rest.empty() && goesOn(rest.front(), isLiteral); rest = rest.subspan(1))
            block.lines << rest.front();
        block.source = {line.span.begin, block.lines.last().span.end};
        add(block);
    }

    bool goesOn(const Line& next, bool isLiteral) const
    {
        const QStringView text = next.of(m_source);
        if (next.isBlank() || text == u"+" || isLiteral)
            return !next.isBlank() && text != u"+";
        const bool isMarkup =
            next.column == 0
            && (text.startsWith(u"//") || isDelimiter(text) || isAttributeList(text) || isDirective(text));
        return !isMarkup && asciiDocMarkLength(text) == 0
               && ((m_entries.isEmpty() && !m_isInTerm) || !opensWithTerm(text));
    }

    QStringView m_source;
    AsciiDocPage& m_page;
    BlockHead m_head;
    QList<Entry> m_entries;
    bool m_followsBlank = false;
    bool m_isInTerm = false;
    int m_namedDepth = 0;
};

MappedText wordsOf(QStringView source, const AsciiDocTable::Cell& cell)
{
    MappedText words;
    for (const Block& paragraph : cell.paragraphs) {
        if (!words.isEmpty())
            words.append(paragraph.bullet ? u"\n• " : u"\n", {words.sourceSpan().end, paragraph.source.begin},
                         MappedText::RunKind::Break);
        words.append(readInline(source, paragraph.lines, Markup::AsciiDocCell));
    }
    return words;
}

void addRows(QList<Element>& elements, QStringView source, const AsciiDocTable& table)
{
    for (const AsciiDocTable::Row& row : table.rows) {
        Element element{.kind = &row == &table.rows.first() ? Element::Kind::HeaderRow : Element::Kind::Row,
                        .source = {row.first().source.begin, row.last().source.end}};
        element.cells.resize(row.last().column + row.last().columnSpan);
        for (const AsciiDocTable::Cell& cell : row)
            element.cells[cell.column] = wordsOf(source, cell);
        elements << element;
    }
}

} // namespace

qsizetype asciiDocMarkLength(QStringView text)
{
    constexpr qsizetype longestMark = 24;
    static const QRegularExpression mark(
        uR"(^(?:-{1,2}|\*{1,5}|\.{1,5}|•|\d{1,4}\.|[a-zA-Z]\.|[ivxIVX]+\))[ \t]+(?=\S))"_s);
    return mark.match(text.left(longestMark).toString()).capturedLength();
}

AsciiDocPage::AsciiDocPage(QStringView source)
{
    AsciiDocReader(source, *this).read(splitLines(source, markdownTabWidth), 0);
}

QList<Element> AsciiDocPage::elements(QStringView source) const
{
    QList<Element> elements;
    auto table = tables.begin();
    for (const Block& block : blocks) {
        const QList<MappedText> words{readInline(source, block.lines, Markup::AsciiDoc)};
        if (block.isReadTable)
            addRows(elements, source, *table++);
        else if (block.kind == Block::Kind::Heading)
            elements.append({Element::Kind::Heading, block.level, words, block.source});
        else if (block.kind == Block::Kind::Paragraph)
            elements.append({block.listDepth > 0 ? Element::Kind::Entry : Element::Kind::Paragraph,
                             block.listDepth,
                             words,
                             {block.bullet.value_or(block.source.begin), block.source.end}});
        else if (block.kind != Block::Kind::Comment)
            elements.append({.kind = Element::Kind::Other, .source = block.source});
    }
    return elements;
}

} // namespace shallot
