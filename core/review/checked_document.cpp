#include "core/review/checked_document.h"

#include "core/formats/format.h"
#include "core/language/acronyms.h"
#include "core/rules/document/document_rules.h"
#include "core/rules/frs/frs_rules.h"
#include "core/rules/scenario/scenario_rules.h"
#include "core/rules/sentence_checker.h"
#include "core/rules/story/story_rules.h"

namespace shallot {

namespace {

struct ItemResult {
    const Item* item = nullptr;
    ItemFacts facts;
    QList<Finding> findings;
};

QHash<QString, ItemResult> resultsByKey(const CheckedDocument& checked)
{
    QHash<QString, ItemResult> results;
    const QList<Item>& items = checked.document->items;
    for (qsizetype i = 0; i < items.size(); ++i)
        results.insert(items[i].key, {&items[i], checked.facts[i], {}});
    for (const Finding& finding : checked.findings) {
        if (finding.isInStatement)
            results[items[finding.where.item].key].findings.append(finding);
    }
    return results;
}

bool readsAlike(const Item& before, const Item& now, const Format& format)
{
    return before.kind == now.kind && before.statement().passage() == now.statement().passage()
           && format.canEdit(before) == format.canEdit(now) && format.canSplit(before) == format.canSplit(now);
}

ItemResult checkItem(const Item& item, const Document& document, const SentenceChecker& checker,
                     const Settings& settings)
{
    if (document.feature)
        return {&item, {.language = document.feature->scenarios[&item - document.items.constData()].language}, {}};
    const Analysis analysis = checker.analyse(item.statement().passage());
    if (item.kind != ItemKind::Requirement)
        return {&item, {.language = analysis.language}, {}};
    ItemResult result{&item, factsOf(analysis, settings, document.file), checker.check(analysis, item.key)};
    for (Finding& finding : result.findings) {
        if (!document.format->canEdit(item))
            finding.asksFor.reset();
        if (!document.format->canEdit(item)
            || (finding.fix && finding.fix->isSplit() && !document.format->canSplit(item) && !item.layout.splitRefusal))
            finding.fix.reset();
    }
    return result;
}

} // namespace

CheckedPtr checkDocument(Document document, const Settings& settings, const CheckedDocument* previous)
{
    CheckedDocument checked{std::make_shared<const Document>(std::move(document)), {}, {}};
    const Document& own = *checked.document;
    RegisterCount endings;
    for (const Item& item : own.items)
        endings.add(item.text());
    checked.usualRegister = endings.usual();
    const SentenceChecker checker(settings, own.file, checked.usualRegister);
    const bool isComparable = previous && !own.feature && !own.frs && !previous->document->frs
                              && previous->usualRegister == checked.usualRegister;
    const QHash<QString, ItemResult> earlier = isComparable ? resultsByKey(*previous) : QHash<QString, ItemResult>();
    QList<qsizetype> foreign;
    for (qsizetype i = 0; i < own.items.size(); ++i) {
        const Item& item = own.items[i];
        ItemResult result = earlier.value(item.key);
        if (!result.item || !readsAlike(*result.item, item, *own.format))
            result = checkItem(item, own, checker, settings);
        checked.facts.append(result.facts);
        if (result.facts.language == Language::Other && item.kind != ItemKind::Need)
            foreign.append(i);
        for (Finding& finding : result.findings) {
            finding.where.item = i;
            finding.part = item.part;
            checked.findings.append(std::move(finding));
        }
    }
    for (const Part& part : own.parts)
        checked.definedNames += namesDefinedIn(part.source.text());
    checked.findings += checkSlips(own, settings.config) + checkEmptyRequirements(own, settings.config)
                        + checkUncheckedLanguage(own, foreign, settings.config)
                        + checkRegister(own, checked.usualRegister, settings);
    if (own.frs)
        checkFrs(own, settings, checked.findings);
    if (own.feature)
        checked.findings += checkFeature(own, settings);
    if (own.story)
        checked.findings += checkStory(own, settings);
    checked.findings += checkStaleMarkers(own, checked.findings, settings.config);
    return std::make_shared<const CheckedDocument>(std::move(checked));
}

CheckedPtr recheck(const CheckedDocument& checked, const QList<Part>& parts, const Settings& settings)
{
    const Document& document = *checked.document;
    return checkDocument(readDocument(document.file, document.format, parts, settings), settings, &checked);
}

} // namespace shallot
