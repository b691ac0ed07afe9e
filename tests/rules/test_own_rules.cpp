#include "core/report/renderers.h"
#include "core/review/quieting.h"
#include "core/review/rule_trial.h"
#include "core/rules/own/own_rules.h"
#include "core/rules/own/word_pattern.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace shallot::test {

class TestOwnRules : public QObject {
    Q_OBJECT

    static Result<Settings> settingsWith(const QString& yaml)
    {
        return parseConfig(yaml, "shallot.yaml").and_then(withCompiledRules).map([](const Config& config) {
            Settings settings;
            settings.setConfig(config);
            return settings;
        });
    }

    static QString unmarked(QString text) { return text.remove(QRegularExpression("[«»]")); }

    // The words between « and » must be found, and no others. "-" for a fix says that there must be none.
    static void checkRule(const QString& keys, const QString& marked, const QString& fixed)
    {
        const auto settings = settingsWith("own_rules: {ACME-1: {" + keys + "}}");
        QVERIFY2(settings, qPrintable(settings ? QString() : settings.error().in(Language::English)));
        const SentenceChecker checker(*settings, {});
        const Analysis analysis = checker.analyse(passageOf(unmarked(marked)));
        QList<Diagnosis> found = checker.check(analysis, {});
        found.removeIf([](const Diagnosis& one) { return one.rule->id != "ACME-1"; });
        TextEdits marks;
        for (const Diagnosis& one : found) {
            for (const Span span : one.location.spans)
                marks.append({span, "«" + span.of(analysis.text()).toString() + "»"});
        }
        QCOMPARE(applied(analysis.text(), marks), marked);
        if (!fixed.isEmpty())
            QCOMPARE(found.first().fix ? applied(analysis.text(), found.first().fix->edits) : "-", fixed);
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<QString>("fixed");
    }

    static void addRow(const char* written, const char* marked, const char* fixed = "")
    {
        QTest::addRow("%s in %s", written, marked) << written << marked << fixed;
    }

    static QStringList findingsOfRule(const Review& review, const QString& rule)
    {
        QStringList lines;
        for (const Finding& finding : review.findings()) {
            if (finding.rule()->id == rule)
                lines << review.itemOf(finding)->id + ": " + finding.message(Language::English);
        }
        return lines;
    }

