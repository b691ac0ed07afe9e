#include "core/gather/prd.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/format.h"
#include "core/formats/outliner.h"
#include "core/gather/prd_reader.h"
#include "core/language/step/step_words.h"
#include "core/rules/sentence_checker.h"

#include <QFileInfo>

namespace shallot {

namespace {

constexpr MessageId guessedCategory = "gather.guessedCategory";

void noteDoubts(PrdEntry& entry, const Settings& settings)
{
    static const QStringList unclear{u"R7"_s, u"R8"_s, u"R9"_s, u"R34"_s, u"R35"_s, u"TEXT-TBD"_s};
    if (!formCategory(entry.list)->holdsRequirements())
        return;
    if (entry.list == u"nonFunctional" && entry.values.value(u"category"_s).isEmpty()) {
        entry.values.insert(u"category"_s, u"reliability"_s);
        entry.doubts.append({guessedCategory});
    }
    const SentenceChecker checker(settings, {});
    QStringList words;
    for (const Diagnosis& finding : checker.check(checker.analyse({entry.text(), {}}), {})) {
        if (unclear.contains(finding.rule->id) && finding.severity <= Severity::Major)
            words << finding.excerpt;
    }
    if (!words.isEmpty())
        entry.doubts.append({"gather.unclearWords", {words.join(u", ")}});
    if (isTooShort(entry.text()))
        entry.doubts.append({"gather.sayMore"});
}

// Those with a number of their own come first, so that it is still free.
QList<PrdEntry> takenInOrder(QList<PrdEntry> entries)
{
    entries.removeIf([](const PrdEntry& entry) { return !entry.isTaken; });
    std::stable_partition(entries.begin(), entries.end(),
                          [](const PrdEntry& entry) { return entry.values.contains(u"id"_s); });
    return entries;
}

} // namespace

QString PrdEntry::text() const
{
    return values.value(formCategory(list) ? formCategory(list)->fields.first().key : u"description"_s);
}

bool PrdEntry::lacksPriority() const
{
    return isTaken && list == u"functional" && values.value(u"priority"_s).isEmpty();
}

QList<PrdEntry> Prd::uncoveredGoals(const Lexicon& lexicon) const
{
    QList<PrdEntry> uncovered = goals;
    QList<QSet<QString>> requirements;
    for (const PrdEntry& entry : goals.isEmpty() ? QList<PrdEntry>() : entries) {
        if (entry.isTaken && formCategory(entry.list)->holdsRequirements())
            requirements << StepWords(entry.text() + u' ' + entry.values.value(u"acceptance"_s), lexicon).stems();
    }
    uncovered.removeIf([&](const PrdEntry& goal) {
        const QSet<QString> stems = StepWords(goal.text(), lexicon).stems();
        const qsizetype enough = std::clamp<qsizetype>((stems.size() + 2) / 3, std::min<qsizetype>(2, stems.size()), 4);
        return std::ranges::any_of(requirements,
                                   [&](const QSet<QString>& known) { return (known & stems).size() >= enough; });
    });
    return uncovered;
}

void Prd::addPassage(Span passage, const QString& list, const Settings& settings)
{
    static const QRegularExpression lead(uR"((?m)^\s*(?:[-*+>#]+|\d+[.)])\s+|\|)"_s);
    const QString words = passage.of(source.text()).toString().replace(lead, u" "_s).simplified();
    PrdEntry entry{
        list,
        {{formCategory(list)->fields.first().key, readInline(words, {0, words.size()}, Markup::Markdown).text()}},
        passage};
    noteDoubts(entry, settings);
    entries << entry;
}

Result<Prd> readPrd(const QString& path, const Settings& settings)
{
    const Format* format = formatFor(QFileInfo(path).fileName());
    format = format && format->outliner() ? format : formatFor(u".md"_s);
    const auto source = readSource(path);
    if (!source)
        return failure(source.error(), path);
    Prd prd{
        *source, prdEntriesIn(format->outliner()->elementsOf({.parts = {{path, *source}}}), settings.lexicon()), {}};
    std::ranges::copy_if(std::as_const(prd.entries), std::back_inserter(prd.goals),
                         [](const PrdEntry& entry) { return entry.list == u"goals"; });
    prd.entries.removeIf([](const PrdEntry& entry) { return entry.list == u"goals"; });
    for (PrdEntry& entry : prd.entries)
        noteDoubts(entry, settings);
    return prd;
}

void importPrd(const Prd& prd, StoryDraft& draft, const Lexicon& lexicon, Language language)
{
    const auto addOnce = [&](const PrdEntry& entry) {
        const QString key = formCategory(entry.list)->fields.first().key;
        const QString sourceId = entry.values.value(u"sourceId"_s);
        const auto isSame = [&](const JsonNode* existing) {
            return sourceId.isEmpty() ? (*existing)[key].text == entry.text()
                                      : (*existing)[u"sourceId"].text == sourceId;
        };
        return std::ranges::any_of(draft.story().entriesOf(entry.list), isSame) ? EntryRef()
                                                                                : draft.add(entry.list, entry.values);
    };
    const auto ask = [&](MessageId question, const QString& about) {
        addOnce({u"openQuestions"_s, {{u"question"_s, say(question, language, {about})}}});
    };
    draft.setSource(u"prd"_s);
    QStringList guessed;
    for (const PrdEntry& entry : takenInOrder(prd.entries)) {
        const EntryRef added = addOnce(entry);
        if (added.index >= 0
            && std::ranges::any_of(entry.doubts, [](const Message& doubt) { return doubt.id == guessedCategory; }))
            guessed << draft.value(added, u"id"_s);
    }
    if (!guessed.isEmpty())
        ask("gather.confirmCategory", guessed.join(u", "));
    for (const PrdEntry& goal : prd.uncoveredGoals(lexicon))
        ask("gather.uncoveredGoal", goal.text());
}

} // namespace shallot
