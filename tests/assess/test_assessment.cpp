#include "core/assess/proposals.h"
#include "core/assess/remarks.h"
#include "core/assess/sign_off.h"
#include "core/report/renderers.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestAssessment : public QObject {
    Q_OBJECT

    static Output cli(const QString& root, const QString& call)
    {
        return run(QCoreApplication::applicationDirPath() + "/shallot-cli",
                   QProcess::splitCommand(call + " --lang en").replaceInStrings("@", root));
    }

    static bool git(const QString& root, const QString& name, const QString& call)
    {
        return run("git", QStringList{"-C", root, "-c", "user.name=" + name, "-c", "user.email=a@example.org", "-c",
                                      "commit.gpgsign=false"}
                              + call.split(' '))
                   .status
               == 0;
    }

    static bool commit(const QString& root, const QString& name)
    {
        return git(root, name, "add -A") && git(root, name, "commit -m work");
    }

    static QByteArray child(const QByteArray& id, const QByteArray& parent, const QByteArray& body)
    {
        return ".. req:: Title\n   :id: " + id + "\n   :status: draft\n   :asil: B\n   :satisfies: " + parent
               + "\n\n   " + body + "\n\n";
    }

    static QStringList changesIn(const QString& root, const QString& since)
    {
        QStringList changes;
        for (const QJsonValue item :
             QJsonDocument::fromJson(cli(root, "review @ --format json --since " + since).out)["items"].toArray())
            changes << item["id"].toString() + ' ' + item["change"].toString();
        return changes;
    }

    static bool record(Session& session, Result<Step> step)
    {
        const bool isDone = step && session.apply(*step);
        session.refresh();
        return isDone;
    }

