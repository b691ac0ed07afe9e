#include "core/gate/gate_report.h"
#include "core/pdf/report_pages.h"
#include "core/report/sentence_report.h"
#include "core/report/thread_lines.h"
#include "core/review/item_verdicts.h"

namespace shallot::pdf {

namespace {

using Findings = QList<const Finding*>;

// Cut before each tier, finding and question, so that pages break there.
Blocks gateBlocks(const Subject& subject, qsizetype document)
{
    using Kind = doc::Block::Kind;
    const Gate gate(subject.review, document);
    QList<ReportDocument> pieces{ReportDocument()};
    for (const doc::Block& block : reportOf(gate, subject.language) + checklistReportOf(gate, subject.language)) {
        const doc::Block* before = pieces.last().isEmpty() ? nullptr : &pieces.last().last();
        if (before && before->level != gateTierLevel
            && (block.kind == Kind::Heading || (block.kind == Kind::Paragraph && before->kind == Kind::Item)))
            pieces.emplace_back();
        pieces.last() << block;
    }
    Blocks blocks;
    for (const ReportDocument& piece : std::as_const(pieces))
        blocks.append({[piece] { return piece; }, blocks.isEmpty() ? gate.document.file : QString()});
    return blocks;
}

doc::Text withFaultsUnderlined(const QString& statement, const Findings& findings)
{
    QList<Span> places;
    for (const Finding* finding : findings) {
        if (finding->location().isInStatement() && finding->stands() && finding->severity != Severity::Note)
            places += finding->location().spans;
    }
    std::sort(places.begin(), places.end(), [](Span a, Span b) { return a.begin < b.begin; });
    doc::Text text;
    qsizetype done = 0;
    for (const Span place : std::as_const(places)) {
        const Span unmarked{std::max(done, place.begin), std::max(done, place.end)};
        text += statement.sliced(done, unmarked.begin - done) + doc::underlined(unmarked.of(statement).toString());
        done = unmarked.end;
    }
    return text + statement.sliced(done);
}

doc::Text gradesText(const Subject& subject, ItemRef ref, const Scorecard& card)
{
    const Review& review = subject.review;
    const Item& item = review.project().item(ref);
    QList<doc::Text> grades;
    const auto addGrade = [&](MessageId name, Grade grade) {
        grades << subject.say(name) + u' ' + highlighted(doc::toneOf(grade), gradeTitle(grade, subject.language));
    };
    addGrade("label.wording", card.wording);
    addGrade("label.traceability", card.traceability);
    if (item.hasNeedType())
        addGrade("label.overall", card.overall);
    const Document& document = review.project().document(ref.document);
    const QString place = document.places.isEmpty() ? QString() : placeInWords(document, item, subject.language);
    grades << doc::quiet(subject.say(
        place.isEmpty() ? MessageId("assess.atLine") : "assess.atPlace",
        {place.isEmpty() ? QString::number(item.line) : place, patternTitle(review.factsOf(ref), subject.language)}));
    return doc::joined(grades, u" · "_s);
}

doc::Text axesText(const Subject& subject, const Scorecard& card)
{
    QList<doc::Text> scores;
    doc::Text reasons;
    const auto addReason = [&](const QString& title, const AxisScore& result) {
        reasons += u"\n"_s + doc::bold(title) + u": "_s + result.reason(subject.language);
    };
    for (const Axis axis : shownAxes) {
        const AxisScore& result = card[axis];
        const QString title = axisTitle(axis, subject.language);
        const QString shown = result.shown(axis);
        const doc::Text score = result.action ? highlighted(doc::Tone::Bad, shown) : doc::Text(shown);
        scores << doc::quiet(title + QChar(QChar::Nbsp)) + (result.score ? score : doc::quiet(shown));
        if (result.isOverridden || (result.score && *result.score < highestScoreOf(axis)))
            addReason(title, result);
    }
    if (card.traceability < Grade::Pass && !card.traceReasons.isEmpty())
        addReason(subject.say("label.traceability"), {.reasons = card.traceReasons});
    return doc::joined(scores, u" · "_s) + reasons;
}

// Every criterion is named, but for those that pass.
doc::Text criteriaText(const Subject& subject, const QList<CriterionOutcome>& criteria,
                       const QList<Question>& questions)
{
    QMap<QString, QStringList> groups;
    for (const CriterionOutcome& judged : criteria) {
        if (judged.outcome != Outcome::NeedsJudgement || isAboutSet(*judged.criterion))
            groups[outcomeNames.nameOf(judged.outcome)] << judged.criterion->id;
    }
    for (const Question& question : questions)
        groups[question.answer ? wordingOf(*question.answer).verdict : u"open"_s] << question.subject();
    QList<doc::Text> parts;
    for (const QString& name : u"fail no open yes na not_applicable needs_judgement"_s.split(u' ')) {
        QStringList ids;
        for (const QString& id : groups.value(name))
            ids << (groups[name].count(id) > 1 ? u"%1 (%2)"_s.arg(id, QString::number(groups[name].count(id))) : id);
        ids.removeDuplicates();
        if (ids.isEmpty())
            continue;
        const QString label = sayKey(u"assess.outcome."_s + name, subject.language) + u": "_s;
        parts << (name == u"fail" || name == u"no" ? highlighted(doc::Tone::Bad, label) : doc::quiet(label))
                     + ids.join(u", ");
    }
    parts << subject.say("assess.othersPass", {QString::number(groups.value(u"pass"_s).size())});
    return doc::joined(parts, u" · "_s);
}

ReportDocument requirementCard(const Subject& subject, ItemRef ref, const Findings& findings)
{
    const Review& review = subject.review;
    const Item& item = review.project().item(ref);
    const auto line = [](doc::Size size, const doc::Text& text) {
        return doc::Row{{doc::sized(size, text)}, doc::Row::Look::Bare};
    };
    QList<doc::Row> rows{{{doc::bold(item.id) + u"\u00A0 "_s + item.title.simplified()}, doc::Row::Look::Shaded},
                         line(doc::Size::Statement, withFaultsUnderlined(item.text(), findings))};
    QList<doc::Row> details;
    for (const Finding* finding : findings)
        details << findingRow(subject, *finding, false);
    if (item.kind == ItemKind::Requirement) {
        const Scorecard card = review.projectScorecardOf(ref);
        const QList<CriterionOutcome> criteria = criteriaOf(review, ref);
        const QList<Question> questions = questionsOf(review, ref, criteria);
        rows << line(doc::Size::Small, gradesText(subject, ref, card) + u"\n"_s + axesText(subject, card))
             << line(doc::Size::Small, criteriaText(subject, criteria, questions));
        for (const Question& question : questions) {
            if (question.answer
                && (question.isDenied() || !question.answer->reason.isEmpty()
                    || !review.record().dissentOn(question.id).isEmpty()))
                details << questionRow(subject, question);
        }
    }
    for (const DecisionPtr& comment : review.record().commentsOn(item))
        details << doc::Row{{wordingOf(*comment).topic, decisionText(*comment, {}, subject.language), {}}};
    ReportDocument card{doc::table({100}, rows)};
    if (!details.isEmpty())
        card << detailTable(details);
    return card;
}

} // namespace

doc::Row findingRow(const Subject& subject, const Finding& finding, bool namesPlace)
{
    const Review& review = subject.review;
    const Language language = subject.language;
    const QString place = (review.itemOf(finding) ? review.itemOf(finding)->id + u" · "_s : QString())
                          + fileAndPlaceOf(review, finding, language);
    QList<doc::Text> lines{finding.message(language)};
    if (namesPlace && !place.isEmpty())
        lines.prepend(doc::quiet(place));
    const auto add = [&](const QString& name, const QString& text) { lines << doc::quiet(name + u": "_s) + text; };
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
    for (const QString& line : threadLines(finding, language))
        lines << line;
    lines += verificationLines(review, finding, language);
    if (finding.decision)
        lines << doc::bold(decisionText(finding, language));
    return {{highlighted(doc::toneOf(finding.severity), severityTitle(finding.severity, language)) + u"\n"_s
                 + finding.rule()->id,
             doc::joined(lines, u"\n"_s), doc::bold(stateTitle(finding, language))}};
}

doc::Row questionRow(const Subject& subject, const Question& question)
{
    const QString answer =
        question.answer
            ? decisionText(*question.answer, subject.review.record().dissentOn(question.id), subject.language)
            : subject.say("assess.outcome.open");
    return {{question.subject(),
             question.text(subject.language) + u'\n'
                 + highlighted(question.isDenied() ? doc::Tone::Bad : doc::Tone::Plain, answer),
             {}}};
}

doc::Block detailTable(const QList<doc::Row>& rows)
{
    return doc::table({17, 72, -11}, rows);
}

Blocks resultsOf(const Subject& subject)
{
    const Project& project = subject.review.project();
    QMap<ItemRef, Findings> places;
    for (const ItemRef ref : subject.report.items) {
        if (project.item(ref).kind != ItemKind::NoRequirement)
            places.insert(ref, {});
    }
    for (const Finding* finding : subject.report.findings)
        places[finding->where] << finding;
    Blocks blocks;
    std::optional<qsizetype> current;
    for (const auto& [key, findingsHere] : places.asKeyValueRange()) {
        const ItemRef ref = key;
        const Document* document = ref.document < 0 ? nullptr : &project.document(ref.document);
        const bool opens = std::exchange(current, ref.document) != ref.document;
        if (document && document->kind->holdsScenarios) {
            blocks += opens ? gateBlocks(subject, ref.document) : Blocks();
            continue;
        }
        QList<Piece> pieces;
        if (ref.isValid())
            pieces << [&subject, ref, findings = findingsHere] { return requirementCard(subject, ref, findings); };
        for (const Finding* finding : ref.isValid() ? Findings() : findingsHere)
            pieces <<
                [&subject, finding] { return ReportDocument{detailTable({findingRow(subject, *finding, true)})}; };
        if (opens && document && !document->title.isEmpty()) {
            blocks += section(subject, document->title, doc::paragraphs({document->file}, doc::Tone::Quiet), pieces);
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
