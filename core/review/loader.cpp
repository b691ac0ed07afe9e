#include "core/review/loader.h"

#include "core/base/files.h"
#include "core/formats/needs_json/needs_json_format.h"
#include "core/kinds/scenario/scenario_inputs.h"
#include "core/language/en/dictionaries.h"
#include "core/project/need_conventions.h"
#include "core/project/profile.h"
#include "core/project/traceability.h"
#include "core/review/assessor_settings.h"
#include "core/review/cache/review_cache.h"
#include "core/review/foreign_files.h"
#include "core/review/id_translation.h"
#include "core/review/kinds/review_kind.h"
#include "core/review/own_reports.h"
#include "core/review/project_logs.h"
#include "core/review/sphinx_sources.h"
#include "core/rules/own/own_rules.h"

#include <QDeadlineTimer>
#include <QDir>

namespace shallot {

namespace {

Document unreadableDocument(const QString& file, const Format* format, Error error)
{
    error.file = file;
    return {.file = file, .format = format, .error = std::move(error)};
}

Document documentAt(const QString& path, const Settings& settings, ReviewCache* cache = nullptr)
{
    const QString file = QDir(settings.root).relativeFilePath(path);
    const Format* format = formatFor(path);
    if (!format && QFileInfo::exists(path))
        return unreadableDocument(file, format, {Message{"file.unknownFormat", {readableSuffixes().join(u", ")}}});
    const bool isFoundLink = QFileInfo(path).isSymLink() && !settings.named.contains(file);
    const auto source = (isFoundLink ? settings.boundary.allowsReading(path) : Result<void>()).and_then([&] {
        return openSource(path, settings.lexicon());
    });
    if (!source)
        return unreadableDocument(file, format, source.error());
    return cache ? cache->read(file, format, {path, *source}) : readDocument(file, format, {{path, *source}}, settings);
}

Document documentFromInput(const QByteArray& bytes, const Settings& settings)
{
    const QString file = u"-"_s;
    const auto source = SourceText::fromBytes(bytes);
    if (!source)
        return unreadableDocument(file, nullptr, source.error());
    const QString suffix = guessSuffix(source->text());
    Settings forInput = settings;
    forInput.config.everyLine = forInput.config.everyLine || suffix == u"txt";
    return readDocument(file, formatFor(u'.' + suffix), {{{}, *source}}, forInput);
}

// Returns the sources that are left to read.
QStringList readDeclarations(Settings& settings, const Discovery& found)
{
    for (const QString& path : found.declarations) {
        const auto allowed = QFileInfo(path).isSymLink() ? settings.boundary.allowsReading(path) : Result<void>();
        if (const auto read = allowed.and_then([&] { return settings.needs.read(path, settings.boundary); }); !read)
            settings.warnings.append(read.error());
    }
    // What Sphinx leaves out of its build is left out, unless it was asked for by name.
    QStringList sources = found.sources;
    sources.removeIf([&](const QString& path) {
        const auto excludes = [&](const QString& pattern) { return matchesPattern(pattern, path); };
        return !found.named.contains(path) && std::ranges::any_of(settings.needs.excludes, excludes);
    });
    return sources;
}

// A report quotes requirements, and would bring each in a second time.
QStringList withoutOwnReports(const QStringList& paths, Settings& settings, const Discovery& found)
{
    QList<bool> isReport(paths.size());
    parallelFor(paths.size(), [&, results = isReport.data()](qsizetype i) {
        const bool mayRead = !QFileInfo(paths[i]).isSymLink() || settings.boundary.allowsReading(paths[i]);
        results[i] = mayRead && provenanceOfFile(paths[i]) != Provenance::Foreign;
    });
    QStringList documents;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        if (!isReport[i])
            documents << paths[i];
        else
            settings.skipped.append({paths[i], Message{"skipped.ownReport"}});
        if (isReport[i] && found.named.contains(paths[i]))
            settings.warnings.append({Message{"file.ownReport"}, paths[i]});
    }
    return documents;
}

void noteSkipped(Settings& settings, const Discovery& found)
{
    settings.skipped += found.skipped + documentsAmong(found.foreignFiles, settings);
    settings.skipped.removeIf([&](const SkippedFile& skipped) {
        return found.named.contains(skipped.file) && skipped.reason.id != MessageId("skipped.ownReport");
    });
    for (SkippedFile& skipped : settings.skipped)
        skipped.file = QDir(settings.root).relativeFilePath(skipped.file);
    std::ranges::sort(settings.skipped, {}, &SkippedFile::file);
}

QStringList configuredExports(const Settings& settings)
{
    QStringList paths;
    for (const QString& path : settings.config.needsJson)
        paths.append(QDir::cleanPath(QFileInfo(settings.configPath()).dir().absoluteFilePath(path)));
    return paths;
}

QStringList exportsOf(Settings& settings, const Discovery& found)
{
    QStringList paths = found.jsonFiles;
    paths.removeIf([&](const QString& path) {
        return !settings.boundary.allowsReading(path) || !NeedsJsonFormat::looksLikeExport(path);
    });
    QStringList built = settings.needs.needsJson;
    for (const QString& folder : {u"docs/_build/needs"_s, u"_build/needs"_s, u"docs/_build/html"_s, u"_build/html"_s})
        built.append(QDir(settings.root).filePath(folder + u"/needs.json"_s));
    built.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    for (const QString& path : std::as_const(built)) {
        if (const auto allowed = settings.boundary.allowsReading(path))
            paths << path;
        else if (!configuredExports(settings).contains(path))
            settings.warnings << allowed.error();
    }
    paths += configuredExports(settings);
    paths.removeDuplicates();
    paths.removeIf([&](const QString& path) { return found.sources.contains(path); });
    return paths;
}

// The percentages of the whole that reading, checking and the rules on the set roughly take.
constexpr Span readingShare{0, 15};
constexpr Span checkingShare{15, 80};
constexpr Span setShare{80, 100};

Progress shareOf(const Progress& whole, Span share)
{
    return {[&whole, share](qsizetype done, qsizetype total) {
        whole.report(share.begin + share.length() * done / total, setShare.end);
    }};
}

// Within each run of files that are one item each.
void sortByRank(QList<Document>& documents)
{
    for (auto first = documents.begin(); first != documents.end();) {
        const QString folder = QFileInfo(first->file).path();
        const auto end = std::find_if(first + 1, documents.end(), [&](const Document& other) {
            return first->rank.isEmpty() || other.rank.isEmpty() || QFileInfo(other.file).path() != folder;
        });
        std::stable_sort(first, end, [](const Document& a, const Document& b) { return a.rank < b.rank; });
        first = end;
    }
}

// With every type known: needs that have no id are found, and each item gets its final kind.
Document settled(Document document, const Settings& settings)
{
    const auto isType = [&](const QString& name) { return settings.needs.types.contains(name); };
    if (std::ranges::any_of(document.otherDirectives, isType))
        return readDocument(document.file, document.format, document.parts, settings);
    for (Item& item : document.items)
        item.kind = itemKindOf(settings, item, document.file);
    return document;
}

void learnFrom(QList<Document>& documents, Settings& settings)
{
    sortByRank(documents);
    learnTypes(settings, documents);
}

void learnTerms(const QList<Document>& documents, Settings& settings)
{
    Glossary documented;
    for (const Document& document : documents)
        documented += document.glossary;
    settings.setDocumentedTerms(documented);
}

void learnOwnConventions(Settings& settings, const QList<CheckedPtr>& checked, const QList<DocumentPtr>& references)
{
    QList<DocumentPtr> withNeeds;
    for (const CheckedPtr& one : checked) {
        if (std::ranges::any_of(one->document->items, &Item::hasNeedType) || !one->document->extensions.isEmpty())
            withNeeds << one->document;
    }
    if (!withNeeds.isEmpty())
        settings.learnt = learnConventions({std::make_shared<const Settings>(settings), withNeeds, references});
}

Loaded partlyLoaded(const Settings& settings, const QList<CheckedPtr>& checked, const History& history)
{
    return {std::make_shared<const Review>(std::make_shared<const Settings>(settings), checked, QList<DocumentPtr>(),
                                           history, nullptr, ReviewScope::ChangedDocuments),
            history};
}

// The first few files as if they were all. Nothing if the whole project is quickly read, or starts with a huge file.
std::optional<Loaded> loadFirstFiles(const QStringList& paths, Settings settings, const History& history)
{
    constexpr qint64 firstBytes = 200'000;
    constexpr qint64 quicklyReadBytes = 3'000'000;
    QStringList first;
    qint64 bytes = 0;
    for (qsizetype i = 0; i < paths.size() && bytes < quicklyReadBytes; ++i) {
        bytes += QFileInfo(paths[i]).size();
        if (bytes < firstBytes)
            first << paths[i];
    }
    if (bytes < quicklyReadBytes || first.isEmpty())
        return std::nullopt;
    QList<Document> documents;
    for (const QString& path : std::as_const(first))
        documents << documentAt(path, settings);
    learnFrom(documents, settings);
    learnTerms(documents, settings);
    QList<CheckedPtr> checked(documents.size());
    parallelFor(documents.size(), [&, results = checked.data()](qsizetype i) {
        results[i] = checkDocument(settled(documents.at(i), settings), settings);
    });
    return partlyLoaded(settings, checked, history);
}

// `show` is called with those that are done, about once a second.
QList<CheckedPtr> checkAll(QList<Document> documents, const Settings& settings, ReviewCache& cache,
                           const Progress& progress, const std::function<void(const QList<CheckedPtr>&)>& show)
{
    constexpr qsizetype waveSize = 64;
    constexpr std::chrono::milliseconds interval(700);
    QList<CheckedPtr> checked(documents.size());
    QDeadlineTimer nextShowing(interval);
    for (qsizetype first = 0; first < documents.size();) {
        const qsizetype count = std::min(show ? waveSize : documents.size(), documents.size() - first);
        parallelFor(count,
                    [&, results = checked.data() + first, read = documents.data() + first](qsizetype i) {
                        results[i] = cache.check(settled(std::move(read[i]), settings));
                    },
                    {[&](qsizetype done, qsizetype) { progress.report(first + done, checked.size()); }});
        first += count;
        if (show && nextShowing.hasExpired() && first < documents.size()) {
            show(checked.first(first));
            nextShowing.setRemainingTime(interval);
        }
    }
    return checked;
}

} // namespace

