#include "core/formats/markdown/candidate.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/common/statement_builder.h"
#include "core/formats/prose/entries.h"
#include "core/formats/prose/wording.h"
#include "core/language/obligation.h"
#include "core/text/char_set.h"

namespace shallot {

namespace {

// In "**FR-1: Pump stop.** The pump shall" and "FR-1: **Pump stop** - The pump shall" the bold words are a title.
Span titleAfterLead(const Piece& piece, const Lexicon& lexicon)
{
    const QString& text = piece.text.text();
    const qsizetype start = piece.lead.value_or(Lead{}).rest;
    for (const MappedText::Mark& mark : piece.text.marks()) {
        const Span title{start, mark.plain.end};
        if (mark.isLiteral || mark.plain.begin > start || title.isEmpty()
            || hasObligation(piece.text.sliced(title), lexicon))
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

// A statement with an id that is unfinished, or that points ahead, takes the fragments that are listed under it.
bool completesNamed(const Piece& first, const Piece& piece)
{
    static const QRegularExpression pointsAhead(uR"(\b(?:following|follows|below|these)\b|다음|아래)"_s);
    const QString& opening = first.text.text();
    const QString& text = piece.text.text();
    const int levelsDown = piece.block->listDepth - first.block->listDepth;
    return hasOwnName(first) && piece.bullet() && levelsDown > 0 && !text.contains(u": ")
           && (!closesAsSentence(opening) || opening.contains(pointsAhead))
           && (levelsDown > 1 || !readsAsStatement(text) || text.front().isLower());
}

// As in an RFC, what hangs under an id belongs to it.
bool hangsUnder(const Piece& first, const Piece& piece)
{
    const QList<Line>& lines = first.block->lines;
    return hasOwnName(first) && !first.bullet() && !piece.bullet() && lines.size() > 1
           && lines[1].column > lines[0].column && piece.block->lines.first().column >= lines[1].column;
}

// Does the piece go on with the statement that `first` began?
bool continuesStatement(const Piece& first, const Piece& piece, bool hasText, bool isPlain, const Lexicon& lexicon)
{
    if (!piece.isParagraph() || piece.hasId() || piece.isMarked || !first.closer.isEmpty())
        return false;
    const bool isDeeper = piece.block->listDepth > first.block->listDepth;
    if (!hasText)
        return isDeeper
               || (piece.block->listDepth == first.block->listDepth
                   && (!piece.bullet() || hasObligation(piece.text, lexicon)));
    // A list entry with no id is one requirement, however many paragraphs it has.
    if (first.bullet() && !hasOwnName(first) && !piece.bullet() && piece.source.end <= first.block->entryEnd
        && !isDeeper)
        return true;
    if (!piece.text.isEmpty() && (completesNamed(first, piece) || (isPlain && hangsUnder(first, piece))))
        return true;
    const QString& opening = first.text.text();
    const bool hasColon = opening.endsWith(u':');
    // In plain text a sentence may go on in the next line, and a list may have no marks.
    if (!isDeeper && !piece.bullet() && !hasObligation(piece.text, lexicon) && !piece.text.text().contains(u':'))
        return isPlain
               && (hasColon ? readsAsTitle(piece.text.text())
                            : piece.block->runsOn && !hasHangul(opening) && readsAsStatement(piece.text.text()));
    const bool leadsIn =
        hasColon || (first.bullet() ? breaksOff(opening) : opening.back().isLower() || breaksOff(opening));
    return isDeeper && leadsIn
           && (hasOwnName(first) || obligationSignOf(piece.text.passage(), lexicon) != ObligationSign::Clear);
}

NewPartLayout newPartLayoutOf(const Sheet& sheet, const Section& section, qsizetype first, qsizetype last,
                              const MappedText& statement)
{
    const Piece& piece = section.pieces[first];
    const Block& block = *piece.block;
    const Span text = statement.sourceSpan();
    const Span tail =
        piece.closer.isEmpty() ? Span{text.end, section.pieces[last].source.end} : Span{text.end, piece.closer.end};
    NewPartLayout newPart{
        {lineStartAt(sheet.source, piece.source.begin), text.begin}, tail, section.pieces[last].source.end, u"\n"_s};
    const QString blank =
        u'\n' + (block.quoteDepth > 0 ? continuationAt(sheet.source, block.source.begin).trimmed() : QString());
    if (piece.bullet()) {
        newPart.at = block.entryEnd;
        const auto isLooseSibling = [&](qsizetype at, Span between) {
            return at >= 0 && at < section.pieces.size() && section.pieces[at].bullet()
                   && section.pieces[at].block->listDepth == block.listDepth
                   && between.of(sheet.source).count(u'\n') > 1;
        };
        const bool hasNext = last + 1 < section.pieces.size() && section.pieces[last + 1].source.begin > newPart.at;
        if ((hasNext && isLooseSibling(last + 1, {newPart.at, section.pieces[last + 1].source.begin}))
            || (first > 0
                && isLooseSibling(first - 1,
                                  {section.pieces[first - 1].block->entryEnd,
                                   std::max(section.pieces[first - 1].block->entryEnd, piece.source.begin)})))
            newPart.gap.prepend(blank);
    } else if (piece.source == block.source || !hasOwnName(piece)) {
        newPart.gap.prepend(blank);
    }
    newPart.at = lineEndAt(sheet.source, newPart.at);
    return newPart;
}

// Where the words start, after a tick box or a label such as "Description:".
qsizetype wordsStartIn(const Sheet& sheet, const Piece& piece)
{
    static constexpr WordList statementLabels{"statement-labels"};
    static const QRegularExpression checkbox(uR"(^\[[ xX]\] )"_s);
    const QString& text = piece.text.text();
    if (text.startsWith(u'['))
        return checkbox.match(text).capturedLength();
    const auto label = typedLabelOf(piece.text);
    return label && sheet.lexicon.contains(statementLabels, label->name) ? label->rest : 0;
}

// "FR-1: Login" is a title if what follows it says more.
bool isTitleOfNext(const Section& section, qsizetype at, qsizetype end, qsizetype start, const Lexicon& lexicon)
{
    const Piece& piece = section.pieces[at];
    if (at + 1 >= end || piece.text.text().endsWith(u'.') || !piece.closer.isEmpty()
        || !readsAsTitle(piece.text.text().sliced(start)) || hasObligation(piece.text, lexicon))
        return false;
    const Piece& next = section.pieces[at + 1];
    return continuesStatement(piece, next, false, false, lexicon)
           && (readsAsStatement(next.text.text())
               || (next.block->listDepth > piece.block->listDepth && !piece.text.text().endsWith(u':')));
}

// "FR-1: Login" over FR-1.1 and FR-1.2 only names their group.
bool isTitleOfGroup(const Section& section, qsizetype at, qsizetype start, const Lexicon& lexicon)
{
    const Piece& piece = section.pieces[at];
    const QString id = piece.lead.value_or(Lead{}).id;
    const QString next = at + 1 < section.pieces.size() ? section.pieces[at + 1].lead.value_or(Lead{}).id : QString();
    const QString words = piece.text.text().sliced(start);
    return next.size() > id.size() && next.startsWith(id) && !next[id.size()].isDigit()
           && !hasObligation(piece.text, lexicon) && (words.isEmpty() || readsAsTitle(words));
}

// "4.1.1 Description and Priority: High" and "3.2 None" fill in a template.
bool isPartOfForm(const Sheet& sheet, const Piece& piece, qsizetype start)
{
    const MappedText words = piece.text.sliced({start, piece.text.text().size()});
    const auto label = labelOf(words);
    return saysNothing(words.text())
           || (label && label->name.contains(u' ') && !hasObligation(words, sheet.lexicon)
               && (namesStatement(label->name, sheet.lexicon) || namesDetail(label->name, sheet.lexicon)));
}

bool speaksOfDocument(const QString& text)
{
    return isCaption(text) || announcesText(text);
}

bool isListedUnder(const Piece& first, const Piece& piece)
{
    return piece.isParagraph() && !piece.hasId() && piece.bullet() && piece.block->listDepth > first.block->listDepth;
}

bool isLabelledAsDetail(const Piece& piece, const Lexicon& lexicon)
{
    static constexpr WordList closingLabels{"closing-labels"};
    const auto label = labelOf(piece.text);
    return label && (lexicon.contains(closingLabels, label->name) || namesDetail(label->name, lexicon));
}

Candidate candidateOf(const Sheet& sheet, const Section& section, Span pieces, const StatementBuilder& statement,
                      Span title)
{
    const Piece& piece = section.pieces[pieces.begin];
    const Piece& last = section.pieces[pieces.end - 1];
    Item item{.id = piece.hasId() ? piece.lead.value_or(Lead{}).id : QString(),
              .hasOwnId = piece.hasId(),
              .title = title.of(piece.text.text()).trimmed().toString(),
              .segments = statement.segments(),
              .source = {piece.source.begin, piece.closer.isEmpty() ? last.source.end : piece.closer.end},
              .layout = {.markup = sheet.markup, .marker = slotBelow(sheet.source, *last.block, sheet.markup)}};
    item.body = item.statement().sourceSpan().of(sheet.source).toString();
    const bool startsLine =
        piece.opensBlock()
        || Span{lineStartAt(sheet.source, piece.source.begin), piece.source.begin}.of(sheet.source).trimmed().isEmpty();
    if (startsLine && !piece.isMarked)
        item.layout.newPart = newPartLayoutOf(sheet, section, pieces.begin, pieces.end - 1, item.statement());

    Candidate candidate =
        sheet.candidate(std::move(item), piece.hasId() ? Candidate::Style::Lead : Candidate::Style::Unnamed, section);
    candidate.isCertain =
        piece.isMarked || !piece.closer.isEmpty() || (sheet.everyLine && piece.text.text().contains(u' '));
    candidate.isListEntry = piece.bullet().has_value();
    candidate.depth = piece.block->listDepth;
    return candidate;
}

// AUTOSAR puts a statement between ⌈ and ⌋, however many paragraphs, figures and tables it has.
Candidate cornerCandidate(const Sheet& sheet, const Section& section, qsizetype& at, qsizetype opener)
{
    const qsizetype first = at;
    StatementBuilder statement(sheet.source, sheet.lexicon);
    for (qsizetype from = opener + 1;; from = 0, ++at) {
        const Piece& piece = section.pieces[at];
        const QString& text = piece.text.text();
        const qsizetype closer = text.indexOf(u'⌋', from);
        if (!isCaption(text))
            statement.add(piece.text.sliced(trimmed({from, closer < 0 ? text.size() : closer}, text)), piece.bullet());
        if (closer >= 0 || at + 1 == section.pieces.size() || section.pieces[at + 1].text.text().contains(u'⌈'))
            break;
    }
    // It holds nothing but a table or a figure.
    if (statement.isEmpty())
        statement.add(section.pieces[first].text.sliced({0, opener}));
    Candidate candidate = candidateOf(sheet, section, {first, at + 1}, statement, {});
    candidate.isCertain = true;
    return candidate;
}

// The sentence that explains the keywords has them all.
bool explainsKeyWords(const QString& text)
{
    static const QRegularExpression notice(
        uR"(interpreted as described|RFC[ -]?2119|BCP 14|\b[Tt]he (?:key ?)?(?:words?|terms?|verbs?) ["“'‘]?(?i:shall|must|should)\b|^The phrase ["“])"_s);
    return text.contains(notice);
}

} // namespace

std::optional<Candidate> pieceCandidate(const Sheet& sheet, const Section& section, qsizetype& at, qsizetype end)
{
    const qsizetype first = at;
    const Piece& piece = section.pieces[first];
    const QString& text = piece.text.text();
    const bool isNamed = piece.hasId();
    if (const qsizetype opener = hasOwnName(piece) ? text.indexOf(u'⌈') : -1; opener > 0)
        return cornerCandidate(sheet, section, at, opener);
    if (speaksOfDocument(text))
        return std::nullopt;
    Span title = isNamed ? titleAfterLead(piece, sheet.lexicon) : Span{};
    qsizetype start = isNamed ? afterPunctuation(text, title.end) : wordsStartIn(sheet, piece);
    if (isNamed
        && (isTitleOfGroup(section, at, start, sheet.lexicon)
            || (!hasOwnName(piece) && isPartOfForm(sheet, piece, start))))
        return std::nullopt;
    if (hasOwnName(piece) && title.isEmpty() && isTitleOfNext(section, at, end, start, sheet.lexicon))
        title = {std::exchange(start, text.size()), text.size()};

    StatementBuilder statement(sheet.source, sheet.lexicon);
    statement.add(piece.text.sliced({start, text.size()}));
    const bool isTitleOnly = statement.isEmpty();
    if (isTitleOnly && holdsStruckText(piece.source.of(sheet.source), sheet.markup))
        return std::nullopt;
    const bool mayGoOn = isNamed || hasObligation(piece.text, sheet.lexicon);
    while (mayGoOn && at + 1 < end) {
        const Piece& next = section.pieces[at + 1];
        const bool isUnderTitle = isTitleOnly && isListedUnder(piece, next);
        if (!isUnderTitle
            && !continuesStatement(piece, next, !statement.isEmpty(), sheet.markup == Markup::Plain, sheet.lexicon))
            break;
        ++at;
        if (!isTitleOnly || !isLabelledAsDetail(next, sheet.lexicon))
            statement.add(next.text.sliced({wordsStartIn(sheet, next), next.text.text().size()}), next.bullet());
    }
    if (statement.isEmpty() && !holdsStruckText(section.pieces[at].source.of(sheet.source), sheet.markup))
        statement.add(piece.text.sliced(title));
    if (statement.isEmpty()
        || !(mayGoOn || piece.isMarked || sheet.everyLine || (piece.bullet() && readsAsStatement(text))))
        return std::nullopt;

    Candidate candidate = candidateOf(sheet, section, {first, at + 1}, statement, title);
    if (candidate.isCertain || hasOwnName(piece))
        return candidate;
    const bool mayBeFaint = section.isAboutRequirements || !section.heading.block;
    candidate.isFiller = !candidate.isClear() && !(candidate.hasObligation() && mayBeFaint);
    if (!explainsKeyWords(text) && (!candidate.isFiller || isNamed || candidate.isListEntry))
        return candidate;
    at = first;
    return std::nullopt;
}

std::optional<Candidate> entryCandidate(const Sheet& sheet, const Section& section, qsizetype first, qsizetype last)
{
    StatementBuilder statement(sheet.source, sheet.lexicon);
    for (qsizetype at = first; at <= last; ++at) {
        const Piece& piece = section.pieces[at];
        statement.add(piece.text.sliced({wordsStartIn(sheet, piece), piece.text.text().size()}), piece.bullet());
    }
    if (statement.isEmpty() || explainsKeyWords(section.pieces[first].text.text()))
        return std::nullopt;
    Candidate candidate = candidateOf(sheet, section, {first, last + 1}, statement, {});
    candidate.isEntry = true;
    return candidate;
}

} // namespace shallot
