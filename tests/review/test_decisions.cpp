#include "core/base/hash.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestDecisions : public QObject {
    Q_OBJECT

    static QString logOf(const Folder& folder) { return folder.entries().filter(".shallot/reviews/tester/").value(0); }

    static QList<QByteArray> recordsOf(const Folder& folder)
    {
        return folder.bytes(logOf(folder)).trimmed().split('\n');
    }

private slots:
    void theMarkerAloneCarriesADeferral()
    {
        const Folder folder{{"docs/a.md", "- FR-1: A should run quickly.\n"}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Defer, .reason = "ask --> {{them}}\nsoon"}), "");
        QCOMPARE(decide(*session, "P2", {}), "");
        QVERIFY(QDir(folder.path(".shallot")).removeRecursively());
        // From another folder the finding has another id.
        for (const ReviewPtr& review : {folder.review(), folder.open("docs")->review()}) {
            QCOMPARE(statesOf(*review), QStringList{"R7 deferred"});
            QCOMPARE(review->findings().first().decision->reviewer, "tester");
            QCOMPARE(review->findings().first().decision->reason, "ask - -> { {them}} soon");
        }
    }

    void aDeferralOutlivesAChangeOfAGeneratedId()
    {
        const Folder folder{{"a.md", "1. A MUST run quickly.\n2. B SHALL run quickly.\n"}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Defer}), "");
        QCOMPARE(decide(*session, "P2", {}), "");
        QCOMPARE(statesOf(*session->review()), QStringList({"P2 accepted", "R7 deferred", "R7 open"}));
    }

    void theShorterMarkerIsReadToo()
    {
        const QByteArray marker = ".. shallot: [deferred — pending wiki resolution] A R7 \"quickly\"\n";
        QCOMPARE(statesOf(*Folder{{"a.rst", marker + need("A", "A shall run quickly.")}}.review()),
                 QStringList{"R7 deferred"});
    }

    void resolvingAFindingRemovesItsMarker()
    {
        const Folder folder{{"a.rst", need("A", "A should run.")}};
        const auto session = folder.open();
        const QString id = session->review()->findings().first().id();
        QCOMPARE(decide(*session, "P2", {.verdict = Verdict::Defer}), "");
        QCOMPARE(decide(*session, "P2", {{id}}), "");
        QCOMPARE(folder.bytes("a.rst"), need("A", "A shall run."));
    }

    void aRejectionHoldsUntilTheTextChanges()
    {
        const QByteArray source = need("A", "A shall run quickly at 5 V.");
        const Folder folder{{"a.rst", source}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Reject, .reason = "defined"}), "");
        QCOMPARE(folder.bytes("a.rst"), source);
        folder.write("a.rst", "Moved.\n\n" + source);
        QCOMPARE(statesOf(*folder.review()), QStringList{"R7 rejected"});
        folder.write("a.rst", need("A", "A shall run quickly at 9 V."));
        QCOMPARE(statesOf(*folder.review()), QStringList{"R7 open"});
    }

    void aBlockerNeedsAWaiver()
    {
        const Folder folder{{"a.rst", need("A", "")}};
        const auto session = folder.open();
        QVERIFY(decide(*session, "ITEM-EMPTY", {.verdict = Verdict::Defer}).contains("cannot be deferred"));
        QVERIFY(decide(*session, "ITEM-EMPTY", {.verdict = Verdict::Reject}).contains("needs a reason"));
        QCOMPARE(decide(*session, "ITEM-EMPTY", {.verdict = Verdict::Reject, .reason = "a heading"}), "");
        QCOMPARE(statesOf(*folder.review()), QStringList{"ITEM-EMPTY rejected"});
        folder.write("shallot.yaml", "waivers: false\n");
        QVERIFY(
            decide(*folder.open(), "ITEM-EMPTY", {.verdict = Verdict::Reject, .reason = "x"}).contains("no waivers"));
    }

    void newFindingsOfAnEditAreSecondary()
    {
        const Folder folder{{"a.rst", need("A", "A should run quickly.")}};
        QCOMPARE(decide(*folder.open(), "R7", {.verdict = Verdict::Edit, .statement = "A should run forever."}), "");
        const ReviewPtr review = folder.review();
        QVERIFY(findingOf(*review, "R26")->isSecondary);
        QVERIFY(!findingOf(*review, "P2")->isSecondary);
    }

    void aRewriteSettlesEveryFindingItCovers()
    {
        const Folder folder{
            {"a.md", "- FR-1: When the lid opens, A must cool the the air quickly and heat the rim.\n"}};
        const auto session = folder.open();
        QCOMPARE(decide(*session, {}, {session->review()->openIdsOf({0, 0}), Verdict::Rewrite}), "");
        QCOMPARE(folder.bytes("a.md"), "- FR-1: When the lid opens, A shall cool the air quickly.\n- FR-2: When the "
                                       "lid opens, A shall heat the rim.\n");
        QCOMPARE(statesOf(*session->review()).filter("open"), QStringList({"R7 open", "P5 open"}));
        QCOMPARE(statesOf(*session->review()).filter("accepted").size(), 3);
    }

    void anUnfilledSlotIsNeverWritten()
    {
        const QByteArray original = "- FR-1: When the lid opens, the fan shall stop.\n";
        const Folder folder{{"a.md", original}};
        const Request request{.verdict = Verdict::Edit,
                              .statement = "When the lid opens, the fan shall stop within ⟨time⟩."};
        QVERIFY(decide(*folder.open(), "P5", request).contains("⟨time⟩"));
        QCOMPARE(folder.bytes("a.md"), original);
    }

    void anAcronymIsOneFindingUntilSomeDocumentSpellsItOut()
    {
        const Folder folder{{"a.md", "- FR-1: The QXM shall hum.\n- FR-2: The QXM shall glow.\n"}};
        QCOMPARE(statesOf(*folder.review()), QStringList{"R37 open"});
        folder.write("glossary.md", "| QXM | Queue exchange module |\n");
        QCOMPARE(statesOf(*folder.review()), QStringList());
    }

    void aVersionedRequirementWarnsAndCanBeBumped()
    {
        const Folder folder{{"a.rst", ".. req:: T\n   :id: A\n   :status: valid\n   :version: 2\n\n   A should "
                                      "run.\n\n.. test:: T\n   :id: T_1\n   :verifies: A[version==2]\n"}};
        const auto session = folder.open();
        const Request request{.findingIds = {findingOf(*session->review(), "P2")->id()}, .bumpsVersion = true};
        QCOMPARE(warningsFor(*session->review(), request).value(0).in(Language::English),
                 "A has the status “valid”. A is at version 2. Links pinned to that version: T_1.");
        QCOMPARE(decide(*session, {}, request), "");
        QVERIFY(folder.bytes("a.rst").contains(":version: 3\n\n   A shall run."));
    }

    void aGroupIsWrittenWholeOrNotAtAll()
    {
        const Folder folder{{"a.rst", need("A", "A must run.")}, {"b.rst", need("B", "B must run.")}};
        const auto session = folder.open();
        folder.write("b.rst", need("B", "B must walk."));
        QVERIFY(decide(*session, {}, {session->review()->openIdsOf({0, 0}) + session->review()->openIdsOf({1, 0})})
                    .startsWith("b.rst: The file has changed on disk"));
        QCOMPARE(folder.bytes("a.rst"), need("A", "A must run."));
        QCOMPARE(folder.bytes("b.rst"), need("B", "B must walk."));
        QCOMPARE(logOf(folder), "");
    }

    void whatCannotBeWrittenIsRefused()
    {
        const QByteArray source = Encoding{Charset::Cp949}.encode(u"- FR-1: 팬은 적절히 돌아야 한다.\n").value();
        const Folder folder{{"a.md", source}};
        const auto session = folder.open();
        QVERIFY(decide(*session, "R7", {.verdict = Verdict::Edit, .statement = "팬은 5 µs 돌아야 한다."})
                    .contains("has no “µ”"));
        QVERIFY(decide(*session, "R7", {.verdict = Verdict::Edit, .source = "```\n- FR-1: 팬은 돌아야 한다.\n"})
                    .contains("would not read back"));
        QCOMPARE(folder.bytes("a.md"), source);
    }

    void theLogChainsItsRecordsAndKeepsTheUndo()
    {
        const Folder folder{{"a.rst", need("A", "A shall run quickly.")}};
        const auto session = folder.open();
        Step step;
        QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Reject, .reason = "fine"}, &step), "");
        QVERIFY(session->revert(step));
        QStringList types;
        QString previous;
        for (const QByteArray& line : recordsOf(folder)) {
            const QJsonObject record = QJsonDocument::fromJson(line).object();
            types << record["type"].toString();
            QCOMPARE(record["version"].toInt(), 2);
            QCOMPARE(record["previous"].toString(), std::exchange(previous, sha256(line)));
        }
        QCOMPARE(types.join(' '), "decision intent done undo intent done");
        QCOMPARE(statesOf(*folder.review()), QStringList{"R7 open"});
    }

    void theNextStartTellsWhatACrashLeft_data()
    {
        QTest::addColumn<bool>("wasWritten");
        QTest::newRow("after the write") << true;
        QTest::newRow("before the write") << false;
    }

    void theNextStartTellsWhatACrashLeft()
    {
        QFETCH(bool, wasWritten);
        const Folder folder{{"a.rst", need("A", "A should run.")}};
        QCOMPARE(decide(*folder.open(), "P2", {}), "");
        folder.write(logOf(folder), recordsOf(folder).first(2).join('\n') + "\n{\"version\":1,\"ty");
        if (!wasWritten)
            folder.write("a.rst", need("A", "A should run."));
        const ReviewPtr review = folder.review();
        QCOMPARE(statesOf(*review), QStringList{wasWritten ? "P2 accepted" : "P2 open"});
        QCOMPARE(review->settings().warnings.first().line, 3);
        QCOMPARE(review->settings().warnings.size(), wasWritten ? 1 : 2);
    }
};

SHALLOT_SUITE(TestDecisions)

} // namespace shallot::test

#include "test_decisions.moc"
