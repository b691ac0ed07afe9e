#include "core/base/files.h"
#include "core/base/yaml.h"
#include "core/report/sentence_report.h"
#include "core/rules/own/rule_test.h"
#include "tests/support/folder.h"
#include "tests/support/frs_sample.h"
#include "tests/support/story_sample.h"
#include "tests/support/suite.h"
#include "tests/support/ticket_sample.h"

namespace shallot::test {

class TestCatalogue : public QObject {
    Q_OBJECT

    static void writeScenarioExample(const Folder& project, const Rule& rule, const QString& example)
    {
        const QString name = example.section(':', 0, 0);
        const QByteArray lines = example.section(": ", 1).toUtf8() + '\n';
        project.write("a.rst", {});
        if (rule.id == "SCN-NO-TICKET") {
            for (const QString& path : example.split('\n'))
                project.write(path, path.endsWith(".md") ? "---\nid: T1\n---\n" : featureWith("When it starts"));
        } else if (!name.endsWith(".md") && !name.endsWith(".feature")) {
            project.write("oven.feature", featureWith(example));
        } else {
            writeOvenTicket(project);
            const QByteArray tags = name == "oven.feature" ? lines : "@oven.BAK1.R1\n";
            const QMap<QString, QByteArray> frames{{"ticket.md", "---\nid: T1\n%---\n"},
                                                   {"spec.md", project.bytes(ovenPathOf("spec.md")) + '%'}};
            project.write(ovenPathOf(name), frames.value(name, "%").replace('%', lines));
            project.write(ovenPathOf("oven.feature"),
                          tags + featureWith("When I start steam baking (스팀 굽기)\nThen the fan is on"));
        }
    }

    static QStringList failedBy(const Rule& rule, const QString& example)
    {
        QStringList ids;
        Settings settings;
        settings.config.references = {{"LIN", "DS-120"}};
        QByteArray horns;
        for (const QByteArray number : {"1", "2", "3", "4", "5"})
            horns += ".. req:: Horn\n   :id: HORN_" + number + "\n\n";
        const Folder project{{"a.rst", example.toUtf8()},
                             {"b.rst", rule.id == "SET-STRAY" ? horns : ""},
                             {".pharaoh/project/id-conventions.yaml", "id_regex: '[A-Z]+_'"},
                             {".pharaoh/project/artefact-catalog.yaml", "req: {lifecycle: [draft, approved]}"}};
        if (rule.id.startsWith("FRS-")) {
            project.write("a.rst", {});
            project.write("one.md", frsWith({example}, 23));
            project.write("two.md", frsWith({}, 23, "FRS-PM-02"));
            project.write("glossary.md", frsGlossary());
            project.write("frs-platform-baseline.md", frsBaseline());
        }
        if (rule.id.startsWith("STORY-")) {
            project.write("a.rst", {});
            project.write("spec/requirements.json", storyWith(example.toUtf8()));
        }
        if (rule.id.startsWith("SCN-"))
            writeScenarioExample(project, rule, example);
        const ReviewPtr review = rule.scope == RuleScope::Sentence ? nullptr : project.review();
        for (const Finding& finding : review ? QList<Finding>(review->findings().begin(), review->findings().end())
                                             : SentenceReport(example, settings).findings) {
            if (finding.severity != Severity::Note || finding.rule() == &rule)
                ids << finding.rule()->id << finding.criteria();
        }
        return ids;
    }

