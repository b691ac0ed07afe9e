#include "core/base/files.h"
#include "core/formats/common/typed_text.h"
#include "core/formats/format.h"
#include "core/project/settings.h"
#include "core/report/document_writers.h"
#include "core/report/reference.h"
#include "core/rules/finding.h"
#include "core/rules/improve.h"
#include "tests/support/suite.h"

namespace shallot::test {

class TestLayersAndManual : public QObject {
    Q_OBJECT

    // It knows only how to find its items. Checking and writing back come with that.
    class LineFormat : public Format {
    public:
        QString name() const override { return "lines"; }
        QStringList suffixes() const override { return {"lines"}; }
        void read(Document& document, const Settings& /*settings*/) const override
        {
            const QString& text = document.source().text();
            for (const auto& match : QRegularExpression("(?m)^(\\w+) = (.+)$").globalMatch(text)) {
                Item& item = document.items.emplace_back(
                    Item{.id = match.captured(1), .source = {match.capturedStart(), match.capturedEnd()}});
                item.layout.markup = Markup::Plain;
                item.segments = {{SegmentRole::Statement,
                                  readValueLines(text, {match.capturedStart(2), match.capturedEnd(2)}, Markup::Plain)}};
            }
        }
    };

    // Each source of the product with the project's headers that it includes.
    static QMultiMap<QString, QString> includes()
    {
        const QDir top(SHALLOT_SOURCE_DIR);
        QMultiMap<QString, QString> found;
        for (const char* folder : {"app", "core", "models", "views"}) {
            for (QDirIterator files(top.filePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                for (const auto& match : QRegularExpression("#include \\x22(.+)\\x22")
                                             .globalMatch(QString::fromUtf8(readFile(path).value())))
                    found.insert(top.relativeFilePath(path), match.captured(1));
            }
        }
        return found;
    }

private slots:
    void noFolderReachesUpward()
    {
        // The first three are one level: a message takes its Korean particles from the word lists.
        const QStringList levels{"^core/(base|text|language)/",
                                 "^core/project/",
                                 "^core/kinds/",
                                 "^core/formats/",
                                 "^core/rewrite/",
                                 "^core/rules/",
                                 "^core/scoring/",
                                 "^core/review/",
                                 "^core/assess/",
                                 "^core/frs/",
                                 "^core/report/",
                                 "^core/exchange/",
                                 "^core/gate/",
                                 "^core/gather/",
                                 "^core/assist/",
                                 "^core/servers/",
                                 "^core/gitlab/",
                                 "^core/pdf/",
                                 "^models/",
                                 "^views/",
                                 "^app/"};
        QList<QRegularExpression> patterns(levels.begin(), levels.end());
        const auto levelOf = [&](const QString& path) {
            return std::ranges::find_if(patterns, [&](const QRegularExpression& level) { return path.contains(level); })
                   - patterns.begin();
        };
        const auto all = includes();
        QVERIFY(all.size() > 1000);
        for (const auto& [source, header] : all.asKeyValueRange())
            QVERIFY2(levelOf(header) <= levelOf(source) && levelOf(source) < levels.size(),
                     qPrintable(source + " includes " + header));
    }

    void aNewFormatOnlyFindsItsItems()
    {
        const LineFormat format;
        const Settings settings;
        const QByteArray text = "FAN_1 = The fan should stop.\nFAN_2 = The fan shall start.\n";
        const Document document =
            readDocument("a.lines", &format, {{.source = SourceText::fromBytes(text).value()}}, settings);
        QVERIFY(format.claims("/specs/A.LINES") && !format.claims("/a.lines/b"));
        QCOMPARE(document.items.size(), 2);
        const Item& item = document.items.first();
        const SentenceChecker checker(settings, document.file);
        const QList<Finding> findings =
            findingsFrom(checker.check(checker.analyse(item.statement().passage()), item.key));
        const auto modal = std::ranges::find(findings, findRule(u"P2"), &Finding::rule);
        QVERIFY(modal != findings.end());
        QCOMPARE(applied(document.source().text(), format.reword(document, item, modal->fix()->edits)),
                 "FAN_1 = The fan shall stop.\nFAN_2 = The fan shall start.\n");
    }

    void theRulePagesAreTheCatalogues()
    {
        for (const auto& [name, language] :
             {std::pair{"/docs/rules.md", Language::English}, std::pair{"/docs/rules.ko.md", Language::Korean}})
            QVERIFY2(QString::fromUtf8(readFile(QString(SHALLOT_SOURCE_DIR) + name).value()).remove('\r')
                         == markdownOf(rulePagesIn(language)),
                     "write the page again with the command that it names");
    }

    void everyLinkOfTheManualLeadsSomewhere()
    {
        const QDir docs(SHALLOT_SOURCE_DIR "/docs");
        for (const QString& name : docs.entryList({"*.md"}) + QStringList{"../README.md"}) {
            const QFileInfo page(docs.filePath(name));
            const QString text = QString::fromUtf8(readFile(page.filePath()).value());
            for (const auto& link :
                 QRegularExpression("\\]\\x28([\\w./-]+\\.(?:md|png))?(?:#([\\w-]+))?\\x29").globalMatch(text)) {
                const auto target =
                    readFile(link.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(link.captured(1)));
                QVERIFY2(target
                             && (link.captured(2).isEmpty()
                                 || target->toLower().replace(' ', '-').replace('\'', "").contains(
                                     "#-" + link.captured(2).toUtf8())),
                         qPrintable(name + link.captured()));
            }
        }
    }
};

SHALLOT_SUITE(TestLayersAndManual)

} // namespace shallot::test

#include "test_layers_and_manual.moc"
