#include "core/formats/packaged/paragraph_change.h"

#include "core/formats/packaged/word_sources.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

constexpr MessageId cannotCarry = "write.cannotCarry";

// Stretches of neighbouring runs to which `keyOf` gives one key that is not the default.
template<class KeyOf>
QList<Span> stretchesBy(const TextRuns& runs, KeyOf keyOf)
{
    QList<Span> found;
    auto last = keyOf(RunLook());
    for (const TextRun& run : runs) {
        if (run.span.isEmpty())
            continue;
        const auto key = keyOf(run.look);
        if (key != keyOf(RunLook()) && key == last)
            found.last().end = run.span.end;
        else if (key != keyOf(RunLook()))
            found << run.span;
        last = key;
    }
    return found;
}

class RunCarrier {
public:
    RunCarrier(const Paragraph& before, const QString& after, ParagraphChange& change)
        : m_before(before), m_old(before.text), m_after(after), m_change(change), m_runs(runsByOffset(before.runs)),
          m_sources(wordSourcesOf(before, after)), m_places(m_old.size(), -1)
    {
        for (qsizetype at = 0; at < m_sources.size(); ++at) {
            if (m_sources[at].from >= 0)
                m_places[m_sources[at].from] = at;
        }
    }

    // The refusal, or null.
    MessageId carry()
    {
        for (const Span link : stretchesBy(m_before.runs, [](const RunLook& look) { return look.link; }))
            settleLink(trimmed(link, m_old));
        for (const Span script : stretchesBy(m_before.runs, [](const RunLook& look) { return look.baseline; }))
            settleScript(trimmed(script, m_old));
        qsizetype old = 0;
        qsizetype fresh = 0;
        for (qsizetype at = 0; at <= m_after.size(); ++at) {
            if (at < m_after.size() && !m_sources[at].stays)
                continue;
            const qsizetype from = at < m_after.size() ? m_sources[at].from : m_old.size();
            if (const MessageId refusal = old < from || fresh < at ? addEdit({old, from}, {fresh, at}) : nullptr)
                return refusal;
            if (at < m_after.size())
                noteRun(from);
            old = from + 1;
            fresh = at + 1;
        }
        const auto isStranded = [this](const TextRun& run) { return run.isObject && strands(run.span.begin); };
        return std::ranges::any_of(m_before.runs, isStranded) ? MessageId("write.objectInside") : nullptr;
    }

private:
    const RunLook& lookAt(qsizetype old) const { return m_runs[old]->look; }
    bool stays(qsizetype old) const { return m_places[old] >= 0 && m_sources[m_places[old]].stays; }

    // A link moves whole or not at all.
    void settleLink(Span link)
    {
        bool isWhole = true;
        bool remains = false;
        for (qsizetype at = link.begin; at < link.end; ++at) {
            isWhole = isWhole && m_places[at] >= 0 && m_places[at] - m_places[link.begin] == at - link.begin;
            remains = remains || (stays(at) && !m_old[at].isSpace());
        }
        if (isWhole)
            return;
        for (qsizetype at = link.begin; at < link.end; ++at) {
            if (m_places[at] >= 0 && m_sources[m_places[at]].isMoved)
                m_sources[std::exchange(m_places[at], -1)] = {};
        }
        const QList<QStringView> words = link.of(m_old).split(u' ');
        if (!remains)
            m_change.dropped << std::ranges::max(words, {}, &QStringView::size).toString();
    }

    // Raised letters may look like any others in plain text, so new words that repeat them with their base are a copy.
    void settleScript(Span script)
    {
        if (std::ranges::all_of(script.of(m_old), [](QChar c) { return baselineOf(c) != Baseline::Normal; }))
            return;
        const auto joins = [](const QString& text, qsizetype at) {
            return at > 0 && at < text.size() && text[at].isLetterOrNumber() && text[at - 1].isLetterOrNumber()
                   && (text[at].script() == QChar::Script_Hangul) == (text[at - 1].script() == QChar::Script_Hangul);
        };
        Span name{std::max<qsizetype>(script.begin - 1, 0), script.end};
        while (joins(m_old, name.begin))
            --name.begin;
        const QStringView words = name.of(m_old);
        if (words.front().isSpace() || name.begin == script.begin)
            return;
        bool isKept = m_places[script.begin] >= 0;
        const bool canBeCopied = std::all_of(m_runs.begin() + name.begin, m_runs.begin() + name.end,
                                             [](const TextRun* run) { return run->look.link.isEmpty(); });
        for (qsizetype at = m_after.indexOf(words); canBeCopied && at >= 0; at = m_after.indexOf(words, at + 1)) {
            const auto first = m_sources.begin() + at;
            if (joins(m_after, at) || (joins(m_after, at + words.size()) && !joins(m_old, name.end))
                || (first + words.size() - 1)->from >= 0)
                continue;
            for (qsizetype i = 0; i < words.size(); ++i)
                first[i].from = first[i].from < 0 ? name.begin + i : first[i].from;
            isKept = true;
        }
        if (!isKept)
            m_change.dropped << words.toString();
    }

