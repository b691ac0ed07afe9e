#include "core/formats/common/carried_markup.h"

#include "core/formats/common/inline_markup.h"
#include "core/formats/common/styling.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// A word shorter than this that is taken out of a mark and turns up elsewhere does so by chance.
constexpr qsizetype shortestMovedPiece = 4;

// Source between two plain characters that is no mark's delimiter.
struct HiddenSource {
    Span source;
    qsizetype plain = 0;
    bool endsParagraph = false;
};

// Where the character stands now, or else the far end of what has replaced it.
std::optional<qsizetype> placeBeside(const Origins& origins, qsizetype old, Ornament::Side side)
{
    const bool isAfter = side == Ornament::Side::Closes;
    if (const qsizetype now = origins.placeOf(old); now >= 0)
        return now + qsizetype{isAfter};
    for (const Origins::Replacement& replacement : origins.replacements()) {
        if (const Span now = trimmed(replacement.now, origins.text()); replacement.old.contains(old) && !now.isEmpty())
            return isAfter ? now.end : now.begin;
    }
    return std::nullopt;
}

class MarkupCarrier {
public:
    MarkupCarrier(const Rewording& rewording, const Origins& origins)
        : m_rewording(rewording), m_source(rewording.source), m_old(rewording.item.statement()), m_origins(origins),
          m_plain(origins.text())
    {
    }

    CarriedMarkup carry()
    {
        for (const MappedText::Mark& mark : m_old.marks())
            carryMark(mark);
        for (const HiddenSource& hidden : hiddenSources())
            carryHidden(hidden);
        std::stable_sort(m_carried.ornaments.begin(), m_carried.ornaments.end(),
                         [](const Ornament& a, const Ornament& b) {
                             return std::tie(a.position, a.side, a.source.begin, a.source.end)
                                    < std::tie(b.position, b.side, b.source.begin, b.source.end);
                         });
        return std::move(m_carried);
    }

private:
    void carryMark(const MappedText::Mark& mark)
    {
        // Its words are the name by which its target is found.
        static const QRegularExpression namedByWords(uR"(^(?:`_|\]\[\])$)"_s);
        const QString open = mark.open.of(m_source).toString();
        const QString close = mark.close.of(m_source).toString();
        const Styling styling = stylingOf(open);
        const auto intact = m_origins.placeOf(mark.plain);
        const QList<Span> pieces = intact ? QList{*intact} : piecesOf(mark, baselineOf(styling));
        const bool isTorn = pieces.size() > 1 && (mark.isLiteral || styling != Styling::Emphasis);
        const bool isUnlinked = pieces.isEmpty() ? styling == Styling::Link && isReworded(mark.plain)
                                                 : !intact && close.contains(namedByWords);
        m_carried.isWhole = m_carried.isWhole && !isTorn && !isUnlinked;
        const bool needsEdge =
            m_rewording.item.layout.markup == Markup::Rst || open.startsWith(u'*') || open.startsWith(u'_');
        for (const Span piece : pieces) {
            const QString marked = open.isEmpty() ? QString() : piece.of(m_plain).toString();
            m_carried.marks.append({piece, &mark});
            m_carried.ornaments.append({piece.begin, Ornament::Side::Opens, mark.open, open, marked, needsEdge});
            m_carried.ornaments.append({piece.end, Ornament::Side::Closes, mark.close, close, {}, needsEdge});
        }
    }

    // Whether other words, or another form of the same word, stand for these, which are gone.
    bool isReworded(Span old) const
    {
        const QStringView start = old.of(m_old.text()).left(isSyllable(m_old.text()[old.begin]) ? 1 : 2);
        for (qsizetype at = 0; at < m_plain.size(); ++at) {
            if (m_origins.originOf(at) < 0 && (at == 0 || m_plain[at - 1].isSpace())
                && QStringView(m_plain).sliced(at).startsWith(start, Qt::CaseInsensitive))
                return true;
        }
        return std::ranges::any_of(m_rewording.edits, [&](const TextEdit& edit) {
            return !edit.span.isEmpty() && old.contains(edit.span) && !edit.replacement.trimmed().isEmpty();
        });
    }

