#include "core/assess/sign_off.h"

#include "core/assess/remarks.h"
#include "core/assess/snapshot.h"
#include "core/base/files.h"
#include "core/base/git.h"
#include "core/base/hash.h"
#include "core/base/paths.h"
#include "core/formats/format.h"
#include "core/review/decision_text.h"
#include "core/review/project_logs.h"
#include "core/review/session.h"

#include <QDir>

namespace shallot {

namespace {

QString digestOf(const QMap<QString, QString>& files)
{
    return sha256((files.keys() + files.values()).join(u'\n').toUtf8());
}

Result<ReviewBaseline> snapshotFor(const SignOff& signOff, const Review& review)
{
    return snapshotOf(*signOff.decision, review).map([](const Snapshot& snapshot) { return snapshot.baseline; });
}

// Of a file that need not be open, made as that sign-off made it. Empty if the file is gone.
QString hashAsSigned(const SignOff& signOff, const QString& file, const Project& project)
{
    const Settings& settings = project.settings();
    const QString path = file == configAmongFiles ? settings.configPath() : QDir(settings.root).filePath(file);
    if (signOff.signature().coversBytes)
        return readFile(path).map(contentHashOf).value_or(QString());
    const qsizetype index = project.indexOfFile(file);
    const auto source = index >= 0 && !project.document(index).parts.isEmpty()
                            ? project.document(index).source()
                            : openSource(path, project.settings().lexicon());
    return source ? sha256(source->text().toUtf8()) : QString();
}

struct SignOffStanding {
    bool holds = true;
    QStringList changed;
    QStringList uncovered;
};

SignOffStanding signOffStandingOf(const SignOff& signOff, const Review& review)
{
    QMap<QString, QString> now;
    for (const QMap<QString, FileHash> open = fileHashesOf(review.project());
         const auto& [file, hash] : open.asKeyValueRange()) {
        const QString content = hash.isAsReviewed ? hash.content : QString();
        now.insert(file, signOff.signature().coversBytes ? content : hashAsSigned(signOff, file, review.project()));
    }
    if (signOff.decision->folder.isEmpty() && signOff.signature().filesDigest == digestOf(now))
        return {};
    const QMap<QString, QString> signedFiles = snapshotFor(signOff, review).value_or(ReviewBaseline()).files;
    if (signedFiles.isEmpty())
        return {false};
    SignOffStanding standing;
    for (const auto& [file, hash] : signedFiles.asKeyValueRange()) {
        if (hash != (now.contains(file) ? now.take(file) : hashAsSigned(signOff, file, review.project())))
            standing.changed << file;
    }
    standing.uncovered = now.keys();
    standing.holds = standing.changed.isEmpty() && standing.uncovered.isEmpty();
    return standing;
}

QString someOf(const QStringList& files)
{
    constexpr qsizetype mostShown = 8;
    return files.mid(0, mostShown).join(u", ") + (files.size() > mostShown ? u", …"_s : QString());
}

QList<SignOff> everySignOffOf(const Review& review)
{
    QList<SignOff> signOffs;
    for (const DecisionPtr& decision : review.record().all()) {
        if (decision->is<Signature>())
            signOffs.prepend({decision});
    }
    return signOffs;
}

} // namespace

bool SignOff::holdsFor(const Review& review) const
{
    return signOffStandingOf(*this, review).holds;
}

QStringList SignOff::lines(const Review& review, Language language) const
{
    const SignOffStanding standing = signOffStandingOf(*this, review);
    QStringList all{
        decisionText(*decision, {}, language),
        say(standing.holds ? MessageId("assess.signOffHolds") : "assess.signOffLapsed", language, {decision->subjectId})
            + u' '
            + say("assess.leftOpen", language,
                  {QString::number(signature().undecided), QString::number(signature().unanswered)})};
    if (!standing.changed.isEmpty())
        all << say("assess.changedFiles", language, {someOf(standing.changed)});
    if (!standing.uncovered.isEmpty())
        all << say("assess.uncoveredFiles", language, {someOf(standing.uncovered)});
    if (!signature().coversBytes)
        all << say("assess.coversText", language);
    if (!hasSettingsOf(review))
        all << say("assess.otherSettings", language);
    if (signature().isByAuthor)
        all << say("assess.isAuthor", language, {decision->reviewer});
    return all;
}

Result<QString> SignOff::configuration(const Review& review) const
{
    return snapshotOf(*decision, review).and_then([](const Snapshot& snapshot) -> Result<QString> {
        if (!snapshot.settings)
            return failure(Message{"assess.noSignedSettings"});
        return snapshot.settings->yaml;
    });
}

bool SignOff::hasSettingsOf(const Review& review) const
{
    const auto held = snapshotOf(*decision, review).value_or(Snapshot()).settings;
    return !held || *held == SignedSettings::of(review.settings());
}

Result<ReviewBaseline> SignOff::baseline(const Review& review) const
{
    return snapshotFor(*this, review).map([&](ReviewBaseline baseline) {
        // What lies in a file that is not open has not been removed.
        QSet<QString> closed;
        for (const QString& file : baseline.files.keys()) {
            if (review.project().indexOfFile(file) < 0 && QDir(review.settings().root).exists(file))
                closed << file;
        }
        baseline.items.removeIf([&](const ReviewBaseline::Entry& entry) {
            return closed.contains(
                entry.key.section(entry.key.contains(u'#' + entry.id) ? u'#' + entry.id : u"#"_s, 0, -2));
        });
        if (!signature().coversBytes)
            baseline.files.clear();
        return baseline;
    });
}

QList<SignOff> signOffsOf(const Review& review)
{
    QList<SignOff> signOffs = everySignOffOf(review);
    signOffs.removeIf([&](const SignOff& signOff) { return !sawWholeProject(*signOff.decision, review.project()); });
    std::stable_partition(signOffs.begin(), signOffs.end(), [&](const SignOff& signOff) {
        return signOff.decision->folder.isEmpty() || signOff.holdsFor(review);
    });
    return signOffs;
}

Result<SignOff> signOffNamed(const Review& review, const QString& name)
{
    for (const SignOff& signOff : signOffsOf(review)) {
        if (name == u"signoff" || name == signOff.decision->subjectId)
            return signOff;
    }
    return failure(Message{"assess.unknownSignOff", {name}});
}

ChainCheck verifyRecord(const Review& review)
{
    const QString root = realPathOf(review.settings().root);
    ChainCheck check = verifyLogs(allLogFoldersOf(review), review.record().otherFolders().isEmpty() ? QString() : root);
    for (const SignOff& signOff : everySignOffOf(review)) {
        if (const auto snapshot = snapshotFor(signOff, review); !snapshot)
            check.breaks << snapshot.error();
    }
    // A log further up may be all about other folders.
    const auto isAbove = [&](const QString& folder) { return !isBelow(folder, root); };
    if (review.record().all().isEmpty() && std::ranges::all_of(review.record().otherFolders(), isAbove)
        && check.breaks.isEmpty())
        return verifyLogs(logFolders(review.settings()));
    return check;
}

bool isAmongAuthors(const Review& review, const QString& reviewer)
{
    QStringList authors = gitAuthorsOf(review.settings().root);
    review.project().forEachItem([&](ItemRef, const Item& item) {
        if (item.field(u"author"))
            authors << item.value(u"author");
    });
    authors.removeDuplicates();
    return std::ranges::any_of(authors, [&](const QString& author) { return isSamePerson(author, reviewer); });
}

Result<Step> planSignOff(Session& session, Conclusion conclusion, const QString& reason)
{
    const Review& review = *session.review();
    const Tally tally(review);
    if (conclusion != Conclusion::Failed && !review.errors().isEmpty())
        return failure(Message{"assess.unreadableBars"}, review.errors().first().file);
    if (conclusion != Conclusion::Failed && tally.blockers > 0)
        return failure(Message{"assess.blockersBar", {QString::number(tally.blockers)}});
    if (conclusion != Conclusion::Passed && reason.trimmed().isEmpty())
        return failure(Message{"assess.needsReason"});
    const QMap<QString, FileHash> files = fileHashesOf(review.project());
    QMap<QString, QString> contents;
    for (const auto& [file, hash] : files.asKeyValueRange()) {
        if (!hash.isAsReviewed || session.buffers().isChangedOnDisk(QDir(review.settings().root).filePath(file)))
            return failure(Message{"file.changedOnDisk"}, file);
        contents.insert(file, hash.content);
    }
    Decision decision = statementOn(review, {}, Signature{}, reason, session.reviewer());
    return writeSnapshot(review, files, session.ownLogFolder(), decision.subjectId).map([&](const QString& hash) {
        decision.payload = Signature{.conclusion = conclusion,
                                     .filesDigest = digestOf(contents),
                                     .snapshotHash = hash,
                                     .commit = gitCommitOf(review.settings().root),
                                     .undecided = tally.undecided,
                                     .unanswered = tally.unanswered,
                                     .isByAuthor = isAmongAuthors(review, decision.reviewer)};
        return Step{.decisions = {decision}};
    });
}

} // namespace shallot
