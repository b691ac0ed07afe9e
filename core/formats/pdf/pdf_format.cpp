#include "core/formats/pdf/pdf_format.h"

#include "core/formats/packaged/packaged_outliner.h"
#include "core/formats/pdf/pdf_blocks.h"
#include "core/formats/pdf/pdf_columns.h"
#include "core/formats/pdf/pdf_margins.h"

#include <cmath>

namespace shallot {

namespace {

void addPdfTable(ContentBuilder& builder, const QList<PdfRow>& rows, const PdfBody& body)
{
    constexpr double slack = 6;
    QList<double> lefts;
    for (const PdfRow& row : rows) {
        for (const PdfCell& cell : row.cells) {
            if (std::ranges::none_of(lefts, [&](double left) { return std::abs(left - cell.left) < slack; }))
                lefts << cell.left;
        }
    }
    const auto columnAt = [&](double x) {
        return static_cast<int>(std::ranges::count_if(lefts, [x](double left) { return left <= x - slack; }));
    };
    builder.beginTable();
    int number = 0;
    for (const PdfRow& row : rows) {
        number += 1 + int{row.isAfterGap};
        builder.beginRow(number);
        for (const PdfCell& cell : row.cells) {
            builder.beginCell(
                {columnAt(cell.left), std::max(1, columnAt(cell.right) - columnAt(cell.left)), cell.rowSpan});
            for (const Paragraph& paragraph : paragraphsOf(cell.lines, body, cell.right - cell.left))
                builder.add(paragraph);
        }
    }
    builder.endTable();
}

double bodySizeOf(const QList<PdfPage>& pages)
{
    QMap<double, qsizetype> letters;
    for (const PdfPage& page : pages) {
        for (const PdfWord& word : page.words)
            letters[std::round(word.size)] += word.text.size();
    }
    return letters.isEmpty() ? 0 : std::max_element(letters.begin(), letters.end()).key();
}

} // namespace

Result<Unpacked> PdfFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    auto pages = pagesOfPdf(bytes);
    if (!pages)
        return failureOf(pages);
    QStringList blank;
    for (const PdfPage& page : std::as_const(*pages)) {
        if (page.words.isEmpty())
            blank << QString::number(page.number);
    }
    if (!blank.isEmpty() && blank.size() == pages->size())
        return failure(Message{"file.scan"});
    dropRunningLines(*pages, lexicon);
    findTableRows(*pages, lexicon);

    ContentBuilder builder;
    if (!blank.isEmpty())
        builder.warn(Message{"file.pagesWithoutText", {blank.join(u", ")}});
    const PdfBody body{bodySizeOf(*pages), WordBreaks(*pages, lexicon)};
    for (PdfBlock& block : blocksOf(*pages)) {
        addPdfTable(builder, block.rows, body);
        dropContents(block.lines, lexicon);
        for (const Paragraph& paragraph : paragraphsOf(block.lines, body))
            builder.add(paragraph);
    }
    return builder.finish().map(
        [&](Content content) { return Unpacked{.content = std::move(content), .pages = pageSizesOfPdf(bytes)}; });
}

const Outliner* PdfFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
