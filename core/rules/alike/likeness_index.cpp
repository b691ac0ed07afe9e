#include "core/rules/alike/likeness_index.h"

#include "core/rules/set/set_rules.h"

#include <cmath>
#include <numeric>

namespace shallot {

namespace {

constexpr std::size_t wordsLookedUp = 6;
constexpr qsizetype reachInUsers = 10;

} // namespace

LikenessIndex::LikenessIndex(const Project& project, const FactsOf& factsOf)
{
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind != ItemKind::Requirement || factsOf(ref).bag.words.size() < 2
            || isRetired(item, project.settings().lexicon()))
            return;
        for (const BagWord& word : m_entries.emplace_back(Entry{&factsOf(ref).bag}).bag->words)
            m_users[word.stem] << static_cast<int>(m_items.size());
        m_indexes.insert(ref, m_items.size());
        m_items << ref;
    });
    for (Entry& entry : m_entries) {
        std::vector<std::pair<qsizetype, quint32>> shared;
        for (const BagWord& word : entry.bag->words) {
            entry.weight += entry.weights.emplace_back(static_cast<float>(weightOf(word.stem)));
            if (const qsizetype uses = usesOf(word.stem); uses > 1)
                shared.emplace_back(uses, word.stem);
        }
        std::sort(shared.begin(), shared.end());
        for (std::size_t i = 0; i < std::min(shared.size(), wordsLookedUp); ++i)
            entry.rarest.push_back(shared[i].second);
    }
    std::vector<int> order(m_entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [this](int a, int b) { return m_entries[a].rarest < m_entries[b].rarest; });
    m_ranks.resize(order.size());
    int rank = 0;
    for (const int index : order)
        m_ranks[index] = rank++;
    for (QList<int>& users : m_users)
        std::sort(users.begin(), users.end(), [this](int a, int b) { return m_ranks[a] < m_ranks[b]; });
}

double LikenessIndex::weightOf(quint32 stem) const
{
    // In a short document even a word that all share says something.
    constexpr double unseen = 10;
    return std::log(
        1 + (static_cast<double>(m_items.size()) + unseen) / static_cast<double>(std::max<qsizetype>(1, usesOf(stem))));
}

double LikenessIndex::likenessOf(const Entry& one, const Entry& other)
{
    // A short requirement may repeat a part of a long one.
    constexpr double shareOfShorter = 0.75;
    const QList<BagWord>& mine = one.bag->words;
    const QList<BagWord>& theirs = other.bag->words;
    double shared = 0;
    for (qsizetype i = 0, j = 0; i < mine.size() && j < theirs.size();) {
        const quint32 a = mine[i].stem;
        const quint32 b = theirs[j].stem;
        shared += a == b ? one.weights[i] : 0;
        i += int{a <= b};
        j += int{b <= a};
    }
    return shared
           / (shareOfShorter * std::min(one.weight, other.weight)
              + (1 - shareOfShorter) * std::max(one.weight, other.weight));
}

QList<Neighbour> LikenessIndex::neighboursOf(ItemRef item, qsizetype most) const
{
    const qsizetype self = m_indexes.value(item, -1);
    if (self < 0)
        return {};
    std::vector<int> candidates;
    for (const quint32 stem : m_entries[self].rarest) {
        const QList<int>& users = *m_users.constFind(stem);
        const qsizetype at =
            std::ranges::partition_point(users, [&](int user) { return m_ranks[user] < m_ranks[self]; })
            - users.begin();
        const qsizetype end = std::min(users.size(), std::max(at, reachInUsers) + reachInUsers + 1);
        candidates.insert(candidates.end(), users.begin() + std::max<qsizetype>(0, end - 2 * reachInUsers - 1),
                          users.begin() + end);
    }
    std::sort(candidates.begin(), candidates.end());
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    QList<Neighbour> found;
    for (const int candidate : candidates) {
        if (candidate != self)
            found.append({m_items[candidate], likenessOf(m_entries[self], m_entries[candidate])});
    }
    const auto last = found.begin() + std::min(most, found.size());
    std::partial_sort(found.begin(), last, found.end(), [](const Neighbour& a, const Neighbour& b) {
        return a.likeness != b.likeness ? a.likeness > b.likeness : a.item < b.item;
    });
    return {found.begin(), last};
}

} // namespace shallot
