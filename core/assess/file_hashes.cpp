#include "core/assess/file_hashes.h"

#include "core/base/files.h"
#include "core/base/hash.h"
#include "core/formats/format.h"

namespace shallot {

namespace {

bool isReviewedFrom(const Document& document, const QByteArray& bytes, const Settings& settings)
{
    if (document.source().bytes() == bytes)
        return true;
    // An Office file that Shallot has just saved holds the time and the author, so only its text can be compared.
    const auto saved =
        document.source().package() ? document.format->open(bytes, settings.lexicon()) : failure(Message());
    return saved
           && std::ranges::equal(
               readDocument(document.file, document.format, {{document.parts.first().path, *saved}}, settings).items,
               document.items, {}, &Item::text, &Item::text);
}

} // namespace

QString contentHashOf(const QByteArray& bytes)
{
    const auto source = bytes.contains('\r') ? SourceText::fromBytes(bytes) : failure(Message());
    return sha256(source ? SourceText(source->text(), source->encoding()).bytes().value_or(bytes) : bytes);
}

QMap<QString, FileHash> fileHashesOf(const Project& project)
{
    QMap<QString, FileHash> hashes;
    for (const DocumentPtr& document : project.documents()) {
        if (document->items.isEmpty() && !document->kind->isReviewedAsWhole)
            continue;
        const QString& path = document->parts.first().path;
        const auto bytes = path.isEmpty() ? document->source().bytes() : readFile(path);
        hashes.insert(document->file, bytes ? FileHash{sha256(*bytes), contentHashOf(*bytes),
                                                       isReviewedFrom(*document, *bytes, project.settings())}
                                            : FileHash{.isAsReviewed = false});
    }
    if (const auto config = readFile(project.settings().configPath()))
        hashes.insert(configAmongFiles.toString(), {sha256(*config), contentHashOf(*config)});
    return hashes;
}

} // namespace shallot
