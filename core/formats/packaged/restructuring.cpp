#include "core/formats/packaged/restructuring.h"

#include <QSet>

namespace shallot {

namespace {

// A paragraph that the file must have once its blocks are changed.
struct Awaited {
    QString text;
    std::optional<QString> reworded;
    bool isWorkedOut = false; // such as a number, a formula or a link, which may read otherwise by then
};

// A writer decides where exactly a copy stands, such as behind the table that its neighbour holds.
struct AwaitedCopy {
    qsizetype notBefore = 0;
    QList<Awaited> paragraphs;
};

class ReadBack {
public:
    explicit ReadBack(const SourceText& text)
        : m_paragraphs(packageOf(text).content().paragraphs),
          m_spans(packageOf(text).spansIn(text).value_or(QList<Span>()))
    {
    }

    // All of them, or none.
    bool take(const QList<Awaited>& awaited)
    {
        qsizetype at = m_at;
        TextEdits edits;
        for (const Awaited& paragraph : awaited) {
            const auto matches = [&] { return at < m_paragraphs.size() && m_paragraphs[at].text == paragraph.text; };
            while (!paragraph.isWorkedOut && !matches() && at < m_paragraphs.size() && m_paragraphs[at].refusal)
                ++at;
            if (!matches() && (!paragraph.isWorkedOut || paragraph.reworded))
                return false;
            if (paragraph.reworded)
                edits.append({m_spans[at], *paragraph.reworded});
            at += int{matches()};
        }
        m_at = at;
        m_edits += edits;
        return true;
    }

    bool hasTakenAll() const
    {
        return std::all_of(m_paragraphs.begin() + m_at, m_paragraphs.end(),
                           [](const Paragraph& paragraph) { return paragraph.refusal != nullptr; });
    }

