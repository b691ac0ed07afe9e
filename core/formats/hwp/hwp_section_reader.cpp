#include "core/formats/hwp/hwp_xml.h"
#include "core/formats/packaged/xml_builder.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using Attributes = XmlBuilder::Attributes;

// The codes of eight units that have no record of their own.
bool standsInLine(char16_t code)
{
    return (code >= hwp::code::fieldEnd && code <= hwp::code::tab) || code == 19 || code == 20;
}

const char* signNameOf(char16_t code)
{
    static const QHash<char16_t, const char*> names{
        {hwp::code::tab, "tab"}, {hwp::code::lineBreak, "lineBreak"}, {24, "hyphen"}, {30, "nbSpace"}, {31, "fwSpace"}};
    return names.value(code, "code");
}

XmlBuilder::Attribute unitsAttributeOf(QStringView units)
{
    return {"units", bytesOfUnits(units).toHex().constData()};
}

QString textOfParagraph(const HwpRecords& records, qsizetype paragraph)
{
    const QByteArrayView data = records.childOf(paragraph, HwpTag::Text).data;
    const QString text = unitsAt(data, 0, data.size());
    return text.endsWith(QChar(hwp::code::paragraphEnd)) ? text.chopped(1) : text;
}

// Where a character shape or a range, such as a highlighter's, starts or ends.
struct Seam {
    enum class Kind : quint8 { Shape, RangeBegin, RangeEnd };

    qsizetype at = 0;
    Kind kind = Kind::Shape;
    qint64 value = 0; // the shape's id, or the range's tag
    qsizetype range = 0;
};

QList<Seam> seamsOf(const HwpRecords& records, qsizetype paragraph)
{
    QList<Seam> found;
    const HwpRecord shapes = records.childOf(paragraph, HwpTag::Shapes);
    for (qsizetype at = 8; at + 8 <= shapes.data.size(); at += 8)
        found.append({shapes.at<quint32>(at), Seam::Kind::Shape, shapes.at<quint32>(at + 4)});
    const HwpRecord ranges = records.childOf(paragraph, HwpTag::Ranges);
    for (qsizetype at = 0; at + 12 <= ranges.data.size(); at += 12) {
        found.append({ranges.at<quint32>(at), Seam::Kind::RangeBegin, ranges.at<quint32>(at + 8), at});
        found.append({ranges.at<quint32>(at + 4), Seam::Kind::RangeEnd, 0, at});
    }
    std::stable_sort(found.begin(), found.end(), [](const Seam& a, const Seam& b) { return a.at < b.at; });
    return found;
}

class SectionTranslator {
public:
    SectionTranslator(const HwpRecords& records, HwpMemos& memos, qsizetype mostElements)
        : xml(mostElements), m_records(records), m_memos(memos)
    {
        xml.open("sec");
        for (const qsizetype index : records.childrenOf(-1)) {
            if (records[index].tag == HwpTag::Paragraph)
                addParagraph(index);
        }
        xml.close();
    }

    XmlBuilder xml;

private:
    void addParagraph(qsizetype index)
    {
        xml.open("p", {{"record", index}, {"paraPrIDRef", m_records[index].at<quint16>(hwp::paragraph::shape)}});
        xml.open("run", {{"charPrIDRef", m_records.childOf(index, HwpTag::Shapes).at<quint32>(4)}});
        const qsizetype runDepth = xml.depth();
        QList<qsizetype> controls = m_records.childrenOf(index);
        controls.removeIf([this](qsizetype child) { return m_records[child].tag != HwpTag::Control; });
        QList<Seam> seams = seamsOf(m_records, index);
        const QString text = textOfParagraph(m_records, index);
        for (qsizetype at = 0; at < text.size() && xml.room() >= 0;) {
            while (!seams.isEmpty() && seams.first().at <= at)
                cross(seams.takeFirst(), runDepth);
            const qsizetype until = seams.isEmpty() ? text.size() : seams.first().at;
            at += addPiece(QStringView(text).sliced(at), until - at, controls, runDepth);
        }
        for (const Seam& seam : std::as_const(seams))
            cross(seam, runDepth);
        leaveText(runDepth);
        for (const qsizetype control : std::as_const(controls))
            addControl(control, {});
        xml.close();
        xml.leaf("linesegarray");
        xml.close();
    }

    void enterText(qsizetype runDepth)
    {
        if (xml.depth() == runDepth)
            xml.open("t");
    }

