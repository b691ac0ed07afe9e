#include "core/formats/format.h"

#include "core/formats/common/marker.h"
#include "core/formats/common/new_part.h"
#include "core/formats/common/rewording.h"
#include "core/formats/frs/open_questions.h"

// The defaults serve every format whose source is the text that people read; Layout holds what differs.
namespace shallot {

void SourceChange::add(const SourceChange& more)
{
    edits += more.edits;
    for (const Split& split : more.splits) {
        splits << split;
        splits.last().newPart.ordinal = static_cast<int>(splits.size());
    }
}

bool hasSuffixAmong(const QString& path, const QStringList& suffixes)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return dot >= 0 && suffixes.contains(QStringView(path).sliced(dot + 1), Qt::CaseInsensitive);
}

bool Format::canEdit(const Item& item) const
{
    return item.layout.isEditable && !item.statement().isEmpty();
}

bool Format::canSplit(const Item& item) const
{
    return canEdit(item) && item.layout.newPart;
}

MessageId Format::refusalOf(const Document& document, const Item& item, const TextEdits& edits, bool isCopy) const
{
    if (MessageId layoutRefusal = item.layout.refusal || !isCopy ? item.layout.refusal : item.layout.splitRefusal)
        return layoutRefusal;
    return isRendered() || !canEdit(item) ? nullptr : rewordingRefusal(document.source(item.part), item, edits, isCopy);
}

TextEdits Format::reword(const Document& document, const Item& item, const TextEdits& edits) const
{
    return rewordInPlace(document.source(item.part), item, edits);
}

TextEdit Format::addNewParts(const Document& document, const Item& item, const QList<NewPart>& newParts,
                             const Lexicon& lexicon) const
{
    QString text;
    for (const NewPart& newPart : newParts)
        text += newPartSource(document.source(item.part), item, newPart, lexicon);
    return TextEdit::insert(item.layout.newPart.value_or(NewPartLayout{}).at, text);
}

TextEdits Format::split(const Document& document, const Item& item, const TextEdits& edits,
                        const QList<NewPart>& newParts, const Lexicon& lexicon) const
{
    QList<TextEdits> copies;
    for (const NewPart& newPart : newParts)
        copies << newPart.edits;
    const bool hasMarkup = !isRendered() && item.layout.markup != Markup::Plain;
    return (hasMarkup ? rewordInPlace(document.source(item.part), item, edits, copies) : reword(document, item, edits))
           << addNewParts(document, item, newParts, lexicon);
}

Result<SourceText> Format::changed(const Document& document, int part, const SourceChange& change,
                                   const QString& /*author*/, const Lexicon& /*lexicon*/) const
{
    return document.source(part).edited(change.edits);
}

QString Format::placeInWords(const Document& document, qsizetype offset, Language language) const
{
    return say("place.line", language, {QString::number(document.source().lineAt(offset))});
}

std::optional<TextEdit> Format::addMarker(const Document& document, const MarkerSlot& slot, const Marker& marker) const
{
    if (slot.style == CommentStyle::None)
        return std::nullopt;
    const SourceText& source = document.source(marker.part);
    return commentInsertion(source.text(), slot, source.inOwnForm(markerText(marker, source.encoding())));
}

TextEdits Format::removeMarkers(const Document& document, int part, const QList<Span>& markers) const
{
    return document.kind->defersAsQuestions ? questionRemovals(document, markers)
                                            : markerRemovals(document.source(part).text(), markers);
}

std::optional<TextEdit> Format::markAsRequirement(const Document& /*document*/, qsizetype /*offset*/) const
{
    return std::nullopt;
}

} // namespace shallot
