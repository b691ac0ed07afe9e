#include "core/formats/tables/cell_lists.h"

#include "core/formats/common/typed_text.h"
#include "core/language/obligation.h"

namespace shallot {

namespace {

struct ListedId {
    qsizetype text = 0;
    Lead lead;
};

QList<ListedId> idsListedIn(const GridCell& cell, const GridScene& scene)
{
    QList<ListedId> ids;
    for (qsizetype i = cell.texts.begin; i < cell.texts.end; ++i) {
        const MappedText& text = scene.texts[i].text;
        const qsizetype bullet = bulletLengthIn(text.text());
        const auto lead = leadOf(text.sliced({bullet, text.text().size()}), false);
        if (lead && lead->shape == IdShape::Lettered && !isOfOtherSeries(lead->id, scene.lexicon))
            ids.append({i, {lead->id, lead->shape, lead->rest + bullet}});
    }
    return ids;
}

} // namespace

Offer listsInCells(const GridScene& scene)
{
    Offer offer{.weight = Offer::sure, .shape = u"lists"_s};
    for (const GridRow& row : scene.grid.rows) {
        for (const GridCell& cell : row.cells) {
            const QList<ListedId> ids = cell.texts.length() > 1 ? idsListedIn(cell, scene) : QList<ListedId>();
            for (qsizetype i = 0; ids.size() > 1 && i < ids.size(); ++i) {
                const GridCell entry{.texts = {ids[i].text, i + 1 < ids.size() ? ids[i + 1].text : cell.texts.end}};
                Item item{.id = ids[i].lead.id, .hasOwnId = true, .source = scene.sourceOf(entry)};
                scene.setStatement(item, {&entry}, ids[i].lead.rest);
                // Bare ids refer to requirements that stand elsewhere.
                if (!item.text().contains(u' ') || item.text().endsWith(u':'))
                    continue;
                offer.explained += item.text().size();
                offer.binds = offer.binds || hasObligation(item.statement(), scene.lexicon);
                offer.items << item;
            }
        }
    }
    return offer;
}

} // namespace shallot
