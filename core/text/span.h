#pragma once

#include "core/base/literals.h"

#include <QStringView>

namespace shallot {

// A half-open range of UTF-16 offsets.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype length() const { return end - begin; }
    bool isEmpty() const { return end <= begin; }
    bool contains(qsizetype offset) const { return begin <= offset && offset < end; }
    bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
    bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    QStringView of(QStringView text) const { return text.sliced(begin, length()); }

    bool operator==(const Span&) const = default;
};

inline Span trimmed(Span span, QStringView text)
{
    while (!span.isEmpty() && text[span.begin].isSpace())
        ++span.begin;
    while (!span.isEmpty() && text[span.end - 1].isSpace())
        --span.end;
    return span;
}

inline qsizetype lineStartAt(QStringView text, qsizetype offset)
{
    return offset == 0 ? 0 : text.lastIndexOf(u'\n', offset - 1) + 1;
}

inline qsizetype lineEndAt(QStringView text, qsizetype offset)
{
    const qsizetype end = text.indexOf(u'\n', offset);
    return end < 0 ? text.size() : end;
}

} // namespace shallot
