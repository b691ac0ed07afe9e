#include "core/formats/tables/repeats.h"

#include "core/formats/markdown/ids.h"
#include "core/language/obligation.h"

#include <QRegularExpression>

namespace shallot {

namespace {

// The requirements that have been defined so far.
class Definitions {
public:
    explicit Definitions(const Lexicon& lexicon) : m_lexicon(lexicon) {}

    void add(const Item& item, const QString& shape)
    {
        if (isLetteredId(item.id)) {
            m_shapesById.insert(comparableId(item.id), shape);
            m_groups << comparableId(item.id).section(u'-', 0, -2);
            m_series << seriesOf(item.id);
        }
        m_hasCards = m_hasCards || shape == u"cards";
        m_wordings << squeezedLabel(item.text());
        m_titles << squeezedLabel(item.title);
    }

    bool hasWordsOf(const Item& item) const
    {
        const QString words = squeezedLabel(item.text());
        return !words.isEmpty()
               && (m_wordings.contains(words) || (isOnlyTitle(item, m_lexicon) && m_titles.contains(words)));
    }

    // Tables that are built alike may each start their ids anew.
    bool has(const Item& item, const QString& shape) const
    {
        if (!isLetteredId(item.id))
            return hasWordsOf(item)
                   || (item.hasOwnId && !item.title.isEmpty() && m_wordings.contains(squeezedLabel(item.title)));
        // In an index, SFR-001 names the group of SFR-001-01.
        if (m_hasCards && m_groups.contains(comparableId(item.id)) && isOnlyTitle(item, m_lexicon))
            return true;
        const auto known = m_shapesById.constFind(comparableId(item.id));
        if (known == m_shapesById.cend() || *known != shape)
            return known != m_shapesById.cend() || (hasWordsOf(item) && !isOnlyTitle(item, m_lexicon));
        return hasWordsOf(item) || (!item.title.isEmpty() && m_titles.contains(squeezedLabel(item.title)));
    }

    bool hasSeriesOf(const Item& item) const { return m_series.contains(seriesOf(item.id)); }

    bool hasCards() const { return m_hasCards; }

private:
    const Lexicon& m_lexicon;
    bool m_hasCards = false;
    QHash<QString, QString> m_shapesById;
    QSet<QString> m_series;
    QSet<QString> m_groups;
    QSet<QString> m_wordings;
    QSet<QString> m_titles;
};

// The higher, the likelier it is that the table defines its requirements and does not just list them.
auto fullnessOf(const Offer& offer, const Lexicon& lexicon)
{
    QSet<QString> wordings;
    qsizetype letters = 0;
    qsizetype titles = 0;
    for (const Item& item : offer.items) {
        wordings << item.id + item.text();
        letters += item.text().size();
        titles += int{isOnlyTitle(item, lexicon)};
    }
    const bool namesEachOnce = wordings.size() * 10 >= offer.items.size() * 9;
    return std::tuple(offer.isStated, offer.weight >= Offer::sure, offer.isCards, offer.topic != Topic::Other,
                      namesEachOnce, offer.binds, titles * 2 < offer.items.size(), letters);
}

// Leaves the offer with the items that are to be read from it all the same.
void settleRepeat(Offer& offer, const QList<Item>& rest, bool isCopy, const Definitions& defined, Document& document,
                  const Lexicon& lexicon)
{
    document.setAside << offer.source;
    offer.leftOver.clear();
    // A list of which only some entries are worked out elsewhere is the only definition of the others.
    const auto isName = [&](const Item& item) {
        return item.text().count(u' ') < 5 && !hasObligation(item.statement(), lexicon);
    };
    const bool isIndex = std::ranges::count_if(rest, isName) * 2 > rest.size() && defined.hasCards();
    const bool isMaster =
        !isCopy && !isIndex && offer.topic != Topic::Other && rest.size() > 2 && rest.size() * 4 > offer.items.size();
    offer.items = isMaster ? rest : QList<Item>();
    if (isCopy && !rest.isEmpty())
        document.unread.append({rest.first().source, UnreadReason::LeftOverTable});
    for (const Item& item : isMaster || isCopy ? QList<Item>() : rest) {
        // FR-100 heads the group of FR-101 and FR-102.
        if (item.hasOwnId && !item.id.endsWith(u"00") && (defined.hasSeriesOf(item) || offer.isNamed))
            document.unread.append({item.source, UnreadReason::MissingCard, item.id + u' ' + item.text()});
    }
}

} // namespace

QString comparableId(const QString& id)
{
    static const QRegularExpression padding(uR"((?<=\p{L})[-_ ]*0*(?=\d)|(?<=[-_.])0+(?=\d))"_s);
    return id.toUpper().remove(padding).replace(u'_', u'-');
}

bool isOnlyTitle(const Item& item, const Lexicon& lexicon)
{
    constexpr qsizetype mostWordsInTitle = 5;
    return (item.text() == item.title || (item.title.isEmpty() && item.text().count(u' ') < mostWordsInTitle))
           && !hasObligation(item.statement(), lexicon);
}

void dropRepeats(QList<Offer>& offers, Document& document, const Lexicon& lexicon)
{
    if (offers.size() < 2 && document.items.isEmpty())
        return;
    Definitions defined(lexicon);
    for (const Item& item : std::as_const(document.items)) {
        if (item.hasOwnId && !isOnlyTitle(item, lexicon))
            defined.add(item, u"prose"_s);
    }
    std::multimap<decltype(fullnessOf(Offer(), lexicon)), Offer*, std::greater<>> fullestFirst;
    for (Offer& offer : offers)
        fullestFirst.emplace(fullnessOf(offer, lexicon), &offer);
    QSet<QString> shapes;
    for (const auto& entry : fullestFirst) {
        Offer& offer = *entry.second;
        QList<Item> rest = offer.items;
        rest.removeIf([&](const Item& item) { return defined.has(item, offer.shape); });
        const bool isCopy = shapes.contains(offer.shape);
        const qsizetype repeated = offer.items.size() - rest.size();
        // One row that is there twice is a duplicate to report, and no copy of a table.
        if (!offer.isStated && !offer.isCards
            && (isCopy ? repeated > std::max<qsizetype>(rest.size(), 1) : repeated * 2 > rest.size()))
            settleRepeat(offer, rest, isCopy, defined, document, lexicon);
        if (!offer.items.isEmpty())
            shapes << offer.shape;
        for (const Item& item : std::as_const(offer.items))
            defined.add(item, offer.shape);
    }
    offers.removeIf([](const Offer& offer) { return offer.items.isEmpty(); });
}

} // namespace shallot
