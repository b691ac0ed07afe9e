#include "core/rules/own/word_pattern.h"

namespace shallot {

class PatternSearch {
public:
    struct Match {
        TokenRange words;
        qsizetype end = 0;
    };

    PatternSearch(const WordPattern& pattern, const PlacedSentence& placed, qsizetype leastEnd)
        : m_pattern(pattern), m_placed(placed), m_leastEnd(leastEnd), m_wordsEnd(placed.sentence.wordsEnd()),
          m_width(pattern.m_steps.size() + 1), m_isTried(m_width * (placed.sentence.size() + 1))
    {
    }

    // What has failed from an earlier start is not tried again.
    std::optional<Match> from(qsizetype start)
    {
        m_ways = {{0, start, {start, -1}}};
        while (!m_ways.isEmpty()) {
            const Way way = m_ways.last();
            m_ways.removeLast();
            if (m_isTried[way.at * m_width + way.step])
                continue;
            m_isTried[way.at * m_width + way.step] = true;
            if (way.step < m_pattern.m_steps.size()) {
                follow(way);
            } else if (way.at >= m_leastEnd) {
                // The next match may start here, where these steps did not fail.
                std::fill_n(m_isTried.begin() + way.at * m_width, m_width, false);
                return Match{{way.marked.first, way.marked.end < 0 ? way.at : way.marked.end}, way.at};
            }
        }
        return std::nullopt;
    }

private:
    struct Way {
        qsizetype step;
        qsizetype at;
        TokenRange marked;
    };

    void follow(Way way)
    {
        using enum WordPattern::Step::Kind;
        const WordPattern::Step& step = m_pattern.m_steps[way.step];
        if (step.kind == Fork)
            m_ways.append({way.step + step.second, way.at, way.marked});
        way.step += step.kind == Fork || step.kind == Jump ? step.first : 1;
        if (step.kind == MarkStart)
            way.marked.first = way.at;
        if (step.kind == MarkEnd)
            way.marked.end = way.at;
        if (step.kind == Take)
            way.at = m_pattern.m_tests[step.first].endFrom(m_placed, way.at).value_or(-1);
        if (way.at >= 0 && (step.kind != AtStart || way.at == 0) && (step.kind != AtEnd || way.at >= m_wordsEnd))
            m_ways.append(way);
    }

    const WordPattern& m_pattern;
    const PlacedSentence& m_placed;
    qsizetype m_leastEnd;
    qsizetype m_wordsEnd;
    qsizetype m_width;
    std::vector<bool> m_isTried; // by word and step
    QVarLengthArray<Way, 32> m_ways;
};

bool WordPattern::mayOccurIn(const Sentence& sentence) const
{
    return std::ranges::all_of(m_neededTests, [&](qsizetype test) { return m_tests[test].mayFitIn(sentence); });
}

QList<TokenRange> WordPattern::findIn(const PlacedSentence& placed) const
{
    QList<TokenRange> found;
    if (!mayOccurIn(placed.sentence))
        return found;
    PatternSearch search(*this, placed, 0);
    for (qsizetype start = 0; start < placed.sentence.size();) {
        const auto match = search.from(start);
        if (match && !match->words.isEmpty())
            found << match->words;
        start = match ? std::max(match->end, start + 1) : start + 1;
    }
    return found;
}

bool WordPattern::fitsWhole(const PlacedSentence& placed) const
{
    return mayOccurIn(placed.sentence) && PatternSearch(*this, placed, placed.sentence.wordsEnd()).from(0);
}

} // namespace shallot
