#include "tests/support/office_files.h"
#include "tests/support/opened_window.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestMeaningQuestions : public QObject {
    Q_OBJECT

private slots:
    void aChangeOfMeaningIsAskedAboutEveryTime_data()
    {
        QTest::addColumn<bool>("isKorean");
        QTest::addColumn<QString>("says");
        QTest::newRow("English") << false << "only recommended";
        QTest::newRow("Korean") << true << "의무로 바뀝니다";
    }

    void aChangeOfMeaningIsAskedAboutEveryTime()
    {
        QFETCH(bool, isKorean);
        QFETCH(QString, says);
        const QByteArray text = "- FR-1: The fan should spin.\n- FR-2: The lamp should glow.\n";
        OpenedWindow app({{"a.md", text}}, isKorean ? Language::Korean : Language::English);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.banner("question").contains(says));
        QCOMPARE(app.folder.bytes("a.md"), text);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(app.folder.bytes("a.md"), "- FR-1: The fan shall spin.\n- FR-2: The lamp should glow.\n");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.banner("question").contains(says));
        QVERIFY(app.folder.bytes("a.md").contains("lamp should"));
    }

    void theRewritesDialogListsNoChangeOfMeaning()
    {
        OpenedWindow app{{"a.md", "- FR-1: The fan should spin.\n- FR-2: The lamp must glow if possible.\n"}};
        app.find<QAction>("applyRewrites")->trigger();
        const QAbstractItemModel* rows = app.find<QTableView>("rewrites")->model();
        QCOMPARE(rows->rowCount(), 1);
        QVERIFY(app.find<QLabel>("rewriteQuestions")->text().startsWith("2 fixes"));
        QTest::mouseClick(app.find<QPushButton>("applyRewrites"), Qt::LeftButton);
        QTRY_COMPARE(app.folder.bytes("a.md"),
                     "- FR-1: The fan should spin.\n- FR-2: The lamp shall glow if possible.\n");
    }

    void aSplitThatIsNotSureIsDrafted_data()
    {
        QTest::addColumn<QString>("sketch");
        QTest::addColumn<QStringList>("items");
        QTest::newRow("after a label")
            << "ID|Requirement\nFR-1|Stop: When asked, the hub shall dim the lamp and lock the lid adequately."
            << QStringList{"FR-1: Stop: When asked, the hub shall dim the lamp.",
                           "FR-2: Stop: When asked, the hub shall lock the lid adequately."};
        QTest::newRow("an ability")
            << "ID|Requirement\nFR-1|The user shall be able to dim the lamp and lock the lid adequately."
            << QStringList{"FR-1: The user shall be able to dim the lamp.",
                           "FR-2: The user shall be able to lock the lid adequately."};
        QTest::newRow("sentences")
            << "ID|Requirement\nFR-1|The hub shall dim the lamp adequately. It shall lock the lid."
            << QStringList{"FR-1: The hub shall dim the lamp adequately.", "FR-2: It shall lock the lid."};
        QTest::newRow("a bullet of a card")
            << "요구사항 고유번호|SFR-001\n세부 내용|○ 시스템은 로그를 적절히 저장하고 경보를 울려야 한다.¶○ 시스템은 "
               "문을 잠가야 한다."
            << QStringList{"SFR-001: ○ 시스템은 로그를 적절히 저장해야 한다.\n○ 시스템은 경보를 울려야 한다.\n○ "
                           "시스템은 문을 잠가야 한다."};
    }

    void aSplitThatIsNotSureIsDrafted()
    {
        QFETCH(QString, sketch);
        QFETCH(QStringList, items);
        OpenedWindow app{{"a.docx", fileFromSketch("docx", sketch)}};
        OpenedWindow::press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(itemsOf(*app.folder.review()), items);
        QCOMPARE(app.banner("split").contains("FR-2"), items.size() > 1);
    }

    void editingASplitThatHasNoPlaceKeepsBothHalves_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        const QString statement = "The hub shall dim the lamp, lock the lid and stop the fan.";
        for (const char* suffix : {"xlsx", "docx", "hwpx"})
            QTest::newRow(suffix) << QString("a.") + suffix
                                  << fileFromSketch(suffix, "ID|FR-1|FR-2\nRequirement|" + statement
                                                                + "|The horn shall sound.\nPriority|High|Low");
    }

    void editingASplitThatHasNoPlaceKeepsBothHalves()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        OpenedWindow app{{file, bytes}};
        QCOMPARE(app.currentRule(), "R18");
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(app.banner("error").contains("shares its row"));
        QCOMPARE(app.folder.bytes(file), bytes);
        OpenedWindow::press(Qt::CTRL | Qt::Key_E);
        OpenedWindow::press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(itemsOf(*app.folder.review()).first(),
                 "FR-1: The hub shall dim the lamp. The hub shall lock the lid. The hub shall stop the fan.");
    }
};

SHALLOT_SUITE(TestMeaningQuestions)

} // namespace shallot::test

#include "test_meaning_questions.moc"
