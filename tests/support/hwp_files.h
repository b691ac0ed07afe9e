#pragma once

#include "tests/support/office_files.h"

namespace shallot::test {

// Streams are named like "BodyText/Section0".
QByteArray compoundFileOf(const Entries& streams);
// As olefile reads them, in the order of their names.
Entries streamsOf(const QByteArray& compoundFile);

QByteArray hwpRecord(int tag, int level, const QByteArray& data);
// The bits of `flags` are the file header's; bit 0 packs the streams.
QByteArray hwpFile(const QByteArray& section, const QByteArray& info = {}, quint32 flags = 1);
// The binary form of a file that hwpxFile() has made, with its shapes and numberings, tables, links, equations and
// notes.
QByteArray hwpFromHwpx(const QByteArray& hwpx);

// What Hancom Office would take for damage in a section's records, as read without Shallot; empty if nothing.
QString hwpFaultsIn(const QString& path);

} // namespace shallot::test
