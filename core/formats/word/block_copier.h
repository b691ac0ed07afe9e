#pragma once

#include "core/formats/word/run_cutter.h"
#include "core/formats/word/word_file.h"

namespace shallot {

// Writes copies of paragraphs, rows and tables as tracked insertions. A copy has the live words and their formatting.
// What names one place stays behind: bookmarks, comments, notes, pictures, hidden tags and earlier tracked changes.
class WordBlockCopier {
public:
    WordBlockCopier(const WordFile& file, const WordMarkup& markup, const BlockCopy& copy, QByteArray time);

    // Without the paragraph's own tags and properties. Nothing if the copy leaves it out.
    std::optional<QByteArray> contentOf(const WordParagraph& paragraph) const;
    // `more` follows the other properties.
    QByteArray paragraphLike(XmlNode model, const QByteArray& content, bool isMarkNew = true,
                             const QByteArray& more = {}) const;
    // Those that do not belong to its mark or its section.
    QByteArray layoutOf(XmlNode paragraph) const;
    // `below` is the row that follows them, into which their cells may be merged.
    QByteArray rowsLike(const QList<XmlNode>& rows, XmlNode below) const;
    QByteArray tableLike(XmlNode table) const;

private:
    QByteArray childrenBut(XmlNode parent, std::initializer_list<std::string_view> names) const;
    QByteArray runPropertiesOf(XmlNode owner) const;
    QByteArray runsIn(XmlNode parent, XmlNode paragraph, bool keepsFields) const;
    QByteArray inserted(const QByteArray& content) const;
    QByteArray newRunIn(XmlNode paragraph, const QString& text) const;
    QByteArray blocksIn(XmlNode parent) const;
    QByteArray cellLike(XmlNode cell, bool isMergedUp, qsizetype position) const;

    const WordFile& m_file;
    const Xml& m_xml;
    const WordMarkup& m_markup;
    QStringList m_cells;
    std::map<XmlNode, QString> m_values; // by the paragraph's last node
    QByteArray m_time;
};

// Those that are not deleted.
QList<XmlNode> liveRowsOf(XmlNode table);

} // namespace shallot
