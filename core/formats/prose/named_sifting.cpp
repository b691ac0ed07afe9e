#include "core/formats/prose/sifting.h"

#include "core/formats/prose/wording.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using CandidateStyle = Candidate::Style;

bool isNumberedClause(const Candidate& candidate)
{
    return candidate.style == CandidateStyle::Lead && candidate.item.id.front().isDigit();
}

struct Series {
    int count = 0;
    int withObligation = 0;
    int inRequirements = 0;
    int announced = 0;
    int headings = 0;
    int stories = 0;
    int promises = 0; // with "will", or in the Korean present tense
    int excluded = 0;
    bool hasDigits = false;
};

QHash<QString, Series> seriesAmong(const QList<Candidate>& candidates, const Sheet& sheet)
{
    QHash<QString, Series> all;
    for (const Candidate& candidate : candidates) {
        if (!candidate.item.hasOwnId || isNumberedClause(candidate))
            continue;
        const SectionSubject subject = sheet.sections[candidate.section].subject;
        Series& series = all[seriesOf(candidate.item.id)];
        ++series.count;
        series.withObligation += int{candidate.hasObligation()};
        series.inRequirements += int{candidate.isInRequirements && !candidate.isAside};
        series.announced += int{subject == SectionSubject::Requirements && candidate.style != CandidateStyle::Row};
        series.headings += int{candidate.style == CandidateStyle::Heading};
        series.stories += int{tellsStory(candidate.item.text())};
        const QString& text = candidate.item.text();
        series.promises += int{subject < SectionSubject::Aside && (text.endsWith(u"다.") || text.contains(u" will "))};
        series.excluded += int{subject == SectionSubject::Excluded};
        series.hasDigits = series.hasDigits || shapeOf(candidate.item.id) != IdShape::Word;
    }
    return all;
}

bool isOfRequirements(const QString& prefix, const Series& series, const Lexicon& lexicon)
{
    static constexpr WordList requirementPrefixes{"requirement-prefixes"};
    static constexpr WordList otherPrefixes{"other-prefixes"};
    static constexpr WordList foreign{"foreign-series"};
    const bool isAnnounced =
        series.hasDigits && series.announced * 2 > series.count && !lexicon.contains(foreign, prefix);
    if (series.excluded == series.count)
        return series.withObligation > 0 && prefix.size() > 1 && lexicon.contains(requirementPrefixes, prefix);
    if (lexicon.contains(otherPrefixes, prefix)
        || (series.stories * 2 > series.count && !lexicon.contains(requirementPrefixes, prefix)))
        return (isAnnounced && series.stories == 0)
               || (series.withObligation * 3 > series.count * 2 && series.count > 1);
    const bool isPlaced = series.count > 1 && series.inRequirements * 2 > series.count;
    const bool isStated = series.hasDigits && series.count > 1 && series.promises * 2 > series.count;
    // Its other chapters are named after their subjects.
    const bool goesOn = series.hasDigits && series.headings == series.count && series.announced > 0 && series.count > 2
                        && !lexicon.contains(foreign, prefix);
    return series.withObligation * 3 >= series.count || isAnnounced || isStated || goesOn
           || (series.hasDigits && (isPlaced || lexicon.contains(requirementPrefixes, prefix)));
}

// Ids come in series, and a series is of requirements or of something else: stories, risks, test cases.
void dropOtherSeries(QList<Candidate>& candidates, const Sheet& sheet)
{
    const QHash<QString, Series> all = seriesAmong(candidates, sheet);
    QSet<QString> kept;
    QSet<QString> stories;
    for (auto series = all.cbegin(); series != all.cend(); ++series) {
        if (isOfRequirements(series.key(), *series, sheet.lexicon))
            kept << series.key();
        else if (series->stories * 3 > series->count || (series->stories > 0 && series->announced * 2 > series->count))
            stories << series.key();
    }
    // Stories are the requirements of a document that has no others.
    if (kept.isEmpty() && std::ranges::none_of(candidates, [&](const Candidate& c) {
            return !c.isNamed() && (c.isClear() || (c.isEntry && sheet.sections[c.section].isOfFunctions));
        }))
        kept = stories;
    candidates.removeIf([&](const Candidate& c) {
        return c.item.hasOwnId && !c.isCertain && !isNumberedClause(c) && !kept.contains(seriesOf(c.item.id));
    });
}

