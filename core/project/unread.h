#pragma once

#include "core/base/enum_names.h"
#include "core/base/message.h"
#include "core/text/span.h"

namespace shallot {

enum class UnreadReason : quint8 {
    // For a reader to give.
    TextBox,
    Footnote,
    EmbeddedPart, // an object, an attached file, a drawing or an equation whose text was not read
    Picture,      // a scanned page, or a picture where text was expected
    LeftOverRow,  // of a table whose other rows are requirements
    LeftOverColumn,
    LeftOverTable,
    MissingCard,  // an index names the id, and nothing defines it
    NotFollowed,  // an include, a condition or a template that could not be worked out
    BrokenMarkup, // meant as a requirement, but malformed
    // Found by the check that follows every reader.
    Obligation,
    Sibling,
    IdGap,
    EmptySection,
    Unexplained, // one of many statements, beside few items
    // These are no lost text, but doubts about what was read.
    ReadTwice,
    BareTitles,
    OutOfPlace,
    Overgrown,
    Unmarked, // by an id, a row or its wording, like most of its document
};
inline constexpr EnumNames<UnreadReason, 20> unreadReasonNames{
    {"text_box",         "footnote",        "embedded_part", "picture",       "left_over_row",
     "left_over_column", "left_over_table", "missing_card",  "not_followed",  "broken_markup",
     "obligation",       "sibling",         "id_gap",        "empty_section", "unexplained",
     "read_twice",       "bare_titles",     "out_of_place",  "overgrown",     "unmarked"}};

// A passage that may hold a requirement and is in no item. Each one puts a notice before the reviewer, so a logo or a
// page number is none.
struct Unread {
    Span source; // in the text or its rendering; an empty span at the nearest place if the words are not in it
    UnreadReason reason = UnreadReason::Obligation;
    QString text; // the words, or the name of what holds them; if left empty, those of `source`
    int part = 0;
    QString id; // if it stands for one; another document of the project may prove to define it

    bool doubtsAnItem() const { return reason >= UnreadReason::ReadTwice; }
};

// A file that may hold requirements and was passed over.
struct SkippedFile {
    QString file; // relative to the project's folder
    Message reason;
};

} // namespace shallot