    void leaveText(qsizetype runDepth)
    {
        if (xml.depth() > runDepth)
            xml.close();
    }

    void cross(const Seam& seam, qsizetype runDepth)
    {
        if (seam.kind == Seam::Kind::Shape) {
            leaveText(runDepth);
            xml.close();
            xml.open("run", {{"charPrIDRef", seam.value}});
            return;
        }
        enterText(runDepth);
        xml.leaf(seam.kind == Seam::Kind::RangeBegin ? "markpenBegin" : "markpenEnd",
                 {{"range", seam.range}, {"tag", seam.value}});
    }

    // Plain words up to the next seam, or else one code. Returns how many units that was.
    qsizetype addPiece(QStringView rest, qsizetype toSeam, QList<qsizetype>& controls, qsizetype runDepth)
    {
        qsizetype plain = 0;
        while (plain < std::min(toSeam, rest.size())) {
            const QChar unit = rest[plain];
            const bool isPair = unit.isHighSurrogate() && plain + 1 < rest.size() && rest[plain + 1].isLowSurrogate();
            if (!isPair && (unit < u' ' || unit.isSurrogate() || unit >= u'\uFFFE'))
                break;
            plain += isPair ? 2 : 1;
        }
        if (plain > 0) {
            enterText(runDepth);
            xml.text(rest.first(plain));
            return plain;
        }
        const char16_t code = rest.front().unicode();
        const QStringView units = rest.left(hwp::unitsOfCode(code));
        if (hwp::unitsOfCode(code) == 1 || (standsInLine(code) && code != hwp::code::fieldEnd)) {
            enterText(runDepth);
            xml.leaf(signNameOf(code), {unitsAttributeOf(units)});
            return units.size();
        }
        leaveText(runDepth);
        if (code == hwp::code::fieldEnd || controls.isEmpty()) {
            xml.open("ctrl", {unitsAttributeOf(units)});
            if (code == hwp::code::fieldEnd)
                xml.leaf("fieldEnd", {{"beginIDRef", m_openFields.isEmpty() ? 0 : m_openFields.takeLast()}});
            xml.close();
        } else {
            addControl(controls.takeFirst(), units);
        }
        return units.size();
    }

    void addControl(qsizetype index, QStringView units)
    {
        const HwpRecord& control = m_records[index];
        const QByteArray kind = control.kind();
        Attributes attributes{{"record", index}, unitsAttributeOf(units)};
        if (kind == "tbl " || kind == "eqed" || kind == "gso ") {
            addObject(index, attributes << XmlBuilder::Attribute("id", control.at<quint32>(hwp::object::id)));
        } else if (kind == "tcps") {
            xml.leaf("compose", attributes << XmlBuilder::Attribute("composeText", control.textAt(4)));
        } else if (kind == "tdut") {
            xml.open("dutmal", attributes);
            xml.leaf("mainText", {}, control.textAt(4));
            xml.close();
        } else {
            xml.open("ctrl", attributes);
            addInnerControl(index, kind);
            xml.close();
        }
    }

    void addInnerControl(qsizetype index, const QByteArray& kind)
    {
        constexpr qsizetype outlineAt = 18;
        static const QHash<QByteArray, const char*> names{
            {"head", "header"}, {"foot", "footer"}, {"fn  ", "footNote"}, {"en  ", "endNote"}};
        const HwpRecord& control = m_records[index];
        if (kind.startsWith('%'))
            addField(control, kind);
        else if (kind == "atno")
            addNumber(control);
        else if (kind == "secd")
            xml.leaf("secPr", {{"outlineShapeIDRef", control.at<quint16>(outlineAt)}});
        xml.open(names.value(kind, "other"));
        addLists(m_records.childrenOf(index), nullptr);
        xml.close();
    }

    void addNumber(const HwpRecord& control)
    {
        constexpr std::array counted{"PAGE", "FOOTNOTE", "ENDNOTE", "PICTURE", "TABLE", "EQUATION", "TOTAL_PAGE", ""};
        const auto flags = control.at<quint32>(4);
        xml.open("autoNum", {{"num", control.at<quint16>(8)}, {"numType", counted.at(flags % counted.size())}});
        xml.leaf("autoNumFormat", {{"type", hangulNumberFormatOf(flags >> 4 & 0xFF)}});
        xml.close();
    }

