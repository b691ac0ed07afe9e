#include "tests/support/reworded.h"

#include "core/formats/format.h"
#include "core/review/document_editor.h"

namespace shallot::test {

QString reworded(const Folder& folder, const QStringList& parts)
{
    const ReviewPtr review = folder.review();
    const Document& document = review->project().document(0);
    const Item& item = document.items.first();
    const Fix fix = Fix::leadingTo(item.text(), parts);
    MessageId refusal = document.format->refusalOf(document, item, fix.edits, false);
    for (const TextEdits& newPart : fix.newParts)
        refusal = refusal ? refusal : document.format->refusalOf(document, item, newPart, true);
    if (refusal)
        return refusal.name().data();
    IdMint ids(review->project());
    const auto bytes =
        document.source().edited(sourceChangeOf(fix, document, &item, review->settings(), ids).edits).bytes();
    return bytes ? QString::fromUtf8(*bytes) : bytes.error().in(Language::English);
}

} // namespace shallot::test
