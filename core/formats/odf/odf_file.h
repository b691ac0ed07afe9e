#pragma once

#include "core/formats/odf/odf_styles.h"
#include "core/formats/packaged/insets.h"
#include "core/formats/packaged/packaged_file.h"
#include "core/formats/packaged/xml_text.h"

namespace shallot {

// The parts of an OpenDocument text or spreadsheet that are read, kept for writing.
struct OdfFile {
    // A paragraph, or a spreadsheet's cell with all its paragraphs.
    struct Text {
        XmlNode node;
        TextRun around; // how its cell or section formats it
    };

    std::optional<Archive> archive; // none if the file is flat XML
    XmlPtr content;
    XmlPtr styleSheet; // which has the headers and footers too
    OdfStyles styles;
    MessageId refusal;
    QList<Text> texts; // one for each of the content's paragraphs

    // `body` is "text" or "spreadsheet".
    static Result<OdfFile> open(const QByteArray& bytes, std::string_view body);
    XmlNode body() const;

    // `insets` gets its frames, shapes and notes.
    XmlText textOf(const Text& text, InsetNodes* insets = nullptr) const;
    // The picture, formula or embedded object of a frame; nothing for any other shape.
    std::optional<Inset> insetOf(XmlNode frame) const;
    // The words of the paragraphs under a node, each on a line.
    QString wordsIn(XmlNode node) const;

    // `parts` are further entries to replace.
    Result<QByteArray> edited(const ByteEdits& edits, const QMap<QString, QByteArray>& parts = {}) const;
};

Unpacked unpackedOdf(OdfFile file, Content content);

// For the content of the paragraph that holds `anchor`.
QByteArray escapedForOdf(const QString& text, XmlNode anchor);
// With the attributes that it has, but for those that name it and those in `without`.
QByteArray startTagLike(const Xml& xml, XmlNode element, std::initializer_list<std::string_view> without = {});
QByteArray endTagOf(XmlNode element);

Result<QByteArray> withChangedParagraphs(const OdfFile& file, const QList<ParagraphChange>& changes);
Result<QByteArray> withChangedBlocks(const OdfFile& file, const BlockChanges& changes);

} // namespace shallot
