#include "core/formats/common/rewording.h"

#include "core/formats/common/inline_markup.h"
#include "core/text/diff.h"

namespace shallot {

namespace {

using RunKind = MappedText::RunKind;

constexpr qsizetype narrowestWrap = 50;

// The source of one plain character.
struct Cell {
    QString source;
    RunKind kind = RunKind::Text;
    bool isSpace = false; // one at which a line may end
};

// Source with no plain text of its own: a delimiter, or something hidden such as an image.
struct Ornament {
    qsizetype position; // in the new plain text
    Span source;
};

class Rewriter {
public:
    Rewriter(const SourceText& source, const Item& item, const TextEdits& edits, bool isCopy)
        : m_source(source), m_old(item.statement()), m_markup(item.layout.markup), m_edits(sorted(edits)),
          m_plain(applied(m_old.text(), edits)), m_isCopy(isCopy)
    {
    }

    QString render() const { return wrapped(interleaved(newCells(), ornaments())); }

private:
    QString textOf(Span span) const { return span.of(m_source.text()).toString(); }

    bool isLiteral(qsizetype offset) const
    {
        return std::ranges::any_of(m_old.marks(),
                                   [offset](const auto& m) { return m.isLiteral && m.plain.contains(offset); });
    }

    QList<Cell> oldCells() const
    {
        QList<Cell> cells;
        for (const MappedText::Run& run : m_old.runs()) {
            for (qsizetype at = run.plain.begin; at < run.plain.end; ++at) {
                const bool isFirst = at == run.plain.begin;
                const QString source =
                    run.isLinear() ? textOf(m_old.toSource({at, at + 1})) : textOf(isFirst ? run.source : Span{});
                if (m_isCopy && run.kind == RunKind::Wrap)
                    cells.append({u" "_s, RunKind::Text, !isLiteral(at)});
                else
                    cells.append({source, run.kind,
                                  run.kind != RunKind::Break && (source == u" " || run.kind == RunKind::Wrap)
                                      && !isLiteral(at)});
            }
        }
        return cells;
    }

    QList<Cell> newCells() const
    {
        const QList<Cell> old = oldCells();
        QList<Cell> cells;
        qsizetype done = 0;
        for (const TextEdit& edit : m_edits) {
            cells += old.mid(done, std::max<qsizetype>(0, edit.span.begin - done));
            const bool inLiteral = std::ranges::any_of(m_old.marks(), [&](const auto& mark) {
                return mark.isLiteral && mark.plain.contains(edit.span)
                       && (!edit.span.isEmpty()
                           || (mark.plain.begin < edit.span.begin && edit.span.end < mark.plain.end));
            });
            for (const QChar c : edit.replacement) {
                if (c == u'\n')
                    cells.append({paragraphBreak(cells.size()), RunKind::Break});
                else
                    cells.append(
                        {m_source.inOwnForm(inLiteral ? QString(c) : escapedAt(m_plain, cells.size(), m_markup)),
                         RunKind::Text, c == u' ' && !inLiteral});
            }
            done = std::max(done, edit.span.end);
        }
        cells += old.mid(done);
        // Code that has moved is still code, and must not be escaped.
        for (const MappedText::Mark& mark : m_old.marks()) {
            const auto moved = mark.isLiteral ? movedPlaceOf(mark.plain, m_old.text(), m_edits, m_plain) : std::nullopt;
            if (moved)
                std::copy_n(old.begin() + mark.plain.begin, moved->length(), cells.begin() + moved->begin);
        }
        return cells;
    }

    QString paragraphBreak(qsizetype at) const
    {
        if (m_markup == Markup::MarkdownCell || m_markup == Markup::Html)
            return u"<br>"_s;
        const QString prefix = continuationAt(m_source.text(), m_old.sourceSpan().begin);
        const bool continuesList = m_plain.sliced(at).startsWith(u"\n- ") && m_plain.first(at).contains(u"\n- ");
        return (continuesList ? u"\n"_s : u'\n' + prefix.trimmed() + u'\n') + prefix;
    }

    QList<Ornament> ornaments() const
    {
        QList<Ornament> found;
        QList<Span> covered;
        for (const MappedText::Mark& mark : m_old.marks()) {
            covered << mark.open << mark.close;
            Span plain{shifted(mark.plain.begin, m_edits, Side::After), shifted(mark.plain.end, m_edits, Side::Before)};
            // A delimiter beside a space would no longer count as one.
            if (std::ranges::any_of(m_edits, [&](const TextEdit& edit) { return edit.span.overlaps(mark.plain); }))
                plain = movedPlaceOf(mark.plain, m_old.text(), m_edits, m_plain).value_or(trimmed(plain, m_plain));
            if (!plain.isEmpty())
                found << Ornament{plain.begin, mark.open} << Ornament{plain.end, mark.close};
        }
        if (!m_isCopy)
            found += hiddenBetween(covered);
        std::stable_sort(found.begin(), found.end(), [](const Ornament& a, const Ornament& b) {
            return std::tie(a.position, a.source.begin) < std::tie(b.position, b.source.begin);
        });
        return found;
    }