    // The new offsets of the mark's own characters, and of those that replace some of them.
    QList<qsizetype> membersOf(const MappedText::Mark& mark, Baseline baseline) const
    {
        QList<qsizetype> members;
        for (qsizetype old = mark.plain.begin; old < mark.plain.end; ++old)
            members << m_origins.placeOf(old);
        // A name and its particle are replaced side by side, and only the edits tell them apart.
        QList<Origins::Replacement> replacements = m_origins.replacements();
        for (const TextEdit& edit : m_rewording.edits) {
            const qsizetype begin = shifted(edit.span.begin, m_rewording.edits, Side::Before);
            const Span now{begin, begin + edit.replacement.size()};
            if (std::ranges::any_of(m_origins.replacements(),
                                    [now](const auto& moved) { return moved.now.contains(now) && moved.now != now; }))
                replacements.append({edit.span, now});
        }
        for (const Origins::Replacement& replacement : std::as_const(replacements)) {
            const Span old = trimmed(replacement.old, m_old.text());
            for (qsizetype at = replacement.now.begin; at < replacement.now.end; ++at) {
                if (!old.isEmpty() && mark.plain.contains(old)
                    && (baseline == Baseline::Normal || baselineOf(m_plain[at]) == baseline))
                    members << at;
            }
        }
        members.removeIf([this](qsizetype at) { return at < 0 || m_plain[at].isSpace(); });
        std::sort(members.begin(), members.end());
        members.erase(std::unique(members.begin(), members.end()), members.end());
        return members;
    }

    // New words belong to a mark only between its own.
    QList<Span> piecesOf(const MappedText::Mark& mark, Baseline baseline) const
    {
        const auto isNeutral = [this](qsizetype at) {
            return m_plain[at] != u'\n' && (m_plain[at].isSpace() || m_origins.originOf(at) < 0);
        };
        QList<Span> pieces;
        for (const qsizetype member : membersOf(mark, baseline)) {
            qsizetype reach = pieces.isEmpty() ? -1 : pieces.last().end;
            while (reach >= 0 && reach < member && isNeutral(reach))
                ++reach;
            if (reach == member)
                pieces.last().end = member + 1;
            else
                pieces.append({member, member + 1});
        }
        if (!mark.isLiteral || pieces.size() == 1)
            pieces.removeIf(
                [this](Span piece) { return piece.length() < shortestMovedPiece && m_origins.hasMoved(piece.begin); });
        return pieces;
    }

    QList<HiddenSource> hiddenSources() const
    {
        QList<Span> covered;
        for (const MappedText::Mark& mark : m_old.marks())
            covered << mark.open << mark.close;
        for (const MappedText::Run& run : m_old.runs())
            covered << run.source;
        std::sort(covered.begin(), covered.end(), [](Span a, Span b) { return a.begin < b.begin; });
        QList<HiddenSource> found;
        qsizetype done = m_old.sourceSpan().begin;
        auto next = m_old.runs().begin();
        for (const Span span : std::as_const(covered)) {
            while (next != m_old.runs().end() && next->source.begin < done)
                ++next;
            const auto kind = next == m_old.runs().end() ? MappedText::RunKind::Text : next->kind;
            // The backslash of a hard break is written with its line end.
            const bool isHardBreak = kind == MappedText::RunKind::Wrap && m_source[span.begin - 1] == u'\\';
            if (const Span source{done, span.begin - qsizetype{isHardBreak}}; !source.isEmpty())
                found.append({source, next == m_old.runs().end() ? m_old.text().size() : next->plain.begin,
                              kind == MappedText::RunKind::Break});
            done = std::max(done, span.end);
        }
        return found;
    }

    bool isInvisible(Span span) const
    {
        static const QRegularExpression loneTag(uR"(^(?:</|<(?!img|!)[^<>]*>\s*$))"_s);
        const QString text = onOneLine(span).trimmed();
        return readInline(text + u' ', Span{0, text.size() + 1}, m_rewording.item.layout.markup).isEmpty()
               && !text.contains(loneTag);
    }

    QString onOneLine(Span span) const
    {
        static const QRegularExpression lineEnd(uR"([ \t]*\n[\s>]*)"_s);
        return span.of(m_source).toString().replace(lineEnd, u" "_s);
    }

    void carryHidden(HiddenSource hidden)
    {
        // The blocks between two paragraphs, such as a note or code, stay between them.
        if (hidden.endsParagraph) {
            const Span line{hidden.source.begin, lineEndAt(m_source.first(hidden.source.end), hidden.source.begin)};
            const Span blocks{isInvisible(line) ? line.end : line.begin, hidden.source.end};
            if (!m_rewording.isCopy && !blocks.isEmpty())
                m_carried.ornaments.append({.position = shifted(hidden.plain, m_rewording.edits, Side::After),
                                            .side = Ornament::Side::Opens,
                                            .source = blocks,
                                            .text = blocks.of(m_source).toString(),
                                            .isOrphan = true});
            hidden.source.end = blocks.begin;
        }
        if (hidden.source.isEmpty())
            return;
        const auto boundary = m_origins.boundaryAt(hidden.plain);
        const bool followsSpace = hidden.plain > 1 && m_old.text()[hidden.plain - 1] == u' ';
        if (!isInvisible(hidden.source))
            keepOrphan(hidden);
        else if (boundary && (!followsSpace || m_origins.boundaryAt(hidden.plain - 1)))
            keepAsWritten(hidden, *boundary);
        else
            sendEachWithItsWord(hidden);
    }

