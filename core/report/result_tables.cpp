#include "core/report/result_tables.h"

namespace shallot {

namespace {

constexpr std::array resultOrder{Grade::Fail, Grade::NeedsWork, Grade::Pass, Grade::NotChecked};

doc::Text countText(qsizetype count)
{
    return count == 0 ? doc::quiet(u"0"_s) : doc::Text(QString::number(count));
}

doc::Row resultRow(const doc::Text& name, const ResultCounts& counts)
{
    doc::Bar bar{.whole = std::max<qsizetype>(1, counts.total())};
    doc::Row row{{name, {}}};
    for (const Grade grade : resultOrder) {
        bar.parts.append({counts.of(grade), doc::toneOf(grade)});
        row.cells << countText(counts.of(grade));
    }
    row.cells[1] = bar;
    row.cells << doc::bold(QString::number(counts.total()));
    return row;
}

} // namespace

doc::Block resultTable(const AssessmentResults& results, const Voice& voice)
{
    constexpr qsizetype mostParts = 6;
    QList<doc::Text> titles{voice.title("report.requirements"), {}};
    for (const Grade grade : resultOrder)
        titles << doc::toned(doc::toneOf(grade),
                             voice.title([grade](Language language) { return gradeTitle(grade, language); }));
    QList<doc::Row> rows{doc::headerRow(titles << voice.title("report.total"))};
    const QList<ResultCounts> parts =
        results.isByAsil || results.parts.size() > 1 ? results.parts : QList<ResultCounts>();
    const qsizetype named = parts.size() > mostParts ? mostParts - 1 : parts.size();
    for (const ResultCounts& part : parts.first(named))
        rows << resultRow(part.name.isEmpty() ? voice.name("result.noAsil") : shortened(part.name, 30, Qt::ElideLeft),
                          part);
    ResultCounts others;
    for (const ResultCounts& part : parts.mid(named))
        std::ranges::transform(others.byGrade, part.byGrade, others.byGrade.begin(), std::plus());
    if (named < parts.size())
        rows << resultRow(voice.name("result.otherDocuments", {QString::number(parts.size() - named)}), others);
    rows << resultRow(doc::bold(voice.name("result.all")), results.all);
    return doc::table({27, 16, -9, -13, -9, -16, -10}, rows);
}

doc::Block findingTable(const Summary& summary, const Voice& voice)
{
    constexpr std::array states{State::Open, State::Deferred, State::Accepted, State::Rejected};
    QList<doc::Text> titles{voice.title("report.findings")};
    for (const State state : states)
        titles << voice.title([state](Language language) { return stateTitle(state, language); });
    QList<doc::Row> rows{doc::headerRow(titles << voice.title("report.total"))};
    const auto addRow = [&](const doc::Text& name, const Summary::StateCounts& counts) {
        doc::Row& row = rows.emplace_back(doc::Row{{name}});
        for (const State state : states)
            row.cells << countText(counts.at(static_cast<std::size_t>(state)));
        row.cells << doc::bold(QString::number(std::accumulate(counts.begin(), counts.end(), qsizetype{0})));
    };
    Summary::StateCounts all{};
    for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor}) {
        const Summary::StateCounts& counts = summary.bySeverity.at(static_cast<std::size_t>(severity));
        addRow(doc::toned(doc::toneOf(severity),
                          voice.name([severity](Language language) { return severityTitle(severity, language); })),
               counts);
        std::ranges::transform(all, counts, all.begin(), std::plus());
    }
    addRow(doc::bold(voice.name("result.all")), all);
    return doc::table({28, -13, -17, -17, -15, -10}, rows, 8);
}

} // namespace shallot
