#include "core/formats/pdf/pdf_unruled.h"

#include "core/formats/pdf/pdf_text.h"
#include "core/formats/tables/labels.h"

namespace shallot {

namespace {

using Gutters = QList<UnruledTables::Gutter>;

// None unless the line is a header.
Gutters guttersUnder(const PdfLine& line, const Lexicon& lexicon)
{
    Gutters gutters;
    QStringList headers{QString()};
    for (qsizetype i = 0; i < line.words.size(); ++i) {
        if (i > 0 && line.words[i].box.left() - line.words[i - 1].box.right() > line.size * 0.9) {
            const UnruledTables::Gap gap{line.words[i - 1].box.right(), line.words[i].box.left()};
            gutters.append(UnruledTables::Gutter{gap});
            headers.emplace_back();
        }
        headers.last() += u' ' + line.words[i].text;
    }
    QList<LabelRole> roles;
    for (const QString& header : gutters.isEmpty() ? QStringList() : headers)
        roles << (header.endsWith(u':') ? LabelRole::None : roleOfLabel(header.trimmed(), lexicon));
    const qsizetype labels = roles.size() - roles.count(LabelRole::None);
    return labels > 1 && labels * 2 >= roles.size() && std::ranges::any_of(roles, namesWording) ? gutters : Gutters();
}

// False, and nothing changes, if the line's words close one of the gutters.
bool narrowBy(Gutters& gutters, const PdfLine& line)
{
    Gutters narrowed = gutters;
    for (UnruledTables::Gutter& gutter : narrowed) {
        for (const PdfWord& word : line.words) {
            for (const auto& [left, right] : std::exchange(gutter, {})) {
                gutter.append({left, std::min(right, word.box.left())});
                gutter.append({std::max(left, word.box.right()), right});
            }
            gutter.removeIf([&](UnruledTables::Gap gap) { return gap.right - gap.left < line.size * 0.45; });
        }
        if (gutter.isEmpty())
            return false;
    }
    gutters = narrowed;
    return true;
}

// By ids if the first column has them at the top of each row, else by the space between rows, else by the first column.
QList<qsizetype> rowStartsIn(const QList<PdfLine>& lines, double firstDivider)
{
    QList<qsizetype> byId;
    QList<qsizetype> bySpace;
    QList<qsizetype> byFirstColumn;
    for (qsizetype i = 1; i < lines.size(); ++i) {
        const PdfLine& line = lines[i];
        if (line.box.top() - lines[i - 1].box.bottom() > line.size * 0.45)
            bySpace << i;
        if (line.box.left() < firstDivider && !line.text.front().isLower())
            byFirstColumn << i;
        if (line.box.left() < firstDivider && !idInCell(line.words.first().text).isEmpty())
            byId << i;
    }
    if (byId.size() * 2 > byFirstColumn.size() && byId.size() != bySpace.size())
        return byId;
    return bySpace.isEmpty() ? byFirstColumn : bySpace;
}

QList<PdfBand> bandsAround(const QList<PdfLine>& lines, const Gutters& gutters)
{
    QList<double> dividers;
    for (const UnruledTables::Gutter& gutter : gutters)
        dividers << gutter.last().right - 1;
    QRectF whole;
    for (const PdfLine& line : lines)
        whole |= line.box;
    // The outer cells reach as far as their words do, and so the table is as wide on each page.
    whole.setLeft(dividers.first() - 10);
    whole.setRight(dividers.last() + 10);
    QList<PdfBand> bands;
    double top = whole.top();
    for (const qsizetype next : rowStartsIn(lines, dividers.first()) + QList{lines.size()}) {
        const double bottom = next < lines.size()
                                  ? (lines[next - 1].box.center().y() + lines[next].box.center().y()) / 2
                                  : whole.bottom();
        bands.append({{whole.left(), top, whole.width(), bottom - top}, dividers});
        top = bottom;
    }
    return bands;
}

} // namespace

void UnruledTables::addRowsTo(PdfPage& page)
{
    QList<PdfWord> words = page.words;
    for (const PdfBand& band : std::as_const(page.bands))
        takeWordsIn(words, band.box);
    const QList<PdfLine> lines = linesOf(words, 0);
    Gutters gutters = std::exchange(m_open, {});
    for (qsizetype first = 0; first < lines.size(); gutters.clear()) {
        const Gutters underHeader = guttersUnder(lines[first], m_lexicon);
        gutters = underHeader.isEmpty() ? gutters : underHeader;
        const auto belongs = [&](qsizetype i) {
            return (i == first
                    || (lines[i].box.top() - lines[i - 1].box.bottom() < lines[i].size * 3.5
                        && lines[i].size < lines[first].size * 1.1))
                   && narrowBy(gutters, lines[i]);
        };
        qsizetype end = first;
        while (!gutters.isEmpty() && end < lines.size() && belongs(end))
            ++end;
        // A short heading after the table fits into its first column.
        while (end > first && lines[end - 1].box.right() < gutters.first().last().right)
            --end;
        if (end - first > int{!underHeader.isEmpty()}) {
            page.bands += bandsAround(lines.mid(first, end - first), gutters);
            m_open = end == lines.size() ? gutters : Gutters();
        }
        first = std::max(end, first + 1);
    }
    std::sort(page.bands.begin(), page.bands.end(),
              [](const PdfBand& a, const PdfBand& b) { return a.box.top() < b.box.top(); });
}

} // namespace shallot
