#include "core/assess/file_hashes.h"
#include "core/base/version.h"
#include "core/pdf/report_pages.h"
#include "core/report/frs_report.h"
#include "core/report/reading_account.h"

namespace shallot::pdf {

namespace {

Piece ruled(const QList<doc::Cell>& cells, const QList<int>& widths)
{
    return [cells, widths] { return ReportDocument{ruledRow(widths, cells)}; };
}

Piece labelled(const Subject& subject, MessageId name, const QString& text)
{
    return ruled({doc::quiet(subject.say(name)), text}, {24, 76});
}

// A note that has changed a document, or left a marker in it, belongs to the evidence.
QList<Piece> findingRows(const Subject& subject, const std::function<bool(const Finding&)>& suits)
{
    QList<Piece> rows;
    for (const Finding* finding : subject.report.withNotes) {
        if (suits(*finding))
            rows << [&subject, finding] { return ReportDocument{detailTable({findingRow(subject, *finding, true)})}; };
    }
    return rows;
}

Blocks workProduct(const Subject& subject)
{
    QList<Piece> rows;
    const QMap<QString, FileHash> files = fileHashesOf(subject.review.project());
    for (const auto& [file, hash] : files.asKeyValueRange()) {
        const QString name = hash.isAsReviewed ? file : subject.say("assess.notAsReviewed", {file});
        rows << ruled({name + u'\n' + doc::sized(doc::Size::Small, doc::quiet(hash.bytes))}, {100});
    }
    const QString commit =
        subject.commit.isEmpty()
            ? subject.say("assess.noCommit")
            : subject.say(subject.commit.endsWith(u'+') ? MessageId("assess.dirtyCommit") : "assess.cleanCommit",
                          {subject.commit.section(u'+', 0, 0)});
    return section(subject, subject.say("assess.workProduct"),
                   doc::paragraphs({commit + u' ' + subject.say("assess.hashesAre")}), rows);
}

Blocks references(const Subject& subject)
{
    const Settings& settings = subject.review.settings();
    QStringList checklists{subject.say("assess.builtInChecklist")};
    for (const ProjectChecklist& checklist : settings.tailoring.checklists) {
        if (!checklist.questions.isEmpty())
            checklists << checklist.file;
    }
    const QStringList notices = noticesOf(subject.review, subject.language);
    const QStringList configuration =
        QStringList{subject.say(settings.config.path.isEmpty() ? MessageId("assess.noConfig") : "assess.hasConfig")}
        + notices + warningsOf(subject.review, subject.language);
    const QList<Piece> facts{
        labelled(subject, "assess.plan",
                 subject.options.plan.isEmpty() ? subject.say("assess.noPlan") : subject.options.plan),
        labelled(subject, "assess.checklists", checklists.join(u", ")),
        labelled(subject, "assess.tool", u"Shallot "_s + version() + u". "_s + subject.say("assess.notQualified")),
        labelled(subject, "assess.configuration", configuration.join(u'\n')),
        labelled(subject, "assess.record", verifyRecord(subject.review).lines(subject.language).join(u'\n'))};
    ReportDocument lead;
    for (const Piece& fact : facts)
        lead += fact();
    QList<Piece> rows;
    for (const Finding* waiver : subject.summary.waivers)
        rows << labelled(subject, "report.waivers",
                         u"%1 %2: %3\n%4"_s.arg(fileAndPlaceOf(subject.review, *waiver, subject.language),
                                                waiver->rule()->id, waiver->message(subject.language),
                                                decisionText(*waiver, subject.language)));
    return section(subject, subject.say("assess.references"), lead, rows);
}

Blocks verdict(const Subject& subject)
{
    ReportDocument lead;
    for (const SignOff& signOff : signOffsOf(subject.review)) {
        const QStringList lines = signOff.lines(subject.review, subject.language);
        lead << doc::paragraph(verdictText(signOff, lines.first()) + u"\n"_s + lines.mid(1).join(u' '));
    }
    lead += doc::paragraphs({(lead.isEmpty() ? subject.say("assess.noSignOff") + u' ' : QString())
                             + subject.say("assess.standingBlockers", {QString::number(subject.tally.blockers)})});
    return section(subject, subject.say("assess.verdict"), lead, findingRows(subject, [](const Finding& finding) {
                       return finding.severity == Severity::Blocker && finding.stands();
                   }));
}

Blocks notChecked(const Subject& subject)
{
    const Review& review = subject.review;
    QList<Piece> rows;
    for (const Error& error : review.errors())
        rows << labelled(subject, "report.unreadable", error.in(subject.language));
    QStringList foreign;
    for (const ItemRef ref : requirementsOf(review.project())) {
        if (review.factsOf(ref).language == Language::Other)
            foreign << review.project().item(ref).id;
    }
    QStringList silenced;
    for (const Rule& rule : allRules()) {
        if (!severityIn(review.settings().config, rule))
            silenced << rule.id;
    }
    const auto count = [](qsizetype number) { return number == 0 ? QString() : QString::number(number); };
    const qsizetype empty = std::ranges::count_if(review.project().documents(), [](const DocumentPtr& document) {
        return document->items.isEmpty() && !document->kind->isReviewedAsWhole && !document->error;
    });
    for (const auto& [what, which] : {std::pair{MessageId("assess.foreign"), foreign.join(u", ")},
                                      {MessageId("assess.silenced"), silenced.join(u", ")},
                                      {MessageId("assess.otherNeeds"), count(subject.summary.otherNeeds)},
                                      {MessageId("assess.emptyDocuments"), count(empty)},
                                      {MessageId("assess.unanswered"), count(subject.tally.unanswered)},
                                      {MessageId("assess.onlySummary"), count(int{subject.options.isSummary})}}) {
        if (!which.isEmpty())
            rows << ruled({subject.say(what, {which})}, {100});
    }
    return section(subject, subject.say("assess.notChecked"), doc::paragraphs({subject.say("assess.beyondRules")}),
                   rows);
}

Blocks notRead(const Subject& subject)
{
    constexpr qsizetype mostPassages = 300;
    const QList<int> widths{26, 50, 24};
    const ReadingAccount account(subject.review.project());
    QList<Piece> rows;
    for (const SkippedFile& skipped : account.skipped)
        rows << ruled({skipped.file, skipped.reason.in(subject.language), doc::quiet(subject.say("reading.skipped"))},
                      widths);
    for (const ReadingAccount::Entry& entry : account.passages.mid(0, mostPassages))
        rows << ruled({entry.placeInWords(subject.language), entry.excerpt(),
                       doc::quiet(reasonTitle(entry.unread->reason, subject.language))},
                      widths);
    if (account.passages.size() > mostPassages)
        rows << ruled({subject.say("reading.more", {QString::number(account.passages.size() - mostPassages)})}, {100});
    return rows.isEmpty() ? Blocks()
                          : section(subject, subject.say("reading.title"),
                                    doc::paragraphs({account.notices(subject.language).join(u' ')}), rows);
}

Blocks changes(const Subject& subject, const Changes& since)
{
    QList<Piece> rows;
    for (const ItemRef ref : subject.report.items) {
        if (!since.items.contains(ref))
            continue;
        const ItemChange change = since.items[ref];
        const Item& item = subject.review.project().item(ref);
        rows << ruled(
            {doc::bold(item.id) + u" · %1\n"_s.arg(change.title(subject.language))
             + (change.kind == ItemChange::Kind::Changed ? doc::withChangesMarked(change.before, comparedTextOf(item))
                                                         : doc::Text(item.text()))},
            {100});
    }
    if (!since.removedIds.isEmpty())
        rows << ruled({subject.say("assess.removed", {since.removedIds.join(u", ")})}, {100});
    return section(subject, subject.say("assess.changes"),
                   doc::paragraphs(since.lines(subject.review.project(), subject.language).mid(0, 1)), rows);
}

ReportDocument signatures(const Subject& subject)
{
    const QList<SignOff> signOffs = signOffsOf(subject.review);
    doc::Row titles{.look = doc::Row::Look::Shaded};
    for (const QString& title : subject.say("assess.signatureHeader").split(u','))
        titles.cells << doc::bold(title);
    QList<doc::Row> rows{titles};
    QString name = signOffs.isEmpty() ? QString() : signOffs.first().decision->reviewer;
    // The empty lines leave room to write.
    for (const QString& role : subject.say("assess.roles").split(u','))
        rows << doc::Row{{u'\n' + role + u'\n', u'\n' + std::exchange(name, {}), {}, {}}};
    rows << doc::Row{QList<doc::Cell>(titles.cells.size())};
    return {doc::table({22, 28, 18, 32}, rows), doc::paragraph(doc::quiet(subject.say("assess.noSignature")))};
}

} // namespace

Blocks evidenceOf(const Subject& subject)
{
    Blocks blocks =
        verdict(subject) + workProduct(subject) + references(subject) + notChecked(subject) + notRead(subject);
    QList<Piece> questions;
    for (const Question& question :
         subject.summary.requirements == 0 ? QList<Question>() : questionsOfSet(subject.review))
        questions << [&subject, question] { return ReportDocument{detailTable({questionRow(subject, question)})}; };
    if (!questions.isEmpty())
        blocks += section(subject, subject.say("assess.setQuestions"), {}, questions);
    if (subject.report.changes)
        blocks += changes(subject, *subject.report.changes);
    const FrsRun& given = subject.options.run;
    // The section's heading takes the place of the report's first block.
    if (const FrsRun run =
            given.results.isEmpty() ? FrsRun::read(subject.review.settings().root).value_or(given) : given;
        !run.results.isEmpty())
        blocks += section(subject, subject.say("frs.reportTitle"), frsDocumentOf(run, subject.language).mid(1), {});
    blocks.first().startsPage = true;
    return blocks;
}

Blocks closingOf(const Subject& subject)
{
    const auto isEdit = [](const Finding& finding) { return textChangeOf(finding) != nullptr; };
    // The whole report has each thread with its requirement.
    const QList<Piece> threads =
        findingRows(subject, [&](const Finding& finding) { return subject.options.isSummary && finding.thread; });
    return section(subject, subject.say("assess.edits"), {}, findingRows(subject, isEdit))
           + section(subject, subject.say("assess.deferredList"), {},
                     findingRows(
                         subject,
                         [&](const Finding& finding) { return finding.state == State::Deferred && !isEdit(finding); }))
           + (threads.isEmpty() ? Blocks() : section(subject, subject.say("thread.title"), {}, threads))
           + section(subject, subject.say("assess.signatures"), signatures(subject), {});
}

} // namespace shallot::pdf
