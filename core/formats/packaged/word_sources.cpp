#include "core/formats/packaged/word_sources.h"

#include <QBitArray>
#include <queue>

namespace shallot {

namespace {

// Beyond this the changed stretch is replaced as one.
constexpr qsizetype mostWordPairs = 4'000'000;

bool isWordPart(QChar c)
{
    return c.isLetterOrNumber() || c.isSurrogate() || c.isMark() || c == u'_';
}

// Words and single signs. A Korean particle is apart from the name that it follows.
QList<Span> unitsOf(const QString& text)
{
    const auto isKorean = [&](qsizetype at) { return text[at].script() == QChar::Script_Hangul; };
    QList<Span> units;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (at > 0 && isWordPart(text[at]) && isWordPart(text[at - 1]) && isKorean(at) == isKorean(at - 1))
            units.last().end = at + 1;
        else
            units.append({at, at + 1});
    }
    return units;
}

// Units that follow each other in both texts.
struct SharedStretch {
    qsizetype old = 0;
    qsizetype fresh = 0;
    qsizetype count = 0;
    qsizetype characters = 0;

    bool operator<(const SharedStretch& other) const
    {
        return std::tuple(characters, -std::abs(old - fresh), -old)
               < std::tuple(other.characters, -std::abs(other.old - other.fresh), -other.old);
    }
};

class StretchMatcher {
public:
    StretchMatcher(const Paragraph& before, const QString& after)
        : m_before(before), m_after(after), m_runs(runsByOffset(before.runs)), m_old(unitsOf(before.text)),
          m_fresh(unitsOf(after)), m_isOldTaken(m_old.size()), m_isFreshTaken(m_fresh.size())
    {
    }

    QList<WordSource> sources()
    {
        const qsizetype head = sharedEdge(false, std::min(m_old.size(), m_fresh.size()));
        const qsizetype tail = sharedEdge(true, std::min(m_old.size(), m_fresh.size()) - head);
        findStretches({head, m_old.size() - tail}, {head, m_fresh.size() - tail});
        const QList<SharedStretch> stretches = longestFirst();
        const QBitArray stays = heaviestInOrder(stretches);
        QList<WordSource> sources(m_after.size());
        note({0, 0, head}, true, sources);
        note({m_old.size() - tail, m_fresh.size() - tail, tail}, true, sources);
        for (qsizetype i = 0; i < stretches.size(); ++i)
            note(stretches[i], stays[i], sources);
        return sources;
    }

private:
    // It stops at a link, whose first words may only happen to be the same.
    qsizetype sharedEdge(bool isTail, qsizetype most) const
    {
        for (qsizetype count = 0; count < most; ++count) {
            const Span old = m_old[isTail ? m_old.size() - 1 - count : count];
            const Span fresh = m_fresh[isTail ? m_fresh.size() - 1 - count : count];
            if (old.of(m_before.text) != fresh.of(m_after) || !m_runs[old.begin]->look.link.isEmpty())
                return count;
        }
        return most;
    }

    void findStretches(Span old, Span fresh)
    {
        if (old.length() * fresh.length() > mostWordPairs)
            return;
        const auto isSame = [&](qsizetype i, qsizetype j) {
            return old.contains(i) && fresh.contains(j) && m_old[i].length() == m_fresh[j].length()
                   && m_old[i].of(m_before.text).compare(m_fresh[j].of(m_after), Qt::CaseInsensitive) == 0;
        };
        for (qsizetype i = old.begin; i < old.end; ++i) {
            for (qsizetype j = fresh.begin; j < fresh.end; ++j) {
                if (!isSame(i, j) || isSame(i - 1, j - 1))
                    continue;
                qsizetype count = 1;
                while (isSame(i + count, j + count))
                    ++count;
                offer(i, j, count);
            }
        }
    }

    Span oldSpanOf(const SharedStretch& stretch) const
    {
        return {m_old[stretch.old].begin, m_old[stretch.old + stretch.count - 1].end};
    }

