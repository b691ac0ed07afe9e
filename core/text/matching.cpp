#include "core/text/matching.h"

#include "core/base/parallel.h"
#include "core/text/hangul.h"

#include <QHash>

#include <cmath>
#include <numeric>

namespace shallot {

namespace {

using TermNumbers = std::vector<int>; // sorted, each once

// Likeness by the words that two texts share, of which the rare ones count most.
class Vocabulary {
public:
    // English words lose their endings. Korean ones are cut into pairs of syllables, which particles and spacing
    // hardly change.
    TermNumbers add(const Matchable& entry)
    {
        constexpr qsizetype stemLength = 6;
        const QString text = (entry.title + u' ' + entry.text).toCaseFolded();
        TermNumbers terms;
        for (qsizetype at = 0; at < text.size();) {
            qsizetype end = at + 1;
            if (isSyllable(text[at])) {
                if (end < text.size() && isSyllable(text[end]))
                    terms.push_back(numberOf(text.mid(at, 2)));
            } else if (text[at].isLetterOrNumber()) {
                while (end < text.size() && text[end].isLetterOrNumber() && !isSyllable(text[end]))
                    ++end;
                const qsizetype length = end - at - int{end - at > 3 && text[end - 1] == u's'};
                terms.push_back(
                    numberOf(text.mid(at, text[end - 1].isDigit() ? length : std::min(length, stemLength))));
            }
            at = end;
        }
        std::ranges::sort(terms);
        terms.erase(std::unique(terms.begin(), terms.end()), terms.end());
        for (const int term : terms)
            ++m_uses[term];
        return terms;
    }

    void weigh(qsizetype texts)
    {
        // As if there were more, so that the words of a short document are not all common.
        constexpr double furtherTexts = 20;
        for (const int uses : m_uses)
            m_weights.push_back(std::log(1 + (static_cast<double>(texts) + furtherTexts) / (uses + 1)));
    }

    qsizetype size() const { return std::ssize(m_uses); }
    double weightOf(int term) const { return m_weights[term]; }

    // From 0 to 1. A text that was only lengthened or cut is still much like itself.
    double likeness(const TermNumbers& one, const TermNumbers& other) const
    {
        constexpr double shareOfShorter = 0.35;
        TermNumbers shared;
        std::set_intersection(one.begin(), one.end(), other.begin(), other.end(), std::back_inserter(shared));
        if (shared.empty())
            return 0;
        const double common = weightOf(shared);
        const double first = weightOf(one);
        const double second = weightOf(other);
        return (1 - shareOfShorter) * 2 * common / (first + second) + shareOfShorter * common / std::min(first, second);
    }

private:
    int numberOf(const QString& word)
    {
        int& number = m_numbers[word];
        if (number == 0) {
            m_uses.push_back(0);
            number = static_cast<int>(m_uses.size());
        }
        return number - 1;
    }

    double weightOf(const TermNumbers& terms) const
    {
        return std::accumulate(terms.begin(), terms.end(), 0.0,
                               [this](double sum, int term) { return sum + m_weights[term]; });
    }

    QHash<QString, int> m_numbers;
    std::vector<int> m_uses;
    std::vector<double> m_weights;
};

class VersionMatcher {
public:
    VersionMatcher(const QList<Matchable>& old, const QList<Matchable>& now, OldVersion extent)
        : m_old(old), m_now(now), m_isWhole(extent == OldVersion::Whole), m_partners(old.size(), -1),
          m_isTaken(now.size(), false)
    {
    }

    QList<qsizetype> match()
    {
        pairEqual([](const Matchable& one) { return one.id.isEmpty() ? QString() : one.id + u'\n' + wordsOf(one); });
        pairEqual([](const Matchable& one) { return one.title + u'\n' + wordsOf(one); });
        pairEqual([](const Matchable& one) { return comparableText(one.text); });
        if (!m_partners.contains(-1) || !m_isTaken.contains(false))
            return m_partners;
        findCandidates();
        findRenumberedSeries();
        // The sure pairs come first, and then say where the others are to be expected.
        for (const double least : {0.75, 0.6, 0.45})
            pairBest(least);
        return m_partners;
    }

private:
    struct Candidate {
        qsizetype old = 0;
        qsizetype now = 0;
        double likeness = 0;
    };

    static QString wordsOf(const Matchable& one) { return comparableText(one.text.isEmpty() ? one.title : one.text); }

    void pair(qsizetype old, qsizetype now)
    {
        m_partners[old] = now;
        m_isTaken[now] = true;
    }

