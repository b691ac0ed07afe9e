#include "tests/support/hwp_files.h"

#include "core/formats/hwp/compound_file.h"
#include "core/formats/hwp/hwp_records.h"
#include "core/formats/packaged/xml.h"

#include <QProcess>

namespace shallot::test {

namespace {

template<class Number>
QByteArray littleEndian(std::initializer_list<qint64> values)
{
    QByteArray bytes;
    for (const qint64 value : values)
        appendNumber<Number>(bytes, value);
    return bytes;
}

QByteArray countedText(const QString& text)
{
    return littleEndian<quint16>({text.size()}) + bytesOfUnits(text);
}

QByteArray directoryEntry(const QString& name, int type, qint64 right, qint64 child)
{
    return (bytesOfUnits(name).leftJustified(64, '\0') + littleEndian<quint16>({(name.size() + 1) * 2, type + 256})
            + littleEndian<quint32>({-1, right, child}))
               .leftJustified(116, '\0')
           + littleEndian<quint32>({-2, 0, 0});
}

// The entries of one storage are a chain of right neighbours. Returns the first.
qint64 addEntries(QByteArrayList& directory, const QStringList& paths)
{
    QMap<std::pair<qsizetype, QString>, QStringList> children;
    for (const QString& path : paths) {
        const QString name = path.section('/', 0, 0);
        children[{-name.size(), name}] += path.contains('/') ? QStringList(path.section('/', 1)) : QStringList();
    }
    qint64 right = -1;
    for (auto child = children.cbegin(); child != children.cend(); ++child) {
        const qint64 first = addEntries(directory, child.value());
        directory << directoryEntry(child.key().second, first < 0 ? 2 : 1, right, first);
        right = directory.size() - 1;
    }
    return right;
}

int numberOf(XmlNode node, const char* attribute)
{
    return attributeOf(node, attribute).toInt();
}

QByteArray paragraphRecords(XmlNode list, int level);

QByteArray listRecords(XmlNode list, int level, const QByteArray& fields)
{
    return hwpRecord(72, level, littleEndian<quint32>({childrenOf(list, "p").size()}) + fields)
           + paragraphRecords(list, level);
}

QByteArray tableRecords(XmlNode table, int level)
{
    const QList<XmlNode> rows = childrenOf(table, "tr");
    QByteArray head = littleEndian<quint16>({0, 0, rows.size(), 9, 0, 0, 0, 0, 0});
    QByteArray cells;
    for (const XmlNode row : rows) {
        head += littleEndian<quint16>({childrenOf(row, "tc").size()});
        for (const XmlNode cell : childrenOf(row, "tc")) {
            const XmlNode at = childOf(cell, "cellAddr");
            const XmlNode span = childOf(cell, "cellSpan");
            cells += listRecords(childOf(cell, "subList"), level,
                                 littleEndian<quint16>({0, qint64{numberOf(cell, "protect")} * 2,
                                                        numberOf(at, "colAddr"), numberOf(at, "rowAddr"),
                                                        numberOf(span, "colSpan"), numberOf(span, "rowSpan"), 15000})
                                     .leftJustified(34, '\0'));
        }
    }
    return hwpRecord(77, level, head + littleEndian<quint16>({0, 0})) + cells;
}

struct HwpParagraph {
    int level = 0;
    QString text;
    QByteArray shapes;
    QByteArray ranges;
    QByteArray controls;

    void addControl(char16_t code, QByteArray kind, const QByteArray& data, const QByteArray& inside = {})
    {
        std::reverse(kind.begin(), kind.end());
        text += QChar(code) + unitsAt(kind, 0, 2) + QString(4, QChar(0)) + QChar(code);
        controls += code == 4 ? QByteArray() : hwpRecord(71, level + 1, kind + data) + inside;
    }

