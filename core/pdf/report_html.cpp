#include "core/pdf/report_html.h"

#include "core/base/version.h"
#include "core/frs/frs_report.h"
#include "core/gate/gate_report.h"
#include "core/report/summary.h"

#include <QDate>
#include <QDir>

#include <numeric>

namespace shallot {

namespace {

constexpr std::size_t axesInRow = 6;

QString html(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', u"<br>"_s);
}

QString tag(QStringView name, const QString& content, const QString& attributes = {})
{
    return u"<%1 %2>%3</%1>"_s.arg(name, attributes, content);
}

QString styled(const QString& style, const QString& text)
{
    return tag(u"span", html(text), u"class='%1'"_s.arg(style));
}

QString table(const QString& rows, int spaceAbove = 0)
{
    return tag(u"table", rows,
               u"width='100%' cellspacing='0' cellpadding='3' style='margin-top:%1px'"_s.arg(spaceAbove));
}

QString frsPage(const FrsRun& run, Language language)
{
    // Past the title that the plain text has.
    const QString text = frsReportOf(run, language).section(u'\n', 2);
    return tag(u"h2", html(say("frs.reportTitle", language)))
           + tag(u"p", html(text), u"style='white-space:pre-wrap'"_s);
}

// Cut before each tier and finding, so that pages break there.
QList<ReportBlock> gateBlocks(const Review& review, qsizetype document, Language language, bool startsPage)
{
    using Kind = ReportLine::Kind;
    const Gate gate(review, document);
    QList<ReportLines> pieces{{}};
    for (const ReportLine& line : reportOf(gate, language) + checklistReportOf(gate, language)) {
        const Kind before = pieces.last().isEmpty() ? Kind::Tier : pieces.last().last().kind;
        if (before != Kind::Tier
            && (line.kind == Kind::Tier || line.kind == Kind::Heading
                || (line.kind == Kind::Text && before == Kind::Bullet)))
            pieces.emplace_back();
        pieces.last() << line;
    }
    QList<ReportBlock> blocks;
    for (const ReportLines& piece : std::as_const(pieces))
        blocks.append({[piece] { return asHtml(piece, false); }, startsPage && blocks.isEmpty()});
    return blocks;
}

class ReportWriter {
public:
    ReportWriter(const Review& review, Language language) : m_review(review), m_language(language) {}

    QString firstPage() const
    {
        const Summary summary(m_review);
        QString text =
            tag(u"h1", label("report.title"))
            + tag(u"p", tag(u"b", html(QDir(m_review.settings().root).dirName())), u"class='lead'"_s)
            + tag(u"p", html(say("report.made", m_language, {QDate::currentDate().toString(Qt::ISODate), version()})),
                  u"class='quiet'"_s)
            + tag(u"h2", label("report.summary")) + tag(u"p", html(summary.countsLine(m_language)))
            + (summary.requirements == 0 ? QString() : gradeTable(summary)) + severityTable(summary);
        QStringList waivers;
        for (const Finding* waiver : summary.waivers)
            waivers << u"%1 %2: %3 %4"_s.arg(m_review.locationOf(*waiver).shown(), waiver->rule->id,
                                             waiver->message(m_language), decisionText(*waiver, m_language));
        QStringList errors;
        for (const Error& error : m_review.errors())
            errors << error.in(m_language);
        const QStringList notices = warningsOf(m_review, m_language) + noticesOf(m_review, m_language)
                                    << say("report.method", m_language);
        return text + list("report.waivers", waivers) + list("report.unreadable", errors) + coverageTable()
               + ruleTable(summary) + list("report.notices", notices);
    }

    QString heading(const Document* document) const
    {
        if (!document)
            return tag(u"h2", label("report.wholeProject"));
        return tag(u"h2", html(document->title.isEmpty() ? document->file : document->title))
               + (document->title.isEmpty() ? QString() : tag(u"p", html(document->file), u"class='quiet'"_s));
    }

    QString findingsTable(std::span<const Finding> findings) const
    {
        QString rows;
        for (const Finding& finding : findings) {
            const Location place = m_review.locationOf(finding);
            const QString name =
                styled(severityNames.nameOf(finding.severity), severityTitle(finding.severity, m_language)) + u"<br>"_s
                + html(finding.rule->id)
                + (finding.where.isValid() || place.line == 0
                       ? QString()
                       : u"<br>"_s + styled(u"quiet"_s, u':' + QString::number(place.line)));
            rows += tag(u"tr", tag(u"td", name, u"class='ruled' width='15%'"_s)
                                   + tag(u"td", findingText(finding), u"class='ruled'"_s)
                                   + tag(u"td", tag(u"b", html(stateTitle(finding.state, m_language))),
                                         u"class='ruled' width='11%' align='right'"_s));
        }
        return rows.isEmpty() ? QString() : table(rows);
    }

