#include "core/formats/markdown/candidate.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/common/statement_builder.h"
#include "core/language/obligation.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// In "**FR-1: Pump stop.** The pump shall" and "FR-1: **Pump stop** - The pump shall" the bold words are a title.
Span titleAfterLead(const Piece& piece)
{
    const QString& text = piece.text.text();
    const qsizetype start = piece.lead.value_or(Lead{}).rest;
    for (const MappedText::Mark& mark : piece.text.marks()) {
        const Span title{start, mark.plain.end};
        if (mark.isLiteral || mark.plain.begin > start || title.isEmpty() || hasObligation(piece.text.sliced(title)))
            continue;
        const QStringView after = QStringView(text).sliced(title.end).trimmed();
        const bool isSetOff =
            after.isEmpty() || CharSet(u":-–—").contains(after.front()) || CharSet(u":.").contains(text[title.end - 1]);
        if (mark.plain.begin < start || isSetOff)
            return title;
    }
    return {start, start};
}

qsizetype afterPunctuation(QStringView text, qsizetype at)
{
    while (at < text.size()
           && (text[at].isSpace() || CharSet(u":–—").contains(text[at]) || text.sliced(at).startsWith(u"- ")))
        ++at;
    return at;
}

bool hasOwnName(const Piece& piece)
{
    return piece.lead && piece.lead->shape != IdShape::Number;
}

// Does the piece go on with the statement that `first` began?
bool continuesStatement(const Piece& first, const Piece& piece, bool hasText)
{
    if (!piece.isParagraph() || hasOwnName(piece) || piece.isMarked || !first.closer.isEmpty())
        return false;
    const bool isDeeper = piece.block->listDepth > first.block->listDepth;
    if (!hasText)
        return isDeeper || (!piece.bullet() && piece.block->listDepth == first.block->listDepth);
    // A list entry with no id is one requirement, however many paragraphs it has.
    if (first.bullet() && !hasOwnName(first) && !piece.bullet() && piece.source.end <= first.block->entryEnd
        && !isDeeper)
        return true;
    const bool leadsIn = first.text.text().endsWith(u':');
    return isDeeper && leadsIn
           && (hasOwnName(first) || obligationSignOf(piece.text.passage()) != ObligationSign::Clear);
}

TwinLayout twinLayoutOf(const Sheet& sheet, const Section& section, qsizetype first, qsizetype last,
                        const MappedText& statement)
{
    const Piece& piece = section.pieces[first];
    const Block& block = *piece.block;
    const Span text = statement.sourceSpan();
    const Span tail =
        piece.closer.isEmpty() ? Span{text.end, section.pieces[last].source.end} : Span{text.end, piece.closer.end};
    TwinLayout twin{
        {lineStartAt(sheet.source, piece.source.begin), text.begin}, tail, section.pieces[last].source.end, u"\n"_s};
    const QString blank =
        u'\n' + (block.quoteDepth > 0 ? continuationAt(sheet.source, block.source.begin).trimmed() : QString());
    if (piece.bullet()) {
        twin.at = block.entryEnd;
        const auto isLooseSibling = [&](qsizetype at, Span between) {
            return at >= 0 && at < section.pieces.size() && section.pieces[at].bullet()
                   && section.pieces[at].block->listDepth == block.listDepth
                   && between.of(sheet.source).count(u'\n') > 1;
        };
        const bool hasNext = last + 1 < section.pieces.size() && section.pieces[last + 1].source.begin > twin.at;
        if ((hasNext && isLooseSibling(last + 1, {twin.at, section.pieces[last + 1].source.begin}))
            || (first > 0
                && isLooseSibling(first - 1,
                                  {section.pieces[first - 1].block->entryEnd,
                                   std::max(section.pieces[first - 1].block->entryEnd, piece.source.begin)})))
            twin.gap.prepend(blank);
    } else if (piece.source == block.source || !hasOwnName(piece)) {
        twin.gap.prepend(blank);
    }
    twin.at = lineEndAt(sheet.source, twin.at);
    return twin;
}

} // namespace

