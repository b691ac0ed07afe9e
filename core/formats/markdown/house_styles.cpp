#include "core/formats/markdown/house_styles.h"

#include "core/base/parallel.h"
#include "core/formats/prose/entries.h"
#include "core/formats/prose/section_tree.h"
#include "core/formats/prose/sifting.h"
#include "core/formats/prose/typed_headings.h"
#include "core/formats/prose/wording.h"
#include "core/formats/tables/labels.h"

namespace shallot {

namespace {

// Where ids label a third of a section, the rest accompanies them.
bool isLabelledByIds(const Section& section)
{
    const auto named = std::ranges::count_if(section.pieces, &Piece::hasId);
    const auto first = std::ranges::find_if(section.pieces, &Piece::hasId);
    return named > 0 && (named * 3 >= section.pieces.size() || named > 1 || first - section.pieces.begin() < 2);
}

// `isOpen`: its entries are requirements whatever their verb.
QList<Candidate> candidatesIn(const Sheet& sheet, const Section& section, bool isOpen)
{
    QList<Candidate> candidates;
    if (auto whole = sectionCandidate(sheet, section))
        candidates.append(std::move(*whole));
    const bool hasEntries = isOpen && !sheet.everyLine && !isLabelledByIds(section);
    const QList<qsizetype> lasts = hasEntries ? entriesOf(section, sheet.source, sheet.lexicon) : QList<qsizetype>();
    qsizetype nextEntry = 0;
    for (qsizetype at = 0; at < section.pieces.size(); ++at) {
        while (nextEntry < section.pieces.size() && (nextEntry < at || lasts.value(nextEntry, -1) < 0))
            ++nextEntry;
        const Piece& piece = section.pieces[at];
        std::optional<Candidate> found;
        if (piece.block->kind == Block::Kind::Table)
            candidates += tableCandidates(sheet, *piece.block, section);
        else if (at == nextEntry)
            found = entryCandidate(sheet, section, std::exchange(at, lasts[nextEntry]), lasts[nextEntry]);
        else if (piece.isParagraph() && !piece.text.isEmpty())
            found = pieceCandidate(sheet, section, at, nextEntry);
        if (found)
            candidates.append(std::move(*found));
    }
    // A document that is nothing but numbered clauses has no heading to announce them.
    for (Candidate& candidate : candidates)
        candidate.isFiller = candidate.isFiller && !(isOpen && candidate.isNamed());
    keepSiblings(candidates, section);
    return candidates;
}

// A feature that is told only in labelled parts, such as description, inputs and outputs, is one requirement.
void addDescribedFeatures(QList<QList<Candidate>>& bySection, const Sheet& sheet, const QList<bool>& isOpen)
{
    QList<bool> isRead(bySection.size());
    for (qsizetype index = bySection.size() - 1; index > 0; --index) {
        const Section& section = sheet.sections[index];
        const Section* first = sheet.firstUnder(section);
        const auto isFirm = [&](const Candidate& c) {
            return c.isEntry || c.isNamed() || (c.isClear() && section.subject != SectionSubject::Detail);
        };
        isRead[index] = isRead[index] || std::ranges::any_of(bySection[index], isFirm);
        if (!isRead[index] && isOpen[index] && first && first->subject >= SectionSubject::Detail
            && !section.announcesItself) {
            const Section& told = section.pieces.isEmpty() ? *first : section;
            const auto words = std::ranges::find_if(
                told.pieces, [](const Piece& piece) { return readsAsStatement(piece.text.text()); });
            const qsizetype at = words - told.pieces.begin();
            if (auto fromDetail = words == told.pieces.end() ? std::nullopt : entryCandidate(sheet, told, at, at)) {
                fromDetail->section = index;
                fromDetail->isAside = false;
                bySection[sheet.indexOf(told)].removeIf(
                    [&](const Candidate& c) { return c.item.source.overlaps(fromDetail->item.source); });
                bySection[index] << *fromDetail;
                isRead[index] = true;
            }
        }
        isRead[section.parent] = isRead[section.parent] || isRead[index];
    }
}

template<class Test>
QList<Candidate> readingOf(const Sheet& sheet, Test opens)
{
    QList<bool> isOpen;
    for (const Section& section : sheet.sections)
        isOpen << opens(section);
    QList<QList<Candidate>> bySection(sheet.sections.size());
    parallelFor(bySection.size(), [&, results = bySection.data()](qsizetype i) {
        results[i] = candidatesIn(sheet, sheet.sections[i], std::as_const(isOpen)[i]);
    });
    addDescribedFeatures(bySection, sheet, isOpen);
    QList<Candidate> all;
    for (QList<Candidate>& ofSection : bySection)
        all += std::exchange(ofSection, {});
    siftNamed(all, sheet);
    siftUnnamed(all, sheet);
    return all;
}

bool isMostlyTables(const QList<Block>& blocks)
{
    qsizetype lead = 0;
    for (const Block& block : blocks)
        lead += block.isReadTable || block.kind == Block::Kind::Table
                    ? block.source.length()
                    : (block.kind == Block::Kind::Paragraph ? -block.source.length() : 0);
    return lead > 0;
}

// Tries the readings from the most cautious on, and takes a bolder one only if it explains far more.
class ReadingChooser {
public:
    ReadingChooser(const Sheet& sheet, const Document& document, const Settings& settings)
        : m_sheet(sheet), m_isTitled(presentsRequirements(sheet.sections, sheet.lexicon)),
          m_isSpecification(m_isTitled || mentionsRequirements(document.file.section(u'/', -1))),
          m_announcesAny(std::ranges::any_of(
              sheet.sections, [](const Section& section) { return section.subject <= SectionSubject::Features; })),
          m_isNamed(settings.named.contains(document.file) && !document.file.contains(u"readme", Qt::CaseInsensitive))
    {
    }

