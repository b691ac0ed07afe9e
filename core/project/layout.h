#pragma once

#include "core/base/message_id.h"
#include "core/text/span.h"

#include <optional>

// What a text format notes while reading, so that it can write later without parsing again.
namespace shallot {

enum class Markup : quint8 { Plain, Markdown, MarkdownCell, Rst, Html, Mdx, MdxCell, AsciiDoc, AsciiDocCell };
enum class CommentStyle : quint8 { None, Rst, Percent, Html, Hash, Slashes, Jsx };

constexpr bool isMdx(Markup markup)
{
    return markup == Markup::Mdx || markup == Markup::MdxCell;
}

constexpr bool isAsciiDoc(Markup markup)
{
    return markup == Markup::AsciiDoc || markup == Markup::AsciiDocCell;
}

// A row of such a table is one line.
constexpr bool isPipeCell(Markup markup)
{
    return markup == Markup::MarkdownCell || markup == Markup::MdxCell;
}

// How a text of that markup is written in a table.
constexpr Markup cellMarkupOf(Markup markup)
{
    if (markup == Markup::Markdown)
        return Markup::MarkdownCell;
    if (markup == Markup::Mdx)
        return Markup::MdxCell;
    return markup == Markup::AsciiDoc ? Markup::AsciiDocCell : markup;
}

// Where a comment line can go without changing what the document renders.
struct MarkerSlot {
    enum class Placement : quint8 { Above, Below, BelowBlank };

    CommentStyle style = CommentStyle::None;
    Placement placement = Placement::Above;
    qsizetype at = 0; // the start of a line to go above it, the end of one to go below
    QString prefix;   // indentation and quote marks

    bool operator==(const MarkerSlot&) const = default;
};

// A split writes gap + head + the new statement + tail at `at`, with head and tail copied from the item.
struct NewPartLayout {
    Span head;
    Span tail;
    qsizetype at = 0;
    QString gap;
    // If the id comes from the title: where the copy's title is made different.
    std::optional<qsizetype> titleEnd;

    bool operator==(const NewPartLayout&) const = default;
};

struct Layout {
    Markup markup = Markup::Plain;
    bool isEditable = true;
    MarkerSlot marker;
    std::optional<NewPartLayout> newPart;
    // Messages that say why a change, or a split, is shown but cannot be written.
    MessageId refusal;
    MessageId splitRefusal;

    bool operator==(const Layout&) const = default;
};

} // namespace shallot
