#pragma once

#include "core/text/encoding.h"
#include "core/text/text_edit.h"

namespace shallot {

// An exact, reversible change to a file's characters, its real line ends included.
struct Splice {
    qsizetype at = 0;
    QString removed;
    QString inserted;

    Splice inverted() const { return {at, inserted, removed}; }
};

// A file's content. text() has "\n" for every line end and no BOM; bytes() gives back exactly what was read,
// changed only by the edits made.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(QString characters, Encoding encoding = {});
    static Result<SourceText> fromBytes(const QByteArray& bytes);

    const QString& text() const { return m_text; }
    // With the line ends as they are in the file.
    const QString& characters() const { return m_raw; }
    Encoding encoding() const { return m_encoding; }
    QString lineEndName() const;
    [[nodiscard]] Result<QByteArray> bytes() const;

    // Both count from 1.
    int lineAt(qsizetype offset) const;
    int columnAt(qsizetype offset) const;

    // Spans refer to text(); new line ends take the file's usual form.
    SourceText edited(const TextEdits& edits) const;
    // Decomposes Hangul if that is how this file has it.
    QString inOwnForm(const QString& addition) const;

    Splice spliceTo(const SourceText& other) const;
    // Nothing if the splice was made for another text.
    std::optional<SourceText> spliced(const Splice& splice) const;

    bool operator==(const SourceText& other) const { return m_raw == other.m_raw && m_encoding == other.m_encoding; }

private:
    QString usualLineEnd() const;
    qsizetype rawOffset(qsizetype offset) const;

    QString m_raw;
    QString m_text;
    Encoding m_encoding;
    QList<qsizetype> m_lineEnds; // offsets in m_text
    QList<qsizetype> m_crlfEnds;
};

[[nodiscard]] Result<SourceText> readSource(const QString& path);

} // namespace shallot
