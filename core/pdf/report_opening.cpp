#include "core/base/version.h"
#include "core/pdf/report_pages.h"
#include "core/report/reading_account.h"

#include <QDate>

namespace shallot::pdf {

namespace {

using doc::Tone;
using Counts = QList<std::pair<doc::Text, Summary::StateCounts>>;

doc::Row withCounts(doc::Row row, const QList<qsizetype>& counts)
{
    for (const qsizetype count : counts)
        row.cells << QString::number(count);
    return row;
}

ReportDocument gradeChart(const Subject& subject)
{
    doc::Row titles{{doc::bold(subject.say("report.requirements")), {}}, doc::Row::Look::Shaded};
    for (const Grade grade : {Grade::Pass, Grade::NeedsWork, Grade::Fail, Grade::NotChecked})
        titles.cells << highlighted(doc::toneOf(grade), gradeTitle(grade, subject.language));
    QList<doc::Row> rows{titles};
    const Summary& summary = subject.summary;
    for (const auto& [name, counts] : {std::pair{MessageId("label.wording"), summary.wording},
                                       {MessageId("label.traceability"), summary.traceability}}) {
        const auto [failing, weak, passing, unchecked] = counts;
        const doc::Bar bar{
            {{passing, Tone::Good}, {weak, Tone::Warning}, {failing, Tone::Bad}, {unchecked, Tone::Quiet}},
            summary.requirements};
        rows << withCounts({{subject.say(name), bar}}, {passing, weak, failing, unchecked});
    }
    return summary.requirements == 0 ? ReportDocument()
                                     : ReportDocument{doc::table({20, 36, -11, -11, -11, -11}, rows, 8)};
}

ReportDocument stateChart(const Subject& subject, MessageId title, const Counts& entries)
{
    doc::Row titles{{doc::bold(subject.say(title)), {}}, doc::Row::Look::Shaded};
    for (const State state : {State::Open, State::Accepted, State::Rejected, State::Deferred})
        titles.cells << doc::bold(stateTitle(state, subject.language));
    qsizetype most = 1;
    for (const auto& [name, counts] : entries)
        most = std::max(most, std::accumulate(counts.begin(), counts.end(), qsizetype{0}));
    QList<doc::Row> rows{titles};
    for (const auto& [name, counts] : entries) {
        const auto [open, accepted, rejected, deferred] = counts;
        const doc::Bar bar{{{open, Tone::Accent}, {accepted + rejected + deferred, Tone::Quiet}}, most};
        rows << withCounts({{name, bar}}, {open, accepted, rejected, deferred});
    }
    return entries.isEmpty() ? ReportDocument() : ReportDocument{doc::table({34, 26, -10, -10, -10, -10}, rows, 14)};
}

ReportDocument coverageChart(const Subject& subject)
{
    constexpr qsizetype mostSeries = 8;
    doc::Row titles{.look = doc::Row::Look::Shaded};
    for (const MessageId title :
         {MessageId("report.coverage"), MessageId("report.withParent"), MessageId("report.withChild"),
          MessageId("report.withTest"), MessageId("report.total")})
        titles.cells << doc::bold(subject.say(title));
    QList<TraceGraph::Series> all = subject.review.graph().series();
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.count > b.count; });
    QList<doc::Row> rows{titles};
    for (const TraceGraph::Series& series : all.mid(0, mostSeries))
        rows << withCounts({{series.name}}, {series.withParent, series.withChild, series.withTest, series.count});
    return subject.review.graph().isEmpty() ? ReportDocument()
                                            : ReportDocument{doc::table({36, -16, -16, -16, -16}, rows, 14)};
}

doc::Text coverVerdict(const Subject& subject)
{
    const QList<SignOff> signOffs = signOffsOf(subject.review);
    if (signOffs.isEmpty())
        return highlighted(Tone::Mild, subject.say("assess.noSignOff"));
    const SignOff& latest = signOffs.first();
    const QStringList lines = latest.lines(subject.review, subject.language);
    doc::Text text =
        latest.holdsFor(subject.review) ? verdictText(latest, lines.first()) : highlighted(Tone::Mild, lines.first());
    for (const QString& line : lines.mid(1))
        text += u'\n' + line;
    return text;
}

QString coverWaivers(const Subject& subject)
{
    constexpr qsizetype mostWaivers = 5;
    constexpr qsizetype longestWaiver = 240;
    QStringList waivers;
    for (const Finding* waiver : subject.summary.waivers.mid(0, mostWaivers))
        waivers << u"%1 %2: %3"_s
                       .arg(fileAndPlaceOf(subject.review, *waiver, subject.language), waiver->rule()->id,
                            decisionText(*waiver, subject.language))
                       .left(longestWaiver);
    if (subject.summary.waivers.size() > mostWaivers)
        waivers << subject.say("assess.moreWaivers", {QString::number(subject.summary.waivers.size() - mostWaivers)});
    return waivers.join(u'\n');
}

