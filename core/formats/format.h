#pragma once

#include "core/project/document.h"

namespace shallot {

class Lexicon;
class Outliner;
struct Settings;

// A requirement that a split adds.
struct NewPart {
    TextEdits edits; // against the item's statement
    QString id;
    QString status; // replaces an approved one; if empty, that is dropped
    QStringList droppedFields;
    int number = 2;
    int ordinal = 1; // among the new parts that are written together
};

// What one decision does to a part.
struct SourceChange {
    // In a rendering a new part is no edit of the text, but a copy of the item's blocks.
    struct Split {
        const Item* item = nullptr;
        NewPart newPart;
    };

    TextEdits edits;
    QList<Split> splits;

    void add(const SourceChange& more);
};

bool hasSuffixAmong(const QString& path, const QStringList& suffixes);

// Knows one kind of markup and nothing of rules. Edits that it returns are against the item's part.
class Format {
public:
    Format() = default;
    Q_DISABLE_COPY_MOVE(Format)
    virtual ~Format() = default;

    virtual QString name() const = 0;
    // Those that the Open dialog offers.
    virtual QStringList suffixes() const { return {}; }
    virtual bool claims(const QString& path) const { return hasSuffixAmong(path, suffixes()); }
    // People see a rendering of the file, and not its own text.
    virtual bool isRendered() const { return false; }

    // Of a text that is a document of headings and paragraphs, and no list of records.
    virtual std::optional<Markup> prose() const { return std::nullopt; }

    // A rendering depends on the word lists, which tell a heading of a table or a page from other text.
    virtual Result<SourceText> open(const QByteArray& bytes, const Lexicon& /*lexicon*/) const
    {
        return SourceText::fromBytes(bytes);
    }
    // Fills in the document's title, items, markup faults and markers from its parts, or its error.
    virtual void read(Document& document, const Settings& settings) const = 0;

    // Null if the format has no headings to go by.
    virtual const Outliner* outliner() const { return nullptr; }

    virtual bool canEdit(const Item& item) const;
    virtual bool canSplit(const Item& item) const;

    // The message that says why these edits of the statement cannot be written with all that it holds, such as a
    // raised digit or a link; null if they can. `isCopy` for the new part of a split. Asked of every fix that is found.
    virtual MessageId refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const;
    // Turns edits of the statement's plain text into edits of the source.
    virtual TextEdits reword(const Document& document, const Item& item, const TextEdits& edits) const;
    virtual TextEdit addNewParts(const Document& document, const Item& item, const QList<NewPart>& newParts,
                                 const Lexicon& lexicon) const;
    // Both of them, so that what is hidden among the words, such as a footnote, goes to the part that has them.
    TextEdits split(const Document& document, const Item& item, const TextEdits& edits, const QList<NewPart>& newParts,
                    const Lexicon& lexicon) const;
    // The part's text afterwards. `author` signs new blocks, in a format that tracks changes.
    [[nodiscard]] virtual Result<SourceText> changed(const Document& document, int part, const SourceChange& change,
                                                     const QString& author, const Lexicon& lexicon) const;
    // Where a person finds the offset, such as "3.2 Brakes, table 2, row 5".
    virtual QString placeInWords(const Document& document, qsizetype offset, Language language) const;
    // Nothing where the format has no place for a marker.
    virtual std::optional<TextEdit> addMarker(const Document& document, const MarkerSlot& slot,
                                              const Marker& marker) const;
    virtual TextEdits removeMarkers(const Document& document, int part, const QList<Span>& markers) const;
    // Makes a requirement of the passage that holds the offset.
    virtual std::optional<TextEdit> markAsRequirement(const Document& document, qsizetype offset) const;
};

// By the name; given a whole path, by the folder too.
const Format* formatFor(const QString& path);
// The file's text, or its rendering.
Result<SourceText> openSource(const QString& path, const Lexicon& lexicon);
QStringList readableSuffixes();

// For text that comes with no file name.
QString guessSuffix(const QString& text);

// Reads the parts again, and gives the items their keys and kinds.
Document readDocument(const QString& file, const Format* format, const QList<Part>& parts, const Settings& settings);
// Gives them their keys, kinds and lines anew, and indexes the markers.
void indexItems(Document& document, const Settings& settings);

} // namespace shallot