    // The pattern over the words a, b and c, and the regular expression that says the same of their letters.
    static std::pair<QString, QString> randomPattern(QRandomGenerator& random, int depth)
    {
        QString pattern;
        QString expression;
        for (int count = random.bounded(1, 4); count > 0; --count) {
            const QString letter(QChar('a' + random.bounded(3)));
            const QString repeat = QStringList{"", "", "?", "+", "{2}", "{1,2}", "*"}[random.bounded(7)];
            const int kind = random.bounded(depth > 0 ? 5 : 3);
            if (kind == 0) {
                pattern += " …";
                expression += ".+?";
            } else if (kind < 3) {
                pattern += " <text:" + letter + '>' + repeat;
                expression += letter + repeat;
            } else {
                const auto one = randomPattern(random, depth - 1);
                const auto other = randomPattern(random, depth - 1);
                pattern += " (" + one.first + '|' + other.first + ')' + repeat;
                expression += "(?:" + one.second + '|' + other.second + ')' + repeat;
            }
        }
        return {pattern, expression};
    }

private slots:
    void wordsAreFoundInAllTheirForms_data()
    {
        addColumns();
        addRow("{utilize: use}", "The pump shall «utilize» the bus.", "The pump shall use the bus.");
        addRow("{utilize: use}", "When the valve «utilizes» the bus, the pump shall wait.",
               "When the valve uses the bus, the pump shall wait.");
        addRow("{utilize: use}", "The bus shall be «utilized» by the pump.", "The bus shall be used by the pump.");
        addRow("{utilize: use}", "The pump shall send the level by «utilizing» the bus.",
               "The pump shall send the level by using the bus.");
        addRow("{utilize: use}", "The pump shall show the utilization of the bus.");
        addRow("{utilize: use}", "The pump shall call `utilize` and show \"utilize\".");
        addRow("{terminate: stop}", "The job shall be «terminated» by the server.",
               "The job shall be stopped by the server.");
        addRow("{dispatch: send}", "The job shall be «dispatched» by the server.",
               "The job shall be sent by the server.");
        addRow("{commence: begin}", "The job shall be «commenced» by the server.", "-");
        addRow("{carry out: run}", "When the server «carries out» a job, the lamp shall blink.",
               "When the server runs a job, the lamp shall blink.");
        addRow("{end user: operator}", "The kiosk shall greet «end users».", "The kiosk shall greet operators.");
        addRow("{end user: operator}", "The kiosk shall greet an «end user».", "The kiosk shall greet an operator.");
        addRow("{end user: customer}", "The kiosk shall greet an «end user».", "The kiosk shall greet a customer.");
        addRow("{end user: HMI user}", "The kiosk shall greet an «end user».", "-");
        addRow("{cell: battery}", "«Cells» shall hold 5 Ah.", "Batteries shall hold 5 Ah.");
        addRow("{ECU: brake ECU}", "The «ECU» shall wake the brake ECU.", "The brake ECU shall wake the brake ECU.");
        addRow("{bluetooth: Bluetooth}", "The hub shall offer «bluetooth» to each Bluetooth phone.",
               "The hub shall offer Bluetooth to each Bluetooth phone.");
        addRow("{basically: ''}", "The pump shall «basically» stop.", "The pump shall stop.");
        addRow("[and/or, 'whitelist*', '*ware']", "The gate shall list «whitelisted» «firmware» «and/or» tools.", "-");
        addRow("{shut down: stop}", "When the pump has «shut down», the lamp shall blink.",
               "When the pump has stopped, the lamp shall blink.");
        addRow("{log in: sign in}", "The hub shall write the log in the file.");
        addRow("{display: show}", "The hub shall dim the «displays».", "-");
        addRow("{display: show}, except: <noun>", "The display shall «display» the speed.",
               "The display shall show the speed.");
        addRow("{data: record}", "When the «data» are valid, the hub shall beep.", "-");
        addRow("{device: equipment}", "The hub shall wake three «devices».", "-");
        addRow("{device: equipment}", "The hub shall wake a «device».", "-");
        addRow("{basically: ''}", "The hub shall write a «basically» empty file.",
               "The hub shall write an empty file.");
        addRow("{utilize: use}", "THE HUB SHALL «UTILIZE» THE BUS.", "THE HUB SHALL USE THE BUS.");
        addRow("{end user: operator}", "The kiosk shall show the «end user's» name.",
               "The kiosk shall show the operator's name.");
        addRow("{end user: operator}", "The kiosk shall greet the «end-user».", "The kiosk shall greet the operator.");
        addRow("{transmit: send}", "The hub shall log the «transmitted» frame.");
        addRow("{알람: 경보}", "제어기는 «알람이나» 오류를 기록해야 한다.", "제어기는 경보나 오류를 기록해야 한다.");
        addRow("{메시지: 알림}", "제어기는 «메시지나» 오류를 기록해야 한다.",
               "제어기는 알림이나 오류를 기록해야 한다.");
        addRow("{메시지: 알림}", "제어기는 «메시지»(SMS)를 전송해야 한다.", "제어기는 알림(SMS)을 전송해야 한다.");
        addRow("{메시지: 알림}", "입력이 «메시지일» 때, 제어기는 팬을 정지해야 한다.",
               "입력이 알림일 때, 제어기는 팬을 정지해야 한다.");
        addRow("{유저: 고객}", "서버는 «유저별로» 요금을 계산해야 한다.", "서버는 고객별로 요금을 계산해야 한다.");
        addRow("{관리 화면: 콘솔}", "서버는 «관리화면을» 표시해야 한다.", "서버는 콘솔을 표시해야 한다.");
        addRow("{체크하다: 확인하다}", "서버는 체크 표시를 «체크해야» 한다.", "서버는 체크 표시를 확인해야 한다.");
        addRow("{체크하다: 확인하다}", "값이 «체크되면», 서버는 값을 저장해야 한다.",
               "값이 확인되면, 서버는 값을 저장해야 한다.");
        addRow("{head: toilet}", "The rover shall «head» north.", "-");
        addRow("{shut down: stop}", "The hub shall list the «shut down» jobs.", "-");
        addRow("{shut down: stop}", "The hub shall «shut down» the fan.", "The hub shall stop the fan.");
        addRow("[bear]", "The shaft shall turn in the bearing.");
        addRow("[log, log in], except: audit log", "The user shall «log in» to the audit log.");
        addRow("{유저: 고객}", "«유저는» 비밀번호를 입력해야 한다.", "고객은 비밀번호를 입력해야 한다.");
        addRow("{유저: 고객}", "서버는 «유저에게» 결과를 전송해야 한다.", "서버는 고객에게 결과를 전송해야 한다.");
        addRow("{단말: 장치}", "서버는 «단말과» 통신해야 한다.", "서버는 장치와 통신해야 한다.");
        addRow("{메일: 우편}", "서버는 결과를 «메일로» 전송해야 한다.", "서버는 결과를 우편으로 전송해야 한다.");
        addRow("{활용: 사용}", "제어기는 예비 전원을 «활용해야» 한다.", "제어기는 예비 전원을 사용해야 한다.");
        addRow("{Fail: 실패}", "제어기는 «Fail»을 기록해야 한다.", "제어기는 실패를 기록해야 한다.");
        addRow("{단말: 장치}", "서버는 단말기를 등록해야 한다.");
        addRow("{만들다: 생성하다}", "서버는 보고서를 «만들어야» 한다.", "-");
    }

