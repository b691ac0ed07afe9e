#include "core/review/offers.h"

#include "core/formats/format.h"
#include "core/formats/packaged/item_blocks.h"

namespace shallot {

namespace {

std::optional<Message> encodingRefusal(const SourceText& source, const TextEdits& edits)
{
    for (const TextEdit& edit : edits) {
        for (const QChar c : edit.replacement) {
            if (c.unicode() >= 0x80 && !c.isSurrogate() && !source.package() && !source.encoding().encode(QString(c)))
                return Message{"file.cannotHold", {QString(c), source.encodingName()}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> refusalOf(const Document& document, const Item& item, const Settings& settings)
{
    // A proposal writes nothing.
    if (!item.layout.refusal || settings.isAssessing())
        return std::nullopt;
    return Message{item.layout.refusal, {document.placeOf(item)}};
}

std::optional<Message> refusalOf(const Document& document, const Item& item, const Fix& fix, const Settings& settings)
{
    const auto at = [&](MessageId cause) { return Message{cause, {document.placeOf(item)}}; };
    if (auto refusal = refusalOf(document, item, settings))
        return refusal;
    if (fix.isSplit() && !document.format->canSplit(item))
        return at(item.layout.splitRefusal ? item.layout.splitRefusal : "decide.notSplittable");
    if (settings.isAssessing() || !fix.repair.isEmpty())
        return std::nullopt;
    for (qsizetype part = 0; part <= fix.newParts.size(); ++part) {
        const TextEdits& edits = part == 0 ? fix.edits : fix.newParts[part - 1];
        if (auto refusal = encodingRefusal(document.source(item.part), edits))
            return refusal;
        if (const MessageId cause = document.format->refusalOf(document, item, edits, part > 0))
            return at(cause);
    }
    return std::nullopt;
}

Result<QString> sourceSaying(const Document& document, const Item& item, const QString& statement,
                             const Settings& settings)
{
    const Fix fix = Fix::leadingTo(item.text(), {statement.normalized(QString::NormalizationForm_C).trimmed()});
    if (const auto refusal = refusalOf(document, item, fix, settings); refusal || !document.format->canEdit(item))
        return failure(refusal.value_or(Message{"decide.notEditable"}), document.file);
    return applied(
        document.source(item.part).text(),
        document.format->isRendered()
            ? editsWithinParagraphs(document, item, document.source().inOwnForm(fix.edits)).value_or(TextEdits())
            : document.format->reword(document, item, fix.edits));
}

bool bindsRecommendedItem(const Fix& fix, const Item& item, const Lexicon& lexicon)
{
    static constexpr WordList priorityFields{"priority-fields"};
    static constexpr WordList recommendations{"recommendations"};
    if (!fix.changes.testFlag(Aspect::Force) || fix.changesMeaning())
        return false;
    const auto recommends = [&lexicon](const Field& field) {
        return lexicon.contains(priorityFields, field.name) && lexicon.mentions(recommendations, field.value);
    };
    return std::ranges::any_of(item.fields, recommends) || item.text().contains(u"[권장]")
           || item.text().contains(u"(권장)") || item.text().startsWith(u"권장:");
}

void settleOffer(Finding& finding, const Document& document, const Settings& settings)
{
    if (!finding.fix() || !finding.where.isValid())
        return;
    const Item& item = document.items[finding.where.item];
    if (bindsRecommendedItem(*finding.fix(), item, settings.lexicon()))
        finding.revise([](Diagnosis& diagnosis) { diagnosis.fix->meaningChange = MeaningChange::Recommendation; });
    if (auto cause = refusalOf(document, item, *finding.fix(), settings))
        finding.refuseFix(std::move(*cause));
}

} // namespace shallot
