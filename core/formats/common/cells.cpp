#include "core/formats/common/cells.h"

#include "core/formats/common/inline_markup.h"
#include "core/text/char_set.h"

#include <QRegularExpression>

namespace shallot {

namespace {

QString wordAfterCell(const SourceCells& cells, qsizetype at)
{
    QString word;
    while (++at < cells.size() && !cells[at].isSpace && cells[at].kind == MappedText::RunKind::Text)
        word += cells[at].source;
    word.truncate(lineEndAt(word, 0));
    return word;
}

// Not "-" or "a)", which would start a list, nor a label or an id, which would start another requirement.
bool canLeadLine(const QString& word, QChar previous, Markup markup)
{
    static const QRegularExpression opening(uR"(^(?:(?:\p{L}|[ivxIVX]+)[.)]|[oㅇ]|.*:)$)"_s);
    const bool startsSentence = CharSet(u".!?다함것").contains(previous);
    const bool mayStartItem = markup == Markup::Plain || std::ranges::any_of(word, [](QChar c) { return c.isDigit(); });
    return !word.isEmpty() && word.front().isLetter() && !word.contains(opening) && !(startsSentence && mayStartItem);
}

} // namespace

qsizetype blockSignIn(const QString& line, Markup markup)
{
    static const QRegularExpression markdown(uR"(^(?|([-+])\s|\d{1,9}([.)])\s|(#)#*\s|([>%])|(:)[\w-]+:\s|(:)::))"_s);
    static const QRegularExpression rst(
        uR"(^(?|([-+])\s|\(?(?:\d+|[A-Za-z#]|[ivxIVX]+)([.)])\s|(\.)\.\s|(>)>>|(:)[^:\s][^:]*:\s))"_s);
    static const QRegularExpression asciiDoc(uR"(^(?|([-*.=#]+)\s|(\.)\S|\w{1,4}(\.)\s|(//)|(:)[\w-]+:|(\[).*\]$))"_s);
    if (isPipeCell(markup) || markup == Markup::Html || markup == Markup::AsciiDocCell)
        return -1;
    if (markup == Markup::AsciiDoc)
        return asciiDoc.match(line).capturedStart(1);
    return (markup == Markup::Rst ? rst : markdown).match(line).capturedStart(1);
}

void flowParagraph(SourceCells& paragraph, const Wrapping& wrapping, Markup markup)
{
    qsizetype column = wrapping.firstColumn;
    bool isFlowing = wrapping.startsAfresh;
    for (qsizetype i = 1; i < paragraph.size() && !wrapping.newLine.isEmpty(); ++i) {
        const QString& written = paragraph[i - 1].source;
        column = written.size() + (written.contains(u'\n') ? -lineStartAt(written, written.size()) : column);
        SourceCell& cell = paragraph[i];
        const bool isWrap = cell.kind == MappedText::RunKind::Wrap;
        // A hard break, or a line with an indentation of its own, is the author's.
        if (!cell.isSpace || (isWrap && cell.source != wrapping.newLine))
            continue;
        const QString word = wordAfterCell(paragraph, i);
        const bool isNumber = !word.isEmpty() && word.front().isDigit() && blockSignIn(word + u' ', markup) < 0;
        const bool isInline = cell.isSettled && CharSet(u"(\"'“‘`*:{").contains(word.left(1)) && word.size() > 1;
        const bool canLead = canLeadLine(word, paragraph[i - 1].plain, markup) || (isWrap && (isNumber || isInline));
        bool breaks = canLead && column + 1 + word.size() > wrapping.width;
        if (isWrap && (!isFlowing || !canLead))
            breaks = canLead || cell.isSettled;
        isFlowing = isFlowing || (breaks && !isWrap);
        cell.source = breaks ? wrapping.newLine : u" "_s;
    }
}

bool readsBackWhole(const SourceCells& paragraph, Markup markup)
{
    static const QRegularExpression margin(uR"([ \t]*\n[\s>]*)"_s);
    QString source;
    QString plain;
    QStringList marks;
    for (const SourceCell& cell : paragraph) {
        if (!cell.isOrphan)
            source += cell.source;
        if (!cell.plain.isNull())
            plain += cell.plain;
        if (!cell.marked.isEmpty())
            marks << cell.source.simplified() + cell.marked.simplified();
    }
    source.replace(margin, u"\n"_s);
    const MappedText read = readInline(source, Span{0, source.size()}, markup);
    for (const MappedText::Mark& mark : read.marks()) {
        const QString opening = mark.open.of(source).toString().simplified();
        if (!opening.isEmpty() && !marks.removeOne(opening + mark.plain.of(read.text()).toString().simplified()))
            return false;
    }
    // A comment that opens a paragraph hides the rest of its line.
    const bool isHidden = markup == Markup::Markdown && source.startsWith(u"<!--");
    return marks.isEmpty() && !isHidden && read.text().simplified() == plain.simplified();
}

} // namespace shallot
