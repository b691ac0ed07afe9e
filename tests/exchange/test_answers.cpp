#include "core/exchange/receiving.h"
#include "core/exchange/sending.h"
#include "core/formats/word/word_comments.h"
#include "tests/support/author.h"
#include "tests/support/command_line.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestAnswers : public QObject {
    Q_OBJECT

    static QByteArray wordSpec()
    {
        return wordFile(wordParagraph("FR-1: The fan should stop within 2 s.")
                        + wordParagraph("FR-2: The lid shall give adequate shade within 2 s.")
                        + wordParagraph("FR-3: The horn must sound within 1 s.")
                        + wordParagraph("FR-4: The lamp shall light quickly."));
    }

    // "status|requirement|answer|remark", in the order of the alphabet.
    static QStringList answersIn(const Folder& project, const QString& path)
    {
        const auto receipt = readAnswers(*project.review(), path, "R");
        if (!receipt)
            return {receipt.error().in(Language::English)};
        QStringList lines;
        for (const ReceivedAnswer& answer : receipt->answers) {
            const QStringList cells = answer.cells(Language::English);
            lines << QStringList{cells[0], answer.record.itemId, cells[3], answer.record.reason}.join('|');
        }
        lines.sort();
        return lines;
    }

private slots:
    void repliesAreReadByTheirFirstWord_data()
    {
        QTest::addColumn<QString>("read");
        for (const auto& [text, read] :
             QList<std::pair<const char*, const char*>>{{"Agreed", "agreed|"},
                                                        {"agreed. Next release.", "agreed|Next release."},
                                                        {"Fixed in rev B", "fixed|in rev B"},
                                                        {"Disputed: see 4.2", "disputed|see 4.2"},
                                                        {"No problem", "remark|No problem"},
                                                        {"Not agreed", "disputed|"},
                                                        {"Fixed point is meant", "remark|Fixed point is meant"},
                                                        {"Agreed?", "remark|Agreed?"},
                                                        {"동의합니다.", "agreed|"},
                                                        {"동의하지 않습니다. 계약 사항", "disputed|계약 사항"},
                                                        {"이의 없음", "agreed|"},
                                                        {"수정 완료", "fixed|"},
                                                        {"완료 시점은 미정", "remark|완료 시점은 미정"}})
            QTest::newRow(text) << QString(read);
    }

    void repliesAreReadByTheirFirstWord()
    {
        QFETCH(QString, read);
        const ReturnedAnswer answer = answerInWords(QTest::currentDataTag());
        QCOMPARE(moveNames.nameOf(answer.move) + '|' + answer.remark, read);
    }

    void theCopyHasCommentsOnTheWordsAndTrackedFixes()
    {
        const Folder project{{"a.docx", wordSpec()}};
        const Folder post;
        const QByteArray original = project.bytes("a.docx");
        QCOMPARE(runCli(project, "send @ --output " + post.path("b.docx")).status, 0);
        QCOMPARE(project.bytes("a.docx"), original);
        QStringList commented;
        const QList<WordComment> comments = commentsIn(post.bytes("b.docx")).value();
        for (const WordComment& comment : comments)
            commented << comment.quotation;
        QVERIFY2(commented.contains("adequate") && commented.contains("quickly"), qPrintable(commented.join('|')));
        QCOMPARE(itemsOf(*post.review()).first(), "FR-1: The fan shall stop within 2 s.");
        QVERIFY(entryOf(post.bytes("b.docx"), "word/document.xml").contains(">should</w:delText>"));
        // Nobody has touched it, so it holds no answer.
        QCOMPARE(answersIn(project, post.path("b.docx")), QStringList());
        QCOMPARE(answersIn(project, project.path("a.docx")), QStringList());
        QVERIFY(runCli(project, "send @ --output @/a.docx").errors.contains("not replaced"));
        QCOMPARE(project.bytes("a.docx"), original);
    }

    void aSplitGoesOutWithEachCommentOnce()
    {
        const Folder project{
            {"a.docx",
             wordFile(wordParagraph("FR-1: When it rains, the lid shall close quickly and the horn shall sound."))}};
        const Folder post;
        QCOMPARE(runCli(project, "send @ --style strict --output " + post.path("b.docx")).status, 0);
        QCOMPARE(itemsOf(*post.review()).size(), 2);
        const QByteArray body = entryOf(post.bytes("b.docx"), "word/document.xml");
        const qsizetype sent = project.review()->record().all().size();
        for (const char* anchor : {"<w:commentRangeStart", "<w:commentRangeEnd", "<w:commentReference"})
            QCOMPARE(body.count(anchor), sent);
        QCOMPARE(answersIn(project, post.path("b.docx")), QStringList());
    }

    void repliesAndDecidedChangesComeBack()
    {
        const Folder project{{"a.docx", wordSpec()}};
        const Folder post;
        QCOMPARE(runCli(project, "send @ --output " + post.path("b.docx")).status, 0);
        post.write("c.docx", editedByLibreOffice("docx", post.bytes("b.docx"),
                                                 replyingTo("adequate", "Disputed: see annex B") + acceptingIn("FR-1")
                                                     + rejectingIn("FR-3")));
        QCOMPARE(answersIn(project, post.path("c.docx")),
                 (QStringList{"New|FR-1|Fixed|", "New|FR-2|Disputed|see annex B", "New|FR-3|Disputed|"}));
        QVERIFY(runCli(project, "receive @ --dry-run " + post.path("c.docx")).out.contains("Nothing was taken"));
        QVERIFY(stagesOf(*project.review()).filter("answered").isEmpty());
        QCOMPARE(runCli(project, "receive @ " + post.path("c.docx")).status, 0);
        QCOMPARE(stagesOf(*project.review()).filter("answered").size(), 3);
        const qsizetype records = project.review()->record().all().size();
        QVERIFY(runCli(project, "receive @ " + post.path("c.docx")).out.contains("0 new answers, 3 taken before"));
        QCOMPARE(project.review()->record().all().size(), records);
    }

    void aReplyAsWordStoresItAndAStrayComment()
    {
        const Folder project{{"a.docx", wordSpec()}};
        const Folder post;
        QCOMPARE(runCli(project, "send @ --filter FR-2 --output " + post.path("b.docx")).status, 0);
        QByteArray file = withReplaced(post.bytes("b.docx"), "word/comments.xml", "<w:p>", "<w:p w:paraId='A1'>");
        file = withReplaced(
            file, "word/comments.xml", "</w:comments>",
            "<w:comment w:id='90' w:author='A'><w:p w:paraId='A2'><w:r><w:t>Agreed</w:t></w:r></w:p></w:comment>"
            "<w:comment w:id='91' w:author='A'><w:p><w:r><w:t>Who pays?</w:t></w:r></w:p></w:comment></w:comments>");
        file = withReplaced(file, "word/commentsExtended.xml", {},
                            "<commentsEx><commentEx paraId='A2' paraIdParent='A1'/></commentsEx>");
        file = withReplaced(
            file, "word/_rels/document.xml.rels", "</Relationships>",
            "<Relationship Id='x' Type='a/commentsExtended' Target='commentsExtended.xml'/></Relationships>");
        post.write("c.docx", file);
        QCOMPARE(answersIn(project, post.path("c.docx")),
                 (QStringList{"Matches no finding|||c.docx: A Who pays?", "New|FR-2|Agreed|"}));
        QCOMPARE(runCli(project, "receive @ " + post.path("c.docx")).status, 0);
        QVERIFY(runCli(project, "history @").out.contains("Who pays?"));
    }

    void aWorkbookMayBeSortedFilteredCutAndConverted()
    {
        const Folder project{{"a.docx", wordSpec()}};
        QCOMPARE(runCli(project, "send @ --lang ko --output @/b.xlsx").status, 0);
        QVERIFY(entryOf(project.bytes("b.xlsx"), "xl/sheet1.xml").contains("<dataValidation "));
        const QString reworked =
            "Dim order(0) As New com.sun.star.table.TableSortField\n"
            "order(0).Field = 0 : order(0).IsAscending = False\n"
            "Dim sorting(0) As New com.sun.star.beans.PropertyValue\n"
            "sorting(0).Name = \"SortFields\" : sorting(0).Value = order()\n"
            "sheet.getCellRangeByName(\"A2:M30\").sort(sorting())\n"
            "sheet.getCellRangeByName(\"L40\").String = \"0123456789ab\"\n"
            "sheet.getCellRangeByName(\"E40\").String = \"Agreed\"\n"
            "sheet.getCellRangeByName(\"A3:A9\").Rows.IsVisible = False\n"
            "sheet.Rows.removeByIndex(1, 1) : sheet.Columns.removeByIndex(2, 2) : sheet.Rows.insertByIndex(0, 2)\n";
        project.write("b.xlsx",
                      editedByLibreOffice("xlsx", project.bytes("b.xlsx"),
                                          answering("should", "동의") + answering("adequate", "", "=1+1") + reworked));
        const QStringList expected{"Matches no finding|||b.xlsx: 0123456789ab agreed", "New|FR-1|Agreed|",
                                   "New|FR-2|Remark|=1+1"};
        QCOMPARE(answersIn(project, project.path("b.xlsx")), expected);
        const Folder post{{"b.ods", savedByLibreOffice("b.xlsx", project.bytes("b.xlsx"), "ods")}};
        QCOMPARE(answersIn(project, post.path("b.ods")).mid(1), expected.mid(1));
        // It lies in the project, but is no source, and its answers are safe from the next sending.
        QCOMPARE(itemsOf(*project.review()).size(), 4);
        QVERIFY(runCli(project, "send @ --output @/b.xlsx").errors.contains("not replaced"));
    }

    void aWrongFileGetsAClearError()
    {
        const Folder project{{"a.md", "- FR-1: The fan should stop.\n"}};
        const Folder post{{"x.xlsx", fileFromSketch("xlsx", "A|B\n1|2")}, {"y.docx", "no zip"}};
        QVERIFY(answersIn(project, post.path("x.xlsx")).first().contains("No sheet has the columns"));
        QVERIFY(answersIn(project, post.path("y.docx")).first().contains("y.docx"));
        QVERIFY(runCli(project, "send @ --output @/b.docx").errors.contains("exactly one .docx"));
        QCOMPARE(runCli(project, "send @ --output @/b.txt").status, 2);
        QVERIFY(project.review()->record().all().isEmpty());
    }
};

SHALLOT_SUITE(TestAnswers)

} // namespace shallot::test

#include "test_answers.moc"
