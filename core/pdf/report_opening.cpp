#include "core/base/version.h"
#include "core/pdf/html_parts.h"
#include "core/pdf/report_pages.h"
#include "core/report/reading_account.h"

#include <QDate>
#include <QDir>

namespace shallot::pdf {

namespace {

constexpr const char* green = "#4c9a6a";
constexpr const char* amber = "#e0a040";
constexpr const char* red = "#c8504a";
constexpr const char* grey = "#b4b8c0";
constexpr const char* plum = "#8d5a81";

QString gradeChart(const Subject& subject)
{
    const QList<int> widths{20, 36, -11, -11, -11, -11};
    QStringList titles{tag(u"b", subject.label("report.requirements")), {}};
    for (const Grade grade : {Grade::Pass, Grade::NeedsWork, Grade::Fail, Grade::NotChecked})
        titles << styled(gradeNames.nameOf(grade), gradeTitle(grade, subject.language));
    QString rows = row(titles, widths, u"head"_s);
    const Summary& summary = subject.summary;
    for (const auto& [name, n] :
         {std::pair{"label.wording", summary.wording}, {"label.traceability", summary.traceability}})
        rows += row({subject.label(name),
                     bar({{n[2], green}, {n[1], amber}, {n[0], red}, {n[3], grey}}, summary.requirements),
                     QString::number(n[2]), QString::number(n[1]), QString::number(n[0]), QString::number(n[3])},
                    widths);
    return summary.requirements == 0 ? QString() : table(rows, 8);
}

QString stateChart(const Subject& subject, const char* title,
                   const QList<std::pair<QString, Summary::StateCounts>>& entries)
{
    const QList<int> widths{34, 26, -10, -10, -10, -10};
    QStringList titles{tag(u"b", subject.label(title)), {}};
    for (const State state : {State::Open, State::Accepted, State::Rejected, State::Deferred})
        titles << tag(u"b", plain(stateTitle(state, subject.language)));
    qsizetype most = 1;
    for (const auto& [name, n] : entries)
        most = std::max(most, std::accumulate(n.begin(), n.end(), qsizetype{0}));
    QString rows = row(titles, widths, u"head"_s);
    for (const auto& [name, n] : entries)
        rows += row({name, bar({{n[0], plum}, {n[1] + n[2] + n[3], grey}}, most), QString::number(n[0]),
                     QString::number(n[1]), QString::number(n[2]), QString::number(n[3])},
                    widths);
    return entries.isEmpty() ? QString() : table(rows, 14);
}

QString coverageChart(const Subject& subject)
{
    constexpr qsizetype mostSeries = 8;
    const QList<int> widths{36, -16, -16, -16, -16};
    QStringList titles;
    for (const char* title :
         {"report.coverage", "report.withParent", "report.withChild", "report.withTest", "report.total"})
        titles << tag(u"b", subject.label(title));
    QList<TraceGraph::Series> all = subject.review.graph().series();
    std::stable_sort(all.begin(), all.end(), [](const auto& a, const auto& b) { return a.count > b.count; });
    QString rows = row(titles, widths, u"head"_s);
    for (const TraceGraph::Series& series : all.mid(0, mostSeries))
        rows += row({plain(series.name), QString::number(series.withParent), QString::number(series.withChild),
                     QString::number(series.withTest), QString::number(series.count)},
                    widths);
    return subject.review.graph().isEmpty() ? QString() : table(rows, 14);
}

QString coverHtml(const Subject& subject)
{
    constexpr qsizetype mostWaivers = 5;
    constexpr qsizetype longestWaiver = 240;
    const QList<SignOff> signOffs = signOffsOf(subject.review);
    QString rows;
    const auto add = [&](const char* name, const QString& html) {
        if (!html.isEmpty())
            rows += row({styled(u"quiet"_s, subject.say(name)), html}, {24, 76});
    };
    const QStringList verdict = signOffs.isEmpty() ? QStringList{subject.say("assess.noSignOff")}
                                                   : signOffs.first().lines(subject.review, subject.language);
    const bool holds = !signOffs.isEmpty() && signOffs.first().holdsFor(subject.review);
    add("assess.verdict",
        styled(holds ? conclusionNames.nameOf(signOffs.first().signature().conclusion) : u"note"_s, verdict.first())
            + paragraphs(verdict.mid(1)));
    add("assess.reviewed", plain(subject.summary.countsLine(subject.language)));
    const ReadingAccount account(subject.review.project());
    if (const QStringList notices = account.notices(subject.language); !notices.isEmpty())
        add("reading.title", styled(account.whyNothing ? u"fail"_s : u"needs_work"_s, notices.join(u'\n')));
    add("assess.leftToDo", plain(subject.tally.text(subject.language) + u'\n'
                                 + subject.say("assess.standingBlockers", {QString::number(subject.tally.blockers)})));
    add("assess.scope",
        plain(subject.report.scopeLines(subject.language).mid(0, subject.report.scope.isEmpty() ? 1 : 2).join(u'\n')));
    add("assess.commit",
        plain(subject.commit.endsWith(u'+') ? subject.say("assess.dirtyCommit", {subject.commit.chopped(1)})
                                            : subject.commit));
    QStringList waivers;
    for (const Finding* waiver : subject.summary.waivers.mid(0, mostWaivers))
        waivers << u"%1 %2: %3"_s
                       .arg(subject.review.locationOf(*waiver).shown(), waiver->rule->id,
                            decisionText(*waiver, subject.language))
                       .left(longestWaiver);
    if (subject.summary.waivers.size() > mostWaivers)
        waivers << subject.say("assess.moreWaivers", {QString::number(subject.summary.waivers.size() - mostWaivers)});
    add("report.waivers", plain(waivers.join(u'\n')));
    add("report.unreadable", subject.review.errors().isEmpty()
                                 ? QString()
                                 : styled(u"fail"_s, QString::number(subject.review.errors().size())));
    return tag(u"p", u"&nbsp;"_s, u"style='font-size:130pt'"_s) + bar({{1, "#6b2d5c"}}, 8)
           + tag(u"p", subject.label("report.title"), u"class='title'"_s)
           + tag(u"p", tag(u"b", plain(subject.projectName())), u"class='lead'"_s)
           + paragraphs({subject.say("report.made", {QDate::currentDate().toString(Qt::ISODate), version()})},
                        u"quiet"_s)
           + table(rows, 60).replace(u"cellpadding='3'"_s, u"cellpadding='7'"_s);
}

QString summaryHtml(const Subject& subject)
{
    constexpr qsizetype mostRules = 10;
    QList<std::pair<QString, Summary::StateCounts>> severities;
    for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor})
        severities.append({styled(severityNames.nameOf(severity), severityTitle(severity, subject.language)),
                           subject.summary.bySeverity.at(static_cast<std::size_t>(severity))});
    QList<std::pair<QString, Summary::StateCounts>> rules;
    for (const auto& [rule, counts] : subject.summary.byRule.mid(0, mostRules))
        rules.append({tag(u"b", plain(rule->id)) + u' ' + plain(rule->title.in(subject.language)), counts});
    return tag(u"h2", subject.label("report.summary"))
           + paragraphs(QStringList{subject.summary.countsLine(subject.language), subject.tally.text(subject.language)}
                        + ReadingAccount(subject.review.project()).notices(subject.language)
                        + learntConventionsOf(subject.review.settings(), subject.language))
           + gradeChart(subject) + stateChart(subject, "report.findings", severities)
           + stateChart(subject, "assess.commonest", rules) + coverageChart(subject) + u"<p></p>"_s
           + paragraphs({subject.say("assess.legend"), subject.say("report.method")}, u"quiet"_s);
}

} // namespace

QString Subject::label(const char* id) const
{
    return plain(say(id));
}

QString Subject::projectName() const
{
    return QDir(review.settings().root).dirName();
}

Blocks section(const Subject& subject, const QString& heading, const QString& lead, const QList<Piece>& rows)
{
    const Piece first =
        rows.value(0, [none = lead.isEmpty() ? paragraphs({subject.say("label.none")}) : QString()] { return none; });
    Blocks blocks{{[heading, lead, first] { return tag(u"h2", plain(heading)) + lead + first(); }, heading}};
    for (const Piece& piece : rows.mid(1))
        blocks.append({.html = piece, .isRow = true});
    return blocks;
}

ReportBlock coverOf(const Subject& subject)
{
    return {.html = [&subject] { return coverHtml(subject); }, .startsPage = true, .isCover = true};
}

ReportBlock summaryOf(const Subject& subject)
{
    return {[&subject] { return summaryHtml(subject); }, subject.say("report.summary"), true};
}

} // namespace shallot::pdf