    void addField(const HwpRecord& control, const QByteArray& kind)
    {
        constexpr int isFilledBit = 15;
        static const QHash<QByteArray, const char*> types{
            {"%hlk", "HYPERLINK"}, {"%clk", "CLICK_HERE"}, {"%xrf", "CROSSREF"}, {"%fmu", "FORMULA"},
            {"%dte", "DATE"},      {"%ddt", "DOC_DATE"},   {"%pat", "PATH"},     {"%smr", "SUMMARY"},
            {"%usr", "USER_INFO"}, {"%mmg", "MAILMERGE"}};
        static const QRegularExpression prompt(uR"(Direction:wstring:(\d+):)"_s);
        const QString command = control.textAt(hwp::field::command);
        const bool isMemo = command.startsWith(u"MEMO/");
        m_openFields << control.at<quint32>(hwp::field::command + 2 + (2 * command.size()));
        xml.open("fieldBegin", {{"id", m_openFields.last()},
                                {"type", isMemo ? "MEMO" : types.value(kind, "UNKNOWN")},
                                {"dirty", control.at<quint32>(hwp::field::flags) >> isFilledBit & 1}});
        xml.open("parameters");
        if (const auto match = prompt.match(command); match.hasMatch())
            xml.leaf("stringParam", {{"name", "Direction"}},
                     command.mid(match.capturedEnd(), match.captured(1).toInt()));
        else if (kind == "%hlk")
            xml.leaf("stringParam", {{"name", "Path"}}, command.section(u';', 0, 0).remove(u'\\'));
        xml.close();
        // Taken, so that many fields cannot repeat one long text.
        if (isMemo)
            xml.leaf("t", {}, m_memos.take(command.section(u'/', 2, 2).toInt()));
        xml.close();
    }

    void addObject(qsizetype index, Attributes attributes)
    {
        constexpr qsizetype imageAt = 71;
        constexpr qsizetype embeddedAt = 12;
        constexpr quint32 staticObject = 3;
        const HwpRecord& control = m_records[index];
        const QList<qsizetype> children = m_records.childrenOf(index);
        const auto body = std::ranges::find_if(children, [this](qsizetype child) {
            const HwpTag tag = m_records[child].tag;
            return tag == HwpTag::Table || tag == HwpTag::Equation || tag == HwpTag::Component;
        });
        const HwpTag kind = body == children.end() ? HwpTag() : m_records[*body].tag;
        const HwpRecord picture = kind == HwpTag::Component ? m_records.childOf(*body, HwpTag::Picture) : HwpRecord();
        const HwpRecord ole = kind == HwpTag::Component ? m_records.childOf(*body, HwpTag::Ole) : HwpRecord();
        const QList<qsizetype> rest(body, children.end());
        if (kind == HwpTag::Table) {
            xml.open("tbl", attributes << XmlBuilder::Attribute("rowCnt", rowCountOf(m_records[*body])));
            addRows(rest);
        } else if (kind == HwpTag::Equation) {
            xml.open("equation", attributes);
            xml.leaf("script", {}, m_records[*body].textAt(4));
        } else if (!picture.data.isEmpty()) {
            xml.open("pic", attributes);
            xml.leaf("img", {{"binaryItemIDRef", picture.at<quint16>(imageAt)}});
        } else if (!ole.data.isEmpty()) {
            attributes.append(XmlBuilder::Attribute{"binaryItemIDRef", ole.at<quint16>(embeddedAt)});
            attributes.append(XmlBuilder::Attribute{
                "objectType", (ole.at<quint32>(0) >> 16 & 0x3F) == staticObject ? "STATIC" : "EMBEDDED"});
            xml.open("ole", attributes);
        } else {
            xml.open("rect", attributes);
            addLists(kind == HwpTag::Component ? m_records.childrenOf(*body) : rest, "drawText");
        }
        xml.leaf("sz", {{"width", control.at<qint32>(hwp::object::width)},
                        {"height", control.at<qint32>(hwp::object::height)}});
        xml.leaf("pos", {{"treatAsChar", control.at<quint32>(hwp::object::flags) & 1}});
        addCaption({children.begin(), body});
        xml.close();
    }

    void addCaption(const QList<qsizetype>& records)
    {
        constexpr qsizetype sideAt = 8;
        const auto list =
            std::ranges::find_if(records, [this](qsizetype index) { return m_records[index].tag == HwpTag::List; });
        if (list == records.end())
            return;
        xml.open("caption", {{"side", (m_records[*list].at<quint32>(sideAt) & 3) == 2 ? "TOP" : "BOTTOM"}});
        addList(records, list - records.begin());
        xml.close();
    }