    // A space, a comma or a raised "a" alone is the same by chance.
    void offer(qsizetype old, qsizetype fresh, qsizetype count)
    {
        if (count == 0)
            return;
        const Span span = oldSpanOf({old, fresh, count});
        bool isTelling = false;
        qsizetype signs = 0;
        for (qsizetype at = span.begin; at < span.end; ++at) {
            const bool isLevel = m_runs[at]->look.baseline == Baseline::Normal;
            signs += int{isLevel && !m_before.text[at].isSpace()};
            isTelling = isTelling || m_runs[at]->refusal || (isWordPart(m_before.text[at]) && (isLevel || signs > 0));
        }
        if (isTelling)
            m_offers.push({old, fresh, count, span.length()});
    }

    QList<SharedStretch> longestFirst()
    {
        QList<SharedStretch> taken;
        while (!m_offers.empty()) {
            const SharedStretch best = m_offers.top();
            m_offers.pop();
            qsizetype free = 0;
            for (qsizetype i = 0; i < best.count; ++i) {
                if (m_isOldTaken[best.old + i] || m_isFreshTaken[best.fresh + i]) {
                    offer(best.old + free, best.fresh + free, i - free);
                    free = i + 1;
                }
            }
            if (free > 0) {
                offer(best.old + free, best.fresh + free, best.count - free);
                continue;
            }
            std::fill_n(m_isOldTaken.begin() + best.old, best.count, true);
            std::fill_n(m_isFreshTaken.begin() + best.fresh, best.count, true);
            taken << best;
        }
        std::sort(taken.begin(), taken.end(), [](const auto& a, const auto& b) { return a.old < b.old; });
        return taken;
    }

    qint64 weightOf(const SharedStretch& stretch) const
    {
        constexpr qint64 hardToMove = 1'000'000;
        const Span span = oldSpanOf(stretch);
        qint64 weight = span.length();
        for (const TextRun& run : m_before.runs) {
            if (run.span.overlaps(span) && (run.refusal || run.isPinned || run.isObject))
                weight += hardToMove * hardToMove;
            else if (run.span.overlaps(span) && !run.look.link.isEmpty())
                weight += hardToMove;
        }
        return weight;
    }

    QBitArray heaviestInOrder(const QList<SharedStretch>& stretches) const
    {
        QList<qint64> weights(stretches.size());
        QList<qsizetype> previous(stretches.size(), -1);
        qsizetype last = -1;
        for (qsizetype i = 0; i < stretches.size(); ++i) {
            for (qsizetype j = 0; j < i; ++j) {
                if (stretches[j].fresh < stretches[i].fresh && weights[j] > weights.value(previous[i]))
                    previous[i] = j;
            }
            weights[i] = weights.value(previous[i]) + weightOf(stretches[i]);
            last = weights[i] > weights.value(last) ? i : last;
        }
        QBitArray stays(stretches.size());
        for (; last >= 0; last = previous[last])
            stays.setBit(last);
        return stays;
    }

    void note(const SharedStretch& stretch, bool stays, QList<WordSource>& sources) const
    {
        for (qsizetype i = 0; i < stretch.count; ++i) {
            const Span old = m_old[stretch.old + i];
            const Span fresh = m_fresh[stretch.fresh + i];
            const bool isSame = old.of(m_before.text) == fresh.of(m_after);
            for (qsizetype at = 0; at < old.length(); ++at)
                sources[fresh.begin + at] = {old.begin + at, stays && isSame, !stays};
        }
    }

    const Paragraph& m_before;
    const QString& m_after;
    QList<const TextRun*> m_runs;
    QList<Span> m_old;
    QList<Span> m_fresh;
    QList<bool> m_isOldTaken;
    QList<bool> m_isFreshTaken;
    std::priority_queue<SharedStretch> m_offers;
};

} // namespace

QList<WordSource> wordSourcesOf(const Paragraph& before, const QString& after)
{
    return StretchMatcher(before, after).sources();
}

} // namespace shallot
