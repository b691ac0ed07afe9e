#include "core/report/excerpts.h"

#include "core/report/summary.h"

namespace shallot {

namespace {

bool isPlainRun(const doc::Run& run)
{
    return !run.isMarked && !run.isStruck && !run.isUnderlined;
}

QString wordsAtStart(const QString& text, qsizetype most)
{
    return text.left(std::max<qsizetype>(0, text.lastIndexOf(u' ', most)));
}

QString wordsAtEnd(const QString& text, qsizetype most)
{
    const qsizetype space = text.indexOf(u' ', text.size() - most);
    return space < 0 ? QString() : text.mid(space);
}

// On one line, with so many characters on either side of what is marked.
doc::Text aroundMarks(doc::Text text, qsizetype reach)
{
    text.runs.removeIf([](const doc::Run& run) { return run.text.isEmpty(); });
    for (doc::Run& run : text.runs) {
        run.text.replace(u'\n', u' ');
        const bool opens = &run == &text.runs.first();
        const bool closes = &run == &text.runs.last();
        if (isPlainRun(run) && run.text.size() > (opens || closes ? reach * 3 / 2 : reach * 2))
            run.text = (opens ? QString() : wordsAtStart(run.text, reach) + u' ') + u'…'
                       + (closes ? QString() : wordsAtEnd(run.text, reach));
    }
    return text;
}

} // namespace

doc::Text markedStatement(const Item& item, QList<Span> words)
{
    constexpr qsizetype reach = 140;
    const QString& statement = item.text();
    words.removeIf([&](Span span) { return span.isEmpty() || span.length() >= statement.size() - 1; });
    if (words.isEmpty())
        return shortened(statement.isEmpty() ? item.title : statement, 2 * reach);
    std::ranges::sort(words, {}, &Span::begin);
    doc::Text text;
    qsizetype done = 0;
    for (const Span place : std::as_const(words)) {
        const Span unmarked{std::max(done, place.begin), std::max(done, place.end)};
        text += statement.sliced(done, unmarked.begin - done) + doc::marked(unmarked.of(statement).toString());
        done = unmarked.end;
    }
    return aroundMarks(text + statement.sliced(done), statement.size() <= 3 * reach ? statement.size() : reach);
}

doc::Text changedStretchesOf(const QString& before, const QString& after)
{
    constexpr qsizetype reach = 50;
    return aroundMarks(doc::withChangesMarked(before, after), reach);
}

doc::Text proposalOf(const Review& review, const Finding& finding)
{
    constexpr qsizetype longest = 480;
    const Item* item = review.itemOf(finding);
    const Fix* fix = finding.suggestion();
    if (const TextChange* proposed = textChangeOf(finding))
        return changedStretchesOf(proposed->textBefore, proposed->textAfter);
    if (item && !finding.slot().isEmpty() && finding.location().isInStatement())
        return changedStretchesOf(item->text(), applied(item->text(), finding.slot()));
    if (!fix)
        return {};
    const QString preview = review.previewOf(finding);
    if (!item || !fix->repair.isEmpty())
        return shortened(preview, longest);
    if (!fix->isSplit() || preview.size() > longest)
        return changedStretchesOf(item->text(), preview);
    QStringList parts = preview.split(u'\n');
    for (qsizetype i = 0; i < parts.size(); ++i)
        parts[i].prepend(u"(%1) "_s.arg(i + 1));
    return parts.join(u' ');
}

} // namespace shallot