Result<Settings> loadSettings(const OpenOptions& options)
{
    Settings settings{.root = projectRoot(options.paths)};
    const QString path = options.configPath.isEmpty() ? findUpwards(settings.root, u"shallot.yaml"_s)
                                                      : QFileInfo(options.configPath).absoluteFilePath();
    const QString place = path.isEmpty() ? settings.configPath() : path;
    auto config = path.isEmpty() ? Config() : readConfig(path);
    if (!options.signedConfig.isEmpty())
        config = parseConfig(options.signedConfig, place);
    else if (config && !options.assessmentFolder.isEmpty())
        config = withAssessorSettings(*config, place, options.assessmentFolder);
    config = config.and_then(withProfiles).and_then(withCompiledRules);
    if (!config)
        return failureOf(config);
    config->context.insert(options.context);
    config->style = options.style.value_or(config->style);
    QStringList ids;
    for (const Rule* rule : rulesOf(*config))
        ids << rule->id;
    for (const QString& rule : config->ruleLines.keys()) {
        if (!ids.contains(rule) && !findCriterion(rule))
            config->warnings.append(
                unknownName(Message{"config.unknownRule", {rule}}, ids, path, config->ruleLines.value(rule)));
    }
    settings.setConfig(*config);
    settings.boundary =
        Boundary(path.isEmpty() || !options.configPath.isEmpty() ? settings.root : QFileInfo(path).path());
    for (const QString& file : options.forcedFrs)
        settings.config.frs.forced << (file == u"**" ? file : settings.configName(file));
    for (const ReviewKind* kind : allReviewKinds()) {
        if (const auto read = kind->loadInputs(settings); !read)
            return failureOf(read);
    }
    settings.isAuthoring = options.isAuthoring;
    if (!options.assessmentFolder.isEmpty())
        settings.assessmentFolder = QDir::cleanPath(QDir(options.assessmentFolder).absolutePath());
    settings.tailoring = Tailoring::find(settings.root);
    settings.warnings += settings.tailoring.problems;
    return settings;
}