    // The link that new words are inside: that of all the words which they replace, or of both their neighbours.
    QString linkAround(Span old, Span fresh, qsizetype at) const
    {
        const auto isOld = [](const WordSource& source) { return source.from >= 0; };
        const Span replaced = trimmed(old, m_old);
        if (!replaced.isEmpty() && lookAt(replaced.begin).link == lookAt(replaced.end - 1).link
            && !lookAt(replaced.begin).link.isEmpty() && m_places[replaced.begin] < 0
            && std::none_of(m_sources.begin() + fresh.begin, m_sources.begin() + fresh.end, isOld))
            return lookAt(replaced.begin).link;
        const auto next = std::find_if(m_sources.begin() + at, m_sources.end(), isOld);
        if (at == 0 || next == m_sources.end() || !isOld(m_sources[at - 1]))
            return {};
        return lookAt(m_sources[at - 1].from).link == lookAt(next->from).link ? lookAt(next->from).link : QString();
    }

    // The nearest character that new words may look like; -1 if there is none.
    qsizetype modelFor(Span old, const QString& link, Baseline baseline) const
    {
        const auto cost = [&](qsizetype at) {
            const qsizetype distance = std::max({old.begin - at, at + 1 - old.end, qsizetype{0}});
            return std::tuple(lookAt(at).link != link, m_runs[at]->refusal != nullptr, distance,
                              int{lookAt(at).isBold} + int{lookAt(at).isItalic});
        };
        qsizetype best = -1;
        for (qsizetype at = 0; at < m_old.size(); ++at) {
            if (lookAt(at).baseline == baseline && (best < 0 || cost(at) < cost(best)))
                best = at;
        }
        return best;
    }

    void addPiece(Insertion& insertion, QChar sign, qsizetype like, bool isCarried)
    {
        const Insertion::Piece* last = insertion.pieces.isEmpty() ? nullptr : &insertion.pieces.last();
        if (last && last->isCarried == isCarried && like == last->like + (isCarried ? last->text.size() : 0))
            insertion.pieces.last().text += sign;
        else
            insertion.pieces.append({sign, like, isCarried});
        noteRun(like);
        if (isCarried)
            m_change.added += sign;
    }

    bool addNewWords(Insertion& insertion, Span old, Span fresh, Span words)
    {
        const QString link = linkAround(old, fresh, words.begin);
        const qsizetype level = modelFor(old, link, Baseline::Normal);
        if (level < 0)
            return false;
        // A bold word that is replaced stays bold, whatever else goes with it.
        const bool replacesWord = words.begin == fresh.begin && !old.isEmpty() && m_places[old.begin] < 0
                                  && lookAt(old.begin).baseline == Baseline::Normal && lookAt(old.begin).link == link;
        qsizetype like = replacesWord ? old.begin : level;
        for (const QChar sign : words.of(m_after)) {
            like = sign.isSpace() ? level : like;
            const qsizetype raised = baselineOf(sign) == Baseline::Normal ? -1 : modelFor(old, link, baselineOf(sign));
            addPiece(insertion, sign, old.contains(raised) && lookAt(raised).link == link ? raised : like, false);
        }
        // Words that replace a link's own are no loss of it.
        if (link.isEmpty())
            m_change.added += words.of(m_after);
        return true;
    }

