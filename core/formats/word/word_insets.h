#pragma once

#include "core/formats/packaged/insets.h"
#include "core/formats/packaged/relationships.h"
#include "core/language/lexicon.h"

namespace shallot {

// What a Word file keeps outside its running text. A part that is missing or damaged is named, and stops nothing.
class WordInsets {
public:
    WordInsets(const Archive& archive, const QString& mainPart, const Lexicon& lexicon);

    // Of an equation, a note's mark, an object, a drawing or an imported chunk. Text boxes are apart.
    QList<Inset> insetsOf(XmlNode node) const;
    QList<Inset> margins() const;

private:
    QString partNamedBy(XmlNode node, std::string_view attribute) const;
    Inset wordsOfPart(ContentKind kind, const QString& part) const;
    Inset chunkIn(const QString& part) const;

    const Lexicon& m_lexicon;
    const Archive& m_archive;
    QList<Relationship> m_related;
    QHash<QString, Inset> m_notes; // by "footnote" or "endnote", and their id if the part could be read
};

// Without the copies that are kept for older programs.
QList<XmlNode> textBoxesIn(XmlNode drawing);

} // namespace shallot
