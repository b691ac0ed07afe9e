#include "core/rules/alike/likeness_index.h"

#include "core/base/parallel.h"
#include "core/rules/set/set_rules.h"

#include <cmath>

namespace shallot {

namespace {

constexpr qsizetype wordsLookedUp = 6;
constexpr qsizetype reachInUsers = 10;

// The users of a word that stand next to this one.
std::span<const int> usersAround(int rank, std::span<const int> users)
{
    const qsizetype at = std::ranges::lower_bound(users, rank) - users.begin();
    const qsizetype end = std::min<qsizetype>(std::ssize(users), std::max(at, reachInUsers) + reachInUsers + 1);
    return users.first(end).subspan(std::max<qsizetype>(0, end - 2 * reachInUsers - 1));
}

double likenessByWeights(double shared, double one, double other)
{
    // A short requirement may repeat a part of a long one.
    constexpr double shareOfShorter = 0.75;
    return shared / (shareOfShorter * std::min(one, other) + (1 - shareOfShorter) * std::max(one, other));
}

using Nearest = QVarLengthArray<Neighbour, 16>;

void keepIfAmongNearest(Nearest& nearest, const Neighbour& candidate, qsizetype most)
{
    const auto isNearer = [](const Neighbour& a, const Neighbour& b) {
        return a.likeness != b.likeness ? a.likeness > b.likeness : a.item < b.item;
    };
    if (nearest.size() == most && !isNearer(candidate, nearest.last()))
        return;
    const auto place = std::lower_bound(nearest.cbegin(), nearest.cend(), candidate, isNearer);
    if (place == nearest.cend() || place->item != candidate.item)
        nearest.insert(place, candidate);
    nearest.resize(std::min(most, nearest.size()));
}

} // namespace

LikenessIndex::LikenessIndex(const Project& project, const FactsOf& factsOf)
{
    qsizetype itemCount = 0;
    for (const DocumentPtr& document : project.documents())
        m_firstItems.push_back(std::exchange(itemCount, itemCount + document->items.size()));
    m_ranks.resize(itemCount, -1);
    project.forEachItem([&](ItemRef ref, const Item& item) {
        if (item.kind != ItemKind::Requirement || factsOf(ref).bag.words.size() < 2
            || isRetired(item, project.settings().lexicon()))
            return;
        const auto place = static_cast<int>(m_items.size());
        const auto firstWord = static_cast<int>(m_entryWords.size());
        for (const BagWord& word : factsOf(ref).bag.words) {
            const int number = m_wordNumbers.value(word.stem, static_cast<int>(m_words.size()));
            if (number == std::ssize(m_words)) {
                m_wordNumbers.insert(word.stem, number);
                m_words.push_back({word.stem});
            }
            m_words[number].users.push_back(place);
            m_entryWords.push_back(number);
        }
        m_entries.push_back({ref, place, firstWord, static_cast<int>(m_entryWords.size())});
        m_items << ref;
    });
    for (Word& word : m_words)
        word.weight = static_cast<float>(weightOf(word.stem));
    for (Entry& entry : m_entries) {
        for (const int word : wordsOf(entry))
            entry.weight += m_words[word].weight;
    }
    rankEntries();
}

void LikenessIndex::rankEntries()
{
    std::vector<QVarLengthArray<quint32, wordsLookedUp>> stems(m_entries.size());
    for (const Entry& entry : m_entries) {
        for (const int word : rarestWordsOf(entry))
            stems[entry.place].push_back(m_words[word].stem);
    }
    std::stable_sort(m_entries.begin(), m_entries.end(),
                     [&](const Entry& a, const Entry& b) { return stems[a.place] < stems[b.place]; });
    for (Word& word : m_words)
        word.users.clear();
    std::vector<int> ranked;
    ranked.reserve(m_entryWords.size());
    int rank = 0;
    for (Entry& entry : m_entries) {
        const std::span<const int> words = wordsOf(entry);
        for (const int word : words)
            m_words[word].users.push_back(rank);
        entry.firstWord = static_cast<int>(ranked.size());
        ranked.insert(ranked.end(), words.begin(), words.end());
        entry.endWord = static_cast<int>(ranked.size());
        m_ranks[m_firstItems[entry.item.document] + entry.item.item] = rank++;
    }
    m_entryWords = std::move(ranked);
}

std::span<const int> LikenessIndex::wordsOf(const Entry& entry) const
{
    return std::span(m_entryWords).first(entry.endWord).subspan(entry.firstWord);
}

QVarLengthArray<int, 32> LikenessIndex::rarestWordsOf(const Entry& entry) const
{
    const std::span<const int> all = wordsOf(entry);
    QVarLengthArray<int, 32> words(all.begin(), all.end());
    words.removeIf([this](int word) { return m_words[word].users.size() < 2; });
    std::ranges::sort(words, {},
                      [this](int word) { return std::pair(m_words[word].users.size(), m_words[word].stem); });
    words.resize(std::min(words.size(), wordsLookedUp));
    return words;
}

qsizetype LikenessIndex::usesOf(quint32 stem) const
{
    const int number = m_wordNumbers.value(stem, -1);
    return number < 0 ? 0 : std::ssize(m_words[number].users);
}

double LikenessIndex::weightOf(quint32 stem) const
{
    // In a short document even a word that all share says something.
    constexpr double unseen = 10;
    return std::log(
        1 + (static_cast<double>(m_items.size()) + unseen) / static_cast<double>(std::max<qsizetype>(1, usesOf(stem))));
}

QList<Neighbour> LikenessIndex::neighboursAt(int rank, qsizetype most, std::vector<float>& ownWeights) const
{
    const Entry& self = m_entries[rank];
    for (const int word : wordsOf(self))
        ownWeights[word] = m_words[word].weight;
    Nearest nearest;
    for (const int rare : rarestWordsOf(self)) {
        for (const int user : usersAround(rank, m_words[rare].users)) {
            const Entry& other = m_entries[user];
            double shared = 0;
            for (const int word : wordsOf(other))
                shared += ownWeights[word];
            if (user != rank)
                keepIfAmongNearest(nearest, {other.item, likenessByWeights(shared, self.weight, other.weight)}, most);
        }
    }
    for (const int word : wordsOf(self))
        ownWeights[word] = 0;
    return {nearest.cbegin(), nearest.cend()};
}

QList<Neighbour> LikenessIndex::neighboursOf(ItemRef item, qsizetype most) const
{
    std::vector<float> ownWeights(m_words.size());
    return item.isValid() && rankOf(item) >= 0 ? neighboursAt(rankOf(item), most, ownWeights) : QList<Neighbour>();
}

QList<QList<Neighbour>> LikenessIndex::allNeighbours(qsizetype most) const
{
    QList<QList<Neighbour>> found(m_items.size());
    parallelForRuns(m_items.size(), 1024, [&, results = found.data()](qsizetype first, qsizetype end) {
        std::vector<float> ownWeights(m_words.size());
        for (auto rank = static_cast<int>(first); rank < end; ++rank)
            results[m_entries[rank].place] = neighboursAt(rank, most, ownWeights);
    });
    return found;
}

} // namespace shallot
