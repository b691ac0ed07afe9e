#include "core/assess/sign_off.h"

#include "core/assess/remarks.h"
#include "core/base/files.h"
#include "core/base/git.h"
#include "core/base/hash.h"
#include "core/base/stored_json.h"
#include "core/review/decision_text.h"
#include "core/review/session.h"

namespace shallot {

namespace {

constexpr int snapshotVersion = 1;

// The places of a sign-off's facts among its record's arguments.
enum Fact : quint8 { SnapshotHash, Commit, Undecided, Unanswered, IsAuthor };

QString digestOf(const QMap<QString, QString>& files)
{
    return sha256((files.keys() + files.values()).join(u'\n').toUtf8());
}

QString snapshotHashOf(const QString& path)
{
    return sha256(readFile(path).value_or(QByteArray()).replace("\r\n", "\n"));
}

QString snapshotName(const QString& id)
{
    return u"signoff-%1.json"_s.arg(id);
}

Json snapshotOf(const Review& review, const QMap<QString, QString>& files)
{
    const Baseline baseline = Baseline::of(review);
    QStringList findings = baseline.findings.values();
    findings.sort();
    Json json{{"version", snapshotVersion},
              {"files", Json::array()},
              {"items", Json::array()},
              {"findings", jsonList(findings)}};
    for (const auto& [file, hash] : files.asKeyValueRange())
        json["files"].push_back({{"file", file}, {"sha256", hash}});
    for (const Baseline::Entry& entry : baseline.items)
        json["items"].push_back({{"key", entry.key}, {"id", entry.id}, {"text", entry.text}});
    return json;
}

} // namespace

bool SignOff::holdsFor(const Review& review) const
{
    return decision->textHash == digestOf(fileHashesOf(review.project()));
}

QStringList SignOff::lines(const Review& review, Language language) const
{
    const QStringList& facts = decision->arguments;
    QStringList all{
        decisionText(*decision, {}, language),
        say(holdsFor(review) ? "assess.signOffHolds" : "assess.signOffLapsed", language, {decision->findingId}) + u' '
            + say("assess.leftOpen", language, {facts.value(Undecided), facts.value(Unanswered)})};
    if (facts.value(IsAuthor) == u"true")
        all << say("assess.isAuthor", language, {decision->reviewer});
    return all;
}

Result<Baseline> SignOff::baseline(const Settings& settings) const
{
    const QString name = snapshotName(decision->findingId);
    for (const QString& folder : logFolders(settings)) {
        for (const QString& path : ReviewLog::filesIn(folder, {name})) {
            if (snapshotHashOf(path) != decision->arguments.value(SnapshotHash))
                continue;
            Baseline read{decision->reviewer + u' ' + decision->time.left(10)};
            const auto use = [&read](const Json& json) {
                for (const Json& item : json.at("items"))
                    read.items.append({item.at("key"), item.at("id"), item.at("text")});
                for (const Json& finding : json.at("findings"))
                    read.findings << finding.get<QString>();
            };
            return readStoredJson(path, snapshotVersion, use).map([&] { return read; });
        }
    }
    return failure(Message{"assess.snapshotBroken"}, name);
}

QList<SignOff> signOffsOf(const Review& review)
{
    QList<SignOff> signOffs;
    for (const DecisionPtr& decision : review.record().all()) {
        if (decision->verdict == Verdict::SignOff && conclusionNames.valueOf(decision->variant))
            signOffs.prepend({decision});
    }
    return signOffs;
}

QMap<QString, QString> fileHashesOf(const Project& project)
{
    QMap<QString, QString> hashes;
    for (const DocumentPtr& document : project.documents()) {
        if (!document->items.isEmpty() || document->frs)
            hashes.insert(document->file, sha256(document->source().text().toUtf8()));
    }
    if (const auto config = readSource(project.settings().configPath()))
        hashes.insert(u"shallot.yaml"_s, sha256(config->text().toUtf8()));
    return hashes;
}

ChainCheck verifyRecord(const Review& review)
{
    ChainCheck check = verifyLogs(logFolders(review.settings()));
    for (const SignOff& signOff : signOffsOf(review)) {
        if (const auto snapshot = signOff.baseline(review.settings()); !snapshot)
            check.breaks << snapshot.error();
    }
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
    const QMap<QString, QString> files = fileHashesOf(review.project());
    Decision decision = statementOn(review, {}, Verdict::SignOff, reason, session.reviewer());
    decision.variant = conclusionNames.nameOf(conclusion);
    decision.textHash = digestOf(files);
    const QString path = session.ownLogFolder() + u'/' + snapshotName(decision.findingId);
    return writeStoredJson(path, snapshotOf(review, files)).map([&] {
        decision.arguments = {snapshotHashOf(path), gitCommitOf(review.settings().root),
                              QString::number(tally.undecided), QString::number(tally.unanswered),
                              isAmongAuthors(review, decision.reviewer) ? u"true"_s : u"false"_s};
        return Step{.decisions = {decision}};
    });
}

} // namespace shallot
