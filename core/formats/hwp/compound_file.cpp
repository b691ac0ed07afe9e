#include "core/formats/hwp/compound_file.h"

#include "core/formats/hwp/little_endian.h"

#include <QSet>

namespace shallot {

namespace {

namespace header {
constexpr qsizetype sectorShift = 30;
constexpr qsizetype directorySectors = 40;
constexpr qsizetype tableSectors = 44;
constexpr qsizetype directory = 48;
constexpr qsizetype miniTable = 60;
constexpr qsizetype miniTableSectors = 64;
constexpr qsizetype index = 68;
constexpr qsizetype indexSectors = 72;
constexpr qsizetype firstTables = 76;
constexpr qsizetype size = 512;
} // namespace header

namespace entry {
constexpr qsizetype nameBytes = 64;
constexpr qsizetype type = 66;
constexpr qsizetype left = 68;
constexpr qsizetype right = 72;
constexpr qsizetype child = 76;
constexpr qsizetype start = 116;
constexpr qsizetype length = 120;
constexpr qsizetype size = 128;
} // namespace entry

constexpr quint32 indexSector = 0xFFFFFFFC;
constexpr quint32 tableSector = 0xFFFFFFFD;
constexpr quint32 endOfChain = 0xFFFFFFFE;
constexpr quint32 noEntry = 0xFFFFFFFF;
constexpr qsizetype usualSectorSize = 512;
constexpr qsizetype largeSectorSize = 4096;
constexpr qsizetype miniSectorSize = 64;
constexpr qsizetype shortestFullStream = 4096;
constexpr quint8 streamType = 2;

// The sectors from `start` on, until they hold `most` bytes. Nothing if the chain leaves the file or comes back.
std::optional<QByteArray> chainOf(QByteArrayView sectors, qsizetype sectorSize, QByteArrayView table, quint32 start,
                                  qsizetype most)
{
    QByteArray bytes;
    QSet<quint32> seen;
    for (quint32 sector = start; sector < endOfChain && bytes.size() < most;) {
        const qsizetype at = sector * sectorSize;
        if (at >= sectors.size() || qsizetype{sector} * 4 >= table.size() || seen.contains(sector))
            return std::nullopt;
        seen.insert(sector);
        bytes += sectors.sliced(at, std::min({sectorSize, sectors.size() - at, most - bytes.size()}));
        sector = numberAt<quint32>(table, qsizetype{sector} * 4);
    }
    return bytes;
}

// Sectors that follow one another, and the table that chains them.
struct Sectors {
    qsizetype sectorSize;
    QByteArray bytes;
    QByteArray table;

    qsizetype count() const { return bytes.size() / sectorSize; }
    qsizetype countFor(qsizetype length) const { return (length + sectorSize - 1) / sectorSize; }

