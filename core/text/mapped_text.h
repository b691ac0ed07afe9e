#pragma once

#include "core/text/span.h"

#include <QList>

#include <functional>

namespace shallot {

// What the rules read: plain text, and the parts of it that are code and not words.
struct Passage {
    QString text;
    QList<Span> literals;

    bool operator==(const Passage&) const = default;
};

// Plain text that knows where each of its characters came from. Source between two runs is markup.
class MappedText {
public:
    enum class RunKind : quint8 { Text, Wrap, Break };

    // With equal lengths it maps character by character; otherwise it is one indivisible piece.
    struct Run {
        Span plain;
        Span source;
        RunKind kind = RunKind::Text;

        bool isLinear() const { return plain.length() == source.length(); }
        bool operator==(const Run&) const = default;
    };

    // A pair of delimiters, such as emphasis or a link, and the plain text between them.
    struct Mark {
        Span plain;
        Span open;
        Span close;
        bool isLiteral = false;

        bool operator==(const Mark&) const = default;
    };

    // Text that has no editable source.
    static MappedText detached(const Passage& passage, qsizetype sourceOffset);

    // Collapses white space and composes Hangul.
    void appendSource(QStringView source, Span span);
    void append(QStringView plain, Span source, RunKind kind = RunKind::Text);
    void appendSpace(Span source, RunKind kind);
    void append(const MappedText& other);
    void addMark(const Mark& mark);
    void trimEnd();
    // For when the source has moved.
    void mapSource(const std::function<qsizetype(qsizetype)>& newOffset);

    // Marks that reach outside the span are left out.
    MappedText sliced(Span span) const;

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    const QList<Run>& runs() const { return m_runs; }
    const QList<Mark>& marks() const { return m_marks; }
    Passage passage() const;

    Span toSource(Span plain) const;
    // From the first character or delimiter to the last.
    Span sourceSpan() const;

    bool operator==(const MappedText&) const = default;
    // For the cache.
    static void transferFields(auto& archive, auto& self) { archive(self.m_text, self.m_runs, self.m_marks); }

private:
    const Run& runAt(qsizetype offset) const;

    QString m_text;
    QList<Run> m_runs;
    QList<Mark> m_marks;
};

} // namespace shallot