    // Those that are alone with their key come first, and then tell repeated ones apart by their places.
    void pairEqual(QString (*keyOf)(const Matchable&))
    {
        struct Equals {
            QList<qsizetype> old;
            QList<qsizetype> now;
        };
        QHash<QString, Equals> groups;
        for (qsizetype now = 0; now < m_now.size(); ++now) {
            if (const QString key = m_isTaken[now] ? QString() : keyOf(m_now[now]); !key.trimmed().isEmpty())
                groups[key].now << now;
        }
        for (qsizetype old = 0; old < m_old.size(); ++old) {
            if (const auto group = m_partners[old] < 0 ? groups.find(keyOf(m_old[old])) : groups.end();
                group != groups.end())
                group->old << old;
        }
        for (Equals& group : groups) {
            if (group.old.size() == 1 && group.now.size() == 1)
                pair(group.old.takeFirst(), group.now.takeFirst());
        }
        const QList<Span> expected = gaps();
        for (Equals& group : groups) {
            for (const qsizetype old : std::as_const(group.old)) {
                const qsizetype next =
                    std::lower_bound(group.now.cbegin(), group.now.cend(), expected[old].begin) - group.now.cbegin();
                if (next < group.now.size() && expected[old].contains(group.now[next]))
                    pair(old, group.now.takeAt(next));
            }
            for (const qsizetype old : std::as_const(group.old)) {
                if (m_partners[old] < 0 && !group.now.isEmpty())
                    pair(old, group.now.takeFirst());
            }
        }
    }

    void findCandidates()
    {
        for (const Matchable& one : m_old)
            m_oldTerms.push_back(m_vocabulary.add(one));
        for (const Matchable& one : m_now)
            m_newTerms.push_back(m_vocabulary.add(one));
        m_vocabulary.weigh(m_old.size() + m_now.size());
        std::vector<QList<qsizetype>> holders(m_vocabulary.size());
        QHash<QString, QList<qsizetype>> byId;
        for (qsizetype now = 0; now < m_now.size(); ++now) {
            if (m_isTaken[now])
                continue;
            for (const int term : m_newTerms[now])
                holders[term] << now;
            if (!m_now[now].id.isEmpty())
                byId[m_now[now].id] << now;
        }
        m_candidates.resize(m_old.size());
        parallelForRuns(m_old.size(), 256, [&](qsizetype first, qsizetype end) {
            for (qsizetype old = first; old < end; ++old) {
                if (m_partners.at(old) >= 0)
                    continue;
                for (const qsizetype now :
                     sharingRareWords(old, holders) + std::as_const(byId).value(m_old[old].id).mid(0, mostCandidates))
                    m_candidates[old] << candidate(old, now);
            }
        });
    }

    // The work for one requirement is bounded, so that the time grows in proportion.
    QList<qsizetype> sharingRareWords(qsizetype old, const std::vector<QList<qsizetype>>& holders) const
    {
        constexpr qsizetype mostLookedAt = 1000;
        TermNumbers terms = m_oldTerms[old];
        std::ranges::sort(terms, {}, [&](int term) { return holders[term].size(); });
        QHash<qsizetype, double> shared;
        qsizetype lookedAt = 0;
        for (const int term : terms) {
            if ((lookedAt += holders[term].size()) > mostLookedAt)
                break;
            for (const qsizetype now : holders[term])
                shared[now] += m_vocabulary.weightOf(term);
        }
        std::vector<std::pair<double, qsizetype>> ranked;
        for (auto each = shared.cbegin(); each != shared.cend(); ++each)
            ranked.emplace_back(-*each, each.key());
        const auto kept = ranked.begin() + std::min<qsizetype>(mostCandidates, std::ssize(ranked));
        std::partial_sort(ranked.begin(), kept, ranked.end());
        QList<qsizetype> best;
        std::transform(ranked.begin(), kept, std::back_inserter(best), [](const auto& each) { return each.second; });
        return best;
    }

    Candidate candidate(qsizetype old, qsizetype now) const
    {
        return {old, now, m_vocabulary.likeness(m_oldTerms[old], m_newTerms[now])};
    }

    static QString seriesOf(QString id)
    {
        return id.removeIf([](QChar c) { return c.isDigit() || c == u'.'; });
    }

    // Those in which many that are surely the same have another id now.
    void findRenumberedSeries()
    {
        constexpr double sure = 0.7;
        constexpr int keptForOneChanged = 4;
        QHash<QString, int> balances;
        for (qsizetype old = 0; old < m_old.size(); ++old) {
            const auto best = std::ranges::max_element(m_candidates[old], {}, &Candidate::likeness);
            const qsizetype now =
                best != m_candidates[old].end() && best->likeness >= sure ? best->now : m_partners[old];
            if (now < 0 || m_old[old].id.isEmpty() || m_now[now].id.isEmpty())
                continue;
            balances[seriesOf(m_old[old].id)] += m_old[old].id == m_now[now].id ? 1 : -keptForOneChanged;
        }
        for (const Matchable& old : m_old)
            m_keepsId << (balances.value(seriesOf(old.id)) >= 0);
    }

