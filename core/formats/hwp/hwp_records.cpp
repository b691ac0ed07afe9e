#include "core/formats/hwp/hwp_records.h"

#include <QScopeGuard>

#include <zlib.h>

namespace shallot {

namespace {

// A record's first 32 bits are its tag, its level and its size.
constexpr int levelShift = 10;
constexpr int sizeShift = 20;
constexpr quint32 tenBits = 0x3FF;
constexpr qsizetype sizeFollows = 0xFFF;

} // namespace

QByteArray HwpRecord::kind() const
{
    QByteArray name = data.first(std::min<qsizetype>(4, data.size())).toByteArray();
    std::reverse(name.begin(), name.end());
    return name;
}

Message HwpAllowance::exceeded()
{
    return Message{"file.hwpTooLarge",
                   {QString::number(mostMiB), QString::number(mostRecords), QString::number(mostMiBInRecord),
                    QString::number(deepestLevel)}};
}

Result<HwpRecords> HwpRecords::parse(const QByteArray& bytes, const QString& name, HwpAllowance& allowance)
{
    HwpRecords records;
    records.m_bytes = bytes;
    allowance.bytes -= bytes.size();
    std::vector<HwpRecord>& all = records.m_all;
    QList<qsizetype> open;
    const auto closeFrom = [&](int level) {
        while (!open.isEmpty() && all[open.last()].level >= level)
            all[open.takeLast()].end = records.count();
    };
    qsizetype appendix = -1;
    for (qsizetype at = 0; at < bytes.size();) {
        const auto head = numberAt<quint32>(bytes, at);
        const auto tag = static_cast<HwpTag>(head & tenBits);
        const int level = static_cast<int>(head >> levelShift & tenBits);
        const bool isLong = head >> sizeShift == sizeFollows;
        const qsizetype size = isLong ? numberAt<quint32>(bytes, at + 4) : head >> sizeShift;
        at += isLong ? 8 : 4;
        if (at + size > bytes.size())
            return failure(Message{"file.streamDamaged", {name}});
        if (allowance.bytes < 0 || --allowance.records < 0 || size > HwpAllowance::mostMiBInRecord << 20
            || level > HwpAllowance::deepestLevel)
            return failure(HwpAllowance::exceeded());
        if (level == 0 && tag == HwpTag::Paragraph)
            appendix = -1;
        else if (appendix < 0 && (level == 0 || (level == 1 && (tag == HwpTag::Memo || tag == HwpTag::List))))
            appendix = records.count();
        closeFrom(level);
        open << records.count();
        all.push_back({tag, level, QByteArrayView(records.m_bytes).sliced(at, size)});
        at += size;
    }
    closeFrom(0);
    records.m_appendixStart = appendix < 0 ? records.count() : appendix;
    return records;
}

QList<qsizetype> HwpRecords::childrenOf(qsizetype parent) const
{
    QList<qsizetype> children;
    for (qsizetype at = parent + 1; at < std::min(m_appendixStart, parent < 0 ? count() : m_all[parent].end);
         at = m_all[at].end)
        children << at;
    return children;
}

HwpRecord HwpRecords::childOf(qsizetype parent, HwpTag tag) const
{
    for (qsizetype at = parent + 1; at < m_all[parent].end; at = m_all[at].end) {
        if (m_all[at].tag == tag)
            return m_all[at];
    }
    return {};
}

void appendRecord(QByteArray& stream, HwpTag tag, int level, QByteArrayView data)
{
    appendNumber<quint32>(stream, static_cast<qint64>(tag) | qint64{level} << levelShift
                                      | qint64{std::min(data.size(), sizeFollows)} << sizeShift);
    if (data.size() >= sizeFollows)
        appendNumber<quint32>(stream, data.size());
    stream += data;
}

// NOLINTBEGIN(cppcoreguidelines-pro-type-reinterpret-cast): zlib takes unsigned bytes
Result<QByteArray> inflated(const QByteArray& packed, const QString& name, qsizetype mostBytes)
{
    constexpr qsizetype chunk = 1 << 16;
    z_stream stream{};
    int status = inflateInit2(&stream, -MAX_WBITS);
    const auto end = qScopeGuard([&stream] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    while (status == Z_OK && bytes.size() <= mostBytes) {
        bytes.resize(bytes.size() + chunk);
        stream.next_out = reinterpret_cast<Bytef*>(bytes.end() - chunk);
        stream.avail_out = chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.chop(stream.avail_out);
    }
    if (bytes.size() > mostBytes)
        return failure(HwpAllowance::exceeded());
    if (status != Z_STREAM_END)
        return failure(Message{"file.streamDamaged", {name}});
    return bytes;
}

QByteArray deflated(const QByteArray& bytes)
{
    // Qt puts a length and zlib's header before the raw stream, and zlib's checksum after it.
    QByteArray packed = bytes.isEmpty() ? QByteArray("\x03\x00", 2) : qCompress(bytes).sliced(6).chopped(4);
    appendNumber<quint32>(packed, static_cast<qint64>(crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()),
                                                            static_cast<uInt>(bytes.size()))));
    appendNumber<quint32>(packed, bytes.size());
    return packed;
}
// NOLINTEND(cppcoreguidelines-pro-type-reinterpret-cast)

} // namespace shallot
