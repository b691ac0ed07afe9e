#pragma once

#include "core/text/encoding.h"
#include "core/text/package.h"
#include "core/text/text_edit.h"

#include <memory>

namespace shallot {

// An exact, reversible change to a file's characters, its real line ends included.
struct Splice {
    qsizetype at = 0;
    QString removed;
    QString inserted;
    BlockGrowth growth; // what it adds to the blocks of a package
    // Only where it adds or removes blocks, which gives the file another package.
    std::shared_ptr<const Package> oldPackage;
    std::shared_ptr<const Package> newPackage;

    Splice inverted() const;
    void addGrowthOf(const Splice& next);
};

// A file's content. text() has "\n" for every line end and no BOM; bytes() gives back exactly what was read,
// changed only by the edits made.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(QString characters, Encoding encoding = {}, std::shared_ptr<const Package> package = {});
    static Result<SourceText> fromBytes(const QByteArray& bytes);

    const QString& text() const { return m_text; }
    // With the line ends as they are in the file.
    const QString& characters() const { return m_raw; }
    Encoding encoding() const { return m_encoding; }
    QString lineEndName() const;
    // Null unless the text is the rendering of a file that is not text.
    const Package* package() const { return m_package.get(); }
    const BlockGrowth& growth() const { return m_growth; }
    QString encodingName() const { return m_package ? m_package->encodingName() : m_encoding.name(); }
    // `author` signs the changes, in a format that tracks them.
    [[nodiscard]] Result<QByteArray> bytes(const QString& author = {}) const;

    // Both count from 1.
    int lineAt(qsizetype offset) const;
    int columnAt(qsizetype offset) const;

    // Spans refer to text(); new line ends take the file's usual form.
    SourceText edited(const TextEdits& edits) const;
    // Decomposes Hangul if that is how this file has it, which takes a pass over the whole file.
    QString inOwnForm(const QString& addition) const;
    TextEdits inOwnForm(TextEdits edits) const;

    Splice spliceTo(const SourceText& other) const;
    // Nothing if the splice was made for another text.
    std::optional<SourceText> spliced(const Splice& splice) const;

    bool operator==(const SourceText& other) const
    {
        return (m_raw.isSharedWith(other.m_raw) || m_raw == other.m_raw) && m_encoding == other.m_encoding
               && m_package == other.m_package;
    }

private:
    QString usualLineEnd() const;
    qsizetype rawOffset(qsizetype offset) const;

    QString m_raw;
    QString m_text;
    Encoding m_encoding;
    std::shared_ptr<const Package> m_package;
    BlockGrowth m_growth;
    QList<qsizetype> m_lineEnds; // offsets in m_text
    QList<qsizetype> m_crlfEnds;
};

[[nodiscard]] Result<SourceText> readSource(const QString& path);

} // namespace shallot