    double scoreOf(const Candidate& pair, Span gap) const
    {
        const Matchable& old = m_old[pair.old];
        const Matchable& now = m_now[pair.now];
        double score = pair.likeness;
        if (!old.id.isEmpty() && old.id == now.id)
            score += m_keepsId[pair.old] ? 0.45 : 0.1;
        else if (!old.id.isEmpty() && !now.id.isEmpty() && m_keepsId[pair.old])
            score -= 0.1;
        if (!old.title.isEmpty() && old.title == now.title)
            score += 0.2;
        if (!m_isWhole)
            return score - (old.id.isEmpty() || old.id != now.id ? 0.05 : 0);
        return score + (gap.contains(pair.now) ? 0.08 + 0.14 / static_cast<double>(gap.length()) : 0);
    }

    // For each old one, the new ones between the partners of its nearest neighbours that have one.
    QList<Span> gaps() const
    {
        QList<Span> all(m_old.size());
        for (qsizetype old = 0, last = -1; old < m_old.size(); ++old) {
            all[old].begin = last + 1;
            last = m_partners[old] < 0 ? last : m_partners[old];
        }
        for (qsizetype old = m_old.size() - 1, next = m_now.size(); old >= 0; --old) {
            all[old].end = next;
            next = m_partners[old] < 0 ? next : m_partners[old];
        }
        return all;
    }

    void pairBest(double least)
    {
        const QList<Span> expected = gaps();
        std::vector<std::tuple<double, qsizetype, qsizetype>> ranked;
        for (qsizetype old = 0; old < m_old.size(); ++old) {
            if (m_partners[old] >= 0)
                continue;
            QList<Candidate> candidates = m_candidates[old];
            const Span gap = expected[old];
            for (qsizetype now = gap.begin; m_isWhole && gap.length() <= mostCandidates && now < gap.end; ++now)
                candidates << candidate(old, now);
            for (const Candidate& one : std::as_const(candidates)) {
                if (const double score = scoreOf(one, gap); score >= least)
                    ranked.emplace_back(-score, old, one.now);
            }
        }
        std::ranges::sort(ranked);
        for (const auto& [score, old, now] : ranked) {
            if (m_partners[old] < 0 && !m_isTaken[now])
                pair(old, now);
        }
    }

    static constexpr qsizetype mostCandidates = 12;

    const QList<Matchable>& m_old;
    const QList<Matchable>& m_now;
    bool m_isWhole;
    QList<bool> m_keepsId;
    QList<qsizetype> m_partners;
    QList<bool> m_isTaken;
    Vocabulary m_vocabulary;
    std::vector<TermNumbers> m_oldTerms;
    std::vector<TermNumbers> m_newTerms;
    std::vector<QList<Candidate>> m_candidates;
};

} // namespace

QList<qsizetype> matchVersions(const QList<Matchable>& old, const QList<Matchable>& now, OldVersion extent)
{
    return VersionMatcher(old, now, extent).match();
}

QList<bool> longestRisingRun(const QList<qsizetype>& values)
{
    QList<qsizetype> ends; // for each length, the index at which the lowest run of that length ends
    QList<qsizetype> before(values.size(), -1);
    for (qsizetype i = 0; i < values.size(); ++i) {
        const auto place = std::ranges::lower_bound(ends, values[i], {}, [&](qsizetype end) { return values[end]; });
        before[i] = place == ends.begin() ? -1 : *(place - 1);
        if (place == ends.end())
            ends << i;
        else
            *place = i;
    }
    QList<bool> stays(values.size(), false);
    for (qsizetype i = ends.isEmpty() ? -1 : ends.last(); i >= 0; i = before[i])
        stays[i] = true;
    return stays;
}

QString comparableText(QStringView text)
{
    static constexpr QStringView variants = u"‘’“”–—‑";
    static constexpr QStringView plain = u"''\"\"---";
    QString words;
    words.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isListMark = (at == 0 || text[at - 1] == u'\n') && QStringView(u"-*•").contains(text[at])
                                && at + 1 < text.size() && text[at + 1].isSpace();
        const qsizetype variant = text[at].unicode() < 0x80 ? -1 : variants.indexOf(text[at]);
        if (!isListMark)
            words += variant < 0 ? text[at] : plain[variant];
    }
    return std::move(words).simplified();
}

} // namespace shallot