    void wordsAreFoundInAllTheirForms()
    {
        QFETCH(QString, written);
        QFETCH(QString, marked);
        QFETCH(QString, fixed);
        checkRule("words: " + written, marked, fixed);
    }

    void patternsReadTheAnalysis_data()
    {
        addColumns();
        addRow("'<lemma:record verb>'", "The logger shall «record» each record.");
        addRow("'<lemma:record noun>'", "The logger shall record each «record».");
        addRow("'<modal> [<adverb>]'", "The pump shall «automatically» start, and stop automatically.");
        addRow("'<subject lemma:operator>'", "«The night operator» shall greet the operator.");
        addRow("'<subject !list:people>'", "The operator shall stop the pump.");
        addRow("'<text:or in:condition>'", "When the lid «or» the door opens, the oven shall beep or blink.");
        addRow("'<object>'", "The oven shall lock «the door».");
        addRow("'<action>'", "When the lid opens, the oven shall «stop the fan».");
        addRow("'<passive>'", "The door shall be «locked».");
        addRow("'<passive>'", "The oven shall lock the door.");
        addRow("'<event>', unless: <time>", "«When the lid opens», the oven shall stop.");
        addRow("'<event>', unless: <time>", "When the lid opens, the oven shall stop within 2 s.");
        addRow("'<quantity>', only_if: tank", "The tank shall hold «40 l» as ISO 7 asks.");
        addRow("'<quantity>', only_if: tank", "The can shall hold 40 l.");
        addRow("'<exact:MUST> [not]', replace: NOT", "The host MUST «not» reply.", "The host MUST NOT reply.");
        addRow("'[<acronym>] bus', replace: '{0} FD'", "The hub shall use the «CAN» bus.",
               "The hub shall use the CAN FD bus.");
        addRow("'<matches:[a-z]+_[a-z]+>'", "The hub shall send «door_open» and Lid_Open.");
        addRow("'<verb lemma:display>', replace: show", "When the hub «displays» the speed, the lamp shall dim.", "-");
        addRow("'MIL-*'", "The hub shall meet «MIL-A-8625» and MILD.");
        addRow("'*-furnished'", "The hub shall use «owner-furnished» parts.");
        addRow("'<number> [\\( <number> \\)]'", "The hub shall have forty-five «(45)» ports and two «(2)» fans.");
        addRow("'MIL-*', replace: 'Mil. Spec. {0}'", "The hub shall meet «MIL-A-8625» at sea.",
               "The hub shall meet Mil. Spec. MIL-A-8625 at sea.");
        addRow("'MIL-*', replace: 'Navy Instr. {0}'", "The hub shall meet «MIL-A-8625» at sea.", "-");
        addRow("'[both] … and'", "The hub shall wake «both» the fan and the lamp.");
        addRow("'(fan|air pump){2,}'", "The hub shall list «fan air pump fan» and fan.");
        addRow("'^ <word>{6} [<word>+] $'", "The hub shall wake the fan «of the rack».");
        addRow("'^ <word>{6} [<word>+] $'", "The hub shall wake the fan.");
        addRow("'C\\+\\+'", "The tool shall parse «C++» and C.");
        addRow("'<noun particle:에게>'", "서버는 «관리자에게» 경고를 전송해야 한다.");
        addRow("'<verb lemma:기록>'", "서버는 기록을 «기록해야» 한다.");
        addRow("'<subject>'", "문이 열리면, «제어기는» 팬을 정지해야 한다.");
        addRow("'<adverb>', language: ko", "The pump shall start automatically.");
    }

