#include "core/language/claims/measure.h"

#include "core/language/en/english_words.h"
#include "core/language/word_memory.h"

namespace shallot {

namespace {

constexpr qsizetype longestLead = 5;

class MeasureReader {
public:
    MeasureReader(const Sentence& sentence, const Lexicon& lexicon) : m_sentence(sentence), m_lexicon(lexicon) {}

    std::optional<Measure> at(qsizetype number) const
    {
        auto measure = figureAt(number);
        if (!measure)
            return std::nullopt;
        readBound(*measure);
        readSecondFigure(*measure);
        readTiming(*measure);
        return measure;
    }

    std::optional<Measure> figureAt(qsizetype at) const
    {
        // "every second"
        const bool isImplied = (m_sentence[at - 1].isAnyOf({u"every", u"each"}) || m_sentence[at - 2].is(u"once"))
                               && m_sentence[at].text.size() > 2 && m_sentence[at + 1].kind != TokenKind::Word
                               && unitIn(m_sentence[at]).first;
        const bool isHalf = m_sentence[at].is(u"half") && m_sentence[at + 1].isAnyOf({u"a", u"an"});
        const auto value = isImplied || isHalf ? std::optional(isHalf ? 0.5 : 1) : numberAt(at);
        if (!value)
            return std::nullopt;
        Measure measure{.range = {at, at + 1}, .number = at};
        readUnit(measure, isImplied
                              ? at
                              : at + (isHalf || (m_sentence[at + 1].is(u"-") && m_sentence[at + 1].isJoined) ? 2 : 1));
        if (m_sentence[at].kind == TokenKind::Hangul && measure.unit.isEmpty())
            return std::nullopt;
        const bool isNegative = m_sentence[at - 1].isAnyOf({u"-", u"−"}) && m_sentence[at].isJoined
                                && (!m_sentence[at - 1].isJoined || m_sentence[at - 2].kind == TokenKind::Sign);
        measure.range.first -= isNegative || (m_sentence[at - 1].is(u"+") && m_sentence[at].isJoined) ? 1 : 0;
        measure.values.low = measure.values.high = inBaseUnit(isNegative ? -*value : *value, measure);
        return measure;
    }

private:
    std::optional<double> numberAt(qsizetype at) const
    {
        static constexpr WordList numberWords{"number-words"};
        const Token& token = m_sentence[at];
        if (token.kind != TokenKind::Number && !token.is(numberWords))
            return std::nullopt;
        thread_local WordMemory<std::optional<double>, 2048> memory;
        return memory.recall(token.folded, m_lexicon.serial(), [&] {
            bool isNumber = false;
            const double value = (token.kind == TokenKind::Number ? token.text.toString().remove(u',')
                                                                  : m_lexicon.counterpart(numberWords, token.folded))
                                     .toDouble(&isNumber);
            return isNumber ? std::optional(value) : std::nullopt;
        });
    }

    // The unit at the start of the word, and what follows it there.
    std::pair<const Sense*, QStringView> unitIn(const Token& word) const
    {
        static constexpr WordList names{"unit-names"};
        constexpr QStringView tailStarts = u"이여을를으로간마동씩의에은는가일인당부까보미초후안내와과";
        if (word.text == u"a")
            return {};
        if (word.kind != TokenKind::Hangul) {
            const Sense* unit = m_lexicon.senseOf(names, word.folded);
            const bool isPlural = word.folded.size() > 3 && word.folded.endsWith(u's');
            return {unit || !isPlural ? unit : m_lexicon.senseOf(names, word.folded.chopped(1)), {}};
        }
        for (qsizetype length = word.text.size(); length > 0; --length) {
            const Sense* unit = m_lexicon.senseOf(names, word.text.first(length));
            if (unit && (length == word.text.size() || tailStarts.contains(word.text[length])))
                return {unit, word.text.sliced(length)};
        }
        return {};
    }

    std::pair<double, QString> sizeOf(const Sense& unit, const Token& word) const
    {
        static constexpr WordList sizes{"unit-sizes"};
        thread_local WordMemory<std::pair<double, QString>, 256> memory;
        const auto& [size, dimension] = memory.recall(unit.head, m_lexicon.serial(), [&] {
            const QString listed = m_lexicon.counterpart(sizes, unit.head);
            return listed.isEmpty() ? std::pair(1.0, unit.head)
                                    : std::pair(listed.section(u' ', 0, 0).toDouble(), listed.section(u' ', 1));
        });
        // Folding has made mega and milli alike.
        const bool isMega =
            word.text.startsWith(u'M') && (unit.head == u"mw" || unit.head == u"mω") && dimension != unit.head;
        return {isMega ? size * 1e9 : size, dimension};
    }