    QList<Ornament> hiddenBetween(QList<Span> covered) const
    {
        for (const MappedText::Run& run : m_old.runs())
            covered << run.source;
        std::sort(covered.begin(), covered.end(), [](Span a, Span b) { return a.begin < b.begin; });
        QList<Ornament> hidden;
        qsizetype done = m_old.sourceSpan().begin;
        for (const Span span : covered) {
            if (span.begin > done) {
                const auto next =
                    std::ranges::find_if(m_old.runs(), [done](const auto& run) { return run.source.begin >= done; });
                const bool endsParagraph = next == m_old.runs().end() || next->kind == RunKind::Break;
                const qsizetype plain = next == m_old.runs().end() ? m_old.text().size() : next->plain.begin;
                hidden.append(
                    Ornament{shifted(plain, m_edits, endsParagraph ? Side::After : Side::Before), {done, span.begin}});
            }
            done = std::max(done, span.end);
        }
        return hidden;
    }

    QList<Cell> interleaved(const QList<Cell>& cells, const QList<Ornament>& ornaments) const
    {
        QList<Cell> all;
        qsizetype done = 0;
        for (const Ornament& ornament : ornaments) {
            all += cells.mid(done, ornament.position - done);
            all.append(Cell{textOf(ornament.source)});
            done = ornament.position;
        }
        return all + cells.mid(done);
    }

    // How the paragraph that is edited starts a new line; empty if its author does not wrap it.
    QString lineBreak() const
    {
        const qsizetype edited = m_isCopy || m_edits.isEmpty() ? 0 : m_edits.first().span.begin;
        const Span paragraph{lineStartAt(m_old.text(), edited), lineEndAt(m_old.text(), edited)};
        for (const MappedText::Run& run : m_old.runs()) {
            if (run.kind == RunKind::Wrap && paragraph.contains(run.plain)) {
                const QString source = textOf(run.source);
                return source.sliced(source.indexOf(u'\n'));
            }
        }
        return {};
    }

    // The longest line, rounded up to a round limit such as its author will have set.
    qsizetype wrapWidth() const
    {
        const QStringView text = m_source.text();
        qsizetype width = narrowestWrap;
        for (const MappedText::Run& run : m_old.runs())
            width = std::max(width, lineEndAt(text, run.source.end) - lineStartAt(text, run.source.end));
        return (width + 9) / 10 * 10;
    }

    // Lines stay as they are until one grows too long; from there the rest of its paragraph flows.
    QString wrapped(const QList<Cell>& cells) const
    {
        const QString newLine = lineBreak();
        const qsizetype width = newLine.isEmpty() ? std::numeric_limits<qsizetype>::max() : wrapWidth();
        const qsizetype firstColumn = m_source.columnAt(m_old.sourceSpan().begin) - 1;
        QString text;
        bool isFlowing = false;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const Cell& cell = cells[i];
            isFlowing = isFlowing && cell.kind != RunKind::Break;
            if (!cell.isSpace || newLine.isEmpty()
                || (cell.kind == RunKind::Wrap && (!isFlowing || cell.source != newLine))) {
                text += cell.source;
                continue;
            }
            QString word;
            for (qsizetype next = i + 1;
                 next < cells.size() && !cells[next].isSpace && cells[next].kind == RunKind::Text; ++next)
                word += cells[next].source;
            word.truncate(lineEndAt(word, 0));
            const qsizetype lineStart = lineStartAt(text, text.size());
            const qsizetype column = text.size() - lineStart + (lineStart == 0 ? firstColumn : 0);
            // A line that starts with "-" or "a)" would start a list.
            const bool canLead =
                !word.isEmpty() && word.front().isLetter() && (word.size() > 2 || word.back().isLetter());
            const bool breaks = column + 1 + word.size() > width && (canLead || cell.kind == RunKind::Wrap);
            text += breaks ? newLine : u" "_s;
            isFlowing = isFlowing || breaks;
        }
        return text;
    }

    const SourceText& m_source;
    const MappedText& m_old;
    Markup m_markup;
    TextEdits m_edits;
    QString m_plain;
    bool m_isCopy;
};

} // namespace

TextEdits rewordInPlace(const SourceText& source, const Item& item, const TextEdits& edits)
{
    const Span whole = item.statement().sourceSpan();
    TextEdits changes = wordDifference(whole.of(source.text()), Rewriter(source, item, edits, false).render());
    for (TextEdit& change : changes)
        change.span = {whole.begin + change.span.begin, whole.begin + change.span.end};
    return changes;
}

QString rewordedCopy(const SourceText& source, const Item& item, const TextEdits& edits)
{
    return Rewriter(source, item, edits, true).render();
}

} // namespace shallot
