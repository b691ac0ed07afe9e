#pragma once

#include "core/project/item.h"
#include "core/text/origins.h"

// Where a statement's markup goes when its words are edited.
namespace shallot {

// Source with no plain text of its own: a delimiter, or something hidden such as an image, a footnote or struck text.
struct Ornament {
    enum class Side : quint8 { Closes, Opens }; // it belongs to the character before it, or to the one after

    qsizetype position = 0; // in the new plain text
    Side side = Side::Closes;
    Span source;
    QString text;
    QString marked;         // of an opening delimiter: the plain text up to its partner
    bool needsEdge = false; // it may not count as markup if a word touches its outer side
    bool isOrphan = false;  // a delimiter whose partner lies outside the statement
};

struct PlacedMark {
    Span plain; // in the new text
    const MappedText::Mark* old = nullptr;
};

struct CarriedMarkup {
    QList<PlacedMark> marks;
    QList<Ornament> ornaments; // in the order of writing
    bool isWhole = true;       // false if some markup cannot go with its words
};

// One edit of one statement.
struct Rewording {
    QStringView source;
    const Item& item;
    TextEdits edits;
    bool isCopy = false;
    QList<TextEdits> copies; // the other parts of a split, which take their own hidden markup along
};

CarriedMarkup carriedMarkupOf(const Rewording& rewording, const Origins& origins);

} // namespace shallot
