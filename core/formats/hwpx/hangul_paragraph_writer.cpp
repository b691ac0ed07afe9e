#include "core/formats/hwpx/hangul_file.h"

namespace shallot {

namespace {

XmlText::Tags hangulRunTagsOf(const Xml& section, XmlNode node)
{
    const XmlNode text = node.parent();
    return {{section.bytesOf(section.startTag(text.parent())) + section.bytesOf(section.startTag(text)),
             "</" + QByteArray(text.name()) + "></" + text.parent().name() + '>'}};
}

} // namespace

QString withChangedPreview(QString preview, const HangulFile& file, const QList<ParagraphChange>& changes)
{
    qsizetype done = 0;
    auto change = changes.begin();
    for (qsizetype i = 0; change != changes.end(); ++i) {
        const QString& old = file.paragraphs[i].text;
        const qsizetype at = preview.indexOf(old, done);
        const bool isChanged = change->index == i;
        const QString now = isChanged ? applied(old, (change++)->edits) : old;
        if (at >= 0) {
            preview.replace(at, old.size(), now);
            done = at + now.size();
        } else if (isChanged) {
            // It is cut off in this paragraph or words it in another way, so it ends here.
            constexpr qsizetype enoughToTell = 4;
            const qsizetype start = preview.indexOf(old.left(enoughToTell), done);
            return start < 0 ? preview.left(done) : preview.left(start) + now;
        }
    }
    return preview;
}

QByteArray escapedForHangul(const QString& text, XmlNode anchor)
{
    const QByteArray prefix = prefixOf(anchor.parent());
    return escapedForXml(text).replace('\t', ' ').replace('\n', '<' + prefix + "lineBreak/>");
}

SectionEdits paragraphEditsOf(const HangulFile& file, const QList<ParagraphChange>& changes)
{
    SectionEdits bySection;
    for (const ParagraphChange& change : changes) {
        const Xml* section = file.paragraphs[change.index].section.get();
        const XmlNode node = file.paragraphs[change.index].node;
        bool isDeleted = file.paragraphs[change.index].startsDeleted;
        bySection[section] +=
            hangulTextOf(*section, node, file.looks, isDeleted)
                .spliced(change, escapedForHangul, [section](XmlNode run) { return hangulRunTagsOf(*section, run); });
        // Where its lines break, which Hancom Office works out anew. A stale one makes it drop or overprint text.
        for (const XmlNode cache : childrenOf(node, "linesegarray"))
            bySection[section] << ByteEdit{section->outer(cache), {}};
    }
    return bySection;
}

} // namespace shallot
