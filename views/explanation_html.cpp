#include "views/explanation_html.h"

#include "core/report/summary.h"
#include "core/report/thread_lines.h"
#include "core/review/decision.h"
#include "views/theme.h"

namespace shallot {

namespace {

HtmlLook windowLook()
{
    using theme::Hue;
    const auto ink = [](Hue hue) { return theme::ink(hue).name(); };
    const HtmlLook::Colours inks{QString(),       ink(Hue::Grey), ink(Hue::Plum), ink(Hue::Green),
                                 ink(Hue::Amber), ink(Hue::Red),  ink(Hue::Blue)};
    return {inks, inks, theme::wash(Hue::Grey, 0.12).name(), theme::wash(Hue::Grey).name(), true};
}

doc::Block labelledBlock(const QString& label, const QString& text, doc::Tone tone)
{
    const doc::Text name = doc::bold(doc::toned(tone, label));
    // An example of markup needs its lines and its indentation.
    return text.contains(u'\n') ? doc::Block{doc::Block::Kind::Listing, {name, text}}
                                : doc::paragraph(name + u"\u00A0 "_s + text);
}

ReportDocument blocksOf(const QList<ReferenceEntry::Part>& parts)
{
    static const std::array<std::pair<doc::Tone, QString>, 3> looks{
        {{doc::Tone::Accent, {}}, {doc::Tone::Bad, u"✗ "_s}, {doc::Tone::Good, u"✓ "_s}}};
    ReportDocument blocks;
    for (const ReferenceEntry::Part& part : parts) {
        const auto& [tone, sign] = looks.at(static_cast<std::size_t>(part.kind));
        blocks << labelledBlock(sign + part.label, part.text, tone);
    }
    return blocks;
}

} // namespace

QString htmlOf(const ReportDocument& document)
{
    return htmlOf(document, windowLook());
}

QString findingHtml(const Review& review, const Finding& finding, Language language)
{
    using doc::Tone;
    const Tone tone = finding.severity == Severity::Note ? Tone::Quiet : doc::toneOf(finding.severity);
    ReportDocument blocks{doc::paragraph(doc::bold(doc::toned(tone, severityTitle(finding.severity, language))
                                                   + u"\u00A0 "_s + finding.message(language)))};
    if (!finding.convention.isEmpty())
        blocks << doc::paragraph(doc::quiet(say("habit.case", language)));
    if (finding.isSecondary)
        blocks << doc::paragraph(doc::quiet(say("label.secondary", language)));
    for (const doc::Text& line : verificationLines(review, finding, language))
        blocks << doc::paragraph(line);
    blocks << doc::paragraphs(threadLines(finding, language), Tone::Accent);
    if (finding.decision)
        blocks << doc::paragraph(doc::toned(Tone::Good, decisionText(finding, language)));
    if (const TextChange* made = textChangeOf(finding); made && !made->textAfter.isEmpty()) {
        blocks << labelledBlock(say("label.before", language), made->textBefore, Tone::Quiet)
               << labelledBlock(say("label.after", language), made->textAfter, Tone::Good);
    }
    if (const QString change = finding.meaningChange(language); !change.isEmpty() && finding.stands())
        blocks << labelledBlock(say("fix.changesMeaning", language), change, Tone::Warning);
    if (finding.refusal() && finding.stands())
        blocks << labelledBlock(say("fix.notWritten", language), finding.refusal()->in(language), Tone::Quiet);
    blocks << blocksOf(partsOf(finding, language, review.documentOf(finding)));
    QStringList criteria;
    for (const QString& id : finding.criteria())
        criteria.append(id + u' ' + findCriterion(id)->name.in(language));
    if (!criteria.isEmpty())
        blocks << labelledBlock(say("label.criteria", language), criteria.join(u", "), Tone::Quiet);
    return htmlOf(blocks);
}

QString partsHtml(const QList<ReferenceEntry::Part>& parts)
{
    return htmlOf(blocksOf(parts));
}

QString differenceHtml(const QString& before, const QString& after)
{
    return htmlOf(doc::withChangesMarked(before, after), windowLook());
}

QString paragraphHtml(const QString& html)
{
    return u"<p style='margin-top:0; margin-bottom:6px'>"_s + html + u"</p>"_s;
}

} // namespace shallot
