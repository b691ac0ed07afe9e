#include "core/formats/hwpx/hwpx_format.h"

#include "core/formats/hwp/hwp_format.h"
#include "core/formats/hwpx/hangul_file.h"
#include "core/formats/packaged/packaged_outliner.h"
#include "core/formats/packaged/relationships.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// In the order of the package's spine, or else of their numbers.
QStringList sectionsOf(const Archive& archive)
{
    static const QRegularExpression section(uR"((?i)^Contents/section\d+\.xml$)"_s);
    QStringList names;
    if (const auto package = Xml::parse(archive, u"Contents/content.hpf"_s)) {
        const XmlNode manifest = childOf((*package)->root(), "manifest");
        for (const XmlNode entry : childrenOf(childOf((*package)->root(), "spine"), "itemref"))
            names << attributeOf(manifest.find_child_by_attribute("id", rawAttributeOf(entry, "idref").value()),
                                 "href");
    }
    QStringList present = archive.names().filter(section);
    std::sort(present.begin(), present.end(),
              [](const QString& a, const QString& b) { return std::pair(a.size(), a) < std::pair(b.size(), b); });
    names = names.filter(section) + present;
    names.removeDuplicates();
    return names;
}

Result<QByteArray> savedHwpx(const Archive& archive, const SectionEdits& edits, const PreviewEdit& editPreview)
{
    QMap<QString, QByteArray> others;
    if (const QString name = u"Preview/PrvText.txt"_s; editPreview && archive.contains(name)) {
        const auto preview = archive.read(name).and_then(decode);
        others.insert(name, preview ? preview->encoding.encode(editPreview(preview->text)).value_or(QByteArray())
                                    : QByteArray());
    }
    return withEditedParts(archive, edits, others);
}

} // namespace

Result<Unpacked> HwpxFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    if (looksLikeHwp(bytes))
        return HwpFormat().unpack(bytes, lexicon);
    const auto archive = Archive::open(bytes);
    if (!archive)
        return failureOf(archive);
    if (archive->read(u"META-INF/manifest.xml"_s).value_or(QByteArray()).contains("encryption-data"))
        return failure(Message{"file.encrypted"});
    const auto header = optionalPart(*archive, u"Contents/header.xml"_s);
    const QStringList sections = sectionsOf(*archive);
    if (!header)
        return failureOf(header);
    if (sections.isEmpty())
        return failure(Message{"file.partMissing", {u"Contents/section0.xml"_s}});
    HangulParts parts{.header = *header,
                      .refusal = archive->contains(u"META-INF/signatures.xml"_s) ? MessageId("write.signed") : nullptr,
                      .readPicture = picturesIn(*archive),
                      .save = std::bind_front(savedHwpx, *archive)};
    for (const QString& name : sections) {
        const auto section = Xml::parse(*archive, name);
        if (!section)
            return failureOf(section);
        parts.sections << *section;
    }
    const XmlPtr package = Xml::parse(*archive, u"Contents/content.hpf"_s).value_or(nullptr);
    for (const XmlNode entry : package ? descendantsOf(package->root(), "item") : QList<XmlNode>())
        parts.pictures.insert(attributeOf(entry, "id"), attributeOf(entry, "href"));
    return unpackHangul(parts, lexicon);
}

const Outliner* HwpxFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
