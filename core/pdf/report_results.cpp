#include "core/gate/gate_report.h"
#include "core/pdf/html_parts.h"
#include "core/pdf/report_pages.h"
#include "core/report/sentence_report.h"
#include "core/review/item_verdicts.h"

namespace shallot::pdf {

namespace {

using Findings = QList<const Finding*>;

// Cut before each tier and finding, so that pages break there.
Blocks gateBlocks(const Subject& subject, qsizetype document)
{
    using Kind = ReportLine::Kind;
    const Gate gate(subject.review, document);
    QList<ReportLines> pieces{{}};
    for (const ReportLine& line : reportOf(gate, subject.language) + checklistReportOf(gate, subject.language)) {
        const Kind before = pieces.last().isEmpty() ? Kind::Tier : pieces.last().last().kind;
        if (before != Kind::Tier
            && (line.kind == Kind::Tier || line.kind == Kind::Heading
                || (line.kind == Kind::Text && before == Kind::Bullet)))
            pieces.emplace_back();
        pieces.last() << line;
    }
    Blocks blocks;
    for (const ReportLines& piece : std::as_const(pieces))
        blocks.append({[piece] { return asHtml(piece, false); }, blocks.isEmpty() ? gate.document.file : QString()});
    return blocks;
}

QString underlined(const QString& text, const Findings& findings)
{
    QList<Span> places;
    for (const Finding* finding : findings) {
        if (finding->isInStatement && finding->stands() && finding->severity != Severity::Note)
            places += finding->places;
    }
    std::sort(places.begin(), places.end(), [](Span a, Span b) { return a.begin < b.begin; });
    QString html;
    qsizetype done = 0;
    for (const Span place : std::as_const(places)) {
        const Span own{std::max(done, place.begin), std::max(done, place.end)};
        html += plain(text.sliced(done, own.begin - done)) + tag(u"u", plain(own.of(text).toString()));
        done = own.end;
    }
    return html + plain(text.sliced(done));
}

QString axesHtml(const Subject& subject, const Scorecard& card)
{
    QStringList scores;
    QString reasons;
    for (const Axis axis : shownAxes) {
        const AxisScore& own = card[axis];
        const QString title = axisTitle(axis, subject.language);
        const QString style = own.action ? u"fail"_s : QString();
        scores << styled(u"quiet"_s, title + u' ').replace(u" </"_s, u"&nbsp;</"_s)
                      + styled(own.score ? style : u"quiet"_s, own.shown(axis));
        if (own.isOverridden || (own.score && *own.score < highestScoreOf(axis)))
            reasons += u"<br>"_s + tag(u"b", plain(title)) + u": "_s + plain(own.reason(subject.language));
    }
    if (card.traceability < Grade::Pass && !card.traceReasons.isEmpty())
        reasons += u"<br>"_s + tag(u"b", subject.label("label.traceability")) + u": "_s
                   + plain(AxisScore{.reasons = card.traceReasons}.reason(subject.language));
    return scores.join(u" · ") + reasons;
}

// Every criterion is named, but for those that pass.
QString criteriaHtml(const Subject& subject, const QList<CriterionOutcome>& criteria, const QList<OpenPoint>& points)
{
    QMap<QString, QStringList> groups;
    for (const CriterionOutcome& judged : criteria) {
        if (judged.outcome != Outcome::NeedsJudgement || isAboutSet(*judged.criterion))
            groups[outcomeNames.nameOf(judged.outcome)] << judged.criterion->id;
    }
    for (const OpenPoint& point : points)
        groups[point.answer ? wordingOf(*point.answer).verdict : u"open"_s] << point.subject;
    QStringList parts;
    for (const QString& name : u"fail no open yes na not_applicable needs_judgement"_s.split(u' ')) {
        QStringList ids;
        for (const QString& id : groups.value(name))
            ids << (groups[name].count(id) > 1 ? u"%1 (%2)"_s.arg(id, QString::number(groups[name].count(id))) : id);
        ids.removeDuplicates();
        if (!ids.isEmpty())
            parts << styled(name == u"fail" || name == u"no" ? u"fail"_s : u"quiet"_s,
                            sayKey(u"assess.outcome."_s + name, subject.language) + u": "_s)
                         + plain(ids.join(u", "));
    }
    return (parts << plain(subject.say("assess.othersPass", {QString::number(groups.value(u"pass"_s).size())})))
        .join(u" · ");
}

QString requirementHtml(const Subject& subject, ItemRef ref, const Findings& findings)
{
    const Review& review = subject.review;
    const Item& item = review.project().item(ref);
    const auto line = [](const QString& html, const QString& style) { return row({html}, {100}, style); };
    QString rows = line(tag(u"b", plain(item.id)) + u"&nbsp; "_s + plain(item.title.simplified()), u"head"_s)
                   + line(underlined(item.text(), findings), u"statement"_s);
    QString details;
    for (const Finding* finding : findings)
        details += findingRow(subject, *finding, false);
    if (item.kind == ItemKind::Requirement) {
        const Scorecard card = review.projectScorecardOf(ref);
        const QList<CriterionOutcome> criteria = criteriaOf(review, ref);
        const QList<OpenPoint> points = pointsOf(review, ref, criteria);
        QStringList grades;
        const auto addGrade = [&](const char* name, Grade grade) {
            grades << subject.label(name) + u' '
                          + styled(gradeNames.nameOf(grade), gradeTitle(grade, subject.language));
        };
        addGrade("label.wording", card.wording);
        addGrade("label.traceability", card.traceability);
        if (item.isNeed())
            addGrade("label.overall", card.overall);
        const QString place = review.project().document(ref.document).placeOf(item);
        grades << styled(u"quiet"_s, subject.say(place.isEmpty() ? "assess.atLine" : "assess.atPlace",
                                                 {place.isEmpty() ? QString::number(item.line) : place,
                                                  patternTitle(review.factsOf(ref), subject.language)}));
        rows += line(grades.join(u" · ") + u"<br>"_s + axesHtml(subject, card), u"small"_s)
                + line(criteriaHtml(subject, criteria, points), u"small"_s);
        for (const OpenPoint& point : points) {
            if (point.answer
                && (point.answer->answersNo() || !point.answer->reason.isEmpty()
                    || !review.record().dissentOn(point.id).isEmpty()))
                details += pointRow(subject, point);
        }
    }
    for (const DecisionPtr& comment : review.record().commentsOn(item))
        details += row({plain(wordingOf(*comment).topic), plain(decisionText(*comment, {}, subject.language)), {}},
                       {17, 72, -11});
    return table(rows) + (details.isEmpty() ? QString() : table(details));
}

} // namespace

QString findingRow(const Subject& subject, const Finding& finding, bool namesPlace)
{
    const Review& review = subject.review;
    const Language language = subject.language;
    const QString place = (review.itemOf(finding) ? review.itemOf(finding)->id + u" · "_s : QString())
                          + review.locationOf(finding).shown();
    QStringList lines{plain(finding.message(language))};
    if (namesPlace && !place.isEmpty())
        lines.prepend(styled(u"quiet"_s, place));
    const auto add = [&](const QString& name, const QString& text) {
        lines << styled(u"quiet"_s, name + u": "_s) + plain(text);
    };
    if (const TextChange* edit = textChangeOf(finding)) {
        const bool isOfSource =
            (edit->textAfter.isEmpty() || edit->textAfter == edit->textBefore) && !edit->hunks.isEmpty();
        add(subject.say("label.before"), isOfSource ? edit->hunks.first().before : edit->textBefore);
        add(subject.say("label.after"), isOfSource ? edit->hunks.first().after : edit->textAfter);
    } else if (finding.suggestion() && finding.stands()) {
        add(finding.suggestionTitle(language), review.previewOf(finding));
    } else if (finding.stands()) {
        add(subject.say("label.how"), finding.advice(language));
    }
    if (finding.decision)
        lines << tag(u"b", plain(decisionText(finding, language)));
    return row({styled(severityNames.nameOf(finding.severity), severityTitle(finding.severity, language)) + u"<br>"_s
                    + plain(finding.rule->id),
                lines.join(u"<br>"), tag(u"b", plain(stateTitle(finding, language)))},
               {17, 72, -11});
}

QString pointRow(const Subject& subject, const OpenPoint& point)
{
    const QString answer =
        point.answer ? decisionText(*point.answer, subject.review.record().dissentOn(point.id), subject.language)
                     : subject.say("assess.outcome.open");
    return row({plain(point.subject),
                plain(point.text(subject.language)) + u"<br>"_s
                    + tag(u"b", styled(point.answer && point.answer->answersNo() ? u"fail"_s : QString(), answer)),
                {}},
               {17, 72, -11});
}

Blocks resultsOf(const Subject& subject)
{
    const Project& project = subject.review.project();
    QMap<ItemRef, Findings> places;
    for (const ItemRef ref : subject.report.items) {
        if (project.item(ref).kind != ItemKind::Need)
            places.insert(ref, {});
    }
    for (const Finding* finding : subject.report.findings)
        places[finding->where] << finding;
    Blocks blocks;
    std::optional<qsizetype> current;
    for (const auto& [key, own] : places.asKeyValueRange()) {
        const ItemRef ref = key;
        const Document* document = ref.document < 0 ? nullptr : &project.document(ref.document);
        const bool opens = std::exchange(current, ref.document) != ref.document;
        if (document && document->feature) {
            blocks += opens ? gateBlocks(subject, ref.document) : Blocks();
            continue;
        }
        QList<Piece> pieces;
        if (ref.isValid())
            pieces << [&subject, ref, findings = own] { return requirementHtml(subject, ref, findings); };
        for (const Finding* finding : ref.isValid() ? Findings() : own)
            pieces << [&subject, finding] { return table(findingRow(subject, *finding, true)); };
        if (opens && document && !document->title.isEmpty()) {
            blocks += section(subject, document->title, paragraphs({document->file}, u"quiet"_s), pieces);
            blocks[blocks.size() - pieces.size()].heading += u" — "_s + document->file;
        } else {
            blocks += opens
                          ? section(subject, document ? document->file : subject.say("report.wholeProject"), {}, pieces)
                          : Blocks{{pieces.first()}};
        }
    }
    if (!blocks.isEmpty())
        blocks.first().startsPage = true;
    return blocks;
}

} // namespace shallot::pdf
