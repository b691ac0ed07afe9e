#include "core/formats/packaged/xml.h"
#include "tests/support/folder.h"
#include "tests/support/formatted_office.h"
#include "tests/support/frs_sample.h"
#include "tests/support/hwp_files.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

namespace shallot::test {

namespace {

// The words, marks and rows that stay when Word rejects every change.
QString keptUnder(XmlNode parent)
{
    QString kept;
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, "ins") || !childOf(node, {"trPr", "ins"}).empty())
            continue;
        kept += isNamed(node, {"t", "delText"}) ? textOf(node) : keptUnder(node);
        if (isNamed(node, "p") && childOf(node, {"pPr", "rPr", "ins"}).empty())
            kept += "¶";
        else if (isNamed(node, {"tc", "tr"}))
            kept += isNamed(node, "tc") ? "|" : "\n";
    }
    return kept;
}

QString withChangesRejected(const QByteArray& file)
{
    const auto xml = Xml::parse(entryOf(file, "word/document.xml"));
    return xml ? keptUnder((*xml)->root()) : xml.error().in(Language::English);
}

} // namespace

class TestOfficeSplits : public QObject {
    Q_OBJECT

    static QString split(Session& session, qsizetype item, const QStringList& parts, Step* made = nullptr)
    {
        const Finding& finding = session.review()->findingsOf({0, item}).front();
        return decide(session, {},
                      {.findingIds = {finding.id()},
                       .verdict = Verdict::Edit,
                       .statement = parts.first(),
                       .newParts = parts.mid(1)},
                      made);
    }

    static QString reopen(const Folder& folder, const QString& rule, State state)
    {
        const auto session = folder.open();
        const Finding* finding = findingOf(*session->review(), rule, state);
        return finding ? decide(*session, {}, {{finding->id()}, Verdict::Reopen}) : "no such finding";
    }

