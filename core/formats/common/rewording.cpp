#include "core/formats/common/rewording.h"

#include "core/formats/common/carried_markup.h"
#include "core/formats/common/cells.h"
#include "core/formats/common/inline_markup.h"
#include "core/formats/common/styling.h"
#include "core/text/char_set.h"
#include "core/text/diff.h"
#include "core/text/hangul.h"

#include <QRegularExpression>

namespace shallot {

namespace {

using RunKind = MappedText::RunKind;

constexpr qsizetype narrowestWrap = 50;
// A proof takes a pass over the statement, and a long statement has many fixes.
constexpr qsizetype longestProven = 5000;

// Markup that names a place, or that finds its target by its turn in the document. It cannot be copied or reordered.
QStringList placeBoundMarkupIn(const QString& source)
{
    static const QRegularExpression bound(
        uR"(\[[#*]\]_|`[^`<]+`__|(?<![\w`])_`[^`]+`|\[ANCHOR: [^\]]*|\[\[[\w:.-]+\]\]|\banchor:\S+\[|<\w+\s[^<>]*\b(?:id|name)=[^<>]*>)"_s);
    QStringList found;
    for (const auto& match : bound.globalMatch(source))
        found << match.captured().simplified();
    return found;
}

// Whether the character may stand at the outer side of RST's inline markup.
bool isRstEdge(QChar c, Ornament::Side side)
{
    const CharSet allowed(side == Ornament::Side::Opens ? u"-:/'\"<([{" : u"-.,:;!?\\/'\")]}>");
    return c.isSpace() || allowed.contains(c) || (c.unicode() > 0x7F && c.isPunct());
}

bool opensItsLine(QStringView source, qsizetype offset)
{
    const QStringView lead = Span{lineStartAt(source, offset), offset}.of(source);
    return std::ranges::none_of(lead, [](QChar c) { return c.isLetter() || c == u'|' || c == u'"'; });
}

QList<Span> markedSpansOf(const MappedText& text)
{
    QList<Span> spans;
    for (const MappedText::Mark& mark : text.marks())
        spans << mark.plain;
    return spans;
}

class Rewriter {
public:
    Rewriter(const SourceText& source, const Rewording& rewording, bool decomposes)
        : m_source(source), m_old(rewording.item.statement()), m_markup(rewording.item.layout.markup),
          m_whole(m_old.sourceSpan()), m_origins(m_old.text(), rewording.edits, markedSpansOf(m_old)),
          m_plain(m_origins.text()), m_isCopy(rewording.isCopy), m_decomposes(decomposes),
          m_carried(carriedMarkupOf(rewording, m_origins))
    {
        m_cells = newCells();
        writeParagraphs();
        const QStringList bound = placeBoundMarkupIn(m_text);
        if (!m_carried.isWhole || leavesFootnoteBehind()
            || (m_isCopy ? !bound.isEmpty() : bound != placeBoundMarkupIn(textOf(m_whole))))
            m_refusal = "write.markup";
    }

    const QString& text() const { return m_text; }
    MessageId refusal() const { return m_refusal; }

private:
    QString textOf(Span span) const { return span.of(m_source.text()).toString(); }
    QChar sourceAt(qsizetype at) const { return at >= 0 && at < m_source.text().size() ? m_source.text()[at] : u' '; }

    // A footnote after the last word lies outside the statement's source.
    bool leavesFootnoteBehind() const
    {
        const QStringView after = QStringView(m_source.text()).sliced(m_whole.end);
        const qsizetype last = m_old.text().size() - 1;
        return (after.startsWith(u"[^") || after.startsWith(u"\\ [")) && m_old.text()[last].isLetterOrNumber()
               && m_origins.placeOf(last) >= 0 && m_origins.hasMoved(m_origins.placeOf(last));
    }

    SourceCells oldCells() const
    {
        SourceCells cells;
        qsizetype done = m_whole.begin;
        for (const MappedText::Run& run : m_old.runs()) {
            Span source = run.source;
            if (run.kind == RunKind::Wrap && done < source.begin && sourceAt(source.begin - 1) == u'\\')
                --source.begin;
            const bool isLinear = run.isLinear() && run.kind == RunKind::Text;
            for (qsizetype i = 0; i < run.plain.length(); ++i) {
                const QString written =
                    isLinear ? QString(sourceAt(source.begin + i)) : textOf(i == 0 ? source : Span{});
                cells.append({written, m_old.text()[run.plain.begin + i], run.kind});
            }
            done = source.end;
        }
        return cells;
    }

