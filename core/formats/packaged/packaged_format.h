#pragma once

#include "core/formats/format.h"
#include "core/formats/packaged/packaged_file.h"

namespace shallot {

// A format whose files are read as a rendering. A subclass only unpacks them.
class PackagedFormat : public Format {
public:
    bool isRendered() const final { return true; }
    virtual Result<Unpacked> unpack(const QByteArray& bytes, const Lexicon& lexicon) const = 0;

    Result<SourceText> open(const QByteArray& bytes, const Lexicon& lexicon) const final;
    void read(Document& document, const Settings& settings) const final;
    MessageId refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const override;
    TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const final;
    Result<SourceText> changed(const Document& document, int part, const SourceChange& change, const QString& author,
                               const Lexicon& lexicon) const final;
    QString placeInWords(const Document& document, qsizetype offset, Language language) const override;
    std::optional<TextEdit> addMarker(const Document& document, const MarkerSlot& slot,
                                      const Marker& marker) const final;
};

// The places of a document follow its paragraphs, so these two need not align the rendering again.
qsizetype paragraphPlacedAt(const Document& document, qsizetype offset);
// The text of that paragraph, without its markers.
Span placedTextAt(const Document& document, qsizetype offset);

// A document's content, laid over its rendering as that is now. Only of a format that isRendered().
struct Rendered {
    const Content& content;
    const QString& source;
    QList<Span> spans; // with the markers
    GridTexts texts;

    explicit Rendered(const Document& document);
    qsizetype paragraphAt(qsizetype offset) const;
    // An edit of one block's text, as the document's buffer takes it. Nothing if the block has no such span.
    std::optional<TextEdit> editOf(QStringView blockId, const TextEdit& edit) const;
};

} // namespace shallot
