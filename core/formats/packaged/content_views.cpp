#include "core/formats/packaged/content.h"

namespace shallot {

namespace {

constexpr QStringView markerOpening = u"\n# shallot: [deferred";

class ViewMaker {
public:
    ViewMaker(Content& content, const QHash<QString, Grid>& heads) : m_content(content), m_heads(heads) {}

    void walk(const ContentBlocks& blocks)
    {
        for (const ContentBlock& block : blocks) {
            if (block.paragraph >= 0)
                showInBody(block.paragraph);
            else if (block.kind == ContentKind::Table)
                showTable(block);
            else
                walk(block.children);
        }
    }

private:
    static void collectParagraphs(const ContentBlock& block, Span& found)
    {
        if (block.paragraph >= 0)
            found = {found.isEmpty() ? block.paragraph : found.begin, block.paragraph + 1};
        for (const ContentBlock& child : block.children)
            collectParagraphs(child, found);
    }

    static QString labelledTextOf(const Paragraph& paragraph)
    {
        return (paragraph.label + u' ' + paragraph.text).simplified();
    }

    void showInBody(qsizetype index)
    {
        const Paragraph& paragraph = m_content.paragraphs[index];
        m_caption = index;
        if (paragraph.heading > 0) {
            m_heading = labelledTextOf(paragraph);
            m_section = index;
            show(index, u"\n\n§ "_s, {});
        } else {
            show(index, paragraph.listDepth > 0 ? u"\n¶ "_s : u"\n\n¶ "_s, {});
        }
    }

    void showTable(const ContentBlock& block)
    {
        Grid table = m_heads.value(block.id);
        if (!table.isSheet)
            table.name = u"T%1"_s.arg(m_content.tables.size() + 1);
        table.context = m_heading;
        if (m_caption >= 0)
            table.caption = labelledTextOf(m_content.paragraphs[m_caption]);
        QString opening = table.name.isEmpty() ? u"\n"_s : u"\n\n[%1]\n"_s.arg(table.name);
        for (const ContentBlock& row : block.children) {
            GridRow shown{static_cast<int>(row.position), {}, row.isAside};
            for (const ContentBlock& cell : row.children) {
                Span texts;
                collectParagraphs(cell, texts);
                if (texts.isEmpty())
                    continue;
                shown.cells.append({static_cast<int>(cell.position), cell.columnSpan, cell.rowSpan, texts});
                showCell(texts,
                         cell.text.isEmpty() ? columnName(shown.cells.last().column) + QString::number(shown.number)
                                             : cell.text,
                         table.name, std::exchange(opening, {}));
            }
            if (!shown.cells.isEmpty()) {
                table.rows.append(shown);
                opening = u"\n"_s;
            }
        }
        if (table.rows.isEmpty())
            return;
        m_content.tables.append(table);
        m_caption = -1;
    }

    void showCell(Span texts, const QString& name, const QString& table, const QString& opening)
    {
        const QString address = table.isEmpty() ? name : table + u'!' + name;
        show(texts.begin, opening + u'\n' + name + u" │ "_s, address);
        for (qsizetype index = texts.begin + 1; index < texts.end; ++index)
            show(index, u'\n' + QString(name.size(), u' ') + u" │ "_s, address);
    }

    void show(qsizetype index, const QString& sign, const QString& cell)
    {
        constexpr qsizetype longestHeading = 40;
        Paragraph& paragraph = m_content.paragraphs[index];
        paragraph.prefix = (index == 0 ? sign.trimmed() + u' ' : sign)
                           + QString(qsizetype{2} * std::clamp(paragraph.listDepth - 1, 0, 8), u' ')
                           + (paragraph.label.isEmpty() ? QString() : paragraph.label + u' ');
        paragraph.section = m_section;
        if (!paragraph.place.isEmpty())
            return;
        QStringList parts{m_heading.isEmpty() ? QString() : u"§ "_s + m_heading.left(longestHeading), cell};
        parts.removeAll(QString());
        paragraph.place = parts.isEmpty() ? u"¶ %1"_s.arg(index + 1) : parts.join(u", ");
    }

    Content& m_content;
    const QHash<QString, Grid>& m_heads;
    QString m_heading;
    qsizetype m_section = -1;
    qsizetype m_caption = -1; // the last paragraph, unless it is in a table
};

// A stored text that gains one of these has swallowed a neighbour.
qsizetype prefixSignsIn(QStringView text)
{
    return text.count(u"\n¶ ") + text.count(u"\n§ ") + text.count(u"  │ ");
}

// Of the paragraph that `rest` starts with; -1 if it has no end. What looked like a prefix in it is passed over.
qsizetype storedLengthIn(QStringView rest, QStringView old, QStringView next)
{
    if (next.isEmpty())
        return rest.size();
    if (rest.startsWith(old) && rest.sliced(old.size()).startsWith(next))
        return old.size();
    qsizetype length = rest.indexOf(next);
    for (qsizetype toSkip = old.count(next); toSkip > 0 && length >= 0; --toSkip)
        length = rest.indexOf(next, length + 1);
    return length;
}

} // namespace

QString Paragraph::shown() const
{
    return markers.isEmpty() ? text : text + u"\n# "_s + markers.join(u"\n# ");
}

void Content::makeViews(const QHash<QString, Grid>& heads)
{
    ViewMaker(*this, heads).walk(blocks);
}

QString Content::rendering() const
{
    QString text;
    for (const Paragraph& paragraph : paragraphs)
        text += paragraph.prefix + paragraph.shown();
    return text;
}

std::optional<QList<Span>> Content::spansIn(const QString& text, const BlockGrowth& growth) const
{
    QList<Span> spans;
    spans.reserve(paragraphs.size());
    qsizetype at = 0;
    for (qsizetype i = 0; i < paragraphs.size(); ++i) {
        const qsizetype length = paragraphs[i].shown().size() + growth.value(i);
        if (length < 0 || !QStringView(text).mid(at).startsWith(paragraphs[i].prefix))
            return std::nullopt;
        at += paragraphs[i].prefix.size() + length;
        spans.append({at - length, at});
    }
    return at == text.size() ? std::optional(spans) : std::nullopt;
}

std::optional<QList<Span>> Content::align(const QString& text, const QList<QStringView>& known) const
{
    QList<Span> spans;
    spans.reserve(paragraphs.size());
    qsizetype at = 0;
    for (qsizetype i = 0; i < paragraphs.size(); ++i) {
        if (!QStringView(text).sliced(at).startsWith(paragraphs[i].prefix))
            return std::nullopt;
        at += paragraphs[i].prefix.size();
        const QString read = paragraphs[i].shown();
        const QStringView old = known.value(i, read);
        const QStringView rest = QStringView(text).sliced(at);
        const qsizetype length =
            storedLengthIn(rest, old, i + 1 < paragraphs.size() ? paragraphs[i + 1].prefix : QStringView());
        if (length < 0 || (rest.first(length) != old && prefixSignsIn(rest.first(length)) > prefixSignsIn(old)))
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

} // namespace shallot