    // Whether the character is written as it was. The mark of a list entry goes whole or not at all.
    bool keepsItsSource(const SourceCells& old, qsizetype at) const
    {
        const qsizetype origin = m_origins.originOf(at);
        if (origin < 0 || old[origin].plain != m_plain[at])
            return false;
        if (old[origin].kind != RunKind::Break)
            return true;
        const qsizetype begin = std::max<qsizetype>(m_old.text().lastIndexOf(u'\n', origin), 0);
        const bool hasBullet =
            QStringView(m_old.text()).sliced(begin).startsWith(u"\n- ") && old[begin + 1].kind == RunKind::Break;
        return !hasBullet || m_origins.placeOf(Span{begin, begin + 3});
    }

    SourceCells newCells() const
    {
        const SourceCells old = oldCells();
        QList<bool> isLiteral(m_plain.size());
        QList<bool> isScript(m_plain.size());
        for (const auto& [plain, mark] : m_carried.marks) {
            if (mark->isLiteral)
                std::fill_n(isLiteral.begin() + plain.begin, plain.length(), true);
            else if (baselineOf(stylingOf(mark->open.of(m_source.text()))) != Baseline::Normal)
                std::fill_n(isScript.begin() + plain.begin, plain.length(), true);
        }
        SourceCells cells;
        for (qsizetype at = 0; at < m_plain.size(); ++at) {
            const QChar c = m_plain[at];
            SourceCell cell{{}, c};
            if (keepsItsSource(old, at) && (isScript[at] || baselineOf(c) == Baseline::Normal))
                cell = old[m_origins.originOf(at)];
            else if (c == u'\n')
                cell = {paragraphBreak(at), c, RunKind::Break};
            else if (isScript[at] && baselineOf(c) != Baseline::Normal)
                cell.source = atBaseline(c, Baseline::Normal);
            else if (m_decomposes && isSyllable(c))
                cell.source = QString(c).normalized(QString::NormalizationForm_D);
            else
                cell.source = isLiteral[at] && c != u'|' && m_markup != Markup::Html ? QString(c)
                                                                                     : escapedAt(m_plain, at, m_markup);
            cell.isSpace =
                !isLiteral[at] && (cell.kind == RunKind::Wrap || (cell.source == u" " && cell.kind == RunKind::Text));
            cell.isSettled = m_origins.originOf(at) >= 0 && m_origins.boundaryAt(m_origins.originOf(at) + 1);
            cells << cell;
        }
        return cells;
    }

    QString paragraphBreak(qsizetype at) const
    {
        static const QRegularExpression containers(uR"(^(?:[\s>]|[-*+]\s|\d+[.)]\s)*)"_s);
        if (isPipeCell(m_markup) || m_markup == Markup::Html)
            return isMdx(m_markup) ? u"<br />"_s : u"<br>"_s;
        // A new line keeps the paragraph, and so the list entry or the cell, together. It must not be indented.
        if (isAsciiDoc(m_markup))
            return m_markup == Markup::AsciiDoc && QStringView(m_plain).sliced(at).startsWith(u"\n- ") ? u"\n\n"_s
                                                                                                       : u" +\n"_s;
        const qsizetype line = lineStartAt(m_source.text(), m_whole.begin);
        const QString prefix =
            continuationAt(m_source.text(), line + containers.match(textOf({line, m_whole.begin})).capturedLength());
        const QStringView plain = m_plain;
        const bool continuesList =
            plain.sliced(at).startsWith(u"\n- ") && plain.sliced(lineStartAt(plain, at)).startsWith(u"- ");
        return (continuesList ? u"\n"_s : u'\n' + prefix.trimmed() + u'\n') + prefix;
    }

    void writeParagraphs()
    {
        for (qsizetype begin = 0; begin <= m_cells.size();) {
            qsizetype end = begin;
            while (end < m_cells.size() && m_cells[end].kind != RunKind::Break)
                ++end;
            writeParagraph({begin, end});
            for (begin = end; begin < m_cells.size() && m_cells[begin].kind == RunKind::Break; ++begin)
                m_text += m_cells[begin].source;
            begin += qsizetype{begin == end};
        }
    }

    // The old paragraph in whose place this one stands; empty for a new one.
    Span oldParagraphOf(Span paragraph) const
    {
        const qsizetype begin = m_origins.originOf(paragraph.begin - 1) + 1;
        return paragraph.begin > 0 && begin == 0 ? Span{} : Span{begin, lineEndAt(m_old.text(), begin)};
    }

