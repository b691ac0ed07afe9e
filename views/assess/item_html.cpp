#include "views/assess/item_html.h"

#include "core/report/summary.h"
#include "core/text/diff.h"
#include "models/interface_language.h"
#include "views/assess/assess_page.h"
#include "views/theme.h"

namespace shallot {

namespace {

using theme::coloured;
using theme::escaped;
using theme::Hue;

QString part(const QString& title, const QString& html)
{
    return u"<p style='margin-top:10px; margin-bottom:2px'><b>%1</b></p><div>%2</div>"_s.arg(
        escaped(title), html.isEmpty() ? coloured(say("label.none", interfaceLanguage()), Hue::Grey) : html);
}

QString relationsHtml(const Review& review, ItemRef item, Relation::Kind kind)
{
    QStringList lines;
    for (const Relation& link : review.graph().relationsOf(item)) {
        const Item* other = link.item.isValid() ? &review.project().item(link.item) : review.project().findId(link.id);
        if (link.kind == kind)
            lines << coloured(link.id, Hue::Plum) + u' '
                         + (other ? escaped(other->text().isEmpty() ? other->title : other->text())
                                  : coloured(AssessPage::tr("is not in the project"), Hue::Red));
    }
    return lines.join(u"<br>");
}

QString scoresHtml(const Scorecard& card)
{
    const Language language = interfaceLanguage();
    QStringList lines{say("label.overall", language) + u" <b>"_s
                      + coloured(gradeTitle(card.overall, language), theme::hueOf(card.overall)) + u"</b>"_s};
    for (const Axis axis : shownAxes) {
        if (const AxisScore& own = card[axis];
            own.isOverridden || own.score.value_or(highestScoreOf(axis)) < highestScoreOf(axis))
            lines << escaped(axisTitle(axis, language) + u' ' + own.shown(axis)) + u' '
                         + coloured(own.reason(language), Hue::Grey);
    }
    return lines.join(u"<br>");
}

} // namespace

QString differenceHtml(const QString& before, const QString& after)
{
    QString html;
    qsizetype done = 0;
    for (const TextEdit& edit : wordDifference(before, after)) {
        html += escaped(before.sliced(done, edit.span.begin - done)) + u"<s>"_s
                + coloured(edit.span.of(before).toString(), Hue::Red) + u"</s><u>"_s
                + coloured(edit.replacement, Hue::Green) + u"</u>"_s;
        done = edit.span.end;
    }
    return html + escaped(before.sliced(done));
}

QString contextHtml(const Review& review, ItemRef item, const std::optional<Changes>& changes)
{
    const Language language = interfaceLanguage();
    if (!item.isValid()) {
        const QStringList lines =
            Summary(review).lines(language) + (changes ? changes->lines(review.project(), language) : QStringList());
        return part(say("report.summary", language), escaped(lines.join(u'\n')));
    }
    const Item& own = review.project().item(item);
    QString html;
    if (changes && changes->items.contains(item)) {
        const ItemChange change = changes->items[item];
        html = part(AssessPage::tr("Since %1").arg(changes->label),
                    change.kind == ItemChange::Kind::Changed ? differenceHtml(change.before, comparedTextOf(own))
                                                             : coloured(change.title(language), Hue::Amber));
    }
    QStringList fields;
    for (const Field& field : own.fields)
        fields << coloured(field.name, Hue::Grey) + u' ' + escaped(field.value);
    QStringList comments;
    for (const DecisionPtr& comment : review.record().commentsOn(own))
        comments << escaped(decisionText(*comment, {}, language));
    return html + part(AssessPage::tr("Parents"), relationsHtml(review, item, Relation::Kind::Parent))
           + part(AssessPage::tr("Tests"), relationsHtml(review, item, Relation::Kind::Test))
           + part(AssessPage::tr("Scores"), scoresHtml(review.projectScorecardOf(item)))
           + part(AssessPage::tr("Comments"), comments.join(u"<br>"))
           + part(AssessPage::tr("Fields"), fields.join(u" · "));
}

} // namespace shallot
