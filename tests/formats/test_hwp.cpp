#include "core/base/files.h"
#include "core/formats/format.h"
#include "core/formats/hwp/compound_file.h"
#include "core/formats/hwp/hwp_records.h"
#include "tests/support/command_line.h"
#include "tests/support/folder.h"
#include "tests/support/hwp_files.h"
#include "tests/support/suite.h"

#include <QtTest/QtTest>

namespace shallot::test {

class TestHwp : public QObject {
    Q_OBJECT

    static QString line(const QString& content, int shape = 0)
    {
        return QString("<hp:p paraPrIDRef='%1'><hp:run>%2</hp:run></hp:p>").arg(shape).arg(content);
    }

    static QString words(const QString& text) { return "<hp:t>" + text + "</hp:t>"; }

    static QString seenIn(const QString& file, const QByteArray& bytes)
    {
        const ReviewPtr review = Folder{{file, bytes}}.review();
        const Document& document = review->project().document(0);
        QString seen = document.error ? document.error->in(Language::English) : document.source().text();
        for (const Unread& unread : document.unread)
            seen += "\nunread: " + unread.text;
        return seen;
    }

    static QByteArray sectionOf(const QByteArray& file)
    {
        return inflated(CompoundFile::open(file)->read("BodyText/Section0").value(), {}, 1 << 20).value();
    }

    static QByteArray fanFile(quint32 flags = 1)
    {
        return hwpFile(sectionOf(hwpFromHwpx(hwpxFile(line(words("FR-1: The fan should run."))))), {}, flags);
    }

    // Each of these streams becomes a folder that holds the next.
    static QByteArray nestedFolders(int depth)
    {
        Entries streams;
        for (int i = 0; i < depth; ++i)
            streams.append({QString("S%1").arg(i + 10), {}});
        QByteArray file = compoundFileOf(streams);
        for (const auto& stream : std::as_const(streams)) {
            const qsizetype entry = file.indexOf(bytesOfUnits(stream.first));
            file[entry + 66] = 1;
            setNumberAt<quint32>(file, entry + 76, numberAt<quint32>(file, entry + 72));
            setNumberAt<quint32>(file, entry + 72, -1);
        }
        return file;
    }

private slots:
    void bothFormsReadAlike_data()
    {
        QTest::addColumn<QByteArray>("hwpx");
        QTest::addColumn<QString>("seen");
        const QString fan = words("FR-1: 팬은 돌아야 한다.");
        const QString list = "<hp:subList>" + line(words("펌프는 멈춰야 한다.")) + "</hp:subList>";
        const QString inner = QString(entryOf(fileFromSketch("hwpx", "가|나"), "Contents/section0.xml"))
                                  .section("<hp:run>", 1)
                                  .section("</hp:run>", 0, -2);
        QTest::newRow("a table in a cell")
            << withReplaced(fileFromSketch("hwpx", "고유번호|SFR-001\n세부 내용|표 참고"), "Contents/section0.xml",
                            "참고</hp:t>", "참고</hp:t>" + inner.toUtf8())
            << "B2 │ 표 참고\n   │ 가\n   │ 나";
        QTest::newRow("an equation") << hwpxFile(
            line(words("고장률은 ") + "<hp:equation><hp:script>10^{-9}</hp:script></hp:equation>" + words(" 이하")))
                                     << "고장률은 10⁻⁹ 이하";
        QTest::newRow("signs and pairs") << hwpxFile(line(words("가<hp:fwSpace/>😀<hp:lineBreak/>&lt;나&gt;")))
                                         << "가 😀\n<나>";
        QTest::newRow("a footnote") << hwpxFile(
            line(fan + "<hp:ctrl><hp:footNote>" + list + "</hp:footNote></hp:ctrl>"))
                                    << "unread: 펌프는 멈춰야 한다.";
        QTest::newRow("a footer") << hwpxFile(line(fan + "<hp:ctrl><hp:footer>" + list + "</hp:footer></hp:ctrl>"))
                                  << "unread: 펌프는 멈춰야 한다.";
        QTest::newRow("a text box") << hwpxFile(
            line(fan + "<hp:rect><hp:drawText>" + list + "</hp:drawText></hp:rect>"))
                                    << "¶ 펌프는 멈춰야 한다.";
        QTest::newRow("numbering") << withReplaced(
            hwpxFile(line(words("시작")) + line(words("가동"), 1) + line(words("정지"), 1) + line(words("끝"))),
            "Contents/header.xml", {},
            "<head><numbering id='1'><paraHead level='1' start='7'>FAN-^1</paraHead><paraHead level='2' "
            "numFormat='HANGUL_SYLLABLE'>^2)</paraHead></numbering>"
            "<paraPr id='0'><heading type='NUMBER' idRef='1' level='0'/></paraPr><paraPr id='1'><heading type='NUMBER' "
            "idRef='1' level='1'/></paraPr></head>")
                                   << "FAN-7 시작\n¶   가) 가동\n¶   나) 정지\n¶ FAN-8 끝";
    }