    QList<Candidate> choose(bool mayWiden) const
    {
        QList<Candidate> best = readingOf(m_sheet, [this](const Section& section) { return isAnnounced(section); });
        if (!mayWiden || m_sheet.everyLine || !(m_isSpecification || m_isNamed) || statesFunctions(best))
            return best;
        for (const SectionSubject widest : {SectionSubject::Features, SectionSubject::Unknown}) {
            QList<Candidate> wider = readingOf(
                m_sheet, [&](const Section& section) { return isAnnounced(section) || opens(section, widest); });
            if (explainsMore(wider, best))
                best = std::move(wider);
        }
        return best.isEmpty() && m_isSpecification ? readingOf(m_sheet, listsBehaviour) : best;
    }

private:
    // In a manual, "Requirements" lists what must be installed.
    bool isAnnounced(const Section& section) const
    {
        const auto isClear = [&](const Piece& piece) {
            return obligationSignOf(piece.text.passage(), m_sheet.lexicon) == ObligationSign::Clear;
        };
        return section.subject == SectionSubject::Requirements
               && (m_isSpecification || std::ranges::count_if(section.pieces, tells) > 2
                   || std::ranges::any_of(section.pieces, isClear));
    }

    static bool tells(const Piece& piece) { return tellsBehaviour(piece.text.text()); }

    // The last resort is a long list of statements under a heading such as "Scenario".
    static bool listsBehaviour(const Section& section)
    {
        constexpr qsizetype fewestEntries = 5;
        const auto isTelling = [](const Piece& piece) { return piece.bullet() && tells(piece); };
        return section.subject == SectionSubject::Description
               && std::ranges::count_if(section.pieces, isTelling) >= fewestEntries;
    }

    bool opens(const Section& section, SectionSubject widest) const
    {
        if (section.subject > widest || section.subject == SectionSubject::Requirements)
            return false;
        // The lines before the first heading are a title page.
        if (!section.heading.block && m_sheet.sections.size() > 1 && section.pieces.size() < 15)
            return false;
        return ((section.subject == SectionSubject::Features || m_sheet.sections.size() == 1) && m_isSpecification)
               || (m_isTitled && !m_announcesAny && section.heading.headingLevel > 1)
               || std::ranges::count_if(section.pieces, tells) * 4 >= section.pieces.size();
    }

    bool isOfProperties(const Candidate& candidate) const { return m_sheet.sections[candidate.section].isOfProperties; }

    bool statesFunctions(const QList<Candidate>& reading) const
    {
        const auto firm = std::ranges::count_if(reading, [&](const Candidate& c) {
            return !isOfProperties(c) && (c.isNamed() || c.isCertain || (c.isClear() && !hasHangul(c.item.text())));
        });
        const auto listed = std::ranges::count_if(
            reading, [&](const Candidate& c) { return c.isEntry && m_sheet.sections[c.section].isOfFunctions; });
        // A tender's chapter of requirements need not call them functional.
        constexpr qsizetype fullChapter = 20;
        const auto placed =
            std::ranges::count_if(reading, [&](const Candidate& c) { return c.isEntry && !isOfProperties(c); });
        return firm > 2 || listed > 1 || placed >= fullChapter;
    }

    bool explainsMore(const QList<Candidate>& wider, const QList<Candidate>& narrower) const
    {
        constexpr qsizetype fewestInUntitled = 10;
        const auto known = std::ranges::count_if(narrower, [&](const Candidate& c) { return !isOfProperties(c); });
        const qsizetype added = wider.size() - narrower.size();
        if (m_isSpecification)
            return added > 1 && added >= known;
        const auto telling =
            std::ranges::count_if(wider, [](const Candidate& c) { return tellsBehaviour(c.item.text()); });
        return added >= std::max(known, fewestInUntitled) && telling * 4 >= wider.size() * 3;
    }