// Of two passages with one id, the definition obliges, or stands among the requirements, or says far more.
bool definesBetter(const Candidate& one, const Candidate& other, const Sheet& sheet)
{
    const auto rank = [&](const Candidate& c) {
        return std::pair(c.hasObligation(), sheet.sections[c.section].subject < SectionSubject::Description);
    };
    return rank(one) != rank(other) ? rank(one) > rank(other)
                                    : !one.hasObligation() && one.style != CandidateStyle::Row
                                          && one.item.text().size() > other.item.text().size() * 2;
}

// Under "Functional requirements" of two features, each of which counts from 1.
bool haveOneTitle(const Candidate& one, const Candidate& other, const Sheet& sheet)
{
    const auto titleOf = [&](const Candidate& c) {
        QString title = sheet.sections[c.section].heading.text.text();
        return title.removeIf([](QChar sign) { return !sign.isLetter(); });
    };
    return one.style == CandidateStyle::Lead && other.style == one.style && sheet.sections[one.section].announcesItself
           && sheet.sections[one.section].parent != sheet.sections[other.section].parent
           && titleOf(one) == titleOf(other);
}

// It starts as the other does, and breaks off or ends in a page number.
bool isContentsLineOf(const Item& line, const Item& item)
{
    constexpr qsizetype sharedLength = 40;
    static const QRegularExpression page(uR"(\.{4}|[.:] ?\d+(?:$| \p{Lu}))"_s);
    return line.text().startsWith(item.text().left(sharedLength))
           && (breaksOff(line.text()) || line.text().contains(page)) && !item.text().contains(page)
           && !breaksOff(item.text());
}

// Where few ids come twice, no layout gives each both a title and a statement.
bool usesIdsOnce(const QList<Candidate>& candidates)
{
    QHash<QString, int> uses;
    for (const Candidate& candidate : candidates) {
        if (candidate.item.hasOwnId && candidate.style == CandidateStyle::Lead)
            ++uses[candidate.item.id];
    }
    return std::ranges::count_if(std::as_const(uses), [](int count) { return count > 1; }) * 4 <= uses.size();
}

// An id that returns in a summary or trace table is a reference. Two different obligations under it are a real repeat.
void dropReferences(QList<Candidate>& candidates, const Sheet& sheet)
{
    const bool areIdsSingle = usesIdsOnce(candidates);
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
        const bool isNumber =
            shapeOf(candidate.item.id) == IdShape::Number && candidate.style != CandidateStyle::Heading;
        const bool bothBind = candidate.hasObligation() && other.hasObligation();
        const bool isListed = isContentsLineOf(other.item, candidate.item);
        const bool isMisnumbered = areIdsSingle && earlier == kept.size() - 1 && candidate.style == CandidateStyle::Lead
                                   && candidate.section == other.section;
        const bool differs = candidate.style == other.style && candidate.item.text() != other.item.text()
                             && !candidate.isAside && (isNumber || bothBind || isMisnumbered) && !isListed;
        if (differs || haveOneTitle(candidate, other, sheet)) {
            // A chapter that counts from 1 again repeats no id.
            candidate.item.hasOwnId = !isNumberedClause(candidate) || candidate.section == other.section;
            kept.append(std::move(candidate));
        } else if (isListed || definesBetter(candidate, other, sheet)) {
            other = std::move(candidate);
        }
    }
    candidates = std::move(kept);
}

// "FR-2 (login)" under "Related requirements".
bool isCrossReference(const Item& item)
{
    return item.text().startsWith(u'(') && item.text().endsWith(u')');
}

