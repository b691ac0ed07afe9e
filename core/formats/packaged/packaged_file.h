#pragma once

#include "core/formats/packaged/archive.h"
#include "core/formats/packaged/block_changes.h"
#include "core/formats/packaged/paragraph_change.h"
#include "core/language/lexicon.h"
#include "core/text/source_text.h"

#include <QHash>
#include <QMutex>

#include <functional>

namespace shallot {

class PackagedFormat;

// Carries changes into the bytes that a reader has kept.
using PackageWriter = std::function<Result<QByteArray>(const QList<ParagraphChange>&, const QString& author)>;

// The bytes of a picture, by the name under which the file has it; empty if it has none.
using PictureReader = std::function<QByteArray(const QString& name)>;

inline PictureReader picturesIn(const Archive& archive)
{
    return [archive](const QString& name) { return archive.read(name).value_or(QByteArray()); };
}

struct Unpacked {
    Content content;
    PackageWriter write; // none if the format is read-only
    QString encoding;    // of a file that is text
    bool holdsMarkers = false;
    BlockWriter writeBlocks;    // none if the format takes no new blocks
    bool hasParagraphs = false; // it is more than cells or values
    bool tracksChanges = false;
    PictureReader readPicture; // none if the format has no pictures
    QList<QSizeF> pages;       // in points; only of a file that is shown as it is printed
};

class PackagedFile : public Package {
public:
    PackagedFile(const PackagedFormat& format, QByteArray bytes, Unpacked unpacked, const Lexicon& lexicon)
        : m_format(format), m_bytes(std::move(bytes)), m_unpacked(std::move(unpacked)), m_lexicon(lexicon.shared())
    {
    }

    const Content& content() const { return m_unpacked.content; }
    const Unpacked& unpacked() const { return m_unpacked; }
    const QByteArray& bytesAsRead() const { return m_bytes; }
    bool holdsMarkers() const { return m_unpacked.holdsMarkers; }
    // The file that these bytes are, read as this one was.
    Result<SourceText> reopened(const QByteArray& bytes) const;

    // Where each paragraph stands in its rendering as that is now. Nothing if more than their texts has changed.
    std::optional<QList<Span>> spansIn(const SourceText& text) const;

    BlockGrowth growthAfter(const SourceText& text, const TextEdits& edits) const override;
    Result<void> allows(const SourceText& text) const override;
    Result<QByteArray> bytesFor(const SourceText& text, const QString& author) const override;
    QString encodingName() const override { return m_unpacked.encoding; }

private:
    struct Written {
        QString text;
        BlockGrowth growth;
        QString author;
        QByteArray bytes;
    };

    Result<QList<ParagraphChange>> changesIn(const SourceText& source) const;
    Result<QByteArray> writeAndReadBack(const SourceText& text, const QString& author) const;

    const PackagedFormat& m_format;
    QByteArray m_bytes;
    Unpacked m_unpacked;
    std::shared_ptr<const Lexicon> m_lexicon; // what is saved must be read back with the same word lists
    // Reading a long document back takes a second, so the latest results are kept for the write and its undo.
    mutable QMutex m_mutex;
    mutable QList<Written> m_latest;
};

// Only of a text that has a package.
inline const PackagedFile& packageOf(const SourceText& text)
{
    return dynamic_cast<const PackagedFile&>(*text.package());
}

// Each save of a sitting starts again from the bytes that were read, so a change must remember when it was first made.
class ChangeClock {
public:
    // When the change was first made, as an XML date and time.
    QByteArray timeOf(qsizetype paragraph, const QString& change);

private:
    QMutex m_mutex;
    QHash<std::pair<qsizetype, QString>, QByteArray> m_times;
};

} // namespace shallot
