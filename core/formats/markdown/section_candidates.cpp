#include "core/formats/markdown/candidate.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/common/statement_builder.h"
#include "core/formats/prose/typed_headings.h"
#include "core/formats/prose/wording.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

struct HeadingName {
    QString id;
    QString title;
    bool saysRequirement = false;
};

// "3.1 FR-001: Title", "Title (FR-001)", "Title FAN-REQ-001", "Conditional Requirement 6.1.2", "Requirement: Title"
HeadingName nameOf(const Sheet& sheet, const MappedText& heading)
{
    static constexpr WordList requirementWord{"requirement-heading-words"};
    static const QRegularExpression worded(
        uR"(^(?:\p{L}+ )??(\p{L}+)(?: ([A-Za-z\d][\w.-]*\d[a-z]?|\d))?\.?(?:\s*[:：–—-]\s*(.*)| \((.*)\))?$)"_s);
    static const QRegularExpression trailing(uR"(^(.+?)\s*[(\[]([^\s()\[\]]+)[)\]]$)"_s);
    static const QRegularExpression lastWord(uR"(^(.+?) ([A-Z]+(?:[-_][A-Z]+)+[-_]\d+)$)"_s);
    // An anchor is no part of the title.
    MappedText text = heading.text().endsWith(u'}') && heading.text().contains(u" {#")
                          ? heading.sliced({0, heading.text().lastIndexOf(u" {#")})
                          : heading;
    auto lead = leadOf(text, true);
    if (lead && lead->shape == IdShape::Number) {
        text = text.sliced({lead->rest, text.text().size()});
        lead = leadOf(text, true);
    }
    if (lead && lead->shape != IdShape::Number)
        return {lead->id, text.text().sliced(lead->rest)};
    if (const auto match = worded.match(text.text());
        match.hasMatch() && sheet.lexicon.contains(requirementWord, match.captured(1))) {
        const QString title = match.captured(3) + match.captured(4);
        if (match.capturedLength(2) > 0 || (!title.isEmpty() && match.capturedStart(1) == 0))
            return {match.captured(2), title, true};
    }
    if (const auto match = trailing.match(text.text()); shapeOf(match.captured(2)) == IdShape::Lettered)
        return {match.captured(2), match.captured(1)};
    if (const auto match = lastWord.match(text.text()); match.hasMatch())
        return {match.captured(2), match.captured(1)};
    return {{}, text.text()};
}

// `req~stop~1` or "ID: FR-001", as a paragraph of its own.
QString idLineOf(const Sheet& sheet, const Piece& piece)
{
    const QString& text = piece.text.text();
    if (!piece.isParagraph())
        return {};
    if (piece.lead && piece.lead->rest == text.size() && piece.lead->shape == IdShape::Lettered && !piece.bullet())
        return piece.lead->id;
    return labelledIdIn(piece, sheet.lexicon).of(text).toString();
}

// Gathers a section's statement and its "Label: value" fields.
class SectionReader {
public:
    SectionReader(const Sheet& sheet, Item& item)
        : m_sheet(sheet), m_item(item), m_statement(sheet.source, sheet.lexicon)
    {
    }

    // False if the section has no statement of its own.
    bool read(const QList<Piece>& pieces)
    {
        static constexpr WordList statementLabels{"statement-labels"};
        const auto isStatementLabel = [&](const Piece& piece) {
            const auto label = labelOf(piece.text);
            return label && m_sheet.lexicon.contains(statementLabels, label->name);
        };
        const auto labelled = std::ranges::find_if(pieces, isStatementLabel);
        for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
            if (piece == labelled) {
                m_isClosed = false;
                take(*piece, labelOf(piece->text).value_or(Label{}).rest);
            } else if (piece->isParagraph() && !piece->text.isEmpty() && idLineOf(m_sheet, *piece).isEmpty()) {
                m_isClosed = m_isClosed || (labelled != pieces.end() && piece < labelled);
                consider(*piece);
            }
        }
        if (m_statement.isEmpty())
            return false;
        m_item.segments = m_statement.segments();
        m_item.body = Span{m_item.statement().sourceSpan().begin, m_last->source.end}.of(m_sheet.source).toString();
        m_item.layout = {.markup = m_sheet.markup, .marker = slotBelow(m_sheet.source, *m_last->block, m_sheet.markup)};
        return true;
    }

