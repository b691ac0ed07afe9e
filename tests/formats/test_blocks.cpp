#include "core/formats/packaged/packaged_format.h"
#include "core/text/diff.h"
#include "tests/support/folder.h"
#include "tests/support/office_files.h"
#include "tests/support/suite.h"

namespace shallot::test {

namespace {

QString treeOf(const ContentBlocks& blocks, const Content& content)
{
    static const QStringList kinds =
        QString("heading paragraph entry table row cell frame withdrawn picture equation box note margin part")
            .split(' ');
    QStringList shown;
    for (const ContentBlock& block : blocks) {
        QString outline = kinds[static_cast<int>(block.kind)];
        if (block.columnSpan * block.rowSpan > 1)
            outline += QString(" %1x%2").arg(block.columnSpan).arg(block.rowSpan);
        if (const QString text = block.paragraph < 0 ? block.text : content.paragraphs[block.paragraph].text;
            !text.isEmpty())
            outline += " '" + text + '\'';
        shown << (block.children.empty() ? outline : outline + '(' + treeOf(block.children, content) + ')');
    }
    return shown.join(", ");
}

QString boxedInWord(const QString& text)
{
    const QString box = "<w:txbxContent>" + wordParagraph(text) + "</w:txbxContent>";
    return "<w:p><w:r><mc:AlternateContent><mc:Choice><w:drawing>" + box
           + "</w:drawing></mc:Choice><mc:Fallback><w:pict>" + box
           + "</w:pict></mc:Fallback></mc:AlternateContent></w:r></w:p>";
}

QString hangulLine(const QString& text, const QString& more = {})
{
    return "<hp:p><hp:run><hp:t>" + text + "</hp:t>" + more + "</hp:run></hp:p>";
}

QByteArray withRelatedPart(const QByteArray& file, const QByteArray& type, const QByteArray& name,
                           const QByteArray& content)
{
    return withReplaced(withReplaced(file, "word/" + name, {}, content), "word/_rels/document.xml.rels", "</Rel",
                        "<Relationship Id='x' Type='urn:/" + type + "' Target='" + name + "'/></Rel");
}

} // namespace

class TestBlocks : public QObject {
    Q_OBJECT

private slots:
    void aFileIsATree_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("tree");
        for (const QString suffix : {"docx", "hwpx"})
            QTest::addRow("merged cells, %s", qPrintable(suffix))
                << "a." + suffix << fileFromSketch(suffix, "A|<\nB|C¶D\n^|E")
                << "table(row(cell 2x1(paragraph 'A')), row(cell 1x2(paragraph 'B'), cell(paragraph 'C', paragraph "
                   "'D')), row(cell(paragraph 'E')))";
        const auto pair = [](const QString& left, const QString& right) -> QString {
            return "<w:tbl><w:tr><w:tc>" + left + "</w:tc><w:tc>" + right + "</w:tc></w:tr></w:tbl>";
        };
        QTest::newRow("a table in a cell")
            << "a.docx"
            << wordFile(wordParagraph("Fans", "<w:outlineLvl w:val='0'/>")
                        + pair(wordParagraph("A"), pair(wordParagraph("B"), "<w:p/>")))
            << "heading 'Fans', table(row(cell(paragraph 'A'), cell(table(row(cell(paragraph 'B'), cell)))))";
        QTest::newRow("what a paragraph holds")
            << "a.docx"
            << wordFile("<w:p><w:r><w:t>A</w:t><w:footnoteReference w:id='2'/><w:drawing><a:blip/></w:drawing></w:r>"
                        "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath></w:p>"
                            + boxedInWord("Pump"),
                        {{"footnotes", "<w:footnote w:id='2'>" + wordParagraph("See B.").toUtf8() + "</w:footnote>"},
                         {"header", wordParagraph("Page").toUtf8()}})
            << "paragraph 'Ax'(note 'See B.', picture, equation 'x'), box 'Pump', margin 'Page'";
        QTest::newRow("a sheet") << "a.xlsx" << fileFromSketch("xlsx", "A|B")
                                 << "table 'Sheet1'(row(cell(paragraph 'A'), cell(paragraph 'B')))";
    }

