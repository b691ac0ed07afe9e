#include "core/formats/strictdoc/grammar.h"

#include <QDir>
#include <QRegularExpression>

namespace shallot {

namespace {

// From its tag to the next blank line.
QString grammarBlockIn(const QString& text)
{
    const qsizetype begin = text.startsWith(u"[GRAMMAR]\n") ? 0 : text.indexOf(u"\n[GRAMMAR]\n");
    return begin < 0 ? QString() : text.sliced(begin).section(u"\n\n"_s, 0, 0);
}

SdocGrammar elementsIn(const QString& block)
{
    static const QRegularExpression entry(
        uR"((?m)^(?:- TAG: (?<tag>\S+)|  - TITLE: (?<field>\S+)|    TYPE: \w+Choice\((?<choices>.*)\)|    REQUIRED: True))"_s);
    SdocGrammar grammar;
    QString tag;
    QString field;
    for (const auto& match : entry.globalMatch(block)) {
        if (match.capturedLength(u"tag") > 0)
            tag = match.captured(u"tag");
        else if (match.capturedLength(u"field") > 0)
            field = match.captured(u"field").toLower();
        else if (match.capturedLength(u"choices") > 0)
            grammar[tag][field].choices = match.captured(u"choices").remove(u'"').split(u", "_s);
        else
            grammar[tag][field].isRequired = true;
    }
    return grammar;
}

} // namespace

std::optional<SdocGrammar> sdocGrammarOf(const Document& document, const Boundary& boundary)
{
    const QString block = grammarBlockIn(document.source().text());
    const QString imported = block.section(u"\nIMPORT_FROM_FILE: "_s, 1).trimmed();
    if (imported.isEmpty())
        return elementsIn(block);
    const QString path = QFileInfo(document.parts.first().path).dir().filePath(imported);
    if (document.parts.first().path.isEmpty() || !QFileInfo(path).isFile() || !boundary.allowsReading(path))
        return std::nullopt;
    const auto source = readSource(path);
    return source ? std::optional(elementsIn(grammarBlockIn(source->text()))) : std::nullopt;
}

} // namespace shallot
