#include "core/formats/hwp/hwp_xml.h"
#include "core/formats/packaged/xml_builder.h"

namespace shallot {

namespace {

constexpr quint32 bitsOf(quint32 flags, int lowest, int count)
{
    return flags >> lowest & ((1U << count) - 1);
}

// Red is the lowest byte, and the highest says that there is no colour.
QString colourNameOf(quint32 colour)
{
    return colour >> 24 != 0 ? QString() : u"#%1"_s.arg(qbswap(colour) >> 8, 6, 16, QChar(u'0'));
}

void addFill(XmlBuilder& xml, const HwpRecord& record, int id)
{
    constexpr qsizetype kindAt = 32;
    constexpr qsizetype colourAt = 36;
    xml.open("borderFill", {{"id", id}});
    xml.open("fillBrush");
    if (bitsOf(record.at<quint32>(kindAt), 0, 1) != 0)
        xml.leaf("winBrush", {{"faceColor", colourNameOf(record.at<quint32>(colourAt))}});
    xml.close();
    xml.close();
}

void addCharShape(XmlBuilder& xml, const HwpRecord& record, int id)
{
    constexpr qsizetype heightAt = 42;
    constexpr qsizetype flagsAt = 46;
    constexpr qsizetype colourAt = 52;
    constexpr quint32 first3dLine = 13;
    const auto flags = record.at<quint32>(flagsAt);
    xml.open("charPr", {{"id", id},
                        {"height", record.at<qint32>(heightAt)},
                        {"textColor", colourNameOf(record.at<quint32>(colourAt))}});
    for (const auto& [name, bit] : {std::pair{"italic", 0}, {"bold", 1}, {"supscript", 15}, {"subscript", 16}}) {
        if (bitsOf(flags, bit, 1) != 0)
            xml.leaf(name);
    }
    // Older files strike text with an underline through its middle.
    const quint32 underline = bitsOf(flags, 2, 2);
    if (underline == 1)
        xml.leaf("underline", {{"type", "BOTTOM"}});
    if (bitsOf(flags, 18, 3) != 0 || underline == 2)
        xml.leaf("strikeout", {{"shape", bitsOf(flags, 26, 4) < first3dLine ? "SOLID" : "3D"}});
    xml.close();
}

// Seven levels and their starts come first, and newer files add three more in the same way.
void addNumbering(XmlBuilder& xml, const HwpRecord& record, int id)
{
    constexpr qsizetype formatAt = 12;
    xml.open("numbering", {{"id", id}});
    qsizetype at = 0;
    int level = 0;
    for (const int count : {7, 3}) {
        QList<qsizetype> heads;
        for (; heads.size() < count && at < record.data.size();
             at += formatAt + 2 + (2 * record.textAt(at + formatAt).size()))
            heads << at;
        at += level == 0 ? 2 : 0;
        for (const qsizetype head : std::as_const(heads)) {
            xml.leaf("paraHead",
                     {{"level", ++level},
                      {"start", record.at<quint32>(at)},
                      {"numFormat", hangulNumberFormatOf(bitsOf(record.at<quint32>(head), 5, 5))}},
                     record.textAt(head + formatAt));
            at += 4;
        }
    }
    xml.close();
}

void addParaShape(XmlBuilder& xml, const HwpRecord& record, int id)
{
    constexpr qsizetype marginAt = 4; // twice its width
    constexpr qsizetype numberingAt = 30;
    constexpr qsizetype deepLevelAt = 54;
    constexpr std::array headings{"NONE", "OUTLINE", "NUMBER", "BULLET"};
    const auto flags = record.at<quint32>(0);
    const quint32 alignment = bitsOf(flags, 2, 3);
    xml.open("paraPr", {{"id", id}});
    if (alignment == 2 || alignment == 3)
        xml.leaf("align", {{"horizontal", alignment == 2 ? "RIGHT" : "CENTER"}});
    xml.leaf("heading", {{"type", headings.at(bitsOf(flags, 23, 2))},
                         {"idRef", record.at<quint16>(numberingAt)},
                         {"level", std::max(bitsOf(flags, 25, 3), record.at<quint32>(deepLevelAt))}});
    xml.leaf("left", {{"value", record.at<qint32>(marginAt) / 2}});
    xml.close();
}

} // namespace

const char* hangulNumberFormatOf(quint32 code)
{
    static constexpr std::array names{
        "DIGIT",       "CIRCLED_DIGIT",         "ROMAN_CAPITAL",       "ROMAN_SMALL",     "LATIN_CAPITAL",
        "LATIN_SMALL", "CIRCLED_LATIN_CAPITAL", "CIRCLED_LATIN_SMALL", "HANGUL_SYLLABLE", "CIRCLED_HANGUL_SYLLABLE",
        "HANGUL_JAMO", "CIRCLED_HANGUL_JAMO",   "HANGUL_PHONETIC",     "IDEOGRAPH",       "CIRCLED_IDEOGRAPH"};
    return names.at(code < names.size() ? code : 0);
}

QByteArray hangulHeaderOf(const HwpRecords& info)
{
    // The body names each by a number of 16 bits.
    constexpr int mostOfEach = 0xFFFF;
    XmlBuilder xml(std::numeric_limits<qsizetype>::max());
    xml.open("head");
    QMap<HwpTag, int> counts;
    for (qsizetype index = 0; index < info.count(); ++index) {
        const HwpRecord& record = info[index];
        const int before = counts[record.tag]++;
        if (before > mostOfEach)
            continue;
        if (record.tag == HwpTag::BorderFill)
            addFill(xml, record, before + 1);
        else if (record.tag == HwpTag::CharShape)
            addCharShape(xml, record, before);
        else if (record.tag == HwpTag::Numbering)
            addNumbering(xml, record, before + 1);
        else if (record.tag == HwpTag::ParaShape)
            addParaShape(xml, record, before);
    }
    xml.close();
    return xml.bytes();
}

} // namespace shallot