ReportDocument coverPage(const Subject& subject)
{
    doc::Block facts = doc::table({24, 76}, {}, 60);
    facts.padding = 7;
    const auto add = [&](MessageId name, const doc::Text& text) {
        if (!text.isEmpty())
            facts.rows << doc::Row{{doc::quiet(subject.say(name)), text}};
    };
    add("assess.verdict", coverVerdict(subject));
    add("assess.reviewed", subject.summary.countsLine(subject.language));
    const ReadingAccount account(subject.review.project());
    add("reading.title",
        highlighted(account.whyNothing ? Tone::Bad : Tone::Warning, account.notices(subject.language).join(u'\n')));
    add("assess.leftToDo", subject.tally.text(subject.language) + u'\n'
                               + subject.say("assess.standingBlockers", {QString::number(subject.tally.blockers)}));
    add("assess.scope",
        subject.report.scopeLines(subject.language).mid(0, subject.report.scope.isEmpty() ? 1 : 2).join(u'\n'));
    add("assess.commit", subject.commit.endsWith(u'+') ? subject.say("assess.dirtyCommit", {subject.commit.chopped(1)})
                                                       : subject.commit);
    add("report.waivers", coverWaivers(subject));
    if (const qsizetype unreadable = subject.review.errors().size(); unreadable > 0)
        add("report.unreadable", highlighted(Tone::Bad, QString::number(unreadable)));
    doc::Block ornament = doc::table({100}, {{{doc::Bar{{{1, Tone::Plain}}, 8}}, doc::Row::Look::Bare}}, 205);
    ornament.padding = 0;
    doc::Block title =
        doc::paragraph(doc::sized(doc::Size::Title, highlighted(Tone::Accent, subject.say("report.title"))));
    title.spaceAbove = 12;
    return {
        ornament, title, doc::paragraph(doc::sized(doc::Size::Lead, doc::bold(subject.projectName()))),
        doc::paragraph(doc::quiet(subject.say("report.made", {QDate::currentDate().toString(Qt::ISODate), version()}))),
        facts};
}

ReportDocument summaryPage(const Subject& subject)
{
    constexpr qsizetype mostRules = 10;
    Counts severities;
    for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor})
        severities.append({highlighted(doc::toneOf(severity), severityTitle(severity, subject.language)),
                           subject.summary.bySeverity.at(static_cast<std::size_t>(severity))});
    Counts rules;
    for (const auto& [rule, counts] : subject.summary.byRule.mid(0, mostRules))
        rules.append({doc::bold(rule->id) + u" "_s + rule->title.in(subject.language), counts});
    ReportDocument notes = doc::paragraphs({subject.say("assess.legend"), subject.say("report.method")}, Tone::Quiet);
    notes.first().spaceAbove = 16;
    return ReportDocument{doc::heading(2, subject.say("report.summary"))}
           + doc::paragraphs(
               QStringList{subject.summary.countsLine(subject.language), subject.tally.text(subject.language)}
               + ReadingAccount(subject.review.project()).notices(subject.language)
               + learntConventionsOf(subject.review.settings(), subject.language))
           + gradeChart(subject) + stateChart(subject, "report.findings", severities)
           + stateChart(subject, "assess.commonest", rules) + coverageChart(subject) + notes;
}

} // namespace

doc::Block ruledRow(const QList<int>& widths, const QList<doc::Cell>& cells)
{
    return doc::table(widths, {doc::Row{cells}});
}

doc::Text highlighted(Tone tone, const QString& text)
{
    return doc::bold(doc::toned(tone, text));
}

doc::Text verdictText(const SignOff& signOff, const QString& words)
{
    constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Bad};
    return highlighted(tones.at(static_cast<std::size_t>(signOff.signature().conclusion)), words);
}

QString Subject::projectName() const
{
    return shallot::projectName(review.project());
}

Blocks section(const Subject& subject, const QString& heading, const ReportDocument& lead, const QList<Piece>& rows)
{
    const Piece first = rows.value(
        0, [none = lead.isEmpty() ? doc::paragraphs({subject.say("label.none")}) : ReportDocument()] { return none; });
    Blocks blocks{
        {[heading, lead, first] { return ReportDocument{doc::heading(2, heading)} + lead + first(); }, heading}};
    for (const Piece& piece : rows.mid(1))
        blocks.append({.content = piece, .isRow = true});
    return blocks;
}

ReportBlock coverOf(const Subject& subject)
{
    return {.content = [&subject] { return coverPage(subject); }, .startsPage = true, .isCover = true};
}

ReportBlock summaryOf(const Subject& subject)
{
    return {[&subject] { return summaryPage(subject); }, subject.say("report.summary"), true};
}

} // namespace shallot::pdf
