#include "core/text/origins.h"

#include "core/text/char_set.h"
#include "core/text/hangul.h"
#include "core/text/scripts.h"

#include <QHash>

#include <algorithm>

namespace shallot {

namespace {

// More places of one word than this are not tried, which keeps a text of one repeated word linear.
constexpr qsizetype mostPlacesOfWord = 64;

// Characters that both texts share.
struct Stretch {
    qsizetype old = 0;
    qsizetype now = 0;
    qsizetype length = 0;
    qsizetype weight = 0; // how many characters it explains
};

bool joinsWord(QStringView text, qsizetype at)
{
    return at > 0 && at < text.size() && text[at - 1].isLetterOrNumber() && text[at].isLetterOrNumber()
           && isSyllable(text[at - 1]) == isSyllable(text[at]) && baselineOf(text[at - 1]) == baselineOf(text[at]);
}

// A Korean word may move without its ending.
bool mayEndWord(QStringView text, qsizetype at)
{
    return !joinsWord(text, at) || isSyllable(text[at]);
}

// Empty where no word starts.
QString wordStartingAt(QStringView text, qsizetype at)
{
    if (!text[at].isLetterOrNumber() || joinsWord(text, at))
        return {};
    qsizetype end = at + 1;
    while (!mayEndWord(text, end))
        ++end;
    return Span{at, end}.of(text).toString().toCaseFolded();
}

// As far as the texts agree around a word that they share, in whole words and within one paragraph.
Stretch stretchAround(QStringView before, QStringView after, qsizetype old, qsizetype now)
{
    const auto agrees = [&](qsizetype by) {
        return std::min(old, now) + by >= 0 && old + by < before.size() && now + by < after.size()
               && before[old + by] != u'\n' && before[old + by].toCaseFolded() == after[now + by].toCaseFolded();
    };
    Span reach;
    while (agrees(reach.begin - 1))
        --reach.begin;
    while (agrees(reach.end))
        ++reach.end;
    // An exponent or a sign belongs to the word that it follows.
    const auto followsWord = [](QStringView text, qsizetype at) { return at > 0 && text[at - 1].isLetterOrNumber(); };
    while (!reach.isEmpty()
           && (before[old + reach.begin].isSpace() || followsWord(before, old + reach.begin)
               || joinsWord(after, now + reach.begin)))
        ++reach.begin;
    while (!reach.isEmpty()
           && (before[old + reach.end - 1].isSpace() || !mayEndWord(before, old + reach.end)
               || !mayEndWord(after, now + reach.end)))
        --reach.end;
    return {old + reach.begin, now + reach.begin, reach.length()};
}

QList<Stretch> movedStretches(QStringView before, QStringView after, const TextEdits& edits,
                              const QList<qsizetype>& kept)
{
    QHash<QString, QList<qsizetype>> removed;
    for (const TextEdit& edit : edits) {
        for (qsizetype old = edit.span.begin; old < edit.span.end; ++old) {
            if (const QString word = wordStartingAt(before, old); !word.isEmpty())
                removed[word] << old;
        }
    }
    QList<Stretch> found;
    QHash<qsizetype, qsizetype> reached; // by the distance moved
    for (qsizetype now = 0; now < after.size(); ++now) {
        if (kept[now] >= 0)
            continue;
        for (const qsizetype old : removed.value(wordStartingAt(after, now)).mid(0, mostPlacesOfWord)) {
            if (qsizetype& end = reached[now - old]; end <= now) {
                Stretch& stretch = found.emplace_back(stretchAround(before, after, old, now));
                end = stretch.now + stretch.length;
                for (qsizetype i = 0; i < stretch.length; ++i)
                    stretch.weight += qsizetype{kept[stretch.now + i] != stretch.old + i};
            }
        }
    }
    return found;
}

// Each place where a unit stands whole. They are settled first, or "pump 1" could be pieced together from "pump 2".
QList<Stretch> placesOfUnit(Span unit, QStringView before, QStringView after, const QList<qsizetype>& kept)
{
    const QStringView words = unit.of(before);
    const qsizetype start = kept.indexOf(unit.begin);
    const bool stays = start >= 0 && kept.value(start + unit.length() - 1, -1) == unit.end - 1;
    QList<Stretch> found;
    if (stays)
        found.append({unit.begin, start, unit.length(),
                      std::max(stretchAround(before, after, unit.begin, start).length, unit.length())});
    for (qsizetype now = after.indexOf(words, 0, Qt::CaseInsensitive); now >= 0 && found.size() < mostPlacesOfWord;
         now = after.indexOf(words, now + 1, Qt::CaseInsensitive)) {
        const Stretch around = stretchAround(before, after, unit.begin, now);
        // One that is deleted does not pass to equal words that stay.
        const auto isOwnOrNew = [unit](qsizetype origin) { return origin < 0 || unit.contains(origin); };
        if (Span{around.old, around.old + around.length}.contains(unit)
            && (stays || std::ranges::any_of(kept.mid(now, unit.length()), isOwnOrNew)))
            found.append({unit.begin, now, unit.length(), around.length});
    }
    return found;
}

QList<Stretch> heaviestFirst(QList<Stretch> stretches)
{
    std::stable_sort(stretches.begin(), stretches.end(),
                     [](const Stretch& a, const Stretch& b) { return a.weight > b.weight; });
    return stretches;
}

} // namespace

Origins::Origins(QStringView before, const TextEdits& edits, const QList<Span>& units)
    : m_text(applied(before, edits)), m_origins(m_text.size(), -1), m_places(before.size(), -1)
{
    TextEdits changes = sorted(edits);
    changes.removeIf([before](const TextEdit& edit) {
        return edit.span.length() == edit.replacement.size()
               && edit.span.of(before).compare(edit.replacement, Qt::CaseInsensitive) == 0;
    });
    changes << TextEdit::insert(before.size(), {});
    QList<Stretch> stretches;
    qsizetype done = 0;
    for (const TextEdit& edit : std::as_const(changes)) {
        stretches.append({done, m_kept.size(), edit.span.begin - done, edit.span.begin - done});
        for (; done < edit.span.begin; ++done)
            m_kept << done;
        m_kept += QList<qsizetype>(edit.replacement.size(), -1);
        done = std::max(done, edit.span.end);
    }
    QList<Stretch> whole;
    if (m_kept.contains(-1)) {
        const QList<Stretch> moved = movedStretches(before, m_text, changes, m_kept);
        stretches += moved;
        for (const Span unit : units) {
            const auto isEdited = [unit](const TextEdit& edit) { return edit.span.overlaps(unit); };
            const auto isClaimed = [unit](const Stretch& claimed) {
                return unit.overlaps({claimed.old, claimed.old + claimed.length});
            };
            if (std::ranges::any_of(changes, isEdited) || std::ranges::any_of(moved, isClaimed))
                whole += placesOfUnit(unit, before, m_text, m_kept);
        }
    }
    for (const Stretch& unit : heaviestFirst(whole)) {
        if (m_origins.mid(unit.now, unit.length).count(-1) + m_places.mid(unit.old, unit.length).count(-1)
            == unit.length * 2)
            link(unit.old, {unit.now, unit.now + unit.length});
    }
    // A word that a comparison of the texts kept by chance may belong to a longer phrase that has moved.
    for (const Stretch& stretch : heaviestFirst(stretches))
        link(stretch.old, {stretch.now, stretch.now + stretch.length});
    pairLeftoverSigns(before, units);
    findReplacements();
}

void Origins::link(qsizetype old, Span now)
{
    for (qsizetype at = now.begin; at < now.end; ++at, ++old) {
        if (m_origins[at] < 0 && m_places[old] < 0) {
            m_origins[at] = old;
            m_places[old] = at;
        }
    }
}

// A comparison of the texts may have kept one "≤" for another, and so have put this one in anew.
void Origins::pairLeftoverSigns(QStringView before, const QList<Span>& units)
{
    for (qsizetype now = m_origins.indexOf(-1); now >= 0; now = m_origins.indexOf(-1, now + 1)) {
        const QChar sign = m_text[now];
        if (sign.isLetterOrNumber() || sign.isSpace() || CharSet(u",.:-").contains(sign))
            continue;
        for (qsizetype old = before.indexOf(sign); old >= 0 && m_origins[now] < 0;
             old = before.indexOf(sign, old + 1)) {
            if (m_places[old] < 0 && std::ranges::none_of(units, [old](Span unit) { return unit.contains(old); }))
                link(old, {now, now + 1});
        }
    }
}

void Origins::findReplacements()
{
    for (qsizetype begin = m_origins.indexOf(-1); begin >= 0;) {
        Span now{begin, begin};
        while (now.end < m_text.size() && m_origins[now.end] < 0)
            ++now.end;
        const Span old{originOf(now.begin - 1) + 1, now.end < m_text.size() ? m_origins[now.end] : m_places.size()};
        qsizetype gone = old.begin;
        while (gone < old.end && m_places[gone] < 0)
            ++gone;
        if (gone == old.end)
            m_replacements.append({old, now});
        begin = m_origins.indexOf(-1, now.end);
    }
}

std::optional<Span> Origins::placeOf(Span old) const
{
    const qsizetype begin = placeOf(old.begin);
    for (qsizetype i = 0; i < old.length(); ++i) {
        if (begin < 0 || placeOf(old.begin + i) != begin + i)
            return std::nullopt;
    }
    return Span{begin, begin + old.length()};
}

std::optional<qsizetype> Origins::boundaryAt(qsizetype old) const
{
    const qsizetype left = old == 0 ? 0 : placeOf(old - 1) + 1;
    const qsizetype right = old == m_places.size() ? m_text.size() : placeOf(old);
    return left == right && (old == 0 || left > 0) ? std::optional(left) : std::nullopt;
}

} // namespace shallot
