#include "core/formats/word/word_comments.h"

#include "core/formats/packaged/relationships.h"
#include "core/formats/word/run_cutter.h"
#include "core/formats/word/word_file.h"

#include <QDateTime>

namespace shallot {

namespace {

Result<void> addCommentsPart(QMap<QString, QByteArray>& parts, const WordFile& file, const QByteArray& comments)
{
    const QByteArray declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
    const QString name = file.main->part().first(file.main->part().lastIndexOf(u'/') + 1) + u"comments.xml"_s;
    const QString relationshipsName = relationshipsPartOf(file.main->part());
    const auto types = Xml::parse(file.archive, u"[Content_Types].xml"_s);
    const auto relationships = Xml::parse(
        file.archive.read(relationshipsName)
            .value_or(declaration
                      + R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>)"));
    if (!types || !relationships)
        return failureOf(types ? relationships : types);
    // A strict file has namespaces of its own.
    const QByteArray space =
        file.main->root().attribute(("xmlns:" + prefixOf(file.main->root())).chopped(1).constData()).value();
    const QByteArray type = space.contains("purl.oclc.org")
                                ? "http://purl.oclc.org/ooxml/officeDocument/relationships/comments"
                                : "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments";
    const Xml& typeList = **types;
    const Xml& related = **relationships;
    parts.insert(name, declaration + "<w:comments xmlns:w=\"" + space + "\">" + comments + "</w:comments>");
    if (typeList.root().find_child_by_attribute("PartName", (u'/' + name).toUtf8().constData()).empty())
        parts.insert(
            typeList.part(),
            typeList.edited({typeList.appending(
                typeList.root(),
                '<' + prefixOf(typeList.root()) + "Override PartName=\"/" + escapedForXml(name)
                    + R"(" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"/>)")}));
    parts.insert(relationshipsName,
                 related.edited({related.appending(
                     related.root(), '<' + prefixOf(related.root()) + R"(Relationship Id="rIdShallotComments" Type=")"
                                         + type + R"(" Target="comments.xml"/>)")}));
    return {};
}

QByteArray startOfComment(const WordMarkup& markup, const QByteArray& number)
{
    return markup.element("commentRangeStart", {}, markup.attribute("id", number));
}

QByteArray endOfComment(const WordMarkup& markup, const QByteArray& number)
{
    const QByteArray id = markup.attribute("id", number);
    return markup.element("commentRangeEnd", {}, id) + markup.element("r", markup.element("commentReference", {}, id));
}

class Commenter {
public:
    Commenter(const WordFile& file, const QString& author)
        : m_file(file), m_main(*file.main), m_author(author), m_lastId(file.highestId()),
          m_markup(prefixOf(m_main.root()), author, m_lastId),
          m_commentMarkup(file.comments ? prefixOf(file.comments->root()) : "w:", author, m_lastId)
    {
    }

    void add(const NewComment& comment)
    {
        const QByteArray number = m_markup.newId();
        const WordParagraph& paragraph = m_file.paragraphs[comment.paragraph];
        const XmlText text = m_file.textOf(paragraph).text;
        const Span words = comment.words.isEmpty() ? Span{0, text.text().size()} : comment.words;
        const XmlText::Cut first = text.originOf(words.begin);
        const XmlText::Cut last = text.originOf(words.end - 1);
        // An equation or a field is no run that could be cut.
        if (isNamed(wordRunOf(first.node), "r") && isNamed(wordRunOf(last.node), "r")) {
            changeOf(first.node).marks[first.bytes.begin] += startOfComment(m_markup, number);
            changeOf(last.node).marks[last.bytes.end].prepend(endOfComment(m_markup, number));
        } else {
            m_edits += anchorsRound(m_main, m_markup, paragraph, number);
        }
        m_comments += commentElement(m_commentMarkup, number, comment.lines, m_time);
    }

    Result<QByteArray> write()
    {
        for (const auto& [offset, run] : m_runs)
            m_edits << ByteEdit{m_main.outer(run.first), cutRun(m_main, m_markup, run.first, run.second, m_author)};
        QMap<QString, QByteArray> parts{{m_main.part(), m_main.edited(m_edits)}};
        return putCommentsInto(parts, m_file, {}, m_comments).and_then([&] { return m_file.archive.with(parts); });
    }

private:
    RunChange& changeOf(XmlNode node)
    {
        auto& [run, change] = m_runs[m_main.startTag(wordRunOf(node)).begin];
        run = wordRunOf(node);
        return change;
    }

    const WordFile& m_file;
    const Xml& m_main;
    QString m_author;
    int m_lastId;
    WordMarkup m_markup;
    WordMarkup m_commentMarkup;
    QByteArray m_time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toLatin1();
    std::map<qsizetype, std::pair<XmlNode, RunChange>> m_runs;
    ByteEdits m_edits;
    QByteArray m_comments;
};

struct CommentAnchors {
    QString text;
    QHash<QString, qsizetype> starts;
    QList<std::pair<QString, Span>> places; // by id

    void collect(XmlNode parent)
    {
        for (const XmlNode node : parent.children()) {
            if (isNamed(node, {"t", "delText"})) {
                text += textOf(node);
            } else if (isNamed(node, "commentRangeStart")) {
                starts.insert(attributeOf(node, "id"), text.size());
            } else if (isNamed(node, "commentReference")) {
                const QString id = attributeOf(node, "id");
                places.append({id, {starts.value(id, text.size()), text.size()}});
            } else if (!isNamed(node, "Fallback")) {
                collect(node);
                if (isNamed(node, "p"))
                    text += u' ';
            }
        }
    }
};

} // namespace

ByteEdits anchorsRound(const Xml& main, const WordMarkup& markup, const QList<XmlNode>& paragraph,
                       const QByteArray& number)
{
    const XmlNode properties = childOf(paragraph.first(), "pPr");
    const qsizetype start = properties.empty() ? main.inner(paragraph.first()).begin : main.outer(properties).end;
    return {ByteEdit::insert(start, startOfComment(markup, number)),
            main.appending(paragraph.last(), endOfComment(markup, number))};
}

QByteArray commentElement(const WordMarkup& markup, const QByteArray& number, const QStringList& lines,
                          const QByteArray& time)
{
    QByteArray paragraphs;
    for (const QString& line : lines)
        paragraphs += markup.element("p", markup.element("r", markup.typed(line)));
    return markup.element("comment", paragraphs, markup.signature(number, time));
}

Result<void> putCommentsInto(QMap<QString, QByteArray>& parts, const WordFile& file, ByteEdits edits,
                             const QByteArray& newComments)
{
    if (!file.comments)
        return newComments.isEmpty() ? Result<void>() : addCommentsPart(parts, file, newComments);
    if (!newComments.isEmpty())
        edits << file.comments->appending(file.comments->root(), newComments);
    if (!edits.isEmpty())
        parts.insert(file.comments->part(), file.comments->edited(edits));
    return {};
}

Result<QByteArray> withComments(const QByteArray& bytes, const Lexicon& lexicon, const QList<NewComment>& comments,
                                const QString& author)
{
    return readWordFile(bytes, lexicon).and_then([&](const ReadWordFile& read) {
        Commenter commenter(*read.file, author);
        for (const NewComment& comment : comments)
            commenter.add(comment);
        return commenter.write();
    });
}

Result<QList<WordComment>> commentsIn(const QByteArray& bytes)
{
    constexpr qsizetype longestQuotation = 60;
    const auto archive = Archive::open(bytes);
    if (!archive)
        return failureOf(archive);
    const QString name = mainPartOf(*archive);
    const QList<Relationship> related = relationshipsOf(*archive, name);
    const auto main = Xml::parse(*archive, name);
    const auto part = optionalPart(*archive, targetOf(related, u"comments"));
    const auto replies = optionalPart(*archive, targetOf(related, u"commentsExtended"));
    for (const Result<XmlPtr>* each : {&main, &part, &replies}) {
        if (!*each)
            return failureOf(*each);
    }
    CommentAnchors anchors;
    anchors.collect((*main)->root());
    QMap<QString, XmlNode> byId;
    for (const XmlNode node : *part ? childrenOf((*part)->root(), "comment") : QList<XmlNode>()) {
        byId.insert(attributeOf(node, "id"), node);
        anchors.places.append({attributeOf(node, "id"), {}});
    }
    QList<WordComment> comments;
    QHash<QString, qsizetype> byParagraph;
    for (const auto& [id, words] : std::as_const(anchors.places)) {
        const XmlNode node = byId.take(id);
        if (node.empty())
            continue;
        for (const XmlNode paragraph : descendantsOf(node, "p"))
            byParagraph.insert(attributeOf(paragraph, "paraId"), comments.size());
        const qsizetype lead = words.isEmpty() ? std::min(words.begin, longestQuotation) : 0;
        comments.append({attributeOf(node, "author"), wordsUnder(node), words,
                         anchors.text.mid(words.begin - lead, std::min(words.length() + lead, longestQuotation))});
    }
    byParagraph.remove(QString());
    for (const XmlNode reply : *replies ? childrenOf((*replies)->root(), "commentEx") : QList<XmlNode>()) {
        if (const qsizetype index = byParagraph.value(attributeOf(reply, "paraId"), -1); index >= 0)
            comments[index].parent = byParagraph.value(attributeOf(reply, "paraIdParent"), -1);
    }
    return comments;
}

} // namespace shallot
