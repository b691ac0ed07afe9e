#include "core/gate/gate_report.h"
#include "core/pdf/report_pages.h"
#include "core/report/excerpts.h"
#include "core/report/frs_report.h"
#include "core/report/thread_lines.h"

namespace shallot::pdf {

namespace {

Blocks signOffPages(const Subject& subject)
{
    const Voice& voice = subject.voice;
    QList<doc::Row> rows;
    for (const SignOff& signOff : subject.signOffs)
        rows << voice.row({doc::quiet(voice.title("record.signOff"))}, [&](Language language) {
            return signOff.lines(subject.review, language).join(u'\n') + u' ' + say("assess.noSignature", language);
        });
    if (const DecisionPtr plan = samplingRecordOf(subject.review))
        rows << voice.row({doc::quiet(voice.title("verdict.sample"))}, [&](Language language) {
            return subject.sample.text(language) + u'\n' + decisionText(*plan, {}, language);
        });
    if (const ChainCheck chain = verifyRecord(subject.review); !subject.review.record().all().isEmpty())
        rows << voice.row({doc::quiet(voice.title("record.log"))},
                          [&](Language language) { return chain.lines(language).join(u'\n'); });
    return longTable({}, voice.table({19}, {}), rows);
}

Blocks answerPages(const Subject& subject)
{
    struct Count {
        AskedQuestion asked;
        std::array<QSet<ItemRef>, 3> byResponse;
    };
    const Review& review = subject.review;
    const Voice& voice = subject.voice;
    QList<Count> counts;
    const auto count = [&](const Answer& answer, ItemRef item) {
        const QString text = textOfQuestion(answer.question, Language::English);
        const auto known = std::ranges::find_if(counts, [&](const Count& other) {
            return other.asked == answer.question || textOfQuestion(other.asked, Language::English) == text;
        });
        (known == counts.end() ? counts.emplace_back(Count{answer.question}) : *known)
                .byResponse.at(static_cast<std::size_t>(answer.response))
            << item;
    };
    for (const Question& question : questionsOfSet(review)) {
        if (question.answer)
            count(*question.answer->as<Answer>(), {});
    }
    for (const ItemRef ref : subject.report.items) {
        for (const DecisionPtr& answer :
             review.record().answersOn(review.project().item(ref), review.settings().lexicon()))
            count(*answer->as<Answer>(), ref);
    }
    QList<doc::Row> rows;
    for (const auto& [asked, byResponse] : std::as_const(counts)) {
        doc::Row& row = rows.emplace_back(voice.row({}, [question = Question{.asked = asked}](Language language) {
            return Inquiry{.parts = {question}}.text(language);
        }));
        for (const QSet<ItemRef>& items : byResponse)
            row.cells << (items.contains(ItemRef()) ? u"●"_s
                                                    : (items.isEmpty() ? QString() : QString::number(items.size())));
    }
    doc::Row header = voice.row(
        {}, [](Language language) { return doc::bold(say("record.question", language)); }, doc::Row::Look::Shaded);
    header.cells +=
        doc::headerRow({voice.title("verdict.yes"), voice.title("verdict.no"), voice.title("verdict.na")}).cells;
    return titledTable(subject, "record.answers",
                       doc::table((voice.isBilingual() ? QList{35, 35} : QList{70}) + QList{-7, -8, -15}, {header}),
                       rows);
}

// In a reviewer's own words: comments, overrides, justifications, and the remarks on answers that are no action.
Blocks remarkPages(const Subject& subject)
{
    const Review& review = subject.review;
    QMap<QString, std::pair<DecisionPtr, QList<ItemRef>>> said; // by time and words
    const auto add = [&](const DecisionPtr& decision, ItemRef item) {
        if (!decision || decision->reason.isEmpty() || decision->answersNo())
            return;
        auto& [first, items] = said[decision->time + decision->reason];
        first = decision;
        if (item.isValid() && (items.isEmpty() || items.last() != item))
            items << item;
    };
    for (const Question& question : questionsOfSet(review))
        add(question.answer, {});
    for (const ItemRef ref : subject.report.items) {
        const Item& item = review.project().item(ref);
        if (!review.record().speaksOf(item))
            continue;
        for (const DecisionPtr& decision :
             review.record().answersOn(item, review.settings().lexicon()) + review.record().commentsOn(item))
            add(decision, ref);
        add(review.record().justificationOf(item), ref);
        for (const Axis axis : shownAxes)
            add(review.decisionOn(statementId(item, axisNames.nameOf(axis))), ref);
    }
    QList<doc::Row> rows;
    for (const auto& [decision, items] : std::as_const(said)) {
        rows << subject.voice.row(
            {small(doc::bold(subject.namesOf(items, 6)))},
            [&, record = decision, item = items.value(0)](Language language) {
                const QString about =
                    record->is<Answer>() ? textOfQuestion(record->as<Answer>()->question, language) + u' ' : QString();
                if (const auto* given = record->as<ScoreOverride>())
                    return u"%1 %2: %3"_s.arg(axisTitle(given->axis, language), QString::number(given->score),
                                              review.projectScorecardOf(item)[given->axis].reason(language));
                return about + decisionText(*record, review.record().dissentOn(record->subjectId), language);
            });
    }
    return titledTable(subject, "record.remarks", subject.voice.table({19}, {}), rows);
}

doc::Text decidedText(const Subject& subject, const Finding& finding, Language language)
{
    QList<doc::Text> lines{doc::bold(finding.rule()->title.in(language)) + u". "_s + finding.message(language)};
    if (const TextChange* edit = textChangeOf(finding)) {
        const bool isOfSource =
            (edit->textAfter.isEmpty() || edit->textAfter == edit->textBefore) && !edit->hunks.isEmpty();
        lines << (isOfSource ? changedStretchesOf(edit->hunks.first().before, edit->hunks.first().after)
                             : changedStretchesOf(edit->textBefore, edit->textAfter));
    }
    for (const QString& line : threadLines(finding, language) + QStringList{decisionText(finding, language)}) {
        if (!line.isEmpty())
            lines << doc::toned(doc::Tone::Accent, line);
    }
    return small(doc::joined(lines + verificationLines(subject.review, finding, language), u"\n"_s));
}

// A note that has changed a document, or left a marker in it, belongs to the evidence.
Blocks decisionPages(const Subject& subject)
{
    QList<const Finding*> decided = subject.report.withNotes;
    decided.removeIf([&](const Finding* finding) {
        const bool isAction = finding->stands() && finding->severity != Severity::Note && !subject.options.isSummary;
        return isAction || (finding->state == State::Open && !finding->thread);
    });
    const auto rowAt = [&subject, decided](qsizetype i) {
        const Finding& finding = *decided[i];
        const QString name = finding.where.isValid()
                                 ? subject.nameOf(finding.where)
                                 : shortened(subject.review.locationOf(finding).file, 24, Qt::ElideLeft);
        const QString severity =
            subject.voice.name([&](Language language) { return severityTitle(finding.severity, language); });
        return subject.voice.row({small(doc::bold(name) + u"\n"_s + doc::quiet(severity))},
                                 [&](Language language) { return decidedText(subject, finding, language); });
    };
    return longTable({doc::heading(3, subject.voice.name("record.decisions"))}, subject.voice.table({19}, {}),
                     decided.size(), rowAt);
}

Blocks changePages(const Subject& subject, const Changes& since)
{
    const Project& project = subject.review.project();
    QList<doc::Row> rows;
    for (const ItemRef ref : subject.report.items) {
        if (!since.items.contains(ref))
            continue;
        const ItemChange change = since.items[ref];
        const Item& item = project.item(ref);
        rows << doc::Row{{small(doc::bold(subject.nameOf(ref)) + u"\n"_s
                                + subject.voice.name([&](Language language) { return change.title(language); })),
                          change.kind == ItemChange::Kind::Changed
                              ? doc::withChangesMarked(change.before, comparedTextOf(item))
                              : doc::Text(item.text())}};
    }
    if (!since.removedIds.isEmpty())
        rows << doc::Row{{{}, subject.voice.name("assess.removed", {since.removedIds.join(u", ")})}};
    return titledTable(subject, "assess.changes", doc::table({19, 81}, {}), rows);
}

// A heading takes the place of the report's first block.
Blocks guidedReviewPages(const Subject& subject)
{
    const FrsRun& given = subject.options.run;
    const FrsRun run = given.results.isEmpty() ? FrsRun::read(subject.review.settings().root).value_or(given) : given;
    const auto content = [run, language = subject.voice.first()] {
        return ReportDocument{doc::heading(3, say("frs.reportTitle", language))} + frsDocumentOf(run, language).mid(1);
    };
    return run.results.isEmpty() ? Blocks() : Blocks{{content}};
}

} // namespace

Blocks recordPagesOf(const Subject& subject)
{
    return signOffPages(subject) + answerPages(subject) + remarkPages(subject) + decisionPages(subject)
           + (subject.report.changes ? changePages(subject, *subject.report.changes) : Blocks())
           + guidedReviewPages(subject);
}

// Cut before each tier, finding and question, so that pages break there.
Blocks gatePagesOf(const Subject& subject)
{
    using Kind = doc::Block::Kind;
    const Language language = subject.voice.first();
    QSet<qsizetype> reported;
    for (const ItemRef ref : subject.report.items)
        reported << ref.document;
    Blocks blocks;
    for (const qsizetype document : featuresOf(subject.review.project())) {
        if (!reported.contains(document))
            continue;
        const Gate gate(subject.review, document);
        QList<ReportDocument> pieces{ReportDocument()};
        for (const doc::Block& block : reportOf(gate, language) + checklistReportOf(gate, language)) {
            const doc::Block* before = pieces.last().isEmpty() ? nullptr : &pieces.last().last();
            if (before && before->level != gateTierLevel
                && (block.kind == Kind::Heading || (block.kind == Kind::Paragraph && before->kind == Kind::Item)))
                pieces.emplace_back();
            pieces.last() << block;
        }
        for (const ReportDocument& piece : std::as_const(pieces))
            blocks.append({.content = [piece] { return piece; },
                           .subheading = &piece == &pieces.constFirst() ? gate.document.file : QString()});
    }
    return blocks;
}

} // namespace shallot::pdf