    const Sheet& m_sheet;
    bool m_isTitled;
    bool m_isSpecification;
    bool m_announcesAny;
    bool m_isNamed;
};

// What demands nothing, in the sections that describe. The check of the reading need not ask about it.
QList<Span> explanationsIn(const Sheet& sheet)
{
    static const QRegularExpression id(uR"(\p{Lu}{2}[-_]\d)"_s);
    static constexpr WordList rules{"requirement-words"};
    QList<Span> spans;
    for (const Section& section : sheet.sections) {
        if (section.heading.lead.value_or(Lead{}).shape <= IdShape::Number)
            spans << section.heading.source;
        // Many take the constraints for requirements.
        if (section.subject < SectionSubject::Detail
            || (section.subject == SectionSubject::Description
                && sheet.lexicon.mentions(rules, section.heading.text.text())))
            continue;
        for (const Piece& piece : section.pieces) {
            // An index may name an id that nothing defines.
            if (piece.isTable() ? section.isAside() && !piece.source.of(sheet.source).toString().contains(id)
                                : !piece.hasId() && !hasObligation(piece.text, sheet.lexicon))
                spans << piece.source;
        }
    }
    return spans;
}

// Kiro's tasks cite the second criterion of "Requirement 3" as 3.2. The number is a place, so it is no id of its own.
void numberCriteria(QList<Candidate>& candidates, const Sheet& sheet)
{
    static const QRegularExpression group(uR"(^(?:Requirement|요구사항) (\d+)(?:$|[:. ]))"_s);
    for (Candidate& candidate : candidates) {
        if (candidate.isNamed() || !candidate.isListEntry || candidate.depth != 1)
            continue;
        const Section& section = sheet.sections[candidate.section];
        QString number = group.match(section.heading.text.text()).captured(1);
        if (number.isEmpty())
            number = group.match(sheet.sections[section.parent].heading.text.text()).captured(1);
        int place = 0;
        for (auto piece = section.pieces.begin();
             !number.isEmpty() && piece != section.pieces.end() && piece->source.begin <= candidate.item.source.begin;
             ++piece) {
            if (piece->bullet() && piece->block->listDepth == 1) {
                const int typed = numberOfPiece(*piece, sheet.source).toInt();
                place = typed > 0 && place > 0 ? place + 1 : typed;
            }
        }
        if (place > 0)
            candidate.item.id = number + u'.' + QString::number(place);
    }
}

} // namespace

Candidate Sheet::candidate(Item item, Candidate::Style style, const Section& section) const
{
    const ObligationSign sign = obligationSignOf(item.statement().passage(), lexicon);
    return {.item = std::move(item),
            .style = style,
            .sign = sign,
            .isAside = section.isAside(),
            .isInRequirements = section.isInRequirementsChapter,
            .section = indexOf(section)};
}

QList<Item> findRequirements(Document& document, const QList<Block>& blocks, Markup markup, const Settings& settings)
{
    const QStringView source = document.source().text();
    const QList<Section> sections = outlineOf(source, blocks, markup, settings, HeadingsRead::TypedToo);
    const Sheet sheet{source, markup, settings.lexicon(), sections, settings.config.everyLine};
    QList<Candidate> candidates = ReadingChooser(sheet, document, settings).choose(!isMostlyTables(blocks));
    for (Candidate& candidate : candidates) {
        if (Item& item = candidate.item; !item.hasOwnId)
            item.id = automaticIdOf(candidate.style == Candidate::Style::Heading ? item.title : item.text());
    }
    if (!candidates.isEmpty() || std::ranges::any_of(blocks, &Block::isReadTable))
        document.setAside += explanationsIn(sheet);
    if (markup == Markup::Markdown)
        numberCriteria(candidates, sheet);
    QList<Item> items;
    items.reserve(candidates.size());
    for (Candidate& candidate : candidates)
        items << std::move(candidate.item);
    linkParentsByNumber(items);
    return items;
}

QString lastingIdOf(const Item& item)
{
    const bool isPlace =
        !item.hasOwnId && !item.hasNeedType() && item.layout.markup == Markup::Markdown && item.id.front().isDigit();
    return isPlace ? automaticIdOf(item.text()) : item.id;
}

void linkParentsByNumber(QList<Item>& items)
{
    static const QRegularExpression lastStep(uR"((?<=\d)(?:[-._]\d+|\.?[a-z])$)"_s);
    QSet<QString> ids;
    for (Item& item : items) {
        const qsizetype step = item.hasOwnId ? item.id.indexOf(lastStep) : -1;
        for (qsizetype i = step > 0 && ids.isEmpty() ? 0 : items.size(); i < items.size(); ++i)
            ids << items.at(i).id;
        if (step > 0 && ids.contains(item.id.first(step)))
            item.parent = item.id.first(step);
    }
}

} // namespace shallot
