#include "core/review/own_reports.h"

#include "core/base/yaml.h"
#include "core/formats/packaged/new_package.h"
#include "core/formats/tables/findings_sheet.h"
#include "core/text/encoding.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringEncoder>

namespace shallot {

namespace {

struct ReportForm {
    QRegularExpression opens;
    QRegularExpression holds;
};

const QList<ReportForm>& reportForms()
{
    static const auto forms = [] {
        QList<ReportForm> all;
        for (const YamlNode& file : bundledYaml(u":/reports"_s)) {
            for (const YamlNode& form : file.children)
                all.append({QRegularExpression(uR"(\A(?:%1))"_s.arg(form[u"opens"].text)),
                            QRegularExpression(form[u"holds"].text)});
        }
        return all;
    }();
    return forms;
}

// Labels and titles do not count, since anybody may write those.
bool hasSentence(const QString& line, const QString& pattern)
{
    constexpr qsizetype fewestCharacters = 16;
    static const QRegularExpression placeholder(uR"(\{\d[^}]*\})"_s);
    static const QRegularExpression sentenceMark(u"[.?{]"_s);
    const QStringList pieces = pattern.section(u'\n', 0, 0).split(placeholder, Qt::SkipEmptyParts);
    return pieces.join(QString()).size() >= fewestCharacters && pattern.contains(sentenceMark)
           && std::ranges::all_of(pieces, [&](const QString& piece) { return line.contains(piece); });
}

bool opensWithMessage(const QString& head)
{
    const QString line = head.trimmed().section(u'\n', 0, 0);
    return std::ranges::any_of(allMessages(), [&](const Bilingual& message) {
        return hasSentence(line, message.english) || hasSentence(line, message.korean);
    });
}

// With any separator, and below Excel's "sep=" line. A Markdown table is part of a document, and no sheet.
bool opensWithSheetHeader(const QString& head)
{
    static const QRegularExpression separator(uR"( *[,;\t|] *)"_s);
    QString line = head.section(u'\n', head.startsWith(u"sep=") ? 1 : 0).section(u'\n', 0, 0);
    return !line.startsWith(u'|') && isFindingsSheetHeader(line.remove(u'"').split(separator));
}

Provenance provenanceOfPdf(const QByteArray& bytes)
{
    constexpr qsizetype headSize = 4096;
    static const QByteArray creator =
        "/Creator (\xFE\xFF" + QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(u"Shallot "_s));
    // A comment or a signature is added after the end, with an end of its own.
    if (bytes.left(headSize).contains(creator) && bytes.count("%%EOF") <= 1)
        return Provenance::Report;
    static const QRegularExpression anySpelling(
        uR"(/Creator ?(\((\xFE\xFF|\\376\\377)?Shallot \d|<(?i:feff005300680061006c006c006f00740020)))"_s);
    return QString::fromLatin1(QByteArray(bytes).replace('\0', "").replace("\\000", "")).contains(anySpelling)
               ? Provenance::Resaved
               : Provenance::Foreign;
}

Provenance provenanceOfPackage(const Archive& archive)
{
    const auto holds = [&](const QString& part, QByteArrayView words) {
        return archive.read(part).value_or(QByteArray()).contains(words);
    };
    if (!holds(u"docProps/custom.xml"_s, ownReportProperty))
        return Provenance::Foreign;
    return holds(u"docProps/app.xml"_s, ownApplication) ? Provenance::Report : Provenance::Resaved;
}

} // namespace

Provenance provenanceOf(const QByteArray& bytes)
{
    constexpr qsizetype headSize = 65'536;
    if (bytes.startsWith("%PDF-"))
        return provenanceOfPdf(bytes);
    if (looksLikeArchive(bytes))
        return Archive::open(bytes).map(provenanceOfPackage).value_or(Provenance::Foreign);
    const QString text = decode(bytes).value_or(Decoded()).text.remove(u'\r');
    const QString head = text.left(text.size() > headSize ? text.lastIndexOf(u'\n', headSize) + 1 : headSize);
    const auto fits = [&](const ReportForm& form) {
        if (form.holds.pattern().isEmpty())
            return head.contains(form.opens);
        return text.contains(form.holds) && (head.contains(form.opens) || opensWithMessage(head));
    };
    if (std::ranges::any_of(reportForms(), fits))
        return Provenance::Report;
    return opensWithSheetHeader(head) ? Provenance::Resaved : Provenance::Foreign;
}

Provenance provenanceOfFile(const QString& path)
{
    constexpr qint64 endSize = qint64{4} << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Provenance::Foreign;
    if (file.size() <= 2 * endSize)
        return provenanceOf(file.readAll());
    // Whole lines from both ends tell as much.
    const QByteArray start = file.read(endSize);
    file.seek(file.size() - endSize);
    const QByteArray end = file.readAll();
    return provenanceOf(start.left(start.lastIndexOf('\n') + 1) + end.mid(end.indexOf('\n') + 1));
}

} // namespace shallot