std::optional<Candidate> pieceCandidate(const Sheet& sheet, const Section& section, qsizetype& at, bool everyLine)
{
    static const WordList listHeadings{"requirement-list-headings"};
    static const WordList statementLabels{"statement-labels"};
    static const WordList closingLabels{"closing-labels"};
    static const QRegularExpression checkbox(uR"(^\[[ xX]\] )"_s);
    const qsizetype first = at;
    const Piece& piece = section.pieces[first];
    const QString& text = piece.text.text();
    const bool isNamed = hasOwnName(piece) || (piece.lead && piece.lead->id.contains(u'.'));
    const Span title = isNamed ? titleAfterLead(piece) : Span{};
    const qsizetype start = isNamed ? afterPunctuation(text, title.end) : checkbox.match(text).capturedLength();

    StatementBuilder statement(sheet.source);
    statement.add(piece.text.sliced({start, text.size()}));
    const bool isTitleOnly = statement.isEmpty();
    if (isTitleOnly && holdsStruckText(piece.source.of(sheet.source), sheet.markup))
        return std::nullopt;
    while (at + 1 < section.pieces.size() && (isNamed || hasObligation(piece.text))
           && continuesStatement(piece, section.pieces[at + 1], !statement.isEmpty())) {
        const Piece& next = section.pieces[++at];
        const auto label = labelOf(next.text);
        const qsizetype from = label && sheet.lexicon.contains(statementLabels, label->name) ? label->rest : 0;
        if (!isTitleOnly || !label || !sheet.lexicon.contains(closingLabels, label->name))
            statement.add(next.text.sliced({from, next.text.text().size()}), next.bullet());
    }
    if (statement.isEmpty() && !holdsStruckText(section.pieces[at].source.of(sheet.source), sheet.markup))
        statement.add(piece.text.sliced(title));
    if (statement.isEmpty())
        return std::nullopt;

    const Piece& last = section.pieces[at];
    Item item{.id = isNamed ? piece.lead.value_or(Lead{}).id : QString(),
              .hasOwnId = isNamed,
              .title = title.of(text).trimmed().toString(),
              .segments = statement.segments(),
              .source = {piece.source.begin, piece.closer.isEmpty() ? last.source.end : piece.closer.end},
              .layout = {.markup = sheet.markup, .marker = slotBelow(sheet.source, *last.block, sheet.markup)}};
    item.body = item.statement().sourceSpan().of(sheet.source).toString();
    const bool startsLine =
        piece.opensBlock()
        || Span{lineStartAt(sheet.source, piece.source.begin), piece.source.begin}.of(sheet.source).trimmed().isEmpty();
    if (startsLine && !piece.isMarked)
        item.layout.twin = twinLayoutOf(sheet, section, first, at, item.statement());

    Candidate candidate =
        sheet.candidate(std::move(item), isNamed ? Candidate::Style::Lead : Candidate::Style::Unnamed, section);
    candidate.isCertain = piece.isMarked || !piece.closer.isEmpty() || (everyLine && text.contains(u' '));
    candidate.isListEntry = piece.bullet().has_value();
    if (candidate.isCertain || hasOwnName(piece))
        return candidate;
    // The sentence that explains the keywords has them all.
    if (text.contains(u"interpreted as described"))
        return std::nullopt;
    candidate.isInRequirementsList = piece.bullet() && piece.block->listDepth == 1 && text.count(u' ') > 1
                                     && sheet.lexicon.mentions(listHeadings, section.heading.text.text());
    const ObligationSign sign = obligationSignOf(candidate.item.statement().passage());
    const bool mayBeFaint = section.isAboutRequirements || !section.heading.block;
    if (sign == ObligationSign::Clear || (sign == ObligationSign::Faint && mayBeFaint)
        || candidate.isInRequirementsList)
        return candidate;
    at = first;
    return std::nullopt;
}

} // namespace shallot