private:
    void take(const Piece& piece, qsizetype from)
    {
        const QString& text = piece.text.text();
        m_statement.add(piece.text.sliced(trimmed({from, text.size() - int{text.endsWith(u" \\")}}, text)),
                        m_statement.isEmpty() ? std::nullopt : piece.bullet());
        m_first = m_first ? m_first : &piece;
        m_last = &piece;
    }

    void consider(const Piece& piece)
    {
        static constexpr WordList closingLabels{"closing-labels"};
        const QString& text = piece.text.text();
        const auto label = labelOf(piece.text);
        const bool isKnownLabel = label && m_sheet.lexicon.contains(closingLabels, label->name);
        const bool isListEntry = piece.bullet() && m_last && piece.block->listDepth > m_first->block->listDepth;
        if (isKnownLabel
            || (label && text.contains(u':') && !isListEntry && !hasObligation(piece.text, m_sheet.lexicon)
                && label->rest < text.size())) {
            if (label->rest < text.size())
                m_item.fields.append({label->name,
                                      text.sliced(label->rest),
                                      {lineStartAt(m_sheet.source, piece.source.begin) - 1, piece.source.end},
                                      piece.text.toSource({label->rest, text.size()})});
            m_isClosed = m_isClosed || !m_statement.isEmpty() || label->rest == text.size();
            return;
        }
        const bool leavesQuote = m_first && piece.block->quoteDepth < m_first->block->quoteDepth;
        const bool isLedInto = m_last
                               && (m_last->text.text().endsWith(u':') || m_last->text.text().back().isLower()
                                   || (m_last != m_first && m_last->bullet()));
        const bool hasOwnId = piece.lead && piece.lead->shape == IdShape::Lettered;
        // Korean demands in ~한다 and ~함 too.
        const bool demands = hasObligation(piece.text, m_sheet.lexicon) || (hasHangul(text) && closesAsSentence(text));
        m_isClosed = m_isClosed || leavesQuote || hasOwnId || (piece.bullet() && m_first && !isLedInto && !demands);
        if (!m_isClosed)
            take(piece, 0);
    }

    const Sheet& m_sheet;
    Item& m_item;
    StatementBuilder m_statement;
    const Piece* m_first = nullptr;
    const Piece* m_last = nullptr;
    bool m_isClosed = false;
};

bool readStatement(const Sheet& sheet, const Section& section, const Section* next, Item& item)
{
    for (const Piece& piece : section.pieces) {
        if (const auto card = piece.block->kind == Block::Kind::Table ? cardOf(sheet, *piece.block) : std::nullopt) {
            item = *card;
            return true;
        }
    }
    if (SectionReader(sheet, item).read(section.pieces))
        return true;
    const bool nextHoldsIt = next && namesStatement(next->heading.text.text(), sheet.lexicon) && !next->announcesItself;
    return nextHoldsIt && SectionReader(sheet, item).read(next->pieces);
}

// A list of issues may have each story or obligation as a heading.
bool isStatement(const MappedText& heading, const Lexicon& lexicon)
{
    const QString& text = heading.text();
    return tellsStory(text)
           || (wordCountOf(text) > 4 && !text.endsWith(u'?')
               && obligationSignOf(heading.passage(), lexicon) == ObligationSign::Clear);
}

bool isStatementOrAmongThem(const Sheet& sheet, const Section& section)
{
    constexpr qsizetype reach = 3;
    if (isStatement(section.heading.text, sheet.lexicon))
        return true;
    const qsizetype at = sheet.indexOf(section);
    const std::span near(sheet.sections.constData() + std::max<qsizetype>(0, at - reach),
                         sheet.sections.constData() + std::min(sheet.sections.size(), at + reach + 1));
    return wordCountOf(section.heading.text.text()) > 4 && std::ranges::count_if(near, [&](const Section& other) {
                                                               return other.parent == section.parent
                                                                      && isStatement(other.heading.text, sheet.lexicon);
                                                           }) >= reach;
}

// A named section with only tables or figures in it is still a requirement, and its title is all that it says in words.
std::optional<Candidate> titleCandidate(const Sheet& sheet, const Section& section, const Section* next,
                                        const HeadingName& name)
{
    const MappedText& heading = section.heading.text;
    const auto holdsItems = [&](const Piece& piece) {
        return piece.lead || hasObligation(piece.text, sheet.lexicon)
               || holdsStruckText(piece.source.of(sheet.source), sheet.markup)
               || (piece.block->kind == Block::Kind::Table && !tableCandidates(sheet, *piece.block, section).isEmpty());
    };
    const bool isGroup =
        (next && next->subject != SectionSubject::Detail) || std::ranges::any_of(section.pieces, holdsItems);
    // "Requirement: The fan SHALL run" says it all, whatever scenarios follow.
    const bool isStated = (name.saysRequirement && hasObligation(heading, sheet.lexicon))
                          || (!isGroup && isStatementOrAmongThem(sheet, section));
    if ((!isStated && (isGroup || shapeOf(name.id) != IdShape::Lettered)) || name.title.isEmpty()
        || !heading.text().endsWith(name.title))
        return std::nullopt;
    const Item item{
        .id = name.id,
        .hasOwnId = !name.id.isEmpty(),
        .title = name.title,
        .body = name.title,
        .segments = {{SegmentRole::Statement,
                      heading.sliced({heading.text().size() - name.title.size(), heading.text().size()})}},
        .source = section.heading.source,
        .layout = {.markup = sheet.markup, .marker = slotBelow(sheet.source, *section.heading.block, sheet.markup)}};
    Candidate candidate = sheet.candidate(item, Candidate::Style::Heading, section);
    candidate.isCertain = isStated;
    return candidate;
}

