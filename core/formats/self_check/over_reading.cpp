#include "core/formats/markdown/ids.h"
#include "core/formats/prose/wording.h"
#include "core/formats/self_check/self_check.h"
#include "core/formats/self_check/table_use.h"
#include "core/formats/tables/labels.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// A requirement, with where it stands.
struct Counted {
    const Item* item = nullptr;
    qsizetype first = -1; // among the passages
    qsizetype size = 0;   // in passages
};

// A need is left out, since its directive leaves no doubt.
QList<Counted> countedIn(const Document& document, const Passages& passages)
{
    QList<Counted> all(document.items.size());
    for (qsizetype i = 0; i < passages.all().size(); ++i) {
        const qsizetype index = passages[i].item;
        if (index >= 0 && all[index].size++ == 0)
            all[index] = {&document.items[index], i, 1};
    }
    all.removeIf([](const Counted& counted) {
        return !counted.item || counted.item->kind != ItemKind::Requirement || counted.item->hasNeedType();
    });
    return all;
}

Unread doubtOf(const Item& item, UnreadReason reason)
{
    constexpr qsizetype longest = 1000;
    const QString words = item.text().isEmpty() ? item.title : item.text().left(longest);
    return {item.source, reason, (item.hasOwnId ? item.id + u' ' + words : words).simplified(), item.part};
}

// Two ids make two requirements, and it is for the rules to call them duplicates.
QList<Unread> readTwiceAmong(const QList<Counted>& all, const Passages& passages)
{
    QList<Unread> twice;
    QHash<QString, const Counted*> byText;
    QHash<QString, const Counted*> byId;
    for (const Counted& counted : all) {
        const Item& item = *counted.item;
        const Counted* sameText = std::exchange(byText[item.text()], &counted);
        const Counted* sameId = item.hasOwnId ? std::exchange(byId[item.id], &counted) : nullptr;
        // Two rows of one table are two requirements too.
        const qsizetype table = passages[counted.first].table;
        const bool repeatsText = sameText && !item.text().isEmpty()
                                 && (table < 0 || passages[sameText->first].table != table)
                                 && (!item.hasOwnId || !sameText->item->hasOwnId || sameText->item->id == item.id);
        // Row numbers start again in each table.
        const bool repeatsId =
            sameId && passages[sameId->first].table != passages[counted.first].table
            && (isLetteredId(item.id) || passages.textOf(passages[counted.first]).contains(sameId->item->text()));
        if (repeatsText || repeatsId)
            twice << doubtOf(item, UnreadReason::ReadTwice);
    }
    return swaysCount(twice.size(), all.size()) ? twice : QList<Unread>();
}

QList<Unread> bareTitlesAmong(const QList<Counted>& all, const Passages& passages, const Lexicon& lexicon)
{
    constexpr qsizetype longestTitle = 30;
    QList<Unread> bare;
    for (const Counted& counted : all) {
        const QString& text = counted.item->text();
        if (!counted.item->hasOwnId && text.size() < longestTitle
            && text.count(u' ') < (passages[counted.first].table < 0 ? 3 : 2) && !text.endsWith(u'.')
            && !text.endsWith(u'다') && !hasObligation(counted.item->statement(), lexicon))
            bare << doubtOf(*counted.item, UnreadReason::BareTitles);
    }
    // Where nearly all are titles, the document is a list of features.
    return bare.size() > 2 && bare.size() * 8 > all.size() && bare.size() * 4 < all.size() * 3 ? bare : QList<Unread>();
}

// Within a chapter of requirements, "Purpose" or "Flow" heads a part of one.
bool isInAsideChapter(qsizetype passage, const Survey& survey)
{
    for (qsizetype above = survey.passages[passage].heading; above >= 0; above = survey.passages[above].heading) {
        if (survey.sections[above] == Expectation::Requirements)
            return false;
    }
    return survey.expectationAt(passage) == Expectation::Aside;
}