    MessageId addEdit(Span old, Span fresh)
    {
        for (qsizetype at = old.begin; at < old.end; ++at) {
            if (m_runs[at]->refusal)
                return m_runs[at]->refusal;
        }
        m_change.edits.append({old, fresh.of(m_after).toString()});
        Insertion& insertion = m_change.insertions.emplace_back();
        for (qsizetype at = fresh.begin; at < fresh.end;) {
            Span words{at, at + 1};
            while (m_sources[at].from < 0 && words.end < fresh.end && m_sources[words.end].from < 0)
                ++words.end;
            if (m_sources[at].from >= 0)
                addPiece(insertion, m_after[at], m_sources[at].from, true);
            else if (!addNewWords(insertion, old, fresh, words))
                return cannotCarry;
            at = words.end;
        }
        m_change.added += u'\n';
        return insertion.pieces.isEmpty() ? nullptr : chooseAnchor(insertion, old);
    }

    MessageId chooseAnchor(Insertion& insertion, Span old) const
    {
        QList<const TextRun*> written;
        for (const Insertion::Piece& piece : insertion.pieces)
            written += m_runs.mid(piece.like, piece.isCarried ? piece.text.size() : 1);
        MessageId refusal = cannotCarry;
        for (const bool mayLeaveLink : {false, true}) {
            for (const qsizetype at : {old.end - 1, old.begin, old.begin - 1, old.end}) {
                if (at < 0 || at >= m_old.size())
                    continue;
                const auto fits = [&](const TextRun* run) {
                    return run->look.link == lookAt(at).link
                           || (mayLeaveLink && !run->isPinned && !m_runs[at]->isPinned);
                };
                insertion.anchor = at;
                if (m_runs[at]->refusal)
                    refusal = m_runs[at]->refusal;
                else if (std::ranges::all_of(written, fits))
                    return nullptr;
            }
        }
        return refusal;
    }

    // An object stays where it is, so the words round it must too.
    bool strands(qsizetype object) const
    {
        const qsizetype previous = trimmed({0, object}, m_old).end - 1;
        const qsizetype next = trimmed({object, m_old.size()}, m_old).begin;
        if (std::ranges::none_of(m_sources, &WordSource::isMoved))
            return previous >= 0 && next < m_old.size() && m_places[previous] < 0 && m_places[next] < 0;
        return std::ranges::any_of(
            m_change.edits, [&](const TextEdit& edit) { return edit.span.begin <= next && edit.span.end > previous; });
    }

    void noteRun(qsizetype like)
    {
        TextRuns& runs = m_change.runs;
        const qsizetype at = runs.isEmpty() ? 0 : runs.last().span.end;
        if (runs.isEmpty() || runs.last().look != lookAt(like))
            runs.append({{at, at}, lookAt(like)});
        ++runs.last().span.end;
    }

    const Paragraph& m_before;
    const QString& m_old;
    const QString& m_after;
    ParagraphChange& m_change;
    QList<const TextRun*> m_runs;
    QList<WordSource> m_sources; // by the new text's offsets
    QList<qsizetype> m_places;   // where each old character goes; -1 for nowhere
};

} // namespace

Result<ParagraphChange> changeOf(const Content& content, qsizetype index, const QString& after)
{
    const Paragraph& before = content.paragraphs[index];
    ParagraphChange change{.index = index};
    if (after == before.text) {
        change.runs = before.runs;
        return change;
    }
    if (before.refusal)
        return failure(Message{before.refusal, {before.place}});
    if (before.longest > 0 && after.size() > std::max(before.longest, before.text.size()))
        return failure(Message{"write.tooLong", {before.place, QString::number(before.longest)}});
    if (before.runs.isEmpty())
        change.edits = wordDifference(before.text, after);
    else if (const MessageId refusal = RunCarrier(before, after, change).carry())
        return failure(Message{refusal, {before.place}});
    return change;
}

Result<void> keepsFormatting(const Content& content, const QList<ParagraphChange>& changes)
{
    // As far as the paragraphs of one statement may lie apart.
    constexpr qsizetype reach = 12;
    const auto levelled = [](const QString& words) {
        return words.normalized(QString::NormalizationForm_KC).remove(u' ');
    };
    for (const ParagraphChange& change : changes) {
        for (const QString& words : change.dropped) {
            // A raised "n" after "2" must not come back as the unit in "2 N".
            const auto gains = [&](const ParagraphChange& other) {
                return std::abs(other.index - change.index) <= reach
                       && levelled(other.added).contains(levelled(words), Qt::CaseInsensitive);
            };
            if (std::ranges::any_of(changes, gains))
                return failure(Message{cannotCarry, {content.paragraphs[change.index].place}});
        }
    }
    return {};
}

} // namespace shallot
