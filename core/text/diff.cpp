#include "core/text/diff.h"

#include <QHash>
#include <QSet>

#include <dtl/dtl.hpp>

#include <algorithm>
#include <vector>

namespace shallot {

namespace {

// Both texts together. The time grows with the square, and is a fraction of a second at these sizes.
constexpr qsizetype mostCharactersWeighed = 12'000;
constexpr qsizetype mostUnitsComparedFully = 20'000;

// One side of a comparison as dtl takes it.
struct DiffUnits {
    std::vector<int> numbers;      // equal for equal pieces
    std::vector<qsizetype> pieces; // the piece that each unit belongs to
};

// A piece that the other side lacks can never match. Leaving it out makes wholly different texts quick.
DiffUnits unitsOf(const QList<QStringView>& pieces, const QHash<QStringView, int>& shared, bool weighsByLength)
{
    DiffUnits units;
    for (qsizetype i = 0; i < pieces.size(); ++i) {
        if (const auto number = shared.constFind(pieces[i]); number != shared.cend()) {
            const auto count = static_cast<std::size_t>(weighsByLength ? pieces[i].size() : 1);
            units.numbers.insert(units.numbers.end(), count, *number);
            units.pieces.insert(units.pieces.end(), count, i);
        }
    }
    return units;
}

// The places of the pieces that stay, on both sides and in order.
QList<std::pair<qsizetype, qsizetype>> keptPieces(const QList<QStringView>& before, const QList<QStringView>& after)
{
    const QSet<QStringView> inBefore(before.begin(), before.end());
    QHash<QStringView, int> shared;
    for (const QStringView piece : after) {
        if (inBefore.contains(piece) && !shared.contains(piece))
            shared.insert(piece, static_cast<int>(shared.size()));
    }
    qsizetype length = 0;
    for (const QStringView piece : before + after)
        length += shared.contains(piece) ? piece.size() : 0;
    // dtl counts all units alike, so a piece gets one for each character: a word then outweighs a space.
    const bool weighsByLength = length <= mostCharactersWeighed;
    const DiffUnits old = unitsOf(before, shared, weighsByLength);
    const DiffUnits fresh = unitsOf(after, shared, weighsByLength);
    dtl::Diff<int> diff(old.numbers, fresh.numbers);
    // When dtl reaches its memory limit it starts again on the rest, or with this gives the rest as one change.
    if (std::ssize(old.numbers) + std::ssize(fresh.numbers) > mostUnitsComparedFully)
        diff.onUnserious();
    diff.compose();
    QList<std::pair<qsizetype, qsizetype>> kept;
    std::size_t i = 0;
    std::size_t j = 0;
    for (const auto& [number, step] : diff.getSes().getSequence()) {
        if (step.type == dtl::SES_COMMON
            && (kept.isEmpty() || (kept.last().first < old.pieces[i] && kept.last().second < fresh.pieces[j])))
            kept.append({old.pieces[i], fresh.pieces[j]});
        i += step.type == dtl::SES_ADD ? 0 : 1;
        j += step.type == dtl::SES_DELETE ? 0 : 1;
    }
    return kept;
}

bool isInWord(QChar c)
{
    return c.isLetterOrNumber() || c.isSurrogate() || c == u'_';
}

QList<QStringView> wordsAndSigns(QStringView text)
{
    QList<QStringView> pieces;
    for (qsizetype begin = 0, end = 1; begin < text.size(); begin = end++) {
        while (end < text.size() && isInWord(text[end - 1]) && isInWord(text[end]))
            ++end;
        pieces.append(Span{begin, end}.of(text));
    }
    return pieces;
}

// A lone space between two changes reads better as part of one change.
QList<ChangedRun> joinedOverSpaces(const QList<ChangedRun>& runs, const QList<QStringView>& before,
                                   const QList<QStringView>& after)
{
    QList<ChangedRun> joined;
    for (const ChangedRun& run : runs) {
        if (joined.isEmpty() || run.before.begin - joined.last().before.end != 1
            || before[run.before.begin - 1] != u" ") {
            joined.append(run);
            continue;
        }
        joined.last().before.end = run.before.end;
        joined.last().after.end = run.after.end;
    }
    // Joining can leave both sides ending alike.
    for (auto& [old, fresh] : joined) {
        while (!old.isEmpty() && !fresh.isEmpty() && before[old.end - 1] == after[fresh.end - 1]) {
            --old.end;
            --fresh.end;
        }
    }
    return joined;
}

} // namespace

QList<ChangedRun> changedRuns(const QList<QStringView>& before, const QList<QStringView>& after)
{
    QList<ChangedRun> runs;
    qsizetype i = 0;
    qsizetype j = 0;
    QList<std::pair<qsizetype, qsizetype>> kept = keptPieces(before, after);
    kept.append({before.size(), after.size()});
    for (const auto& [old, fresh] : std::as_const(kept)) {
        if (i < old || j < fresh)
            runs.append(ChangedRun{{i, old}, {j, fresh}});
        i = old + 1;
        j = fresh + 1;
    }
    return runs;
}

TextEdit difference(QStringView before, QStringView after)
{
    qsizetype start = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    if (start > 0 && before[start - 1].isHighSurrogate())
        --start;
    qsizetype shared = std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first
                       - before.rbegin();
    if (shared > 0 && before[before.size() - shared].isLowSurrogate())
        --shared;
    return {{start, before.size() - shared}, Span{start, after.size() - shared}.of(after).toString()};
}

TextEdits wordDifference(QStringView before, QStringView after)
{
    if (before == after)
        return {};
    Span changed = difference(before, after).span;
    while (changed.begin > 0 && isInWord(before[changed.begin - 1]))
        --changed.begin;
    while (changed.end < before.size() && isInWord(before[changed.end]))
        ++changed.end;
    const Span replacement{changed.begin, changed.end + after.size() - before.size()};
    const QList<QStringView> old = wordsAndSigns(changed.of(before));
    const QList<QStringView> fresh = wordsAndSigns(replacement.of(after));
    const auto inBefore = [&](qsizetype i) { return i < old.size() ? old[i].data() - before.data() : changed.end; };
    const auto inAfter = [&](qsizetype j) {
        return j < fresh.size() ? fresh[j].data() - after.data() : replacement.end;
    };
    TextEdits edits;
    for (const auto& [removed, added] : joinedOverSpaces(changedRuns(old, fresh), old, fresh))
        edits.append({{inBefore(removed.begin), inBefore(removed.end)},
                      Span{inAfter(added.begin), inAfter(added.end)}.of(after).toString()});
    return edits;
}

} // namespace shallot
