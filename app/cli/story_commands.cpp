#include "app/cli/call.h"
#include "app/cli/interview.h"
#include "core/gather/answers.h"
#include "core/gather/prd.h"
#include "core/gather/story_export.h"
#include "core/review/review_log.h"

#include <QDir>

namespace shallot::cli {

namespace {

Result<void> takeFromPrd(const Call& call, StoryDraft& draft, const Settings& settings)
{
    const Language language = call.language();
    return readPrd(call.value("prd"), settings).map([&](const Prd& prd) {
        const auto note = [&](const PrdEntry& entry, const QString& text) {
            call.note(
                u"%1:%2: %3"_s.arg(call.value("prd"), QString::number(prd.source.lineAt(entry.place.begin)), text));
        };
        for (const PrdEntry& entry : prd.entries) {
            for (const Message& doubt : entry.doubts)
                note(entry, doubt.in(language));
        }
        for (const PrdEntry& goal : prd.uncoveredGoals(settings.lexicon()))
            note(goal, say("gather.uncoveredGoal", language, {goal.text()}));
        print(say("gather.taken", language,
                  {QString::number(std::ranges::count(prd.entries, true, &PrdEntry::isTaken)),
                   QString::number(std::ranges::count(prd.entries, true, &PrdEntry::isUserStory))}));
        importPrd(prd, draft, settings.lexicon(), language);
    });
}

Exit finish(const Call& call, StoryDraft& draft, const Settings& settings)
{
    const Language language = call.language();
    const QList<DraftProblem> problems = draft.problems();
    for (const DraftProblem& problem : problems)
        call.note((draft.nameOf(problem.entry).left(60) + u' ' + problem.cause.in(language)).trimmed());
    auto saved = problems.isEmpty() ? draft.save(language) : failure(Message{"gather.keptAsDraft"}, draft.path());
    if (!saved)
        return call.fail(draft.keep().and_then([&] { return saved; }).error());
    for (qsizetype index = 0; index < draft.count(u"functional"_s); ++index) {
        if (const QString criterion = adviceOn(draft, *formCategory(u"acceptance"), index, settings).criterion;
            !criterion.isEmpty())
            call.note(draft.value({u"functional"_s, index}, u"id"_s) + u": "_s
                      + say("gather.suggestion", language, {criterion}));
    }
    print(say("gather.saved", language, {QDir::current().relativeFilePath(draft.path())}));
    return Exit::Success;
}

Result<StoryDraft> openDraft(const Call& call, const QString& root)
{
    const auto open = [&] {
        return StoryDraft::open(root, call.arguments().first(), call.value("reviewer", defaultReviewer(root)));
    };
    const auto draft = open();
    return draft && call.has("discard-draft") ? draft->discard().and_then(open) : draft;
}

} // namespace

Exit gather(const Call& call)
{
    const QString source = call.value("source", call.has("prd") ? u"prd"_s : u"user"_s);
    const QStringList priorities = formCategory(u"functional")->fields[1].choices;
    if (const QStringList sources{u"user"_s, u"prd"_s, u"existing"_s}; !sources.contains(source))
        return call.wrongValue(u"--source"_s, source, sources);
    if (call.has("priority") && !priorities.contains(call.value("priority")))
        return call.wrongValue(u"--priority"_s, call.value("priority"), priorities);
    if (call.arguments().size() != 1 || call.has("prd") != (source == u"prd"))
        return call.wrongCall();
    const QString root = call.value("project", QDir::currentPath());
    const auto settings = loadSettings(call.openOptions({root}));
    auto draft = settings.and_then([&](const Settings&) { return openDraft(call, root); });
    if (!draft)
        return call.fail(draft.error());
    if (source == u"existing" && !draft->isSaved())
        return call.fail({Message{"file.missing"}, draft->path()});

    const auto filled = (call.has("prd") ? takeFromPrd(call, *draft, *settings) : Result<void>()).and_then([&] {
        return call.has("answers") ? applyAnswers(call.value("answers"), *draft) : Result<void>();
    });
    if (!filled)
        return call.fail(filled.error());
    for (EntryRef entry{u"functional"_s, 0}; call.has("priority") && entry.index < draft->count(entry.list);
         ++entry.index) {
        if (draft->value(entry, u"priority"_s).isEmpty())
            draft->set(entry, u"priority"_s, call.value("priority"));
    }
    if (Interview interview(*draft, *settings, call.language()); !call.has("answers")) {
        if (!call.has("prd"))
            interview.askAll();
        interview.askForPriorities();
    }
    return finish(call, *draft, *settings);
}

Exit exportStory(const Call& call)
{
    if (call.arguments().size() != 1)
        return call.wrongCall();
    const auto kind = storyExportNames.valueOf(call.value("as", u"markdown"_s));
    if (!kind)
        return call.wrongValue(u"--as"_s, call.value("as"), u"needs markdown feature frs"_s.split(u' '));
    const QString path = call.arguments().first();
    const auto story = readSource(path).and_then([](const SourceText& source) { return Story::read(source.text()); });
    const auto settings = story.and_then([&](const Story&) { return loadSettings(call.openOptions({path})); });
    if (!settings)
        return call.fail(failure(settings.error(), path).value());
    if (!call.has("output"))
        print(exportedStory(*story, *kind, *settings, call.language()).toUtf8());
    else if (const auto written = writeStoryExport(call.value("output"), *story, *kind, *settings, call.language());
             !written)
        return call.fail(written.error());
    return Exit::Success;
}

} // namespace shallot::cli
