#include "core/text/mapped_text.h"

#include "core/text/hangul.h"

#include <algorithm>

namespace shallot {

namespace {

bool isInvisible(QChar c)
{
    return c == u'\u200B' || c == u'\uFEFF' || c == u'\u00AD';
}

bool needsOwnRun(QStringView source, qsizetype at, Span span)
{
    const QChar c = source[at];
    if (c == u' ')
        return at == span.begin || (at + 1 < span.end && source[at + 1].isSpace());
    return c.isSpace() || isLeadingJamo(c) || isInvisible(c);
}

Span moved(Span span, qsizetype by)
{
    return {span.begin + by, span.end + by};
}

} // namespace

MappedText MappedText::detached(const Passage& passage, qsizetype sourceOffset)
{
    const Span nowhere{sourceOffset, sourceOffset};
    MappedText mapped;
    mapped.append(passage.text, nowhere);
    for (const Span literal : passage.literals)
        mapped.addMark({literal, nowhere, nowhere, true});
    return mapped;
}

void MappedText::appendSource(QStringView source, Span span)
{
    for (qsizetype at = span.begin; at < span.end;) {
        Span piece{at, at + 1};
        const auto extendWhile = [&](auto belongs) {
            while (piece.end < span.end && belongs(piece.end))
                ++piece.end;
        };
        if (!needsOwnRun(source, at, span)) {
            extendWhile([&](qsizetype i) { return !needsOwnRun(source, i, span); });
            append(piece.of(source), piece);
        } else if (source[at].isSpace()) {
            extendWhile([&](qsizetype i) { return source[i].isSpace(); });
            appendSpace(piece, RunKind::Text);
        } else if (isLeadingJamo(source[at])) {
            extendWhile([&](qsizetype i) { return isJamo(source[i]) && !isLeadingJamo(source[i]); });
            append(piece.of(source).toString().normalized(QString::NormalizationForm_C), piece);
        }
        at = piece.end;
    }
}

void MappedText::append(QStringView plain, Span source, RunKind kind)
{
    if (plain.isEmpty())
        return;
    const Run run{{m_text.size(), m_text.size() + plain.size()}, source, kind};
    m_text += plain;
    Run* last = m_runs.isEmpty() ? nullptr : &m_runs.last();
    if (last && kind == RunKind::Text && last->kind == kind && last->isLinear() && run.isLinear()
        && last->source.end == source.begin) {
        last->plain.end = run.plain.end;
        last->source.end = source.end;
    } else {
        m_runs.append(run);
    }
}

void MappedText::appendSpace(Span source, RunKind kind)
{
    if (!m_text.isEmpty() && !m_text.back().isSpace())
        append(u" ", source, kind);
}

void MappedText::append(const MappedText& other)
{
    const qsizetype offset = m_text.size();
    m_text += other.m_text;
    for (const Run& run : other.m_runs)
        m_runs.append({moved(run.plain, offset), run.source, run.kind});
    for (const Mark& mark : other.m_marks)
        m_marks.append({moved(mark.plain, offset), mark.open, mark.close, mark.isLiteral});
}

void MappedText::addMark(const Mark& mark)
{
    if (!mark.plain.isEmpty())
        m_marks.append(mark);
}

void MappedText::trimEnd()
{
    if (m_text.isEmpty() || !m_text.back().isSpace())
        return;
    const Span kept = trimmed({0, m_text.size()}, m_text);
    for (Mark& mark : m_marks)
        mark.plain.end = std::min(mark.plain.end, kept.end);
    *this = sliced(kept);
}

void MappedText::mapSource(const std::function<qsizetype(qsizetype)>& newOffset)
{
    const auto map = [&](Span& span) { span = {newOffset(span.begin), newOffset(span.end)}; };
    for (Run& run : m_runs)
        map(run.source);
    for (Mark& mark : m_marks) {
        map(mark.open);
        map(mark.close);
    }
}

MappedText MappedText::sliced(Span span) const
{
    MappedText slice;
    // A slice is often a statement, of which a project keeps very many.
    if (!span.isEmpty())
        slice.m_text.reserve(span.length());
    for (const Run& run : m_runs) {
        const Span shared{std::max(run.plain.begin, span.begin), std::min(run.plain.end, span.end)};
        if (!shared.isEmpty())
            slice.append(shared.of(m_text), toSource(shared), run.kind);
    }
    for (const Mark& mark : m_marks) {
        if (span.contains(mark.plain))
            slice.addMark({moved(mark.plain, -span.begin), mark.open, mark.close, mark.isLiteral});
    }
    return slice;
}

Passage MappedText::passage() const
{
    Passage passage{m_text, {}};
    for (const Mark& mark : m_marks) {
        if (mark.isLiteral)
            passage.literals.append(mark.plain);
    }
    return passage;
}

const MappedText::Run& MappedText::runAt(qsizetype offset) const
{
    const auto found = std::partition_point(m_runs.begin(), m_runs.end(),
                                            [offset](const Run& run) { return run.plain.end <= offset; });
    return found == m_runs.end() ? m_runs.last() : *found;
}

Span MappedText::toSource(Span plain) const
{
    if (m_runs.isEmpty())
        return {};
    const Run& first = runAt(plain.begin);
    const qsizetype begin = first.source.begin + (first.isLinear() ? plain.begin - first.plain.begin : 0);
    if (plain.isEmpty())
        return {begin, begin};
    const Run& last = runAt(plain.end - 1);
    return {begin, last.source.end - (last.isLinear() ? last.plain.end - plain.end : 0)};
}

Span MappedText::sourceSpan() const
{
    Span whole = toSource({0, m_text.size()});
    for (const Mark& mark : m_marks)
        whole = {std::min(whole.begin, mark.open.begin), std::max(whole.end, mark.close.end)};
    return whole;
}

} // namespace shallot
