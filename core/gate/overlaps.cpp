#include "core/gate/overlaps.h"

#include "core/rules/scenario/claims.h"

namespace shallot {

namespace {

// Sets of words, found by inclusion without comparing all pairs: a set can only be part of one that has its rarest
// word.
class SetIndex {
public:
    // Those that may include the set, or be part of it, in the order of their adding.
    QList<qsizetype> around(const QSet<QString>& words, const QString& rarest) const
    {
        QList<qsizetype> found = m_byAnyWord.value(rarest) + m_byRarestWord.value(QString());
        for (const QString& word : words)
            found += m_byRarestWord.value(word);
        std::ranges::sort(found);
        return found;
    }

    // The rarest word of an empty set is the empty string, which every set has.
    void add(qsizetype index, const QSet<QString>& words, const QString& rarest)
    {
        m_byRarestWord[rarest] << index;
        m_byAnyWord[QString()] << index;
        for (const QString& word : words)
            m_byAnyWord[word] << index;
    }

private:
    QHash<QString, QList<qsizetype>> m_byAnyWord;
    QHash<QString, QList<qsizetype>> m_byRarestWord;
};

bool endInOpposites(const ScenarioReading& earlier, const ScenarioReading& later, const Lexicon& lexicon)
{
    return std::ranges::any_of(later.thens, [&](const ReadStep& then) {
        return std::ranges::any_of(earlier.thens,
                                   [&](const ReadStep& first) { return contradict(then, first, lexicon); });
    });
}

} // namespace

QList<std::pair<qsizetype, qsizetype>> overlappingConflictsOf(const QList<ScenarioReading>& scenarios,
                                                              const Lexicon& lexicon)
{
    QList<QSet<QString>> situations;
    QHash<QString, int> uses;
    for (const ScenarioReading& scenario : scenarios) {
        for (const QString& word : situations.emplace_back(contentOf(scenario.background + scenario.givens)))
            ++uses[word];
    }
    QHash<QSet<QString>, SetIndex> byAction;
    QList<std::pair<qsizetype, qsizetype>> pairs;
    for (const ScenarioReading& later : scenarios) {
        const QSet<QString>& situation = situations.at(later.index);
        const QString rarest =
            situation.isEmpty()
                ? QString()
                : *std::min_element(situation.begin(), situation.end(),
                                    [&](const QString& a, const QString& b) { return uses.value(a) < uses.value(b); });
        SetIndex& alike = byAction[contentOf(later.whens)];
        const QList<qsizetype> candidates = alike.around(situation, rarest);
        const auto rival = std::ranges::find_if(candidates, [&](qsizetype earlier) {
            const QSet<QString>& other = situations.at(earlier);
            return situation != other && (situation.contains(other) || other.contains(situation))
                   && endInOpposites(scenarios[earlier], later, lexicon);
        });
        if (rival != candidates.end())
            pairs.append({*rival, later.index});
        alike.add(later.index, situation, rarest);
    }
    return pairs;
}

} // namespace shallot
