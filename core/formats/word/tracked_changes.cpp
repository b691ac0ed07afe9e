#include "core/formats/word/word_file.h"

#include "core/formats/packaged/relationships.h"

#include <map>
#include <set>

namespace shallot {

namespace {

int highestIdIn(XmlNode node)
{
    constexpr int tooHighToCountOn = 2'000'000'000;
    const int own = attributeOf(node, "id").toInt();
    int highest = own < tooHighToCountOn ? own : 0;
    for (const XmlNode child : node.children())
        highest = std::max(highest, highestIdIn(child));
    return highest;
}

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
    QByteArray signature(const QByteArray& id) const
    {
        return attribute("id", id) + attribute("author", m_author) + attribute("date", xmlTimeNow());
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

// What happens in one run, by the offsets of its bytes.
struct RunChange {
    std::set<qsizetype> deleted;
    std::map<qsizetype, QString> inserted;
};

// Cuts a run into the pieces that stay, go and come. Each has a copy of its formatting.
class RunCutter {
public:
    RunCutter(const Xml& xml, const WordMarkup& markup, XmlNode run, const RunChange& change, const QString& author)
        : m_xml(xml), m_markup(markup), m_run(run), m_change(change), m_isInInsertion(isNamed(run.parent(), "ins")),
          m_isOwn(m_isInInsertion && attributeOf(run.parent(), "author") == author)
    {
        if (const XmlNode properties = childOf(run, "rPr"); !properties.empty())
            m_properties = xml.bytesOf(xml.outer(properties));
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
        m_content += m_markup.text(std::exchange(m_text, {}), m_isDeleting);
    }

    void reach(qsizetype offset)
    {
        insertAt(offset);
        if (m_change.deleted.contains(offset) != m_isDeleting) {
            endPiece();
            m_isDeleting = !m_isDeleting;
        }
    }

    void endPiece()
    {
        m_content += m_markup.text(std::exchange(m_text, {}), m_isDeleting);
        // What the reviewer inserted and deletes again leaves no trace, as in Word.
        if (const QByteArray content = std::exchange(m_content, {}); !content.isEmpty() && !(m_isDeleting && m_isOwn)) {
            const QByteArray run = m_markup.element("r", m_properties + content);
            m_runs += m_isDeleting ? m_markup.element("del", run, m_markup.signature(m_markup.newId())) : run;
        }
    }

    void insertAt(qsizetype offset)
    {
        const auto words = m_change.inserted.find(offset);
        if (words == m_change.inserted.end() || std::exchange(m_insertedAt, offset) == offset)
            return;
        endPiece();
        const QByteArray run = m_markup.element("r", m_properties + m_markup.typed(words->second));
        const QByteArray tracked = m_isOwn ? run : m_markup.element("ins", run, m_markup.signature(m_markup.newId()));
        if (m_isOwn || !m_isInInsertion) {
            m_runs += tracked;
            return;
        }
        // Another author's insertion is closed before it and opened again after it.
        const XmlNode other = m_run.parent();
        const pugi::xml_attribute id = rawAttributeOf(other, "id");
        m_runs += "</" + QByteArray(other.name()) + '>' + tracked
                  + m_xml.edited(m_xml.startTag(other),
                                 id.empty() ? ByteEdits() : ByteEdits{{m_xml.valueOf(id), m_markup.newId()}});
    }

    const Xml& m_xml;
    const WordMarkup& m_markup;
    XmlNode m_run;
    const RunChange& m_change;
    bool m_isInInsertion;
    bool m_isOwn;
    QByteArray m_properties;
    QByteArray m_text;    // of the open text element
    QByteArray m_content; // of the open run
    QByteArray m_runs;
    bool m_isDeleting = false;
    qsizetype m_insertedAt = -1;
};

class ChangeTracker {
public:
    ChangeTracker(const WordFile& file, QString author)
        : m_file(file), m_main(*file.main), m_author(std::move(author)),
          m_lastId(std::max(highestIdIn(m_main.root()), file.comments ? highestIdIn(file.comments->root()) : 0)),
          m_markup(prefixOf(m_main.root()), m_author, m_lastId),
          m_commentMarkup(file.comments ? prefixOf(file.comments->root()) : "w:", m_author, m_lastId)
    {
    }

    Result<void> reword(const WordParagraph& paragraph, const TextEdits& edits)
    {
        const XmlText text = m_file.textOf(paragraph).text;
        const auto runOf = [](const XmlText::Origin& origin) {
            return origin.node.type() == pugi::node_element ? origin.node.parent() : origin.node.parent().parent();
        };
        if (auto allowed = text.allows(edits); !allowed)
            return allowed;
        std::map<XmlNode, RunChange> runs;
        for (const TextEdit& edit : edits) {
            for (const XmlText::Origin& origin : text.origins().mid(edit.span.begin, edit.span.length())) {
                for (qsizetype at = origin.bytes.begin; at < origin.bytes.end; ++at)
                    runs[runOf(origin)].deleted.insert(at);
            }
            // The new words follow the old.
            const qsizetype at = edit.span.isEmpty() ? text.anchorOf(edit) : edit.span.end - 1;
            const XmlText::Origin& anchor = text.origins()[at];
            if (!edit.replacement.isEmpty())
                runs[runOf(anchor)].inserted[at < edit.span.end ? anchor.bytes.end : anchor.bytes.begin] +=
                    edit.replacement;
        }
        for (const auto& [run, change] : runs)
            m_edits << ByteEdit{m_main.outer(run), RunCutter(m_main, m_markup, run, change, m_author).cut()};
        return {};
    }

    void setDeferrals(const WordParagraph& paragraph, QStringList wanted)
    {
        for (const WordFile::Deferral& old : m_file.deferralsOf(paragraph)) {
            if (!wanted.removeOne(old.text))
                removeComment(paragraph, old);
        }
        for (const QString& text : std::as_const(wanted)) {
            const QByteArray number = m_markup.newId();
            const QByteArray id = m_markup.attribute("id", number);
            const XmlNode properties = childOf(paragraph.first(), "pPr");
            m_edits << ByteEdit::insert(properties.empty() ? m_main.inner(paragraph.first()).begin
                                                           : m_main.outer(properties).end,
                                        m_markup.element("commentRangeStart", {}, id))
                    << m_main.appending(paragraph.last(),
                                        m_markup.element("commentRangeEnd", {}, id)
                                            + m_markup.element("r", m_markup.element("commentReference", {}, id)));
            m_newComments += m_commentMarkup.element(
                "comment", m_commentMarkup.element("p", m_commentMarkup.element("r", m_commentMarkup.typed(text))),
                m_commentMarkup.signature(number));
        }
    }

    Result<QByteArray> write()
    {
        QMap<QString, QByteArray> parts{{m_main.part(), m_main.edited(m_edits)}};
        if (m_file.comments && !m_newComments.isEmpty())
            m_commentEdits << m_file.comments->appending(m_file.comments->root(), m_newComments);
        if (!m_commentEdits.isEmpty())
            parts.insert(m_file.comments->part(), m_file.comments->edited(m_commentEdits));
        const auto added = m_file.comments || m_newComments.isEmpty() ? Result<void>() : addCommentsPart(parts);
        return added.and_then([&] { return m_file.archive.with(parts); });
    }

private:
    void removeComment(const WordParagraph& paragraph, const WordFile::Deferral& deferral)
    {
        m_commentEdits << ByteEdit{m_file.comments->outer(deferral.comment), {}};
        for (const XmlNode node : paragraph) {
            for (const XmlNode anchor : descendantsOf(node, "commentRangeStart")
                                            + descendantsOf(node, "commentRangeEnd")
                                            + descendantsOf(node, "commentReference")) {
                const bool hasOwnRun =
                    isNamed(anchor.parent(), "r") && anchor.parent().first_child() == anchor.parent().last_child();
                if (attributeOf(anchor, "id") == deferral.id)
                    m_edits << ByteEdit{m_main.outer(hasOwnRun ? anchor.parent() : anchor), {}};
            }
        }
    }

    Result<void> addCommentsPart(QMap<QString, QByteArray>& parts) const
    {
        const QByteArray declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
        const QString name = m_main.part().first(m_main.part().lastIndexOf(u'/') + 1) + u"comments.xml"_s;
        const QString relationshipsName = relationshipsPartOf(m_main.part());
        const auto types = Xml::parse(m_file.archive, u"[Content_Types].xml"_s);
        const auto relationships = Xml::parse(
            m_file.archive.read(relationshipsName)
                .value_or(
                    declaration
                    + R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>)"));
        if (!types || !relationships)
            return failureOf(types ? relationships : types);
        // A strict file has namespaces of its own.
        const QByteArray space =
            m_main.root().attribute(("xmlns:" + prefixOf(m_main.root())).chopped(1).constData()).value();
        const QByteArray type = space.contains("purl.oclc.org")
                                    ? "http://purl.oclc.org/ooxml/officeDocument/relationships/comments"
                                    : "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments";
        const Xml& typeList = **types;
        const Xml& related = **relationships;
        parts.insert(name,
                     declaration + m_commentMarkup.element("comments", m_newComments, " xmlns:w=\"" + space + '"'));
        if (typeList.root().find_child_by_attribute("PartName", (u'/' + name).toUtf8().constData()).empty())
            parts.insert(
                typeList.part(),
                typeList.edited({typeList.appending(
                    typeList.root(),
                    '<' + prefixOf(typeList.root()) + "Override PartName=\"/" + escapedForXml(name)
                        + R"(" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"/>)")}));
        parts.insert(
            relationshipsName,
            related.edited({related.appending(related.root(), '<' + prefixOf(related.root())
                                                                  + R"(Relationship Id="rIdShallotComments" Type=")"
                                                                  + type + R"(" Target="comments.xml"/>)")}));
        return {};
    }

    const WordFile& m_file;
    const Xml& m_main;
    QString m_author;
    int m_lastId;
    WordMarkup m_markup;
    WordMarkup m_commentMarkup;
    ByteEdits m_edits;
    ByteEdits m_commentEdits;
    QByteArray m_newComments;
};

} // namespace

Result<QByteArray> withTrackedChanges(const WordFile& file, const QList<ParagraphChange>& changes,
                                      const QString& author)
{
    ChangeTracker tracker(file, author);
    for (const ParagraphChange& change : changes) {
        if (const auto reworded = tracker.reword(file.paragraphs[change.index], change.edits); !reworded)
            return failureOf(reworded);
        tracker.setDeferrals(file.paragraphs[change.index], change.markers);
    }
    return tracker.write();
}

} // namespace shallot