    void patternsReadTheAnalysis()
    {
        QFETCH(QString, written);
        QFETCH(QString, marked);
        QFETCH(QString, fixed);
        checkRule("pattern: " + written, marked, fixed);
    }

    void aSentenceMustFitATemplateOfItsLanguage_data()
    {
        addColumns();
        const char* const english = "['When …, <subject> shall <action>', 'The … shall …']";
        addRow(english, "When the lid opens, the oven shall stop the fan.");
        addRow(english, "The oven shall weigh 5 kg. It is made of steel.");
        addRow(english, "«If the lid opens, the oven shall stop the fan».");
        addRow(english, "오븐은 팬을 정지해야 한다.");
        const char* const korean = "'<condition> ,? <subject> …? *야 한다'";
        addRow(korean, "문이 열리면, 오븐은 팬을 정지해야 한다.");
        addRow(korean, "«오븐은 팬을 정지해야 한다».");
        addRow(korean, "The oven shall stop.");
    }

    void aSentenceMustFitATemplateOfItsLanguage()
    {
        QFETCH(QString, written);
        QFETCH(QString, marked);
        checkRule("template: " + written, marked, {});
    }

    void patternsFindWhatARegularExpressionFinds()
    {
        QRandomGenerator random(27);
        int compared = 0;
        for (int round = 0; round < 1500; ++round) {
            const auto [written, expression] = randomPattern(random, 2);
            const auto pattern = WordPattern::parse(written);
            QString letters;
            for (int count = random.bounded(1, 12); count > 0; --count)
                letters += QChar('a' + random.bounded(3));
            if (!pattern)
                continue;
            const Passage passage{letters.split(QString(), Qt::SkipEmptyParts).join(' '), {}};
            const Sentence sentence{.tokens = tokenize(passage, passage.text), .scannedWith = &Lexicon::builtIn()};
            QList<qsizetype> expected;
            for (const auto& match : QRegularExpression(expression).globalMatch(letters))
                expected << match.capturedStart() << match.capturedEnd();
            QList<qsizetype> found;
            for (const TokenRange words : pattern->findIn({sentence}))
                found << words.first << words.end;
            QVERIFY2(found == expected, qPrintable(written + " in " + letters));
            QCOMPARE(pattern->fitsWhole({sentence}), letters.contains(QRegularExpression("^(?:" + expression + ")$")));
            ++compared;
        }
        QVERIFY(compared > 500);
    }

