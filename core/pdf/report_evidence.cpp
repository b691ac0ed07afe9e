#include "core/assess/file_hashes.h"
#include "core/base/git.h"
#include "core/base/version.h"
#include "core/pdf/report_pages.h"
#include "core/report/reading_account.h"
#include "core/review/assessor_settings.h"

namespace shallot::pdf {

namespace {

QString commitText(const QString& commit, Language language)
{
    if (commit.isEmpty())
        return {};
    return say(commit.endsWith(u'+') ? MessageId("assess.dirtyCommit") : "assess.cleanCommit", language,
               {commit.section(u'+', 0, 0)});
}

Blocks filePages(const Subject& subject)
{
    const Voice& voice = subject.voice;
    QList<doc::Row> rows;
    const QMap<QString, FileHash> files = fileHashesOf(subject.review.project());
    for (const auto& [file, hash] : files.asKeyValueRange())
        rows << doc::Row{{small(hash.isAsReviewed ? file : voice.name("assess.notAsReviewed", {file})),
                          small(doc::quiet(hash.bytes))}};
    doc::Block frame =
        doc::table({38, 62}, {doc::headerRow({small(voice.name("appendix.file")), small(u"SHA-256"_s)})});
    frame.padding = 2;
    return titledTable(subject, "assess.workProduct", frame, rows);
}

QStringList settingLines(const Subject& subject, Language language)
{
    const Review& review = subject.review;
    QStringList lines{
        say(review.settings().config.text.isEmpty() ? MessageId("assess.noConfig") : "assess.hasConfig", language)};
    for (const QString& line : noticesOf(review, language, false) + warningsOf(review, language))
        lines << line;
    // The notices name rules by their ids.
    for (const QString& id : review.settings().config.rules.keys()) {
        const Rule* rule = findRule(id, review.settings().config);
        if (const Criterion* criterion = findCriterion(id); rule || criterion)
            lines << id + u": "_s + (rule ? rule->title : criterion->name).in(language);
    }
    for (const Rule* rule : review.settings().config.compiledRules)
        lines << rule->id + u": "_s + rule->title.in(language);
    lines.removeDuplicates();
    return lines;
}

Blocks methodPages(const Subject& subject)
{
    const Settings& settings = subject.review.settings();
    const Voice& voice = subject.voice;
    QList<doc::Row> rows;
    const auto add = [&](MessageId name, const Voice::Name& words) {
        if (!words(voice.first()).isEmpty())
            rows << voice.row({doc::quiet(voice.title(name))}, words);
    };
    add("assess.commit",
        [commit = gitCommitOf(settings.root)](Language language) { return commitText(commit, language); });
    add("cover.plan", [&](Language) { return subject.coverText(CoverField::Plan); });
    add("assess.checklists", [&](Language language) {
        QStringList names{say("assess.builtInChecklist", language)};
        if (subject.results.isByAsil)
            names << say("assess.safetyChecklist", language);
        for (const ProjectChecklist& checklist : settings.tailoring.checklists)
            names << (checklist.questions.isEmpty() ? QStringList() : QStringList{checklist.file});
        return names.join(u'\n');
    });
    add("assess.tool", [](Language language) {
        return u"Shallot "_s + version() + u". "_s + say("assess.notQualified", language) + u' '
               + say("assess.beyondRules", language);
    });
    add("assess.configuration", [&](Language language) { return settingLines(subject, language).join(u'\n'); });
    Blocks blocks = longTable({}, voice.table({19}, {}), rows);
    if (!settings.config.text.isEmpty())
        blocks += longTable({}, doc::table({19, 81}, {}),
                            {{{doc::quiet(u"shallot.yaml"_s),
                               small(yamlOf(settings.config).trimmed().replace(u"  "_s, u"\u00A0\u00A0"_s))}}});
    return blocks;
}

Blocks unreadPages(const Subject& subject)
{
    constexpr qsizetype mostPassages = 40;
    const Review& review = subject.review;
    const Language language = subject.voice.first();
    const ReadingAccount account(review.project());
    QList<doc::Row> rows;
    const auto add = [&](const QString& place, const QString& words, const Voice::Name& why) {
        rows << doc::Row{{small(place), small(words), small(doc::quiet(subject.voice.name(why)))}};
    };
    for (const Error& error : review.errors())
        add(error.file, error.in(language), [](Language spoken) { return say("report.unreadable", spoken); });
    for (const SkippedFile& skipped : account.skipped)
        add(skipped.file, skipped.reason.in(language), [](Language spoken) { return say("reading.skipped", spoken); });
    for (const ReadingAccount::Entry& entry : account.passages.mid(0, mostPassages))
        add(shortened(entry.placeInWords(language), 60, Qt::ElideLeft), shortened(entry.excerpt(), 130),
            [&](Language spoken) { return reasonTitle(entry.unread->reason, spoken); });
    if (account.passages.size() > mostPassages)
        add({}, say("reading.more", language, {QString::number(account.passages.size() - mostPassages)}),
            [](Language) { return QString(); });
    return titledTable(subject, "reading.title", doc::table({26, 52, 22}, {}), rows);
}

} // namespace

Blocks evidenceOf(const Subject& subject)
{
    return methodPages(subject) + unreadPages(subject) + filePages(subject);
}

} // namespace shallot::pdf
