#pragma once

#include "core/formats/tables/labels.h"
#include "core/formats/tables/sections.h"
#include "core/project/item.h"
#include "core/project/unread.h"

namespace shallot {

// The requirements that one reading of a table gives, and what speaks for it.
struct Offer {
    // The weight of the evidence that these are requirements; evidence.cpp has the scale.
    static constexpr int possible = 2;
    static constexpr int likely = 3;
    static constexpr int sure = 4;

    qsizetype grid = 0;
    Span source;
    QList<Item> items;
    QList<Unread> leftOver;
    QList<Span> setAside;
    qsizetype explained = 0; // how many of the table's characters it accounts for
    int weight = 0;
    Topic topic = Topic::Unknown;
    QString shape;         // the same for tables that are built alike
    bool isStated = false; // by the format or by a mapping
    bool isCards = false;
    bool isNamed = false;    // its own labels say that it holds requirements
    bool hasIdLabel = false; // a card has a place for an id, even if that is empty
    bool binds = false;
    bool isSummary = false;
    bool isUncertain = false;

    bool isOfUseCases() const { return isCards && weight == possible; }
    bool isLettered() const
    {
        return std::ranges::count_if(items, [](const Item& item) { return isLetteredId(item.id); }) * 2 > items.size();
    }
};

} // namespace shallot
