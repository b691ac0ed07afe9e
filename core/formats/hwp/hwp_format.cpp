#include "core/formats/hwp/hwp_format.h"

#include "core/formats/hwp/compound_file.h"
#include "core/formats/hwp/hwp_xml.h"
#include "core/formats/hwpx/hangul_file.h"
#include "core/formats/hwpx/hwpx_format.h"
#include "core/formats/packaged/packaged_outliner.h"

namespace shallot {

namespace {

constexpr QByteArrayView hwpSignature = "HWP Document File";

// The bits of the stream FileHeader.
enum class HwpFlag : quint8 {
    Compressed = 0,
    Password = 1,
    Distribution = 2,
    Drm = 4,
    Signed = 7,
    CertificateEncryption = 8,
    CertificateDrm = 10,
    TrackedChanges = 14,
};

struct HwpFile {
    struct Section {
        HwpRecords records;
        XmlPtr xml;
    };
    struct Attachment {
        QString stream;
        bool isCompressed = false;
    };

    CompoundFile container;
    quint32 flags = 0;
    QList<Section> sections;
    QList<Attachment> attachments; // the body counts them from 1

    bool has(HwpFlag flag) const { return (flags >> static_cast<int>(flag) & 1) != 0; }

    Result<HwpRecords> recordsOf(const QString& name, HwpAllowance& allowance) const
    {
        return container.read(name)
            .and_then([&](const QByteArray& bytes) {
                return has(HwpFlag::Compressed) ? inflated(bytes, name, allowance.bytes) : bytes;
            })
            .and_then([&](const QByteArray& bytes) { return HwpRecords::parse(bytes, name, allowance); });
    }
};

// Why a file that is no compound file cannot be read.
MessageId whyNoHwp(const QByteArray& bytes)
{
    constexpr qsizetype longestHead = 512;
    const QByteArray head = bytes.left(longestHead);
    if (head.startsWith(hwpSignature))
        return "file.hwpOld";
    if (head.contains("<HWPML"))
        return "file.hwpml";
    // The wrappers of Fasoo, SoftCamp and MarkAny.
    const bool isWrapped = head.contains("DRMONE") || head.startsWith("SCDSA") || head.contains("<DOCUMENT SAFER");
    return isWrapped ? MessageId("file.hwpDrm") : MessageId("file.noHwp");
}

MessageId restrictionOf(const HwpFile& file)
{
    if (file.has(HwpFlag::Drm) || file.has(HwpFlag::CertificateDrm))
        return "file.hwpDrm";
    if (file.has(HwpFlag::Password))
        return "file.encrypted";
    if (file.has(HwpFlag::CertificateEncryption))
        return "file.hwpCertificate";
    if (file.has(HwpFlag::Distribution))
        return "file.hwpDistribution";
    return file.has(HwpFlag::Signed) ? MessageId("file.hwpSigned") : nullptr;
}

QList<HwpFile::Attachment> attachmentsIn(const HwpRecords& info, bool isCompressed)
{
    QList<HwpFile::Attachment> attachments;
    for (qsizetype index = 0; index < info.count(); ++index) {
        const HwpRecord& record = info[index];
        if (record.tag != HwpTag::BinaryData)
            continue;
        const int packing = record.at<quint16>(0) >> 4 & 3;
        const QString number = u"%1"_s.arg(record.at<quint16>(2), 4, 16, QChar(u'0')).toUpper();
        attachments.append(
            {u"BinData/BIN%1.%2"_s.arg(number, record.textAt(4).left(8)), packing == 0 ? isCompressed : packing == 1});
    }
    return attachments;
}

QByteArray attachmentNamed(const HwpFile& file, const QString& name)
{
    const auto found = std::ranges::find(file.attachments, name, &HwpFile::Attachment::stream);
    const QByteArray bytes = file.container.read(name).value_or(QByteArray());
    return found != file.attachments.end() && found->isCompressed
               ? inflated(bytes, name, HwpAllowance().bytes).value_or(QByteArray())
               : bytes;
}

Result<void> readSections(HwpFile& file, HwpAllowance& allowance)
{
    const auto nameOf = [](qsizetype number) { return u"BodyText/Section%1"_s.arg(number); };
    do {
        auto records = file.recordsOf(nameOf(file.sections.size()), allowance);
        if (!records)
            return failureOf(records);
        file.sections.append({std::move(*records), nullptr});
    } while (file.container.contains(nameOf(file.sections.size())));
    HwpMemos memos = memosIn(file.sections.last().records);
    for (qsizetype number = 0; number < file.sections.size(); ++number) {
        const auto xml =
            hangulSectionOf(file.sections[number].records, memos, allowance).and_then([&](const QByteArray& bytes) {
                return Xml::parse(bytes, nameOf(number));
            });
        if (!xml)
            return failureOf(xml);
        file.sections[number].xml = *xml;
    }
    return {};
}

Result<QByteArray> withEditedSections(const HwpFile& file, const SectionEdits& edits)
{
    QMap<QString, QByteArray> streams;
    for (const auto& [records, xml] : file.sections) {
        if (!edits.contains(xml.get()))
            continue;
        // Proves that nothing but the edits will differ.
        if (hwpStreamOf(xml->root(), records) != records.bytes())
            return failure(Message{"write.hwpUnusual", {xml->part()}});
        const auto edited = Xml::parse(xml->edited(edits[xml.get()]), xml->part());
        if (!edited)
            return failure(Message{"decide.wouldNotReadBack"});
        const QByteArray stream = hwpStreamOf((*edited)->root(), records);
        streams.insert(xml->part(), file.has(HwpFlag::Compressed) ? deflated(stream) : stream);
    }
    return file.container.with(streams);
}

Result<HangulParts> partsOf(HwpFile& file)
{
    constexpr qsizetype flagsAt = 36;
    const QByteArray head = file.container.read(u"FileHeader"_s).value_or(QByteArray());
    if (!head.startsWith(hwpSignature))
        return failure(Message{"file.noHwp"});
    file.flags = numberAt<quint32>(head, flagsAt);
    if (const MessageId restriction = restrictionOf(file))
        return failure(Message{restriction});
    HwpAllowance allowance;
    const auto info = file.recordsOf(u"DocInfo"_s, allowance);
    const auto header = info.and_then([&](const HwpRecords& records) {
        file.attachments = attachmentsIn(records, file.has(HwpFlag::Compressed));
        return Xml::parse(hangulHeaderOf(records), u"DocInfo"_s);
    });
    if (const auto read = header.and_then([&](const XmlPtr&) { return readSections(file, allowance); }); !read)
        return failureOf(read);
    // Such a file has its text a second time, with the changes in it, and Hancom Office shows that one.
    const bool tracksChanges = file.has(HwpFlag::TrackedChanges) || file.container.contains(u"ViewText/Section0"_s);
    HangulParts parts{.header = *header, .refusal = tracksChanges ? MessageId("write.hwpTracked") : nullptr};
    for (const HwpFile::Section& section : std::as_const(file.sections))
        parts.sections << section.xml;
    for (qsizetype index = 0; index < file.attachments.size(); ++index)
        parts.pictures.insert(QString::number(index + 1), file.attachments[index].stream);
    return parts;
}

} // namespace

bool looksLikeHwp(const QByteArray& bytes)
{
    const auto container = CompoundFile::open(bytes);
    return container && container->read(u"FileHeader"_s).value_or(QByteArray()).startsWith(hwpSignature);
}

Result<Unpacked> HwpFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    // Portals hand out either form under either name.
    if (looksLikeArchive(bytes))
        return HwpxFormat().unpack(bytes, lexicon);
    if (!looksLikeCompoundFile(bytes))
        return failure(Message{whyNoHwp(bytes)});
    const auto container = CompoundFile::open(bytes);
    if (!container)
        return failureOf(container);
    const auto file = std::make_shared<HwpFile>(HwpFile{*container});
    return partsOf(*file).and_then([&](HangulParts parts) {
        parts.readPicture = [file](const QString& name) { return attachmentNamed(*file, name); };
        parts.save = [file](const SectionEdits& edits, const PreviewEdit&) { return withEditedSections(*file, edits); };
        return unpackHangul(parts, lexicon);
    });
}

const Outliner* HwpFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