    QString requirement(ItemRef ref) const
    {
        const Item& item = m_review.project().item(ref);
        const Scorecard card = m_review.projectScorecardOf(ref);
        const QString name = tag(u"b", html(item.id)) + u"&nbsp; "_s + html(item.title.simplified());
        const QString grades =
            u"%1 %2 · %3 %4 · %5 %6"_s.arg(label("label.overall"), grade(card.overall), label("label.wording"),
                                           grade(card.wording), label("label.traceability"), grade(card.traceability));
        const QString place =
            u"%1:%2 · %3"_s.arg(m_review.project().document(ref.document).file.section(u'/', -1),
                                QString::number(item.line), patternTitle(m_review.factsOf(ref), m_language));
        QString text =
            table(tag(u"tr", tag(u"td", name, u"class='head'"_s))
                  + tag(u"tr", tag(u"td", markedStatement(ref), u"class='statement'"_s))
                  + tag(u"tr", tag(u"td", grades + u" &nbsp; "_s + styled(u"quiet"_s, place), u"class='small'"_s)));
        return text + axesTable(card) + findingsTable(m_review.findingsOf(ref));
    }

private:
    QString label(const char* id) const { return html(say(id, m_language)); }
    QString grade(Grade value) const { return styled(gradeNames.nameOf(value), gradeTitle(value, m_language)); }

    QString list(const char* title, const QStringList& entries) const
    {
        QString items;
        for (const QString& entry : entries)
            items += tag(u"p", html(entry));
        return entries.isEmpty() ? QString() : tag(u"h3", label(title)) + items;
    }

    static QString headerRow(const QStringList& titles)
    {
        QString cells;
        for (const QString& title : titles)
            cells += tag(u"td", tag(u"b", html(title)),
                         cells.isEmpty() ? u"class='head' width='40%'"_s : u"class='head' align='right'"_s);
        return tag(u"tr", cells);
    }

    static QString countRow(const QString& name, const QList<qsizetype>& counts)
    {
        QString cells = tag(u"td", name, u"class='ruled'"_s);
        for (const qsizetype count :
             counts + QList<qsizetype>{std::accumulate(counts.begin(), counts.end(), qsizetype{0})})
            cells += tag(u"td", QString::number(count), u"class='ruled' align='right' width='12%'"_s);
        return tag(u"tr", cells);
    }

    QString stateHeader(const char* first) const
    {
        QStringList titles{say(first, m_language)};
        for (const State state : {State::Open, State::Accepted, State::Rejected, State::Deferred})
            titles << stateTitle(state, m_language);
        return headerRow(titles << say("report.total", m_language));
    }

    QString gradeTable(const Summary& summary) const
    {
        QStringList titles{say("report.requirements", m_language)};
        for (const Grade value : {Grade::Pass, Grade::NeedsWork, Grade::Fail, Grade::NotChecked})
            titles << gradeTitle(value, m_language);
        const auto row = [this](const char* name, const Summary::GradeCounts& counts) {
            return countRow(label(name), {counts[2], counts[1], counts[0], counts[3]});
        };
        return table(headerRow(titles << say("report.total", m_language)) + row("label.wording", summary.wording)
                         + row("label.traceability", summary.traceability) + row("label.overall", summary.overall),
                     8);
    }

    QString severityTable(const Summary& summary) const
    {
        QString rows = stateHeader("report.findings");
        for (const Severity severity : {Severity::Blocker, Severity::Major, Severity::Minor, Severity::Note}) {
            const auto& counts = summary.bySeverity.at(static_cast<std::size_t>(severity));
            rows += countRow(styled(severityNames.nameOf(severity), severityTitle(severity, m_language)),
                             {counts.begin(), counts.end()});
        }
        return table(rows, 14);
    }

    QString coverageTable() const
    {
        QString rows = headerRow({say("report.requirements", m_language), say("report.withParent", m_language),
                                  say("report.withChild", m_language), say("report.withTest", m_language),
                                  say("report.total", m_language)});
        for (const TraceGraph::Series& series : m_review.graph().series()) {
            QString cells = tag(u"td", html(series.name), u"class='ruled'"_s);
            for (const qsizetype count : {series.withParent, series.withChild, series.withTest, series.count})
                cells += tag(u"td", QString::number(count), u"class='ruled' align='right' width='15%'"_s);
            rows += tag(u"tr", cells);
        }
        return m_review.graph().isEmpty() ? QString() : tag(u"h3", label("report.coverage")) + table(rows);
    }

    QString ruleTable(const Summary& summary) const
    {
        QString rows = stateHeader("report.rule");
        for (const auto& [rule, counts] : summary.byRule)
            rows += countRow(tag(u"b", html(rule->id)) + u' ' + html(rule->title.in(m_language)),
                             {counts.begin(), counts.end()});
        return summary.byRule.isEmpty() ? QString() : tag(u"h3", label("report.byRule")) + table(rows);
    }

