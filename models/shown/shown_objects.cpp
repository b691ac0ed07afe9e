#include "models/shown/shown_package.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool isMachineName(const QString& text)
{
    static const QRegularExpression identifier(
        uR"(^\S*(?:[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-|[0-9a-fA-F]{20})\S*$|^_[\w-]{20,}$)"_s);
    return text.contains(identifier);
}

// The chapter tree of a ReqIF file. An object with no text of its own is a heading, and any other a card.
class ShownObjects : public ShownPackage {
public:
    explicit ShownObjects(const SourceText& text) : ShownPackage(text), m_columns(content().tables.first().given)
    {
        QList<int> counts;
        for (const ContentBlock& row : content().blocks.front().children) {
            const ContentBlock* first = cellAmong(row, {});
            if (!first)
                continue;
            QStringList number;
            if (headingOf(row)) {
                counts.resize(row.depth + 1);
                ++counts.last();
                for (const int count : std::as_const(counts))
                    number << (count > 0 ? QString::number(count) : QString());
                number.removeAll(QString());
            }
            m_objects.append({&row, paragraphOf(*first), number.join(u'.')});
        }
    }

    qsizetype bandCount() const override { return m_objects.size(); }
    qsizetype startOf(qsizetype band) const override { return startOfParagraph(m_objects[band].firstParagraph); }

    ShownBlocks blocksOf(qsizetype band) const override
    {
        const ContentBlock& row = *m_objects[band].row;
        const ContentBlock* id = cellAmong(row, m_columns.id);
        const ContentBlock* title = m_columns.title.isEmpty() ? nullptr : cellAmong(row, m_columns.title);
        const ContentBlock* statement = m_columns.statement.isEmpty() ? nullptr : cellAmong(row, m_columns.statement);
        if (headingOf(row)) {
            ShownText heading = textOf(paragraphOf(*headingOf(row)));
            heading.heading = row.depth + 1;
            heading.label =
                heading.text.isEmpty() || heading.text.front().isDigit() ? QString() : m_objects[band].number;
            return {ShownBlock::of(heading)};
        }
        ShownBlocks blocks;
        QStringList name{id && !isMachineName(wordsOf(*id)) ? wordsOf(*id) : QString()};
        if (title && !isMachineName(wordsOf(*title))
            && (!statement || !wordsOf(*statement).startsWith(wordsOf(*title).left(20))))
            name << wordsOf(*title);
        name.removeDuplicates();
        if (const QString line = name.join(u"  ").trimmed(); !line.isEmpty())
            blocks.push_back(ShownBlock::of({.text = line, .runs = {{{0, line.size()}, {.isBold = true}}}}));
        if (statement)
            add(blocks, *statement, {});
        addAttributes(blocks, row, {id, title, statement});
        return {ShownBlock::framing(blocks, row.depth)};
    }

private:
    struct Object {
        const ContentBlock* row = nullptr;
        qsizetype firstParagraph = 0;
        QString number;
    };

    static qsizetype paragraphOf(const ContentBlock& cell)
    {
        return cell.children.empty() ? -1 : cell.children.front().paragraph;
    }
    const QString& wordsOf(const ContentBlock& cell) const { return content().paragraphs[paragraphOf(cell)].text; }

    // The first of those columns that is filled; given none, the first of all.
    static const ContentBlock* cellAmong(const ContentBlock& row, const QList<int>& columns)
    {
        const auto rank = [&](const ContentBlock& cell) {
            const qsizetype index = columns.isEmpty() ? cell.position : columns.indexOf(cell.position);
            return static_cast<std::size_t>(paragraphOf(cell) < 0 ? -1 : index);
        };
        const auto best = std::ranges::min_element(row.children, {}, rank);
        return best == row.children.end() || rank(*best) == static_cast<std::size_t>(-1) ? nullptr : &*best;
    }

    // Null unless the object is one. Some tools keep a heading's words as its text, and name its kind in an attribute.
    const ContentBlock* headingOf(const ContentBlock& row) const
    {
        const ContentBlock* title = m_columns.title.isEmpty() ? nullptr : cellAmong(row, m_columns.title);
        const ContentBlock* statement = m_columns.statement.isEmpty() ? nullptr : cellAmong(row, m_columns.statement);
        if (title && (!statement || (row.isAside && wordsOf(*statement) == wordsOf(*title))))
            return title;
        const auto saysHeading = [this](const ContentBlock& cell) {
            return paragraphOf(cell) >= 0 && wordsOf(cell).compare(u"heading", Qt::CaseInsensitive) == 0;
        };
        return row.isAside && std::ranges::any_of(row.children, saysHeading) ? statement : nullptr;
    }

    void add(ShownBlocks& blocks, const ContentBlock& cell, const QString& label) const
    {
        if (!label.isEmpty())
            blocks.push_back(ShownBlock::of({.text = label, .tone = ShownText::Tone::Quiet}));
        if (paragraphOf(cell) >= 0)
            std::ranges::move(paragraphBlocks(paragraphOf(cell)), std::back_inserter(blocks));
        for (const ContentBlock& inset : paragraphOf(cell) < 0 ? cell.children : cell.children.front().children)
            std::ranges::move(insetBlocks(inset), std::back_inserter(blocks));
    }

    // Short ones share a line. What only tools read is left out, and so is a copy of the statement.
    void addAttributes(ShownBlocks& blocks, const ContentBlock& row, const QList<const ContentBlock*>& shown) const
    {
        constexpr qsizetype longestInLine = 60;
        QStringList line;
        for (const ContentBlock& cell : row.children) {
            const QString name = QString(cell.text).remove(u"ReqIF."_s);
            const auto repeats = [&](const ContentBlock* other) {
                return other && paragraphOf(cell) >= 0 && wordsOf(*other).simplified() == wordsOf(cell).simplified();
            };
            if (cell.children.empty() || std::ranges::any_of(shown, repeats) || name == u"IDENTIFIER"
                || name.startsWith(u"ForeignCreated") || name.startsWith(u"ForeignModified"))
                continue;
            if (paragraphOf(cell) < 0
                || (wordsOf(cell).size() > longestInLine && !content().paragraphs[paragraphOf(cell)].refusal))
                add(blocks, cell, paragraphOf(cell) < 0 ? QString() : name);
            else if (!isMachineName(wordsOf(cell)))
                line << name + u": "_s + wordsOf(cell).simplified();
        }
        if (!line.isEmpty())
            blocks.push_back(ShownBlock::of({.text = line.join(u"  ·  "), .tone = ShownText::Tone::Quiet}));
    }

    GridColumns m_columns;
    QList<Object> m_objects;
};

} // namespace

std::unique_ptr<ShownDocument> shownObjectsOf(const SourceText& text)
{
    return std::make_unique<ShownObjects>(text);
}

} // namespace shallot
