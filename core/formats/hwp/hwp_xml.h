#pragma once

#include "core/formats/hwp/hwp_records.h"
#include "core/formats/packaged/xml.h"

// A binary file is read and changed as the HWPX that says the same, so that the two forms cannot come to differ. An
// element that stands for a record has that one's index as "record", and one that stands for a code in the text has its
// UTF-16 as "units". What HWPX would spell out and Shallot does not need stays in the record.
namespace shallot {

// The shapes, fills and numberings of the stream DocInfo.
QByteArray hangulHeaderOf(const HwpRecords& info);

// The texts of the comments, by their numbers. The last section has them all.
using HwpMemos = QHash<int, QString>;
HwpMemos memosIn(const HwpRecords& section);

// Takes the memos that the section refers to.
Result<QByteArray> hangulSectionOf(const HwpRecords& section, HwpMemos& memos, HwpAllowance& allowance);

// The way back, for a section that was made from these records. A paragraph that still has its layout cache is written
// as it was read.
QByteArray hwpStreamOf(XmlNode section, const HwpRecords& records);

// "DIGIT", "ROMAN_SMALL" and so on.
const char* hangulNumberFormatOf(quint32 code);

} // namespace shallot