    QString markedStatement(ItemRef ref) const
    {
        const QString& text = m_review.project().item(ref).text();
        QList<Span> places;
        for (const Finding& finding : m_review.findingsOf(ref)) {
            if (finding.isInStatement && finding.stands())
                places += finding.places;
        }
        std::sort(places.begin(), places.end(), [](Span a, Span b) { return a.begin < b.begin; });
        QString marked;
        qsizetype done = 0;
        for (const Span place : std::as_const(places)) {
            const Span own{std::max(done, place.begin), std::max(done, place.end)};
            marked += html(text.sliced(done, own.begin - done)) + tag(u"u", html(own.of(text).toString()));
            done = own.end;
        }
        return marked + html(text.sliced(done));
    }

    QString axesTable(const Scorecard& card) const
    {
        QString cells;
        QString reasons;
        for (const Axis axis : shownAxes) {
            if (axis == shownAxes.at(axesInRow))
                cells += u"</tr><tr>"_s;
            const AxisScore& own = card[axis];
            const bool isLow = own.action.has_value();
            cells += tag(u"td",
                         styled(u"quiet"_s, axisTitle(axis, m_language)) + u"<br>"_s
                             + styled(isLow ? u"fail"_s : QString(), own.shown(axis)),
                         u"class='small' style='white-space:nowrap'"_s);
            if (own.score && *own.score < highestScoreOf(axis))
                reasons += (reasons.isEmpty() ? QString() : u"<br>"_s) + tag(u"b", html(axisTitle(axis, m_language)))
                           + u": "_s + html(own.reason(m_language));
        }
        return table(
            tag(u"tr", cells)
            + (reasons.isEmpty() ? QString() : tag(u"tr", tag(u"td", reasons, u"class='small' colspan='6'"_s))));
    }

    QString findingText(const Finding& finding) const
    {
        QStringList lines{html(finding.message(m_language))};
        const auto add = [&](const QString& name, const QString& text) {
            lines << styled(u"quiet"_s, name + u": "_s) + html(text);
        };
        if (finding.state == State::Accepted && !finding.decision->textAfter.isEmpty()) {
            add(say("label.before", m_language), finding.decision->textBefore);
            add(say("label.after", m_language), finding.decision->textAfter);
        } else if (finding.fix && finding.stands()) {
            add(sayKey(u"fix."_s + safetyNames.nameOf(finding.fix->safety), m_language), m_review.previewOf(finding));
        } else if (finding.stands()) {
            add(say("label.how", m_language), finding.advice(m_language));
        }
        if (finding.decision)
            lines << tag(u"b", html(decisionText(finding, m_language)));
        return lines.join(u"<br>");
    }

    const Review& m_review;
    Language m_language;
};

} // namespace

QList<ReportBlock> reportBlocks(const Review& review, Language language, const FrsRun& run)
{
    const ReportWriter writer(review, language);
    QMap<qsizetype, QList<const Finding*>> withoutItem;
    for (const Finding& finding : review.findings()) {
        if (!finding.where.isValid())
            withoutItem[finding.where.document].append(&finding);
    }
    QList<ReportBlock> blocks{{[writer] { return writer.firstPage(); }}};
    if (!run.results.isEmpty())
        blocks.append({[run, language] { return frsPage(run, language); }, true});
    const qsizetype opening = blocks.size();
    for (qsizetype index = -1; index < review.project().documents().size(); ++index) {
        const Document* document = index < 0 ? nullptr : &review.project().document(index);
        if (document && document->feature) {
            blocks += gateBlocks(review, index, language, blocks.size() == opening);
            continue;
        }
        QList<std::function<QString()>> parts;
        for (const Finding* finding : withoutItem.value(index))
            parts.append([writer, finding] { return writer.findingsTable({finding, 1}); });
        for (qsizetype i = 0; document && i < document->items.size(); ++i) {
            const ItemRef ref{index, i};
            if (document->items[i].kind == ItemKind::Requirement || !review.findingsOf(ref).empty())
                parts.append([writer, ref] { return writer.requirement(ref); });
        }
        // A heading never stands alone at the foot of a page.
        if (!parts.isEmpty())
            blocks.append({[writer, document, first = parts.takeFirst()] { return writer.heading(document) + first(); },
                           blocks.size() == opening});
        for (const auto& part : std::as_const(parts))
            blocks.append({part});
    }
    return blocks;
}

QString reportStyleSheet()
{
    return uR"(
        h1 { font-size: 20pt; color: #6b2d5c; margin-bottom: 4px; }
        h2 { font-size: 13pt; color: #6b2d5c; margin-top: 12px; margin-bottom: 2px; }
        h3 { font-size: 10.5pt; margin-top: 14px; margin-bottom: 4px; }
        p { margin-top: 2px; margin-bottom: 4px; }
        .lead { font-size: 12pt; }
        .statement { font-size: 9.5pt; }
        .small { font-size: 7.5pt; }
        .quiet, .quote { color: #5f5f66; }
        .head { background-color: #f1eaf0; }
        .ruled { border-top: 1px solid #d9d4d8; }
        .blocker, .fail { color: #b3261e; font-weight: bold; }
        .major, .needs_work { color: #9a5200; font-weight: bold; }
        .minor, .note, .not_checked { color: #44546a; font-weight: bold; }
        .pass { color: #1b6e3c; font-weight: bold; }
    )"_s;
}

} // namespace shallot
