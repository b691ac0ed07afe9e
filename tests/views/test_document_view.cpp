#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"
#include "views/document/document_view.h"

namespace shallot::test {

class TestDocumentView : public QObject {
    Q_OBJECT

    static DocumentView* viewOf(OpenedWindow& app) { return app.find<DocumentView>("sourceDocument"); }

    static qsizetype offsetOf(OpenedWindow& app, const QString& words)
    {
        const Workspace& workspace = app.shell.workspace();
        return workspace.session()
            .buffers()
            .text(workspace.review().project().document(0).parts[0].path)
            .text()
            .indexOf(words);
    }

    static QRect placeOf(OpenedWindow& app, const QString& words)
    {
        return viewOf(app)->caretRectAt(offsetOf(app, words)).value_or(QRect());
    }

    static void clickBefore(OpenedWindow& app, const QString& words)
    {
        QTest::mouseClick(viewOf(app)->viewport(), Qt::LeftButton, {}, placeOf(app, words).center());
    }

    static void select(OpenedWindow& app, const QString& rule)
    {
        const Finding* finding = findingOf(app.shell.workspace().review(), rule);
        QVERIFY2(finding, qPrintable(app.states().join(", ")));
        app.shell.window().selection().selectFinding(finding->id());
    }

    static void compose(QWidget* view, const QString& syllable, const QString& done = {})
    {
        QInputMethodEvent event(syllable, {});
        event.setCommitString(done);
        QApplication::sendEvent(view, &event);
    }

    static void collect(const ShownBlocks& blocks, QList<ShownText>& texts)
    {
        for (const ShownBlock& block : blocks) {
            if (block.kind != ShownBlock::Kind::Table)
                texts << block.text;
            for (const ShownCell& cell : block.cells)
                collect(cell.blocks, texts);
        }
    }

