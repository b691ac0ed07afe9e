#include "core/pdf/paper_look.h"
#include "tests/support/suite.h"

#include <QTextDocument>

namespace shallot::test {

class TestReportDocument : public QObject {
    Q_OBJECT

    using Kind = doc::Block::Kind;

    static ReportDocument sample()
    {
        return {doc::heading(2, QString("Title")),
                doc::paragraph(doc::bold(QString("Label:")) + QString(" text")),
                doc::item(QString("first")),
                doc::item(QString("detail"), 1),
                {Kind::Quote, {QString("Given a"), QString("Then b")}},
                doc::table({70, -30}, {{{QString("Rule"), QString("Count")}}, {{QString("R7"), QString("2")}}})};
    }

private slots:
    void isWrittenAsMarkdown()
    {
        QCOMPARE(markdownOf(sample()), "## Title\n\n**Label:** text\n\n- first\n  - detail\n\n> Given a  \n> Then b\n\n"
                                       "| Rule | Count |\n|---|--:|\n| R7 | 2 |\n");
    }

    void isWrittenAsText()
    {
        QCOMPARE(plainTextOf(sample()),
                 "=== Title ===\n\nLabel: text\n\nfirst\n  detail\n\nGiven a\nThen b\n\nRule\tCount\nR7\t2\n");
    }

    void textStaysTextInEveryBlock()
    {
        const QString text = "<img src=x> **a** [b](c) &amp; %1 | ````";
        ReportDocument blocks{doc::table({100}, {doc::Row{{doc::Cell(text)}}})};
        for (const Kind kind : {Kind::Heading, Kind::Paragraph, Kind::Item, Kind::Quote, Kind::Listing})
            blocks.append({kind, {text}, kind == Kind::Heading ? 2 : 0});
        QTextDocument drawn;
        drawn.setHtml(htmlOf(blocks, pdf::paperLook()));
        QCOMPARE(drawn.toPlainText().count(text), blocks.size());
        drawn.setMarkdown(markdownOf(blocks));
        QCOMPARE(drawn.toPlainText().count(text), blocks.size());
        QCOMPARE(plainTextOf(blocks).count(text), blocks.size());
    }

    void aDifferenceIsStruckAndUnderlined()
    {
        QCOMPARE(htmlOf(doc::withChangesMarked("a < b should", "a < b shall"), {}),
                 "a &lt; b <s>should</s><u>shall</u>");
    }

    void onlyTheWindowHasLinks()
    {
        const ReportDocument linked{{.lines = {QString("text")}, .link = "id"}};
        QVERIFY(htmlOf(linked, {.hasLinks = true}).contains("<a href=\"id\">text</a>"));
        QVERIFY(!htmlOf(linked, pdf::paperLook()).contains("href"));
    }
};

SHALLOT_SUITE(TestReportDocument)

} // namespace shallot::test

#include "test_report_document.moc"
