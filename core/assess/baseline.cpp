#include "core/assess/baseline.h"

#include "core/assess/file_hashes.h"
#include "core/assess/sign_off.h"
#include "core/base/git.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/formats/format.h"
#include "core/review/own_reports.h"

#include <QDir>

namespace shallot {

namespace {

// Like the finding's id, but the same when its requirement moves to another file.
QString signatureOf(const Review& review, const Finding& finding)
{
    const Item* item = review.itemOf(finding);
    const Document* document = review.documentOf(finding);
    // The excerpt of a finding on many requirements is their number, which may change.
    const QString words = document || finding.excerpt().toInt() == 0 ? finding.excerpt() : QString();
    return shortHash({finding.rule()->id, finding.variant(), words,
                      item ? item->id + item->text() : (document ? document->file : QString())});
}

// The project's files as they were, and those that have gone since.
QStringList filesAt(const Project& project, const QString& commit)
{
    const QByteArray tree = runGit(project.settings().root, {u"ls-tree"_s, u"-r"_s, u"-z"_s, u"--name-only"_s, commit})
                                .value_or(QByteArray());
    QStringList files = QString::fromUtf8(tree).split(QChar(0), Qt::SkipEmptyParts);
    files.removeIf([&](const QString& file) {
        const bool isGone = formatFor(QDir(project.settings().root).filePath(file)) && !file.endsWith(u".json")
                            && !file.startsWith(u'.') && !QDir(project.settings().root).exists(file);
        return file.contains(u'\n') || (project.indexOfFile(file) < 0 && !isGone);
    });
    return files;
}

Result<ReviewBaseline> baselineInGit(const Review& review, const QString& revision)
{
    const Settings& settings = review.settings();
    const auto found =
        runGit(settings.root, {u"rev-parse"_s, u"--verify"_s, u"--end-of-options"_s, revision + u"^{commit}"_s});
    if (!found)
        return failure(Message{"assess.unknownBaseline", {revision}});
    const QString commit = QString::fromLatin1(found->trimmed());
    const QStringList files = filesAt(review.project(), commit);
    const auto committed = gitFilesAt(settings.root, commit, files);
    if (!committed)
        return failureOf(committed);
    const QByteArrayList& contents = *committed;
    QList<CheckedPtr> checked(files.size());
    parallelFor(files.size(), [&, results = checked.data()](qsizetype i) {
        const QString path = QDir(settings.root).filePath(files[i]);
        const Format* format = formatFor(path);
        const bool isReport = provenanceOf(contents.value(i)) != Provenance::Foreign;
        const auto source =
            isReport ? failure(Message{"file.ownReport"}) : format->open(contents.value(i), settings.lexicon());
        results[i] = checkDocument(source ? readDocument(files[i], format, {{path, *source}}, settings)
                                          : Document{.file = files[i], .format = format},
                                   settings);
    });
    // In today's order, since a finding on two requirements stands at the later one.
    std::stable_sort(checked.begin(), checked.end(), [&](const CheckedPtr& a, const CheckedPtr& b) {
        return review.project().indexOfFile(a->document->file) < review.project().indexOfFile(b->document->file);
    });
    ReviewBaseline baseline =
        ReviewBaseline::of(Review(review.project().sharedSettings(), checked, review.project().references(), {}));
    for (qsizetype i = 0; i < files.size(); ++i)
        baseline.files.insert(files[i], contentHashOf(contents[i]));
    baseline.label = u"%1 (%2)"_s.arg(revision, commit.left(10));
    return baseline;
}

// Pairs the old and new requirements that are still unpaired and agree in the given respect.
void pairBy(const Project& project, QList<ItemRef>& now, QList<ReviewBaseline::Entry>& before,
            QHash<ItemRef, QString>& paired, const std::function<QString(const ReviewBaseline::Entry&)>& likeness)
{
    QHash<QString, QList<ReviewBaseline::Entry>> index;
    for (const ReviewBaseline::Entry& entry : std::exchange(before, {}))
        index[likeness(entry)] << entry;
    now.removeIf([&](ItemRef ref) {
        const Item& item = project.item(ref);
        QList<ReviewBaseline::Entry>& alike = index[likeness({item.key, item.id, comparedTextOf(item)})];
        if (!alike.isEmpty())
            paired.insert(ref, alike.takeFirst().text);
        return paired.contains(ref);
    });
    for (const QList<ReviewBaseline::Entry>& left : std::as_const(index))
        before += left;
}

QStringList filesChangedElsewhere(const Project& project, const ReviewBaseline& baseline,
                                  const QHash<ItemRef, ItemChange>& changes)
{
    QMap<QString, FileHash> files = baseline.files.isEmpty() ? QMap<QString, FileHash>() : fileHashesOf(project);
    for (const auto& [item, change] : changes.asKeyValueRange()) {
        if (change.kind != ItemChange::Kind::Suspect)
            files.remove(project.document(item.document).file);
    }
    QStringList changed;
    for (const auto& [file, hash] : files.asKeyValueRange()) {
        if (baseline.files.value(file, hash.content) != hash.content)
            changed << file;
    }
    return changed;
}

} // namespace

// The status is left out, since approving a requirement follows its review.
QString comparedTextOf(const Item& item)
{
    QStringList fields;
    for (const Field& field : item.fields) {
        if (field.name != u"status" && field.name != u"id")
            fields << (field.name + u": "_s + field.value).simplified();
    }
    fields.sort();
    return (QStringList{item.text().simplified()} + fields).join(u'\n');
}

ReviewBaseline ReviewBaseline::of(const Review& review)
{
    ReviewBaseline baseline;
    review.project().forEachItem([&](ItemRef, const Item& item) {
        baseline.items.append({item.key, item.id, comparedTextOf(item)});
    });
    for (const Finding& finding : review.findings()) {
        if (finding.state != State::Accepted)
            baseline.findings << signatureOf(review, finding);
    }
    return baseline;
}

Result<ReviewBaseline> ReviewBaseline::named(const Review& review, const QString& name)
{
    const auto signOff = signOffNamed(review, name);
    return signOff ? signOff->baseline(review) : baselineInGit(review, name);
}

QString ItemChange::title(Language language) const
{
    return sayName<changeNames>("assess.change.", kind, language, {before});
}

Changes::Changes(const Review& review, const ReviewBaseline& baseline) : label(baseline.label)
{
    const Project& project = review.project();
    QList<ItemRef> all;
    project.forEachItem([&](ItemRef ref, const Item&) { all << ref; });
    QList<ItemRef> added = all;
    QList<ReviewBaseline::Entry> gone = baseline.items;
    QHash<ItemRef, QString> paired;
    pairBy(project, added, gone, paired,
           [](const ReviewBaseline::Entry& entry) { return entry.id + u'\n' + entry.text; });
    pairBy(project, added, gone, paired, &ReviewBaseline::Entry::key);
    pairBy(project, added, gone, paired, &ReviewBaseline::Entry::id);
    pairBy(project, added, gone, paired, &ReviewBaseline::Entry::text);
    for (const ReviewBaseline::Entry& entry : std::as_const(gone))
        removedIds << entry.id;
    removedIds.sort();
    for (const ItemRef ref : std::as_const(all)) {
        if (!paired.contains(ref) || paired.value(ref) != comparedTextOf(project.item(ref)))
            items.insert(ref,
                         {paired.contains(ref) ? ItemChange::Kind::Changed : ItemChange::Kind::New, paired.value(ref)});
    }
    for (const ItemRef ref : std::as_const(all)) {
        QStringList parents;
        for (const Relation& link : review.graph().relationsOf(ref)) {
            if (link.kind == Relation::Kind::Parent
                && (link.item.isValid() ? items.value(link.item).kind == ItemChange::Kind::Changed
                                        : removedIds.contains(link.id)))
                parents << link.id;
        }
        if (!parents.isEmpty() && !items.contains(ref))
            items.insert(ref, {ItemChange::Kind::Suspect, parents.join(u", ")});
    }
    for (const Finding& finding : review.findings()) {
        if (finding.state != State::Accepted && finding.severity != Severity::Note
            && !baseline.findings.contains(signatureOf(review, finding)))
            newFindings << finding.id();
    }
    changedElsewhere = filesChangedElsewhere(project, baseline, items);
}

QStringList Changes::lines(const Project& project, Language language) const
{
    QList<ItemRef> refs = items.keys();
    std::sort(refs.begin(), refs.end());
    QStringList all{
        say("assess.since", language, {label, QString::number(items.size()), QString::number(newFindings.size())})};
    for (const ItemRef ref : std::as_const(refs))
        all << project.item(ref).id + u": "_s + items[ref].title(language);
    if (!removedIds.isEmpty())
        all << say("assess.removed", language, {removedIds.join(u", ")});
    if (!changedElsewhere.isEmpty())
        all << say("assess.changedElsewhere", language, {changedElsewhere.join(u", ")});
    return all;
}

} // namespace shallot
