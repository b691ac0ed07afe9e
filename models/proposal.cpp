#include "models/proposal.h"

#include "core/formats/packaged/new_paragraphs.h"
#include "core/project/id_mint.h"
#include "core/report/sentence_report.h"
#include "core/review/hunks.h"
#include "core/review/offers.h"
#include "core/rewrite/split.h"
#include "core/rules/sentence_checker.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// A draft never holds only a part of what was proposed. Where a split has no place, its parts stay in the one
// statement.
std::optional<Fix> writtenWhole(Fix fix, const Document& document, const Item& item, const Settings& settings)
{
    if (fix.isSplit() && refusalOf(document, item, fix, settings))
        fix = Fix::leadingTo(item.text(), {textsOf(fix.partsOf(item.statement().passage())).join(u' ')});
    const bool losesSomething = !refusalOf(document, item, settings) && refusalOf(document, item, fix, settings);
    return losesSomething ? std::nullopt : std::optional(fix);
}

// The fix, or else the slots where a value is missing.
std::optional<Fix> fixWithSlots(const Review& review, const Finding& finding, bool wholeRewrite)
{
    const Document& document = *review.documentOf(finding);
    const Item* item = document.kind->holdsScenarios ? nullptr : review.itemOf(finding);
    if (item && wholeRewrite && item->kind == ItemKind::Requirement && document.format->canEdit(*item)) {
        QStringList parts;
        for (const SentenceReport::Part& part : SentenceReport(review, finding.where).parts)
            parts << (part.withSlots.isEmpty() ? part.text : part.withSlots);
        return Fix::leadingTo(item->text(), parts);
    }
    if (!finding.slot().isEmpty() && (!item || document.format->canEdit(*item)))
        return item ? Fix{.edits = finding.slot()} : Fix{.repair = finding.slot()};
    return finding.suggestion() ? std::optional(*finding.suggestion()) : std::nullopt;
}

// The finding's own split, or else a rough one.
std::optional<Fix> splitToFinish(const Review& review, const Finding& finding)
{
    const Item* item = review.itemOf(finding);
    if (finding.suggestion() && finding.suggestion()->isSplit())
        return *finding.suggestion();
    if (!item || item->statement().isEmpty() || !review.documentOf(finding)->format->canEdit(*item))
        return std::nullopt;
    const Analysis analysis = review.checkerFor(finding.where.document).analyse(item->statement().passage());
    const qsizetype offset = finding.location().isInStatement() ? finding.location().spans.value(0).begin : 0;
    const QStringList parts = roughSplit(analysis, offset, review.settings().lexicon());
    return parts == QStringList{item->text()} ? std::nullopt : std::optional(Fix::leadingTo(item->text(), parts));
}

QString withoutSigns(const QString& lines)
{
    auto [text, added] = line::takenFrom(lines);
    for (const line::Added& paragraph : std::as_const(added))
        text += u'\n' + paragraph.text;
    return text;
}

void addParts(Proposal& proposal, const Review& review, const Finding& finding, const Fix& fix)
{
    const Document& document = *review.documentOf(finding);
    const Item* item = review.itemOf(finding);
    proposal.isOfSource = !item || !fix.repair.isEmpty();
    const SourceChange change = proposedChange(review, finding, fix);
    for (const TextEdit& edit : proposal.fix ? change.edits : TextEdits())
        addLineByLine(proposal.removals, document.source(finding.location().part).text(),
                      {edit.span, Highlight::Kind::Removed});
    if (proposal.isOfSource) {
        for (const Hunk& hunk : hunksOf(document, finding.location().part, change))
            proposal.parts.append({{}, withoutSigns(hunk.before), withoutSigns(hunk.after)});
        return;
    }
    const QList<Passage> parts = fix.partsOf(item->statement().passage());
    IdMint ids(review.project());
    for (const Passage& part : parts) {
        const bool isNew = !proposal.parts.isEmpty();
        const QString id = isNew && item->hasOwnId ? ids.idLike(*item) : item->id;
        proposal.parts.append({item->hasOwnId ? id : QString(), item->text(), part.text, isNew});
    }
    if (proposal.fix)
        proposal.scorecard = review.scorecardWith(finding.where, parts.first());
}

} // namespace

QString Proposal::text() const
{
    QStringList texts;
    for (const Part& part : fix && !isOfSource ? parts : QList<Part>())
        texts << part.after;
    return texts.join(u'\n');
}

