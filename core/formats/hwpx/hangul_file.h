#pragma once

#include "core/formats/hwpx/hangul_text.h"
#include "core/formats/packaged/block_changes.h"

namespace shallot {

struct HangulParagraph {
    XmlPtr section;
    XmlNode node;
    bool startsDeleted = false; // a tracked deletion may run on from the paragraph before
    QString text;
};

// The parts of an HWPX file that are read, kept for writing.
struct HangulFile {
    Archive archive;
    HangulLooks looks;
    QList<HangulParagraph> paragraphs; // one for each of the content's
};

// For the content of the text element that holds `anchor`.
QByteArray escapedForHangul(const QString& text, XmlNode anchor);

Result<QByteArray> withChangedParagraphs(const HangulFile& file, const QList<ParagraphChange>& changes);
Result<QByteArray> withChangedBlocks(const HangulFile& file, const BlockChanges& changes);

} // namespace shallot