    const TextEdits& edits() const { return m_edits; }

private:
    const QList<Paragraph>& m_paragraphs;
    QList<Span> m_spans;
    qsizetype m_at = 0;
    TextEdits m_edits;
};

AwaitedCopy awaitedOf(const BlockPlan::Copy& copy, const Content& content)
{
    const BlockCopy& block = copy.block;
    const bool followsModel = block.model.unit != BlockUnit::Paragraphs;
    AwaitedCopy awaited{followsModel ? block.model.paragraphs.last() + 1 : block.anchor + int{!block.goesBefore}};
    for (const QString& cell : block.cells)
        awaited.paragraphs.append({cell});
    for (const qsizetype index : block.cells.isEmpty() ? block.model.paragraphs : QList<qsizetype>()) {
        const Paragraph& model = content.paragraphs[index];
        awaited.paragraphs.append({block.values.value(index, model.text),
                                   copy.texts.contains(index) ? std::optional(copy.texts[index]) : std::nullopt,
                                   model.refusal != nullptr});
    }
    awaited.paragraphs.removeIf([](const Awaited& paragraph) { return paragraph.text.isEmpty(); });
    return awaited;
}

Result<SourceText> rewordedAsPlanned(const SourceText& changed, const Content& before, const BlockPlan& plan)
{
    QList<AwaitedCopy> copies;
    for (const BlockPlan::Copy& copy : plan.copies)
        copies << awaitedOf(copy, before);
    std::stable_sort(copies.begin(), copies.end(),
                     [](const AwaitedCopy& a, const AwaitedCopy& b) { return a.notBefore < b.notBefore; });
    QSet<qsizetype> removed;
    for (const Blocks& blocks : plan.removals)
        removed.unite({blocks.paragraphs.begin(), blocks.paragraphs.end()});
    ReadBack readBack(changed);
    for (qsizetype index = 0; index <= before.paragraphs.size(); ++index) {
        for (qsizetype copy = 0; copy < copies.size() && copies[copy].notBefore <= index; ++copy) {
            if (readBack.take(copies[copy].paragraphs))
                copies.remove(std::exchange(copy, -1));
        }
        if (index == before.paragraphs.size() || removed.contains(index))
            continue;
        const Paragraph& old = before.paragraphs[index];
        const auto reworded = plan.texts.contains(index) ? std::optional(plan.texts[index]) : std::nullopt;
        if (!readBack.take({{old.text, reworded, old.refusal != nullptr}}))
            return failure(Message{"decide.wouldNotReadBack"});
    }
    if (!copies.isEmpty() || !readBack.hasTakenAll())
        return failure(Message{"decide.wouldNotReadBack"});
    return changed.edited(readBack.edits());
}

// For the file as it is saved, which no longer has the paragraphs that were emptied since it was read.
BlockPlan withoutEmptied(const BlockPlan& plan, const SourceText& text)
{
    QList<qsizetype> emptied;
    const QList<Span> spans = packageOf(text).spansIn(text).value_or(QList<Span>());
    for (qsizetype index = 0; index < spans.size(); ++index) {
        if (trimmed(spans[index], text.text()).isEmpty())
            emptied << index;
    }
    const auto moved = [&](qsizetype index) {
        return index - (std::lower_bound(emptied.cbegin(), emptied.cend(), index) - emptied.cbegin());
    };
    const auto moveTexts = [&](QMap<qsizetype, QString>& texts) {
        const QMap<qsizetype, QString> old = std::exchange(texts, {});
        for (auto entry = old.cbegin(); entry != old.cend(); ++entry) {
            if (!emptied.contains(entry.key()))
                texts.insert(moved(entry.key()), entry.value());
        }
    };
    const auto moveBlocks = [&](Blocks& blocks) {
        blocks.paragraphs.removeIf([&](qsizetype index) { return emptied.contains(index); });
        std::ranges::transform(blocks.paragraphs, blocks.paragraphs.begin(), moved);
    };
    BlockPlan saved = plan;
    moveTexts(saved.texts);
    std::ranges::for_each(saved.removals, moveBlocks);
    saved.removals.removeIf([](const Blocks& blocks) { return blocks.paragraphs.isEmpty(); });
    for (BlockPlan::Copy& copy : saved.copies) {
        moveBlocks(copy.block.model);
        moveTexts(copy.block.values);
        moveTexts(copy.texts);
        copy.block.anchor = moved(copy.block.anchor) - int{emptied.contains(copy.block.anchor)};
    }
    return saved;
}

bool fits(const BlockChanges& changes, const Content& content)
{
    const auto isThere = [&](const Blocks& blocks) {
        return !blocks.paragraphs.isEmpty() && blocks.paragraphs.last() < content.paragraphs.size();
    };
    return std::ranges::all_of(changes.removals, isThere)
           && std::ranges::all_of(changes.copies, [&](const BlockCopy& copy) {
                  return isThere(copy.model) && copy.anchor >= 0 && copy.anchor < content.paragraphs.size();
              });
}

} // namespace

Result<SourceText> restructured(const SourceText& text, const BlockPlan& plan, const QString& author)
{
    const PackagedFile& file = packageOf(text);
    const auto saved = text.bytes(author).and_then(
        [&](const QByteArray& bytes) { return bytes == file.bytesAsRead() ? text : file.reopened(bytes); });
    if (!saved)
        return failureOf(saved);
    const Unpacked& unpacked = packageOf(*saved).unpacked();
    const BlockPlan onSaved = withoutEmptied(plan, text);
    BlockChanges changes{.removals = onSaved.removals};
    for (const BlockPlan::Copy& copy : onSaved.copies)
        changes.copies << copy.block;
    if (!unpacked.writeBlocks || !fits(changes, unpacked.content))
        return failure(Message{"write.onlyText"});
    return unpacked.writeBlocks(changes, author)
        .and_then([&](const QByteArray& bytes) { return file.reopened(bytes); })
        .and_then([&](const SourceText& changed) { return rewordedAsPlanned(changed, unpacked.content, onSaved); });
}

} // namespace shallot