    void aFileIsATree()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const SourceText source = formatFor(file)->open(bytes, Lexicon::builtIn()).value();
        const Content& content = dynamic_cast<const PackagedFile&>(*source.package()).content();
        QTEST(treeOf(content.blocks, content), "tree");
    }

    void anEditNamesABlock()
    {
        const Folder folder{{"a.docx", wordFile(wordParagraph("Draft") + wordParagraph("FR-1: The fan shall run."))}};
        const auto edit = [&](QStringView id, const TextEdit& change) {
            const ReviewPtr review = folder.review();
            const Document& document = review->project().document(0);
            const auto inView = Rendered(document).editOf(id, change);
            if (inView)
                folder.write("a.docx", document.source().edited({*inView}).bytes("tester").value());
            return inView.has_value();
        };
        QVERIFY(edit(u"p1", TextEdit::remove({0, 5})));
        QVERIFY(edit(u"p2", {{10, 13}, "pump"}));
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-1: The pump shall run."});
        QVERIFY(!edit(u"p2", {{10, 99}, "x"}));
        QVERIFY(!edit(u"p", {{0, 1}, "x"}));
    }

    void signsOfTheViewAreWordsLikeAnyOther_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QString>("signs");
        for (const QString suffix : {"docx", "hwpx", "xlsx", "csv"}) {
            for (const QString signs : {" ¶ 4", " § 4", " │ 4", "\n¶ 4", "\n\nA3 │ 4", "\n   │ 4"})
                QTest::addRow("%s %s", qPrintable(suffix), signs.toUtf8().toPercentEncoding().constData())
                    << suffix << signs;
        }
    }

    void signsOfTheViewAreWordsLikeAnyOther()
    {
        QFETCH(QString, suffix);
        QFETCH(QString, signs);
        const Format* format = formatFor("a." + suffix);
        const auto textsIn = [&](const SourceText& source) {
            const SourceText saved = format->open(source.bytes("tester").value(), Lexicon::builtIn()).value();
            QStringList texts;
            for (const Paragraph& paragraph : dynamic_cast<const PackagedFile&>(*saved.package()).content().paragraphs)
                texts << paragraph.text;
            return texts.mid(3);
        };
        const auto atBoth = [](const SourceText& source, const QString& words) {
            return source.edited({TextEdit::insert(source.text().indexOf(" now"), words),
                                  TextEdit::insert(source.text().indexOf(" soon"), words)});
        };
        const SourceText read =
            format
                ->open(fileFromSketch(suffix, "ID|Requirement\nFR-1|It shall run now.\nFR-2|It shall stop soon."),
                       Lexicon::builtIn())
                .value();
        const SourceText typed = atBoth(read, signs);
        const QStringList once{"It shall run" + signs + " now.", "FR-2", "It shall stop" + signs + " soon."};
        QCOMPARE(textsIn(typed), once);
        // A decision comes as one splice over both cells, and so does its undo.
        const Splice splice = read.spliceTo(typed);
        QCOMPARE(textsIn(read.spliced(splice).value_or(read)), once);
        QCOMPARE(textsIn(typed.spliced(splice.inverted()).value_or(typed)), textsIn(read));
        // Unsaved text comes back with no record of its edits.
        const SourceText saved = format->open(typed.bytes("tester").value(), Lexicon::builtIn()).value();
        const SourceText recovered = saved.edited({difference(saved.text(), atBoth(saved, " too").text())});
        QCOMPARE(textsIn(recovered),
                 QStringList({"It shall run" + signs + " too now.", "FR-2", "It shall stop" + signs + " too soon."}));
    }

    void blocksCannotBeJoined()
    {
        const SourceText read =
            formatFor("a.docx")->open(wordFile(wordParagraph("A") + wordParagraph("B")), Lexicon::builtIn()).value();
        const SourceText joined = read.edited({TextEdit::remove({3, 7})});
        QCOMPARE(joined.text(), "¶ AB");
        QCOMPARE(joined.package()->allows(joined).error().cause.id, MessageId("write.onlyText"));
    }

    void insetsAreReadOrNamed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("more"); // than FR-1
        const auto row = [](const char* name, const char* file, const QByteArray& bytes, const QStringList& more = {}) {
            QTest::newRow(name) << file << bytes << more;
        };
        const QString first = wordParagraph("FR-1: The fan shall run.");
        row("a text box", "a.docx", wordFile(first + boxedInWord("FR-2: The lid shall close.")),
            {"FR-2: The lid shall close."});
        row("a diagram's label", "a.docx", wordFile(first + boxedInWord("Motor driver")));
        const auto noted = [&](const QByteArray& kind, const QString& note) {
            return wordFile(
                QString(first).replace("</w:r>", "<w:" + kind + "Reference w:id='2'/></w:r>"),
                {{kind + 's', "<w:" + kind + " w:id='2'>" + wordParagraph(note).toUtf8() + "</w:" + kind + '>'}});
        };
        row("a footnote", "a.docx", noted("footnote", "It shall be quiet."), {"footnote It shall be quiet."});
        row("an endnote", "a.docx", noted("endnote", "It must be quiet."), {"footnote It must be quiet."});
        row("a source in a footnote", "a.docx", noted("footnote", "ISO-9001 Quality management systems, page 4."));
        const auto headed = [&](const QString& text) {
            return wordFile(first, {{"footer", wordParagraph(text).toUtf8()}});
        };
        row("a footer", "a.docx", headed("All fans shall be earthed."), {"footnote All fans shall be earthed."});
        row("terms of use", "a.docx", headed("This document shall not be passed on."));
        row("a document's number", "a.docx", headed("SRS-001 Fan Software Requirements, page 3"));
        const QByteArray chunked = wordFile(first + "<w:altChunk r:id='x'/>");
        row("a chunk", "a.docx", withRelatedPart(chunked, "aFChunk", "c.html", "<p>The lid <b>shall</b> close.</p>"),
            {"embedded_part word/c.html"});
        row("a chunk of another kind", "a.docx", withRelatedPart(chunked, "aFChunk", "c.rtf", "{}"),
            {"embedded_part word/c.rtf"});
        row("a chunk with a logo", "a.docx", withRelatedPart(chunked, "aFChunk", "c.html", "<p><img src='a.png'></p>"));
        const auto embedding = [&](const QString& program) {
            return withRelatedPart(wordFile(QString(first).replace("</w:r>", "<w:object><o:OLEObject r:id='x' ProgID='"
                                                                                 + program + "'/></w:object></w:r>")),
                                   "oleObject", "o.bin", "x");
        };
        row("a workbook", "a.docx", embedding("Excel.Sheet.12"), {"embedded_part word/o.bin"});
        row("an old equation", "a.docx", embedding("Equation.3"), {"embedded_part word/o.bin"});
        row("a drawing", "a.docx", embedding("Visio.Drawing.15"));

        const auto hangul = [](const QString& open, const QString& text, const QString& close) {
            return hwpxFile(hangulLine("FR-1: 팬은 돌아야 한다.",
                                       open + "<hp:subList>" + hangulLine(text) + "</hp:subList>" + close));
        };
        row("a Hangul text box", "a.hwpx",
            hangul("<hp:rect><hp:drawText>", "FR-2: 덮개는 닫혀야 한다.", "</hp:drawText></hp:rect>"),
            {"FR-2: 덮개는 닫혀야 한다."});
        row("a Hangul footnote", "a.hwpx",
            hangul("<hp:ctrl><hp:footNote>", "소음은 낮아야 한다.", "</hp:footNote></hp:ctrl>"),
            {"footnote 소음은 낮아야 한다."});
        row("a Hangul footer", "a.hwpx",
            hangul("<hp:ctrl><hp:footer>", "본 문서는 사내에서만 사용해야 한다.", "</hp:footer></hp:ctrl>"));

        const auto drawn = [](const QByteArray& text) {
            const QByteArray book =
                withReplaced(fileFromSketch("xlsx", "ID|Requirement\nFR-1|The fan shall run."), "xl/d.xml", {},
                             "<wsDr><sp><txBody><p><r><t>" + text + "</t></r></p></txBody></sp></wsDr>");
            return withReplaced(
                book, "xl/worksheets/_rels/sheet1.xml.rels", {},
                "<Relationships><Relationship Id='x' Type='urn:/drawing' Target='../d.xml'/></Relationships>");
        };
        row("a sheet's text box", "a.xlsx", drawn("The lid shall close."), {"text_box The lid shall close."});
        row("a sheet's legend", "a.xlsx", drawn("Yellow rows are new in this issue of the list."));
        row("an attachment", "a.reqif", reqIfFile({"The fan shall run.<h:object data='t.ole' type='text/rtf'/>"}),
            {"embedded_part t.ole"});
        row("a picture", "a.reqif", reqIfFile({"The fan shall run.<h:object data='t.png' type='image/png'/>"}));
    }

    void insetsAreReadOrNamed()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const ReviewPtr review = Folder{{file, bytes}}.review();
        QStringList found = itemsOf(*review);
        QVERIFY(found.value(0).startsWith("FR-1: "));
        for (const Unread& unread : review->project().document(0).unread)
            found << unreadReasonNames.nameOf(unread.reason) + ' ' + unread.text;
        QTEST(found.mid(1), "more");
    }

    void aWordTextBoxIsNotWritten()
    {
        const SourceText read =
            formatFor("a.docx")->open(wordFile(boxedInWord("The lid shall close.")), Lexicon::builtIn()).value();
        QCOMPARE(read.edited({{{6, 9}, "door"}}).bytes("tester").error().cause.id, MessageId("write.inTextBox"));
    }
};

SHALLOT_SUITE(TestBlocks)

} // namespace shallot::test

#include "test_blocks.moc"
