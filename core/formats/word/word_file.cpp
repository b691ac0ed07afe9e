#include "core/formats/word/word_file.h"

#include "core/formats/packaged/relationships.h"
#include "core/formats/word/word_math.h"

namespace shallot {

namespace {

// The signs of the Symbol font that requirements use; a bullet for any other.
QChar symbolSignOf(uint code)
{
    static constexpr QStringView printable = u" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾"
                                             u"αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼";
    static const QHash<uint, char16_t> others{{0xA3, u'≤'}, {0xA5, u'∞'}, {0xAC, u'←'}, {0xAE, u'→'},
                                              {0xB0, u'°'}, {0xB1, u'±'}, {0xB3, u'≥'}, {0xB4, u'×'},
                                              {0xB8, u'÷'}, {0xB9, u'≠'}, {0xBB, u'≈'}, {0xD6, u'√'}};
    const uint lowByte = code & 0xFFU; // Word keeps them at U+F000
    return lowByte >= u' ' && lowByte - u' ' < printable.size() ? printable[lowByte - u' ']
                                                                : QChar(others.value(lowByte, u'•'));
}

int highestIdIn(XmlNode node)
{
    constexpr int tooHighToCountOn = 2'000'000'000;
    const int id = attributeOf(node, "id").toInt();
    int highest = id < tooHighToCountOn ? id : 0;
    for (const XmlNode child : node.children())
        highest = std::max(highest, highestIdIn(child));
    return highest;
}

class RunReader {
public:
    explicit RunReader(const WordFile& file) : m_file(file), m_read{XmlText(*file.main)} {}

    WordFile::Text read(const WordParagraph& paragraph)
    {
        m_paragraph = paragraph.last();
        for (const XmlNode node : paragraph) {
            TextRun around;
            for (XmlNode outer = node.parent(); !outer.empty(); outer = outer.parent())
                around = inside(outer, around);
            readRuns(node, around);
        }
        const qsizetype lead = trimmed({0, m_read.text.text().size()}, m_read.text.text()).begin;
        const bool isAllBold = m_read.boldEnd == m_read.text.text().size();
        m_read.text.finish();
        if (isAllBold)
            m_read.boldEnd = lead + m_read.text.text().size();
        for (auto& inset : m_read.insets)
            inset.second -= lead;
        m_read.boldEnd =
            QStringView(m_read.text.text()).left(std::max<qsizetype>(0, m_read.boldEnd - lead)).trimmed().size();
        return m_read;
    }

private:
    struct Field {
        QString code;
        bool isInCode = true; // its result is still to come, or is worked out anew
        bool isWorkedOut = false;
    };

    // What an element round runs does to them.
    TextRun inside(XmlNode wrapper, TextRun run) const
    {
        if (isNamed(wrapper, "sdt")) {
            run.refusal = run.refusal ? run.refusal : refusalOfControl(wrapper);
            run.look.isHidden = run.look.isHidden || isSwitchedOn(childOf(wrapper, {"sdtPr", "showingPlcHdr"}));
        } else if (isNamed(wrapper, "hyperlink")) {
            const QString anchor = attributeOf(wrapper, "anchor");
            run.look.link = m_file.hyperlinks.value(attributeOf(wrapper, "id"));
            run.look.link += anchor.isEmpty() && !run.look.link.isEmpty() ? QString() : u'#' + anchor;
        } else if (isNamed(wrapper, {"moveTo", "fldSimple", "oMath", "oMathPara", "AlternateContent", "ruby"})) {
            run.refusal = XmlText::fixedText;
            if (const QString link = linkIn(attributeOf(wrapper, "instr")); !link.isEmpty())
                run.look.link = link;
        }
        return run;
    }

    static QString linkIn(const QString& code)
    {
        return code.trimmed().startsWith(u"HYPERLINK") ? code.section(u'"', 1, 1) : QString();
    }

