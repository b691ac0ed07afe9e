#include "core/formats/word/word_format.h"

#include "core/formats/markdown/ids.h"
#include "core/formats/packaged/packaged_outliner.h"
#include "core/formats/packaged/relationships.h"
#include "core/formats/word/word_file.h"
#include "core/formats/word/word_insets.h"

namespace shallot {

namespace {

// Content controls and custom tags may stand around rows and cells.
QList<XmlNode> unwrappedChildren(XmlNode parent, std::string_view name)
{
    QList<XmlNode> found;
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, name))
            found << node;
        else if (isNamed(node, {"sdt", "sdtContent", "customXml"}))
            found << unwrappedChildren(node, name);
    }
    return found;
}

class WordBodyReader {
public:
    WordBodyReader(WordFile& file, XmlNode numbering, const Lexicon& lexicon)
        : m_file(file), m_lexicon(lexicon), m_numbering(numbering, file.styles),
          m_insets(file.archive, file.main->part(), lexicon)
    {
    }

    Result<Content> read()
    {
        readBlocks(childOf(m_file.main->root(), "body"));
        for (const Inset& margin : m_insets.margins())
            m_builder.addInset(margin);
        return m_builder.finish();
    }

private:
    void readBlocks(XmlNode parent)
    {
        for (const XmlNode node : parent.children()) {
            if (isNamed(node, "p")) {
                m_open << node;
                const XmlNode mark = childOf(node, {"pPr", "rPr"});
                if (childOf(mark, "del").empty() && childOf(mark, "moveFrom").empty())
                    endParagraph();
            } else if (isNamed(node, "tbl")) {
                endParagraph();
                readTable(node);
            } else if (isNamed(node, {"sdt", "sdtContent", "customXml", "ins", "moveTo"})) {
                readBlocks(node);
            } else if (isNamed(node, "AlternateContent")) {
                readUnwritable(childOf(node, "Choice"));
            } else if (isNamed(node, "altChunk")) {
                endParagraph();
                addInsets({{node, 0}});
            }
        }
        endParagraph();
    }

    void endParagraph()
    {
        const WordParagraph nodes = std::exchange(m_open, {});
        if (nodes.isEmpty() || m_file.styles.isContentsEntry(nodes.last()))
            return;
        const auto [text, boldEnd, hiddenLead, insets] = m_file.textOf(nodes);
        const auto [label, depth] = m_numbering.next(nodes.last());
        Paragraph paragraph{text.text(), label, m_file.styles.headingLevel(nodes.last()), depth, boldEnd};
        paragraph.runs = text.runs();
        paragraph.appearance = m_file.styles.appearanceOf(nodes.last());
        paragraph.appearance.annotations = text.annotations();
        noteProtection(paragraph);
        paragraph.copyRefusal = m_file.protection.refusalOfBlocks();
        if (shapeOf(hiddenLead.trimmed()) == IdShape::Lettered)
            paragraph.label = hiddenLead.trimmed();
        // A cell whose only text is its automatic number.
        const bool isStruck = std::ranges::any_of(paragraph.runs, [](const TextRun& run) { return run.look.isStruck; });
        if (paragraph.text.isEmpty() && !isStruck && isNamed(nodes.last().parent(), "tc")
            && std::ranges::any_of(label, [](QChar c) { return c.isDigit(); })
            && childrenOf(nodes.last().parent(), "p").size() == 1)
            paragraph = {.text = label, .refusal = "write.notText"};
        for (const WordFile::Deferral& deferral : m_file.deferralsOf(nodes))
            paragraph.markers << deferral.text;
        if (m_isUnwritable)
            paragraph.refusal = paragraph.markerRefusal = "write.inTextBox";
        if (m_builder.add(paragraph))
            m_file.paragraphs << nodes;
        addInsets(insets);
    }

    // Word keeps such text twice, and a change to one copy would leave the other behind.
    void readUnwritable(XmlNode parent)
    {
        const bool outer = std::exchange(m_isUnwritable, true);
        readBlocks(parent);
        m_isUnwritable = outer;
    }

    void addInsets(const InsetNodes& nodes)
    {
        QList<XmlNode> toRead;
        for (const auto& [node, at] : nodes) {
            for (Inset inset : m_insets.insetsOf(node)) {
                inset.at = at;
                m_builder.addInset(inset);
            }
            for (const XmlNode box : textBoxesIn(node)) {
                if (const QString words = wordsUnder(box);
                    holdsSentences(words, m_lexicon) || !childOf(box, "tbl").empty())
                    toRead << box;
                else
                    m_builder.addInset({ContentKind::TextBox, words, false, at});
            }
        }
        for (const XmlNode box : std::as_const(toRead)) {
            m_builder.beginBox(ContentKind::TextBox);
            readUnwritable(box);
            m_builder.endBox();
        }
    }

