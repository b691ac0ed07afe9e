#include "core/formats/markdown/house_styles.h"

#include "core/base/parallel.h"
#include "core/formats/markdown/candidate.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

using Style = Candidate::Style;

QList<Candidate> allCandidates(const Sheet& sheet, const QList<Section>& sections, bool everyLine)
{
    QList<QList<Candidate>> bySection(sections.size());
    parallelFor(sections.size(), [&, results = bySection.data()](qsizetype i) {
        QList<Candidate>& candidates = results[i];
        const Section& section = sections[i];
        if (auto whole = sectionCandidate(sheet, section, i + 1 < sections.size() ? &sections[i + 1] : nullptr))
            candidates.append(std::move(*whole));
        for (qsizetype at = 0; at < section.pieces.size(); ++at) {
            const Piece& piece = section.pieces[at];
            if (piece.block->kind == Block::Kind::Table)
                candidates += tableCandidates(sheet, *piece.block, section);
            else if (auto own = piece.isParagraph() ? pieceCandidate(sheet, section, at, everyLine) : std::nullopt)
                candidates.append(std::move(*own));
        }
    });
    QList<Candidate> all;
    for (QList<Candidate>& own : bySection)
        all += std::exchange(own, {});
    return all;
}

struct Series {
    int count = 0;
    int withObligation = 0;
    int inRequirements = 0;
    bool hasDigits = false;
};

// Ids come in series, and a series is of requirements or of something else: stories, risks, test cases.
void dropOtherSeries(QList<Candidate>& candidates, const Lexicon& lexicon)
{
    static const WordList requirementPrefixes{"requirement-prefixes"};
    static const WordList otherPrefixes{"other-prefixes"};
    QHash<QString, Series> all;
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (!candidate.item.hasOwnId)
            continue;
        Series& series = all[seriesOf(candidate.item.id)];
        ++series.count;
        series.withObligation += int{candidate.hasObligation};
        series.inRequirements += int{candidate.isInRequirements && !candidate.isAside};
        series.hasDigits = series.hasDigits || shapeOf(candidate.item.id) != IdShape::Word;
    }
    QSet<QString> kept;
    for (auto series = all.cbegin(); series != all.cend(); ++series) {
        const bool binds = series->withObligation * 3 >= series->count;
        const bool isPlaced = series->count > 1 && series->inRequirements * 2 > series->count;
        bool isKept = binds || (series->hasDigits && (isPlaced || lexicon.contains(requirementPrefixes, series.key())));
        if (lexicon.contains(otherPrefixes, series.key()))
            isKept = series->withObligation * 3 > series->count * 2 && series->count > 1;
        if (isKept)
            kept.insert(series.key());
    }
    candidates.removeIf(
        [&](const Candidate& c) { return c.item.hasOwnId && !c.isCertain && !kept.contains(seriesOf(c.item.id)); });
}

// An id that returns in a summary or trace table is a reference. Two different obligations under it are a real repeat.
void dropReferences(QList<Candidate>& candidates)
{
    QHash<QString, qsizetype> definitions;
    QList<Candidate> kept;
    kept.reserve(candidates.size());
    for (Candidate& candidate : candidates) {
        const qsizetype earlier = candidate.item.hasOwnId ? definitions.value(candidate.item.id, -1) : -1;
        if (earlier < 0) {
            definitions.insert(candidate.item.id, kept.size());
            kept.append(std::move(candidate));
            continue;
        }
        Candidate& other = kept[earlier];
        const bool isRowNumber = shapeOf(candidate.item.id) == IdShape::Number && candidate.style == Style::Row;
        const bool isRepeat = candidate.style == other.style && candidate.item.text() != other.item.text()
                              && !candidate.isAside
                              && (isRowNumber || (candidate.hasObligation && other.hasObligation));
        if (isRepeat)
            kept.append(std::move(candidate));
        else if (candidate.hasObligation && !other.hasObligation)
            other = std::move(candidate);
    }
    candidates = std::move(kept);
}

// The tables and lists inside a requirement's own section explain it, unless they have ids and oblige too.
void dropDetails(QList<Candidate>& candidates)
{
    Span section;
    QList<Candidate> kept;
    kept.reserve(candidates.size());
    for (Candidate& candidate : candidates) {
        const Item& item = candidate.item;
        const bool isOwn = candidate.isCertain || (item.hasOwnId && candidate.hasObligation);
        if (candidate.style == Style::Heading)
            section = {item.source.begin, std::max(section.end, item.layout.twin.value_or(TwinLayout{}).at)};
        else if (section.contains(item.source.begin) && !isOwn
                 && !(item.hasOwnId && seriesOf(item.id) == seriesOf(kept.last().item.id)))
            continue;
        kept.append(std::move(candidate));
    }
    candidates = std::move(kept);
}

void dropStrayProse(QList<Candidate>& candidates)
{
    const auto isLoose = [](const Candidate& c) {
        return c.style == Style::Unnamed && !c.isCertain && !c.isInRequirementsList;
    };
    const auto isClear = [&](const Candidate& c) {
        return isLoose(c) && obligationSignOf(c.item.statement().passage()) == ObligationSign::Clear;
    };
    const auto named = std::ranges::count_if(candidates, [](const Candidate& c) { return c.style != Style::Unnamed; });
    const auto clear = std::ranges::count_if(candidates, isClear);
    // Where requirements have names, a stray "shall" in the prose around them is none.
    if (named > 0 && clear <= named * 2)
        candidates.removeIf(isLoose);
    // A document that has its keywords in capitals, or uses "shall", does not bind by a passing "should".
    else if (clear * 2 >= std::ranges::count_if(candidates, isLoose))
        candidates.removeIf([&](const Candidate& c) { return isLoose(c) && !isClear(c) && !c.isListEntry; });
}

} // namespace

Candidate Sheet::candidate(Item item, Style style, const Section& section) const
{
    const bool binds = hasObligation(item.statement());
    return {std::move(item), style, binds, section.isAside, section.isInRequirementsChapter};
}

QList<Item> findRequirements(QStringView source, const QList<Block>& blocks, Markup markup, const Settings& settings)
{
    const Sheet sheet{source, markup, settings.lexicon()};
    QList<Candidate> candidates =
        allCandidates(sheet, outlineOf(source, blocks, markup, settings), settings.config.everyLine);
    dropOtherSeries(candidates, sheet.lexicon);
    candidates.removeIf(
        [](const Candidate& c) { return c.isAside && !c.isCertain && !(c.item.hasOwnId && c.hasObligation); });
    dropDetails(candidates);
    dropReferences(candidates);
    dropStrayProse(candidates);

    QList<Item> items;
    items.reserve(candidates.size());
    for (Candidate& candidate : candidates) {
        Item& item = items.emplace_back(std::move(candidate.item));
        if (!item.hasOwnId)
            item.id = automaticIdOf(candidate.style == Style::Heading ? item.title : item.text());
    }
    return items;
}

} // namespace shallot
