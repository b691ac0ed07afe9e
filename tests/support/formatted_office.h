#pragma once

#include <QStringList>

// Statements with formatted runs are sketched as "10{^3}" for raised, "V{_max}" for lowered, "{~5}" for struck,
// "{?tag}" for hidden, "{*not}" for bold and "{@the ICD}" for a link, whose target is made of its words.
namespace shallot::test {

// A "docx", "xlsx", "hwpx", "hwp", "odt", "ods" or "reqif" file with the requirements FR-1 and so on. Excel has no
// links within a cell, and only Word and ReqIF hide text.
QByteArray formattedOfficeFile(const QString& suffix, const QStringList& sketches);

// The file's statements as sketches, read without Shallot. A link to anything but its own target says so.
QStringList officeSketchesIn(const QString& path);

} // namespace shallot::test