    void readTable(XmlNode table)
    {
        constexpr int mostColumns = 64;
        const QList<XmlNode> rows = unwrappedChildren(table, "tr");
        // A single cell is a frame around the text.
        if (rows.size() == 1 && unwrappedChildren(rows.first(), "tc").size() == 1) {
            m_builder.beginBox(ContentKind::Frame);
            readBlocks(unwrappedChildren(rows.first(), "tc").first());
            m_builder.endBox();
            return;
        }
        const auto countOf = [=](XmlNode node) { return std::clamp(attributeOf(node, "val").toInt(), 0, mostColumns); };
        m_builder.beginTable();
        QList<int> widths;
        for (const XmlNode column : childrenOf(childOf(table, "tblGrid"), "gridCol"))
            widths << qRound(attributeOf(column, "w").toFloat()) / twipsPerPoint;
        m_builder.setColumnWidths(widths);
        int number = 0;
        for (const XmlNode row : rows) {
            if (!childOf(row, {"trPr", "del"}).empty())
                continue;
            m_builder.beginRow(++number);
            int column = countOf(childOf(row, {"trPr", "gridBefore"}));
            for (const XmlNode cell : unwrappedChildren(row, "tc")) {
                const int span = std::max(1, countOf(childOf(cell, {"tcPr", "gridSpan"})));
                if (const XmlNode merge = childOf(cell, {"tcPr", "vMerge"});
                    !merge.empty() && attributeOf(merge, "val") != u"restart") {
                    m_builder.extendDown(column);
                } else {
                    m_builder.beginCell({column, span});
                    m_builder.fillCell(colourOf(attributeOf(childOf(cell, {"tcPr", "shd"}), "fill")));
                    readBlocks(cell);
                }
                column += span;
            }
        }
        m_builder.endTable();
    }

    WordFile& m_file;
    const Lexicon& m_lexicon;
    WordNumbering m_numbering;
    WordInsets m_insets;
    ContentBuilder m_builder;
    WordParagraph m_open;
    bool m_isUnwritable = false;
};

XmlNode rootOf(const XmlPtr& xml)
{
    return xml ? xml->root() : XmlNode();
}

} // namespace

QString mainPartOf(const Archive& archive)
{
    const QString named = targetOf(relationshipsOf(archive), u"officeDocument");
    return named.isEmpty() ? u"word/document.xml"_s : named;
}

Result<ReadWordFile> readWordFile(const QByteArray& bytes, const Lexicon& lexicon)
{
    const auto archive = Archive::open(bytes);
    if (!archive)
        return failureOf(archive);
    const QString name = mainPartOf(*archive);
    const QList<Relationship> related = relationshipsOf(*archive, name);
    const auto main = Xml::parse(*archive, name);
    const auto styles = optionalPart(*archive, targetOf(related, u"styles"));
    const auto numbering = optionalPart(*archive, targetOf(related, u"numbering"));
    const auto comments = optionalPart(*archive, targetOf(related, u"comments"));
    const auto settings = optionalPart(*archive, targetOf(related, u"settings"));
    for (const Result<XmlPtr>* part : {&main, &styles, &numbering, &comments, &settings}) {
        if (!*part)
            return failureOf(*part);
    }
    if (!isNamed((*main)->root(), "document"))
        return failure(Message{"file.partMissing", {u"word/document.xml"_s}});
    const auto file = std::make_shared<WordFile>(
        WordFile{*archive, *main, *styles, *comments, WordStyles(rootOf(*styles)),
                 WordProtection(*archive, **main, rootOf(*settings)), hyperlinksOf(*archive, name)});
    file->fieldResults = fieldResultsIn(childOf((*main)->root(), "body"), rootOf(*settings),
                                        WordNumbering(rootOf(*numbering), file->styles));
    return WordBodyReader(*file, rootOf(*numbering), lexicon).read().map([&](Content content) {
        return ReadWordFile{file, std::move(content)};
    });
}

Result<Unpacked> WordFormat::unpack(const QByteArray& bytes, const Lexicon& lexicon) const
{
    return readWordFile(bytes, lexicon).map([](ReadWordFile read) {
        const std::shared_ptr<const WordFile> file = read.file;
        return Unpacked{
            .content = std::move(read.content),
            .write = [file](const QList<ParagraphChange>& changes,
                            const QString& author) { return withTrackedChanges(*file, changes, author); },
            .holdsMarkers = true,
            .writeBlocks = [file](const BlockChanges& changes,
                                  const QString& author) { return withTrackedBlocks(*file, changes, author); },
            .hasParagraphs = true,
            .tracksChanges = true,
            .readPicture = picturesIn(file->archive)};
    });
}

const Outliner* WordFormat::outliner() const
{
    return packagedOutliner();
}

} // namespace shallot
