#include "views/panes/scorecard_pane.h"

#include "core/gate/gate.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/theme.h"

#include <QTextBrowser>

namespace shallot {

namespace {

using theme::coloured;
using theme::Hue;

QString gradeHtml(Grade grade)
{
    return u"<b>"_s + coloured(gradeTitle(grade, interfaceLanguage()), theme::hueOf(grade)) + u"</b>"_s;
}

QString gradeRow(MessageId label, Grade now, std::optional<Grade> after)
{
    const QString change = after && after != now ? u" → "_s + gradeHtml(*after) : QString();
    return u"<tr><td>%1</td><td align='right'>%2%3</td></tr>"_s.arg(say(label, interfaceLanguage()), gradeHtml(now),
                                                                    change);
}

QString traceRow(const Scorecard& card)
{
    const QString reason = AxisScore{.reasons = card.traceReasons}.reason(interfaceLanguage());
    return reason.isEmpty() ? reason
                            : u"<tr><td colspan='2'><small>%1</small></td></tr>"_s.arg(coloured(reason, Hue::Grey));
}

// The widths are in per cent.
QString barHtml(const QList<QColor>& cells, const QList<int>& widths)
{
    QString row;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (widths[i] > 0)
            row +=
                u"<td bgcolor='%1' width='%2%' style='font-size:4px'>&nbsp;</td>"_s.arg(cells[i].name()).arg(widths[i]);
    }
    return u"<table width='100%' cellspacing='0' cellpadding='0'><tr>%1</tr></table>"_s.arg(row);
}

Hue hueOfScore(Axis axis, double score)
{
    if (score == 0)
        return Hue::Red;
    return score < std::min(highestScoreOf(axis), 2) ? Hue::Amber : Hue::Green;
}

QString axisHtml(Axis axis, const AxisScore& now, const AxisScore* after)
{
    const Language language = interfaceLanguage();
    const double score = now.score.value_or(0);
    const bool changes = after && after->score && after->score != now.score;
    QString value = now.score ? u"<b>"_s + coloured(now.shown(axis), hueOfScore(axis, score)) + u"</b>"_s
                              : coloured(now.shown(axis), Hue::Grey);
    if (changes)
        value += u" → <b>"_s + coloured(after->shown(axis), hueOfScore(axis, after->score.value_or(0))) + u"</b>"_s;
    const int filled = qRound(100 * score / highestScoreOf(axis));
    const int gained =
        changes ? std::max(0, qRound(100 * after->score.value_or(0) / highestScoreOf(axis)) - filled) : 0;
    const QString name =
        now.score ? theme::escaped(axisTitle(axis, language)) : coloured(axisTitle(axis, language), Hue::Grey);
    QString html =
        u"<table width='100%' cellspacing='0' cellpadding='0' style='margin-top:5px'><tr><td>%1</td><td align='right'>%2</td></tr></table>"_s
            .arg(name, value);
    html += barHtml({theme::ink(hueOfScore(axis, score)), theme::wash(Hue::Green, 0.45),
                     theme::wash(now.score == 0.0 ? Hue::Red : Hue::Grey, 0.2)},
                    {filled, gained, 100 - filled - gained});
    return html + u"<div><small>"_s + coloured(now.reason(language), Hue::Grey) + u"</small></div>"_s;
}

QString scenarioHtml(const Review& review, ItemRef item)
{
    const Language language = interfaceLanguage();
    QString rows = review.settings().isAuthoring
                       ? QString()
                       : gradeRow("label.overall", review.scorecardOf(item).overall, std::nullopt);
    for (const ScenarioCheckResult& check : checksOf(review, item)) {
        const bool isFault = !check.findings.isEmpty();
        const QString sign = check.grade == Grade::NotChecked ? u"–"_s : (isFault ? u"✗"_s : u"✓"_s);
        const QString title = check.title.in(language);
        rows += u"<tr><td>%1</td><td align='right'><b>%2</b></td></tr>"_s.arg(
            check.grade == Grade::Pass ? theme::escaped(title) : coloured(title, theme::hueOf(check.grade)),
            coloured(sign, theme::hueOf(check.grade)));
        for (const Finding* finding : check.findings)
            rows += u"<tr><td colspan='2'><small>%1</small></td></tr>"_s.arg(
                coloured(finding->message(language), Hue::Grey));
    }
    return u"<table width='100%' cellspacing='0' cellpadding='2'>"_s + rows + u"</table>"_s;
}

QString totalsHtml(MessageId label, const Summary::GradeCounts& counts, qsizetype total)
{
    QString rows;
    QList<QColor> colours;
    QList<int> widths;
    for (const Grade grade : {Grade::Pass, Grade::NeedsWork, Grade::Fail, Grade::NotChecked}) {
        const qsizetype count = counts.at(static_cast<std::size_t>(grade));
        if (count > 0)
            rows += u"<tr><td>%1</td><td align='right'>%2</td></tr>"_s.arg(gradeHtml(grade)).arg(count);
        colours << theme::ink(theme::hueOf(grade));
        widths << static_cast<int>(count * 100 / std::max<qsizetype>(1, total));
    }
    return u"<p style='margin-bottom:2px'><b>%1</b></p>%2<table width='100%'>%3</table>"_s.arg(
        say(label, interfaceLanguage()), barHtml(colours, widths), rows);
}

} // namespace

