#include "core/formats/pdf/pdf_text.h"

#include "core/formats/common/typed_text.h"
#include "core/language/en/dictionaries.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// How a run of lines is set.
class LineSetting {
public:
    LineSetting(const QList<PdfLine>& lines, double cellWidth)
    {
        QList<double> gaps;
        double left = lines.isEmpty() ? 0 : lines.first().box.left();
        for (const PdfLine& line : lines) {
            m_right = std::max(m_right, line.box.right());
            left = std::min(left, line.box.left());
        }
        // A cell may be wider than any of its lines, which were then all ended by hand.
        if (cellWidth > 0 && !lines.isEmpty())
            m_right = std::max(m_right, left + cellWidth - lines.first().size * 2);
        for (qsizetype i = 1; i < lines.size(); ++i) {
            if (lines[i].page == lines[i - 1].page && !isShort(lines[i - 1], lines[i]) && !endsSentence(lines[i - 1]))
                gaps << lines[i].box.top() - lines[i - 1].box.bottom();
        }
        std::sort(gaps.begin(), gaps.end());
        m_leading = gaps.size() > 2 ? gaps[gaps.size() / 2] : 0;
    }

    bool startsParagraph(const PdfLine& line, const PdfLine& before) const
    {
        static const QRegularExpression numbered(
            uR"(^(?:\d+(?:\.\d+)+\.?|\[?[A-Z][A-Za-z_/-]{0,24}\d[\w./-]*\]?:?|(?:Req\.?|REQ|[A-Z]{1,3}R) \d[\d.]*:?) +[^a-z ])"_s);
        const double height = before.box.height();
        const double gap = line.box.top() - before.box.bottom();
        // With wide line spacing, a gap is one that is wider than that within a sentence.
        const bool isSamePage = line.page == before.page && gap > -height;
        const bool isAfterGap = isSamePage
                                    ? gap > std::max(height * 0.65, std::min(m_leading, height * 1.3) + height * 0.25)
                                    : endsSentence(before);
        const bool followsShortLine = isShort(before, line);
        const bool changesType =
            std::abs(line.size - before.size) > 1 || (before.boldEnd == before.text.size() && line.boldEnd == 0);
        // "다. " at the start of a line is the end of 한다 if the line before is full and unfinished.
        static const QRegularExpression otherMark(uR"(^(?:[※➢➔→✓✔☞]|-\p{L}|[ivx]{1,4}\.\p{Lu}))"_s);
        const bool isListed = (bulletLengthIn(line.text) > 0 || line.text.contains(otherMark))
                              && (!line.text.startsWith(u"다.") || endsSentence(before) || followsShortLine);
        const bool leavesHangingText = endsSentence(before) && line.box.left() < before.box.left() - height * 2;
        return isAfterGap || changesType || isListed
               || (line.text.contains(numbered)
                   && (endsSentence(before) || followsShortLine || line.box.left() < before.box.left() - 1))
               || ((followsShortLine || leavesHangingText) && !line.text.front().isLower()
                   && (!isSamePage || line.box.left() < before.box.right()));
    }

    bool isFull(const PdfLine& line) const { return line.box.right() + line.size * 1.2 > m_right; }

private:
    static bool endsSentence(const PdfLine& line) { return QStringView(u".:!?다함됨음").contains(line.text.back()); }

    // There was room in it for the first word of the next.
    bool isShort(const PdfLine& line, const PdfLine& next) const
    {
        return line.box.right() + next.words.first().box.width() + line.box.height() * 2 < m_right;
    }

    double m_right = 0;
    double m_leading = 0;
};

// The depth of a list's entries, by how far each is indented.
class ListIndents {
public:
    int depthOf(const PdfLine& line)
    {
        const double slack = line.size * 0.2;
        m_lefts.removeIf([&](double left) { return left > line.box.left() - slack; });
        m_lefts << line.box.left();
        return static_cast<int>(m_lefts.size());
    }

    // A paragraph that is no entry ends the lists that it is not indented under.
    void leaveAt(const PdfLine& line)
    {
        m_lefts.removeIf([&](double left) { return left > line.box.left() - line.size * 0.2; });
    }

private:
    QList<double> m_lefts;
};