// The tables and lists inside a requirement's own section explain it, unless they have ids and oblige too.
void dropDetails(QList<Candidate>& candidates, const Sheet& sheet)
{
    Span section;
    QList<Candidate> kept;
    kept.reserve(candidates.size());
    for (Candidate& candidate : candidates) {
        const Item& item = candidate.item;
        const bool isOwn = candidate.isCertain || (item.hasOwnId && candidate.hasObligation());
        if (candidate.style == CandidateStyle::Heading) {
            const Section& home = sheet.sections[candidate.section];
            // What follows an admonition is outside it.
            const bool isWhole =
                home.heading.source.begin == item.source.begin && home.heading.headingLevel != typedHeadingLevel - 1;
            section = {item.source.begin, std::max(section.end, isWhole ? home.end : item.source.end)};
        } else if (section.contains(item.source.begin) && !isOwn
                   && !(item.hasOwnId && seriesOf(item.id) == seriesOf(kept.last().item.id)
                        && !isCrossReference(item))) {
            continue;
        }
        kept.append(std::move(candidate));
    }
    candidates = std::move(kept);
}

// An entry that lacks its id among entries that have one.
void keepForgottenIds(QList<Candidate>& candidates)
{
    QHash<int, std::pair<int, int>> byDepth;
    for (const Candidate& candidate : std::as_const(candidates)) {
        if (candidate.isListEntry && !isCrossReference(candidate.item))
            ++(candidate.isNamed() ? byDepth[candidate.depth].first : byDepth[candidate.depth].second);
    }
    for (Candidate& candidate : candidates) {
        const auto [named, unnamed] = byDepth.value(candidate.depth);
        if (candidate.isListEntry && !candidate.isNamed() && named > 0 && (unnamed == 1 || unnamed * 3 <= named)
            && tellsBehaviour(candidate.item.text()) && !candidate.item.text().contains(u": ")) {
            candidate.isCertain = true;
            candidate.isFiller = false;
        }
    }
}

// Beside requirements with ids of another kind, "A.3.1 Correctness" is a section of an annex.
void dropAnnexSections(QList<Candidate>& candidates)
{
    static const QRegularExpression number(uR"(^[A-Z](\.\d+){2,}$)"_s);
    const auto isSection = [](const Candidate& c) {
        return !c.item.title.isEmpty() && !c.isCertain && c.item.id.contains(number);
    };
    if (std::ranges::count_if(candidates, isSection) * 2 < std::ranges::count_if(candidates, &Candidate::isNamed))
        candidates.removeIf(isSection);
}

} // namespace

void keepSiblings(QList<Candidate>& candidates, const Section& section)
{
    if (section.subject == SectionSubject::Requirements)
        keepForgottenIds(candidates);
    if (std::ranges::none_of(candidates, &Candidate::isFiller))
        return;
    // Numbered clauses are one family, and so are the entries of each depth.
    const auto familyOf = [](const Candidate& c) { return isNumberedClause(c) ? -1 : (c.isListEntry ? c.depth : 0); };
    QHash<int, std::pair<int, int>> families;
    for (const Candidate& candidate : std::as_const(candidates)) {
        auto& [members, binding] = families[familyOf(candidate)];
        ++members;
        binding += int{candidate.hasObligation() && (!candidate.isFiller || isNumberedClause(candidate))};
        // An entry with "will" speaks neither for its list nor against it.
        members -= int{candidate.isFiller && !candidate.hasObligation() && candidate.item.text().contains(u" will ")};
    }
    const bool isPlaced = section.subject == SectionSubject::Requirements;
    candidates.removeIf([&](const Candidate& c) {
        const auto [members, binding] = families.value(familyOf(c));
        if (!c.isFiller || (isPlaced && isNumberedClause(c)))
            return false;
        return section.subject > SectionSubject::Unknown
               || (isNumberedClause(c) ? binding == 0 || binding * 3 < members
                                       : binding < 2 || binding * 3 < members * 2);
    });
}

void siftNamed(QList<Candidate>& candidates, const Sheet& sheet)
{
    dropOtherSeries(candidates, sheet);
    dropAnnexSections(candidates);
    candidates.removeIf([&](const Candidate& c) {
        const bool isExcluded = sheet.sections[c.section].subject == SectionSubject::Excluded;
        return c.isAside && !c.isCertain
               && (!c.item.hasOwnId || !c.hasObligation() || (isExcluded && isNumberedClause(c)));
    });
    dropDetails(candidates, sheet);
    dropReferences(candidates, sheet);
}

} // namespace shallot