    void anyTextIsAPatternOrIsRefused()
    {
        QRandomGenerator random(11);
        const QStringList pieces = QString("( ) [ ] < > { } | ? + * ^ $ … \\ ! : ~ , 2 a the 은 noun subject "
                                           "list:vague lemma: in: matches: {1,2} <any> <event>")
                                       .split(' ')
                                   << " ";
        const Analysis analysis = analyse(
            passageOf("When the lid (left) opens, the ECU shall stop. ECU는 팬을 정지해야 한다."), Lexicon::builtIn());
        int parsed = 0;
        for (int round = 0; round < 5000; ++round) {
            QString written;
            for (int count = random.bounded(1, 7); count > 0; --count)
                written += pieces[random.bounded(pieces.size())];
            const auto pattern = WordPattern::parse(written);
            parsed += int{pattern.has_value()};
            for (const Sentence& sentence : analysis.sentences) {
                for (const TokenRange words : pattern ? pattern->findIn({sentence}) : QList<TokenRange>())
                    QVERIFY2(words.first >= 0 && !words.isEmpty() && words.end <= sentence.size(), qPrintable(written));
            }
        }
        QVERIFY(parsed > 500 && parsed < 4500);
    }

    void markupStaysAroundAReplacedKoreanNoun()
    {
        const Folder folder{{"a.md", "- FR-1: 서버는 결과를 **메시지**로 저장해야 한다.\n"},
                            {"shallot.yaml", "own_rules: {A-1: {words: {메시지: 알림}}}\n"}};
        QCOMPARE(decide(*folder.open(), "A-1", {}), "");
        QCOMPARE(QString::fromUtf8(folder.bytes("a.md")), "- FR-1: 서버는 결과를 **알림**으로 저장해야 한다.\n");
    }

    void noPatternBacktracksForEver()
    {
        const Passage passage{QString("a ").repeated(3000) + "c b", {}};
        const Sentence sentence{.tokens = tokenize(passage, passage.text), .scannedWith = &Lexicon::builtIn()};
        QVERIFY(WordPattern::parse("((a+)+)+ b")->findIn({sentence}).isEmpty());
    }