// "every-" and "where", but not "real-" and "time".
bool isHyphenated(const QString& before, const QString& after)
{
    static const QRegularExpression head(uR"((?<![\pL-])(\pL\p{Ll}+)-$)"_s);
    static const QRegularExpression tail(uR"(^\p{Ll}{2,}(?![\pL-]))"_s);
    if (!before.endsWith(u'-'))
        return false;
    const QString first = head.match(before.right(30)).captured(1);
    const QString second = tail.match(after).captured();
    return !first.isEmpty() && !second.isEmpty() && en::isInDictionary(first + second);
}

// Poppler cuts the words of a title whose letters are spaced out: "REQUIREME NTS".
QString withSpacedCapitalsJoined(const QString& line)
{
    constexpr qsizetype longestTitle = 70;
    const auto isKnown = [](const QString& word) { return word.size() > 3 && en::isInDictionary(word); };
    if (line.size() > longestTitle || std::ranges::any_of(line, [](QChar c) { return c.isLetter() && !c.isUpper(); }))
        return line;
    QStringList words;
    for (const QString& word : line.split(u' ')) {
        const QString last = words.value(words.size() - 1);
        if (last.size() > 3 && word.size() > 1 && !isKnown(last) && isKnown(last + word))
            words.last() += word;
        else
            words << word;
    }
    return words.join(u' ');
}

void joinLine(Paragraph& paragraph, const PdfLine& line, bool isMidWord)
{
    const bool isBold = paragraph.boldEnd == paragraph.text.size();
    if (paragraph.text.endsWith(u'\u00AD') || isHyphenated(paragraph.text, line.text))
        paragraph.text.chop(1);
    else if (!isMidWord && (!paragraph.text.endsWith(u'-') || paragraph.text.endsWith(u" -")))
        paragraph.text += u' ';
    paragraph.boldEnd = isBold && line.boldEnd > 0 ? paragraph.text.size() + line.boldEnd
                                                   : std::min(paragraph.boldEnd, paragraph.text.size());
    paragraph.text += line.text;
}

// The line's words are the last of the paragraph, each in its turn.
void notePrintedWords(Paragraph& paragraph, const PdfLine& line)
{
    qsizetype at = std::max<qsizetype>(0, paragraph.text.size() - line.text.size());
    for (const PdfWord& word : line.words) {
        QString shown = word.text;
        std::ranges::transform(shown, shown.begin(), shownAs);
        const qsizetype found = paragraph.text.indexOf(shown, at);
        if (found < 0)
            continue;
        at = found + word.text.size();
        paragraph.appearance.words.append({{found, at}, line.page, word.box.translated(word.shift, 0)});
    }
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
            .page = page,
            .words = {first, end}});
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

QList<Paragraph> paragraphsOf(const QList<PdfLine>& lines, const PdfBody& body, double cellWidth)
{
    QList<Paragraph> paragraphs;
    const LineSetting setting(lines, cellWidth);
    ListIndents indents;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const PdfLine& line = lines[i];
        if (i > 0 && !setting.startsParagraph(line, lines[i - 1])) {
            joinLine(paragraphs.last(), line,
                     setting.isFull(lines[i - 1])
                         && body.breaks.areOneWord(lines[i - 1].words.last().text, line.words.first().text));
            notePrintedWords(paragraphs.last(), line);
            continue;
        }
        const QString text = withSpacedCapitalsJoined(line.text);
        Paragraph paragraph{.text = text,
                            .heading = cellWidth > 0 ? 0 : headingLevelOf(line, body.size),
                            .boldEnd = std::min(line.boldEnd, text.size()),
                            .refusal = "write.pdf",
                            .place = u"p. %1"_s.arg(line.page)};
        if (paragraph.heading == 0 && bulletLengthIn(line.text) > 0)
            paragraph.listDepth = indents.depthOf(line);
        else if (paragraph.heading > 0)
            indents = {};
        else
            indents.leaveAt(line);
        notePrintedWords(paragraph, line);
        paragraphs << paragraph;
    }
    return paragraphs;
}

} // namespace shallot
