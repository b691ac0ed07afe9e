#pragma once

#include "core/formats/packaged/insets.h"
#include "core/formats/packaged/packaged_file.h"
#include "core/formats/packaged/xml_text.h"
#include "core/formats/word/word_fields.h"
#include "core/formats/word/word_protection.h"
#include "core/formats/word/word_styles.h"

namespace shallot {

// Several, where the marks between them were deleted as tracked changes.
using WordParagraph = QList<XmlNode>;

// The parts of a Word file that are read, kept for writing.
struct WordFile {
    Archive archive;
    XmlPtr main;
    XmlPtr stylesPart; // which `styles` points into; it and the comments may be null
    XmlPtr comments;
    WordStyles styles;
    WordProtection protection;
    QHash<QString, QString> hyperlinks;
    WordFieldResults fieldResults;
    QList<WordParagraph> paragraphs; // one for each of the content's
    std::shared_ptr<ChangeClock> clock = std::make_shared<ChangeClock>();

    struct Text {
        XmlText text;
        qsizetype boldEnd = 0;
        QString hiddenLead; // where a requirements tool keeps its tag
        InsetNodes insets;
    };
    // As if every tracked change were accepted, and without what is hidden or struck.
    Text textOf(const WordParagraph& paragraph) const;

    XmlNode commentWithId(const QString& id) const;
    // Changes, comments and bookmarks are numbered across the whole file: its notes, headers and styles too.
    int highestId() const;

    struct Deferral {
        QString id;
        QString text;
        XmlNode comment;
    };
    // The comments that Shallot has put on the paragraph.
    QList<Deferral> deferralsOf(const WordParagraph& paragraph) const;
};

struct ReadWordFile {
    std::shared_ptr<const WordFile> file;
    Content content;
};

QString mainPartOf(const Archive& archive);
Result<ReadWordFile> readWordFile(const QByteArray& bytes, const Lexicon& lexicon);

Result<QByteArray> withTrackedChanges(const WordFile& file, const QList<ParagraphChange>& changes,
                                      const QString& author);
Result<QByteArray> withTrackedBlocks(const WordFile& file, const BlockChanges& changes, const QString& author);

} // namespace shallot
