// 본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.
// (This product was developed with reference to Hancom's published document on the .hwp file format.)
#pragma once

#include "core/base/result.h"
#include "core/formats/hwp/little_endian.h"

#include <vector>

namespace shallot {

enum class HwpTag : quint16 {
    BinaryData = 18,
    BorderFill = 20,
    CharShape = 21,
    Numbering = 23,
    ParaShape = 25,
    Paragraph = 66,
    Text = 67,
    Shapes = 68,
    Lines = 69,
    Ranges = 70,
    Control = 71,
    List = 72,
    Component = 76,
    Table = 77,
    Ole = 84,
    Picture = 85,
    Equation = 88,
    Memo = 93,
};

struct HwpRecord {
    HwpTag tag{};
    int level = 0;
    QByteArrayView data;
    qsizetype end = 0; // the index after the last record under it

    template<class Number>
    Number at(qsizetype offset) const
    {
        return numberAt<Number>(data, offset);
    }
    // A count of UTF-16 units, and then those.
    QString textAt(qsizetype offset) const { return unitsAt(data, offset + 2, at<quint16>(offset)); }
    // Of a control: "tbl ", "%hlk".
    QByteArray kind() const;
};

// What the streams of one file may still take. docs/office.md states the limits.
struct HwpAllowance {
    static constexpr qsizetype mostMiB = 64;
    static constexpr qsizetype mostRecords = 1'000'000;
    static constexpr qsizetype mostMiBInRecord = 4;
    static constexpr int deepestLevel = 64;

    qsizetype bytes = mostMiB << 20;
    qsizetype records = mostRecords;
    qsizetype elements = 2 * mostRecords; // of the XML that is made from them

    static Message exceeded();
};

// The records of one stream, in order. Their levels make a tree of them.
class HwpRecords {
public:
    // `name` is the stream's, for messages.
    static Result<HwpRecords> parse(const QByteArray& bytes, const QString& name, HwpAllowance& allowance);

    const QByteArray& bytes() const { return m_bytes; }
    qsizetype count() const { return std::ssize(m_all); }
    const HwpRecord& operator[](qsizetype index) const { return m_all[index]; }

    // With -1, the topmost.
    QList<qsizetype> childrenOf(qsizetype parent) const;
    // An empty record if it has none with that tag.
    HwpRecord childOf(qsizetype parent, HwpTag tag) const;
    // Memos and further master pages follow a section's text, as if they belonged to its last paragraph.
    qsizetype appendixStart() const { return m_appendixStart; }

private:
    QByteArray m_bytes;
    std::vector<HwpRecord> m_all;
    qsizetype m_appendixStart = 0;
};

void appendRecord(QByteArray& stream, HwpTag tag, int level, QByteArrayView data);

// Of a raw deflate stream.
Result<QByteArray> inflated(const QByteArray& packed, const QString& name, qsizetype mostBytes);
// With the checksum and the length that Hancom Office puts after it.
QByteArray deflated(const QByteArray& bytes);

// Where the fields of the records stand, in bytes.
namespace hwp {

namespace paragraph {
constexpr qsizetype length = 0;
constexpr qsizetype controlMask = 4;
constexpr qsizetype shape = 8;
constexpr qsizetype breakBefore = 11;
constexpr qsizetype shapeCount = 12;
constexpr qsizetype rangeCount = 14;
constexpr qsizetype lineCount = 16;
constexpr quint32 isLastInList = 0x80000000; // in the length
} // namespace paragraph

namespace cell {
constexpr qsizetype paragraphCount = 0;
constexpr qsizetype flags = 6;
constexpr qsizetype column = 8;
constexpr qsizetype row = 10;
constexpr qsizetype columnSpan = 12;
constexpr qsizetype rowSpan = 14;
constexpr qsizetype width = 16;
constexpr qsizetype fill = 32;
} // namespace cell

namespace table {
constexpr qsizetype rowCount = 4;
constexpr qsizetype cellCounts = 18; // one for each row; then the table's fill, and the number of its zones
constexpr qsizetype zoneSize = 10;   // its first row and column, its last ones, and its fill
} // namespace table

namespace object {
constexpr qsizetype flags = 4;
constexpr qsizetype width = 16;
constexpr qsizetype height = 20;
constexpr qsizetype id = 36;
} // namespace object

namespace field {
constexpr qsizetype flags = 4;
constexpr qsizetype command = 9; // the id follows it
} // namespace field

// Codes below a space in a paragraph's text.
namespace code {
constexpr char16_t fieldEnd = 4;
constexpr char16_t tab = 9;
constexpr char16_t lineBreak = 10;
constexpr char16_t paragraphEnd = 13;
constexpr char16_t firstSign = 24;
} // namespace code

// How many units the character takes that starts with this one.
constexpr qsizetype unitsOfCode(char16_t unit)
{
    return unit == 0 || unit == code::lineBreak || unit == code::paragraphEnd || unit >= code::firstSign ? 1 : 8;
}

} // namespace hwp

} // namespace shallot
