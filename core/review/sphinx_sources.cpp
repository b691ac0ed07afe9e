#include "core/review/sphinx_sources.h"

#include "core/formats/needs_json/needs_json_format.h"
#include "core/project/need_conventions.h"
#include "core/project/need_filter.h"

#include <QDir>

namespace shallot {

namespace {

QList<NeedImport> importsOf(const QList<Document>& documents, const Settings& settings)
{
    static const QRegularExpression comma(uR"(\s*,\s*)"_s);
    QList<NeedImport> imports = settings.needs.externals;
    for (const Document& document : documents) {
        for (const Inclusion& inclusion : document.inclusions) {
            const Item options{.fields = inclusion.options};
            const NeedImport import{inclusion.path, options.value(u"id_prefix"), options.value(u"version"),
                                    options.value(u"ids").split(comma, Qt::SkipEmptyParts), options.value(u"filter")};
            if (inclusion.isImport && !imports.contains(import))
                imports << import;
        }
    }
    imports.removeIf([&](const NeedImport& import) {
        return !QFileInfo(import.path).isFile() || !settings.boundary.allowsReading(import.path);
    });
    return imports;
}

// Links within the file get the prefix too.
void takeAsImported(Document& document, const NeedImport& how, const Settings& settings)
{
    QSet<QString> ids;
    for (const Item& need : std::as_const(document.items))
        ids << need.id;
    document.items.removeIf([&](const Item& need) {
        const auto valueOf = [&](const QString& field) { return need.value(field); };
        return (!how.ids.isEmpty() && !how.ids.contains(need.id))
               || (!how.filter.isEmpty() && filterHolds(how.filter, need, settings, valueOf) == false);
    });
    for (Item& need : document.items) {
        need.id.prepend(how.prefix);
        need.key = document.file + u'#' + need.id;
        need.kind = itemKindOf(settings, need, document.file);
        for (Field& field : need.fields) {
            QStringList entries = field.value.split(u", "_s);
            for (QString& entry : entries)
                entry.prepend(ids.contains(linksIn(entry).value(0).target) ? how.prefix : QString());
            field.value = entries.join(u", ");
        }
    }
}

} // namespace

void addIncludedFiles(QList<Document>& documents, qsizetype exports, Settings& settings)
{
    const QDir root(settings.root);
    QHash<QString, qsizetype> indexes;
    QList<std::pair<Inclusion, const Format*>> waiting;
    const auto noteInclusionsOf = [&](const Document& document) {
        for (const Inclusion& inclusion : document.inclusions) {
            if (!inclusion.isImport)
                waiting.append({inclusion, document.format});
        }
    };
    for (qsizetype i = 0; i < documents.size() - exports; ++i) {
        indexes.insert(documents[i].file, i);
        noteInclusionsOf(documents[i]);
    }
    for (QSet<QString> seen; !waiting.isEmpty();) {
        const auto [inclusion, including] = waiting.takeFirst();
        const QString file = root.relativeFilePath(inclusion.path);
        const qsizetype known = indexes.value(file, -1);
        // A text is included in the markup of the page, unless it is a page itself.
        const bool isPage = hasSuffixAmong(file, {u"rst"_s, u"md"_s});
        if (seen.contains(file) || (known >= 0 && isPage))
            continue;
        seen << file;
        const auto source = readSource(inclusion.path);
        if (!source) {
            settings.warnings << source.error();
            continue;
        }
        Document document =
            readDocument(file, isPage ? formatFor(inclusion.path) : including, {{inclusion.path, *source}}, settings);
        noteInclusionsOf(document);
        if (std::ranges::none_of(document.items, &Item::hasNeedType) && document.extensions.isEmpty()
            && document.inclusions.isEmpty() && document.markupFaults.isEmpty())
            continue;
        settings.skipped.removeIf([&](const SkippedFile& skipped) { return skipped.file == file; });
        if (known >= 0)
            documents[known] = std::move(document);
        else
            documents.insert(documents.size() - exports, std::move(document));
    }
}

QList<DocumentPtr> withImportedNeeds(QList<DocumentPtr> references, const QList<Document>& documents,
                                     Settings& settings)
{
    const QDir root(settings.root);
    const QList<NeedImport> imports = importsOf(documents, settings);
    for (const NeedImport& import : imports) {
        references.removeIf(
            [&](const DocumentPtr& known) { return known->file == root.relativeFilePath(import.path); });
    }
    for (const NeedImport& import : imports) {
        const auto source = readSource(import.path);
        if (!source) {
            settings.warnings << source.error();
            continue;
        }
        Document document{.file = root.relativeFilePath(import.path),
                          .format = formatFor(u".json"_s),
                          .parts = {{import.path, *source}}};
        NeedsJsonFormat::readVersion(document, settings, import.version);
        if (document.error)
            document.error->file = document.file;
        takeAsImported(document, import, settings);
        references << std::make_shared<const Document>(std::move(document));
    }
    return references;
}

} // namespace shallot
