#include "models/shown/shown_package.h"

#include "core/text/diff.h"

#include <QCoreApplication>

namespace shallot {

namespace {

// The size that most of the first words have; 0 if they have none of their own.
float bodyPointsOf(const Content& content)
{
    constexpr qsizetype sample = 2000;
    QMap<float, qsizetype> letters{{0, 0}};
    for (const Paragraph& paragraph :
         std::span(content.paragraphs).first(std::min(sample, content.paragraphs.size()))) {
        for (const TextRun& run : paragraph.runs)
            letters[run.ink.points] += run.span.length();
    }
    return std::max_element(letters.cbegin(), letters.cend()).key();
}

// New words look like the ones before them.
void followEdits(ShownText& shown, const QString& read, bool tracksChanges)
{
    const TextEdits edits = wordDifference(read, shown.text);
    const auto follow = [&](Span& span) {
        span = {span.begin == 0 ? 0 : shifted(span.begin, edits, Side::After), shifted(span.end, edits, Side::After)};
    };
    for (TextRun& run : shown.runs)
        follow(run.span);
    for (Annotation& annotation : shown.appearance.annotations)
        follow(annotation.span);
    for (const auto& [span, replacement] : tracksChanges ? edits : TextEdits()) {
        const qsizetype at = shifted(span.begin, edits, Side::Before);
        shown.appearance.annotations << Annotation{Annotation::Kind::Deleted, {at, at}, {}, span.of(read).toString()}
                                     << Annotation{Annotation::Kind::Inserted, {at, at + replacement.size()}};
    }
}

ShownBlock aside(const QString& words, ShownText::Tone tone)
{
    return ShownBlock::of({.text = words, .tone = tone});
}

class ShownPages : public ShownPackage {
public:
    explicit ShownPages(const SourceText& text) : ShownPackage(text), m_paragraphs(unpacked().pages.size())
    {
        for (qsizetype index = 0; index < content().paragraphs.size(); ++index) {
            for (const PrintedWord& word : content().paragraphs[index].appearance.words) {
                if (QList<qsizetype>& onPage = m_paragraphs[word.page - 1]; !onPage.endsWith(index))
                    onPage << index;
            }
        }
        // A paragraph that runs over belongs to the page on which it starts.
        qsizetype next = content().paragraphs.size();
        m_firsts.resize(m_paragraphs.size());
        for (qsizetype page = m_paragraphs.size() - 1; page >= 0; --page) {
            for (const qsizetype index : std::as_const(m_paragraphs[page]))
                next = content().paragraphs[index].appearance.words.first().page == page + 1 ? std::min(next, index)
                                                                                             : next;
            m_firsts[page] = next;
        }
    }

    qsizetype bandCount() const override { return m_paragraphs.size(); }
    qsizetype startOf(qsizetype band) const override { return startOfParagraph(m_firsts[band]); }
    ShownBlocks blocksOf(qsizetype /*band*/) const override { return {}; }

    std::optional<ShownPage> pageOf(qsizetype band) const override
    {
        ShownPage page{static_cast<int>(band) + 1, unpacked().pages[band]};
        for (const qsizetype index : m_paragraphs[band])
            page.texts << textOf(index);
        return page;
    }

private:
    QList<QList<qsizetype>> m_paragraphs; // by page
    QList<qsizetype> m_firsts;
};

} // namespace

ShownPackage::ShownPackage(const SourceText& text)
    : m_text(text), m_file(packageOf(text)), m_spans(m_file.spansIn(text).value_or(QList<Span>())),
      m_bodyPoints(bodyPointsOf(m_file.content()))
{
}

bool ShownPackage::follow(const SourceText& text)
{
    const auto spans = text.package() == &m_file ? m_file.spansIn(text) : std::nullopt;
    if (spans) {
        m_text = text;
        m_spans = *spans;
    }
    return spans.has_value();
}

qsizetype ShownPackage::startOfParagraph(qsizetype index) const
{
    return index < m_spans.size() ? m_spans[index].begin - content().paragraphs[index].label.size() - 1
                                  : m_text.text().size() + 1;
}

ShownText ShownPackage::textOf(qsizetype paragraph) const
{
    constexpr float usualPoints = 11;
    const Paragraph& read = content().paragraphs[paragraph];
    const Span whole = m_spans.value(paragraph);
    const Span span = m_file.holdsMarkers() ? withoutMarkers(whole, m_text.text()) : whole;
    ShownText shown{.text = span.of(m_text.text()).toString(),
                    .source = span,
                    .isEditable = true,
                    .label = read.label,
                    .heading = read.heading,
                    .listDepth = read.listDepth,
                    .runs = read.runs,
                    .appearance = read.appearance};
    for (TextRun& run : shown.runs)
        run.ink.points /= m_bodyPoints > 0 ? m_bodyPoints : usualPoints;
    // A deferral is shown as the buffer has it.
    shown.appearance.annotations.removeIf(
        [&](const Annotation& note) { return read.markers.contains(note.text.simplified()); });
    if (shown.text != read.text)
        followEdits(shown, read.text, unpacked().tracksChanges);
    for (const QStringView marker : Span{span.end, whole.end}.of(m_text.text()).split(u"\n# ", Qt::SkipEmptyParts))
        shown.appearance.annotations.append({.text = marker.toString()});
    return shown;
}

ShownBlocks ShownPackage::paragraphBlocks(qsizetype paragraph) const
{
    ShownBlocks blocks{ShownBlock::of(textOf(paragraph))};
    for (const Annotation& note : QList<Annotation>(blocks.front().text.appearance.annotations)) {
        if (note.kind == Annotation::Kind::Comment && !note.text.isEmpty())
            blocks.push_back(
                aside(note.author.isEmpty() ? note.text : note.author + u": "_s + note.text, ShownText::Tone::Comment));
    }
    return blocks;
}

ShownBlocks ShownPackage::insetBlocks(const ContentBlock& inset) const
{
    const Picture picture = content().pictures.value(inset.id);
    if (inset.kind == ContentKind::Withdrawn)
        return {aside(inset.text, ShownText::Tone::Withdrawn)};
    if (inset.kind == ContentKind::Picture || inset.isOpaque || !picture.name.isEmpty()) {
        const QString name = (picture.name.isEmpty() ? inset.text : picture.name).section(u'/', -1);
        const QString words =
            QCoreApplication::translate("shallot::ShownPackage", "%1 can be seen only in the file's own program")
                .arg(name);
        return {{.kind = ShownBlock::Kind::Picture,
                 .text = {.text = words, .tone = ShownText::Tone::Quiet, .appearance = {Qt::AlignHCenter}},
                 .image = picture.name.isEmpty() || !unpacked().readPicture ? QByteArray()
                                                                            : unpacked().readPicture(picture.name),
                 .size = picture.size}};
    }
    // An equation stands in its paragraph's line already.
    if (inset.text.isEmpty() || inset.kind == ContentKind::Equation || inset.kind == ContentKind::Margin)
        return {};
    if (inset.kind == ContentKind::Note)
        return {aside(u"† "_s + inset.text, ShownText::Tone::Quiet)};
    return {ShownBlock::framing({aside(inset.text.split(u'\n').join(u" · "), ShownText::Tone::Quiet)})};
}

std::unique_ptr<ShownDocument> shownPagesOf(const SourceText& text)
{
    return std::make_unique<ShownPages>(text);
}

} // namespace shallot
