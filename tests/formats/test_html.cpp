#include "core/formats/format.h"
#include "core/text/converter.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestHtml : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QStringList>("items");
        const QStringList both{"FR-1: The fan shall run.", "FR-2: The lid shall close."};
        const auto row = [](const char* name, const QByteArray& page, const QStringList& items) {
            QTest::newRow(name) << page << items;
        };
        row("Confluence",
            "<div id='breadcrumb-section'><ol><li>FR-9: It shall hum.</ol></div><div id='main-content'><div "
            "class='toc-macro'><ul><li>FR-1: The fan shall…</ul></div>"
            "<div class='table-wrap'><table class='confluenceTable'><colgroup><col><col></colgroup><tbody><tr><th "
            "class='confluenceTh'><p>Key</p><th>Requirement<th>Status"
            "<tr><td>FR-1<td><div class='content-wrapper'><p>The <span class='inline-comment-marker'>fan</span> "
            "shall&nbsp;run.</p></div><td><span class='status-macro'>DRAFT</span>"
            "<tr><td>FR-2<td>The lid shall close.<br><td></table></div></div>",
            both);
        row("DOORS",
            "<TABLE BORDER=1><TR><TH>ID</TH><TH WIDTH=500>Fan requirements</TH></TR><TR><TD>FR-0</TD><TD><A "
            "NAME=X0><B><FONT SIZE=+2><H2>1 Air</H2></FONT></B></A></TD></TR>"
            "<TR><TD>FR-1</TD><TD><A NAME=X1>The fan shall run.<BR></TD></TR><TR><TD>FR-2</TD><TD><A NAME=X2><FONT "
            "COLOR=red>The lid shall close.</TD></TR></TABLE>",
            both);
        row("Word",
            "<html xmlns:o='urn:o'><!--[if gte mso 9]><xml><o:Title>It shall hum.</o:Title></xml><![endif]--><p "
            "class=MsoToc1>FR-1 The fan shall run 3</p>"
            "<p class=MsoListParagraph><![if !supportLists]><span>FR-1<span style='font:7.0pt'>&nbsp;&nbsp; "
            "</span></span><![endif]>The fan\r\nshall run.<o:p></o:p></p>"
            "<p>FR-2 The lid shall <span class=msoDel><del>open</del></span><ins>close</ins>.<o:p>&nbsp;</o:p></p>",
            both);
        row("Google Docs",
            "<style>.c1{color:red}.c2{text-decoration:line-through}.c3{vertical-align:super}</style><p><span "
            "class='c1'>FR-1: The fan shall move </span><span class='c1 c2'>5 </span>2 m<span class=c3>3</span>.",
            {"FR-1: The fan shall move 2 m³."});
        row("breaks for paragraphs", "<font>FR-1: The fan shall run.<br><br>FR-2: The lid shall close.", both);
        row("a table that only lays out",
            "<table><tr><td><a href=a>Home</a><td><h1>Fan</h1><h2>Air</h2><p>FR-1: The fan shall "
            "run.<h2>Lid</h2><p>FR-2: The lid shall close.<h2>End</h2></table>",
            both);
        row("what does not show",
            "<script>a = '<p>FR-3: It shall hum.'</script><p hidden>FR-4: It shall hum.<p style='display:none'>FR-5: "
            "It shall hum.<p>FR-1: The fan shall run in < 5 s &amp; &le; 9 s.",
            {"FR-1: The fan shall run in < 5 s & ≤ 9 s."});
        row("CP949",
            "<meta charset='euc-kr'><p>FR-1: " + Converter::korean().encode(u"팬은 공기를 보내야 한다.").value(),
            {"FR-1: 팬은 공기를 보내야 한다."});
    }

    void reads()
    {
        QFETCH(QByteArray, page);
        QTEST(itemsOf(*Folder{{"a.html", page}}.open("a.html")->review()), "items");
    }

    void knowsItsLinesAndIsNeverWritten()
    {
        const QByteArray page = "<h1>Requirements</h1>\n\n<p>FR-1: The fan should run.";
        const Folder folder{{"a.html", page}};
        const auto session = folder.open();
        QCOMPARE(session->review()->project().document(0).items[0].line, 3);
        QVERIFY(decide(*session, "P2", {}).contains("only read"));
        QCOMPARE(decide(*session, "P2", {.verdict = Verdict::Defer}), "");
        QVERIFY(findingOf(*folder.review(), "P2", State::Deferred));
        QCOMPARE(folder.bytes("a.html"), page);
    }

    void aFolderGivesOnlyItsSpecifications()
    {
        const Folder folder{{"a.md", "- FR-1: The fan shall run.\n"},
                            {"built.html", "<meta name='generator' content='Docutils'><p>FR-1: The fan shall run."},
                            {"export.html", "<h2><b>Lid</b> requirements</h2><p>FR-2: The lid shall close."},
                            {"login.html", "<form><input></form>"},
                            {"terms.html", "<p>You shall pay."}};
        const ReviewPtr review = folder.review();
        QCOMPARE(itemsOf(*review), (QStringList{"FR-1: The fan shall run.", "FR-2: The lid shall close."}));
        QStringList skipped;
        for (const SkippedFile& file : review->settings().skipped)
            skipped << file.file;
        QCOMPARE(skipped, (QStringList{"built.html", "terms.html"}));
    }

    void refusesEndlessNesting()
    {
        const auto read = formatFor("a.html")->open(QByteArray("<div>").repeated(200'000), Lexicon::builtIn());
        QVERIFY(!read && read.error().in(Language::English).contains("256 deep"));
    }
};

SHALLOT_SUITE(TestHtml)

} // namespace shallot::test

#include "test_html.moc"
