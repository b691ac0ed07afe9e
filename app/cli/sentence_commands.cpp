#include "app/cli/call.h"
#include "core/formats/format.h"
#include "core/report/document_writers.h"
#include "core/report/explanation.h"
#include "core/report/renderers.h"

namespace shallot::cli {

namespace {

// Each answer is printed before the next line is read, so that another program can converse with this one.
Exit answerLines(const Call& call, const Settings& settings)
{
    Exit status = Exit::Success;
    int number = 0;
    while (const auto line = readLine()) {
        ++number;
        const QByteArray question = line->trimmed();
        if (question.isEmpty())
            continue;
        const auto answer = answerJsonLine(question, settings, call.has("all"));
        print(answer.value_or(R"({"id":null,"error":"no JSON object with a text","line":)" + QByteArray::number(number)
                              + "}\n"));
        if (!answer)
            status = call.fail({answer.error().cause, u"-"_s, number});
    }
    return status;
}

// The item alone in a document, as a requirement whatever its type, with the whole project behind its links.
Review reviewOfOne(const Project& project, Item item, const QString& file)
{
    item.kind = ItemKind::Requirement;
    item.statedRole = Role::Obligation;
    item.source = {};
    item.segments = {{SegmentRole::Statement, MappedText::detached(item.statement().passage(), 0)}};
    const Document alone{.file = file, .format = formatFor(u".txt"_s), .parts = {Part{}}, .items = {item}};
    return {project.sharedSettings(),
            {checkDocument(alone, project.settings())},
            project.documents() + project.references(),
            {}};
}

Result<Item> needFromInput(const Project& project)
{
    const auto source = SourceText::fromBytes(readWholeInput());
    if (!source)
        return failure(source.error(), u"-"_s);
    const bool isRst = guessSuffix(source->text()) == u"rst";
    const Document document =
        readDocument(u"-"_s, formatFor(isRst ? u".rst"_s : u".md"_s), {{{}, *source}}, project.settings());
    if (document.items.isEmpty())
        return failure(Message{"cli.noNeedInInput"}, u"-"_s);
    return document.items.first();
}

} // namespace

Exit check(const Call& call)
{
    if (call.arguments().size() > (call.has("jsonl") ? 0 : 1))
        return call.wrongCall();
    const auto settings = loadSettings(call.openOptions({}));
    if (!settings)
        return call.fail(settings.error());
    if (call.has("jsonl"))
        return answerLines(call, *settings);
    const QString argument = call.arguments().value(0, u"-"_s);
    const auto source = argument == u"-" ? SourceText::fromBytes(readWholeInput()) : SourceText(argument);
    if (!source)
        return call.fail(source.error());
    if (source->text().trimmed().isEmpty())
        return call.wrongCall();
    const SentenceReport report(source->text(), *settings);
    ReportDocument lines =
        shallot::explain(report, call.language(), call.has("brief") ? ExplanationForm::Brief : ExplanationForm::Full);
    if (call.has("all"))
        lines += shallot::explain(report, call.language(), ExplanationForm::Verdicts);
    print(markdownOf(lines).toUtf8());
    return report.facts.language == Language::Other && !dictionaryMissingFor(report.text).isEmpty()
               ? call.fail({whyUnchecked(report.text)})
               : Exit::Success;
}

Exit axes(const Call& call)
{
    if (call.arguments().size() != (call.has("stdin") ? 0 : 1))
        return call.wrongCall();
    const QString folder = call.value("project", u"."_s);
    const auto session = call.open({folder}, Style::Strict);
    if (!session)
        return call.fail(session.error());
    const Review& whole = *(*session)->review();
    const Project& project = whole.project();

    Result<Item> need = failure(Message{"cli.unknownNeed", {call.arguments().value(0), folder}});
    if (call.has("stdin"))
        need = needFromInput(project);
    else if (const Item* found = project.findId(call.arguments().first()))
        need = *found;
    if (!need)
        return call.fail(need.error());
    if (call.has("stdin") && project.findId(need->id))
        call.note(say("cli.needExists", call.language(), {need->id}));

    // In its own place a requirement keeps the benefit of findings that were rejected.
    const ItemRef inProject = project.findKey(need->key);
    const bool isReviewed = inProject.isValid() && need->kind == ItemKind::Requirement && isDemand(need->role);
    const Scorecard card =
        isReviewed ? whole.scorecardOf(inProject)
                   : reviewOfOne(project, *need, need->key.left(need->key.lastIndexOf(u'#'))).scorecardOf({0, 0});
    print(renderAxes(need->id, card, call.language()));
    if (card.overall == Grade::Fail || card.overall == Grade::NeedsWork)
        call.note(say("cli.advisory", call.language(), {need->id}));
    return whole.errors().isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace shallot::cli