    static QByteArray wordFrs(const QStringList& changes)
    {
        QString body;
        QString sketch;
        for (const QString& line : QString::fromUtf8(frsWith(changes)).remove("**").split('\n') + QStringList{""}) {
            if (line.startsWith('|')) {
                sketch += line.startsWith("|---") ? "" : line.mid(2).chopped(2).replace(" | ", "|") + '\n';
                continue;
            }
            if (!sketch.isEmpty()) {
                const QString xml =
                    entryOf(fileFromSketch("docx", std::exchange(sketch, {}).trimmed()), "word/document.xml");
                body += "<w:tbl>" + xml.section("<w:tbl>", 1).section("</w:tbl>", 0, 0) + "</w:tbl>";
            }
            const qsizetype level = line.startsWith('#') ? line.indexOf(' ') : 0;
            if (!line.isEmpty())
                body += wordParagraph(line.mid(level).trimmed(),
                                      level > 0 ? QString("<w:outlineLvl w:val=\"%1\"/>").arg(level - 1) : "");
        }
        return wordFile(body);
    }

private slots:
    void aSplitAddsItsNeighboursKindOfBlock_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("file");
        const QString both = "The fan should stop and shall sound the horn.";
        const QString other = "The pump shall run.";
        for (const QString suffix : {"docx", "xlsx", "hwpx", "hwp", "odt", "ods", "csv", "adoc"})
            QTest::addRow("a row of %s", qPrintable(suffix))
                << suffix
                << fileFromSketch(suffix, "ID|Requirement|Priority\nFR-1|" + both + "|High\nFR-2|" + other + "|Low");
        for (const QString suffix : {"docx", "xlsx", "hwpx", "hwp", "odt", "ods"}) {
            QTest::addRow("inside a merge of %s", qPrintable(suffix))
                << suffix << fileFromSketch(suffix, "Category|ID|Requirement\nAir|FR-1|" + both + "\n^|FR-2|" + other);
            QTest::addRow("cards in one table of %s", qPrintable(suffix))
                << suffix
                << fileFromSketch(suffix, "Requirement ID|FR-1\nDescription|" + both
                                              + "\nRequirement ID|FR-2\nDescription|" + other);
        }
        for (const QString suffix : {"docx", "hwpx", "hwp", "odt"})
            QTest::addRow("a card of %s", qPrintable(suffix))
                << suffix
                << fileFromSketch(suffix, "Requirement ID|FR-1\nDescription|" + both
                                              + "\n===\nRequirement ID|FR-2\nDescription|" + other);
        QTest::newRow("a paragraph") << "docx"
                                     << wordFile(wordParagraph("FR-1: " + both) + wordParagraph("FR-2: " + other));
        QTest::newRow("a heading and its text")
            << "docx"
            << wordFile(wordParagraph("FR-1: Fan", "<w:outlineLvl w:val=\"1\"/>") + wordParagraph(both)
                        + wordParagraph("FR-2: Pump", "<w:outlineLvl w:val=\"1\"/>") + wordParagraph(other));
        const QString entry = "<text:list-item><text:p>%1</text:p></text:list-item>";
        QTest::newRow("an entry of a list") << "odt"
                                            << odfFile("odt", "<text:list>" + entry.arg("FR-1: " + both)
                                                                  + entry.arg("FR-2: " + other) + "</text:list>");
        QTest::newRow("an object") << "reqif" << reqIfFile({both, other});
    }

    void aSplitAddsItsNeighboursKindOfBlock()
    {
        QFETCH(QString, suffix);
        QFETCH(QByteArray, file);
        const QString name = "requirements." + suffix;
        const Folder folder{{name, file}};
        const auto session = folder.open();
        const QStringList before = itemsOf(*session->review());
        const QString rule = session->review()->findingsOf({0, 0}).front().rule()->id;
        Step step;
        QCOMPARE(split(*session, 0, {"The fan shall stop.", "The fan shall sound the horn."}, &step), "");
        QCOMPARE(itemsOf(*folder.review()),
                 (QStringList{"FR-1: The fan shall stop.", "FR-3: The fan shall sound the horn.",
                              "FR-2: The pump shall run."}));
        const QList<Item> items = folder.review()->project().document(0).items;
        for (const Field& field : items[0].fields)
            QVERIFY2(field.name == "IDENTIFIER" || items[1].value(field.name) == field.value, qPrintable(field.name));
        if (suffix == "docx")
            QCOMPARE(withChangesRejected(folder.bytes(name)), withChangesRejected(file));
        if (suffix == "hwp")
            QCOMPARE(hwpFaultsIn(folder.path(name)), "");

        QVERIFY(session->revert(step).has_value());
        QCOMPARE(folder.bytes(name), file);
        QVERIFY(session->apply(step).has_value());
        QCOMPARE(reopen(folder, rule, State::Accepted), "");
        QCOMPARE(itemsOf(*folder.review()), before);
        if (suffix == "csv")
            QCOMPARE(folder.bytes(name), file);
    }

    void theRulesOwnSplitKeepsTheFormattingOfMovedWords_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"docx", "xlsx", "hwpx", "hwp", "odt", "ods", "reqif"})
            QTest::newRow(suffix) << suffix;
    }

    void theRulesOwnSplitKeepsTheFormattingOfMovedWords()
    {
        QFETCH(QString, suffix);
        const QString name = "requirements." + suffix;
        const Folder folder{
            {name, formattedOfficeFile(suffix, {"The {*fan} shall stop. The pump shall move 2 m{^3} of oil."})},
            {"shallot.yaml", "style: strict\n"}};
        QCOMPARE(decide(*folder.open(), "R18", {}), "");
        QCOMPARE(officeSketchesIn(folder.path(name)),
                 (QStringList{"The {*fan} shall stop.", "The pump shall move 2 m{^3} of oil."}));
    }

    void theLastParagraphHandsItsMarkOn()
    {
        const QByteArray file = wordFile(wordParagraph("FR-1: The fan should stop."));
        const Folder folder{{"a.docx", file}};
        QCOMPARE(split(*folder.open(), 0, {"The fan shall stop.", "The fan shall cool.", "The fan shall hum."}), "");
        QCOMPARE(withChangesRejected(folder.bytes("a.docx")), "FR-1: The fan should stop.¶");
    }

    void aCopyHasNoApprovalAndTheNextNumber()
    {
        const Folder folder{{"a.csv",
                             "No.,ID,Requirement,Status,Parent\r\n1,FR-1,The fan should stop.,Approved,SYS-1\r\n"
                             "2,FR-2,The pump shall run.,Draft,\r\n3,FR-3,The horn shall sound.,Draft,"}};
        QCOMPARE(split(*folder.open(), 0, {"The fan shall stop.", "When hot, the fan shall hum."}), "");
        QCOMPARE(folder.bytes("a.csv").split('\n').value(2), "4,FR-4,\"When hot, the fan shall hum.\",,SYS-1\r");
    }

    void aWorkbookFollowsItsNewRow()
    {
        const auto text = [](const QByteArray& at, const QByteArray& words) {
            return "<c r=\"" + at + "\" t=\"inlineStr\"><is><t>" + words + "</t></is></c>";
        };
        const QByteArray sheet =
            "<sheetData><row r=\"1\">" + text("A1", "ID") + text("B1", "Requirement") + text("D1", "Length")
            + "</row><row r=\"2\">" + text("A2", "FR-1") + text("B2", "The pump shall run.")
            + R"(<c r="D2"><f t="shared" si="0" ref="D2:D3">LEN(B2)</f><v>19</v></c></row><row r="3">)"
            + text("A3", "FR-2") + text("B3", "The fan should stop.")
            + R"(<c r="D3"><f t="shared" si="0"/><v>20</v></c></row><row r="5"><c r="D5"><f>SUM(D2:D3)</f><v>39</v></c></row></sheetData>)"
              R"(<autoFilter ref="A1:D3"/><mergeCells count="1"><mergeCell ref="B3:C3"/></mergeCells>)"
              R"(<dataValidations><dataValidation type="whole" sqref="D3"><formula1>$D$5</formula1></dataValidation></dataValidations>)";
        const Folder folder{
            {"a.xlsx",
             excelFile({{"Reqs", sheet},
                        {"Sums", R"(<sheetData><row r="9"><c r="A9"><f>Reqs!D5+D5</f></c></row></sheetData>)"}})}};
        QCOMPARE(split(*folder.open(), 1, {"The fan shall stop.", "The fan shall hum."}), "");
        QByteArray sheets;
        for (const auto& [name, bytes] : entriesOf(folder.bytes("a.xlsx")))
            sheets += bytes;
        for (const char* part :
             {R"(<c r="D3"><f>LEN(B3)</f>)", R"(<c r="D4"><f>LEN(B4)</f>)", R"(<row r="6"><c r="D6"><f>SUM(D2:D4)</f>)",
              R"(<autoFilter ref="A1:D4"/>)", R"(<mergeCell ref="B3:C3"/><mergeCell ref="B4:C4"/>)",
              R"(sqref="D3:D4"><formula1>$D$6<)", "<f>Reqs!D6+D5</f>", "fullCalcOnLoad"})
            QVERIFY2(sheets.contains(part), part);
        QVERIFY(!sheets.contains("count=\"1\"><mergeCell"));
    }

    void anObjectKeepsItsParentButNotItsTest()
    {
        QByteArray file = reqIfFile({"The fan should stop.", "The pump shall run."});
        QString relations;
        for (const QString type : {"satisfies", "tests"})
            relations +=
                QString(
                    R"(<SPEC-RELATION IDENTIFIER="r-%1"><TYPE><SPEC-RELATION-TYPE-REF>%1</SPEC-RELATION-TYPE-REF></TYPE>)"
                    "<SOURCE><SPEC-OBJECT-REF>o1</SPEC-OBJECT-REF></SOURCE><TARGET><SPEC-OBJECT-REF>far</"
                    "SPEC-OBJECT-REF></TARGET></SPEC-RELATION>")
                    .arg(type);
        file.replace("</SPEC-OBJECTS>", "</SPEC-OBJECTS><SPEC-RELATIONS>" + relations.toUtf8() + "</SPEC-RELATIONS>");
        file.replace(
            "</SPEC-TYPES>",
            R"(<SPEC-RELATION-TYPE IDENTIFIER="satisfies" LONG-NAME="satisfies"/><SPEC-RELATION-TYPE IDENTIFIER="tests" LONG-NAME="tests"/></SPEC-TYPES>)");
        const Folder folder{{"a.reqif", file}};
        QCOMPARE(split(*folder.open(), 0, {"The fan shall stop.", "The fan shall hum."}), "");
        const QList<Item> items = folder.review()->project().document(0).items;
        QCOMPARE(items[0].value(u"tests"), "external__far");
        QCOMPARE(items[1].value(u"Parent"), "external__far");
        QCOMPARE(items[1].value(u"tests"), "");
    }

    void aNewBulletOfACardIsAParagraphOfItsOwn()
    {
        const Folder folder{{"a.hwpx", fileFromSketch("hwpx", "요구사항 고유번호|SFR-001\n세부 내용|○ 시스템은 로그를 "
                                                              "적절히 저장해야 한다.¶○ 시스템은 경보를 울려야 한다.")}};
        const QString entries =
            "○ 시스템은 로그를 저장해야 한다.\n○ 시스템은 로그를 압축해야 한다.\n○ 시스템은 경보를 울려야 한다.";
        QCOMPARE(split(*folder.open(), 0, {entries}), "");
        QCOMPARE(itemsOf(*folder.review()), QStringList{"SFR-001: " + entries});
        QVERIFY(!entryOf(folder.bytes("a.hwpx"), "Contents/section0.xml").contains("lineBreak"));
    }

    void anFrsInWordGetsAMissingSection()
    {
        const QByteArray file = wordFrs({"-Form Fields"});
        const Folder folder{{"a.docx", file}};
        QCOMPARE(decide(*folder.open(), "FRS-STRUCTURE", {}), "");
        QVERIFY(!findingOf(*folder.review(), "FRS-STRUCTURE"));
        QVERIFY(folder.review()->project().document(0).source().text().contains("§ 11. Form Fields\n\n¶ None."));
        QCOMPARE(withChangesRejected(folder.bytes("a.docx")), withChangesRejected(file));
        QCOMPARE(reopen(folder, "FRS-STRUCTURE", State::Accepted), "");
        QCOMPARE(entryOf(folder.bytes("a.docx"), "word/document.xml"), entryOf(file, "word/document.xml"));
    }

    void aDeferralInWordIsAnOpenQuestion_data()
    {
        QTest::addColumn<QString>("questions");
        QTest::newRow("in place of None") << "## Open Questions\n\nNone.";
        QTest::newRow("after an entry") << "## Open Questions\n\n- Who pays?";
        QTest::newRow("as a row") << "## Open Questions\n\n| No | Question |\n|---|---|\n| Q-1 | Who pays? |";
        QTest::newRow("in a new section") << "-Open Questions";
    }

    void aDeferralInWordIsAnOpenQuestion()
    {
        QFETCH(QString, questions);
        const QByteArray file = wordFrs({questions, "## Non-Functional Requirements\n\n- It uses TLS."});
        const Folder folder{{"a.docx", file}};
        const auto section = [&] {
            return folder.review()
                ->project()
                .document(0)
                .source()
                .text()
                .section("Open Questions", 1)
                .section("§", 0, 0);
        };
        const QString before = section();
        QCOMPARE(decide(*folder.open(), "FRS-NFR", {.verdict = Verdict::Defer, .reason = "ask operations"}), "");
        QVERIFY2(section().contains("ask operations) [deferred from review"), qPrintable(section()));
        QCOMPARE(withChangesRejected(folder.bytes("a.docx")), withChangesRejected(file));
        // The file alone tells a colleague.
        QVERIFY(findingOf(*Folder{{"a.docx", folder.bytes("a.docx")}}.review(), "FRS-NFR", State::Deferred));
        QCOMPARE(reopen(folder, "FRS-NFR", State::Deferred), "");
        QCOMPARE(section(), before.isEmpty() ? "\n\n¶ - None.\n\n" : before);
    }

    void randomSplitsAndEditsReadBackAndUndo_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"docx", "xlsx", "hwpx", "hwp", "odt", "ods", "csv", "adoc"})
            QTest::newRow(suffix) << suffix;
    }

    void randomSplitsAndEditsReadBackAndUndo()
    {
        QFETCH(QString, suffix);
        QRandomGenerator random(22);
        const auto statement = [](int number) {
            return QString("The fan should cool coil %1 <&> \"now\".").arg(number);
        };
        QString sketch = "Category|ID|Requirement";
        QStringList texts;
        for (int row = 1; row < 5; ++row)
            sketch += QString("\n%1|FR-%2|%3")
                          .arg(row % 2 == 0 && suffix != "csv" && suffix != "adoc" ? "^" : "Air")
                          .arg(row)
                          .arg((texts << QString("The fan should cool coil %1.").arg(row)).last());
        const QString name = "requirements." + suffix;
        const QByteArray file = fileFromSketch(suffix, sketch);
        const Folder folder{{name, file}, {"shallot.yaml", "style: strict\n"}};
        const auto session = folder.open();
        QList<Step> steps;
        for (int number = 10; number < 100; number += 10) {
            const qsizetype item = random.bounded(texts.size());
            QStringList parts;
            for (int part = random.bounded(3); part >= 0; --part)
                parts << statement(number + part);
            const auto findings = session->review()->findingsOf({0, item});
            const Finding& open = *std::ranges::find(findings, State::Open, &Finding::state);
            QCOMPARE(decide(*session, {},
                            {.findingIds = {open.id()},
                             .verdict = Verdict::Edit,
                             .statement = parts.first(),
                             .newParts = parts.mid(1)},
                            &steps.emplace_back()),
                     "");
            texts = texts.first(item) + parts + texts.sliced(item + 1);
            QStringList read = itemsOf(*folder.review());
            QCOMPARE(read.replaceInStrings(QRegularExpression("^FR-\\d+: "), ""), texts);
            QVERIFY(!findingOf(*folder.review(), "ID-DUPLICATE"));
        }
        if (suffix == "docx")
            QCOMPARE(withChangesRejected(folder.bytes(name)), withChangesRejected(file));
        if (suffix == "hwp")
            QCOMPARE(hwpFaultsIn(folder.path(name)), "");
        while (!steps.isEmpty())
            QVERIFY(session->revert(steps.takeLast()).has_value());
        QCOMPARE(folder.bytes(name), file);
    }
};

SHALLOT_SUITE(TestOfficeSplits)

} // namespace shallot::test

#include "test_office_splits.moc"