Proposal proposalFor(const Review& review, ItemRef item, const Finding* finding, bool wholeRewrite)
{
    Proposal proposal;
    if (const Document* document = finding ? review.documentOf(*finding) : nullptr) {
        if (finding->rule()->isMutual && !finding->related().isEmpty())
            proposal.removals = differencesFrom(review, finding->where, finding->related().first());
        if (wholeRewrite && finding->where.isValid() && !document->kind->holdsScenarios)
            proposal.fix = review.rewriteOf(finding->where);
        else if (const Fix* suggestion = finding->suggestion())
            proposal.fix = *suggestion;
        if (const Item* owner = review.itemOf(*finding); owner && proposal.fix)
            proposal.refusal = refusalOf(*document, *owner, *proposal.fix, review.settings());
        if (const auto fix = proposal.fix ? proposal.fix : fixWithSlots(review, *finding, false))
            addParts(proposal, review, *finding, *fix);
    }
    if (const Item* shown = item.isValid() && proposal.parts.isEmpty() ? &review.project().item(item) : nullptr)
        proposal.parts.append({shown->hasOwnId ? shown->id : QString(), shown->text(), shown->text()});
    return proposal;
}

Draft::Draft(const ReviewPtr& review, const Finding& finding, From from)
    : m_review(review), m_document(review->documentOf(finding)), m_part(finding.location().part),
      m_findingId(finding.id())
{
    const Item* item = review->itemOf(finding);
    std::optional<Fix> fix = from == From::Split ? splitToFinish(*review, finding)
                                                 : fixWithSlots(*review, finding, from == From::WholeRewrite);
    if (fix && item)
        fix = writtenWhole(*fix, *m_document, *item, review->settings());
    if (!item || !m_document->format->isRendered() || item->statement().isEmpty() || (fix && !fix->repair.isEmpty())) {
        offerLines(finding, fix ? sorted(proposedChange(*review, finding, *fix).edits) : TextEdits());
        return;
    }
    m_item = item;
    m_offered = textsOf(fix.value_or(Fix()).partsOf(item->statement().passage())).join(u"\n\n");
    const Span place = finding.location().isInStatement() ? finding.location().spans.value(0) : Span();
    const qsizetype begin = std::min(shifted(place.begin, fix.value_or(Fix()).edits, Side::Before), m_offered.size());
    m_words = fix ? Span{begin, begin} : place;
}

void Draft::offerLines(const Finding& finding, const TextEdits& edits)
{
    const Item* item = m_review->itemOf(finding);
    const Span place = finding.sourceSpans(*m_document).value(0);
    const bool onlyInserts = !item && edits.size() == 1 && edits.first().span.isEmpty();
    Span changed = item ? item->source : place;
    for (const TextEdit& edit : edits)
        changed = {std::min(changed.begin, edit.span.begin), std::max(changed.end, edit.span.end)};
    m_lines =
        onlyInserts ? edits.first().span : Span{lineStartAt(base(), changed.begin), lineEndAt(base(), changed.end)};
    if (m_document->format->isRendered() && !onlyInserts && !m_document->places.isEmpty())
        m_lines.begin = std::clamp(placedTextAt(*m_document, changed.begin).begin, m_lines.begin, m_lines.end);
    const QString after = applied(base(), edits);
    m_offered = after.mid(m_lines.begin, m_lines.length() + after.size() - base().size());
    const qsizetype begin =
        std::clamp<qsizetype>(shifted(place.begin, edits, Side::Before) - m_lines.begin, 0, m_offered.size());
    m_words = {begin, edits.isEmpty() && finding.location().isInStatement() ? place.end - m_lines.begin : begin};
}

Request Draft::requestFor(const QString& text) const
{
    static const QRegularExpression blankLine(uR"(\n\s*\n)"_s);
    Request request{.findingIds = {m_findingId}, .verdict = Verdict::Edit};
    if (!isStatement()) {
        request.source = sourceWith(text);
        return request;
    }
    request.newParts = text.trimmed().split(blankLine);
    request.statement = request.newParts.takeFirst();
    return request;
}

QString Draft::sourceWith(const QString& text) const
{
    if (!isStatement())
        return applied(base(), {{m_lines, text}});
    return sourceSaying(*m_document, *m_item, QString(text).replace(u"\n\n"_s, u" "_s), m_review->settings())
        .value_or(base());
}

} // namespace shallot
