#include "views/editor/highlight_formats.h"

#include "models/interface_language.h"
#include "views/theme.h"

namespace shallot {

namespace {

QTextCharFormat formatOf(const Highlight& highlight)
{
    using Kind = Highlight::Kind;
    using theme::Hue;
    QTextCharFormat format;
    switch (highlight.kind) {
    case Kind::Role:
        format.setForeground(theme::ink(Hue::Grey));
        break;
    case Kind::Unread:
        format.setBackground(theme::wash(Hue::Amber, 0.14));
        break;
    case Kind::Clause:
        format.setBackground(theme::wash(Hue::Plum, 0.13));
        break;
    case Kind::Modal:
        format.setBackground(theme::wash(Hue::Plum, 0.32));
        break;
    case Kind::Condition:
        format.setForeground(theme::ink(Hue::Blue));
        break;
    case Kind::Subject:
        format.setBackground(theme::wash(Hue::Grey, 0.16));
        break;
    case Kind::Verb:
        format.setForeground(theme::ink(Hue::Plum));
        break;
    case Kind::Value:
        format.setForeground(theme::ink(Hue::Green));
        break;
    case Kind::Slot:
    case Kind::Selected:
        format.setBackground(theme::isDark() ? QColor(0x6B, 0x55, 0x12) : QColor(0xFF, 0xE5, 0x8A));
        break;
    case Kind::Differs:
        format.setBackground(theme::wash(Hue::Amber, 0.4));
        format.setUnderlineStyle(QTextCharFormat::SingleUnderline);
        break;
    case Kind::Removed:
        format.setFontStrikeOut(true);
        break;
    case Kind::Added:
        format.setBackground(theme::wash(Hue::Green, 0.24));
        break;
    case Kind::Fault:
    case Kind::DeferredFault:
        format.setUnderlineStyle(highlight.kind == Kind::Fault ? QTextCharFormat::WaveUnderline
                                                               : QTextCharFormat::DotLine);
        format.setUnderlineColor(theme::ink(highlight.severity <= Severity::Major ? Hue::Red : Hue::Blue));
    }
    return format;
}

} // namespace

QList<HighlightedStretch> stretchesOf(QList<Highlight> highlights)
{
    std::stable_sort(highlights.begin(), highlights.end(),
                     [](const Highlight& a, const Highlight& b) { return a.kind < b.kind; });
    QList<qsizetype> cuts;
    for (const Highlight& highlight : std::as_const(highlights))
        cuts << highlight.span.begin << highlight.span.end;
    std::sort(cuts.begin(), cuts.end());
    QList<HighlightedStretch> stretches;
    for (qsizetype i = 1; i < cuts.size(); ++i) {
        HighlightedStretch stretch{{cuts[i - 1], cuts[i]}};
        for (const Highlight& highlight : std::as_const(highlights)) {
            if (!stretch.span.isEmpty() && highlight.span.contains(stretch.span))
                stretch.format.merge(formatOf(highlight));
        }
        if (stretch.format.propertyCount() > 0)
            stretches << stretch;
    }
    return stretches;
}

QString toolTipAt(const QList<Highlight>& highlights, qsizetype offset)
{
    QStringList tips;
    const Highlight* part = nullptr;
    for (const Highlight& highlight : highlights) {
        if (highlight.toolTip.isEmpty() || !highlight.span.contains(offset))
            continue;
        if (highlight.isFault())
            tips.append(highlight.toolTip);
        else if (!part || highlight.kind >= part->kind)
            part = &highlight;
    }
    if (tips.isEmpty() && part)
        tips << part->toolTip;
    return tips.isEmpty() ? QString() : toolTipOf(tips.join(u"\n\n"));
}

void paintSignOf(QPainter& painter, const QRect& box, const QList<Highlight>& highlights, Span span)
{
    const Highlight* worst = nullptr;
    bool isUnread = false;
    for (const Highlight& highlight : highlights) {
        if (!span.contains(highlight.span.begin))
            continue;
        isUnread = isUnread || highlight.kind == Highlight::Kind::Unread;
        if (highlight.isFault()
            && (!worst || std::tie(highlight.kind, highlight.severity) < std::tie(worst->kind, worst->severity)))
            worst = &highlight;
    }
    if (worst)
        theme::iconOf(worst->severity, worst->kind == Highlight::Kind::Fault ? State::Open : State::Deferred)
            .paint(&painter, box);
    else if (isUnread)
        theme::icon(u"help"_s, theme::Hue::Amber).paint(&painter, box);
}

} // namespace shallot
