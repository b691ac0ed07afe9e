#pragma once

#include "core/formats/packaged/content.h"
#include "core/text/package.h"
#include "core/text/text_edit.h"

#include <functional>

namespace shallot {

class PackagedFormat;

// How one paragraph differs from the file as it was read.
struct ParagraphChange {
    qsizetype index = 0;
    TextEdits edits;
    QStringList markers; // all that it has now
};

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
    PackagedFile(const PackagedFormat& format, QByteArray bytes, Unpacked unpacked)
        : m_format(format), m_bytes(std::move(bytes)), m_unpacked(std::move(unpacked))
    {
    }

    const Content& content() const { return m_unpacked.content; }
    bool holdsMarkers() const { return m_unpacked.holdsMarkers; }

    Result<void> allows(const QString& text) const override;
    Result<QByteArray> bytesFor(const QString& text, const QString& author) const override;
    QString encodingName() const override { return m_unpacked.encoding; }

private:
    Result<QList<ParagraphChange>> changesIn(const QString& text) const;

    const PackagedFormat& m_format;
    QByteArray m_bytes;
    Unpacked m_unpacked;
};

// The time of a change as XML has it.
QByteArray xmlTimeNow();

} // namespace shallot
