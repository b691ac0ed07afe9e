#pragma once

#include "core/formats/markdown/outline.h"

namespace shallot {

// Something that may be a requirement. Whether it is depends on the rest of the document.
struct Candidate {
    enum class Style : quint8 { Heading, Lead, Row, Unnamed };

    Item item;
    Style style = Style::Unnamed;
    bool hasObligation = false;
    bool isAside = false;
    bool isInRequirements = false; // by its section or its table's header
    bool isCertain = false;        // the markup or the user calls it a requirement
    bool isListEntry = false;
    bool isInRequirementsList = false; // under a heading such as "Functional requirements"
};

// What every way of finding candidates works from.
struct Sheet {
    QStringView source;
    Markup markup;
    const Lexicon& lexicon;

    Candidate candidate(Item item, Candidate::Style style, const Section& section) const;
};

// A section that is one requirement: its heading or an id line names it.
std::optional<Candidate> sectionCandidate(const Sheet& sheet, const Section& section, const Section* next);

// One for each row; or, for a card of labels and values, one for the table.
QList<Candidate> tableCandidates(const Sheet& sheet, const Block& table, const Section& section);
std::optional<Item> cardOf(const Sheet& sheet, const Block& table);

// The paragraph or list entry at `at`, with the list that it leads into. Moves `at` to the last piece taken.
std::optional<Candidate> pieceCandidate(const Sheet& sheet, const Section& section, qsizetype& at, bool everyLine);

} // namespace shallot
