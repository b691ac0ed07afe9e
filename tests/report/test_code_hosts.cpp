#include "core/report/renderers.h"
#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestCodeHosts : public QObject {
    Q_OBJECT

    static QJsonValue sarifRunOf(const Review& review)
    {
        return QJsonDocument::fromJson(renderSarif(review, Language::English))["runs"][0];
    }

    static QJsonValue resultOf(const Review& review, const QString& rule)
    {
        for (QJsonValue result : sarifRunOf(review)["results"].toArray()) {
            if (result["ruleId"] == rule)
                return result;
        }
        return {};
    }

private slots:
    void everyFindingHasAFileAndALine_data()
    {
        QTest::addColumn<QString>("extra");
        QTest::addColumn<QString>("opened");
        QTest::addColumn<QString>("document");
        QTest::addColumn<QString>("project");
        const QString inRepository = "repo/docs/요구 #1.rst";
        QTest::newRow("a sub-folder") << "repo/.git/HEAD"
                                      << "repo/docs"
                                      << "docs/요구 #1.rst"
                                      << "docs/요구 #1.rst";
        QTest::newRow("a file of a work tree") << "repo/.git" << inRepository << "docs/요구 #1.rst"
                                               << "docs/요구 #1.rst";
        QTest::newRow("through a link") << "repo/.git/HEAD"
                                        << "link"
                                        << "docs/요구 #1.rst"
                                        << "docs/요구 #1.rst";
        QTest::newRow("a link to the file") << "repo/.git/HEAD"
                                            << "repo/link.rst"
                                            << "docs/요구 #1.rst"
                                            << "docs/요구 #1.rst";
        QTest::newRow("configured") << "repo/.git/HEAD repo/shallot.yaml"
                                    << "repo/docs"
                                    << "docs/요구 #1.rst"
                                    << "shallot.yaml";
        QTest::newRow("configured from outside") << "repo/.git/HEAD shallot.yaml"
                                                 << "repo"
                                                 << "docs/요구 #1.rst"
                                                 << "docs/요구 #1.rst";
        QTest::newRow("no repository") << ""
                                       << "repo/docs"
                                       << "요구 #1.rst"
                                       << "요구 #1.rst";
    }

    void everyFindingHasAFileAndALine()
    {
        QFETCH(QString, extra);
        QFETCH(QString, opened);
        QFETCH(QString, document);
        QFETCH(QString, project);
        const Folder folder{{"repo/docs/요구 #1.rst", ".. req:: A\n   :id: A_1\n\n   The fan shall run quickly.\n\n"
                                                      ".. req:: B\n   :id: A_2\n\n   The lamp shall glow.\n"}};
        for (const QString& file : extra.split(' ', Qt::SkipEmptyParts))
            folder.write(file, "version: 1\n");
        QVERIFY(folder.link("link", "repo/docs") && folder.link("repo/link.rst", "docs/요구 #1.rst"));
        const ReviewPtr review = folder.open(opened)->review();
        const QJsonArray results = sarifRunOf(*review)["results"].toArray();
        const QJsonArray entries = QJsonDocument::fromJson(renderCodeQuality(*review, Language::English)).array();
        QCOMPARE(results.size(), review->findings().size());
        QVERIFY(!review->reviewed(-1).findings.isEmpty());
        for (qsizetype i = 0; i < results.size(); ++i) {
            const QString id = results[i]["partialFingerprints"]["shallotFinding/v1"].toString();
            const QString path = review->documentOf(*review->find(id)) ? document : project;
            const QJsonValue place = results[i]["locations"][0]["physicalLocation"];
            const QUrl uri(place["artifactLocation"]["uri"].toString(), QUrl::StrictMode);
            QVERIFY(uri.isValid() && uri.isRelative());
            QCOMPARE(uri.path(), path);
            for (const char* bound : {"startLine", "startColumn", "endLine", "endColumn"})
                QVERIFY(place["region"][bound].toInt() >= 1);
            QCOMPARE(entries[i]["location"]["path"], path);
            QCOMPARE(entries[i]["location"]["lines"]["begin"], place["region"]["startLine"]);
        }
        QCOMPARE(resultOf(*review, "R7")["locations"][0]["physicalLocation"]["region"].toObject(),
                 QJsonObject({{"startLine", 4}, {"startColumn", 22}, {"endLine", 4}, {"endColumn", 29}}));
    }

    void onlyFindingsThatStandAreResults()
    {
        const Folder folder{{"a.md", "- FR-1: The fan should run quickly.\n"}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Reject}), "");
        QCOMPARE(decide(*session, "P2", {.verdict = Verdict::Defer, .reason = "later"}), "");
        QVERIFY(resultOf(*session->review(), "R7").isNull());
        QCOMPARE(resultOf(*session->review(), "P2")["suppressions"][0]["justification"], "later");
    }

    void aWorkbooksFindingsNameTheirCellAndStayApart()
    {
        const Folder folder{{"a.xlsx", fileFromSketch("xlsx", "ID|Requirement\nFR-1|The fan shall run quickly.")}};
        const ReviewPtr review = folder.review();
        const QJsonValue result = resultOf(*review, "R7");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"], 1);
        QVERIFY(result["message"]["text"].toString().contains("B2: How fast is “quickly”"));
        QCOMPARE(result["partialFingerprints"]["primaryLocationLineHash"], findingOf(*review, "R7")->id() + ":1");
    }

    void everyRuleHasWhatGitHubRequires()
    {
        const QJsonArray rules = sarifRunOf(*Folder().review())["tool"]["driver"]["rules"].toArray();
        QCOMPARE(rules.size(), allRules().size());
        for (const QJsonValue rule : rules) {
            for (const char* part : {"shortDescription", "fullDescription", "help"})
                QVERIFY2(!rule[part]["text"].toString().isEmpty(), qPrintable(rule["id"].toString()));
        }
    }

    void aRunStaysWithinGitHubsLimit()
    {
        const ReviewPtr review = Folder{{"a.md", "- FR-1: The fan shall run quickly.\n"}}.review();
        ReportModel report(*review);
        report.findings.fill(findingOf(*review, "R7"), 25'001);
        const QJsonValue runs = QJsonDocument::fromJson(renderSarif(report, Language::English))["runs"];
        QCOMPARE(runs[0]["results"].toArray().size(), 25'000);
        QCOMPARE(runs[1]["results"].toArray().size(), 1);
        QCOMPARE(runs[1]["automationDetails"]["id"], "shallot-2/");
    }
};

SHALLOT_SUITE(TestCodeHosts)

} // namespace shallot::test

#include "test_code_hosts.moc"