    void readUnit(Measure& measure, qsizetype at) const
    {
        static constexpr WordList rough{"rough-units"};
        static constexpr WordList scales{"temperature-scales"};
        const qsizetype first = at;
        const bool isDegrees =
            m_sentence[at].isAnyOf({u"°", u"degree", u"degrees", u"deg"}) && m_sentence[at + 1].is(scales);
        at += isDegrees ? 1 : 0;
        const auto [unit, tail] = unitIn(m_sentence[at]);
        if (!unit)
            return;
        std::tie(measure.size, measure.dimension) = sizeOf(*unit, m_sentence[at]);
        measure.unitName = unit->head;
        measure.tail = tail;
        measure.values.isRough = m_sentence[at].is(rough);
        if (const auto [per, perTail] = unitIn(m_sentence[at + 2]); per && m_sentence[at + 1].isAnyOf({u"/", u"per"})) {
            at += 2;
            const auto [size, dimension] = sizeOf(*per, m_sentence[at]);
            measure.size /= size;
            measure.dimension += u'/' + dimension;
            measure.unitName += u'/' + per->head;
            measure.tail = perTail;
        }
        measure.range.end = at + 1;
        measure.unit = {m_sentence[first].span.begin, m_sentence[at].span.end - measure.tail.size()};
    }

    static double inBaseUnit(double value, const Measure& measure)
    {
        constexpr double freezingFahrenheit = 32;
        return (value - (measure.unitName == u"f" ? freezingFahrenheit : 0)) * measure.size;
    }

    // Where the longest entry starts that ends just before `end`; `end` if there is none.
    qsizetype leadOf(WordList list, qsizetype end) const
    {
        for (qsizetype first = end - longestLead; first < end; ++first) {
            if (m_sentence[first].is(list) && m_sentence.phraseAt(first, list).end == end)
                return first;
        }
        return end;
    }

    static void bound(Measure& measure, Bound side, bool isStrict)
    {
        (side == Bound::Lower ? measure.values.high : measure.values.low) =
            side == Bound::Lower ? Interval::endless : -Interval::endless;
        measure.values.isStrict = isStrict;
    }

    void readBound(Measure& measure) const
    {
        static constexpr WordList lower{"lower-bounds"};
        static constexpr WordList upper{"upper-bounds"};
        static constexpr WordList strict{"strict-bounds"};
        const qsizetype figure = measure.range.first;
        const qsizetype lowerLead = leadOf(lower, figure);
        const qsizetype upperLead = leadOf(upper, figure);
        measure.range.first = std::min(lowerLead, upperLead);
        const bool hasTrailing = m_sentence.isKorean() ? readKoreanBound(measure) : readTrailingBound(measure);
        if (measure.range.first < figure && !hasTrailing)
            bound(measure, lowerLead < upperLead ? Bound::Lower : Bound::Upper,
                  leadOf(strict, figure) == measure.range.first);
    }

    bool readTrailingBound(Measure& measure) const
    {
        static constexpr WordList lower{"trailing-lower-bounds"};
        static constexpr WordList upper{"trailing-upper-bounds"};
        const qsizetype at = measure.range.end;
        if (!m_sentence[at].is(lower) && !m_sentence[at].is(upper))
            return false;
        bound(measure, m_sentence[at].is(lower) ? Bound::Lower : Bound::Upper, false);
        measure.range.end = m_sentence.phraseAt(at, m_sentence[at].is(lower) ? lower : upper).end;
        return true;
    }

    // 5 V 이상, 5초이상, 5 V를 초과, 5 V보다 높
    bool readKoreanBound(Measure& measure) const
    {
        static constexpr WordList bounds{"ko-bounds"};
        qsizetype at = measure.range.end;
        QStringView word = measure.tail;
        if (word.isEmpty() && m_sentence[at].kind == TokenKind::Hangul)
            word = m_sentence[at++].text;
        const bool compares = word == u"보다";
        if (compares || word == u"을" || word == u"를")
            word = m_sentence[at++].text;
        for (const qsizetype length : {2, 1}) {
            const Sense* sense =
                m_lexicon.senseOf(bounds, (compares ? u"보다"_s : QString()) + word.left(length).toString());
            if (!sense || (sense->word == u"내" && word != u"내" && word != u"내에" && word != u"내로"))
                continue;
            bound(measure, sense->group == u"이상" ? Bound::Lower : Bound::Upper, sense->head != sense->group);
            measure.range.end = at;
            measure.tail = word.mid(length);
            if (sense->word.endsWith(u'내') && measure.dimension == u"s")
                measure.timing = Timing::Deadline;
            return true;
        }
        return false;
    }