    void bothFormsReadAlike()
    {
        QFETCH(QByteArray, hwpx);
        QFETCH(QString, seen);
        const QString binary = seenIn("a.hwp", hwpFromHwpx(hwpx));
        QVERIFY2(binary.contains(seen), qPrintable(binary));
        QCOMPARE(binary, seenIn("a.hwpx", hwpx));
        QCOMPARE(seenIn("a.hwp", hwpx), binary);
        QCOMPARE(seenIn("a.hwpx", hwpFromHwpx(hwpx)), binary);
    }

    void aWriteChangesOneParagraphOfOneStream()
    {
        const auto fileWith = [](const QString& first) {
            return hwpFromHwpx(hwpxFile(line(words(first + " <hp:markpenBegin/>run<hp:markpenEnd/>."))
                                        + line(words("FR-2: The lid shall close."))));
        };
        const QByteArray original = fileWith("FR-1: The fan should");
        const Folder folder{{"a.hwp", original}};
        const auto session = folder.open();
        Step step;
        QCOMPARE(decide(*session, "P2", {}, &step), "");
        QCOMPARE(hwpFaultsIn(folder.path("a.hwp")), "");
        // But for its layout cache and the count of that, the paragraph is as if it had been typed so.
        QByteArray expected = sectionOf(fileWith("FR-1: The fan shall"));
        expected[4 + hwp::paragraph::lineCount] = 0;
        expected.remove(expected.indexOf(hwpRecord(69, 1, QByteArray(36, '\0'))), 40);
        QCOMPARE(sectionOf(folder.bytes("a.hwp")).toHex(), expected.toHex());
        QCOMPARE(streamsOf(folder.bytes("a.hwp")).mid(1), streamsOf(original).mid(1));
        QCOMPARE(folder.bytes(folder.entries().filter("backups").filter(".hwp").value(0)), original);
        QVERIFY(session->revert(step));
        QCOMPARE(folder.bytes("a.hwp"), original);
    }

    void aMemoStaysBehindANewLastParagraph()
    {
        const QByteArray memo = hwpRecord(93, 1, QByteArray(4, '\1'));
        const Folder folder{{"a.hwp", hwpFile(sectionOf(fanFile()) + memo)}};
        QCOMPARE(
            decide(*folder.open(), "P2",
                   {.verdict = Verdict::Edit, .statement = "The fan shall run.", .newParts = {"The fan shall hum."}}),
            "");
        QCOMPARE(itemsOf(*folder.review()), (QStringList{"FR-1: The fan shall run.", "FR-2: The fan shall hum."}));
        QCOMPARE(hwpFaultsIn(folder.path("a.hwp")), "");
        QVERIFY(sectionOf(folder.bytes("a.hwp")).endsWith(memo));
        QCOMPARE(sectionOf(folder.bytes("a.hwp")).count(memo), 1);
    }

    void whatCannotBeWrittenBackIsLeftAlone()
    {
        QByteArray unmarked = sectionOf(fanFile());
        unmarked[7] = 0;
        for (const auto& [bytes, cause] : {std::pair{hwpFile(unmarked), "could not write back unchanged"},
                                           {fanFile(1 | 1 << 14), "tracks changes"}}) {
            const Folder folder{{"a.hwp", bytes}};
            const QString error =
                decide(*folder.open(), "P2", {.verdict = Verdict::Edit, .statement = "The fan shall run."});
            QVERIFY2(error.contains(cause), qPrintable(error));
            QCOMPARE(folder.bytes("a.hwp"), bytes);
        }
    }

