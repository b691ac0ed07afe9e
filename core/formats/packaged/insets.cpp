#include "core/formats/packaged/insets.h"

#include "core/formats/markdown/ids.h"
#include "core/language/lexicon.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

void collectWords(XmlNode parent, QString& words)
{
    for (const XmlNode node : parent.children()) {
        if (isNamed(node, "t"))
            words += textOf(node);
        else if (isNamed(node, {"tab", "br"}))
            words += u' ';
        else if (!isNamed(node, {"Fallback", "del", "moveFrom", "pPr"}))
            collectWords(node, words);
        if (isNamed(node, "p"))
            words += u'\n';
    }
}

bool bindsAnyone(const QString& line, const Lexicon& lexicon)
{
    return obligationSignOf({line, {}}, lexicon) != ObligationSign::None;
}

// As "FR-7: Export of reports" does, and the label "S1 Pump" does not.
bool startsWithRequirementId(const QString& line)
{
    MappedText text;
    text.appendSource(line, {0, line.size()});
    const auto lead = leadOf(text, false);
    return lead && lead->shape == IdShape::Lettered && line.sliced(lead->rest).count(u' ') > 1;
}

class InsetFinder {
public:
    InsetFinder(const Content& content, const QList<Span>& spans, const Lexicon& lexicon)
        : m_content(content), m_spans(spans), m_lexicon(lexicon), m_at(spans.value(0).begin)
    {
    }

    void walk(const ContentBlocks& blocks, qsizetype holder = -1)
    {
        for (const ContentBlock& block : blocks) {
            if (block.paragraph >= 0)
                m_at = m_spans[block.paragraph].begin;
            else if (block.kind > ContentKind::Picture && !block.text.isEmpty())
                judge(block, holder);
            // What a heading or a remark embeds is no more a requirement than they are.
            if (!block.isAside)
                walk(block.children, block.paragraph);
        }
    }

    QList<Unread> found;

private:
    void judge(const ContentBlock& block, qsizetype holder)
    {
        static constexpr WordList notices{"margin-notices"};
        if (block.kind == ContentKind::Equation) {
            if (block.isOpaque && holder >= 0 && bindsAnyone(m_content.paragraphs[holder].text, m_lexicon))
                name(UnreadReason::EmbeddedPart, block.text);
            return;
        }
        if (block.isOpaque) {
            name(UnreadReason::EmbeddedPart, block.text);
            return;
        }
        for (const QString& line : block.text.split(u'\n', Qt::SkipEmptyParts)) {
            // A header has the document's own number, and its terms of use say "shall" too.
            const bool isSuspect = block.kind == ContentKind::Margin
                                       ? bindsAnyone(line, m_lexicon)
                                             && (startsWithRequirementId(line) || !m_lexicon.mentions(notices, line))
                                       : bindsAnyone(line, m_lexicon)
                                             || (block.kind != ContentKind::Note && startsWithRequirementId(line));
            if (isSuspect)
                name(reasonFor(block.kind), line);
        }
    }

    static UnreadReason reasonFor(ContentKind kind)
    {
        if (kind == ContentKind::Note || kind == ContentKind::Margin)
            return UnreadReason::Footnote;
        return kind == ContentKind::TextBox ? UnreadReason::TextBox : UnreadReason::EmbeddedPart;
    }

    // Each section repeats its header.
    void name(UnreadReason reason, const QString& text)
    {
        if (reason == UnreadReason::EmbeddedPart || !m_named.contains(text))
            found.append({{m_at, m_at}, reason, text});
        m_named.insert(text);
    }

    const Content& m_content;
    const QList<Span>& m_spans;
    const Lexicon& m_lexicon;
    qsizetype m_at;
    QSet<QString> m_named;
};

} // namespace

QString wordsUnder(XmlNode node)
{
    QString words;
    collectWords(node, words);
    QStringList lines = words.split(u'\n');
    for (QString& line : lines)
        line = line.simplified();
    lines.removeAll(QString());
    return lines.join(u'\n');
}

bool holdsSentences(const QString& words, const Lexicon& lexicon)
{
    constexpr qsizetype mostSpacesInLabel = 4;
    return std::ranges::any_of(words.split(u'\n'), [&](const QString& line) {
        return line.count(u' ') > mostSpacesInLabel || bindsAnyone(line, lexicon) || startsWithRequirementId(line);
    });
}

QSize sizeOfExtent(XmlNode extent)
{
    constexpr int unitsPerPoint = 12700;
    return extent.empty() ? QSize()
                          : QSize(attributeOf(extent, "cx").toInt(), attributeOf(extent, "cy").toInt()) / unitsPerPoint;
}

Inset embeddedObject(const QString& program, const QString& part)
{
    static const QStringList drawing =
        u"Visio PBrush Paint Photoshop CorelDRAW AutoCAD MSGraph Excel.Chart MSPhotoEd StaticMetafile Word.Picture"_s
            .split(u' ');
    const QString name = part.isEmpty() ? program : part;
    if (std::ranges::any_of(drawing, [&](const QString& drawingProgram) {
            return program.startsWith(drawingProgram, Qt::CaseInsensitive);
        }))
        return {ContentKind::Picture, name};
    return {program.startsWith(u"Equation") ? ContentKind::Equation : ContentKind::EmbeddedPart, name, true};
}

QList<Unread> unreadInsetsOf(const Content& content, const QList<Span>& spans, const Lexicon& lexicon)
{
    InsetFinder finder(content, spans, lexicon);
    finder.walk(content.blocks);
    return finder.found;
}

} // namespace shallot