    // A list's paragraphs follow its record, at the same level.
    void addList(const QList<qsizetype>& siblings, qsizetype position)
    {
        xml.open("subList", {{"record", siblings[position]}});
        while (++position < siblings.size() && m_records[siblings[position]].tag == HwpTag::Paragraph)
            addParagraph(siblings[position]);
        xml.close();
    }

    // Those of a group's shapes too.
    void addLists(const QList<qsizetype>& siblings, const char* wrapper)
    {
        for (qsizetype position = 0; position < siblings.size(); ++position) {
            const HwpTag tag = m_records[siblings[position]].tag;
            if (tag != HwpTag::List && tag != HwpTag::Component)
                continue;
            xml.open(tag == HwpTag::List && wrapper ? wrapper : "part");
            if (tag == HwpTag::List)
                addList(siblings, position);
            else
                addLists(m_records.childrenOf(siblings[position]), wrapper);
            xml.close();
        }
    }

    static qsizetype rowCountOf(const HwpRecord& table)
    {
        return std::clamp<qsizetype>((table.data.size() - hwp::table::cellCounts) / 2, 0,
                                     table.at<quint16>(hwp::table::rowCount));
    }

    // The table's record, and then a list for each cell.
    void addRows(const QList<qsizetype>& records)
    {
        const HwpRecord& table = m_records[records.first()];
        const qsizetype lastRow = rowCountOf(table) - 1;
        qsizetype row = 0;
        const auto goDownTo = [&](qsizetype wanted) {
            for (; row < std::min(wanted, lastRow); ++row) {
                xml.close();
                xml.open("tr");
            }
        };
        xml.open("tr");
        for (qsizetype position = 1; position < records.size(); ++position) {
            if (const HwpRecord& cell = m_records[records[position]]; cell.tag == HwpTag::List) {
                goDownTo(cell.at<quint16>(hwp::cell::row));
                addCell(records, position);
            }
        }
        goDownTo(lastRow);
        xml.close();
        const qsizetype zones = hwp::table::cellCounts + (2 * rowCountOf(table)) + 4;
        xml.open("cellzoneList");
        for (qsizetype zone = 0; zone < table.at<quint16>(zones - 2) && xml.room() >= 0; ++zone) {
            const qsizetype at = zones + (zone * hwp::table::zoneSize);
            xml.leaf("cellzone", {{"startRowAddr", table.at<quint16>(at)}, {"endRowAddr", table.at<quint16>(at + 4)}});
        }
        xml.close();
    }

    void addCell(const QList<qsizetype>& siblings, qsizetype position)
    {
        const HwpRecord& cell = m_records[siblings[position]];
        const auto field = [&cell](qsizetype offset) { return cell.at<quint16>(offset); };
        xml.open("tc", {{"protect", field(hwp::cell::flags) >> 1 & 1}, {"borderFillIDRef", field(hwp::cell::fill)}});
        addList(siblings, position);
        xml.leaf("cellAddr", {{"colAddr", field(hwp::cell::column)}, {"rowAddr", field(hwp::cell::row)}});
        xml.leaf("cellSpan", {{"colSpan", field(hwp::cell::columnSpan)}, {"rowSpan", field(hwp::cell::rowSpan)}});
        xml.leaf("cellSz", {{"width", cell.at<qint32>(hwp::cell::width)}});
        xml.close();
    }

    const HwpRecords& m_records;
    HwpMemos& m_memos;
    QList<qint64> m_openFields;
};

} // namespace

HwpMemos memosIn(const HwpRecords& section)
{
    HwpMemos memos;
    int number = 0;
    for (qsizetype index = section.appendixStart(); index < section.count(); index = section[index].end) {
        if (section[index].tag == HwpTag::Memo)
            number = section[index].at<qint32>(0);
        if (section[index].tag != HwpTag::Paragraph)
            continue;
        const QString text = textOfParagraph(section, index) + u' ';
        for (qsizetype at = 0; at < text.size(); at += hwp::unitsOfCode(text[at].unicode()))
            memos[number] += std::max(text[at], QChar(u' '));
    }
    return memos;
}

Result<QByteArray> hangulSectionOf(const HwpRecords& section, HwpMemos& memos, HwpAllowance& allowance)
{
    const SectionTranslator translator(section, memos, allowance.elements);
    allowance.elements = translator.xml.room();
    if (allowance.elements < 0)
        return failure(HwpAllowance::exceeded());
    return translator.xml.bytes();
}

} // namespace shallot
