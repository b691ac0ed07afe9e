#pragma once

#include "core/formats/packaged/xml.h"

namespace shallot {

class Lexicon;
class WordMarkup;
struct WordFile;

struct NewComment {
    qsizetype paragraph = 0; // of the content
    Span words;              // in its text; empty for all of it
    QStringList lines;
};

// The file with these comments on exactly those words. No text changes.
Result<QByteArray> withComments(const QByteArray& bytes, const Lexicon& lexicon, const QList<NewComment>& comments,
                                const QString& author);

struct WordComment {
    QString author;
    QString text;          // a paragraph on each line
    Span words;            // counted through all the text of the file
    QString quotation;     // their beginning
    qsizetype parent = -1; // the comment that the file says it replies to
};

// In the order of their places; those that have none come last.
Result<QList<WordComment>> commentsIn(const QByteArray& bytes);

// The marks that tie the comment of that number to a whole paragraph.
ByteEdits anchorsRound(const Xml& main, const WordMarkup& markup, const QList<XmlNode>& paragraph,
                       const QByteArray& number);
QByteArray commentElement(const WordMarkup& markup, const QByteArray& number, const QStringList& lines,
                          const QByteArray& time);

// Adds the changed comments part to `parts`, with all that a file needs which had none.
Result<void> putCommentsInto(QMap<QString, QByteArray>& parts, const WordFile& file, ByteEdits edits,
                             const QByteArray& newComments);

} // namespace shallot
