#include "core/formats/word/word_file.h"

namespace shallot {

namespace {

class RunReader {
public:
    explicit RunReader(const WordFile& file) : m_file(file), m_read{XmlText(*file.main)} {}

    WordFile::Text read(const WordParagraph& paragraph)
    {
        for (const XmlNode node : paragraph)
            readRuns(node, false);
        const qsizetype lead = trimmed({0, m_read.text.text().size()}, m_read.text.text()).begin;
        m_read.text.trim();
        m_read.boldEnd =
            QStringView(m_read.text.text()).left(std::max<qsizetype>(0, m_read.boldEnd - lead)).trimmed().size();
        return m_read;
    }

private:
    void readRuns(XmlNode parent, bool isFixed)
    {
        for (const XmlNode node : parent.children()) {
            if (isNamed(node, "r"))
                readRun(node, isFixed);
            else if (isNamed(node, {"ins", "hyperlink", "smartTag", "sdt", "sdtContent", "customXml", "dir", "bdo"}))
                // Word fills a bound content control in again from its data.
                readRuns(node, isFixed || !childOf(node, {"sdtPr", "dataBinding"}).empty());
            else if (isNamed(node, {"moveTo", "fldSimple"}))
                readRuns(node, true);
            else if (isNamed(node, {"oMath", "oMathPara"}))
                std::ranges::for_each(descendantsOf(node, "t"),
                                      [this](XmlNode text) { m_read.text.addText(text.first_child(), true); });
        }
    }

    void readRun(XmlNode run, bool isFixed)
    {
        const qsizetype begin = m_read.text.text().size();
        const bool isHidden = m_file.styles.isOn(run, "vanish");
        for (const XmlNode node : run.children()) {
            if (isNamed(node, "fldChar"))
                followField(attributeOf(node, "fldCharType"));
            else if (isHidden && begin == 0 && isNamed(node, "t"))
                m_read.hiddenLead += textOf(node);
            else if (!isHidden && !m_fieldsInCode.contains(true))
                readPiece(node, isFixed || !m_fieldsInCode.isEmpty());
        }
        const bool isBlank = QStringView(m_read.text.text()).sliced(begin).trimmed().isEmpty();
        if (m_read.boldEnd == begin && (isBlank || m_file.styles.isOn(run, "b")))
            m_read.boldEnd = m_read.text.text().size();
    }

    void followField(const QString& step)
    {
        if (step == u"begin")
            m_fieldsInCode << true;
        else if (step == u"separate" && !m_fieldsInCode.isEmpty())
            m_fieldsInCode.last() = false;
        else if (!m_fieldsInCode.isEmpty())
            m_fieldsInCode.removeLast();
    }

    void readPiece(XmlNode node, bool isFixed)
    {
        if (isNamed(node, "t")) {
            for (const XmlNode text : node.children())
                m_read.text.addText(text, isFixed);
        } else if (isNamed(node, {"tab", "ptab"})) {
            m_read.text.addSign(u'\t', node, isFixed);
        } else if (isNamed(node, {"br", "cr"})) {
            m_read.text.addSign(u'\n', node, isFixed);
        } else if (isNamed(node, "noBreakHyphen")) {
            m_read.text.addSign(u'-', node, isFixed);
        } else if (isNamed(node, "sym")) {
            // The signs of the Symbol font that requirements use.
            static const QHash<uint, char16_t> signs{{0xA3, u'≤'}, {0xB3, u'≥'}, {0xB1, u'±'}, {0xB0, u'°'},
                                                     {0x6D, u'µ'}, {0x57, u'Ω'}, {0xB4, u'×'}, {0xB9, u'≠'}};
            const char16_t sign = attributeOf(node, "font") == u"Symbol"
                                      ? signs.value(attributeOf(node, "char").right(2).toUInt(nullptr, 16))
                                      : u'\0';
            m_read.text.addSign(sign == u'\0' ? u'•' : sign, node, true);
        }
    }

    const WordFile& m_file;
    WordFile::Text m_read;
    QList<bool> m_fieldsInCode; // for each open field, whether its result is still to come
};

} // namespace

WordFile::Text WordFile::textOf(const WordParagraph& paragraph) const
{
    return RunReader(*this).read(paragraph);
}

QList<WordFile::Deferral> WordFile::deferralsOf(const WordParagraph& paragraph) const
{
    QList<Deferral> found;
    for (const XmlNode node : comments ? paragraph : WordParagraph()) {
        for (const XmlNode reference : descendantsOf(node, "commentReference")) {
            const QString id = attributeOf(reference, "id");
            const XmlNode comment =
                comments->root().find_child([&](XmlNode own) { return attributeOf(own, "id") == id; });
            QString text;
            for (const XmlNode piece : descendantsOf(comment, "t"))
                text += shallot::textOf(piece);
            if (text.startsWith(u"shallot: [deferred"))
                found.append({id, text.simplified(), comment});
        }
    }
    return found;
}

} // namespace shallot
