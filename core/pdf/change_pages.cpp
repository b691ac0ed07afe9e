#include "core/pdf/change_pages.h"

#include "core/exchange/change_report.h"
#include "core/formats/format.h"
#include "core/pdf/report_pages.h"
#include "core/pdf/typesetter.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

// One side of a change, with the words marked that the other side lacks.
doc::Text sideOf(const QString& own, const QString& other, bool isNew)
{
    doc::Text text;
    qsizetype done = 0;
    for (const TextEdit& edit : wordDifference(own, other)) {
        text += Span{done, edit.span.begin}.of(own).toString();
        text.runs.append({.text = edit.span.of(own).toString(),
                          .tone = isNew ? doc::Tone::Good : doc::Tone::Bad,
                          .isUnderlined = isNew,
                          .isStruck = !isNew});
        done = edit.span.end;
    }
    return text + own.sliced(done);
}

doc::Row changeRow(const Comparison& comparison, const RequirementChange& change, Language language)
{
    using enum ChangeColumn;
    const auto cell = [&](ChangeColumn column) { return cellOf(comparison, change, column, language); };
    const auto side = [&](ChangeColumn name, ChangeColumn own, ChangeColumn other) {
        return doc::quiet(cell(name)) + u"\n"_s
               + (change.changesWords ? sideOf(cell(own), cell(other), own == After) : doc::Text(cell(own)));
    };
    doc::Text after = change.now.isValid() ? side(Is, After, Before) : doc::Text();
    QStringList notes = attributeLines(change, language);
    if (const QString impact = cell(Impact); !impact.isEmpty())
        notes << say("compare.impact", language) + u": "_s + impact;
    if (!notes.isEmpty())
        after += doc::toned(doc::Tone::Accent, (after.isEmpty() ? QString() : u"\n"_s) + notes.join(u'\n'));
    return {{doc::bold(cell(Change)), change.old.isValid() ? side(Was, Before, After) : doc::Text(), after}};
}

pdf::Blocks tableUnder(const QString& heading, const QList<int>& widths, const QStringList& header, qsizetype count,
                       const std::function<doc::Row(qsizetype)>& rowAt)
{
    doc::Block table = doc::table(widths, {doc::headerRow({header.begin(), header.end()})});
    table.padding = 5;
    pdf::Blocks blocks = pdf::longTable({doc::heading(2, heading)}, table, count, rowAt);
    if (!blocks.isEmpty())
        blocks.first().heading = heading;
    return blocks;
}

pdf::Blocks changePagesOf(const Comparison& comparison, Language language)
{
    const auto names = [header = changeHeader(language)](const QList<ChangeColumn>& columns) {
        QStringList chosen;
        for (const ChangeColumn column : columns)
            chosen << header[static_cast<int>(column)];
        return chosen;
    };
    const auto opening = [&comparison, language] {
        return ReportDocument{doc::heading(2, say("compare.title", language))}
               + doc::paragraphs(summaryLines(comparison, language));
    };
    const auto change = [&comparison, language](qsizetype i) {
        return changeRow(comparison, comparison.changes()[i], language);
    };
    QList<FindingFate> fates = comparison.findings();
    std::stable_sort(fates.begin(), fates.end(),
                     [](const FindingFate& a, const FindingFate& b) { return a.fate > b.fate; });
    const auto finding = [&comparison, fates, language](qsizetype i) {
        const QStringList cells = cellsOf(comparison, fates[i], language);
        return doc::Row{{cells.begin(), cells.end()}};
    };
    const auto renumbering = [&comparison](qsizetype i) {
        const auto [old, now] = comparison.renumbered()[i];
        return doc::Row{{comparison.old().project().item(old).id, comparison.now().project().item(now).id}};
    };
    using enum ChangeColumn;
    return pdf::Blocks{{opening}}
           + tableUnder(say("compare.requirements", language), {12, 44, 44}, names({Change, Before, After}),
                        comparison.changes().size(), change)
           + tableUnder(say("compare.findings", language), {11, 20, 10, 48, 11}, findingHeader(language), fates.size(),
                        finding)
           + tableUnder(say("compare.newIds", language), {50, 50}, names({Was, Is}), comparison.renumbered().size(),
                        renumbering);
}

} // namespace

Result<void> writeChangeReport(const Comparison& comparison, const QString& path, Language language,
                               const Progress& progress)
{
    if (hasSuffixAmong(path, {u"xlsx"_s}))
        return writeChangeWorkbook(comparison, path, language);
    Typesetter typesetter(false, progress);
    typesetter.set(say("compare.title", language) + u" · "_s + projectName(comparison.now().project()), {},
                   changePagesOf(comparison, language));
    return typesetter.write(path);
}

} // namespace shallot