bool isOneOfSeveralTerms(const Section& section, const Piece& line)
{
    return std::ranges::any_of(section.pieces, [&](const Piece& piece) {
        return piece.source != line.source && piece.lead && piece.lead->shape == IdShape::Lettered && !piece.bullet()
               && piece.lead->rest == piece.text.text().size();
    });
}

// "C.1" in an annex counts sections, and "Use case 2 (U2)" names a use case.
bool namesSomethingElse(const Sheet& sheet, const Section& section, const QString& id)
{
    static const QRegularExpression annexNumber(uR"(^[A-Z](\.\d+)+$)"_s);
    static const QRegularExpression documentTitle(
        uR"((?i)^\S+ (?:\w+ ){0,3}(?:requirements|specification|요구사항)\b)"_s);
    static const QRegularExpression useCase(uR"((?i)^[^\pL]*(use[ -]case|유[스즈]\s*케이스))"_s);
    // "SAT-2 Software Requirements" is the title of them all.
    if (section.hasSubsections && section.heading.headingLevel == 1
        && section.heading.text.text().contains(documentTitle))
        return true;
    const auto isAnnex = [&](const Section& other) {
        static const QRegularExpression annex(uR"(^(?i:appendix|annex|부록) ([A-Z])\b)"_s);
        return annex.match(other.heading.text.text()).captured(1) == id.left(1);
    };
    if (id.contains(annexNumber) && std::ranges::any_of(sheet.sections, isAnnex))
        return true;
    return section.subject >= SectionSubject::Description
           && (id.contains(annexNumber) || section.heading.text.text().contains(useCase));
}

} // namespace

std::optional<Candidate> sectionCandidate(const Sheet& sheet, const Section& section)
{
    if (!section.heading.block)
        return std::nullopt;
    const Section* next = sheet.firstUnder(section);
    HeadingName name = nameOf(sheet, section.heading.text);
    name.saysRequirement = name.saysRequirement || section.heading.block->isDeclared;
    bool isNode = false;
    for (const Piece& piece : section.pieces.mid(0, 3)) {
        // Several ids on lines of their own are the terms of a list.
        if (name.id.isEmpty() && !(piece.lead && isOneOfSeveralTerms(section, piece)))
            name.id = idLineOf(sheet, piece);
        // A section that gives itself a UID is a node of StrictDoc's.
        isNode = isNode || (!name.id.isEmpty() && piece.text.text().startsWith(u"UID:"));
    }
    Item item;
    if (name.id.isEmpty() && !name.saysRequirement)
        return !next && isStatementOrAmongThem(sheet, section) ? titleCandidate(sheet, section, next, name)
                                                               : std::nullopt;
    if (namesSomethingElse(sheet, section, name.id))
        return std::nullopt;
    if (!readStatement(sheet, section, next, item))
        return titleCandidate(sheet, section, next, name);
    // "Requirement 2" over a list of criteria is a group of requirements, not one.
    const bool isGroupName = name.saysRequirement && name.id.toInt() > 0;
    if (isGroupName
        && (!hasObligation(item.statement(), sheet.lexicon)
            || std::ranges::any_of(section.pieces, [&](const Piece& piece) {
                   return piece.bullet() && piece.source.begin <= item.statement().sourceSpan().begin
                          && item.statement().sourceSpan().begin < piece.source.end;
               })))
        return std::nullopt;

    item.hasOwnId = !name.id.isEmpty();
    item.id = name.id;
    item.title = name.title.isEmpty() ? item.title : name.title;
    const Span text = item.statement().sourceSpan();
    const qsizetype end = isPipeCell(item.layout.markup) ? item.source.end : lineEndAt(sheet.source, text.end);
    item.source = {section.heading.source.begin, end};
    const bool isOneParagraph = !item.text().contains(u'\n') || isPipeCell(item.layout.markup);
    item.layout.newPart =
        NewPartLayout{{lineStartAt(sheet.source, item.source.begin), text.begin},
                      {text.end, isOneParagraph ? end : text.end},
                      lineEndAt(sheet.source, section.end),
                      u"\n\n"_s,
                      section.heading.block->kind == Block::Kind::Heading ? section.heading.block->lines.last().span.end
                                                                          : section.heading.source.end};
    // A copy with a longer id would outgrow its underline.
    if (sheet.markup == Markup::Rst && (section.heading.lead || !item.hasOwnId))
        item.layout.newPart.reset();
    Candidate candidate = sheet.candidate(item, Candidate::Style::Heading, section);
    candidate.isCertain = name.saysRequirement || name.id.contains(u'~') || (isNode && candidate.hasObligation());
    candidate.isAside =
        candidate.isAside && (!candidate.hasObligation() || section.subject == SectionSubject::Excluded);
    return candidate;
}

} // namespace shallot
