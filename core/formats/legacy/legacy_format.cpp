#include "core/formats/legacy/legacy_format.h"

#include "core/base/files.h"
#include "core/formats/excel/excel_format.h"
#include "core/formats/legacy/conversion.h"
#include "core/formats/word/word_format.h"

#include <QDir>

namespace shallot {

Result<Unpacked> LegacyFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    return convertedByLibreOffice(bytes, name(), newSuffix())
        .and_then([&](const QByteArray& converted) { return successor().unpack(converted, lexicon); })
        .map([this](Unpacked unpacked) {
            for (Paragraph& paragraph : unpacked.content.paragraphs)
                paragraph.refusal = paragraph.markerRefusal = "write.converted";
            unpacked.content.warnings.prepend({Message{"file.converted", {newSuffix()}}});
            unpacked.write = {};
            unpacked.writeBlocks = {};
            return unpacked;
        });
}

const PackagedFormat& DocFormat::successor() const
{
    static const WordFormat word;
    return word;
}

const PackagedFormat& XlsFormat::successor() const
{
    static const ExcelFormat excel;
    return excel;
}

QList<DocumentPtr> convertedDocumentsOf(const Project& project)
{
    QList<DocumentPtr> documents = project.documents();
    documents.removeIf([](const DocumentPtr& document) {
        return document->parts.isEmpty() || !dynamic_cast<const LegacyFormat*>(document->format);
    });
    return documents;
}

Result<QString> saveInNewFormat(const QString& path)
{
    const auto* format = dynamic_cast<const LegacyFormat*>(formatFor(path));
    if (!format)
        return failure(Message{"file.notLegacy"}, path);
    const QFileInfo old(path);
    QString target = old.dir().filePath(old.completeBaseName() + u'.' + format->newSuffix());
    const auto bytes = readFile(path).and_then(
        [&](const QByteArray& read) { return convertedByLibreOffice(read, format->name(), format->newSuffix()); });
    if (!bytes)
        return failure(bytes.error(), path);
    if (const QFileInfo taken(target); taken.exists() || taken.isSymLink())
        return failure(Message{"file.convertedExists"}, target);
    return writeFile(target, *bytes).map([&] { return target; });
}

} // namespace shallot