    void aWrongRuleIsRefusedWithItsLine_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* lines, const char* error) {
            QTest::newRow(error) << "own_rules:\n  ACME-1:\n    " + QString(lines).replace("\n", "\n    ") << error;
        };
        row("severity: major", "2: The rule “ACME-1” must have exactly one");
        row("words: a\npattern: b", "2: The rule “ACME-1” must have exactly one of");
        row("words: a\nexcpet: b", "4: “excpet” is unknown. Did you mean “except”?");
        row("field: a\nreplace: b", "4: A rule with “field” has no key “replace”");
        row("words: []", "3: “words” needs a value");
        row("words: a\nseverity: huge", "4: “severity” cannot be “huge”");
        row("words: a\ncriteria: C99", "2: “criteria” cannot be “C99”");
        row("words: a\nmessage: {0}", "4: A text is expected here");
        row("pattern:\n  - a b\n  - (a b", "5: The pattern lacks a closing “)”");
        row("pattern: a b)", "3: The pattern cannot have “)”");
        row("pattern: a * b", "3: The pattern cannot have “*”");
        row("pattern: a{3,2}", "3: The pattern cannot have “{3,2}”");
        row("pattern: <nuon>", "3: “nuon” is unknown. Did you mean “noun”?");
        row("pattern: <in:zzzzzz>", "3: A pattern cannot ask for “zzzzzz”");
        row("pattern: <list:vage>", "3: “vage” is unknown. Did you mean “vague”?");
        row("pattern: a?", "3: The pattern, its marked part");
        row("pattern: a (b?)+", "3: The pattern, its marked part and");
        row("pattern: a [b] [c]", "3: A pattern can mark only one place");
        row("words: a\nunless: (a{30}){30}", "4: The pattern is too costly");
        row("field: id\nmatches: (a", "4: “(a” is no regular expression");
        row("field: id\nmatches: (\\w+)+-\\d", "4: The regular expression “(\\w+)+-\\d” can take too long");
        QTest::newRow("built-in prefix") << "own_rules:\n  KO-MINE: {words: a}"
                                         << "2: Ids that start with “KO-”";
        QTest::newRow("built-in id") << "own_rules:\n  R7: {words: a}"
                                     << "2: “R7” cannot be a rule’s id";
        QTest::newRow("twice") << "own_rules:\n  A-1: {words: a}\n  a-1: {words: b}"
                               << "3: There is already a rule “A-1”";
    }

    void aWrongRuleIsRefusedWithItsLine()
    {
        QFETCH(QString, yaml);
        QFETCH(QString, error);
        const auto settings = settingsWith(yaml);
        QVERIFY(!settings);
        const QString said = settings.error().in(Language::English);
        QVERIFY2(said.startsWith("shallot.yaml:" + error), qPrintable(said));
    }

    void aForbiddenWordHasItsOwnMessageAndItsFixIsWritten()
    {
        const Folder folder{{"a.md", "- FR-1: The pump shall **utilize** the bus.\n"},
                            {"shallot.yaml",
                             "words: {vague: {add: [utilize]}}\nown_rules:\n  ACME-PLAIN:\n    words: {utilize: use}\n "
                             "   severity: major\n"
                             "    message: {en: '“{0}” is pompous; “{1}” will do.', ko: '“{0}”{0:은} 거창합니다.'}\n"}};
        const auto session = folder.open();
        const Finding* own = findingOf(*session->review(), "ACME-PLAIN");
        QCOMPARE(own->message(Language::English), "“utilize” is pompous; “use” will do.");
        QCOMPARE(own->message(Language::Korean), "“utilize”는 거창합니다.");
        QCOMPARE(own->severity, Severity::Major);
        QCOMPARE(findingOf(*session->review(), "R7")->severity, Severity::Note);
        QCOMPARE(runCli(folder, "review @ --fail-on major --filter rule=acme-plain").status, 1);
        QVERIFY(renderSarif(*session->review(), Language::English).contains("\"id\": \"ACME-PLAIN\""));
        QVERIFY(runCli(folder, "explain acme-plain --project @")
                    .out.startsWith("ACME-PLAIN Words to avoid: utilize (major)"));
        QCOMPARE(decide(*session, "ACME-PLAIN", {}), "");
        QCOMPARE(folder.bytes("a.md"), "- FR-1: The pump shall **use** the bus.\n");
        QVERIFY(findingOf(*folder.review(), "ACME-PLAIN", State::Accepted));
    }

    void aDeletionOrANewForceIsNeverAppliedInBulk()
    {
        const QByteArray text =
            "- FR-1: The pump should stop.\n- FR-2: The fan shall really stop.\n- FR-3: The lamp shall flash.\n";
        const Folder folder{{"a.md", text},
                            {"shallot.yaml", "own_rules:\n  A-1: {words: {should: shall, really: ''}}\n  A-2: {words: "
                                             "{flash: blink}, changes_meaning: true}\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(std::ranges::count_if(
                     review->findings(),
                     [](const Finding& f) { return f.rule()->isOwn && f.fix() && f.fix()->changesMeaning(); }),
                 3);
        runCli(folder, "fix @ --unsafe");
        QCOMPARE(folder.bytes("a.md"), text);
    }

    void rulesReachOnlyTheirTypesAndAttributes()
    {
        const Folder folder{
            {"a.md",
             "| ID | Requirement | Priority | Method |\n|-|-|-|-|\n| SYS-1 | The pump shall run. | High | Test |\n"
             "| SYS-2 | The fan shall run. | Low | Guess |\n| SW-03 | The task shall run. | High | |\n| SYS-4 | The "
             "belt shall run. | High | test, review |\n"},
            {"shallot.yaml",
             "own_rules:\n  A-WORD: {words: {run: turn}, types: SYS-*, when: {priority: high}}\n"
             "  A-METHOD: {field: method, one_of: [test, review]}\n  A-ID: {field: id, matches: '[A-Z]+-\\d'}\n"
             "  A-RANK: {field: priority, unique: true, types: [SYS-*]}\n"}};
        const ReviewPtr review = folder.review();
        QCOMPARE(findingsOfRule(*review, "A-WORD"),
                 QStringList({"SYS-1: Write “turn” instead of “run”.", "SYS-4: Write “turn” instead of “run”."}));
        QCOMPARE(findingsOfRule(*review, "A-METHOD"),
                 QStringList({"SYS-2: “method” is “Guess”, but must be one of: test, review.",
                              "SW-03: The requirement has no “method”."}));
        QCOMPARE(findingsOfRule(*review, "A-ID"),
                 QStringList{"SW-03: “id” is “SW-03”, which does not have the form [A-Z]+-\\d."});
        QCOMPARE(findingsOfRule(*review, "A-RANK"), QStringList{"SYS-4: “priority” is “High”, as it is in SYS-1."});
        QCOMPARE(textsOf(review->improvementOf({0, 0}).parts), QStringList{"The pump shall turn."});
        QVERIFY(review->improvementOf({0, 1}).parts.isEmpty());
    }

    void questionsAreAskedWhereTheyFit()
    {
        const Folder folder{{"a.md", "- FR-1: The hub shall store the address.\n- FR-2: The hub shall blink.\n"},
                            {"shallot.yaml",
                             "rules: {A-OFF: off}\nown_rules:\n  A-KEEP: {question: {en: 'For how long?', ko: '얼마나 "
                             "오래입니까?'}, only_if: <lemma:store>}\n"
                             "  A-ALL: {question: 'Agreed with sales?'}\n  A-OFF: {question: 'Never asked?'}\n"}};
        const QString asked = QString::fromUtf8(runCli(folder, "questions @").out);
        QVERIFY2(asked.contains("\tFR-1\tA-KEEP\tFor how long?") && asked.count("A-KEEP") == 1, qPrintable(asked));
        QVERIFY(asked.contains("\tFR-1,FR-2\tA-ALL\tAgreed with sales?") && !asked.contains("A-OFF"));
        QVERIFY(QString::fromUtf8(runCli(folder, "questions @ --lang ko").out).contains("A-KEEP\t얼마나 오래입니까?"));
        const QString id = asked.split('\n').filter("A-KEEP").first().section('\t', 0, 0);
        QCOMPARE(runCli(folder, "answer @ " + id + " no --reason unsaid").status, 0);
        QCOMPARE(folder.review()->gradesOf({0, 0}).wording, Grade::Fail);
    }

    void examplesRunAsTests()
    {
        const Folder folder{{"shallot.yaml", "own_rules:\n  A-1:\n    words: flash\n    bad:\n      - The lamp shall "
                                             "flash.\n      - The lamp shall blink.\n"
                                             "    good: The lamp shall be flashed.\n  A-2: {field: status, one_of: "
                                             "draft, bad: 'status: wip', good: 'status: draft'}\n"}};
        const Output output = runCli(folder, "rules --test --project @");
        QCOMPARE(output.status, 1);
        QVERIFY2(output.out.contains("shallot.yaml:6: A-1 finds nothing in a bad example: The lamp shall blink."),
                 output.out);
        QVERIFY(output.out.contains("shallot.yaml:7: A-1 finds fault with a good example"));
        QVERIFY(output.out.endsWith("Own rules: 2. Examples: 5. Failed: 2.\n"));
    }

    void theManualsRulesAreRight()
    {
        int blocks = 0;
        for (const char* page : {"own-rules.md", "own-rules.ko.md", "configuration.md"}) {
            const QString text = readSource(QString(SHALLOT_SOURCE_DIR "/docs/") + page)->text();
            for (const auto& block : QRegularExpression("(?s)```yaml\n(.*?)```").globalMatch(text)) {
                const auto settings = settingsWith(block.captured(1));
                QVERIFY2(settings, qPrintable(page + (settings ? QString() : settings.error().in(Language::English))));
                const Config& config = settings->config;
                for (qsizetype i = 0; i < config.ownRules.size(); ++i)
                    QVERIFY(failedExamplesOf(config.ownRules[i], *config.compiledRules[i], *settings).isEmpty());
                ++blocks;
            }
        }
        QVERIFY(blocks >= 5);
    }

    void anyRuleIsWrittenAndReadBackTheSame()
    {
        QRandomGenerator random(7);
        const QStringList pieces{"a",  "가", " ",    ": ", "#",  "'", "\"", "[", "{0}",
                                 "\\", "- ", "null", "*",  "\n", ",", "~",  "|"};
        const auto text = [&] {
            QString made = "x";
            for (int count = random.bounded(5); count > 0; --count)
                made.insert(random.bounded(2) * made.size(), pieces[random.bounded(pieces.size())]);
            return made.trimmed();
        };
        QString yaml = "version: 1 # kept\nrules: {R5: off}\n";
        for (int round = 0; round < 200; ++round) {
            const Config before = parseConfig(yaml, {}).value();
            Config edited = before;
            OwnRule rule{.id = QString("A-%1").arg(random.bounded(4)),
                         .kind = static_cast<RuleKind>(random.bounded(3))};
            for (int count = random.bounded(1, 4); count > 0; --count)
                rule.sought.append({text() + QString::number(count), rule.kind == RuleKind::Words && random.bounded(2)
                                                                         ? std::optional(text())
                                                                         : std::nullopt});
            rule.message = {text(), text()};
            rule.bad = {{text()}, {text()}};
            edited.ownRules.removeIf([&](const OwnRule& other) { return other.id == rule.id; });
            if (random.bounded(5) > 0)
                edited.ownRules << rule;
            const auto written = withEntries(yaml, entriesChanging(before, edited));
            QVERIFY2(written, qPrintable(yaml + inFlowStyle(rule.toYaml())));
            yaml = *written;
            QVERIFY(std::ranges::is_permutation(parseConfig(yaml, {})->ownRules, edited.ownRules));
        }
        QVERIFY(yaml.startsWith("version: 1 # kept\nrules: {R5: off}\nown_rules:\n  A-"));
    }

    void wordsThatKeepBeingRejectedCanBeAllowed()
    {
        const Folder folder{{"a.md",
                             "- FR-1: The hub shall list relevant fans.\n- FR-2: The desk shall print relevant "
                             "bills.\n- FR-3: The gate shall log relevant trucks.\n"
                             "- FR-4: The kiln shall show relevant alarms.\n- FR-5: The saw shall stop quickly.\n"}};
        const auto session = folder.open();
        std::optional<Quieting> offer;
        for (int count = 0; count < 3; ++count) {
            QVERIFY(!offer);
            QCOMPARE(decide(*session, "R7", {.verdict = Verdict::Reject}), "");
            offer = quietingFor(*session->review(), *findingOf(*session->review(), "R7", State::Rejected));
        }
        QCOMPARE(offer.value_or(Quieting()).choices.size(), 1);
        QVERIFY(session->configure({offer.value_or(Quieting()).choices.first().entry}));
        QVERIFY(folder.bytes("shallot.yaml").endsWith("allow:\n  R7: [relevant]\n"));
        QCOMPARE(findingsOfRule(*folder.review(), "R7").size(), 1);
        QVERIFY(runCli(folder, "review @").out.contains("Words that the project allows: R7 “relevant”."));
    }
};

SHALLOT_SUITE(TestOwnRules)

} // namespace shallot::test

#include "test_own_rules.moc"
