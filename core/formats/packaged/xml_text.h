#pragma once

#include "core/base/message_id.h"
#include "core/formats/packaged/paragraph_change.h"
#include "core/formats/packaged/xml.h"
#include "core/kinds/scenario/feature.h"

#include <functional>

class QRegularExpression;

namespace shallot {

// The live text of a paragraph or a value and its runs, with the bytes that each character came from.
class XmlText {
public:
    enum class Dialect : quint8 {
        Plain,
        Spreadsheet,  // "_x000D_" is a character
        Html,         // a run of white space is one space
        OpenDocument, // the same, but what an element stands for is kept
        Attribute,    // a line break that is not a reference is a space
    };

    // Text to write with the formatting of a node, which is a text node or an element such as a line break.
    struct Words {
        XmlNode like;
        QString text;
        QByteArray copied; // instead of the text: the node's own bytes
    };
    // Bytes that go, or an empty span and the words that come there.
    struct Cut {
        Span bytes;
        XmlNode node;
        QList<Words> words;
    };
    // The tags round a node that format it, from the outermost in.
    using Tags = QList<std::pair<QByteArray, QByteArray>>;

    static constexpr MessageId fixedText = "write.fixedText";

    explicit XmlText(const Xml& xml, Dialect dialect = Dialect::Plain) : m_xml(&xml), m_dialect(dialect) {}

    // What is added from here on belongs to a run like this one.
    void beginRun(const TextRun& run) { m_runs << run; }
    void addText(XmlNode node);
    void addAttribute(XmlNode element, pugi::xml_attribute attribute);
    // An element that stands for a character. A fixed one cannot be deleted.
    void addSign(QChar sign, XmlNode element, bool isFixed = false);
    // Words that the file works out, such as an equation's. They can be neither changed nor moved.
    void addFixed(QStringView words, XmlNode element);
    void addObject();
    // Its span counts the text as it is now.
    void annotate(const Annotation& annotation) { m_annotations << annotation; }
    // Takes back the dash of a list entry that got no text.
    void dropEmptyEntry();
    // White space at either end stays in the file, but is not shown. Raised and lowered letters get their forms.
    void finish();

    const QString& text() const { return m_text; }
    TextRuns runs() const;
    const QList<Annotation>& annotations() const { return m_annotations; }

    // The bytes that one character came from.
    Cut originOf(qsizetype offset) const { return {m_origins.value(offset).bytes, m_origins.value(offset).node}; }
    QList<Cut> cutsFor(const ParagraphChange& change) const;
    // Changes text nodes in place. Words of another formatting close the tags round that place, and open them again.
    ByteEdits spliced(const ParagraphChange& change, const std::function<QByteArray(const QString&, XmlNode)>& escape,
                      const std::function<Tags(XmlNode)>& tagsOf) const;

private:
    struct Origin {
        Span bytes;
        XmlNode node;
        int run = 0;
        QChar written; // "3" where the text has "³"
        bool isFixed = false;
    };
    // What stands between two live characters.
    struct Aside {
        qsizetype at = 0;
        Origin origin; // no node for an object
        QString text;
    };

    char32_t nextCharacter(std::string_view raw, std::size_t& at) const;
    void addRaw(std::string_view raw, qsizetype offset, XmlNode node);
    void add(char32_t code, Origin origin);
    void shapeScripts();
    void dropLast(qsizetype count);
    void addAside(char32_t code, const Origin& origin);
    void carry(const Insertion::Piece& piece, const TextEdits& edits, QList<Words>& words, QList<Cut>& cuts) const;

    const Xml* m_xml;
    Dialect m_dialect;
    QString m_text;
    QList<Origin> m_origins;
    QList<Aside> m_asides;
    QList<Annotation> m_annotations;
    TextRuns m_runs{TextRun()}; // without their spans
};

// Without the elements, as the pattern finds them, that an edit has left empty.
QByteArray withoutEmptied(const QByteArray& edited, const QByteArray& original, const QRegularExpression& empty);

} // namespace shallot