QList<DocumentPtr> withConfiguredExports(QList<DocumentPtr> references, const Settings& before, const Settings& now)
{
    if (before.config.needsJson == now.config.needsJson)
        return references;
    const QStringList old = configuredExports(before);
    references.removeIf([&](const DocumentPtr& document) {
        return old.contains(QDir::cleanPath(QDir(now.root).filePath(document->file)));
    });
    for (const QString& path : configuredExports(now))
        references.append(std::make_shared<const Document>(documentAt(path, now)));
    return references;
}

Result<Loaded> loadProject(const OpenOptions& options, const Progress& progress,
                           const std::function<void(const Loaded&)>& showPart)
{
    Result<Settings> settings;
    Discovery found;
    // The first of these keeps one core busy with the word lists, so the other loads what the rules will need.
    parallelFor(2, [&](qsizetype task) {
        if (task == 1) {
            en::loadDictionaries();
            return;
        }
        settings = loadSettings(options);
        found = settings ? discover(options.paths, *settings) : Discovery();
    });
    if (!settings)
        return failureOf(settings);
    for (const QString& path : found.named)
        settings->named.insert(QDir(settings->root).relativeFilePath(path));
    setTickets(*settings, findTickets(found.sources, found.folders, settings->lexicon()));
    const QStringList sources = withoutOwnReports(readDeclarations(*settings, found), *settings, found)
                                + scenarioInputsOf(*settings).tickets.ledgers;
    noteSkipped(*settings, found);

    const QStringList exports = options.paths.isEmpty() ? QStringList() : exportsOf(*settings, found);
    const QStringList paths = sources + exports;
    const ReviewLog::Contents log = options.paths.isEmpty() ? ReviewLog::Contents() : readProjectLogs(*settings, found);
    settings->warnings += log.problems;
    ReviewCache cache(*settings, paths);
    if (const auto first = showPart && cache.isEmpty() ? loadFirstFiles(sources, *settings, log.history) : std::nullopt)
        showPart(*first);

    QList<Document> documents(paths.size());
    parallelFor(
        paths.size(),
        [&, results = documents.data()](qsizetype i) { results[i] = documentAt(paths[i], *settings, &cache); },
        shareOf(progress, readingShare));
    if (options.input)
        documents.prepend(documentFromInput(*options.input, *settings));
    for (const QString& folder : found.unreadableFolders)
        documents.prepend(unreadableDocument(QDir(settings->root).relativeFilePath(folder), nullptr,
                                             {Message{"file.unreadableFolder"}}));
    addIncludedFiles(documents, exports.size(), *settings);
    learnFrom(documents, *settings);

    // Exports are reviewed only where there are no sources to review; otherwise links resolve in them.
    QList<DocumentPtr> references;
    const auto hasItems = [](const Document& document) {
        return std::ranges::any_of(document.items, &Item::hasNeedType);
    };
    if (!found.named.isEmpty() || options.input
        || std::any_of(documents.cbegin(), documents.cend() - exports.size(), hasItems)) {
        for (qsizetype i = 0; i < exports.size(); ++i)
            references.prepend(std::make_shared<const Document>(settled(documents.takeLast(), *settings)));
    }

    references = withImportedNeeds(references, documents, *settings);
    learnTerms(documents, *settings);
    cache.use(*settings);
    const auto show = [&](const QList<CheckedPtr>& done) { showPart(partlyLoaded(*settings, done, log.history)); };
    const QList<CheckedPtr> checked = checkAll(std::move(documents), *settings, cache, shareOf(progress, checkingShare),
                                               showPart ? std::function(show) : nullptr);

    learnOwnConventions(*settings, checked, references);
    const auto shared = std::make_shared<const Settings>(std::move(*settings));
    cache.use(*shared);
    const auto checkSet = [&](const ProjectIndex& index) { return cache.checkSet(index, shareOf(progress, setShare)); };
    const auto review = std::make_shared<const Review>(shared, checked, references, log.history, nullptr,
                                                       ReviewScope::WholeProject, checkSet);
    cache.save();
    const std::optional<History> history = withIdsOf(*review, log.history);
    if (!history)
        return Loaded{review, log.history, found};
    return Loaded{std::make_shared<const Review>(shared, checked, references, *history, review.get()), *history, found};
}

} // namespace shallot
