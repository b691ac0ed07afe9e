#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestCli : public QObject {
    Q_OBJECT

    static Output cli(const QStringList& arguments, const QByteArray& input = {})
    {
        const QStringList language = arguments.contains("--lang") ? QStringList() : QStringList{"--lang", "en"};
        return run(QCoreApplication::applicationDirPath() + "/shallot-cli", arguments + language, input);
    }

    static QJsonObject json(const Output& output) { return QJsonDocument::fromJson(output.out).object(); }

private slots:
    void reviewPrintsTheDocumentedJson()
    {
        const Folder folder{{"docs/a.rst", need("A_1", "The fan should run **quickly**.")}, {"b.md", "Nothing.\n"}};
        const QJsonObject review = json(cli({"review", folder.path(), "--format", "json"}));
        QCOMPARE(review["schema"], 1);
        QCOMPARE(review["documents"][0]["status"], "no_requirements");
        const QJsonValue item = review["items"][0];
        QCOMPARE(item["key"], "docs/a.rst#A_1");
        QCOMPARE(item["body"], "The fan should run **quickly**.");
        QCOMPARE(item["text"], "The fan should run quickly.");
        QCOMPARE(item["fields"]["status"], "draft");
        QCOMPARE(item["axes"].toObject().size(), 11);
        QCOMPARE(review["findings"][0]["fix"]["preview"], "The fan shall run quickly.");
        const QJsonValue finding = review["findings"][1];
        // Markers and logs hold this id, so it may never change.
        QCOMPARE(finding["id"], "fd856049018d");
        QCOMPARE(QList<QJsonValue>({finding["line"], finding["column"], finding["excerpt"], finding["state"]}),
                 QList<QJsonValue>({7, 25, "quickly", "open"}));
        QVERIFY(finding["message"]["ko"].toString().contains("quickly") && finding["fix"].isNull());
    }

    void exitStatusTellsWhatHappened_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        QTest::newRow("below the threshold") << "review @/a.md" << 0 << "a.md:1:21: major R7 FR-1";
        QTest::newRow("at the threshold") << "review @/a.md --fail-on major" << 1 << "Open: 0 blockers, 1 major";
        QTest::newRow("Korean") << "review @/a.md --lang ko" << 0 << "어느 정도의 시간인지";
        QTest::newRow("Markdown") << "review @/a.md --format markdown" << 0 << "**Major R7**";
        QTest::newRow("SARIF") << "review @/a.md --format sarif" << 0 << "\"startColumn\": 21";
        QTest::newRow("the rest is reviewed") << "review @/a.md @/gone.md" << 2 << "major R7";
        QTest::newRow("unreadable") << "review @/gone.md" << 2 << "gone.md: There is no such file";
        QTest::newRow("wrong value") << "review @ --format pdf" << 2 << "“--format” cannot be “pdf”";
        QTest::newRow("wrong option") << "review @ --unsafe" << 2 << "no option --unsafe";
        QTest::newRow("wrong command") << "revue" << 2 << "no command “revue”";
        QTest::newRow("unknown finding") << "decide @ 123 accept" << 2 << "no finding 123";
        QTest::newRow("unknown need") << "axes X --project @" << 2 << "FAIL: need-id \"X\" not found";
        QTest::newRow("rules") << "rules" << 0 << "KO-COMPLY";
        QTest::newRow("explain") << "explain r10 --lang ko" << 0 << "접을 수 있어야";
        QTest::newRow("version") << "--version" << 0 << "KSyntaxHighlighting";
    }

    void exitStatusTellsWhatHappened()
    {
        QFETCH(QString, call);
        QFETCH(QString, says);
        const Folder folder{{"a.md", "- FR-1: A shall run quickly.\n"}};
        const Output output = cli(call.split(' ').replaceInStrings("@", folder.path()));
        QTEST(output.status, "status");
        QVERIFY2((output.out + output.errors).contains(says.toUtf8()), output.out + output.errors);
    }

    void reviewsStandardInput()
    {
        const QJsonObject review = json(cli({"review", "-", "--format", "json"}, "The fan runs.\n팬을 멈춘다\n"));
        QCOMPARE(review["items"].toArray().size(), 2);
        QCOMPARE(review["items"][1]["lang"], "ko");
    }

    void checkAnswersEachLineInOrder()
    {
        const Output output = cli({"check", "--jsonl", "--system", "BCM"},
                                  "{\"id\": 7, \"text\": \"문이 열릴 때 등을 켠다\"}\nnonsense\n{\"id\": \"b\", "
                                  "\"text\": \"A shall run.\"}\n");
        const QList<QByteArray> lines = output.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QCOMPARE(output.status, 2);
        const QJsonObject first = QJsonDocument::fromJson(lines[0]).object();
        QCOMPARE(first["id"], 7);
        QCOMPARE(first["rewrite"][0], "문이 열릴 때, BCM은 등을 켜야 한다");
        const QJsonObject criteria = first["criteria"].toObject();
        QCOMPARE(criteria.size(), 64);
        QCOMPARE(QList<QJsonValue>({criteria["P1"], criteria["R7"], criteria["C1"]}),
                 QList<QJsonValue>({"fail", "pass", "needs_judgement"}));
        QVERIFY(cli({"check", "A must run."}).out.contains("### 2. Improved requirement\n\n> A shall run."));
        QVERIFY(cli({"check", "--all", "A should run."}).out.contains("- **[R42] Structured sets**: Needs judgement"));
        QVERIFY(cli({"explain", "c10"}).out.contains("Question:"));
    }

    void axesPrintsOnlyJsonAndAdvisesApart()
    {
        const Folder folder{{"a.rst", need("A_1", "A shall run.")}};
        const Output known = cli({"axes", "A_1", "--project", folder.path()});
        QCOMPARE(json(known).keys(), QStringList({"action_items", "axes", "need_id", "overall"}));
        QCOMPARE(json(known)["overall"], "pass");
        QCOMPARE(known.errors, "");
        const Output draft = cli({"axes", "--stdin", "--project", folder.path()}, need("B_1", "B shall run quickly."));
        QCOMPARE(json(draft).value("axes")["verifiability"]["score"], 0.5);
        QCOMPARE(json(draft).value("axes")["completeness"]["score"], "deferred");
        QCOMPARE(json(draft)["overall"], "needs_work");
        QVERIFY(draft.errors.contains("B_1"));
    }

    void fixAppliesOnlyWhatItWasAllowed()
    {
        const QByteArray source = "- FR-1: A must run.\n- FR-2: B has to run.\n";
        const Folder folder{{"a.md", source}};
        QCOMPARE(cli({"fix", folder.path(), "--diff"}).out, "--- a/a.md\n+++ b/a.md\n@@ -1,2 +1,2 @@\n-- FR-1: A must "
                                                            "run.\n+- FR-1: A shall run.\n - FR-2: B has to run.\n");
        QCOMPARE(folder.entries(), QStringList{"a.md"});
        QCOMPARE(folder.bytes("a.md"), source);
        QCOMPARE(cli({"fix", folder.path()}).status, 0);
        QCOMPARE(folder.bytes("a.md"), "- FR-1: A shall run.\n- FR-2: B has to run.\n");
        QCOMPARE(cli({"fix", folder.path(), "--unsafe"}).status, 0);
        QCOMPARE(folder.bytes("a.md"), "- FR-1: A shall run.\n- FR-2: B shall run.\n");
    }

    void splitsInSeveralFilesTakeDifferentIds()
    {
        const Folder folder{{"a.md", "- FR-1: The pump shall stop the motor and open the valve.\n"},
                            {"b.md", "- FR-2: The hub shall store the frame and notify the operator.\n"}};
        QCOMPARE(cli({"fix", folder.path(), "--unsafe"}).status, 0);
        QCOMPARE(folder.bytes("a.md"),
                 "- FR-1: The pump shall stop the motor.\n- FR-3: The pump shall open the valve.\n");
        QCOMPARE(folder.bytes("b.md"),
                 "- FR-2: The hub shall store the frame.\n- FR-4: The hub shall notify the operator.\n");
    }

    void decideWritesAndTheReportShowsIt()
    {
        const Folder folder{
            {"a.md", "- FR-101: The <table> shall run quickly.\n- FR-102: 팬은 공기를 적절히 보내야 한다.\n"},
            {"b.rst", need("B_1", "")}};
        const ReviewPtr review = folder.review();
        const FindingList& findings = review->findings();
        QCOMPARE(cli({"decide", folder.path(), findings[0].id(), "accept", "--text", "The <table> shall run at 5 rpm."})
                     .status,
                 0);
        QCOMPARE(cli({"decide", folder.path(), findings[1].id(), "defer", "--reason", "풍량 협의 필요", "--reviewer",
                      "검토자"})
                     .status,
                 0);
        QCOMPARE(cli({"decide", folder.path(), findings[2].id(), "reject", "--reason", "only a heading"}).status, 0);
        QCOMPARE(cli({"report", folder.path(), "--pdf", folder.path("r.pdf"), "--lang", "ko"}).status, 0);
        const QString text = textOfPdf(folder.path("r.pdf"));
        for (const char* phrase :
             {"요구사항 검토 보고서", "FR-101", "The <table> shall run at 5 rpm.", "팬은 공기를 적절히 보내야 한다.",
              "보류: 검토자", "풍량 협의 필요", "면제한 치명 지적"})
            QVERIFY2(text.contains(phrase), phrase);
        QVERIFY(text.indexOf("only a heading") < text.indexOf("FR-101"));
    }
};

SHALLOT_SUITE(TestCli)

} // namespace shallot::test

#include "test_cli.moc"