    void writeParagraph(Span paragraph)
    {
        const Span old = oldParagraphOf(paragraph);
        for (qsizetype at = paragraph.begin; at < paragraph.end; ++at) {
            SourceCell& cell = m_cells[at];
            const bool isHardBreak = cell.source.startsWith(u'\\') || cell.source.startsWith(u"  ");
            const bool isAway = !old.contains(m_origins.originOf(at)) || (m_origins.hasMoved(at) && !isHardBreak);
            if (cell.kind == RunKind::Wrap && isAway)
                cell = {u" "_s, u' ', RunKind::Text, cell.isSpace};
        }
        if (!old.isEmpty())
            keepFromStartingBlock(paragraph, old);
        SourceCells cells = withOrnaments(paragraph);
        flowParagraph(cells, wrappingOf(old, paragraph.begin == 0), m_markup);
        QString text;
        for (const SourceCell& cell : std::as_const(cells))
            text += cell.source;
        if (m_markup != Markup::Plain && !m_whole.of(m_source.text()).contains(text)
            && !readsBackWhole(cells, m_markup))
            m_refusal = "write.markup";
        m_text += text;
    }

    void keepFromStartingBlock(Span paragraph, Span old)
    {
        const qsizetype sign = blockSignIn(paragraph.of(m_plain).toString(), m_markup);
        if (sign < 0 || m_origins.originOf(paragraph.begin + sign) == old.begin + sign
            || (paragraph.begin == 0 && !opensItsLine(m_source.text(), m_whole.begin)))
            return;
        if (m_markup == Markup::Plain || isAsciiDoc(m_markup))
            m_refusal = "write.markup";
        else if (QString& source = m_cells[paragraph.begin + sign].source; source.size() == 1)
            source.prepend(u'\\');
    }

    SourceCells withOrnaments(Span paragraph)
    {
        SourceCells all;
        for (qsizetype at = paragraph.begin; at <= paragraph.end; ++at) {
            for (; m_next < m_carried.ornaments.size() && m_carried.ornaments[m_next].position <= at; ++m_next) {
                const Ornament& ornament = m_carried.ornaments[m_next];
                const bool isTouched = ornament.needsEdge && isNewlyTouched(ornament, all);
                all.append({.source = ornament.text, .marked = ornament.marked, .isOrphan = ornament.isOrphan});
                // RST takes an escaped space between a word and markup. Markdown has no such remedy.
                if (isTouched && m_markup == Markup::Rst)
                    all.insert(all.size() - qsizetype{ornament.side == Ornament::Side::Opens}, SourceCell{u"\\ "_s});
                else if (isTouched)
                    m_refusal = "write.markup";
            }
            if (at < paragraph.end)
                all << m_cells[at];
        }
        return all;
    }

    // Whether a word has come to touch the delimiter, so that it would no longer count as one.
    bool isNewlyTouched(const Ornament& ornament, const SourceCells& written) const
    {
        const bool opens = ornament.side == Ornament::Side::Opens;
        const qsizetype outer = ornament.position - qsizetype{opens};
        const Ornament* neighbour =
            m_next + 1 < m_carried.ornaments.size() ? &m_carried.ornaments[m_next + 1] : nullptr;
        QString beside = m_cells.value(outer).source;
        if (opens)
            beside = written.isEmpty() ? QString() : written.last().source;
        else if (neighbour && neighbour->position == ornament.position)
            beside = neighbour->text;
        if (beside.isEmpty() || m_cells.value(outer).kind != RunKind::Text)
            return false;
        const QChar now = opens ? beside.back() : beside.front();
        const QChar was = sourceAt(opens ? ornament.source.begin - 1 : ornament.source.end);
        if (m_markup == Markup::Rst)
            return isRstEdge(was, ornament.side) && !isRstEdge(now, ornament.side);
        if (isAsciiDoc(m_markup))
            return ornament.text.size() == 1 && now.isLetterOrNumber();
        const QString inner = !opens && !written.isEmpty() ? written.last().source.right(1)
                                                           : m_cells.value(ornament.position).source.left(1);
        const bool isFragile = ornament.text.startsWith(u'_') || inner.isEmpty() || !inner.front().isLetterOrNumber();
        return isFragile && now.isLetterOrNumber() && !was.isLetterOrNumber();
    }

