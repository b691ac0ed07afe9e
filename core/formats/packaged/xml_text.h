#pragma once

#include "core/formats/packaged/xml.h"
#include "core/text/text_edit.h"

#include <functional>

namespace shallot {

// The text of a paragraph or a value, with the bytes that each of its characters came from.
class XmlText {
public:
    struct Origin {
        Span bytes;
        XmlNode node;         // a text node, or an element such as a line break
        bool isFixed = false; // it cannot be changed safely
    };

    enum class Dialect : quint8 {
        Plain,
        Spreadsheet, // "_x000D_" is a character
        Html,        // a run of white space is one space
        Attribute,   // a line break that is not a reference is a space
    };

    explicit XmlText(const Xml& xml, Dialect dialect = Dialect::Plain) : m_xml(&xml), m_dialect(dialect) {}

    void addText(XmlNode node, bool isFixed = false);
    void addAttribute(XmlNode element, pugi::xml_attribute attribute);
    // An element that stands for a character. A fixed one cannot be deleted.
    void addSign(QChar sign, XmlNode element, bool isFixed = false);
    // White space at either end stays in the file, but is not shown.
    void trim();

    const QString& text() const { return m_text; }
    const QList<Origin>& origins() const { return m_origins; }

    // The character whose place and form an edit's new text takes.
    qsizetype anchorOf(const TextEdit& edit) const;
    // Fails if an edit touches a fixed character.
    Result<void> allows(const TextEdits& edits) const;
    // Changes text nodes in place and leaves the tags alone.
    Result<ByteEdits> spliced(const TextEdits& edits,
                              const std::function<QByteArray(const QString&, XmlNode)>& escape) const;

private:
    char32_t nextCharacter(std::string_view raw, std::size_t& at) const;
    void addRaw(std::string_view raw, qsizetype offset, XmlNode node, bool isFixed);
    void add(char32_t code, const Origin& origin);

    const Xml* m_xml;
    Dialect m_dialect;
    QString m_text;
    QList<Origin> m_origins;
};

} // namespace shallot