    void readRuns(XmlNode parent, const TextRun& around)
    {
        for (const XmlNode node : parent.children()) {
            const qsizetype begin = m_read.text.text().size();
            if (isNamed(node, "r")) {
                readRun(node, around);
            } else if (isNamed(node, "fldSimple") && m_file.fieldResults.contains(node)) {
                m_read.text.beginRun(inside(node, around));
                m_read.text.addFixed(m_file.fieldResults.at(node), node);
            } else if (isNamed(node, {"ins", "hyperlink", "smartTag", "sdt", "sdtContent", "customXml", "dir", "bdo",
                                      "moveTo", "fldSimple"})) {
                readRuns(node, inside(node, around));
            } else if (isNamed(node, "AlternateContent")) {
                readRuns(childOf(node, "Choice"), inside(node, around));
            } else if (isNamed(node, {"oMath", "oMathPara"})) {
                m_read.insets.append({node, m_read.text.text().size()});
                m_read.text.beginRun(inside(node, around));
                m_read.text.addFixed(linearOfficeMath(node), node);
            }
            annotate(node, {begin, m_read.text.text().size()});
        }
    }

    void annotate(XmlNode node, Span read)
    {
        using Kind = Annotation::Kind;
        if (isNamed(node, {"ins", "moveTo"})) {
            m_read.text.annotate({Kind::Inserted, read, attributeOf(node, "author")});
        } else if (isNamed(node, {"del", "moveFrom"})) {
            QString words;
            for (const XmlNode run : descendantsOf(node, "r"))
                words += textOf(childOf(run, "delText")) + textOf(childOf(run, "t"));
            m_read.text.annotate({Kind::Deleted, read, attributeOf(node, "author"), words});
        } else if (isNamed(node, "commentRangeStart")) {
            m_commentStarts.insert(attributeOf(node, "id"), read.begin);
        } else if (const XmlNode reference = childOf(node, "commentReference"); !reference.empty()) {
            const QString id = attributeOf(reference, "id");
            const XmlNode comment = m_file.commentWithId(id);
            m_read.text.annotate({Kind::Comment,
                                  {m_commentStarts.value(id), read.begin},
                                  attributeOf(comment, "author"),
                                  wordsUnder(comment)});
        }
    }

    void readRun(XmlNode run, const TextRun& around)
    {
        const qsizetype begin = m_read.text.text().size();
        TextRun textRun{.look = m_file.styles.lookOf(run, m_paragraph),
                        .refusal = m_file.protection.refusalOf(run),
                        .ink = m_file.styles.inkOf(run, m_paragraph)};
        const bool isTag = textRun.look.isHidden && begin == 0;
        textRun.look.isHidden = textRun.look.isHidden || around.look.isHidden;
        textRun.look.link = around.look.link;
        textRun.refusal = textRun.refusal ? textRun.refusal : around.refusal;
        const bool isSymbols = attributeOf(m_file.styles.ownProperty(run, "rFonts"), "ascii") == u"Symbol";
        for (const XmlNode node : run.children()) {
            if (isNamed(node, "fldChar"))
                followField(node, textRun);
            else if (isNamed(node, "instrText") && !m_fields.isEmpty())
                m_fields.last().code += textOf(node);
            else if (!isNamed(node, "rPr") && std::ranges::none_of(m_fields, &Field::isInCode))
                readPiece(node, textRun, isSymbols);
            if (isTag && isNamed(node, "t"))
                m_read.hiddenLead += textOf(node);
        }
        const bool isBlank = QStringView(m_read.text.text()).sliced(begin).trimmed().isEmpty();
        if (m_read.boldEnd == begin && (isBlank || isSwitchedOn(m_file.styles.ownProperty(run, "b"))))
            m_read.boldEnd = m_read.text.text().size();
    }

    void followField(XmlNode node, const TextRun& run)
    {
        const QString step = attributeOf(node, "fldCharType");
        const bool isWorkedOut = m_file.fieldResults.contains(node);
        if (isWorkedOut && std::ranges::none_of(m_fields, &Field::isInCode)) {
            m_read.text.beginRun(run);
            m_read.text.addFixed(m_file.fieldResults.at(node), node);
        }
        if (step == u"begin")
            m_fields.append(Field{.isWorkedOut = isWorkedOut});
        else if (step == u"separate" && !m_fields.isEmpty())
            m_fields.last().isInCode = m_fields.last().isWorkedOut;
        else if (!m_fields.isEmpty())
            m_fields.removeLast();
    }