private slots:
    void twoClonesMergeSignOffAndReviewAgain()
    {
        const QByteArray rest = child("B", "A", "The motor shall turn smoothly.")
                                + child("C", "A", "The relay shall close.")
                                + child("D", "B", "The coil shall\n   hum.");
        const Folder folder{{"origin/a.rst", need("A", "The fan shall run.") + rest}};
        const QString origin = folder.path("origin");
        QVERIFY(git(origin, "writer", "init -b main") && commit(origin, "writer"));
        const QString id = findingOf(*folder.open("origin")->review(), "R7")->id();
        QVERIFY(git(folder.path(), "first", "clone origin first")
                && git(folder.path(), "second", "clone origin second"));
        for (const auto& [name, verdict] : {std::pair{"first", "reject"}, {"second", "defer"}}) {

            QCOMPARE(
                cli(folder.path(name), QString("decide @ %1 %2 --reason mine --reviewer %3").arg(id, verdict, name))
                    .status,
                0);
            QVERIFY(commit(folder.path(name), name)
                    && git(origin, "writer", QString("pull --no-rebase --no-edit ../%1 main").arg(name)));
        }
        const QByteArray merged = cli(origin, "review @").out;
        QVERIFY2(merged.contains("Deferred by second") && merged.contains("Another view: Rejected by first"), merged);
        QVERIFY(cli(origin, "signoff @ --reviewer writer").out.contains("not independent"));
        QVERIFY(!cli(origin, "signoff @ --reviewer first").out.contains("not independent"));
        QCOMPARE(cli(origin, "verify @").status + cli(origin, "signoff @ --check").status, 0);
        QCOMPARE(cli(origin, "review @ --fail-on minor --since signoff").status, 0);

        // D moves and is wrapped anew, which is no change.
        folder.write("origin/a.rst", folder.bytes("origin/a.rst")
                                         .replace("shall run.", "shall run quickly.")
                                         .replace(child("D", "B", "The coil shall\n   hum."), ""));
        folder.write("origin/b.rst", child("D", "B", "The coil shall hum."));
        for (const char* since : {"signoff", "HEAD"}) {
            QCOMPARE(changesIn(origin, since), QStringList({"A changed", "B suspect", "C suspect"}));
            const Output news = cli(origin, QString("review @ --fail-on major --since ") + since);
            QVERIFY(news.status == 1 && news.out.contains("quickly") && !news.out.contains("smoothly"));
        }
        QCOMPARE(cli(origin, "signoff @ --check").status, 1);
        QCOMPARE(cli(origin, "review @ --since nowhere").status, 2);
    }

    void anAssessorWritesNothingAndTheAuthorResponds()
    {
        const QByteArray text =
            "- FR-1: The fan should run.\n- FR-2: The lamp shall glow adequately.\n- FR-3: The horn should sound.\n";
        const Folder project{{"a.md", text}};
        const Folder log;
        const QStringList before = project.entries();
        const auto assessor =
            Session::open({.paths = {project.path()}, .reviewer = "assessor", .assessmentFolder = log.path()}).value();
        QCOMPARE(decide(*assessor, "P2", {}), "");
        QCOMPARE(decide(*assessor, "P2", {}), "");
        QCOMPARE(decide(*assessor, "R7", {.verdict = Verdict::Edit, .statement = "The lamp shall glow red."}), "");
        QVERIFY(assessor->configure({{"context", "system", "x"}}) && !findingOf(*assessor->review(), "P2"));
        QCOMPARE(project.bytes("a.md"), text);
        QCOMPARE(project.entries(), before);

        const QByteArrayList listed =
            cli(project.path(), "proposals @ --import " + log.path()).out.trimmed().split('\n');
        QCOMPARE(listed.size(), 3);
        QVERIFY(findingOf(*project.review(), "P2"));
        for (const auto& [line, response] :
             {std::pair{0, "--apply"}, {1, "--reason optional --answer"}, {2, "--apply"}})
            QCOMPARE(
                cli(project.path(), QString("proposals @ %1 %2").arg(response, QString(listed[line].left(12)))).status,
                0);
        QCOMPARE(project.bytes("a.md"),
                 QByteArray(text).replace("fan should", "fan shall").replace("adequately", "red"));
        QVERIFY(pendingProposals(*project.review()).isEmpty());
        QCOMPARE(cli(project.path(), "verify @").status, 0);
    }

    void judgementsFollowAMoveAndLapseWithTheWords()
    {
        const QByteArray item = need("A", "The fan shall run smoothly.");
        const Folder folder{{"a.rst", item},
                            {".pharaoh/project/checklists/req.md", "- [ ] The `owner` agrees\n"},
                            {".pharaoh/project/checklists/test.md", "- [ ] It runs\n"}};
        const auto session = folder.open();
        const ItemRef ref{0, 0};
        const QList<Question> points = questionsOf(*session->review(), ref);
        QCOMPARE(points.last().text(Language::English), "The owner agrees");
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Reject}), "");
        QVERIFY(record(*session, answersTo(*session->review(), points, Response::Yes, {}, "tester")));
        QVERIFY(!overrideAxis(*session->review(), ref, Axis::Feasibility, 0, " ", "tester")
                && !overrideAxis(*session->review(), ref, Axis::Atomicity, 2, "x", "tester"));
        QVERIFY(record(*session, overrideAxis(*session->review(), ref, Axis::Feasibility, 0, "no motor", "tester")));
        QVERIFY(record(*session, raiseFinding(*session->review(), ref,
                                              {{4, 7}, Severity::Blocker, "wrong part", "The pump shall run smoothly."},
                                              "tester")));
        QVERIFY(!planSignOff(*session, Conclusion::Passed, {}));

        folder.write("a.rst", {});
        folder.write("0.rst", item);
        const ReviewPtr moved = folder.review();
        QVERIFY(findingOf(*moved, "R7", State::Rejected));
        QCOMPARE(Tally(*moved).unanswered, questionsOfSet(*moved).size());
        QCOMPARE(moved->scorecardOf(ref).wording, Grade::Fail);
        QVERIFY(moved->projectScorecardOf(ref)[Axis::Feasibility]
                    .reason(Language::English)
                    .contains("“no motor”. The rules gave 3/3"));

        QCOMPARE(decide(*folder.open(), "REVIEWER", {}), "");
        const ReviewPtr changed = folder.review();
        QCOMPARE(itemsOf(*changed), QStringList{"A: The pump shall run smoothly."});
        QVERIFY(findingOf(*changed, "R7") && !findingOf(*changed, "REVIEWER"));
        QCOMPARE(Tally(*changed).unanswered, Tally(*changed).questions);
    }

    void everyChangedOrRemovedRecordIsFound()
    {
        const Folder folder{{"a.md", "- FR-1: The fan should run quickly.\n"}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Reject})
                     + decide(*session, "P2", {.verdict = Verdict::Reject}),
                 "");
        const QString path =
            QDir(folder.path()).relativeFilePath(ReviewLog::filesIn(folder.path(".shallot"), {"*.jsonl"}).first());
        const QByteArrayList lines = folder.bytes(path).trimmed().split('\n');
        const auto holdsWith = [&](const QByteArray& bytes) {
            folder.write(path, bytes);
            return verifyLogs({folder.path(".shallot")}).breaks.isEmpty();
        };
        QVERIFY(holdsWith(lines.join("\r\n")));
        for (qsizetype at = 0; at < lines.size(); ++at) {
            QByteArrayList tampered = lines;
            tampered[at].replace("tester", "someone");
            QVERIFY(!holdsWith(tampered.join('\n')));
            tampered.removeAt(at);
            QVERIFY(!holdsWith(tampered.join('\n')) && !holdsWith(lines.first(at).join('\n')));
        }
        QVERIFY(!holdsWith(lines.join('\n') + "\n{\"vers"));
        QCOMPARE(folder.review()->record().all().size(), 2);
        QVERIFY(QFile::rename(folder.path(path + ".head"), folder.path("head")) && !holdsWith(lines.join('\n')));
        QVERIFY(QFile::rename(folder.path("head"), folder.path(path + ".head")) && QFile::remove(folder.path(path)));
        QCOMPARE(cli(folder.path(), "verify @").status, 1);
    }

    void exportsKeepTextAsText()
    {
        const Folder folder{
            {"=a.rst", child("A", "B", "=1+1 \"팬\"은 적절히 돌아야 한다.") + need("B", "The fan should run.")}};
        const ReviewPtr review = folder.review();
        const ReportModel onlyB(*review, ReviewFilter::parse("asil=ASIL_B rule=R7", {}).value());
        const QByteArray sheet = renderCsv(onlyB, Language::Korean);
        QVERIFY(sheet.startsWith("\xEF\xBB\xBF\"지적 ID\""));
        QCOMPARE(sheet.count("\r\n"), 2);
        QVERIFY2(sheet.contains(",\"'=a.rst\",\"7\",\"A\",\"'=1+1 \"\"팬\"\"은"), sheet);
        const QJsonValue entry = QJsonDocument::fromJson(renderCodeQuality(onlyB, Language::English))[0];
        QCOMPARE(QList<QJsonValue>({entry["check_name"], entry["severity"], entry["location"]["path"],
                                    entry["location"]["lines"]["begin"]}),
                 QList<QJsonValue>({"R7", "major", "=a.rst", 7}));
        QVERIFY(!ReviewFilter::parse("severity=huge", {}) && !ReviewFilter::parse("colour=red", {}));
    }
};

SHALLOT_SUITE(TestAssessment)

} // namespace shallot::test

#include "test_assessment.moc"
