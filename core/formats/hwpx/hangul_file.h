#pragma once

#include "core/formats/hwpx/hangul_text.h"
#include "core/formats/packaged/packaged_file.h"

namespace shallot {

using SectionEdits = QHash<const Xml*, ByteEdits>;
// Gives the text of the file's preview afterwards. There is none where only blocks come and go.
using PreviewEdit = std::function<QString(const QString&)>;

// A Hangul document as HWPX has it, whichever form its file has.
struct HangulParts {
    XmlPtr header; // may be null
    QList<XmlPtr> sections;
    QHash<QString, QString> pictures; // their names, by their ids
    MessageId refusal;
    PictureReader readPicture;
    std::function<Result<QByteArray>(const SectionEdits&, const PreviewEdit&)> save;

    XmlNode headerRoot() const { return header ? header->root() : XmlNode(); }
};

Result<Unpacked> unpackHangul(const HangulParts& parts, const Lexicon& lexicon);

struct HangulParagraph {
    XmlPtr section;
    XmlNode node;
    bool startsDeleted = false; // a tracked deletion may run on from the paragraph before
    QString text;
};

// What was read, kept for writing.
struct HangulFile {
    HangulLooks looks;
    QList<HangulParagraph> paragraphs; // one for each of the content's
};

// For the content of the text element that holds `anchor`.
QByteArray escapedForHangul(const QString& text, XmlNode anchor);

SectionEdits paragraphEditsOf(const HangulFile& file, const QList<ParagraphChange>& changes);
SectionEdits blockEditsOf(const HangulFile& file, const BlockChanges& changes);
// The preview is the document's start as plain text, cut off anywhere. File managers show it and search it.
QString withChangedPreview(QString preview, const HangulFile& file, const QList<ParagraphChange>& changes);

} // namespace shallot
