#include "views/panes/explanation_pane.h"

#include "core/report/summary.h"
#include "core/review/decision.h"
#include "views/theme.h"

#include <QTextBrowser>

namespace shallot {

namespace {

using theme::Hue;

QString paragraphHtml(const QString& content)
{
    return u"<p style='margin-top:0; margin-bottom:6px'>"_s + content + u"</p>"_s;
}

QString labelledHtml(const QString& label, const QString& text, Hue hue = Hue::Plum)
{
    // An example of markup needs its lines and its indentation.
    const QString body = text.contains(u'\n')
                             ? u"<br><span style='white-space:pre-wrap'>"_s + theme::escaped(text) + u"</span>"_s
                             : u"&nbsp; "_s + theme::escaped(text);
    return paragraphHtml(u"<b>"_s + theme::coloured(label, hue) + u"</b>"_s + body);
}

QString findingHtml(const Finding& finding, Language language)
{
    QString html = paragraphHtml(
        u"<b>"_s + theme::coloured(severityTitle(finding.severity, language), theme::hueOf(finding.severity))
        + u"&nbsp; "_s + theme::escaped(finding.message(language)) + u"</b>"_s);
    if (finding.isSecondary)
        html += paragraphHtml(theme::coloured(say("label.secondary", language), Hue::Grey));
    if (finding.decision)
        html += paragraphHtml(theme::coloured(decisionText(finding, language), Hue::Green));
    if (finding.state == State::Accepted && !finding.decision->textAfter.isEmpty()) {
        html += labelledHtml(say("label.before", language), finding.decision->textBefore, Hue::Grey)
                + labelledHtml(say("label.after", language), finding.decision->textAfter, Hue::Green);
    }
    QStringList criteria;
    for (const QString& id : finding.criteria())
        criteria.append(id + u' ' + findCriterion(id)->name.in(language));
    html += ruleHtml(*finding.rule, finding.advice(language), language);
    return criteria.isEmpty() ? html
                              : html + labelledHtml(say("label.criteria", language), criteria.join(u", "), Hue::Grey);
}

} // namespace

QString ruleHtml(const Rule& rule, const QString& advice, Language language)
{
    return labelledHtml(say("label.why", language), rule.why.in(language))
           + labelledHtml(say("label.how", language), advice)
           + labelledHtml(u"✗ "_s + say("label.bad", language), rule.bad.in(language), Hue::Red)
           + labelledHtml(u"✓ "_s + say("label.good", language), rule.good.in(language), Hue::Green);
}

ExplanationPane::ExplanationPane(Selection& selection, Language language)
    : Pane(say("label.language", language)), m_selection(selection), m_language(language), m_view(new QTextBrowser)
{
    m_view->setFrameShape(NoFrame);
    m_view->document()->setDocumentMargin(8);
    setContent(m_view, u"explanation-"_s + codeOf(language));
    connect(&selection, &Selection::changed, this, &ExplanationPane::explain);
    explain();
}

void ExplanationPane::explain()
{
    const Finding* finding = m_selection.finding();
    setDetail(finding ? finding->rule->id + u" · "_s + finding->rule->title.in(m_language) : QString());
    const Message hint{m_selection.item().isValid() ? "label.noFindingHere" : "label.chooseFinding"};
    m_view->setHtml(finding ? findingHtml(*finding, m_language) : theme::coloured(hint.in(m_language), Hue::Grey));
}

} // namespace shallot