    Wrapping wrappingOf(Span old, bool isFirst) const
    {
        const auto wrap = std::ranges::find_if(m_old.runs(), [old](const MappedText::Run& run) {
            return run.kind == RunKind::Wrap && old.contains(run.plain);
        });
        if (wrap == m_old.runs().end())
            return {};
        const QStringView text = m_source.text();
        qsizetype width = narrowestWrap;
        for (const MappedText::Run& run : m_old.runs())
            width = std::max(width, lineEndAt(text, run.source.end) - lineStartAt(text, run.source.end));
        const QString source = textOf(wrap->source);
        const qsizetype lineStart = lineStartAt(m_text, m_text.size());
        // The longest line is rounded up to a limit such as its author will have set.
        return {source.sliced(source.indexOf(u'\n')), (width + 9) / 10 * 10,
                m_text.size() - lineStart + (lineStart == 0 ? m_source.columnAt(m_whole.begin) - 1 : 0),
                m_isCopy && isFirst};
    }

    const SourceText& m_source;
    const MappedText& m_old;
    Markup m_markup;
    Span m_whole;
    Origins m_origins;
    const QString& m_plain;
    bool m_isCopy;
    bool m_decomposes;
    CarriedMarkup m_carried;
    SourceCells m_cells;  // one for each character of the new plain text
    qsizetype m_next = 0; // of the ornaments
    QString m_text;
    MessageId m_refusal;
};

// It takes a pass over the whole file, so only a write asks.
bool decomposesHangul(const SourceText& source, const TextEdits& edits)
{
    return std::ranges::any_of(
        edits, [&](const TextEdit& edit) { return source.inOwnForm(edit.replacement) != edit.replacement; });
}

bool isBareText(QStringView text)
{
    return std::ranges::all_of(text, [](QChar c) {
        return c == u' ' || c.isLetterOrNumber() || c.unicode() > 0x7F || !CharSet(u"\\`*_~^[]!<>&{}|#+").contains(c);
    });
}

bool needsProof(const SourceText& source, const Item& item, const TextEdit& edit)
{
    const MappedText& statement = item.statement();
    const QString& text = statement.text();
    if (source.encoding().charset >= Charset::Cp949 && !source.encoding().encode(edit.replacement))
        return true;
    if (item.layout.markup == Markup::Plain) {
        const bool startsParagraph = edit.span.begin == 0 || text[edit.span.begin - 1] == u'\n';
        return startsParagraph && blockSignIn(edit.replacement + text.mid(edit.span.end, 12), Markup::Plain) >= 0;
    }
    const Span around{std::max<qsizetype>(edit.span.begin - 1, 0), std::min(edit.span.end + 1, text.size())};
    Span written = statement.toSource(around);
    written.end = std::min(written.end + qsizetype{edit.span.end == text.size()}, source.text().size());
    return written.end < written.begin || !isBareText(edit.replacement) || !isBareText(written.of(source.text()))
           || std::ranges::any_of(statement.marks(),
                                  [around](const auto& mark) { return mark.plain.overlaps(around); });
}

} // namespace

MessageId rewordingRefusal(const SourceText& source, const Item& item, const TextEdits& edits, bool isCopy)
{
    const bool isPlain =
        std::ranges::none_of(edits, [&](const TextEdit& edit) { return needsProof(source, item, edit); });
    if (isPlain && (!isCopy || isBareText(item.statement().sourceSpan().of(source.text()))))
        return nullptr;
    if (item.text().size() > longestProven)
        return item.layout.markup == Markup::Plain ? nullptr : MessageId("write.longMarkup");
    const Rewriter rewriter(source, {source.text(), item, edits, isCopy}, false);
    return rewriter.refusal();
}

TextEdits rewordInPlace(const SourceText& source, const Item& item, const TextEdits& edits,
                        const QList<TextEdits>& copies)
{
    const Rewriter rewriter(source, {source.text(), item, edits, false, copies}, decomposesHangul(source, edits));
    if (rewriter.refusal())
        return {};
    const Span whole = item.statement().sourceSpan();
    TextEdits changes = wordDifference(whole.of(source.text()), rewriter.text());
    for (TextEdit& change : changes)
        change.span = {whole.begin + change.span.begin, whole.begin + change.span.end};
    return changes;
}

QString rewordedCopy(const SourceText& source, const Item& item, const TextEdits& edits)
{
    const Rewriter rewriter(source, {source.text(), item, edits, true}, decomposesHangul(source, edits));
    return rewriter.refusal() ? QString() : rewriter.text();
}

} // namespace shallot
