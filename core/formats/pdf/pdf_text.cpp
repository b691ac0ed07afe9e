#include "core/formats/pdf/pdf_text.h"

#include "core/formats/common/typed_text.h"

#include <QRegularExpression>

namespace shallot {

namespace {

bool startsParagraph(const PdfLine& line, const PdfLine& before, double right)
{
    static const QRegularExpression numbered(
        uR"(^(?:\d+(?:\.\d+)+\.?|\[?[A-Z]{1,6}(?:[-_][A-Z]+)*[-_]?\d[\d.]*\]?:?) +[^a-z ])"_s);
    const double height = before.box.height();
    const bool endsSentence = QStringView(u".:!?").contains(before.text.back());
    const bool isAfterGap =
        line.page == before.page ? line.box.top() - before.box.bottom() > height * 0.65 : endsSentence;
    // There was room for its first word in the line before.
    const double firstWord = line.box.width() * static_cast<double>(line.text.section(u' ', 0, 0).size() + 2)
                             / static_cast<double>(line.text.size());
    const bool followsShortLine = before.box.right() + firstWord + height < right;
    const bool changesType =
        std::abs(line.size - before.size) > 1 || (before.boldEnd == before.text.size() && line.boldEnd == 0);
    return isAfterGap || changesType || bulletLengthIn(line.text) > 0
           || (line.text.contains(numbered) && (endsSentence || followsShortLine))
           || (followsShortLine && !line.text.front().isLower() && line.box.left() < before.box.right());
}

void joinLine(Paragraph& paragraph, const PdfLine& line)
{
    const bool isBold = paragraph.boldEnd == paragraph.text.size();
    if (paragraph.text.endsWith(u'\u00AD'))
        paragraph.text.chop(1);
    else if (!paragraph.text.endsWith(u'-') || paragraph.text.endsWith(u" -"))
        paragraph.text += u' ';
    paragraph.boldEnd = isBold && line.boldEnd > 0 ? paragraph.text.size() + line.boldEnd
                                                   : std::min(paragraph.boldEnd, paragraph.text.size());
    paragraph.text += line.text;
}

// By its number if it has one, and otherwise by its size.
int headingLevelOf(const PdfLine& line, double bodySize)
{
    static const QRegularExpression number(uR"(^\d+((?:\.[1-9]\d*)*)(?:\.0?)? )"_s);
    if (line.size < bodySize * 1.12)
        return 0;
    const auto match = number.match(line.text);
    if (match.hasMatch())
        return 2 + static_cast<int>(match.captured(1).count(u'.'));
    return line.size > bodySize * 1.6 ? 1 : 3 - int{line.size > bodySize * 1.27};
}

} // namespace

QList<PdfLine> linesOf(QList<PdfWord> words, int page)
{
    std::stable_sort(words.begin(), words.end(),
                     [](const PdfWord& a, const PdfWord& b) { return a.box.center().y() < b.box.center().y(); });
    QList<PdfLine> lines;
    for (auto first = words.begin(); first != words.end();) {
        const double reach = first->box.center().y() + first->box.height() * 0.45;
        const auto end = std::find_if(first + 1, words.end(),
                                      [reach](const PdfWord& word) { return word.box.center().y() > reach; });
        std::stable_sort(first, end, [](const PdfWord& a, const PdfWord& b) { return a.box.left() < b.box.left(); });
        PdfLine& line = lines.emplace_back(PdfLine{
            .box = first->box,
            .size = std::max_element(first, end,
                                     [](const PdfWord& a, const PdfWord& b) { return a.text.size() < b.text.size(); })
                        ->size,
            .page = page});
        for (auto word = first; word != end; ++word) {
            const bool isBold = word->isBold && line.boldEnd == line.text.size();
            if (word != first && ((word - 1)->hasSpaceAfter || word->box.left() - line.box.right() > word->size * 0.15))
                line.text += u' ';
            line.text += word->text;
            line.boldEnd = isBold ? line.text.size() : line.boldEnd;
            line.box |= word->box;
        }
        std::ranges::transform(line.text, line.text.begin(), shownAs);
        first = end;
    }
    return lines;
}

QList<Paragraph> paragraphsOf(const QList<PdfLine>& lines, double bodySize)
{
    QList<Paragraph> paragraphs;
    double right = 0;
    for (const PdfLine& line : lines)
        right = std::max(right, line.box.right());
    double listLeft = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const PdfLine& line = lines[i];
        if (i > 0 && !startsParagraph(line, lines[i - 1], right)) {
            joinLine(paragraphs.last(), line);
            continue;
        }
        Paragraph paragraph{.text = line.text,
                            .heading = headingLevelOf(line, bodySize),
                            .boldEnd = line.boldEnd,
                            .refusal = "write.pdf",
                            .place = u"p. %1"_s.arg(line.page)};
        if (paragraph.heading == 0 && bulletLengthIn(line.text) > 0) {
            const bool isNested =
                !paragraphs.isEmpty() && paragraphs.last().listDepth > 0 && line.box.left() > listLeft + line.size / 2;
            paragraph.listDepth = isNested ? 2 : 1;
            listLeft = isNested ? listLeft : line.box.left();
        }
        paragraphs << paragraph;
    }
    return paragraphs;
}

} // namespace shallot