    void readPiece(XmlNode node, TextRun run, bool isSymbols)
    {
        for (const Field& field : std::as_const(m_fields)) {
            run.refusal = run.refusal ? run.refusal : XmlText::fixedText;
            run.look.link = run.look.link.isEmpty() ? linkIn(field.code) : run.look.link;
        }
        XmlText& text = m_read.text;
        text.beginRun(run);
        if (run.look.isLive()
            && isNamed(node,
                       {"footnoteReference", "endnoteReference", "object", "drawing", "pict", "AlternateContent"}))
            m_read.insets.append({node, text.text().size()});
        if (isNamed(node, "t") && isSymbols && run.look.isLive()) {
            for (const QChar c : textOf(node))
                text.addSign(c.unicode() < 0x100 || c.row() == 0xF0 ? symbolSignOf(c.unicode()) : c, node, true);
        } else if (isNamed(node, "t")) {
            for (const XmlNode piece : node.children())
                text.addText(piece);
        } else if (isNamed(node, {"tab", "ptab"})) {
            text.addSign(u'\t', node);
        } else if (isNamed(node, {"br", "cr"})) {
            text.addSign(u'\n', node);
        } else if (isNamed(node, "noBreakHyphen")) {
            text.addSign(u'-', node);
        } else if (isNamed(node, "ruby")) {
            readRuns(childOf(node, "rubyBase"), inside(node, run));
        } else if (isNamed(node, "sym")) {
            const uint code = attributeOf(node, "char").toUInt(nullptr, 16);
            text.addSign(attributeOf(node, "font") == u"Symbol" ? symbolSignOf(code) : u'•', node, true);
        } else if (isNamed(node, {"footnoteReference", "endnoteReference", "object"})
                   || !childOf(node, "inline").empty()) {
            text.addObject();
        }
    }

    const WordFile& m_file;
    WordFile::Text m_read;
    XmlNode m_paragraph;
    QList<Field> m_fields; // the open ones
    QHash<QString, qsizetype> m_commentStarts;
};

} // namespace

WordFile::Text WordFile::textOf(const WordParagraph& paragraph) const
{
    return RunReader(*this).read(paragraph);
}

int WordFile::highestId() const
{
    int highest = highestIdIn(main->root());
    for (const Relationship& related : relationshipsOf(archive, main->part())) {
        const bool isNumbered =
            u"comments footnotes endnotes header footer styles numbering glossaryDocument"_s.split(u' ').contains(
                related.type);
        if (const XmlPtr part = isNumbered ? Xml::parse(archive, related.target).value_or(nullptr) : nullptr)
            highest = std::max(highest, highestIdIn(part->root()));
    }
    return highest;
}

XmlNode WordFile::commentWithId(const QString& id) const
{
    const auto hasId = [&](XmlNode candidate) { return attributeOf(candidate, "id") == id; };
    return comments ? comments->root().find_child(hasId) : XmlNode();
}

QList<WordFile::Deferral> WordFile::deferralsOf(const WordParagraph& paragraph) const
{
    constexpr QStringView markerStart = u"shallot: [deferred";
    QList<Deferral> found;
    for (const XmlNode node : comments ? paragraph : WordParagraph()) {
        for (const XmlNode reference : descendantsOf(node, "commentReference")) {
            const QString id = attributeOf(reference, "id");
            const XmlNode comment = commentWithId(id);
            QString text;
            // A line for people may stand before the marker.
            for (const XmlNode line : descendantsOf(comment, "p")) {
                if (!text.startsWith(markerStart))
                    text.clear();
                for (const XmlNode piece : descendantsOf(line, "t"))
                    text += shallot::textOf(piece);
            }
            if (text.startsWith(markerStart))
                found.append({id, text.simplified(), comment});
        }
    }
    return found;
}

} // namespace shallot
