#include "core/pdf/report_pages.h"

#include <QFileInfo>

namespace shallot::pdf {

Subject::Subject(const ReportModel& model, const ReportOptions& chosen, const Progress& progress)
    : report(model), review(model.review), options(chosen), voice(chosen.languages), summary(review),
      tally(review, {.isCancelled = progress.isCancelled}), sample(review), results(review), actions(actionsOf(model)),
      trace(review, {}, {}), signOffs(signOffsOf(review)),
      hasHoldingSignOff(!signOffs.isEmpty() && signOffs.first().holdsFor(review)), shortIds(review)
{
    constexpr qsizetype narrowest = 13;
    constexpr qsizetype widest = 24;
    qsizetype longest = 0;
    for (const ActionEntry& entry : std::as_const(actions)) {
        for (const ItemRef item : entry.items)
            longest = std::max(longest, nameOf(item).size());
    }
    nameWidth = static_cast<int>(std::clamp(longest + 2, narrowest, widest));
}

QString Subject::coverText(CoverField field) const
{
    if (QString given = options.cover.texts.value(field); !given.isEmpty())
        return given;
    if (field == CoverField::Reviewer && !signOffs.isEmpty())
        return signOffs.first().decision->reviewer;
    return voice.name([&](Language language) { return usualCoverText(review.project(), field, language); });
}

QString Subject::nameOf(ItemRef item) const
{
    const Item& named = review.project().item(item);
    if (named.hasOwnId)
        return shortIds.of(named.id);
    const Document& document = review.project().document(item.document);
    // Of "heading, table 2, row 5", the end is enough to find it by.
    const QString place = shortened(placeInWords(document, named, voice.first()).section(u", "_s, -2), 26);
    return summary.documents > 1 ? shortened(QFileInfo(document.file).completeBaseName(), 16) + u' ' + place : place;
}

QString Subject::namesOf(const QList<ItemRef>& items, qsizetype most) const
{
    QStringList names;
    for (const ItemRef item : items.mid(0, most))
        names << nameOf(item);
    return names.join(u", ") + (items.size() > most ? u" (+%1)"_s.arg(items.size() - most) : QString());
}

Blocks underHeading(const QString& heading, Blocks blocks)
{
    ReportBlock& first = blocks.first();
    first.heading = heading;
    first.content = [heading, content = first.content] { return ReportDocument{doc::heading(2, heading)} + content(); };
    return blocks;
}

Blocks longTable(const ReportDocument& lead, const doc::Block& frame, qsizetype count,
                 const std::function<doc::Row(qsizetype)>& rowAt)
{
    const auto shared = std::make_shared<const std::function<doc::Row(qsizetype)>>(rowAt);
    const ReportDocument header{frame};
    Blocks blocks;
    for (qsizetype i = 0; i < count; ++i) {
        const auto content = [lead = i == 0 ? lead : ReportDocument(), header, shared, i] {
            doc::Block table = header.first();
            table.rows = (i == 0 ? table.rows : QList<doc::Row>()) << (*shared)(i);
            return lead + ReportDocument{table};
        };
        blocks.append(
            {.content = content, .isRow = i > 0, .header = i > 0 && !frame.rows.isEmpty() ? header : ReportDocument()});
    }
    return blocks;
}

Blocks longTable(const ReportDocument& lead, const doc::Block& frame, const QList<doc::Row>& rows)
{
    return longTable(lead, frame, rows.size(), [rows](qsizetype i) { return rows[i]; });
}

Blocks titledTable(const Subject& subject, MessageId title, const doc::Block& frame, const QList<doc::Row>& rows)
{
    Blocks blocks = longTable({doc::heading(3, subject.voice.name(title))}, frame, rows);
    if (!blocks.isEmpty())
        blocks.first().subheading = subject.voice.name(title);
    return blocks;
}

doc::Text small(doc::Text text)
{
    return doc::sized(doc::Size::Small, std::move(text));
}

} // namespace shallot::pdf
