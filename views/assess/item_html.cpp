#include "views/assess/item_html.h"

#include "core/assess/sample.h"
#include "core/report/result_tables.h"
#include "core/report/summary.h"
#include "models/interface_language.h"
#include "views/assess/assess_page.h"
#include "views/explanation_html.h"

namespace shallot {

namespace {

ReportDocument titledPart(const QString& title, const doc::Text& text)
{
    return {doc::heading(4, title),
            doc::paragraph(text.isEmpty() ? doc::quiet(say("label.none", interfaceLanguage())) : text)};
}

doc::Text relationsText(const Review& review, ItemRef item, Relation::Kind kind)
{
    QList<doc::Text> lines;
    for (const Relation& link : review.graph().relationsOf(item)) {
        const Item* other = link.item.isValid() ? &review.project().item(link.item) : review.project().findId(link.id);
        if (link.kind == kind)
            lines << doc::toned(doc::Tone::Accent, link.id) + u" "_s
                         + (other ? doc::Text(other->text().isEmpty() ? other->title : other->text())
                                  : doc::toned(doc::Tone::Bad, AssessPage::tr("is not in the project")));
    }
    return doc::joined(lines, u"\n"_s);
}

doc::Text scoresText(const Scorecard& card, Grade result)
{
    const Language language = interfaceLanguage();
    doc::Text text =
        say("result.one", language) + u' ' + doc::stressed(doc::toneOf(result), gradeTitle(result, language));
    for (const Axis axis : shownAxes) {
        if (const AxisScore& given = card[axis];
            given.isOverridden || given.score.value_or(highestScoreOf(axis)) < highestScoreOf(axis))
            text +=
                u"\n%1 %2 "_s.arg(axisTitle(axis, language), given.shown(axis)) + doc::quiet(given.reason(language));
    }
    return text;
}

} // namespace

QString contextHtml(const Review& review, ItemRef item, const std::optional<Changes>& changes)
{
    const Language language = interfaceLanguage();
    if (!item.isValid()) {
        const Voice voice({language});
        const Summary summary(review);
        const QStringList lines = QStringList{summary.countsLine(language), Sample(review).text(language)}
                                  + (changes ? changes->lines(review.project(), language) : QStringList());
        return htmlOf(titledPart(say("report.summary", language), lines.join(u'\n'))
                      + ReportDocument{resultTable(AssessmentResults(review), voice), findingTable(summary, voice),
                                       doc::paragraph(doc::quiet(say("result.legend", language)))});
    }
    const Item& requirement = review.project().item(item);
    ReportDocument parts;
    if (changes && changes->items.contains(item)) {
        const ItemChange change = changes->items[item];
        parts = titledPart(AssessPage::tr("Since %1").arg(changes->label),
                           change.kind == ItemChange::Kind::Changed
                               ? doc::withChangesMarked(change.before, comparedTextOf(requirement))
                               : doc::toned(doc::Tone::Warning, change.title(language)));
    }
    QList<doc::Text> fields;
    for (const Field& field : requirement.fields)
        fields << doc::quiet(field.name) + u" "_s + field.value;
    QStringList comments;
    for (const DecisionPtr& comment : review.record().commentsOn(requirement))
        comments << decisionText(*comment, {}, language);
    return htmlOf(
        parts + titledPart(AssessPage::tr("Parents"), relationsText(review, item, Relation::Kind::Parent))
        + (review.graph().has(item, Relation::Kind::Child)
               ? titledPart(say("trace.children", language), relationsText(review, item, Relation::Kind::Child))
               : ReportDocument())
        + titledPart(AssessPage::tr("Tests"), relationsText(review, item, Relation::Kind::Test))
        + titledPart(AssessPage::tr("Scores"), scoresText(review.projectScorecardOf(item), resultOf(review, item)))
        + titledPart(AssessPage::tr("Comments"), comments.join(u'\n'))
        + titledPart(AssessPage::tr("Fields"), doc::joined(fields, u" · "_s)));
}

} // namespace shallot
