#include "core/report/document_writers.h"
#include "core/report/reference.h"
#include "core/report/summary.h"
#include "core/report/thread_lines.h"
#include "core/servers/lsp/edited_file.h"

namespace shallot::lsp {

namespace {

doc::Block labelledLine(const QString& label, const QString& text)
{
    return doc::paragraph(doc::bold(label + u':') + QString(u' ' + text));
}

ReportDocument explanationOf(const EditedFile& file, const Finding& finding)
{
    const Language language = file.client.language;
    const QString heading = u"%1 %2 (%3)"_s.arg(finding.rule()->id, finding.rule()->title.in(language),
                                                severityTitle(finding.severity, language));
    ReportDocument blocks{doc::paragraph(doc::bold(heading)), doc::paragraph(finding.message(language))};
    blocks << doc::paragraphs(threadLines(finding, language));
    if (finding.decision)
        blocks << doc::paragraph(decisionText(finding, language));
    for (const ReferenceEntry::Part& part : partsOf(finding, language, &file.document()))
        blocks << labelledLine(part.label, part.text);
    if (finding.suggestion())
        blocks << labelledLine(finding.suggestionTitle(language),
                               file.review().previewOf(finding) + u' ' + finding.meaningChange(language));
    return blocks;
}

// Nothing where the id is the item's own, whose text is in sight.
ReportDocument itemNamedAt(const EditedFile& file, Span id)
{
    const Project& project = file.review().project();
    const ItemRef ref = project.resolve(id.of(file.positions.text()).toString(), {file.index, -1});
    const Item* item = ref.isValid() && ref.document < project.documents().size()
                           ? &project.item(ref)
                           : project.findId(id.of(file.positions.text()).toString());
    if (!item || (ref.document == file.index && item->source.contains(id)))
        return {};
    ReportDocument blocks{doc::paragraph(doc::bold(QString(item->id + u' ' + item->title).trimmed())),
                          doc::paragraph(item->text())};
    if (ref.isValid() && ref.document < project.documents().size())
        blocks << doc::paragraph(project.document(ref.document).shownPlaceOf(*item));
    return blocks;
}

ReportDocument termAt(const EditedFile& file, qsizetype offset)
{
    const QString& text = file.positions.text();
    for (const GlossaryEntry& entry : glossaryOf(file.review().project())) {
        const qsizetype from = std::max<qsizetype>(offset - entry.term.size(), 0);
        const qsizetype begin = from
                                + QStringView(text)
                                      .mid(from, offset - from + entry.term.size())
                                      .indexOf(entry.term, 0, Qt::CaseInsensitive);
        if (begin >= from && !entry.meaning.isEmpty() && (begin == 0 || !text[begin - 1].isLetterOrNumber()))
            return {labelledLine(entry.term, entry.meaning)};
    }
    return {};
}

} // namespace

Json hoverAt(const EditedFile& file, qsizetype offset)
{
    constexpr qsizetype mostFindings = 5;
    const Span id = idAt(file, offset);
    ReportDocument blocks = id.isEmpty() ? termAt(file, offset) : itemNamedAt(file, id);
    for (const Finding* finding : file.findingsAt({offset, offset}).mid(0, mostFindings))
        blocks += explanationOf(file, *finding);
    if (blocks.isEmpty())
        return {};
    const bool isMarkdown = file.client.takesMarkdown;
    return {{"contents",
             {{"kind", isMarkdown ? "markdown" : "plaintext"},
              {"value", isMarkdown ? markdownOf(blocks) : plainTextOf(blocks)}}}};
}

} // namespace shallot::lsp