    static QList<ShownText> shownTextsOf(const Folder& folder)
    {
        const ReviewPtr review = folder.review();
        const auto shown = shownDocumentOf(review->project().document(0), review->project().document(0).source());
        QList<ShownText> texts;
        for (qsizetype band = 0; band < shown->bandCount(); ++band)
            collect(shown->blocksOf(band), texts);
        return texts;
    }

private slots:
    void aTableIsDrawnAsOneAndEditedInPlace_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"docx", "xlsx", "hwpx", "hwp", "odt", "ods", "csv"})
            QTest::newRow(suffix) << suffix;
    }

    void aTableIsDrawnAsOneAndEditedInPlace()
    {
        QFETCH(QString, suffix);
        OpenedWindow app{{"a." + suffix,
                          fileFromSketch(suffix, "ID|Requirement\nFR-1|The fan should run.\nFR-2|팬은 돌아야 한다.")}};
        QVERIFY(viewOf(app)->isVisible() && !app.source()->isVisible());
        QCOMPARE(placeOf(app, "FR-1").top(), placeOf(app, "The fan").top());
        QCOMPARE(placeOf(app, "Requirement").left(), placeOf(app, "The fan").left());

        clickBefore(app, "fan");
        OpenedWindow::type("rearx");
        OpenedWindow::press(Qt::Key_Backspace);
        OpenedWindow::type(" ");
        OpenedWindow::press(Qt::Key_Down);
        OpenedWindow::press(Qt::Key_Home);
        // It would join two cells.
        OpenedWindow::press(Qt::Key_Backspace);
        compose(viewOf(app), "ㄷ");
        compose(viewOf(app), "ㅍ", "뒤 ");
        compose(viewOf(app), "쪽");
        OpenedWindow::press(QKeySequence::Save);
        QCOMPARE(itemsOf(*app.folder.review()),
                 (QStringList{"FR-1: The rear fan should run.", "FR-2: 뒤 쪽팬은 돌아야 한다."}));
    }

    void markupIsShownAsADocument_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("AsciiDoc") << "a.adoc"
                                  << QByteArray(
                                         "== Fans\n// no\n\n* FR-1: The *fan* shall run.\n\n|===\n|a |b\n|===\n");
        QTest::newRow("MDX")
            << "a.mdx"
            << QByteArray("import A from 'a'\n\n## Fans\n<A>\n- FR-1: The **fan** shall run.\n</A>\n\n|a|b|\n|-|-|\n");
        QTest::newRow("HTML")
            << "a.html"
            << QByteArray("<h2>Fans</h2><ul><li>FR-1: The <b>fan</b> shall run.</ul><table><tr><td>a<td>b</table>");
    }

    void markupIsShownAsADocument()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, source);
        const QList<ShownText> texts = shownTextsOf({{file, source}});
        QStringList lines;
        for (const ShownText& text : texts)
            lines << text.label + text.text;
        QCOMPARE(lines, (QStringList{"Fans", "•FR-1: The fan shall run.", "a", "b"}));
        QCOMPARE(texts[0].heading, 2);
        QVERIFY(std::ranges::any_of(texts[1].runs, [](const TextRun& run) {
            return run.look.isBold && run.span == Span{10, 13};
        }));
    }

    void aClickSelectsTheFindingThere()
    {
        OpenedWindow app{{"a.docx", wordFile(wordParagraph("FR-1: The fan should run.")
                                             + wordParagraph("FR-2: The pump shall run smoothly."))}};
        QCOMPARE(app.currentRule(), "P2");
        clickBefore(app, "moothly");
        QCOMPARE(app.currentRule(), "R7");
        QTest::mouseDClick(viewOf(app)->viewport(), Qt::LeftButton, {}, placeOf(app, "moothly").center());
        QCOMPARE(viewOf(app)->selectedText(), "smoothly");
    }

    void theNextFindingComesIntoViewOnItsSheet()
    {
        QString sketch = "ID|Requirement\nFR-1|The fan should run.\n===\nID|Requirement";
        for (int row = 2; row < 300; ++row)
            sketch +=
                QString("\nFR-%1|Pump %1 shall have a seal%2.").arg(row).arg(row == 250 ? " that is adequate" : "");
        OpenedWindow app{{"a.xlsx", fileFromSketch("xlsx", sketch)}};
        QCOMPARE(viewOf(app)->sheets().first().headers, (QStringList{"ID", "Requirement"}));
        select(app, "P2");
        QVERIFY(placeOf(app, "adequate").isNull());
        select(app, "R7");
        QCOMPARE(app.find<QTabBar>("sourceSheets")->currentIndex(), 1);
        QVERIFY(viewOf(app)->viewport()->rect().contains(placeOf(app, "adequate")));
    }

    void aPdfIsItsPages()
    {
        OpenedWindow app{{"a.pdf", pdfFile("<p>FR-1: The fan should run.</p><p style='page-break-before:always'>FR-2: "
                                           "The pump shall run smoothly.</p>")}};
        select(app, "R7");
        QVERIFY2(app.find<QLabel>("status")->text().endsWith("page 2"), qPrintable(app.find<QLabel>("status")->text()));
        const auto darkest = [&] {
            const QRect word = placeOf(app, "smoothly") | placeOf(app, "hly");
            const QImage image = viewOf(app)->viewport()->grab(word.adjusted(0, 0, 0, -3)).toImage();
            int least = 255;
            for (int at = 0; at < image.width() * image.height(); ++at)
                least = std::min(least, qGray(image.pixel(at % image.width(), at / image.width())));
            return least;
        };
        QTRY_VERIFY(darkest() < 190);
    }

    void trackedChangesCommentsAndStruckTextAreShown()
    {
        const QString body =
            R"(<w:p><w:r><w:t xml:space="preserve">FR-1: The fan </w:t></w:r><w:del w:author="Kim"><w:r><w:delText>may</w:delText></w:r></w:del>)"
            R"(<w:ins w:author="Kim"><w:r><w:t>shall</w:t></w:r></w:ins><w:r><w:t xml:space="preserve"> run.</w:t></w:r><w:r><w:commentReference w:id="7"/></w:r></w:p>)"
            R"(<w:p><w:r><w:rPr><w:strike/></w:rPr><w:t>FR-2: The pump shall run.</w:t></w:r></w:p>)";
        const QList<ShownText> texts = shownTextsOf(
            {{"a.docx",
              wordFile(
                  body,
                  {{"comments",
                    R"(<w:comment w:id="7" w:author="Lee"><w:p><w:r><w:t>How fast?</w:t></w:r></w:p></w:comment>)"}})}});
        QCOMPARE(texts.size(), 3);
        QCOMPARE(texts[0].appearance.annotations.value(0).text, "may");
        QCOMPARE(texts[0].appearance.annotations.value(1).span.of(texts[0].text), u"shall");
        QCOMPARE(texts[1].text, "Lee: How fast?");
        QVERIFY(texts[2].tone == ShownText::Tone::Withdrawn && texts[2].text.contains("pump"));
    }

    void aReqIfObjectIsShownWithoutItsIdentifier()
    {
        QStringList words;
        for (const ShownText& text : shownTextsOf({{"a.reqif", reqIfFile({"The fan shall run."})}}))
            words << text.text;
        QCOMPARE(words, (QStringList{"FR-1", "The fan shall run."}));
    }

    void markupIsRenderedByOneKey()
    {
        OpenedWindow app{{"a.md", "# Fans\n\n- FR-1: The **fan** should run.\n"}};
        QVERIFY(app.source()->isVisible());
        OpenedWindow::press(Qt::CTRL | Qt::Key_M);
        QVERIFY(viewOf(app)->isVisible());
        clickBefore(app, "The");
        OpenedWindow::press(QKeySequence::SelectAll);
        QCOMPARE(viewOf(app)->selectedText(), "FR-1: The fan should run.");
        OpenedWindow::type("x");
        QVERIFY(app.shell.workspace().modifiedFiles().isEmpty());
        OpenedWindow::press(Qt::CTRL | Qt::Key_M);
        QVERIFY(app.source()->isVisible());
    }

    void proposedShowsEveryPartAndTheSplitIsWritten()
    {
        OpenedWindow app{
            {"a.xlsx",
             fileFromSketch("xlsx", "ID|Requirement\nFR-1|The fan shall stop. The pump shall move the oil.")}};
        select(app, "R18");
        const QString proposal = app.find<QTextBrowser>("proposal")->toPlainText().simplified();
        QVERIFY2(proposal.endsWith("New requirement FR-2 The pump shall move the oil."), qPrintable(proposal));
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(app.find<CodeView>("proposed")->text(), "The fan shall stop.\n\nThe pump shall move the oil.");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(itemsOf(*app.folder.review()),
                 (QStringList{"FR-1: The fan shall stop.", "FR-2: The pump shall move the oil."}));
        QVERIFY(placeOf(app, "FR-2").top() > placeOf(app, "FR-1").top());
        OpenedWindow::press(QKeySequence::Undo);
        QCOMPARE(itemsOf(*app.folder.review()).size(), 1);
    }
};

SHALLOT_SUITE(TestDocumentView)

} // namespace shallot::test

#include "test_document_view.moc"