    void sendEachWithItsWord(HiddenSource hidden)
    {
        for (qsizetype at = hidden.source.begin + 1; at < hidden.source.end; ++at) {
            const Span first{hidden.source.begin, at};
            if (m_source[at - 1] == u' ' && !first.of(m_source).endsWith(u"\\ ") && !trimmed(first, m_source).isEmpty()
                && isInvisible(first)) {
                sendWithItsWord({first, hidden.plain});
                hidden.source.begin = at;
            }
        }
        sendWithItsWord(hidden);
    }

    // No word may pass it, since nobody can say here which words it covers.
    void keepOrphan(const HiddenSource& hidden)
    {
        const qsizetype position =
            m_origins.boundaryAt(hidden.plain)
                .value_or(trimmed({0, shifted(hidden.plain, m_rewording.edits, Side::Before)}, m_plain).end);
        for (qsizetype at = 0; at < m_plain.size(); ++at) {
            if (m_origins.hasMoved(at) && m_origins.originOf(at) >= 0
                && (m_origins.originOf(at) < hidden.plain) != (at < position))
                m_carried.isWhole = false;
        }
        m_carried.isWhole = m_carried.isWhole && (position > 0 || hidden.plain == 0);
        keepAsWritten(hidden, position);
        m_carried.ornaments.last().isOrphan = true;
    }

    void keepAsWritten(const HiddenSource& hidden, qsizetype position)
    {
        const bool followsOpener = std::ranges::any_of(m_old.marks(), [&](const MappedText::Mark& mark) {
            return mark.plain.begin == hidden.plain && mark.open.end <= hidden.source.begin;
        });
        m_carried.ornaments.append({position, followsOpener ? Ornament::Side::Opens : Ornament::Side::Closes,
                                    hidden.source, hidden.source.of(m_source).toString()});
    }

    // It goes with the word that it touches. Standing free, struck text goes with the word after it, which has
    // replaced it, and all else with the word before.
    void sendWithItsWord(const HiddenSource& hidden)
    {
        // Spaces and RST's escaped spaces are written afresh.
        static const QRegularExpression padding(uR"(^(?:\s|\\ )+|(?:\s|\\ )+$)"_s);
        const QString written = onOneLine(hidden.source);
        const QString core = QString(written).remove(padding);
        if (core.isEmpty())
            return;
        const QString& old = m_old.text();
        const qsizetype wordEnd = trimmed({0, hidden.plain}, old).end;
        const bool hasNext = hidden.plain < old.size() && old[hidden.plain].isLetterOrNumber();
        const bool touchesLast = hidden.plain > 0 && wordEnd == hidden.plain && !written.front().isSpace();
        const bool touchesNext = hasNext && (!written.back().isSpace() || written.endsWith(u"\\ "));
        const bool leads =
            !touchesLast && hasNext
            && (touchesNext || hidden.plain == 0 || holdsStruckText(core, m_rewording.item.layout.markup));
        auto side = leads ? Ornament::Side::Opens : Ornament::Side::Closes;
        const qsizetype host = leads ? hidden.plain : wordEnd - 1;
        auto position = placeBeside(m_origins, host, side);
        const auto takesIt = [&](const TextEdits& copy) {
            return placeBeside(Origins(old, copy), host, side).has_value();
        };
        if (!position && (m_rewording.isCopy || std::ranges::any_of(m_rewording.copies, takesIt)))
            return;
        bool isSpaced = !(leads ? touchesNext : touchesLast);
        // Its word is deleted, but it is no word itself, so it stays.
        if (!position) {
            position = trimmed({0, shifted(hidden.plain, m_rewording.edits, Side::Before)}, m_plain).end;
            side = *position > 0 ? Ornament::Side::Closes : Ornament::Side::Opens;
            isSpaced = isSpaced || leads;
        }
        const bool isRst = m_rewording.item.layout.markup == Markup::Rst;
        const QString joint = isSpaced ? u" "_s : (isRst ? u"\\ "_s : QString());
        m_carried.ornaments.append({.position = *position,
                                    .side = side,
                                    .source = {hidden.source.begin, hidden.source.begin},
                                    .text = side == Ornament::Side::Opens ? core + joint : joint + core});
    }

    const Rewording& m_rewording;
    QStringView m_source;
    const MappedText& m_old;
    const Origins& m_origins;
    const QString& m_plain;
    CarriedMarkup m_carried;
};

} // namespace

CarriedMarkup carriedMarkupOf(const Rewording& rewording, const Origins& origins)
{
    return MarkupCarrier(rewording, origins).carry();
}

} // namespace shallot
