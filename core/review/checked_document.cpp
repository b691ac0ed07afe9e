#include "core/review/checked_document.h"

#include "core/base/parallel.h"
#include "core/formats/format.h"
#include "core/formats/partial_reading.h"
#include "core/language/acronyms.h"
#include "core/project/wording_role.h"
#include "core/review/kinds/review_kind.h"
#include "core/review/offers.h"
#include "core/rules/document/document_rules.h"
#include "core/rules/habits.h"
#include "core/rules/sentence_checker.h"

#include <atomic>

namespace shallot {

namespace {

struct ItemResult {
    ItemFacts facts;
    QList<Diagnosis> findings;
    Role role = Role::Acceptance;
};

ItemResult earlierResult(const CheckedDocument& checked, qsizetype item)
{
    const auto firstFrom = [&](qsizetype index) {
        return std::partition_point(checked.findings.begin(), checked.findings.begin() + checked.sentenceFindings,
                                    [index](const Diagnosis& finding) { return finding.where.item < index; });
    };
    return {checked.facts[item], {firstFrom(item), firstFrom(item + 1)}, checked.document->items[item].role};
}

bool readsAlike(const Item& before, const Item& now, const Format& format)
{
    const auto isSameField = [](const Field& a, const Field& b) { return a.name == b.name && a.value == b.value; };
    return before.type == now.type && before.title == now.title
           && std::ranges::equal(before.fields, now.fields, isSameField) && before.kind == now.kind
           && before.statedRole == now.statedRole && before.statement().passage() == now.statement().passage()
           && format.canEdit(before) == format.canEdit(now) && format.canSplit(before) == format.canSplit(now);
}

// What demands nothing has that one fault, and the rest can wait until it is a requirement.
void keepRootCause(QList<Diagnosis>& findings)
{
    const auto isAboutForce = [](const Diagnosis& finding) {
        return finding.rule->id == u"P2" || finding.rule->id == u"KO-ENDING";
    };
    if (const auto cause = std::ranges::find_if(findings, isAboutForce); cause != findings.end())
        findings.removeIf(
            [id = cause->id](const Diagnosis& other) { return other.id != id && other.severity != Severity::Blocker; });
}

ItemResult checkItem(const Item& item, const Document& document, const SentenceChecker& checker,
                     const Settings& settings, bool bindsWithoutModal)
{
    const Analysis analysis = checker.analyse(item.statement().passage());
    const bool isRequirement = item.kind == ItemKind::Requirement;
    const Role role = item.statedRole ? *item.statedRole
                                      : roleByWording(analysis, settings.lexicon(), isRequirement && bindsWithoutModal);
    if (!isRequirement)
        return {{.language = analysis.language}, {}, role};
    ItemResult result{factsOf(analysis, settings, document.file), checker.forItem(item).check(analysis, item.key),
                      role};
    if (!isDemand(role))
        keepRootCause(result.findings);
    // Korean lines break inside words, and a PDF gives each break back as a space.
    if (document.format->name() == u"pdf")
        result.findings.removeIf([](const Diagnosis& finding) {
            return finding.as<Misspelling>() && finding.as<Misspelling>()->kind == Misspelling::Kind::SplitWord;
        });
    result.findings += checkSelfContradiction(item, result.facts.contradiction, settings.config);
    if (QString& form = result.facts.bindingForm; formInItem(form, item, document, settings.lexicon()) != form)
        form.clear();
    for (Diagnosis& finding : result.findings) {
        if (isAboutBinding(finding))
            finding.habit = formInItem(finding.habit, item, document, settings.lexicon());
        if (!document.format->canEdit(item) || refusalOf(document, item, settings))
            finding.asksFor.reset();
        if (!document.format->canEdit(item)
            || (finding.fix && finding.fix->isSplit() && !document.format->canSplit(item) && !item.layout.splitRefusal))
            finding.fix.reset();
    }
    return result;
}

// In a document in a third language, a title or a short line has too few words to give that away.
void settleLanguage(std::vector<ItemResult>& results)
{
    const auto isForeign = [](const ItemResult& result) { return result.facts.language == Language::Other; };
    if (std::ranges::count_if(results, isForeign) * 2 <= std::ssize(results))
        return;
    for (ItemResult& result : results) {
        if (result.facts.language == Language::English && result.facts.bindingForm == habit::noBindingWord)
            result = {{.language = Language::Other}, {}, result.role};
    }
}

bool isMisspelling(const Diagnosis& finding)
{
    return finding.as<Misspelling>() && finding.habit != finding.rule->id;
}

QMap<QString, qsizetype> wordCountsOf(const QList<QStringView>& texts)
{
    QMap<QString, qsizetype> counts;
    for (const QStringView text : texts) {
        for (const QStringView word : text.tokenize(u' ', Qt::SkipEmptyParts))
            ++counts[word.toString().toLower()];
    }
    return counts;
}

bool differsInOneLetter(const QString& a, const QString& b)
{
    if (a.size() != b.size())
        return false;
    const auto [inFirst, other] = std::ranges::mismatch(a, b);
    return inFirst != a.end() && other->isLetter() && std::equal(inFirst + 1, a.end(), other + 1);
}

// In a document about a rover, "rovel" is no slip for "revel".
void preferOwnWords(QList<Diagnosis>& findings, const QList<QStringView>& texts)
{
    constexpr qsizetype often = 3;
    const QMap<QString, qsizetype> counts = wordCountsOf(texts);
    for (Diagnosis& finding : findings) {
        if (!isMisspelling(finding) || counts.contains(finding.as<Misspelling>()->correction))
            continue;
        const QString slip = finding.excerpt.toLower();
        const QString initial = slip.left(1);
        qsizetype most = std::max(often - 1, counts.value(slip));
        for (auto word = counts.lowerBound(initial); word != counts.end() && word.key().startsWith(initial); ++word) {
            if (*word <= most || !differsInOneLetter(slip, word.key()))
                continue;
            most = *word;
            finding.setDetail(Misspelling{finding.as<Misspelling>()->kind, word.key()});
            finding.arguments = {word.key()};
            finding.fix.reset();
        }
    }
}

void learnFromWholeText(CheckedDocument& checked, const QList<QStringView>& statements, const Lexicon& lexicon)
{
    RegisterCount endings;
    for (const QStringView statement : statements)
        endings.add(statement);
    checked.usualRegister = endings.usual();
    checked.terms = DocumentTerms::learntFrom(statements, lexicon);
    for (const Part& part : checked.document->parts)
        checked.definedNames += namesDefinedIn(part.source.text());
}

void keepWhatWasLearnt(CheckedDocument& checked, const CheckedDocument& previous)
{
    checked.usualRegister = previous.usualRegister;
    checked.terms = previous.terms;
    checked.definedNames = previous.definedNames;
}

} // namespace

CheckedPtr checkDocument(Document document, const Settings& settings, const CheckedDocument* previous)
{
    const auto shared = std::make_shared<Document>(std::move(document));
    shared->items.detach();
    CheckedDocument checked{shared, {}, {}};
    const Document& checkedDocument = *shared;
    const ReviewKind& kind = reviewKindOf(checkedDocument);
    const bool bindsWithoutModal = writesWithoutModal(checkedDocument.items, settings.lexicon());
    QList<QStringView> texts;
    texts.reserve(checkedDocument.items.size());
    for (const Item& item : checkedDocument.items)
        texts << item.text();
    const bool isPartial = previous && checkedDocument.isPartlyRead;
    if (isPartial)
        keepWhatWasLearnt(checked, *previous);
    else
        learnFromWholeText(checked, texts, settings.lexicon());
    const SentenceChecker checker(settings, checkedDocument.file, checked.usualRegister, checked.terms);
    const bool isComparable =
        previous && !checkedDocument.kind->isReviewedAsWhole && !previous->document->kind->isReviewedAsWhole
        && previous->document->title == checkedDocument.title && previous->usualRegister == checked.usualRegister
        && writesWithoutModal(previous->document->items, settings.lexicon()) == bindsWithoutModal
        && previous->terms == checked.terms;
    const QList<qsizetype> earlier =
        isComparable ? indexesIn(*previous->document, checkedDocument) : QList<qsizetype>();
    std::vector<ItemResult> results(checkedDocument.items.size());
    std::atomic<bool> hasNewSlip = false;
    parallelForRuns(checkedDocument.items.size(), 256, [&](qsizetype first, qsizetype end) {
        for (qsizetype i = first; i < end; ++i) {
            const qsizetype old = earlier.value(i, -1);
            const bool isUnchanged =
                old >= 0
                && readsAlike(previous->document->items[old], checkedDocument.items[i], *checkedDocument.format);
            if (const auto facts = kind.factsOfOwnItem(checkedDocument, i)) {
                results[i] = {*facts, {}};
                continue;
            }
            if (isUnchanged)
                results[i] = earlierResult(*previous, old);
            // What a slip stands for depends on the other statements too.
            if (isUnchanged && (isPartial || std::ranges::none_of(results[i].findings, isMisspelling)))
                continue;
            results[i] = checkItem(checkedDocument.items[i], checkedDocument, checker, settings, bindsWithoutModal);
            if (std::ranges::any_of(results[i].findings, isMisspelling))
                hasNewSlip = true;
        }
    });
    settleLanguage(results);
    checked.facts.reserve(checkedDocument.items.size());
    for (const ItemResult& result : results)
        checked.sentenceFindings += result.findings.size();
    checked.findings.reserve(checked.sentenceFindings);

    QList<qsizetype> foreign;
    for (qsizetype i = 0; i < checkedDocument.items.size(); ++i) {
        const Item& item = checkedDocument.items[i];
        ItemResult result = std::move(results[i]);
        shared->items[i].role = result.role;
        if (result.facts.language == Language::Other && item.kind != ItemKind::NoRequirement)
            foreign.append(i);
        checked.facts.append(std::move(result.facts));
        for (Diagnosis& finding : result.findings) {
            finding.where.item = i;
            finding.location.part = item.part;
            checked.findings.append(std::move(finding));
        }
    }
    if (hasNewSlip)
        preferOwnWords(checked.findings, texts);
    checked.findings += checkMarkupFaults(checkedDocument, settings.config)
                        + checkEmptyRequirements(checkedDocument, settings.config)
                        + checkUncheckedLanguage(checkedDocument, foreign, settings.config)
                        + checkRegister(checkedDocument, checked.usualRegister, settings);
    kind.check(checked, settings);
    checked.findings += checkStaleMarkers(checkedDocument, checked.findings, settings.config);
    return std::make_shared<const CheckedDocument>(std::move(checked));
}

CheckedPtr recheck(const CheckedDocument& checked, const QList<Part>& parts, const Settings& settings, Rereading extent)
{
    const Document& document = *checked.document;
    auto partly = extent == Rereading::AroundEdit ? readAroundEdit(document, parts, settings) : std::nullopt;
    return checkDocument(partly ? std::move(*partly) : readDocument(document.file, document.format, parts, settings),
                         settings, &checked);
}

} // namespace shallot