    // The first capture of each match in the product's sources. moc misreads a quote in a raw string, hence \x22.
    static QSet<QString> inSources(const QString& pattern)
    {
        QSet<QString> found;
        for (const char* folder : {"/app", "/core", "/models", "/views"}) {
            for (QDirIterator files(QString(SHALLOT_SOURCE_DIR) + folder, {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                for (const auto& match :
                     QRegularExpression(pattern).globalMatch(QString::fromUtf8(readFile(files.next()).value())))
                    found.insert(match.captured(1));
            }
        }
        return found;
    }

    static QSet<QString> placeholdersOf(const QString& text)
    {
        QSet<QString> found;
        for (const auto& match : QRegularExpression(R"(\{(\d))").globalMatch(text))
            found.insert(match.captured(1));
        return found;
    }

private slots:
    void noMessageIdIsUsedTwice()
    {
        qsizetype written = 0;
        for (const YamlNode& file : bundledYaml(":/messages"))
            written += std::ssize(file.children);
        QCOMPARE(allMessages().size(), written);
    }

    void examplesDoWhatTheySay_data()
    {
        QTest::addColumn<QString>("id");
        for (const Rule& rule : allRules()) {
            // Only a person finds that one.
            if (rule.id != "REVIEWER")
                QTest::newRow(qPrintable(rule.id)) << rule.id;
        }
    }

    void examplesDoWhatTheySay()
    {
        QFETCH(QString, id);
        const Rule& rule = *findRule(id);
        for (const Language language : {Language::English, Language::Korean}) {
            QVERIFY(!rule.title.in(language).isEmpty() && !rule.why.in(language).isEmpty());
            QVERIFY2(failedBy(rule, rule.bad.in(language)).contains(id), qPrintable(rule.bad.in(language)));
            const QStringList failed = failedBy(rule, rule.good.in(language));
            QVERIFY2(rule.scope == RuleScope::Sentence ? failed.isEmpty() : !failed.contains(id),
                     qPrintable(failed.join(' ')));
        }
        for (const RuleVariant& variant : rule.variants) {
            QVERIFY(!variant.message.korean.isEmpty() && !variant.how.korean.isEmpty()
                    && !variant.how.english.isEmpty());
            // These bring an argument in each language.
            QVERIFY(id == "SCN-SYNTAX" || id.startsWith("STYLE-") || id == "STORY-SCHEMA"
                    || placeholdersOf(variant.message.korean) == placeholdersOf(variant.message.english));
            QVERIFY(std::ranges::all_of(variant.criteria,
                                        [](const QString& criterion) { return findCriterion(criterion); }));
        }
    }

    void everyCriterionIsExplained()
    {
        QCOMPARE(allCriteria().size(), 64);
        for (const Criterion& criterion : allCriteria()) {
            for (const Language language : {Language::English, Language::Korean}) {
                for (const Bilingual& text : {criterion.name, criterion.why, criterion.bad, criterion.good})
                    QVERIFY2(!text.in(language).isEmpty(), qPrintable(criterion.id));
                QVERIFY2(criterion.judge == Judge::Rules || !criterion.question.in(language).isEmpty(),
                         qPrintable(criterion.id));
                if (criterion.judge != Judge::Rules || rulesFailing(criterion).isEmpty())
                    continue;
                const Rule& first = *findRule(rulesFailing(criterion).first());
                QVERIFY2(failedBy(first, criterion.bad.in(language)).contains(criterion.id),
                         qPrintable(criterion.bad.in(language)));
                QVERIFY2(failedBy(first, criterion.good.in(language)).isEmpty(),
                         qPrintable(criterion.good.in(language)));
            }
        }
    }

    // An assessor answers yes or no, and yes must mean that all is well.
    void everyQuestionTakesYesOrNo()
    {
        for (const Criterion& criterion : allCriteria()) {
            QVERIFY2(
                !criterion.question.english.contains(QRegularExpression("^(Which|What|How)|, or only|need a time")),
                qPrintable(criterion.id));
            QVERIFY2(!criterion.question.korean.contains(QRegularExpression("(않겠?|없)습니까|아니면")),
                     qPrintable(criterion.id));
        }
    }

    void everyMessageExistsInBothLanguages()
    {
        QStringList compiled;
        for (const std::string_view id : messageIds)
            compiled << QString::fromLatin1(id.data(), std::ssize(id));
        QStringList defined = allMessages().keys();
        defined.sort();
        QCOMPARE(compiled, defined);
        for (auto message = allMessages().cbegin(); message != allMessages().cend(); ++message)
            QVERIFY2(!message->korean.isEmpty() && placeholdersOf(message->korean) == placeholdersOf(message->english),
                     qPrintable(message.key()));
    }

    void compilerKnowsEveryWordList()
    {
        QStringList generated;
        for (const std::string_view name : wordListNames)
            generated << QString::fromStdString(std::string(name));
        QCOMPARE(generated, Lexicon::builtIn().lists().keys());
        static constexpr WordList units{"units"};
        QVERIFY(WordList::named("units") == units);
        QVERIFY(!WordList::named("unit") && !WordList::named("zz") && !WordList::named({}));
    }

    void everyTitledWordListExists()
    {
        const QStringList titles = allMessages().keys().filter(QRegularExpression("^list[.]"));
        QVERIFY(titles.size() > 50);
        for (const QString& id : titles)
            QVERIFY2(WordList::named(id.section('.', 1)), qPrintable(id));
    }

    void everyWordListIsUsed()
    {
        const QStringList defined = Lexicon::builtIn().lists().keys();
        QSet<QString> used = inSources(R"(WordList(?: \w+)?\{\x22([a-z-]+)\x22)");
        for (const Rule& rule : allRules()) {
            const QString written = rule.test ? inFlowStyle(rule.test->written().toYaml()) : QString();
            for (const auto& match : QRegularExpression("list:([a-z-]+)").globalMatch(written))
                used << match.captured(1);
        }
        QCOMPARE((QSet<QString>(defined.begin(), defined.end()) - used).values(), QStringList());
    }

    void everyInterfaceTextIsTranslated()
    {
        const QString translations =
            QString::fromUtf8(readFile(SHALLOT_SOURCE_DIR "/translations/shallot_ko.ts").value());
        QVERIFY(!translations.contains("type=\"unfinished\""));
        for (const QString& text : inSources(R"(\btr\x28\s*\x22([^\x22]*)\x22\s*[,\x29])"))
            QVERIFY2(translations.contains("<source>" + text.toHtmlEscaped().replace('\'', "&apos;") + "</source>"),
                     qPrintable(text));
    }

    void argumentsAreNeverReadAsPlaceholders()
    {
        QCOMPARE(fillIn("“{0}”{0:은} {1|file|files}", {"{1} %1 등", "1"}), "“{1} %1 등”은 file");
    }
};

SHALLOT_SUITE(TestCatalogue)

} // namespace shallot::test

#include "test_catalogue.moc"
