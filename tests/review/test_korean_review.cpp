#include "core/report/sentence_report.h"
#include "core/text/converter.h"

#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestKoreanReview : public QObject {
    Q_OBJECT

    static QStringList rewriteOf(const QString& text, const QString& yaml)
    {
        Settings settings;
        settings.setConfig(parseConfig(yaml, {}).value());
        return SentenceReport(text, settings).rewrite;
    }

    static QString rewriteAll(Session& session)
    {
        Request request{.verdict = Verdict::Rewrite};
        for (const Finding& finding : session.review()->findings()) {
            if (finding.fix())
                request.findingIds << finding.id();
        }
        return decide(session, {}, request);
    }

    static QByteArray encoded(const QString& text, const QString& form)
    {
        if (form == "CP949")
            return Converter::korean().encode(text).value();
        return (form == "decomposed" ? text.normalized(QString::NormalizationForm_D) : text).toUtf8();
    }

    static QByteArray politeDocument()
    {
        return "- FR-1: 팬은 바람을 보내야 합니다.\n- FR-2: 등은 빛을 내야 합니다.\n- FR-3: 문은 소리를 내고 열을 "
               "막아야 합니다.\n- FR-4: 창은 빛을 막는다.\n";
    }

private slots:
    void contextSuppliesTheOnlyNames_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rewrite");
        QTest::newRow("tail lamp") << "트렁크연동Tail소등옵션 미적용 시, Tail Lamp 기능 출력 명령 신호(I_TailCmd)가 "
                                      "Immediately On이면, Tail Lamp를 '즉시 점등'한다."
                                   << "트렁크연동Tail소등옵션이 적용되지 않은 상태에서, I_TailCmd가 Immediately On일 "
                                      "때, IRCU는 Tail Lamp를 점등해야 한다.";
        QTest::newRow("recipient") << "도면을 제출할 것."
                                   << "Supplier는 도면을 OEM에 제출해야 한다.";
        QTest::newRow("consultation")
            << "색상은 별도 협의 후 확정함."
            << "Supplier는 색상을 OEM과 별도 협의하여 결정하고, 그 결과를 사양서에 반영해야 한다.";
        QTest::newRow("reference") << "LIN 통신 표준 사양을 보장해야 한다."
                                   << "Supplier는 설계 사양서(DS-120)를 준수하여 IRCU의 LIN 통신을 설계해야 한다.";
        QTest::newRow("no reference") << "USB 통신 사양을 보장해야 한다."
                                      << "Supplier는 USB 통신 사양을 준수해야 한다.";
        QTest::newRow("reading") << "서버는 SCSI을 지원한다."
                                 << "서버는 SCSI를 지원해야 한다.";
        QTest::newRow("reading against the letters") << "서버는 TOC를 만든다."
                                                     << "서버는 TOC을 만들어야 한다.";
    }

    void contextSuppliesTheOnlyNames()
    {
        QFETCH(QString, text);
        const QString yaml = "context: {system: IRCU, supplier: Supplier, customer: OEM}\nreferences: {LIN: DS-120}\n"
                             "readings: {SCSI: 스커지, TOC: 톡}\n";
        QTEST(rewriteOf(text, yaml).join('\n'), "rewrite");
    }

    void aRegisterIsOneQuestionAndRewritesFollowTheAnswer()
    {
        const Folder unanswered{{"a.md", politeDocument()}};
        QCOMPARE(statesOf(*unanswered.review()), QStringList({"KO-REGISTER open", "KO-SPLIT open", "KO-ENDING open"}));
        const Folder kept{{"a.md", politeDocument()}, {"shallot.yaml", "registers: {a.md: 해야 합니다}\n"}};
        QCOMPARE(rewriteAll(*kept.open()), "");
        QCOMPARE(kept.bytes("a.md").count("야 합니다."), 5);
        QCOMPARE(statesOf(*kept.review()).filter("open"), QStringList());
        const Folder changed{{"a.md", politeDocument()}, {"shallot.yaml", "registers: {'**': 해야 한다}\n"}};
        QCOMPARE(rewriteAll(*changed.open()), "");
        QCOMPARE(changed.bytes("a.md").count("야 한다."), 5);
        QVERIFY(!parseConfig("registers: {a.md: 해요}\n", {}));
    }

    void aNameAtTheStartIsNoId()
    {
        const Folder folder{{"a.md", "1. HL7 필드를 속성으로 변환\n2. FR-1 서버는 값을 읽어야 한다.\n"}};
        QCOMPARE(itemsOf(*folder.review()), QStringList{"FR-1: 서버는 값을 읽어야 한다."});
    }

    void aRecommendationWarnsBeforeItBinds()
    {
        const Folder folder{{"a.md", "| ID | 요구사항 | 우선순위 |\n|---|---|---|\n| FR-1 | 서버는 흔적을 남긴다 | "
                                     "권장 |\n| FR-2 | 서버는 값을 읽는다 | 필수 |\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(meaningChangeOf(*review, {review->openIdsOf({0, 0})}, Language::Korean),
                 "권고 사항이 반드시 지켜야 하는 의무로 바뀝니다.");
        QVERIFY(!review->rewriteOf({0, 0}));
        QCOMPARE(meaningChangeOf(*review, {review->openIdsOf({0, 1})}, Language::Korean), "");
        QVERIFY(review->rewriteOf({0, 1}));
    }

    void eachEncodingReadsAlikeAndIsWrittenInItsOwnForm_data()
    {
        QTest::addColumn<QString>("form");
        for (const char* form : {"UTF-8", "CP949", "decomposed"})
            QTest::newRow(form) << form;
    }

    void eachEncodingReadsAlikeAndIsWrittenInItsOwnForm()
    {
        QFETCH(QString, form);
        const QString before = "# 똠방 사양\r\n\r\n- FR-1: 열쇠 삽입 시 서버는 문서(예: 뷁)를 적절히 보관함.\r\n";
        const QString after =
            "# 똠방 사양\r\n\r\n- FR-1: 열쇠를 삽입할 때, 서버는 문서를 적절히 보관해야 한다. 예시: 뷁.\r\n";
        const auto idsOf = [](const Folder& folder) { return folder.review()->openIdsOf({0, 0}); };
        const Folder folder{{"a.md", encoded(before, form)}};
        QCOMPARE(idsOf(folder), idsOf(Folder{{"a.md", before.toUtf8()}}));
        QCOMPARE(idsOf(folder).size(), 4);
        QCOMPARE(rewriteAll(*folder.open()), "");
        QCOMPARE(folder.bytes("a.md"), encoded(after, form));
    }
};

SHALLOT_SUITE(TestKoreanReview)

} // namespace shallot::test

#include "test_korean_review.moc"
