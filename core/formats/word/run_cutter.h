#pragma once

#include "core/formats/packaged/xml_text.h"

#include <map>

namespace shallot {

// Writes elements with the prefix that a part gives Word's namespace.
class WordMarkup {
public:
    WordMarkup(QByteArray prefix, const QString& author, int& lastId)
        : m_prefix(std::move(prefix)), m_author(escapedForXml(author)), m_lastId(lastId)
    {
    }

    QByteArray newId() const { return QByteArray::number(++m_lastId); }
    QByteArray element(const QByteArray& name, const QByteArray& content, const QByteArray& attributes = {}) const
    {
        return '<' + m_prefix + name + attributes
               + (content.isEmpty() ? "/>" : '>' + content + "</" + m_prefix + name + '>');
    }
    QByteArray attribute(const QByteArray& name, const QByteArray& value) const
    {
        return ' ' + m_prefix + name + "=\"" + value + '"';
    }
    QByteArray signature(const QByteArray& id, const QByteArray& time) const
    {
        return attribute("id", id) + attribute("author", m_author) + attribute("date", time);
    }
    QByteArray text(const QByteArray& escaped, bool isDeleted) const
    {
        return escaped.isEmpty() ? QByteArray()
                                 : element(isDeleted ? "delText" : "t", escaped, " xml:space=\"preserve\"");
    }

    QByteArray typed(const QString& words) const
    {
        QByteArray content;
        qsizetype done = 0;
        for (qsizetype at = 0; at < words.size(); ++at) {
            if (words[at] == u'\n' || words[at] == u'\t') {
                content += text(escapedForXml(Span{done, at}.of(words)), false)
                           + element(words[at] == u'\n' ? "br" : "tab", {});
                done = at + 1;
            }
        }
        return content + text(escapedForXml(words.sliced(done)), false);
    }

private:
    QByteArray m_prefix;
    QByteArray m_author;
    int& m_lastId;
};

// What happens in one run, by the offsets of its bytes, and when it was first done.
struct RunChange {
    std::map<qsizetype, QByteArray> deleted;
    std::map<qsizetype, std::pair<QList<XmlText::Words>, QByteArray>> inserted;
    std::map<qsizetype, QByteArray> marks; // elements that stand between runs, such as the ends of a comment
};

// The run that holds a text node, or an element such as a tab.
XmlNode wordRunOf(XmlNode node);

// What stands in the run's place once the change is tracked.
QByteArray cutRun(const Xml& xml, const WordMarkup& markup, XmlNode run, const RunChange& change,
                  const QString& author);

} // namespace shallot
