#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"
#include "views/document/source_view.h"

#include "models/highlights.h"

using namespace Qt::StringLiterals;

namespace shallot::test {

class TestReadingWindow : public QObject {
    Q_OBJECT

    static QByteArray withIndex()
    {
        return "# Fan\n\n## Contents\n\n|ID|Name|\n|-|-|\n|FR-1|Start|\n|FR-2|Stop|\n|FR-3|Low noise|\n|FR-4|Low "
               "power|\n\n"
               "## Details\n\n- FR-1: The fan shall start.\n- FR-2: The fan shall stop.\n";
    }

    static QString summaryOf(OpenedWindow& app) { return app.find<QLabel>("readingSummary")->text(); }

    static qsizetype requirementsOf(const Review& review)
    {
        return std::ranges::count(review.project().document(0).items, ItemKind::Requirement, &Item::kind);
    }

private slots:
    void theFirstScreenLeadsToWhatWasNotRead()
    {
        OpenedWindow app{{"a.md", withIndex()}, {"b.tex", "The fan shall hum."}};
        QCOMPARE(app.banner("reading"), "2 passages look like requirements and were not read. 1 file that may hold "
                                        "requirements was not read.");
        QVERIFY(app.find<QTextBrowser>("whatWasRead")->toPlainText().contains("2 passages"));
        app.click("Show");
        QCOMPARE(app.find<QTreeWidget>("unread")->currentItem()->text(0), "a.md:9");
        app.click("Show in Source");
        QVERIFY(app.source()->isVisible());
        QCOMPARE(app.source()->textCursor().blockNumber(), 8);
        const QList<Highlight> marks = highlightsIn(app.shell.workspace().review(), 0, {0, 1000}, nullptr);
        QCOMPARE(std::ranges::count(marks, Highlight::Kind::Unread, &Highlight::kind), 2);
    }

    void oneActionSettlesAPassageAndIsKept()
    {
        OpenedWindow app{{"a.md", withIndex()}, {"b.tex", "The fan shall hum."}};
        OpenedWindow::press(Qt::CTRL | Qt::Key_8);
        app.click("Is a Requirement");
        QTRY_VERIFY(summaryOf(app).startsWith("1 passage"));
        QVERIFY(itemsOf(app.shell.workspace().review()).contains("FR-3: Low noise"));
        app.click("Is No Requirement");
        QTRY_VERIFY(summaryOf(app).startsWith("1 file"));
        app.click("Exclude the File");
        QTRY_VERIFY(summaryOf(app).contains("no sign"));
        QCOMPARE(app.folder.bytes("a.md"), withIndex());
        QCOMPARE(requirementsOf(*app.folder.review()), 3);
        QVERIFY(app.folder.review()->project().document(0).unread.isEmpty());
        app.click("Take Back");
        QTRY_VERIFY(summaryOf(app).startsWith("1 passage"));
    }

    void oneActionSettlesAllLikeIt()
    {
        OpenedWindow app({{"a.md", withIndex()}}, Language::Korean);
        app.click("보기");
        app.click("유사 구절 모두 지정");
        QTRY_COMPARE(requirementsOf(app.shell.workspace().review()), 4);
        QCOMPARE(summaryOf(app), "누락이 의심되는 요구사항이나 파일이 없습니다.");
    }

    void aReadOnlyFileTakesRolesAndMarks()
    {
        OpenedWindow app{{"a.pdf", pdfFile("<h2>Background</h2><p>It is a small fan.</p><h2>Requirements</h2>"
                                           "<p>FR-1: The fan shall start.</p><p>FR-2: The fan shall stop.</p>")}};
        const auto putCaretAt = [&](const QString& words) {
            auto* view = app.find<SourceView>("sourceView");
            view->select({view->text().indexOf(words), view->text().indexOf(words)});
        };
        putCaretAt("small fan");
        app.find<QAction>("markPassage")->trigger();
        QTRY_COMPARE(requirementsOf(app.shell.workspace().review()), 3);
        putCaretAt("shall stop");
        app.find<QAction>("changeRole")->trigger();
        QCOMPARE(app.find<QComboBox>("role")->currentText(), "Obligation");
        app.find<QComboBox>("role")->setCurrentText("Heading");
        app.find<QCheckBox>("alike")->setChecked(true);
        QTest::mouseClick(app.find<QDialogButtonBox>()->button(QDialogButtonBox::Save), Qt::LeftButton);
        QTRY_COMPARE(requirementsOf(app.shell.workspace().review()), 1);
        QVERIFY(app.folder.bytes("shallot.yaml").contains("ids like FR-#"));
    }

    void nothingCheckedIsNotGreen()
    {
        OpenedWindow app{{"a.rst", ".. error:: Skipped\n   :id: ER_1\n\n   A document is not read.\n"},
                         {"conf.py", "needs_types = [dict(directive='error', title='Error', prefix='ER_')]"}};
        QVERIFY(app.banner("reading").startsWith("Nothing was checked: no item is of a type"));
        QVERIFY(app.find<QListWidget>("verdicts")->item(0)->text().startsWith("Nothing was checked."));
        QVERIFY(app.find<QTextBrowser>("firstSteps")->toPlainText().startsWith("Nothing was checked."));
        QCOMPARE(app.shell.window().statusBar()->findChild<QProgressBar*>()->value(), 0);
    }
};

SHALLOT_SUITE(TestReadingWindow)

} // namespace shallot::test

#include "test_reading_window.moc"
