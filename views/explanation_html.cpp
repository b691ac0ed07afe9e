#include "views/explanation_html.h"

#include "core/report/summary.h"
#include "core/review/decision.h"
#include "views/theme.h"

namespace shallot {

namespace {

using theme::Hue;

QString labelledHtml(const QString& label, const QString& text, Hue hue)
{
    // An example of markup needs its lines and its indentation.
    const QString body = text.contains(u'\n')
                             ? u"<br><span style='white-space:pre-wrap'>"_s + theme::escaped(text) + u"</span>"_s
                             : u"&nbsp; "_s + theme::escaped(text);
    return paragraphHtml(u"<b>"_s + theme::coloured(label, hue) + u"</b>"_s + body);
}

// Each outcome has a sign as well as a colour.
QString outcomeHtml(const ExplanationLine& line, Outcome outcome)
{
    static const std::array<std::pair<Hue, QChar>, 4> looks{
        {{Hue::Green, u'✓'}, {Hue::Red, u'✗'}, {Hue::Grey, u'–'}, {Hue::Amber, u'?'}}};
    const auto [hue, sign] = looks.at(static_cast<std::size_t>(outcome));
    return u"<b>"_s + theme::coloured(sign, hue) + u' ' + theme::escaped(line.label) + u"</b>: "_s
           + theme::coloured(line.text, hue);
}

QString lineHtml(const ExplanationLine& line)
{
    using Kind = ExplanationLine::Kind;
    const QString label = line.label.isEmpty() ? QString() : u"<b>"_s + theme::escaped(line.label) + u"</b>: "_s;
    const QString text = theme::escaped(line.text);
    switch (line.kind) {
    case Kind::Heading:
        return u"<p style='margin-top:10px; margin-bottom:3px'><b>"_s + theme::coloured(line.label, Hue::Plum)
               + u"</b></p>"_s;
    case Kind::Requirement:
        return u"<p style='margin-top:0; margin-bottom:4px; white-space:pre-wrap; background:%1'>%2</p>"_s.arg(
            theme::wash(Hue::Grey, 0.12).name(), label + text);
    case Kind::Entry:
        return u"<p style='margin:3px 0 0 6px'>"_s
               + (line.outcome ? outcomeHtml(line, *line.outcome) : u"• "_s + label + text) + u"</p>"_s;
    case Kind::Detail:
        return u"<p style='margin:0 0 0 20px'>"_s + theme::coloured(line.label + u": "_s, Hue::Grey) + text + u"</p>"_s;
    case Kind::Text:
        break;
    }
    return u"<p style='margin-top:4px; margin-bottom:1px'>"_s + label + text + u"</p>"_s;
}

} // namespace

QString paragraphHtml(const QString& html)
{
    return u"<p style='margin-top:0; margin-bottom:6px'>"_s + html + u"</p>"_s;
}

QString findingHtml(const Finding& finding, Language language)
{
    QString html = paragraphHtml(
        u"<b>"_s + theme::coloured(severityTitle(finding.severity, language), theme::hueOf(finding.severity))
        + u"&nbsp; "_s + theme::escaped(finding.message(language)) + u"</b>"_s);
    if (!finding.convention.isEmpty())
        html += paragraphHtml(theme::coloured(say("habit.case", language), Hue::Grey));
    if (finding.isSecondary)
        html += paragraphHtml(theme::coloured(say("label.secondary", language), Hue::Grey));
    if (finding.decision)
        html += paragraphHtml(theme::coloured(decisionText(finding, language), Hue::Green));
    if (const TextChange* made = textChangeOf(finding); made && !made->textAfter.isEmpty()) {
        html += labelledHtml(say("label.before", language), made->textBefore, Hue::Grey)
                + labelledHtml(say("label.after", language), made->textAfter, Hue::Green);
    }
    if (const QString change = finding.meaningChange(language); !change.isEmpty() && finding.stands())
        html += labelledHtml(say("fix.changesMeaning", language), change, Hue::Amber);
    if (finding.unwritable && finding.stands())
        html += labelledHtml(say("fix.notWritten", language), finding.unwritable->cause.in(language), Hue::Grey);
    QStringList criteria;
    for (const QString& id : finding.criteria())
        criteria.append(id + u' ' + findCriterion(id)->name.in(language));
    html += partsHtml(partsOf(finding, language));
    return criteria.isEmpty() ? html
                              : html + labelledHtml(say("label.criteria", language), criteria.join(u", "), Hue::Grey);
}

QString partsHtml(const QList<ReferenceEntry::Part>& parts)
{
    static const std::array<std::pair<Hue, QString>, 3> looks{
        {{Hue::Plum, {}}, {Hue::Red, u"✗ "_s}, {Hue::Green, u"✓ "_s}}};
    QString html;
    for (const ReferenceEntry::Part& part : parts) {
        const auto& [hue, sign] = looks.at(static_cast<std::size_t>(part.kind));
        html += labelledHtml(sign + part.label, part.text, hue);
    }
    return html;
}

QString htmlOf(const Explanation& explanation)
{
    QString html;
    for (const ExplanationLine& line : explanation)
        html += lineHtml(line);
    return html;
}

} // namespace shallot
