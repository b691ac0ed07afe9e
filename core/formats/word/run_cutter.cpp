#include "core/formats/word/run_cutter.h"

namespace shallot {

namespace {

// The elements round a run that can be closed and opened again, from the innermost out.
QList<XmlNode> reopenableRound(XmlNode run)
{
    QList<XmlNode> wrappers;
    for (XmlNode node = run.parent(); isNamed(node, {"ins", "hyperlink", "smartTag", "dir", "bdo"});
         node = node.parent())
        wrappers << node;
    return wrappers;
}

XmlNode hyperlinkRound(XmlNode node)
{
    while (!node.empty() && !isNamed(node, "hyperlink"))
        node = node.parent();
    return node;
}

// Cuts a run into the pieces that stay, go and come.
class RunCutter {
public:
    RunCutter(const Xml& xml, const WordMarkup& markup, XmlNode run, const RunChange& change, const QString& author)
        : m_xml(xml), m_markup(markup), m_run(run), m_change(change),
          m_isOwn(isNamed(run.parent(), "ins") && attributeOf(run.parent(), "author") == author)
    {
    }

    QByteArray cut()
    {
        for (const XmlNode node : m_run.children()) {
            if (isNamed(node, "t")) {
                cutText(node);
            } else if (node.type() == pugi::node_element && !isNamed(node, "rPr")) {
                const Span bytes = m_xml.outer(node);
                reach(bytes.begin);
                m_content += m_xml.bytesOf(bytes);
                insertAt(bytes.end);
            }
        }
        endPiece();
        return m_runs;
    }

private:
    void cutText(XmlNode element)
    {
        const Span inner = m_xml.inner(element);
        for (qsizetype at = inner.begin; at < inner.end; ++at) {
            reach(at);
            m_text += m_xml.bytesOf({at, at + 1});
        }
        insertAt(inner.end);
        m_content += m_markup.text(std::exchange(m_text, {}), isDeleting());
    }

    void reach(qsizetype offset)
    {
        insertAt(offset);
        const auto deleted = m_change.deleted.find(offset);
        if (const QByteArray time = deleted == m_change.deleted.end() ? QByteArray() : deleted->second;
            time != m_deletedAt) {
            endPiece();
            m_deletedAt = time;
        }
    }

    bool isDeleting() const { return !m_deletedAt.isEmpty(); }

    void endPiece()
    {
        m_content += m_markup.text(std::exchange(m_text, {}), isDeleting());
        // What the reviewer inserted and deletes again leaves no trace, as in Word.
        if (const QByteArray content = std::exchange(m_content, {}); !content.isEmpty() && !(isDeleting() && m_isOwn)) {
            const QByteArray run = m_markup.element("r", ownProperties() + content);
            m_runs +=
                isDeleting() ? m_markup.element("del", run, m_markup.signature(m_markup.newId(), m_deletedAt)) : run;
        }
    }

    // An earlier change of the formatting goes on in every piece, under an id for each.
    QByteArray ownProperties()
    {
        const XmlNode properties = childOf(m_run, "rPr");
        if (properties.empty())
            return {};
        ByteEdits ids;
        for (const XmlNode node : properties.children()) {
            if (m_hasPiece && !rawAttributeOf(node, "author").empty())
                ids += renumbering(node);
        }
        m_hasPiece = true;
        return m_xml.edited(m_xml.outer(properties), ids);
    }

    // New words have the formatting, but not the tracked changes to it.
    QByteArray propertiesLike(XmlNode run) const
    {
        const XmlNode properties = childOf(run, "rPr");
        ByteEdits history;
        for (const XmlNode node : properties.children()) {
            if (!rawAttributeOf(node, "author").empty())
                history.append({m_xml.outer(node), {}});
        }
        return properties.empty() ? QByteArray() : m_xml.edited(m_xml.outer(properties), history);
    }

    ByteEdits renumbering(XmlNode change) const
    {
        const pugi::xml_attribute id = rawAttributeOf(change, "id");
        return id.empty() ? ByteEdits() : ByteEdits{{m_xml.valueOf(id), m_markup.newId()}};
    }

    void insertAt(qsizetype offset)
    {
        if (const auto mark = m_change.marks.find(offset);
            mark != m_change.marks.end() && std::exchange(m_markedAt, offset) != offset) {
            endPiece();
            m_runs += mark->second;
        }
        const auto found = m_change.inserted.find(offset);
        if (found == m_change.inserted.end() || std::exchange(m_insertedAt, offset) == offset)
            return;
        endPiece();
        const auto& [pieces, time] = found->second;
        QByteArray runs;
        for (qsizetype i = 0; i < pieces.size(); ++i) {
            const XmlText::Words& words = pieces[i];
            const QByteArray copied =
                words.like.type() == pugi::node_element ? words.copied : m_markup.text(words.copied, false);
            runs += m_markup.element("r", propertiesLike(wordRunOf(words.like)) + m_markup.typed(words.text) + copied);
            if (i + 1 == pieces.size() || hyperlinkRound(pieces[i + 1].like) != hyperlinkRound(words.like))
                insert(std::exchange(runs, {}), hyperlinkRound(words.like), time);
        }
    }

    // An earlier insertion, and a link that the words are no part of, are closed before them and opened again after.
    void insert(const QByteArray& runs, XmlNode link, const QByteArray& time)
    {
        QList<XmlNode> left = reopenableRound(m_run);
        while (!left.isEmpty() && !isNamed(left.last(), "ins")
               && (!isNamed(left.last(), "hyperlink") || left.last() == link))
            left.removeLast();
        QByteArray tracked = m_markup.element("ins", runs, m_markup.signature(m_markup.newId(), time));
        if (!link.empty() && (link != hyperlinkRound(m_run) || left.contains(link)))
            tracked = m_xml.bytesOf(m_xml.startTag(link)) + tracked + "</" + link.name() + '>';
        QByteArray reopened;
        for (const XmlNode wrapper : std::as_const(left)) {
            m_runs += "</" + QByteArray(wrapper.name()) + '>';
            reopened.prepend(
                m_xml.edited(m_xml.startTag(wrapper), isNamed(wrapper, "ins") ? renumbering(wrapper) : ByteEdits()));
        }
        m_runs += tracked + reopened;
    }

    const Xml& m_xml;
    const WordMarkup& m_markup;
    XmlNode m_run;
    const RunChange& m_change;
    bool m_isOwn;
    bool m_hasPiece = false;
    QByteArray m_deletedAt; // empty while the open piece stays
    QByteArray m_text;      // of the open text element
    QByteArray m_content;   // of the open run
    QByteArray m_runs;
    qsizetype m_insertedAt = -1;
    qsizetype m_markedAt = -1;
};

} // namespace

XmlNode wordRunOf(XmlNode node)
{
    return node.type() == pugi::node_element ? node.parent() : node.parent().parent();
}

QByteArray cutRun(const Xml& xml, const WordMarkup& markup, XmlNode run, const RunChange& change, const QString& author)
{
    return RunCutter(xml, markup, run, change, author).cut();
}

} // namespace shallot