    void saysWhyItIsNotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("password") << fanFile(1 << 1) << "password";
        QTest::newRow("distribution") << fanFile(1 << 2) << "distribution document";
        QTest::newRow("DRM") << fanFile(1 << 4) << "DRM";
        QTest::newRow("wrapped in DRM") << QByteArray("\x9B DRMONE  This Document is encrypted") << "DRM";
        QTest::newRow("signed") << fanFile(1 << 7) << "signed";
        QTest::newRow("certificate") << fanFile(1 << 8) << "certificate";
        QTest::newRow("HWP 3") << QByteArray("HWP Document File V3.00 \x1A\1\2\3\4\5") << "HWP 3";
        QTest::newRow("HWPML") << QByteArray("<?xml version='1.0'?><HWPML/>") << "HWPML";
        QTest::newRow("empty") << QByteArray() << "no Hangul document";
        QTest::newRow("another program's") << compoundFileOf({{"WordDocument", "x"}}) << "no Hangul document";
        QTest::newRow("cut short") << fanFile().first(3000) << "damaged";
        QTest::newRow("a record past the end")
            << hwpFile(hwpRecord(66, 0, "abcd").chopped(1)) << "BodyText/Section0 is damaged";
        QTest::newRow("a bomb") << hwpFile(QByteArray(65 << 20, '\0')) << "64 MiB";
        QTest::newRow("too many records") << hwpFile(QByteArray(5 << 20, '\0')) << "1000000 records";
        QTest::newRow("too deep") << hwpFile(hwpRecord(66, 65, {})) << "64 levels";
        QTest::newRow("deep folders") << nestedFolders(18) << "16 deep";
        QByteArray looped = fanFile();
        const qint64 directory = numberAt<quint32>(looped, 48);
        setNumberAt<quint32>(looped, ((numberAt<quint32>(looped, 76) + qint64{1}) * 512) + (directory * 4), directory);
        QTest::newRow("a chain that comes back") << looped << "damaged";
        QByteArray boastful = fanFile();
        setNumberAt<quint32>(boastful, boastful.indexOf(bytesOfUnits(u"PrvText")) + 120, 0xFFFFFFF0);
        QTest::newRow("a stream longer than its file") << boastful << "damaged";
    }

    // Under a cap on memory, which a sanitizer's own reservations would exceed.
    void saysWhyItIsNotRead()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const Folder folder{{"a.hwp", bytes}};
        const bool isCapped = QSysInfo::kernelType() == "linux" && !qEnvironmentVariableIsSet("ASAN_OPTIONS");
        const Output output =
            isCapped ? run("prlimit", {"--data=500000000", cliPath(), "review", folder.path("a.hwp"), "--lang", "en"})
                     : runCli(folder, "review @");
        QCOMPARE(output.status, 2);
        const QString said = output.out + output.errors;
        QVERIFY2(said.contains("a.hwp: ") && said.contains(words), qPrintable(said));
    }

    void anyStreamsSurviveTheContainer()
    {
        QRandomGenerator random(23);
        // The longest needs more sectors of the table than the header can name.
        for (const int longest : {100, 9000, 7'500'000}) {
            Entries streams;
            for (const int size : {0, 63, 64, 4095, 4096, random.bounded(9000), longest}) {
                QByteArray content(size, Qt::Uninitialized);
                std::generate(content.begin(), content.end(), [&] { return static_cast<char>(random()); });
                streams.append({QString("Part%1/S%2").arg(streams.size() / 3).arg(streams.size()), content});
            }
            const QByteArray bytes = compoundFileOf(streams);
            QVERIFY(streamsOf(bytes) == streams);
            for (const auto& [name, content] : std::as_const(streams))
                QVERIFY(CompoundFile::open(bytes)->read(name.toUpper()) == content);
        }
    }

    void helpHasHancomsNotice()
    {
        const QByteArray notice = "본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.";
        QVERIFY(runCli({}, "--help").out.contains(notice));
        for (const char* page : {"/README.md", "/docs/guide.md", "/docs/guide.ko.md"})
            QVERIFY2(readFile(SHALLOT_SOURCE_DIR + QString(page))->contains(notice), page);
    }
};

SHALLOT_SUITE(TestHwp)

} // namespace shallot::test

#include "test_hwp.moc"