ScorecardPane::ScorecardPane(Workspace& workspace, Selection& selection)
    : Pane(tr("Scorecard"), Qt::ElideLeft), m_workspace(workspace), m_selection(selection), m_view(new QTextBrowser)
{
    m_view->setFrameShape(NoFrame);
    m_view->document()->setDocumentMargin(8);
    setContent(m_view, u"scorecard"_s);
}

void ScorecardPane::showScores(const std::optional<Scorecard>& after)
{
    m_after = after;
    present();
}

void ScorecardPane::showEvent(QShowEvent* /*event*/)
{
    present();
}

void ScorecardPane::present()
{
    // Other pages select nothing, and the project's totals take a while.
    if (!m_workspace.isOpen() || !isVisible())
        return;
    const ItemRef item = m_selection.item();
    const Project& project = m_workspace.review().project();
    if (!item.isValid())
        setDetail(tr("Whole project"));
    else if (project.item(item).hasOwnId)
        setDetail(project.item(item).id);
    else
        setDetail(placeInWords(*project.documents()[item.document], project.item(item), interfaceLanguage()));
    m_view->setHtml(item.isValid() ? itemHtml(item, m_after) : projectHtml());
}

QString ScorecardPane::itemHtml(ItemRef item, const std::optional<Scorecard>& after) const
{
    const Review& review = m_workspace.review();
    if (review.project().item(item).kind == ItemKind::Scenario)
        return scenarioHtml(review, item);
    if (review.project().item(item).kind != ItemKind::Requirement)
        return theme::escaped(tr("This item is listed but not scored, since it is taken for no requirement. If it is "
                                 "one, say so in the Review menu."));
    const Scorecard card = review.projectScorecardOf(item);
    const auto later = [&](Grade Scorecard::*grade) { return after ? std::optional((*after).*grade) : std::nullopt; };
    QString html = u"<table width='100%' cellspacing='0' cellpadding='1'>"_s
                   + gradeRow("label.wording", card.wording, later(&Scorecard::wording))
                   + gradeRow("label.traceability", card.traceability, later(&Scorecard::traceability)) + traceRow(card)
                   + (review.project().item(item).hasNeedType()
                          ? gradeRow("label.overall", card.overall, later(&Scorecard::overall))
                          : QString())
                   + u"<tr><td colspan='2'>%1</td></tr></table>"_s.arg(
                       coloured(patternTitle(review.factsOf(item), interfaceLanguage()), Hue::Plum));
    for (const Axis axis : shownAxes)
        html += axisHtml(axis, card[axis], after ? &(*after)[axis] : nullptr);
    QString actions;
    for (const Axis axis : shownAxes) {
        if (const auto& action = card[axis].action)
            actions += u"<div>• %1: %2</div>"_s.arg(theme::escaped(axisTitle(axis, interfaceLanguage())),
                                                    theme::escaped(action->in(interfaceLanguage())));
    }
    return actions.isEmpty()
               ? html
               : html + u"<p style='margin-bottom:2px'><b>%1</b></p>"_s.arg(say("label.actions", interfaceLanguage()))
                     + actions;
}

QString ScorecardPane::projectHtml()
{
    if (m_summarised.lock() == m_workspace.session().review())
        return m_projectHtml;
    m_summarised = m_workspace.session().review();
    const Summary summary(m_workspace.review());
    m_projectHtml = u"<div>"_s + theme::escaped(summary.countsLine(interfaceLanguage())) + u"</div>"_s;
    if (summary.requirements > 0)
        m_projectHtml += totalsHtml("label.wording", summary.wording, summary.requirements)
                         + totalsHtml("label.traceability", summary.traceability, summary.requirements);
    for (const QString& notice : noticesOf(m_workspace.review(), interfaceLanguage()))
        m_projectHtml += u"<p><small>"_s + coloured(notice, Hue::Grey) + u"</small></p>"_s;
    return m_projectHtml;
}

} // namespace shallot