    // Returns its first sector.
    qint64 add(const QByteArray& content, char padding = '\0')
    {
        const qsizetype first = count();
        bytes += content.leftJustified(countFor(content.size()) * sectorSize, padding);
        for (qsizetype next = first + 1; next <= count(); ++next)
            appendNumber<quint32>(table, next < count() ? next : endOfChain);
        return content.isEmpty() ? endOfChain : first;
    }
};

// The table lists its own sectors too. The header names the first 109 of them, and index sectors the rest.
void appendTable(Sectors& sectors, QByteArray& head)
{
    const qsizetype perSector = sectors.sectorSize / 4;
    const qsizetype inHeader = (header::size - header::firstTables) / 4;
    const qsizetype first = sectors.count();
    qsizetype tables = 0;
    qsizetype indexes = 0;
    while (tables * perSector < first + tables + indexes) {
        ++tables;
        indexes = (std::max<qsizetype>(tables - inHeader, 0) + perSector - 2) / (perSector - 1);
    }
    QByteArray places;
    for (qsizetype i = 0; i < tables + indexes; ++i) {
        appendNumber<quint32>(sectors.table, i < tables ? tableSector : indexSector);
        if (i < tables)
            appendNumber<quint32>(places, first + i);
    }
    sectors.bytes += sectors.table.leftJustified(tables * sectors.sectorSize, '\xFF');
    head.replace(header::firstTables, inHeader * 4, places.leftJustified(inHeader * 4, '\xFF', true));
    for (qsizetype i = 0; i < indexes; ++i) {
        const qsizetype length = sectors.sectorSize - 4;
        sectors.bytes += places.mid((inHeader * 4) + (i * length), length).leftJustified(length, '\xFF');
        appendNumber<quint32>(sectors.bytes, i + 1 < indexes ? first + tables + i + 1 : endOfChain);
    }
    setNumberAt<quint32>(head, header::tableSectors, tables);
    setNumberAt<quint32>(head, header::index, indexes > 0 ? first + tables : endOfChain);
    setNumberAt<quint32>(head, header::indexSectors, indexes);
}

} // namespace

bool looksLikeCompoundFile(const QByteArray& bytes)
{
    return bytes.startsWith("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1");
}

Result<CompoundFile> CompoundFile::open(const QByteArray& bytes)
{
    CompoundFile file;
    file.m_bytes = bytes;
    file.m_sectorSize = qsizetype{1} << std::min<int>(numberAt<quint16>(bytes, header::sectorShift), 16);
    if (!looksLikeCompoundFile(bytes) || (file.m_sectorSize != usualSectorSize && file.m_sectorSize != largeSectorSize)
        || bytes.size() <= file.m_sectorSize || !file.readTables())
        return failure(Message{"file.compoundDamaged"});
    return file.listStreams().map([&] { return std::move(file); });
}

QByteArray CompoundFile::sectorAt(quint32 sector) const
{
    return m_bytes.mid((qsizetype{sector} + 1) * m_sectorSize, m_sectorSize);
}

bool CompoundFile::readTables()
{
    const QByteArrayView sectors = QByteArrayView(m_bytes).sliced(m_sectorSize);
    // Enough for every sector that the file has, whatever its header claims.
    const qsizetype tables = std::min<qsizetype>(numberAt<quint32>(m_bytes, header::tableSectors),
                                                 (sectors.size() / m_sectorSize / (m_sectorSize / 4)) + 1);
    QByteArray places = m_bytes.sliced(header::firstTables, header::size - header::firstTables);
    for (auto next = numberAt<quint32>(m_bytes, header::index); places.size() < tables * 4;) {
        const QByteArray index = sectorAt(next);
        if (index.size() < m_sectorSize)
            return false;
        places += index.chopped(4);
        next = numberAt<quint32>(index, m_sectorSize - 4);
    }
    for (qsizetype i = 0; i < tables; ++i)
        m_table += sectorAt(numberAt<quint32>(places, i * 4)).leftJustified(m_sectorSize, '\xFF');

    bool isWhole = true;
    const auto chainAt = [&](quint32 start, qsizetype most) {
        const auto chain = chainOf(sectors, m_sectorSize, m_table, start, most);
        isWhole = isWhole && chain;
        return chain.value_or(QByteArray());
    };
    m_directory = chainAt(numberAt<quint32>(m_bytes, header::directory), (mostEntries + 1) * entry::size);
    m_miniStream = chainAt(numberAt<quint32>(m_directory, entry::start), numberAt<quint32>(m_directory, entry::length));
    m_miniTable =
        chainAt(numberAt<quint32>(m_bytes, header::miniTable), (m_miniStream.size() / miniSectorSize + 1) * 4);
    return isWhole && m_directory.size() >= entry::size;
}

Result<void> CompoundFile::listStreams()
{
    const auto tooLarge =
        failure(Message{"file.compoundTooLarge", {QString::number(mostEntries), QString::number(deepestStorage)}});
    if (m_directory.size() > mostEntries * entry::size)
        return tooLarge;
    struct Visit {
        quint32 index;
        QString folder;
        int depth;
    };
    QList<Visit> pending{{numberAt<quint32>(m_directory, entry::child), {}, 0}};
    QSet<quint32> seen{0};
    qsizetype room = m_bytes.size();
    while (!pending.isEmpty()) {
        const auto [index, folder, depth] = pending.takeLast();
        if (index == noEntry)
            continue;
        if (depth > deepestStorage)
            return tooLarge;
        const qsizetype at = index * entry::size;
        if (at + entry::size > m_directory.size() || seen.contains(index))
            return failure(Message{"file.compoundDamaged"});
        seen.insert(index);
        const auto field = [&](qsizetype offset) { return numberAt<quint32>(m_directory, at + offset); };
        const qsizetype units = std::min<qsizetype>(numberAt<quint16>(m_directory, at + entry::nameBytes), 64) / 2;
        const QString name = folder + unitsAt(m_directory, at, std::max<qsizetype>(units - 1, 0));
        pending << Visit{field(entry::left), folder, depth} << Visit{field(entry::right), folder, depth};
        if (numberAt<quint8>(m_directory, at + entry::type) != streamType) {
            pending << Visit{field(entry::child), name + u'/', depth + 1};
            continue;
        }
        room -= field(entry::length);
        if (room < 0 || contains(name))
            return failure(Message{"file.compoundDamaged"});
        m_streams.insert(name.toLower(), {name, at});
    }
    return {};
}

QStringList CompoundFile::names() const
{
    QStringList names;
    for (const Stream& stream : m_streams)
        names << stream.name;
    return names;
}

Result<QByteArray> CompoundFile::read(const QString& name) const
{
    if (!contains(name))
        return failure(Message{"file.streamMissing", {name}});
    const qsizetype at = m_streams[name.toLower()].entry;
    const auto start = numberAt<quint32>(m_directory, at + entry::start);
    const qsizetype length = numberAt<quint32>(m_directory, at + entry::length);
    const auto bytes = length < shortestFullStream ? chainOf(m_miniStream, miniSectorSize, m_miniTable, start, length)
                                                   : chainOf(QByteArrayView(m_bytes).sliced(m_sectorSize), m_sectorSize,
                                                             m_table, start, length);
    if (!bytes || bytes->size() != length)
        return failure(Message{"file.streamDamaged", {name}});
    return *bytes;
}

Result<QByteArray> CompoundFile::with(const QMap<QString, QByteArray>& streams) const
{
    Sectors full{m_sectorSize};
    Sectors mini{miniSectorSize};
    QByteArray directory = m_directory;
    const auto place = [&directory](qsizetype at, const QByteArray& content, Sectors& sectors) {
        setNumberAt<quint32>(directory, at + entry::start, sectors.add(content));
        setNumberAt<quint64>(directory, at + entry::length, content.size());
    };
    QMap<QString, QByteArray> replaced;
    for (auto stream = streams.cbegin(); stream != streams.cend(); ++stream)
        replaced.insert(stream.key().toLower(), stream.value());
    for (auto stream = m_streams.cbegin(); stream != m_streams.cend(); ++stream) {
        const auto content = replaced.contains(stream.key()) ? replaced.value(stream.key()) : read(stream->name);
        if (!content)
            return failureOf(content);
        place(stream->entry, *content, content->size() < shortestFullStream ? mini : full);
    }
    place(0, mini.bytes, full);

    QByteArray head = m_bytes.first(m_sectorSize);
    setNumberAt<quint32>(head, header::miniTable, full.add(mini.table, '\xFF'));
    setNumberAt<quint32>(head, header::miniTableSectors, full.countFor(mini.table.size()));
    setNumberAt<quint32>(head, header::directory, full.add(directory));
    setNumberAt<quint32>(head, header::directorySectors,
                         m_sectorSize == largeSectorSize ? full.countFor(directory.size()) : 0);
    appendTable(full, head);
    return head + full.bytes;
}

} // namespace shallot
