#include "core/base/files.h"
#include "core/formats/format.h"
#include "core/formats/packaged/archive.h"
#include "core/report/sentence_report.h"
#include "core/review/loader.h"
#include "core/review/step.h"
#include "tests/support/hwp_files.h"
#include "tests/support/office_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QThreadPool>

namespace shallot::test {

namespace {

// libFuzzer's entry point. SHALLOT_FUZZ names the reader; tests/fuzz/run drives it.

const Settings& fuzzSettings()
{
    static const Settings settings =
        loadSettings({.paths = {QDir::tempPath()}, .context = {{Party::System, "BCM"}}}).value();
    return settings;
}

// The input stands for the part of the file that Shallot's own code reads.
QByteArray fileAround(const QString& suffix, const QByteArray& input)
{
    const auto with = [&](const QByteArray& archive, const QString& part) {
        return Archive::open(archive)
            .and_then([&](const Archive& opened) {
                return opened.with({{part, input}});
            })
            .value();
    };
    static const QByteArray word = wordFile(
        {}, {{"numbering",
              "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'><w:lvlText "
              "w:val='A-%1'/></w:lvl></w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>"}});
    static const QByteArray excel = excelFile({{"Requirements", {}}}, "<si><t>The fan should run.</t></si>");
    static const QByteArray hangul = hwpxFile({});
    static const QByteArray text = odfFile("odt", {});
    static const QByteArray sheet = odfFile("ods", {});
    if (suffix == "docx")
        return with(word, input.contains("<w:numbering") ? "word/numbering.xml" : "word/document.xml");
    if (suffix == "xlsx")
        return with(excel, input.contains("<sst") ? "xl/sharedStrings.xml" : "xl/worksheets/sheet1.xml");
    if (suffix == "hwpx")
        return with(hangul, "Contents/section0.xml");
    if (suffix == "odt" || suffix == "ods")
        return with(suffix == "odt" ? text : sheet, "content.xml");
    // The same records serve as the shapes and as the text. The target "cfb" is the whole container.
    if (suffix == "hwp")
        return hwpFile(input, input, 0);
    if (suffix != "pdf")
        return input;
    return "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
           "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Contents 4 0 "
           "R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
           "4 0 obj<</Length "
           + QByteArray::number(input.size()) + ">>stream\n" + input + "\nendstream endobj\ntrailer<</Root 1 0 R>>\n";
}

void decideOne(const Review& review, qsizetype choice)
{
    if (review.findings().isEmpty())
        return;
    const Finding& finding = review.findings()[choice % review.findings().size()];
    review.locationOf(finding);
    review.previewOf(finding);
    const auto step = plan(review, {{finding.id()}, finding.fix() ? Verdict::Accept : Verdict::Defer}, "fuzzer");
    for (const FileChange& change : step.value_or(Step()).changes) {
        const auto changed = review.documentOf(finding)->source().spliced(change.splice);
        if (!changed)
            qFatal("a planned change does not fit its file");
        std::ignore = changed->bytes("fuzzer");
    }
}

void readFileNamed(const QString& path, const QByteArray& bytes)
{
    const Format* format = formatFor(path);
    const auto source = format->open(bytes, Lexicon::builtIn());
    if (!source)
        return;
    Document document = readDocument(path.section('/', -1), format, {{path, *source}}, fuzzSettings());
    // Most runs stop here, which leaves most of the time to the reader.
    if (bytes.size() % 4 != 0)
        return;
    static const auto shared = std::make_shared<const Settings>(fuzzSettings());
    decideOne(Review(shared, {checkDocument(std::move(document), *shared)}, {}, {}), bytes.size() / 4);
}

// The first line names the file.
void openProjectWith(const QString& folder, const QByteArray& input)
{
    static const QStringList names{"conf.py",
                                   "shallot.yaml",
                                   "needs.json",
                                   "a.requirements.json",
                                   "test-definitions.md",
                                   "spec.md",
                                   ".shallot/reviews/a/a.jsonl"};
    const qsizetype end = input.indexOf('\n');
    const QString name = QString::fromUtf8(input.left(end));
    if (!names.contains(name))
        return;
    std::ignore = writeFile(folder + '/' + name, input.mid(end + 1));
    std::ignore = loadProject({.paths = {folder}});
    QFile::remove(folder + '/' + name);
}

void fuzz(const QByteArray& input)
{
    static const QString target = qEnvironmentVariable("SHALLOT_FUZZ");
    static const QTemporaryDir folder;
    static const bool isPrepared = QDir(folder.path()).mkpath(".shallot/reviews/a")
                                   && writeFile(folder.filePath(".doorstop.yml"), "settings: {prefix: A}\n")
                                   && writeFile(folder.filePath("a.md"), "- FR-1: The fan should run.\n");
    if (!isPrepared)
        qFatal("cannot write to the temporary folder");
    if (target == "english" || target == "korean")
        std::ignore = SentenceReport(QString::fromUtf8(input), fuzzSettings());
    else if (target == "project")
        openProjectWith(folder.path(), input);
    else
        readFileNamed(folder.filePath("A001." + (target == "cfb" ? "hwp" : target)), fileAround(target, input));
}

} // namespace

} // namespace shallot::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) // NOLINT(readability-identifier-naming)
{
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    shallot::test::fuzz(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
