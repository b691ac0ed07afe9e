#include "core/formats/word/word_file.h"

#include "core/formats/common/marker.h"
#include "core/formats/prose/wording.h"
#include "core/formats/word/run_cutter.h"
#include "core/formats/word/word_comments.h"

#include <QRegularExpression>

#include <map>

namespace shallot {

namespace {

// What a person reads first, in the language of the paragraph, and then the marker.
QStringList deferralLines(const QString& markerLine, const QString& paragraph)
{
    const Marker marker = readMarkers(u"# "_s + markerLine).value(0);
    const QString state = say("state.deferred", hasHangul(paragraph) ? Language::Korean : Language::English);
    const QString words = marker.words.isEmpty() ? QString() : u"“%1” "_s.arg(marker.words);
    return {u"%1: %2(%3). %4"_s.arg(state, words, marker.rule, marker.reason).trimmed(), markerLine};
}

class ChangeTracker {
public:
    ChangeTracker(const WordFile& file, QString author)
        : m_file(file), m_main(*file.main), m_author(std::move(author)), m_lastId(file.highestId()),
          m_markup(prefixOf(m_main.root()), m_author, m_lastId),
          m_commentMarkup(file.comments ? prefixOf(file.comments->root()) : "w:", m_author, m_lastId)
    {
    }

    void change(const ParagraphChange& change)
    {
        static const QRegularExpression emptied(uR"(<((?:[\w.-]+:)?(?:ins|hyperlink))(?:\s[^<>]*)?(?<!/)></\1>)"_s);
        const WordParagraph& paragraph = m_file.paragraphs[change.index];
        const Span whole{m_main.outer(paragraph.first()).begin, m_main.outer(paragraph.last()).end};
        reword(paragraph, change);
        setDeferrals(paragraph, change);
        m_paragraphs.append(
            {whole, withoutEmptied(m_main.edited(whole, std::exchange(m_edits, {})), m_main.bytesOf(whole), emptied)});
    }

    Result<QByteArray> write()
    {
        QMap<QString, QByteArray> parts{{m_main.part(), m_main.edited(m_paragraphs)}};
        const auto added = putCommentsInto(parts, m_file, m_commentEdits, m_newComments);
        return added.and_then([&] { return m_file.archive.with(parts); });
    }

private:
    void reword(const WordParagraph& paragraph, const ParagraphChange& change)
    {
        // In the order of the file, so that the ids do not depend on where its nodes lie in memory.
        std::map<qsizetype, std::pair<XmlNode, RunChange>> runs;
        for (const XmlText::Cut& cut : m_file.textOf(paragraph).text.cutsFor(change)) {
            auto& [run, runChanges] = runs[m_main.startTag(wordRunOf(cut.node)).begin];
            run = wordRunOf(cut.node);
            QString what = QString::number(cut.bytes.begin);
            for (const XmlText::Words& words : cut.words)
                what += u' ' + words.text;
            const QByteArray time = m_file.clock->timeOf(change.index, what);
            for (qsizetype at = cut.bytes.begin; at < cut.bytes.end; ++at)
                runChanges.deleted[at] = time;
            if (!cut.words.isEmpty())
                runChanges.inserted[cut.bytes.begin] = {cut.words, time};
        }
        for (const auto& [offset, changedRun] : runs)
            m_edits << ByteEdit{m_main.outer(changedRun.first),
                                cutRun(m_main, m_markup, changedRun.first, changedRun.second, m_author)};
    }

    void setDeferrals(const WordParagraph& paragraph, const ParagraphChange& change)
    {
        QStringList wanted = change.markers;
        for (const WordFile::Deferral& old : m_file.deferralsOf(paragraph)) {
            if (!wanted.removeOne(old.text))
                removeComment(paragraph, old);
        }
        for (const QString& text : std::as_const(wanted)) {
            const QByteArray number = m_markup.newId();
            m_edits += anchorsRound(m_main, m_markup, paragraph, number);
            m_newComments +=
                commentElement(m_commentMarkup, number, deferralLines(text, m_file.textOf(paragraph).text.text()),
                               m_file.clock->timeOf(change.index, text));
        }
    }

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

    const WordFile& m_file;
    const Xml& m_main;
    QString m_author;
    int m_lastId;
    WordMarkup m_markup;
    WordMarkup m_commentMarkup;
    ByteEdits m_edits; // of the paragraph in hand
    ByteEdits m_paragraphs;
    ByteEdits m_commentEdits;
    QByteArray m_newComments;
};

} // namespace

Result<QByteArray> withTrackedChanges(const WordFile& file, const QList<ParagraphChange>& changes,
                                      const QString& author)
{
    ChangeTracker tracker(file, author);
    for (const ParagraphChange& change : changes)
        tracker.change(change);
    return tracker.write();
}

} // namespace shallot