    void add(XmlNode node)
    {
        const QByteArray object(42, '\0');
        const XmlNode inner = node.first_child();
        if (node.type() == pugi::node_pcdata)
            text += textOf(node);
        else if (isNamed(node, "markpenBegin"))
            ranges += littleEndian<quint32>({text.size()});
        else if (isNamed(node, "markpenEnd"))
            ranges += littleEndian<quint32>({text.size(), 0x0200FFFF});
        else if (isNamed(node, {"lineBreak", "fwSpace"}))
            text += QChar(isNamed(node, "fwSpace") ? 31 : 10);
        else if (isNamed(node, "tbl"))
            addControl(11, "tbl ", object, tableRecords(node, level + 2));
        else if (isNamed(node, "equation"))
            addControl(11, "eqed", object, hwpRecord(88, level + 2, QByteArray(4, '\0') + countedText(textOf(node))));
        else if (isNamed(inner, "fieldBegin"))
            addControl(3, "%hlk", QByteArray(5, '\0') + countedText(textOf(inner) + ";1;0;0;") + QByteArray(8, '\0'));
        else if (isNamed(inner, "fieldEnd"))
            addControl(4, "%hlk", {});
        else if (isNamed(inner, {"footNote", "footer"}))
            addControl(isNamed(inner, "footer") ? 16 : 17, isNamed(inner, "footer") ? "foot" : "fn  ", {},
                       listRecords(childOf(inner, "subList"), level + 2, QByteArray(4, '\0')));
        else if (const XmlNode box = childOf(node, {"drawText", "subList"}); !box.empty())
            addControl(11, "gso ", object,
                       hwpRecord(76, level + 2, "cer$") + listRecords(box, level + 3, QByteArray(4, '\0')));
        else
            std::for_each(node.begin(), node.end(), [this](XmlNode child) { add(child); });
    }
};

QByteArray paragraphRecords(XmlNode list, int level)
{
    QByteArray bytes;
    const QList<XmlNode> nodes = childrenOf(list, "p");
    for (const XmlNode node : nodes) {
        HwpParagraph paragraph{level};
        for (const XmlNode run : childrenOf(node, "run")) {
            paragraph.shapes += littleEndian<quint32>({paragraph.text.size(), numberOf(run, "charPrIDRef")});
            std::for_each(run.begin(), run.end(), [&](XmlNode child) { paragraph.add(child); });
        }
        qint64 mask = 0;
        for (qsizetype at = 0; at < paragraph.text.size(); at += hwp::unitsOfCode(paragraph.text[at].unicode()))
            mask |= paragraph.text[at] < ' ' ? qint64{1} << paragraph.text[at].unicode() : 0;
        bytes += hwpRecord(
            66, level,
            littleEndian<quint32>({paragraph.text.size() + 1 + (node == nodes.last() ? 0x80000000LL : 0), mask})
                + littleEndian<quint16>({numberOf(node, "paraPrIDRef"), 0, paragraph.shapes.size() / 8,
                                         paragraph.ranges.size() / 12, 1, 0, 0, 0}));
        if (!paragraph.text.isEmpty())
            bytes += hwpRecord(67, level + 1, bytesOfUnits(paragraph.text + '\r'));
        bytes += hwpRecord(68, level + 1, paragraph.shapes) + hwpRecord(69, level + 1, QByteArray(36, '\0'));
        bytes += paragraph.ranges.isEmpty() ? QByteArray() : hwpRecord(70, level + 1, paragraph.ranges);
        bytes += paragraph.controls;
    }
    return bytes;
}

// Their ids must count up as the binary form's do.
QByteArray infoRecords(XmlNode header)
{
    QByteArray bytes;
    for (const XmlNode shape : descendantsOf(header, "charPr")) {
        const auto bit = [shape](const char* name, int at) { return qint64{!childOf(shape, name).empty()} << at; };
        const bool isStruck = attributeOf(childOf(shape, "strikeout"), "shape") == "SOLID";
        bytes += hwpRecord(21, 1,
                           QByteArray(46, '\0')
                               + littleEndian<quint32>({bit("bold", 1) | bit("supscript", 15) | bit("subscript", 16)
                                                        | (isStruck ? 1 << 18 : 0)}));
    }
    for (const XmlNode numbering : descendantsOf(header, "numbering")) {
        QByteArray heads;
        QByteArray starts = littleEndian<quint16>({0});
        for (qsizetype level = 0; level < 7; ++level) {
            const XmlNode head = childrenOf(numbering, "paraHead").value(level);
            heads += littleEndian<quint32>({attributeOf(head, "numFormat") == "HANGUL_SYLLABLE" ? 8 << 5 : 0, 0, 0})
                     + countedText(textOf(head));
            starts += littleEndian<quint32>({numberOf(head, "start")});
        }
        bytes += hwpRecord(23, 1, heads + starts);
    }
    for (const XmlNode shape : descendantsOf(header, "paraPr")) {
        const XmlNode heading = childOf(shape, "heading");
        const qint64 kind = QStringList{"OUTLINE", "NUMBER", "BULLET"}.indexOf(attributeOf(heading, "type")) + 1;
        bytes +=
            hwpRecord(25, 1,
                      littleEndian<quint32>({kind << 23 | numberOf(heading, "level") << 25}).leftJustified(30, '\0')
                          + littleEndian<quint16>({numberOf(heading, "idRef")}));
    }
    return bytes;
}

QByteArray pythonOutput(const QStringList& arguments, const QByteArray& input = {})
{
    QProcess python;
    python.start(QSysInfo::productType() == "windows" ? "python3" : "/usr/bin/python3", arguments);
    python.write(input);
    python.closeWriteChannel();
    python.waitForFinished();
    return python.readAllStandardOutput() + python.readAllStandardError();
}

} // namespace

QByteArray compoundFileOf(const Entries& streams)
{
    QStringList names;
    QMap<QString, QByteArray> contents;
    for (const auto& [name, content] : streams)
        contents.insert((names << name).last(), content);
    QByteArrayList entries{QByteArray()};
    const qint64 first = addEntries(entries, names);
    entries.first() = directoryEntry("Root Entry", 5, -1, first);
    const qsizetype sectors = (entries.size() + 3) / 4;
    QByteArray table = littleEndian<quint32>({-3});
    for (qsizetype sector = 1; sector <= sectors; ++sector)
        table += littleEndian<quint32>({sector < sectors ? sector + 1 : -2});
    const QByteArray header = QByteArray::fromHex("d0cf11e0a1b11ae1").leftJustified(24, '\0')
                              + littleEndian<quint16>({0x3E, 3, 0xFFFE, 9, 6, 0, 0, 0})
                              + littleEndian<quint32>({0, 1, 1, 0, 4096, -2, 0, -2, 0, 0});
    const QByteArray empty = header.leftJustified(512, '\xFF') + table.leftJustified(512, '\xFF')
                             + entries.join().leftJustified(sectors * 512, '\0');
    return CompoundFile::open(empty).value().with(contents).value();
}

Entries streamsOf(const QByteArray& compoundFile)
{
    const QString script =
        "import olefile, sys\n"
        "file = olefile.OleFileIO(sys.stdin.buffer.read(), raise_defects=olefile.DEFECT_INCORRECT)\n"
        "for path in sorted(file.listdir()): print('/'.join(path), file.openstream(path).read().hex())";
    Entries streams;
    for (const QByteArray& line : pythonOutput({"-c", script}, compoundFile).chopped(1).split('\n'))
        streams.append({line.left(line.indexOf(' ')), QByteArray::fromHex(line.mid(line.indexOf(' ')))});
    return streams;
}

QByteArray hwpRecord(int tag, int level, const QByteArray& data)
{
    const qint64 size = std::min<qint64>(data.size(), 0xFFF);
    return littleEndian<quint32>({tag | level << 10 | size << 20})
           + (size < 0xFFF ? QByteArray() : littleEndian<quint32>({data.size()})) + data;
}

QByteArray hwpFile(const QByteArray& section, const QByteArray& info, quint32 flags)
{
    const auto packed = [flags](const QByteArray& bytes) { return flags % 2 == 1 ? deflated(bytes) : bytes; };
    const QByteArray header =
        QByteArray("HWP Document File").leftJustified(32, '\0') + littleEndian<quint32>({0x05000304, flags});
    return compoundFileOf({{"FileHeader", header.leftJustified(256, '\0')},
                           {"DocInfo", packed(info)},
                           {"BodyText/Section0", packed(section)},
                           {"PrvText", QByteArray(5000, 'p')}});
}

QByteArray hwpFromHwpx(const QByteArray& hwpx)
{
    const Archive archive = Archive::open(hwpx).value();
    const XmlPtr header = Xml::parse(archive, "Contents/header.xml").value_or(nullptr);
    return hwpFile(paragraphRecords(Xml::parse(archive, "Contents/section0.xml").value()->root(), 0),
                   infoRecords(header ? header->root() : XmlNode()));
}

QString hwpFaultsIn(const QString& path)
{
    return pythonOutput({SHALLOT_SOURCE_DIR "/tests/support/hwp_records.py", path}).trimmed();
}

} // namespace shallot::test
