#pragma once

#include "core/formats/odf/odf_file.h"
#include "core/formats/odf/odf_references.h"
#include "core/formats/odf/odf_table.h"

#include <map>

namespace shallot {

// A copy has the live words with their styles, links and fields, and nothing that names a place.
class OdfCopier {
public:
    // `tableNames` are those that are taken, and gets the new ones.
    OdfCopier(const OdfFile& file, const BlockCopy& copy, OdfReferences& references, QSet<QString>& tableNames);

    // The children that hold the model's paragraphs, with just those in them.
    QByteArray blocksIn(XmlNode parent);
    QByteArray tableLike(XmlNode table);
    // A cell that is merged on below the model takes in the copy, which has it as covered.
    QByteArray rowLike(const OdfSeries& row, const QString& table, int rowsDown, int bottom);

private:
    QByteArray blockLike(XmlNode block);
    QByteArray wordsLike(XmlNode parent, const TextRun& run) const;
    QByteArray paragraphSaying(XmlNode model, const QString& text) const;
    QByteArray cellLike(XmlNode cell, const QString& table, int rowsDown, std::optional<QString> text);

    const OdfFile& m_file;
    const Xml& m_xml;
    OdfReferences& m_references;
    QSet<QString>& m_tableNames;
    QStringList m_cells;
    std::map<XmlNode, QString> m_values;
    std::set<XmlNode> m_chosen; // the model's paragraphs and all round them; none where whole rows are copied
};

} // namespace shallot
