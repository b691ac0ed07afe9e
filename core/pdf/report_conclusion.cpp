#include "core/pdf/report_pages.h"
#include "core/report/reading_account.h"
#include "core/report/result_tables.h"

namespace shallot::pdf {

namespace {

using doc::Tone;

const SignOff* holdingSignOff(const Subject& subject)
{
    return subject.hasHoldingSignOff ? &subject.signOffs.first() : nullptr;
}

// The reviewer's verdict while it holds, and otherwise what follows from all that stands.
std::pair<MessageId, Tone> verdictOn(const Subject& subject)
{
    static constexpr std::array<std::pair<MessageId, Tone>, 3> given{{{MessageId("verdict.passed"), Tone::Good},
                                                                      {MessageId("verdict.conditional"), Tone::Warning},
                                                                      {MessageId("verdict.failed"), Tone::Bad}}};
    const Summary& summary = subject.summary;
    if (const SignOff* signOff = holdingSignOff(subject))
        return given.at(static_cast<std::size_t>(signOff->signature().conclusion));
    if (ReadingAccount(subject.review.project()).whyNothing)
        return {MessageId("reading.nothingChecked"), Tone::Bad};
    if (summary.standingCount(Severity::Blocker) > 0 || !subject.review.errors().isEmpty())
        return {MessageId("conclusion.blocked"), Tone::Bad};
    if (summary.standingCount(Severity::Major) + subject.tally.denied + subject.results.all.of(Grade::Fail) > 0)
        return {MessageId("conclusion.rework"), Tone::Warning};
    return summary.standingCount(Severity::Minor) > 0 ? std::pair(MessageId("conclusion.corrections"), Tone::Mild)
                                                      : std::pair(MessageId("conclusion.clean"), Tone::Good);
}

QString groundsOf(const Subject& subject, Language language)
{
    const auto standing = [&](Severity severity) { return QString::number(subject.summary.standingCount(severity)); };
    const ResultCounts& all = subject.results.all;
    QStringList sentences;
    if (all.total() > 0)
        sentences << say("conclusion.results", language,
                         {QString::number(all.total()), QString::number(all.of(Grade::Fail)),
                          QString::number(all.of(Grade::NeedsWork))});
    sentences << say("conclusion.standing", language,
                     {standing(Severity::Blocker), standing(Severity::Major), standing(Severity::Minor)});
    if (all.of(Grade::Fail) > subject.summary.standingCount(Severity::Blocker)
                                  + subject.summary.standingCount(Severity::Major) + subject.tally.denied)
        sentences << say("conclusion.shared", language);
    if (subject.tally.denied > 0)
        sentences << say("conclusion.denied", language, {QString::number(subject.tally.denied)});
    if (const qsizetype unread = ReadingAccount(subject.review.project()).passages.size(); unread > 0)
        sentences << say("conclusion.unread", language, {QString::number(unread)});
    if (const SignOff* signOff = holdingSignOff(subject)) {
        sentences << say("conclusion.signed", language,
                         {signOff->decision->reviewer, signOff->decision->time.left(10)});
        if (signOff->signature().isByAuthor)
            sentences << say("assess.isAuthor", language, {signOff->decision->reviewer});
    } else {
        sentences << say(subject.signOffs.isEmpty() ? MessageId("conclusion.unsigned") : "conclusion.lapsed", language);
    }
    return sentences.join(u' ');
}

ReportDocument verdictBox(const Subject& subject)
{
    doc::Row row = subject.voice.row(
        {},
        [&](Language language) {
            return doc::sized(doc::Size::Lead, headlineOf(subject, language)) + u"\n"_s + groundsOf(subject, language);
        },
        doc::Row::Look::Shaded);
    row.tone = verdictOn(subject).second;
    doc::Block box = subject.voice.table({}, {row});
    box.padding = 9;
    return {box};
}

ReportDocument reviewersWords(const Subject& subject)
{
    QStringList words{holdingSignOff(subject) ? holdingSignOff(subject)->decision->reason : QString(),
                      subject.coverText(CoverField::Remarks)};
    words.removeAll(QString());
    words.removeDuplicates();
    return words.isEmpty()
               ? ReportDocument()
               : ReportDocument{doc::heading(3, subject.voice.name("cover.remarks"))} + doc::paragraphs(words);
}

doc::Text firstStepText(const Subject& subject, const ActionEntry& entry, Language language)
{
    const QString where = entry.items.isEmpty() ? QString() : u": "_s + subject.namesOf(entry.items, 4);
    QString what = entry.denial ? entry.reason(language) + u' ' + entry.denial->reason
                                : shortened(entry.findings.first()->message(language), 190);
    if (!entry.hasOneMessage())
        what = say("action.example", language, {what});
    if (!entry.denial)
        what +=
            u' '
            + (entry.remedy(language).isEmpty() ? entry.findings.first()->advice(language) : entry.remedy(language));
    return doc::bold(entry.title(language)) + where + u"\n"_s + shortened(what, 340);
}

ReportDocument firstSteps(const Subject& subject)
{
    const Voice& voice = subject.voice;
    QList<doc::Row> rows;
    for (const ActionEntry& entry : subject.actions.mid(0, voice.isBilingual() ? 2 : 4)) {
        const QString severity =
            voice.title([&](Language language) { return severityTitle(entry.severity, language); });
        rows << voice.row(
            {doc::bold(QString::number(rows.size() + 1)), doc::stressed(doc::toneOf(entry.severity), severity)},
            [&](Language language) { return firstStepText(subject, entry, language); });
    }
    const qsizetype others = subject.actions.size() - rows.size();
    if (others > 0)
        rows << voice.row({{}, {}}, [others](Language language) {
            return doc::quiet(say("conclusion.more", language, {QString::number(others)}));
        });
    return rows.isEmpty() ? ReportDocument()
                          : ReportDocument{doc::heading(3, voice.name("conclusion.first")), voice.table({4, 10}, rows)};
}

QStringList coveredBy(const Subject& subject, Language language)
{
    const Summary& summary = subject.summary;
    const bool hasLinks = !subject.review.graph().isEmpty();
    QStringList lines = subject.report.scopeLines(language).mid(0, 2);
    if (summary.requirements > 0)
        lines << say(subject.results.isByAsil ? MessageId("covered.withSafety") : "covered.byRules", language,
                     {QString::number(summary.requirements), QString::number(summary.documents)});
    if (summary.scenarios > 0)
        lines << say("covered.scenarios", language, {QString::number(summary.scenarios)});
    if (hasLinks)
        lines << say("covered.links", language) + u' ' + subject.trace.summary(language);
    if (const qsizetype answered = subject.tally.questions - subject.tally.unanswered; answered > 0)
        lines << say("covered.answered", language,
                     {QString::number(answered), QString::number(subject.tally.questions)})
              << (subject.sample.isWhole() ? QStringList() : QStringList{subject.sample.text(language)});
    return lines;
}

QStringList leftOutBy(const Subject& subject, Language language)
{
    const Review& review = subject.review;
    const Tally& tally = subject.tally;
    QStringList lines = ReadingAccount(review.project()).notices(language);
    if (tally.unanswered > 0)
        lines << say(tally.unanswered == tally.questions ? MessageId("uncovered.nobody") : "uncovered.unanswered",
                     language, {QString::number(tally.unanswered)});
    QList<ItemRef> unchecked = requirementsOf(review.project());
    unchecked.removeIf([&](ItemRef ref) { return resultOf(review, ref) != Grade::NotChecked; });
    if (!unchecked.isEmpty())
        lines << say("uncovered.unchecked", language, {subject.namesOf(unchecked, 4)});
    if (review.graph().isEmpty() && subject.summary.requirements > 0)
        lines << say("uncovered.links", language);
    if (const auto off =
            std::ranges::count_if(rulesOf(review.settings().config),
                                  [&](const Rule* rule) { return !severityIn(review.settings().config, *rule); });
        off > 0)
        lines << say("uncovered.rules", language, {QString::number(off)});
    if (subject.summary.requirements > 1)
        lines << say("pair.limits", language);
    return lines << say("uncovered.pictures", language);
}

ReportDocument coverageOf(const Subject& subject)
{
    const Voice& voice = subject.voice;
    const auto row = [&](MessageId name, QStringList (*lines)(const Subject&, Language)) {
        return voice.row({doc::bold(voice.title(name))},
                         [&](Language language) { return lines(subject, language).join(u' '); });
    };
    return {doc::heading(3, voice.name("assess.scope")),
            voice.table({14}, {row("covered.title", coveredBy), row("uncovered.title", leftOutBy)})};
}

ReportDocument resultsOf(const Subject& subject)
{
    const Voice& voice = subject.voice;
    ReportDocument parts{
        doc::heading(3, voice.name(subject.results.isByAsil ? MessageId("result.byAsil") : "result.title"))};
    if (subject.summary.requirements > 0)
        parts << resultTable(subject.results, voice);
    return parts << findingTable(subject.summary, voice)
                 << voice.prose([](Language language) { return small(doc::quiet(say("result.legend", language))); });
}

} // namespace

doc::Text headlineOf(const Subject& subject, Language language)
{
    const auto [words, tone] = verdictOn(subject);
    return doc::stressed(tone, say(words, language));
}

Blocks conclusionOf(const Subject& subject)
{
    const auto opening = [&subject] { return verdictBox(subject) + reviewersWords(subject) + firstSteps(subject); };
    return underHeading(subject.voice.name("conclusion.title"),
                        {{.content = opening, .startsPage = true},
                         {.content = [&subject] { return resultsOf(subject); }},
                         {.content = [&subject] { return coverageOf(subject); }}});
}

} // namespace shallot::pdf