    // The other end of a range, or a tolerance.
    void readSecondFigure(Measure& measure) const
    {
        static constexpr WordList tolerances{"tolerance-signs"};
        static constexpr WordList links{"range-links"};
        static constexpr WordList labelled{"numbered-things"};
        const qsizetype end = measure.range.end;
        const bool isTolerance = m_sentence[end].is(tolerances);
        const bool isLinked = m_sentence[end].is(links) || m_lexicon.contains(links, measure.tail)
                              || (m_sentence[end].is(u"and") && m_sentence[measure.range.first - 1].is(u"between"));
        // "channel 2 to 5 A"
        const Token& before = m_sentence[measure.range.first - 1];
        const bool isLabel = measure.dimension.isEmpty() && (en::isNominal(before) && !before.canBe(MostlyVerb))
                             && (!m_sentence.isKorean() || before.is(labelled));
        if (isLabel || (!isTolerance && !isLinked && !measure.values.isOneSided()))
            return;
        qsizetype number = end;
        while (number < end + longestLead && number < m_sentence.size() && !numberAt(number))
            ++number;
        auto second = figureAt(number);
        if (!second)
            return;
        readBound(*second);
        const qsizetype gap = second->range.first - (isTolerance ? m_sentence.phraseAt(end, tolerances).end : end);
        if (gap > 1 || (gap == 1 && !m_sentence[end].is(links) && !m_sentence[end].isAnyOf({u"and", u"but", u","})))
            return;
        if (const auto joined = isTolerance ? widened(measure, *second) : spanned(measure, *second))
            measure = *joined;
    }

    static std::optional<Measure> widened(Measure measure, const Measure& tolerance)
    {
        const bool isRelative = tolerance.dimension == u"%" && measure.dimension != u"%";
        if (measure.dimension.isEmpty() && !isRelative)
            measure = inUnitOf(measure, tolerance);
        const double width =
            std::abs(isRelative ? measure.values.low * tolerance.values.low / 100 : tolerance.values.low);
        if (measure.values.isOneSided() || tolerance.values.isOneSided())
            return std::nullopt;
        measure.values.low -= width;
        measure.values.high += width;
        measure.range.end = tolerance.range.end;
        measure.tail = tolerance.tail;
        return measure;
    }

    // "9 to 16 V"
    static Measure inUnitOf(Measure bare, const Measure& other)
    {
        bare.values.low = inBaseUnit(bare.values.low, other);
        bare.values.high = inBaseUnit(bare.values.high, other);
        bare.dimension = other.dimension;
        return bare;
    }

    std::optional<Measure> spanned(Measure first, const Measure& second) const
    {
        first = first.dimension.isEmpty() ? inUnitOf(first, second) : first;
        const bool isBounded = first.values.isOneSided();
        if (first.dimension != second.dimension || (isBounded && !second.values.isOneSided()))
            return std::nullopt;
        const bool fallsFirst = first.values.low == -Interval::endless;
        const Interval range{(fallsFirst ? second : first).values.low, (fallsFirst ? first : second).values.high};
        // "from 12 V to 5 V" is a change.
        if (range.low > range.high || std::isinf(range.low) || std::isinf(range.high))
            return std::nullopt;
        first.values = range;
        first.range = {first.range.first - (m_sentence[first.range.first - 1].isAnyOf({u"between", u"from"}) ? 1 : 0),
                       second.range.end};
        first.tail = second.tail;
        return first;
    }

    void readTiming(Measure& measure) const
    {
        static constexpr std::array<std::pair<Timing, WordList>, 4> marks{
            {{Timing::Period, WordList{"period-marks"}},
             {Timing::Duration, WordList{"duration-marks"}},
             {Timing::Delay, WordList{"delay-marks"}},
             {Timing::Deadline, WordList{"deadline-marks"}}}};
        for (const auto& [timing, list] : marks) {
            if (measure.dimension != u"s" && (timing != Timing::Delay || m_sentence.isKorean()))
                continue;
            TokenRange range{leadOf(list, measure.range.first), measure.range.end};
            if (m_sentence.isKorean() && m_sentence[range.end].is(list))
                range.end = m_sentence.phraseAt(range.end, list).end;
            if (range.length() == measure.range.length() && !m_sentence[range.first].is(list)
                && !m_lexicon.contains(list, measure.tail))
                continue;
            measure.range = range;
            measure.timing = timing;
            measure.tail = {};
            break;
        }
        if (measure.timing == Timing::Deadline)
            measure.values = {-Interval::endless, measure.values.high};
    }

    const Sentence& m_sentence;
    const Lexicon& m_lexicon;
};

} // namespace

QString Measure::key() const
{
    return QString::number(static_cast<int>(timing)) + values.key() + dimension + u';';
}

std::optional<Measure> figureAt(const Sentence& sentence, qsizetype at, const Lexicon& lexicon)
{
    return MeasureReader(sentence, lexicon).figureAt(at);
}

QList<Measure> measuresOf(const Sentence& sentence, const Lexicon& lexicon)
{
    const MeasureReader reader(sentence, lexicon);
    QList<Measure> measures;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (auto measure = reader.at(at)) {
            measure->range.first = std::max(measure->range.first, measures.isEmpty() ? 0 : measures.last().range.end);
            at = measure->range.end - 1;
            measures.append(std::move(*measure));
        }
    }
    return measures;
}

} // namespace shallot
