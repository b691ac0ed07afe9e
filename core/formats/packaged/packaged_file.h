#pragma once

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

struct Unpacked {
    Content content;
    PackageWriter write; // none if the format is read-only
    QString encoding;    // of a file that is text
    bool holdsMarkers = false;
};

class PackagedFile : public Package {
public:
    PackagedFile(const PackagedFormat& format, QByteArray bytes, Unpacked unpacked, const Lexicon& lexicon)
        : m_format(format), m_bytes(std::move(bytes)), m_unpacked(std::move(unpacked)), m_lexicon(lexicon.shared())
    {
    }

    const Content& content() const { return m_unpacked.content; }
    bool holdsMarkers() const { return m_unpacked.holdsMarkers; }

    // Where each paragraph stands in its rendering as that is now. Nothing if more than their texts has changed.
    std::optional<QList<Span>> spansIn(const SourceText& text) const;

    BlockGrowth growthAfter(const SourceText& text, const TextEdits& edits) const override;
    Result<void> allows(const SourceText& text) const override;
    Result<QByteArray> bytesFor(const SourceText& text, const QString& author) const override;
    QString encodingName() const override { return m_unpacked.encoding; }

private:
    Result<QList<ParagraphChange>> changesIn(const SourceText& source) const;

    const PackagedFormat& m_format;
    QByteArray m_bytes;
    Unpacked m_unpacked;
    std::shared_ptr<const Lexicon> m_lexicon; // what is saved must be read back with the same word lists
};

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