// In a glossary, a risk table or a block with another header, and with no requirement's id to speak for it.
QList<Unread> outOfPlaceAmong(const QList<Counted>& all, const Survey& survey)
{
    static constexpr WordList prefixes{"requirement-prefixes"};
    QList<Unread> strays;
    for (const Counted& counted : all) {
        const Item& item = *counted.item;
        const qsizetype index = survey.passages[counted.first].table;
        const TableUse table = survey.tables.value(index);
        const bool isInOtherTable = table.named == Expectation::Aside || table.isInOtherBlock(counted.first);
        const bool isNamed = item.hasOwnId && isLetteredId(item.id);
        if (isInOtherTable ? !isNamed || !survey.lexicon.contains(prefixes, seriesOf(item.id))
                           : !isNamed && isInAsideChapter(counted.first, survey))
            strays << doubtOf(item, UnreadReason::OutOfPlace);
    }
    return swaysCount(strays.size(), all.size()) && strays.size() < all.size() ? strays : QList<Unread>();
}

// Where most have neither an id nor a row and demand nothing in words, the count rests on the layout alone.
QList<Unread> unmarkedAmong(const QList<Counted>& all, const Passages& passages)
{
    constexpr qsizetype fewest = 8;
    QList<Unread> unmarked;
    for (const Counted& counted : all) {
        const Item& item = *counted.item;
        if (!item.hasOwnId && item.title.isEmpty() && passages[counted.first].table < 0 && !tellsBehaviour(item.text())
            && !tellsStory(item.text()))
            unmarked << doubtOf(item, UnreadReason::Unmarked);
    }
    return unmarked.size() >= fewest && unmarked.size() * 5 > all.size() * 3 ? unmarked : QList<Unread>();
}

// With no id to say that the cell is one, its numbered sentences may each be a requirement.
QList<Unread> numberedListsAmong(const QList<Counted>& all, const Passages& passages)
{
    static const QRegularExpression second(uR"((?m)^2[.)] .{12,}(?:\.|다)$)"_s);
    QList<Unread> lists;
    for (const Counted& counted : all) {
        const Item& item = *counted.item;
        if (!item.hasOwnId && passages[counted.first].table >= 0 && item.text().startsWith(u"1.")
            && item.text().contains(second))
            lists << doubtOf(item, UnreadReason::Overgrown);
    }
    return swaysCount(lists.size(), all.size()) ? lists : QList<Unread>();
}

QList<Unread> overgrownAmong(QList<Counted> all)
{
    constexpr qsizetype fewestPassages = 12;
    const auto middle = all.begin() + (all.size() - 1) / 2;
    std::ranges::nth_element(all, middle, {}, &Counted::size);
    const qsizetype usual = all.size() < 3 ? 1 : middle->size;
    // Most of a card's rows are its fields.
    const auto isCard = [](const Counted& counted) {
        return counted.item->hasOwnId && counted.item->fields.size() * 2 > counted.size;
    };
    QList<Unread> overgrown;
    for (const Counted& counted : std::as_const(all)) {
        if (counted.size >= std::max({fewestPassages, usual * 6, all.size() / 2}) && !isCard(counted))
            overgrown << doubtOf(*counted.item, UnreadReason::Overgrown);
    }
    return overgrown;
}

} // namespace

QList<Unread> doubtsIn(const Document& document, const Survey& survey)
{
    const QList<Counted> all = countedIn(document, survey.passages);
    if (all.isEmpty())
        return {};
    QList<Unread> doubts = readTwiceAmong(all, survey.passages) + outOfPlaceAmong(all, survey)
                           + bareTitlesAmong(all, survey.passages, survey.lexicon) + overgrownAmong(all)
                           + numberedListsAmong(all, survey.passages) + unmarkedAmong(all, survey.passages);
    QSet<qsizetype> starts;
    doubts.removeIf([&](const Unread& doubt) {
        const bool isKnown = starts.contains(doubt.source.begin);
        starts << doubt.source.begin;
        return isKnown;
    });
    return doubts;
}

} // namespace shallot
